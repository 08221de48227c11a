"""demo: play the example battles, from their players' threads."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from gmsheets import rulesets
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.import_ import import_records
from gmsheets.app.commands.load import load
from gmsheets.app.commands.new import new, template_rows
from gmsheets.app.commands.post import post
from gmsheets.app.commands.resolve import resolve
from gmsheets.app.queue import Intake
from gmsheets.app.result import Result
from gmsheets.core.orders import QUESTION
from gmsheets.core.reading import Record
from gmsheets.core.report import Report, viewer_for
from gmsheets.core.values import plural
from gmsheets.core.viewers import PUBLIC
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.orders.turn_sheet import TurnSheet
from gmsheets.workbook.layout import ORDERS
from gmsheets.workbook.port import Book
from gmsheets.workbook.xlsx.book import MemoryBook


def demo(folder: Path, games: Iterable[str]) -> Result:
    check_storable(folder)
    return Result(summary=[_play(game, _unused_folder(folder, game)) for game in games])


def _unused_folder(parent: Path, game: str) -> Path:
    """So that running it again overwrites nothing."""
    folders = (parent / (game if number == 1 else f"{game} {number}") for number in count(1))
    return next(folder for folder in folders if not folder.exists())


def _play(game: str, folder: Path) -> str:
    path = folder / f"{game}.xlsx"
    new(game, path)
    book = MemoryBook(path, path.read_bytes())
    battle = Battlebook(book)
    script = template_rows(battle, ORDERS)
    battle.orders.remove(battle.orders.records)
    battle.save(None)
    threads = rulesets.templates(game) / "threads"
    turns = len(list(threads.glob("Turn *.txt")))
    for turn in range(1, turns + 1):
        thread = folder / f"Turn {turn} thread.txt"
        write_whole(thread, (threads / f"Turn {turn}.txt").read_bytes())
        orders = [each for each in script if each.text("Turn") == str(turn)]
        _enter_gms_orders(book, orders)
        load(book, Intake([TurnSheet(thread)]))
        _give_gms_figures(book, orders)
        _write(folder / f"Turn {turn} post.txt", resolve(book))
        for side in _sides_with_secrets(Battlebook(book).timeline.past(turn).report):
            _write(folder / f"Turn {turn} private post for {side}.txt", post(book, private=side))
    write_whole(path, book.data)
    return f"{battle.ruleset.title}: {plural(turns, 'turn')} played. The workbook, threads and posts are in {folder}"


def _enter_gms_orders(book: Book, orders: list[Record]) -> None:
    """Narration, captures and the like come from the template's Orders, since no post may give them."""
    battle = Battlebook(book)
    gms_orders = [each for each in orders if battle.ruleset.all_actions[each.text("Action")].gm]
    import_records(battle, [(ORDERS, gms_orders)])


def _give_gms_figures(book: Book, orders: list[Record]) -> None:
    """Answers each question that asks for a Count, such as an Attack's damage, from the template's Orders."""
    battle = Battlebook(book)
    questions = {action.question for action in battle.ruleset.actions if action.question}
    counts = {_deed(each): each.text("Count") for each in orders}
    for row in battle.orders.records:
        if row.text(QUESTION) in questions:
            battle.orders.set(row, "Count", int(counts[_deed(row)]))
            battle.orders.set(row, QUESTION, None)
    battle.save(None)


def _deed(order: Record) -> tuple[str, str, str]:
    return order.text("Unit"), order.text("Action"), order.text("Target")


def _sides_with_secrets(report: Report) -> list[str]:
    """Those that know of an event or a unit which the public post leaves out."""
    public = report.seen_by(PUBLIC)
    sides = sorted({unit.side for unit in report.standings})
    return [side for side in sides if report.seen_by(viewer_for(side, report.standings)) != public]


def _write(path: Path, result: Result) -> None:
    write_whole(path, f"{result}\n".encode())
