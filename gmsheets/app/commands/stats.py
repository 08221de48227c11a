"""stats: the after-action report of a battle or a campaign."""

from collections.abc import Sequence
from pathlib import Path

from gmsheets.analysis.after_action import Frames, as_blocks, as_workbook
from gmsheets.analysis.statistics import Fought, statistics
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import Style, past_report
from gmsheets.app.private import find_viewer
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Report
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.workbook.port import Book


def stats(books: Sequence[Book], style: Style = Style(), workbook: Path | None = None, private: str = "") -> Result:
    """`private` is the owner whose side's knowledge it shows."""
    if workbook:
        _check_new(workbook)
    frames = frames_of(books, private)
    if workbook:
        write_whole(workbook, as_workbook(frames))
        return Result(summary=[f"Wrote {workbook}"])
    first = Battlebook(books[0])
    subject = "Campaign" if len(books) > 1 else first.settings.battle_name
    viewer = find_viewer(first, private, first.memory.turn)
    report = Report(0, as_blocks(frames))
    return Result([style.render(report, f"{subject}: after-action report", first.settings, viewer)])


def _check_new(workbook: Path) -> None:
    check_storable(workbook)
    if workbook.exists() or workbook.suffix.lower() != ".xlsx":
        raise Refusal(f"{workbook} must be a new file whose name ends in .xlsx.")


def frames_of(books: Sequence[Book], private: str = "") -> Frames:
    return statistics([_fought(Battlebook(book), private) for book in books])


def _fought(battle: Battlebook, private: str) -> Fought:
    if not battle.memory.turn:
        raise Refusal(f"No turn of {battle.book.path.name} has been resolved, so there is nothing to report.")
    viewer = find_viewer(battle, private, battle.memory.turn)
    turns = [entry.past.report.seen_by(viewer) for entry in battle.timeline.turns]
    return Fought(battle.settings.battle_name, [past_report(battle, 0, viewer), *turns], battle.ruleset.luck)
