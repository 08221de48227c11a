"""What each button does."""

import hashlib
import tempfile
import traceback
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from gmsheets.app import clipboard
from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.app.commands.check import Checked, check
from gmsheets.app.commands.resolve import attempt, load, resolve
from gmsheets.app.commands.undo import undo
from gmsheets.app.posting import post
from gmsheets.app.queue import Intake
from gmsheets.core.names import by_name
from gmsheets.core.orders import QUESTION
from gmsheets.core.problems import Doubt, EditsInDoubt, NeedsConsent, Place, Problem, Refusal, Unanswered
from gmsheets.core.values import plural, quoted, tidy
from gmsheets.excel.book import LiveBook
from gmsheets.excel.desk import TITLE, Desk
from gmsheets.excel.self_test import self_test
from gmsheets.files import safekeeping
from gmsheets.history.memory import read_memory
from gmsheets.orders.receiving import TurnSheet
from gmsheets.workbook import journal
from gmsheets.workbook.headers import require_sheet
from gmsheets.workbook.layout import COLUMNS, MAP, ODDS, ORDERS, POST, PROBLEMS
from gmsheets.workbook.ledger import Ledger

_PICTURE = "gmsheets map"
_LEFT_OVER = "The coming turn has only orders that were there before the last one was resolved."


def perform(caller: Any, action: str) -> None:
    """Nothing may reach standard error, which xlwings would show as a traceback."""
    try:
        desk = Desk(LiveBook(caller))
        with safekeeping.exclusive(desk.book.path):
            try:
                desk.book.app.calculate()
                if journal.recover(desk.book):
                    desk.tell(
                        "gmsheets was interrupted last time, and has now finished that work. Nothing else was done."
                    )
                else:
                    ACTIONS[action](desk)
            except Refusal as refusal:
                _report(desk, refusal)
    except Refusal as refusal:
        caller.app.alert(str(refusal), TITLE, mode="critical")
    except Exception as error:
        details = Path(tempfile.gettempdir(), "gmsheets error.txt")
        with suppress(OSError):
            details.write_text(traceback.format_exc(), encoding="utf-8")
        text = (
            f"gmsheets could not finish: {tidy(str(error))[:300]}. "
            "If a cell is being edited or a dialog is open, close it, "
            f"and click again. Any half-written turn will then be finished. The details are in {details}."
        )
        with suppress(Exception):
            caller.app.alert(text, TITLE, mode="critical")


def _report(desk: Desk, refusal: Refusal) -> None:
    problems = refusal.problems
    if not problems[0].place.sheet:
        desk.tell(*problems, fault=True)
        return
    kind = "Question" if isinstance(refusal, Unanswered | EditsInDoubt) else "Problem"
    with suppress(Refusal):
        desk.list_findings({kind: problems})
    if cell := next((problem.place for problem in problems if desk.is_cell(problem.place)), None):
        desk.go_to(cell)
    count = f"{plural(len(problems), kind.lower())}, listed on the Problems sheet. Nothing was changed."
    advice = [refusal.advice] if isinstance(refusal, Unanswered) else []
    advice += ["Click Resolve to keep or drop each edit."] if isinstance(refusal, EditsInDoubt) else []
    desk.tell(count, *advice, *problems, fault=True)


def _tell(desk: Desk, result: Result) -> None:
    desk.tell(*result.summary, *result.notes)


def _checked(desk: Desk, intake: Intake = Intake()) -> Checked:
    checked = check(desk.book, intake)
    desk.list_findings({"Void order": checked.void, "Note": checked.notes})
    return checked


def _check(desk: Desk) -> None:
    checked = _checked(desk)
    if checked.void or checked.notes:
        desk.go_to(Place(PROBLEMS))
    desk.tell(*checked.summary)


def _resolve(desk: Desk) -> None:
    intake = Intake()
    try:
        checked = _checked(desk, intake)
    except EditsInDoubt as doubt:
        intake = _choose_edits(desk, doubt.problems)
        checked = _checked(desk, intake)
    doubts = [*(each for each in checked.notes if isinstance(each, Doubt)), *([_LEFT_OVER] * checked.is_left_over)]
    if doubts and not desk.confirm(doubts, "Resolve the turn?"):
        return
    if checked.void and not desk.confirm(checked.void, "Resolve anyway, with these orders void?"):
        desk.go_to(checked.void[0].place)
        return
    result = resolve(desk.book, replace(intake, go_on=True))
    desk.go_to(Place(POST))
    if result.edits_in_doubt:
        advice = "The replay has stopped there. Copy these posts, and click Resolve to keep or drop each edit."
        desk.tell(*result.summary, *result.edits_in_doubt, advice, *result.notes)
    elif result.notes:
        _tell(desk, result)


def _choose_edits(desk: Desk, doubts: list[Problem]) -> Intake:
    if not desk.confirm(doubts, "Go on with the replay? You will be asked whether to keep each of these edits."):
        raise Refusal("Nothing was changed.")
    kept = [each for each in doubts if desk.confirm([each], "Keep this edit? Yes makes it again, and No drops it.")]
    return Intake(keeps_edit=lambda edit: edit in kept)


def _attempt(desk: Desk) -> None:
    desk.show(POST, attempt(desk.book).posts)


def _undo(desk: Desk) -> None:
    last = read_memory(desk.book).turn
    question = f"The last turn is {last}. Go back to the end of which turn? 0 is the start."
    answer = desk.ask(question, str(last - 1)) if last else "0"
    if not answer:
        return
    if not answer.isdecimal():
        raise Refusal(f"{quoted(answer)} is not a turn's number. Nothing was changed.")
    try:
        result = undo(desk.book, int(answer))
    except NeedsConsent as conflict:
        if not desk.confirm(conflict.problems, "Undo anyway, and overwrite these edits?"):
            return
        result = undo(desk.book, int(answer), force=True)
    desk.go_to(Place(ORDERS))
    _tell(desk, result)


def _copy_post(desk: Desk) -> None:
    """From the Post sheet, so that the GM's last touches go along."""
    sheet = Ledger(desk.book, POST, COLUMNS[POST])
    if not sheet.rows():
        desk.show(POST, post(desk.book).posts)
    lines, current = defaultdict(list), None
    for part, text in sheet.rows():
        current = part or current
        lines[current].append("" if text is None else str(text))
    parts = ["\n".join(part) for part in lines.values()]
    identity = "post " + hashlib.sha256(parts[0].encode(errors="replace")).hexdigest()
    number = int(desk.book.call("GmNextPart", identity, len(parts)))
    clipboard.copy_text(parts[number - 1])
    more = " Paste it, then click Copy post for the next part." if number < len(parts) else ""
    desk.tell(
        f"Part {number} of {len(parts)} is on the clipboard.{more}" if parts[1:] else "The post is on the clipboard."
    )


def _load(desk: Desk, sheets: list[TurnSheet]) -> None:
    try:
        result = load(desk.book, Intake(sheets))
    except NeedsConsent as repeated:
        if not desk.confirm(repeated.problems, "Are these really new orders, to be added anyway?"):
            return
        result = load(desk.book, Intake(sheets, again=True))
    if result.verdicts:
        desk.list_rows(result.verdicts)
        result.summary.append("The Problems sheet shows what became of each line.")
    questions = (record for record in Battlebook(desk.book).orders.records if QUESTION in record.cells)
    desk.go_to(next((record.origin.cell(QUESTION) for record in questions), Place(ORDERS)))
    _tell(desk, result)


def _load_turn_sheet(desk: Desk) -> None:
    if paths := sorted(desk.pick_files(), key=lambda path: by_name(path.name)):
        _load(desk, [TurnSheet(path, collected=True) for path in paths])


def _paste_orders(desk: Desk) -> None:
    _load(desk, [TurnSheet(Path("The pasted text"), text=clipboard.paste_text())])


def _turn_sheets(desk: Desk) -> None:
    from gmsheets.app.commands.sheets import send

    _tell(desk, send(desk.book, desk.book.path.with_name(f"{desk.book.path.stem} turn sheets")))


def _map(desk: Desk) -> None:
    from gmsheets.app.commands.map import write_map

    path = write_map(desk.book)
    sheet = desk.book.sheet(require_sheet(desk.book, MAP))
    desk.go_to(Place(MAP))
    if _PICTURE in sheet.pictures:
        sheet.pictures[_PICTURE].delete()
    sheet.pictures.add(path, name=_PICTURE, left=4, top=36, width=760)
    desk.tell(f"The map is also in this file, to attach to your post: {path}")


def _odds(desk: Desk) -> None:
    from gmsheets.app.commands.odds import odds

    def progress(done: int, total: int) -> None:
        desk.book.app.status_bar = f"gmsheets has played {done:,} of {total:,} times"

    to_the_end = bool(Battlebook(desk.book).ruleset.policy) and desk.confirm(
        ["Yes gives each side's chance of winning. No gives the odds for the orders on the Orders sheet."],
        "Play the battle to its end?",
    )
    try:
        desk.show(ODDS, odds(desk.book, to_the_end=to_the_end, progress=progress).posts)
    finally:
        desk.book.app.status_bar = False


ACTIONS: dict[str, Callable[[Desk], None]] = {
    "check": _check,
    "attempt": _attempt,
    "resolve": _resolve,
    "copy_post": _copy_post,
    "undo": _undo,
    "paste_orders": _paste_orders,
    "load_turn_sheet": _load_turn_sheet,
    "turn_sheets": _turn_sheets,
    "map": _map,
    "odds": _odds,
    "self_test": self_test,
}
