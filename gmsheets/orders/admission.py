"""Whether a turn sheet may join the queue: it is within its owner's rights, and has not been given before."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gmsheets.core.names import fold
from gmsheets.core.orders import FROM, Order
from gmsheets.core.problems import Findings, Place, Problem
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State
from gmsheets.core.values import quoted
from gmsheets.history.memory import Memory
from gmsheets.orders.receiving import read_text
from gmsheets.orders.rights import check_rights
from gmsheets.orders.turn_sheet import Received, TurnSheet


def is_queued(sheet: Received, waiting: Sequence[Record], memory: Memory) -> bool:
    """Whether its orders have been loaded, or have come back from an undone turn, and not been deleted since."""
    turn = memory.turn + 1
    if not memory.has_applied(turn, sheet.digest):
        return False
    ordered = {fold(record.text("Unit")) for record in waiting if record.text("Turn") in ("", str(turn))}
    its_units = {fold(record.text("Unit")) for record in sheet.records}
    if not its_units or ordered & its_units:
        return True
    renamed = its_units & memory.dice_names.keys()  # their orders would be there under other names
    return bool(renamed and ordered)


def is_post_queued(file: TurnSheet, waiting: Sequence[Record], memory: Memory) -> bool:
    """A post that has been loaded is not read again, since the GM may have answered its questions by deleting rows."""
    _, digest = read_text(file, Findings())
    is_replayed_afresh = memory.is_replaying and not waiting
    return memory.has_applied(memory.turn + 1, digest) and not is_replayed_afresh


def gist(order: Order) -> tuple[object, ...]:
    """What two copies of one order have in common."""
    return order.turn, order.unit, order.action, order.target, order.with_, order.count, order.roll, order.posted


class Admission:
    """Judges sheets one after another, against the orders that are `queued` and against each other."""

    def __init__(self, ruleset: Ruleset, state: State, memory: Memory, queued: list[Order], findings: Findings) -> None:
        self.repeats: list[Problem] = []  # sheets that seem to have been given before, on which the GM may insist
        self.digests: list[tuple[int, str]] = []  # to remember, with their turns, if the orders are kept
        self._ruleset = ruleset
        self._battle_name = state.settings.battle_name
        self._owners: Mapping[str, str] = ruleset.owners(state)
        self._memory = memory
        self._findings = findings
        self._seen = {self._gist(order): order for order in queued}
        self._returned = self._in_reruns(reversed(queued))

    def admit(self, sheet: Received, orders: list[Order]) -> None:
        """`orders` are those of its rows that could be read."""
        place = Place(sheet.name)
        self._check_rights(sheet, orders)
        if sheet.battle and fold(sheet.battle) != fold(self._battle_name):
            text = f"it was issued for {quoted(sheet.battle)}, which is not this battle's name."
            self.repeats.append(Problem(place, text))
        if sheet.is_empty and not sheet.has_old_posts:
            self._findings.warn(place, "it has no orders.")
        if repeat := self._repeat(sheet, orders):
            self.repeats.append(Problem(place, repeat))
        self._seen |= {self._gist(order): order for order in orders}
        self.digests += [(turn, digest) for turn in self._turns_of(sheet, orders) for digest in sheet.digests]

    def _check_rights(self, sheet: Received, orders: list[Order]) -> None:
        if sheet.is_players:
            check_rights(sheet, orders, self._ruleset, self._owners, self._findings)
            for record, order in zip(sheet.records, orders, strict=False):
                record.cells[FROM] = sheet.owner
                order.from_ = sheet.owner
        elif not sheet.pasted and any(order.override or self._ruleset.is_gms(order) for order in orders):
            self._findings.warn(Place(sheet.name), "it counts as your own sheet, so its GM orders and overrides stand.")

    def _turns_of(self, sheet: Received, orders: list[Order]) -> set[int]:
        has_only_questions = sheet.records and not orders
        return {self._memory.turn + 1} if has_only_questions else {order.turn for order in orders}

    def _repeat(self, sheet: Received, orders: list[Order]) -> str:
        """Why the sheet seems to have been given before, or blank."""
        if sheet.is_empty and sheet.has_old_posts:
            return "it has been given before, and has no new orders. Leave it out, unless they really are meant again."
        if twin := self._queued_twin(orders):
            advice = "Leave the sheet out, or delete the orders that it replaces."
            return f"it repeats the order at {twin.cell('Action')}. {advice}"
        for key in self._in_reruns(orders):
            if returned := self._returned.get(key):
                advice = "Delete those that it replaces from Orders, or add its orders there."
                return f"its owner's orders came back from the undone turn, as at {returned.cell('Action')}. {advice}"
        turn = self._memory.last_played_with(sheet.digest)
        if turn and orders and not sheet.is_dated:
            return f"it was already applied in turn {turn}. Leave it out, unless the orders really are the same."
        return ""

    def _queued_twin(self, orders: list[Order]) -> Order | None:
        for order in orders:
            lacks_time = self._ruleset.posts == "timed" and not order.posted and not self._ruleset.is_gms(order)
            if order.unit and not lacks_time and self._gist(order) in self._seen:
                return self._seen[self._gist(order)]
        return None

    def _gist(self, order: Order) -> tuple[object, ...]:
        """The GM may have given only one copy of a player's order its Count."""
        is_gms_figure = order.is_players and self._ruleset.all_actions[order.action].question
        return gist(replace(order, count=None) if is_gms_figure else order)

    def _in_reruns(self, orders: Iterable[Order]) -> dict[tuple[int, str | None], Order]:
        """A player's order for each undone turn and owner. Dice may come apart from the orders that they belong to."""
        players = (order for order in orders if order.action != "Roll" and not self._ruleset.is_gms(order))
        undone = (order for order in players if order.turn <= self._memory.rerun_until)
        return {(order.turn, self._owners.get(order.unit)): order for order in undone}
