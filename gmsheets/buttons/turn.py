"""The buttons of every turn, from the players' posts to the GM's."""

import hashlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.attempt import attempt
from gmsheets.app.commands.check import Checked, check
from gmsheets.app.commands.load import load
from gmsheets.app.commands.post import post
from gmsheets.app.commands.resolve import resolve
from gmsheets.app.commands.undo import undo
from gmsheets.app.queue import Intake
from gmsheets.buttons.screen import Screen
from gmsheets.core.names import by_name
from gmsheets.core.orders import QUESTION
from gmsheets.core.problems import Doubt, EditsInDoubt, NeedsConsent, Place, Problem, Refusal
from gmsheets.core.values import listed
from gmsheets.history.memory import read_memory
from gmsheets.orders.turn_sheet import TurnSheet
from gmsheets.workbook.layout import COLUMNS, ORDERS, POST, PROBLEMS
from gmsheets.workbook.ledger import Ledger

_LEFT_OVER = "The coming turn has only orders that were there before the last one was resolved."


def paste_orders(screen: Screen) -> None:
    text = screen.desk.paste()
    if not text.strip():
        raise Refusal("There is no text on the clipboard. Copy the players' posts first.")
    _load(screen, [TurnSheet(Path("The pasted text"), text=text)])


def load_turn_sheets(screen: Screen) -> None:
    if paths := sorted(screen.desk.pick_files("Load turn sheets"), key=lambda path: by_name(path.name)):
        _load(screen, [TurnSheet(path, collected=True) for path in paths])


def _load(screen: Screen, sheets: list[TurnSheet]) -> None:
    try:
        result = load(screen.book, Intake(sheets))
    except NeedsConsent as repeated:
        if not screen.confirm(repeated.problems, "Are these really new orders, to be added anyway?"):
            return
        result = load(screen.book, Intake(sheets, again=True))
    if result.verdicts:
        screen.list_rows(result.verdicts)
        result.summary.append("The Problems sheet shows what became of each line.")
    questions = [record for record in Battlebook(screen.book).orders.records if QUESTION in record.cells]
    screen.go_to(questions[0].origin.cell(QUESTION) if questions else Place(ORDERS))
    screen.tell_result(result)


def check_orders(screen: Screen) -> None:
    checked = _checked(screen, Intake())
    if checked.void or checked.notes:
        screen.go_to(Place(PROBLEMS))
    screen.tell(*checked.summary)


def _checked(screen: Screen, intake: Intake) -> Checked:
    checked = check(screen.book, intake)
    screen.list_findings({"Void order": checked.void, "Note": checked.notes})
    return checked


def post_attempts(screen: Screen) -> None:
    screen.show_posts(POST, attempt(screen.book).posts)


def resolve_turn(screen: Screen) -> None:
    intake = Intake()
    try:
        checked = _checked(screen, intake)
    except EditsInDoubt as doubt:
        intake = _choose_edits(screen, doubt.problems)
        checked = _checked(screen, intake)
    if not _is_agreed(screen, checked):
        return
    result = resolve(screen.book, replace(intake, go_on=True))
    screen.go_to(Place(POST))
    if result.edits_in_doubt:
        advice = "The replay has stopped there. Copy these posts, and click Resolve to keep or drop each edit."
        screen.tell(*result.summary, *result.edits_in_doubt, advice, *result.notes)
    elif result.notes:
        screen.tell_result(result)


def _choose_edits(screen: Screen, doubts: list[Problem]) -> Intake:
    if not screen.confirm(doubts, "Go on with the replay? You will be asked whether to keep each of these edits."):
        raise Refusal("Nothing was changed.")
    kept = [each for each in doubts if screen.confirm([each], "Keep this edit? Yes makes it again, and No drops it.")]
    return Intake(keeps_edit=lambda edit: edit in kept)


def _is_agreed(screen: Screen, checked: Checked) -> bool:
    """Asks the GM about any doubts, and then about any void orders."""
    doubts: list[object] = [note for note in checked.notes if isinstance(note, Doubt)]
    if checked.is_left_over:
        doubts.append(_LEFT_OVER)
    if checked.misses_owners:
        doubts.append(f"There are no orders yet from {listed(checked.waiting)}.")
    if doubts and not screen.confirm(doubts, "Resolve the turn?"):
        return False
    if checked.void and not screen.confirm(checked.void, "Resolve anyway, with these orders void?"):
        screen.go_to(checked.void[0].place)
        return False
    return True


def copy_post(screen: Screen) -> None:
    """From the Post sheet, so that the GM's last touches go along."""
    parts = _parts_on_post_sheet(screen)
    if not parts:
        screen.show_posts(POST, post(screen.book).posts)
        parts = _parts_on_post_sheet(screen)
    identity = "post " + hashlib.sha256(parts[0].encode(errors="replace")).hexdigest()
    number = screen.desk.next_part(identity, len(parts))
    screen.desk.copy(parts[number - 1])
    if len(parts) == 1:
        screen.tell("The post is on the clipboard.")
    else:
        more = " Paste it, then click Copy post for the next part." if number < len(parts) else ""
        screen.tell(f"Part {number} of {len(parts)} is on the clipboard.{more}")


def _parts_on_post_sheet(screen: Screen) -> list[str]:
    """A line that the GM has added, with no number, belongs to the part above it."""
    lines = defaultdict(list)
    part = None
    for number, text in Ledger(screen.book, POST, COLUMNS[POST]).rows():
        part = number or part
        lines[part].append("" if text is None else str(text))
    return ["\n".join(each) for each in lines.values()]


def undo_turn(screen: Screen) -> None:
    last = read_memory(screen.book).turn
    question = f"The last turn is {last}. Go back to the end of which turn? 0 is the start."
    to = screen.ask_turn(question, last - 1) if last else 0
    if to is None:
        return
    try:
        result = undo(screen.book, to)
    except NeedsConsent as conflict:
        if not screen.confirm(conflict.problems, "Undo anyway, and overwrite these edits?"):
            return
        result = undo(screen.book, to, force=True)
    screen.go_to(Place(ORDERS))
    screen.tell_result(result)
