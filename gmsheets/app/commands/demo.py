"""demo: play the example battles, from their players' threads."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from gmsheets import rulesets
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.import_ import import_records
from gmsheets.app.commands.new import new, template_rows
from gmsheets.app.commands.resolve import resolve
from gmsheets.app.queue import Intake
from gmsheets.app.result import Result
from gmsheets.core.values import plural
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.orders.turn_sheet import TurnSheet
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.xlsx.book import MemoryBook


def demo(folder: Path, games: Iterable[str]) -> Result:
    check_storable(folder)
    return Result(summary=[_play(game, _unused_folder(folder, game)) for game in games])


def _unused_folder(parent: Path, game: str) -> Path:
    """So that running it again overwrites nothing."""
    folders = (parent / (game if number == 1 else f"{game} {number}") for number in count(1))
    return next(folder for folder in folders if not folder.exists())


def _play(game: str, folder: Path) -> str:
    """The GM's own orders, such as narration and damage, come from the template, since no post may give them."""
    path = folder / f"{game}.xlsx"
    new(game, path)
    book = MemoryBook(path, path.read_bytes())
    battle = Battlebook(book)
    gms_orders = [each for each in template_rows(battle, ORDERS) if battle.ruleset.all_actions[each.text("Action")].gm]
    battle.orders.remove(battle.orders.records)
    battle.save(None)
    threads = rulesets.templates(game) / "threads"
    turns = len(list(threads.glob("Turn *.txt")))
    for turn in range(1, turns + 1):
        thread = folder / f"Turn {turn} thread.txt"
        write_whole(thread, (threads / f"Turn {turn}.txt").read_bytes())
        import_records(Battlebook(book), [(ORDERS, [each for each in gms_orders if each.text("Turn") == str(turn)])])
        result = resolve(book, Intake([TurnSheet(thread)]))
        write_whole(folder / f"Turn {turn} post.txt", f"{result}\n".encode())
    write_whole(path, book.data)
    return f"{battle.ruleset.title}: {plural(turns, 'turn')} played. The workbook, threads and posts are in {folder}"
