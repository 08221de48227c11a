"""Play the example battles."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.create import new
from gmsheets.app.importing import import_records
from gmsheets.app.resolve import resolve
from gmsheets.orders.sources import read_source
from gmsheets.resources import TEMPLATES
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.safekeeping import write_whole
from gmsheets.workbook.xlsx.book import MemoryBook


def demo(folder: Path, games: Iterable[str]) -> Result:
    """Each game gets a new folder within `folder`, so that running it again overwrites nothing."""
    result = Result()
    for game in games:
        names = (folder / (game if number == 1 else f"{game} {number}") for number in count(1))
        path = next(name for name in names if not name.exists()) / f"{game}.xlsx"
        new(game, path)
        book = MemoryBook(path, path.read_bytes())
        battle = Battlebook(book)
        orders = read_source(
            TEMPLATES / game / f"{ORDERS}.csv", ORDERS, battle.orders.columns, ["Action"], battle.findings
        )
        later = [record for record in orders.records if record.text("Turn") != "1"]
        turns = max(int(record.text("Turn")) for record in orders.records)
        for turn in range(1, turns + 1):
            import_records(Battlebook(book), [(ORDERS, [each for each in later if each.text("Turn") == str(turn)])])
            write_whole(path.with_name(f"Turn {turn} post.txt"), f"{resolve(book)}\n".encode())
        write_whole(path, book.data)
        result.summary.append(
            f"{battle.ruleset.title}: {turns} turns played. The workbook and its posts are in {path.parent}"
        )
    return result
