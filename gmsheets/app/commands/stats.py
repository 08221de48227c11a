"""stats: the after-action report of a battle or a campaign."""

from collections.abc import Sequence
from pathlib import Path

from gmsheets.analysis.after_action import Frames, as_blocks, as_workbook
from gmsheets.analysis.statistics import Fought, statistics
from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import Style, past_report
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.core.report import Report
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.workbook.port import Book


def stats(books: Sequence[Book], style: Style = Style(), workbook: Path | None = None) -> Result:
    if workbook:
        _check_new(workbook)
    frames = frames_of(books)
    if workbook:
        write_whole(workbook, as_workbook(frames))
        return Result(summary=[f"Wrote {workbook}"])
    settings = Battlebook(books[0]).settings
    subject = "Campaign" if len(books) > 1 else settings.battle_name
    return Result([style.render(Report(0, as_blocks(frames)), f"{subject}: after-action report", settings)])


def _check_new(workbook: Path) -> None:
    check_storable(workbook)
    if workbook.exists() or workbook.suffix.lower() != ".xlsx":
        raise Refusal(f"{workbook} must be a new file whose name ends in .xlsx.")


def frames_of(books: Sequence[Book]) -> Frames:
    return statistics([_fought(Battlebook(book)) for book in books])


def _fought(battle: Battlebook) -> Fought:
    if not battle.memory.turn:
        raise Refusal(f"No turn of {battle.book.path.name} has been resolved, so there is nothing to report.")
    reports = [past_report(battle, turn) for turn in range(battle.memory.turn + 1)]
    return Fought(battle.settings.battle_name, reports, battle.ruleset.luck)
