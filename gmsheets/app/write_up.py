"""The posts, the Log's rows and the History's entries for turns that are played one after another."""

from dataclasses import replace

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.orders_sheet import orders_for_history
from gmsheets.app.playing import PlayedTurn
from gmsheets.app.posted_attempts import mark_attempts
from gmsheets.app.posting import RERUN, LogRow, Style, log_row, write_post
from gmsheets.app.queue import Queue
from gmsheets.app.roll_call import digest_of
from gmsheets.core.report import Block, Line, Report
from gmsheets.history.correction import Rerun, changes_in, correction_from
from gmsheets.history.timeline import EntryKind
from gmsheets.history.turns import PastTurn
from gmsheets.posts.render import Post
from gmsheets.workbook.packing import pack


class WriteUp:
    """A turn is packed as soon as the next one has been played. The battle gets nothing until `keep`."""

    def __init__(self, battle: Battlebook, queue: Queue, style: Style) -> None:
        self._battle = battle
        self._queue = queue
        self._style = style
        self.posts: list[Post] = []
        self.void: dict[int, int] = {}  # how many orders were, in each turn that was played
        self._log: list[LogRow] = []
        self._packed: dict[int, list[str]] = {}  # by turn
        self._latest: PastTurn | None = None
        self._rerun: Rerun | None = None  # of the latest turn, in a replay
        self._changes: list[Block] = []  # between the turns of a replay and their first posts

    def add(self, played: PlayedTurn) -> None:
        battle = self._battle
        self._pack_latest()
        report = played.outcome.report
        mark_attempts(battle.memory, report)
        if battle.memory.is_replaying:
            self._rerun = Rerun(battle.timeline.latest[report.turn].past.report, report)
            self._changes += changes_in(self._rerun)
            report = _as_rerun(report)
        orders = orders_for_history(battle, self._queue, report.turn)
        self._latest = PastTurn(orders, played.before, played.after, report)
        self.posts.append(write_post(battle, report, self._style, after=played.after))
        self.void[report.turn] = len(played.outcome.void)
        self._log += [log_row(report.turn, event) for event in report.events]

    def _pack_latest(self) -> None:
        if self._latest:
            self._packed[self._latest.report.turn] = pack(self._latest.to_json())

    def finish(self) -> None:
        """The last turn of a replay has the correction for all of them."""
        if self._latest and self._rerun:
            self._latest.correction = correction_from(self._changes, self._rerun)
            self.posts.append(write_post(self._battle, self._latest.correction, self._style, after=self._latest.after))

    def keep(self) -> None:
        battle = self._battle
        assert self._latest
        self._pack_latest()
        for turn, chunks in self._packed.items():
            battle.memory.turn = turn
            battle.record_packed(EntryKind.TURN, chunks)
        battle.memory.roll_call = digest_of(battle.memory.turn, self._latest.report.standings)
        battle.log += self._log
        battle.show(self.posts)


def _as_rerun(report: Report) -> Report:
    notice = Line(f"This is a re-run of turn {report.turn}, and replaces the earlier post.")
    return replace(report, label=RERUN, blocks=[notice, *report.blocks])
