"""Rewrite the end of each game's page in docs/ from its declarations: python tools/write_reference.py"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gmsheets import rulesets
from gmsheets.builder.guide import ACTION_HEADERS, describe_action
from gmsheets.core.tables import columns_of

DOCS = Path(__file__).parent.parent / "docs"
MARK = "<!-- reference -->"


def table(rows: Iterable[Sequence[object]]) -> str:
    """The first row is the header. A column with nothing in it is left out."""
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    header, *lines = ("| " + " | ".join(map(str, row)) + " |" for row in zip(*columns, strict=True))
    return "\n".join([header, "|---" * len(columns) + "|", *lines])


def page(game: str) -> str:
    ruleset = rulesets.load(game)
    parts = [(DOCS / f"{game}.md").read_text(encoding="utf-8").partition(MARK)[0] + MARK]
    parts += ["## Actions", table([ACTION_HEADERS, *map(describe_action, ruleset.all_actions.values())])]
    settings = columns_of(ruleset.settings)
    rows = ((each.header, each.write(each.default) or "blank", each.help) for each in settings)
    parts += ["## Settings", table([("Setting", "Default", "Meaning"), *rows]), "## Sheets"]
    for sheet in ruleset.tables:
        rows = ((column.header, column.use.value, column.help) for column in sheet.columns)
        parts += [f"### {sheet.title}", sheet.help, table([("Column", "Use", "Meaning"), *rows])]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for name in rulesets.GAMES:
        (DOCS / f"{name}.md").write_text(page(name), encoding="utf-8", newline="\n")
