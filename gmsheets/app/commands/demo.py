"""Play the example battles, from their players' threads."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.commands.import_ import import_records
from gmsheets.app.commands.new import new
from gmsheets.app.commands.resolve import resolve
from gmsheets.app.queue import Intake
from gmsheets.core.reading import Record
from gmsheets.files.safekeeping import write_whole
from gmsheets.orders.receiving import TurnSheet
from gmsheets.orders.sources import read_source
from gmsheets.resources import TEMPLATES
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.xlsx.book import MemoryBook


def demo(folder: Path, games: Iterable[str]) -> Result:
    """Each game gets a new folder within `folder`, so that running it again overwrites nothing."""
    result = Result()
    for game in games:
        names = (folder / (game if number == 1 else f"{game} {number}") for number in count(1))
        result.summary.append(_play(game, next(name for name in names if not name.exists())))
    return result


def _play(game: str, folder: Path) -> str:
    path = folder / f"{game}.xlsx"
    new(game, path)
    book = MemoryBook(path, path.read_bytes())
    battle = Battlebook(book)
    gms_orders = _gms_orders(battle)
    battle.orders.remove(battle.orders.records)
    battle.save(None)
    turns = len(list((TEMPLATES / game / "threads").glob("Turn *.txt")))
    for turn in range(1, turns + 1):
        thread = folder / f"Turn {turn} thread.txt"
        write_whole(thread, (TEMPLATES / game / "threads" / f"Turn {turn}.txt").read_bytes())
        import_records(Battlebook(book), [(ORDERS, [each for each in gms_orders if each.text("Turn") == str(turn)])])
        result = resolve(book, Intake([TurnSheet(thread)]))
        write_whole(folder / f"Turn {turn} post.txt", f"{result}\n".encode())
    write_whole(path, book.data)
    return f"{battle.ruleset.title}: {turns} turns played. The workbook, threads and posts are in {folder}"


def _gms_orders(battle: Battlebook) -> list[Record]:
    """Narration and damage, which no post may order."""
    ruleset = battle.ruleset
    file = TEMPLATES / ruleset.name / f"{ORDERS}.csv"
    source = read_source(file, ORDERS, ruleset.turn_sheet_columns, ["Action"], battle.findings)
    return [record for record in source.records if ruleset.all_actions[record.text("Action")].gm]
