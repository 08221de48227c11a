"""New workbooks, from the text in templates/."""

from pathlib import Path

from gmsheets import rulesets
from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.commands.import_ import import_records
from gmsheets.builder.new_workbook import build
from gmsheets.core.problems import Refusal
from gmsheets.core.tables import Role
from gmsheets.files.safekeeping import exclusive, write_whole
from gmsheets.history.memory import Memory, new_seed
from gmsheets.orders.sources import read_source
from gmsheets.resources import TEMPLATES
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.xlsx.book import MemoryBook


def new(game: str, path: Path, *, empty: bool = False) -> Result:
    if game not in rulesets.GAMES:
        raise Refusal(f"There is no ruleset '{game}'. Use one of: {', '.join(rulesets.GAMES)}.")
    with exclusive(path):
        has_buttons = check_new_name(path)
        write_whole(path, new_workbook(game, new_seed(), empty=empty, buttons=has_buttons))
    return Result(summary=[f"Made {path}. Open it, and start from its Overview sheet.", *advice_for(has_buttons)])


def check_new_name(path: Path) -> bool:
    """Returns whether a workbook of that name has buttons."""
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        raise Refusal(f"{path.name} must end in .xlsm, for a workbook with buttons, or in .xlsx, for one without.")
    if path.exists():
        raise Refusal(f"{path} already exists, and gmsheets never overwrites a battle. Choose another name.")
    return path.suffix.lower() == ".xlsm"


def advice_for(has_buttons: bool) -> list[str]:
    if not has_buttons:
        return []
    from gmsheets.builder.linking import finish_setup

    return finish_setup()


def new_workbook(game: str, seed: str = "", *, empty: bool = False, buttons: bool = False) -> bytes:
    """The example comes with the orders of its first turn. Without a seed, it is the ready template."""
    ruleset, memory = rulesets.load(game), Memory(game=game, seed=seed).cells()
    if buttons:
        from gmsheets.builder.linking import build_with_buttons

        data = build_with_buttons(ruleset, memory)
    else:
        data = build(ruleset, memory)
    book = MemoryBook(Path(f"{game}.xlsx"), data)
    battle, sources = Battlebook(book), []
    catalogues = ruleset.titles(Role.CATALOGUE)
    for title in catalogues if empty else battle.sheets:
        if (path := TEMPLATES / game / f"{title}.csv").exists():
            columns = battle.sheets[title].columns
            key = "Action" if title == ORDERS else columns[0].header
            records = read_source(path, title, columns, [key], battle.findings).records
            sources.append((title, [record for record in records if title != ORDERS or record.text("Turn") == "1"]))
    import_records(battle, sources)
    return book.data
