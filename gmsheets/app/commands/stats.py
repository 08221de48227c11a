"""stats: the after-action report of a battle or a campaign."""

from collections.abc import Sequence
from pathlib import Path

from gmsheets.analysis.after_action import Frames, as_blocks, as_workbook
from gmsheets.analysis.statistics import Fought, statistics
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import Style, past_report
from gmsheets.app.private import find_viewer, has_taken_part
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Report
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.workbook.port import Book


def stats(books: Sequence[Book], style: Style = Style(), workbook: Path | None = None, private: str = "") -> Result:
    """`private` is the owner whose side's knowledge it shows."""
    if workbook:
        _check_new(workbook)
    battles = [Battlebook(book) for book in books]
    viewers = _viewers(battles, private)
    frames = statistics(list(map(_fought, battles, viewers)))
    if workbook:
        write_whole(workbook, as_workbook(frames))
        return Result(summary=[f"Wrote {workbook}"])
    first = battles[0]
    subject = "Campaign" if len(books) > 1 else first.settings.battle_name
    viewer = next((each for each in viewers if each != PUBLIC), PUBLIC)
    report = Report(0, as_blocks(frames))
    return Result([style.render(report, f"{subject}: after-action report", first.settings, viewer)])


def _check_new(workbook: Path) -> None:
    check_storable(workbook)
    if workbook.exists() or workbook.suffix.lower() != ".xlsx":
        raise Refusal(f"{workbook} must be a new file whose name ends in .xlsx.")


def frames_of(books: Sequence[Book], private: str = "") -> Frames:
    battles = [Battlebook(book) for book in books]
    return statistics(list(map(_fought, battles, _viewers(battles, private))))


def _viewers(battles: list[Battlebook], private: str) -> list[Viewer]:
    """One for each battle. Of a battle that an owner had no part in, they know what the public does."""
    theirs = [battle for battle in battles if private and has_taken_part(battle, private)] or battles
    return [find_viewer(battle, private, battle.memory.turn) if battle in theirs else PUBLIC for battle in battles]


def _fought(battle: Battlebook, viewer: Viewer) -> Fought:
    if not battle.memory.turn:
        raise Refusal(f"No turn of {battle.book.path.name} has been resolved, so there is nothing to report.")
    turns = [entry.past.report.seen_by(viewer) for entry in battle.timeline.turns]
    return Fought(battle.settings.battle_name, [past_report(battle, 0, viewer), *turns], battle.ruleset.luck)
