"""One click, from start to finish. Whatever goes wrong ends in a plain sentence."""

import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gmsheets.buttons.actions import ACTIONS
from gmsheets.buttons.desk import Desk
from gmsheets.buttons.screen import Screen
from gmsheets.core.problems import EditsInDoubt, Refusal, Unanswered
from gmsheets.core.values import plural, tidy
from gmsheets.files import safekeeping
from gmsheets.workbook import journal

_LONGEST_ERROR = 300


def perform(desk: Desk, action: str) -> None:
    """On macOS, Excel starts a second Python for a double click. It finds the workbook taken, and does nothing."""
    with apologising(desk), suppress(safekeeping.Busy), safekeeping.exclusive(desk.book.path):
        _act(Screen(desk), action)


@contextmanager
def apologising(desk: Desk) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        desk.tell(str(refusal), is_fault=True)
    except Exception as error:  # a program can fail in ways of its own
        with suppress(Exception):
            desk.tell(_apology(error), is_fault=True)


def _act(screen: Screen, action: str) -> None:
    try:
        screen.book.recalculate()
        if journal.recover(screen.book):
            screen.tell("gmsheets was interrupted last time, and has now finished that work. Nothing else was done.")
        else:
            ACTIONS[action](screen)
    except Refusal as refusal:
        _report(screen, refusal)


def _apology(error: Exception) -> str:
    details = Path(tempfile.gettempdir(), "gmsheets error.txt")
    with suppress(OSError):
        details.write_text(traceback.format_exc(), encoding="utf-8")
    return (
        f"gmsheets could not finish: {tidy(str(error))[:_LONGEST_ERROR]}. "
        "If a cell is being edited or a dialog is open, close it, and click again. "
        f"Nothing is lost. The details are in {details}."
    )


def _report(screen: Screen, refusal: Refusal) -> None:
    problems = refusal.problems
    if not problems[0].place.sheet:
        screen.tell(*problems, is_fault=True)
        return
    kind = "Question" if isinstance(refusal, Unanswered | EditsInDoubt) else "Problem"
    with suppress(Refusal):
        screen.list_findings({kind: problems})
    if cells := [problem.place for problem in problems if screen.is_cell(problem.place)]:
        screen.go_to(cells[0])
    count = f"{plural(len(problems), kind.lower())}, listed on the Problems sheet. Nothing was changed."
    screen.tell(count, *_advice(refusal), *problems, is_fault=True)


def _advice(refusal: Refusal) -> list[str]:
    if isinstance(refusal, Unanswered):
        return [refusal.advice]
    if isinstance(refusal, EditsInDoubt):
        return ["Click Resolve to keep or drop each edit."]
    return []
