"""Reads the queue, with all of its problems at once. Nothing here changes the battle."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gmsheets.app import queue_checks
from gmsheets.app.doubts import doubts_about_names
from gmsheets.app.handles import known_handles
from gmsheets.app.pacing import playable
from gmsheets.app.queue import Intake, Queue, Turns, is_emptied
from gmsheets.core.names import UNITS, Index, Names, UnitName, look_up
from gmsheets.core.order_reading import read_orders
from gmsheets.core.orders import QUESTION, Order
from gmsheets.core.problems import Findings, NeedsConsent, Place, Problem, Refusal
from gmsheets.core.reading import Record, read_names
from gmsheets.core.report import Standing, viewer_for
from gmsheets.core.speech import Draft, draft_of
from gmsheets.history.replay import reinforcements
from gmsheets.history.snapshots import as_record
from gmsheets.history.working_copy import WorkingCopy
from gmsheets.orders.admission import Admission, is_post_queued, is_queued
from gmsheets.orders.gms_figures import ask_for_counts
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.receiving import receive_post, receive_table
from gmsheets.orders.shown import STRUCK_OUT
from gmsheets.orders.turn_sheet import Received, TurnSheet, gather


def read_queue(battle: WorkingCopy, intake: Intake) -> Queue:
    """The orders to play. Raises Refusal if any cannot be read, or if the coming turn has a question."""
    reader = _QueueReader(battle, intake)
    queue = reader.read()
    findings = reader.findings
    findings.problems += [Problem(place, STRUCK_OUT) for place in battle.orders.struck_out()]
    queue.turns = _by_turn(queue, queue.rows)
    queue_checks.refuse_past_turns(battle, queue.turns, findings)
    if len(queue.orders) == len(queue.rows):
        queue_checks.refuse_gaps(battle, queue.turns, findings)
    if findings.problems:
        findings.problems += map(queue_checks.as_problem, queue.questions)
    reader.refuse()
    queue.turns = playable(queue.turns, battle.memory)
    queue.turns = queue_checks.before_questions(battle, queue, findings)
    if intake.next_turn_only:
        queue.turns = {turn: orders for turn, orders in queue.turns.items() if turn == battle.coming_turn}
    queue.warnings = findings.warnings
    return queue


def read_arrivals(battle: WorkingCopy, intake: Intake) -> Queue:
    """The orders to load. The Orders sheet's rows are only compared with them, and may be unreadable."""
    reader = _QueueReader(battle, intake)
    queue = reader.read()
    findings = reader.findings
    findings.problems = [each for each in findings.problems if each.place.sheet != battle.orders.sheet]
    queue.turns = _by_turn(queue, [record for record in queue.rows if record not in queue.on_sheet])
    queue_checks.refuse_past_turns(battle, queue.turns, findings)
    reader.refuse()
    queue.warnings = findings.warnings
    return queue


def _by_turn(queue: Queue, rows: Sequence[Record]) -> Turns:
    turns: Turns = defaultdict(dict)
    for record in rows:
        if order := queue.orders.get(record):
            turns[order.turn][record] = order
    return dict(sorted(turns.items()))


class _QueueReader:
    """Takes in each turn sheet, reads every row as an order, and judges whether the sheets may join the queue."""

    def __init__(self, battle: WorkingCopy, intake: Intake) -> None:
        self._battle = battle
        self._intake = intake
        rosters = battle.read()
        self.findings = Findings([*rosters.findings.problems], [*rosters.findings.warnings])
        self.findings.warnings += doubts_about_names(battle, rosters.state)
        self._waiting = [record for record in battle.orders.records if not is_emptied(record)]
        owners = battle.ruleset.owners(rosters.state)
        handles = known_handles(rosters, owners, self._waiting)
        self.queue = Queue(rosters, owners, handles, set(self._waiting), [*self._waiting])
        self._names = self._names_to_come()
        self._repeats: list[Problem] = []

    def read(self) -> Queue:
        for file in gather(self._intake.sheets):
            self._receive(file)
        self._read_orders()
        self._repeats = self._admit()
        self._ask_for_counts()
        self._put_first()
        return self.queue

    def refuse(self) -> None:
        """Raises Refusal for any problems, or else NeedsConsent for any sheets that have been given before."""
        if self.findings.problems:
            queue_checks.look_further(self._battle, self.queue, self.findings)
            self.findings.problems += self._repeats
        self.findings.refuse_problems()
        if self._repeats:
            raise NeedsConsent(self._repeats)

    def _names_to_come(self) -> Names:
        """A replay's later turns may name units that have yet to come back."""
        arriving = reinforcements(self._battle)
        if not arriving:
            return self.queue.rosters.names
        records = {title: rows + arriving[title] for title, rows in self._battle.records.items()}
        return read_names(self._battle.ruleset, records)

    def _owners(self) -> Index:
        """A sheet that was issued before a rename still has the old name."""
        owners = Index(self.queue.owners.values())
        for owner in set(self.queue.owners.values()):
            owners.add_nickname(self.queue.rosters.state.first_name(owner), owner)
        return owners

    def _receive(self, file: TurnSheet) -> None:
        try:
            sheet = self._receive_post(file) if file.is_post else self._receive_table(file)
        except Refusal as refusal:
            self.findings.problems += refusal.problems
            return
        if sheet:
            self.queue.add(sheet)

    def _receive_table(self, file: TurnSheet) -> Received | None:
        found = Findings()
        sheet = receive_table(file, self._battle.ruleset, self._owners(), found)
        if self._intake.skip_queued and is_queued(sheet, self._waiting, self._battle.memory):
            return None
        self.findings.add(found)
        return sheet

    def _receive_post(self, file: TurnSheet) -> Received | None:
        battle = self._battle
        queue = self.queue
        if self._intake.skip_queued and is_post_queued(file, self._waiting, battle.memory):
            return None
        owners = self._owners()
        afresh = Situation(battle.ruleset, queue.rosters.state, battle.coming_turn, handles=queue.handles)
        afresh.last_turn = partial(_last_turns_orders, battle, self._names)
        seen = {digest: turn for turn, digest in battle.memory.applied if turn <= battle.memory.turn or queue.rows}
        sheet = receive_post(file, replace(afresh, seen=seen), self._names, owners, queue.rows, self.findings)
        if self._intake.again and not sheet.records:
            return receive_post(file, afresh, self._names, owners, [], self.findings)
        return sheet

    def _read_orders(self) -> None:
        """A sure order may name a unit that a doubtful one forms."""
        ruleset = self._battle.ruleset
        units = self._names[UNITS].copy()
        for record in self.queue.questions:
            if ruleset.forming_actions.find(record.text("Action")) and record.text("Target"):
                units.add(UnitName(record.text("Target")))
        sure = [record for record in self.queue.rows if QUESTION not in record.cells]
        names = {**self._names, UNITS: units}
        refused = self._naming_the_unknown(names)
        readable = [record for record in sure if record not in refused]
        self.queue.orders = read_orders(ruleset, readable, names, self._battle.coming_turn, self.findings)

    def _naming_the_unknown(self, names: Names) -> set[Record]:
        """Reports the players' rows that cannot be read without a unit of which their side knows nothing."""
        battle = self._battle
        tables = [sheet for sheet in self.queue.received if sheet.is_players and not sheet.pasted]
        standings = battle.ruleset.roll_call(self.queue.rosters.state) if tables else []
        if all(unit.known_to is None for unit in standings):
            return set()
        return {record for sheet in tables for record in self._unreadable_to_its_side(sheet, names, standings)}

    def _unreadable_to_its_side(self, sheet: Received, names: Names, standings: list[Standing]) -> list[Record]:
        viewer = viewer_for(sheet.owner or self._owner_of_first_unit(sheet, names), standings)
        unknown = {unit.name for unit in standings if not unit.is_known_to(viewer)}
        known = {**names, UNITS: names[UNITS].without(unknown)}
        found = Findings()
        orders = read_orders(self._battle.ruleset, sheet.records, known, self._battle.coming_turn, found)
        self.findings.problems += found.problems
        return [record for record in sheet.records if record not in orders]

    def _owner_of_first_unit(self, sheet: Received, names: Names) -> str:
        units = (names[UNITS].find(record.text("Unit")) for record in sheet.records)
        return next((self.queue.owners[unit] for unit in units if unit in self.queue.owners), "")

    def _admit(self) -> list[Problem]:
        """Returns the repeats on which the GM has not insisted."""
        battle = self._battle
        queue = self.queue
        queued = [order for record, order in queue.orders.items() if record in queue.on_sheet]
        queued += self._awaiting_counts()
        admission = Admission(battle.ruleset, queue.rosters.state, battle.memory, queued, self.findings)
        for sheet in queue.received:
            admission.admit(sheet, [queue.orders[record] for record in sheet.records if record in queue.orders])
        queue.digests = admission.digests
        return [] if self._intake.again else admission.repeats

    def _awaiting_counts(self) -> list[Order]:
        """The orders on the Orders sheet whose only question is their Count."""
        battle = self._battle
        questions = {action.question for action in battle.ruleset.actions if action.question}
        rows = [record for record in self._waiting if record.text(QUESTION) in questions]
        return list(read_orders(battle.ruleset, rows, self._names, battle.coming_turn, Findings()).values())

    def _ask_for_counts(self) -> None:
        """For players' tables. It comes last, so that those rows have been checked like any others."""
        for sheet in self.queue.received:
            if sheet.is_players and not sheet.pasted:
                ask_for_counts(sheet.records, self._battle.ruleset)
        for record, order in self.queue.orders.items():
            order.question = record.text(QUESTION)

    def _put_first(self) -> None:
        queue = self.queue
        owners = self._owners()
        first: list[str] = []
        with self.findings.reading(Place("The order of posts")):
            first = [look_up(owner, "owner", owners) for owner in self._intake.first]

        def rank(record: Record) -> int:
            order = queue.orders.get(record)
            owner = queue.owners.get(order.unit if order else record.text("Unit"))
            return first.index(owner) if owner in first else len(first)

        queue.rows.sort(key=rank)


def _last_turns_orders(battle: WorkingCopy, names: Names) -> list[Draft]:
    """What a player means by 'same as last turn'."""
    if not battle.memory.turn:
        return []
    records = [as_record(saved) for saved in battle.timeline.past(battle.memory.turn).orders]
    orders = read_orders(battle.ruleset, records, names, battle.memory.turn, Findings()).values()
    deeds = (order for order in orders if order.action not in ("Hold", "Roll") and not battle.ruleset.is_gms(order))
    return [draft_of(order) for order in deeds]
