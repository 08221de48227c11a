"""new: make a workbook, from a game's templates."""

from pathlib import Path

from gmsheets import rulesets
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.import_ import import_records
from gmsheets.app.result import Result
from gmsheets.builder.new_workbook import build
from gmsheets.core.problems import Refusal
from gmsheets.core.reading import Record
from gmsheets.core.tables import Role
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import exclusive, write_whole
from gmsheets.history.memory import Memory, new_seed
from gmsheets.orders.sources import read_source
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.xlsx.book import MemoryBook


def new(game: str, path: Path, *, empty: bool = False) -> Result:
    if not rulesets.is_installed(game):
        raise Refusal(f"There is no ruleset '{game}'. Use one of: {', '.join(rulesets.all_games())}.")
    check_storable(path)
    with exclusive(path):
        check_new_name(path)
        write_whole(path, new_workbook(game, new_seed(), empty=empty, buttons=has_buttons(path)))
    return Result(summary=[f"Made {path}. Open it, and start from its Overview sheet.", *finish_setup(path)])


def check_new_name(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        raise Refusal(f"{path.name} must end in .xlsm, for Excel's buttons, or else in .xlsx.")
    if path.exists():
        raise Refusal(f"{path} already exists, and gmsheets never overwrites a battle. Choose another name.")


def has_buttons(path: Path) -> bool:
    return path.suffix.lower() == ".xlsm"


def finish_setup(path: Path) -> list[str]:
    """Installs what the new workbook's buttons need, and returns what the GM should know before the first click."""
    if not has_buttons(path):
        return []
    from gmsheets.builder import linking

    return linking.finish_setup()


def new_workbook(game: str, seed: str = "", *, empty: bool = False, buttons: bool = False) -> bytes:
    """The example comes with the orders of its first turn. Without a seed, it is the ready template."""
    book = MemoryBook(Path(f"{game}.xlsx"), _blank_workbook(game, seed, buttons))
    battle = Battlebook(book)
    titles = battle.ruleset.titles(Role.CATALOGUE) if empty else list(battle.sheets)
    tables = {title: template_rows(battle, title) for title in titles}
    if ORDERS in tables:
        tables[ORDERS] = [record for record in tables[ORDERS] if record.text("Turn") in ("", "1")]
    import_records(battle, list(tables.items()))
    return book.data


def _blank_workbook(game: str, seed: str, buttons: bool) -> bytes:
    ruleset = rulesets.load(game)
    memory = Memory(game=game, seed=seed).cells()
    if not buttons:
        return build(ruleset, memory)
    from gmsheets.builder.linking import build_with_buttons

    return build_with_buttons(ruleset, memory)


def template_rows(battle: Battlebook, title: str) -> list[Record]:
    path = rulesets.templates(battle.memory.game) / f"{title}.csv"
    if not path.exists():
        return [
            Record(dict(cells)) for table in battle.ruleset.tables if table.title == title for cells in table.standard
        ]
    columns = battle.sheets[title].columns
    key = "Action" if title == ORDERS else columns[0].header
    return read_source(path, title, columns, [key], battle.findings).records
