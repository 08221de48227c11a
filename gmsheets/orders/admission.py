"""Whether a turn sheet may join the queue: it is within its owner's rights, and has not been given before."""

from collections.abc import Iterable, Mapping

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.names import fold
from gmsheets.core.orders import FROM, Order
from gmsheets.core.problems import Findings, Place, Problem
from gmsheets.core.values import quoted
from gmsheets.orders.receiving import Received, TurnSheet, check_rights, read_text


def is_queued(battle: Battlebook, sheet: Received) -> bool:
    """Whether its orders have been loaded, or have come back from an undone turn, and not been deleted since."""
    turn = battle.memory.turn + 1
    units = {fold(record.text("Unit")) for record in battle.orders.records if record.text("Turn") in ("", str(turn))}
    theirs = {fold(record.text("Unit")) for record in sheet.records}
    was_renamed = bool(units) and any(unit in battle.memory.dice_names for unit in theirs)
    return [turn, sheet.digest] in battle.memory.applied and (was_renamed or not theirs or not units.isdisjoint(theirs))


def is_post_queued(battle: Battlebook, file: TurnSheet) -> bool:
    """A post that has been loaded is not read again, since the GM may have answered its questions by deleting rows."""
    memory = battle.memory
    is_replayed_afresh = memory.rerun_until > memory.turn and not battle.orders.records
    return [memory.turn + 1, read_text(file, Findings())[1]] in memory.applied and not is_replayed_afresh


class Admission:
    """`repeats` are the sheets that seem to have been given before, on which the GM may insist."""

    def __init__(self, battle: Battlebook, owners: Mapping[str, str], queued: list[Order]) -> None:
        self.battle, self.owners = battle, owners
        self.repeats: list[Problem] = []
        self._seen = {gist(order): order for order in queued}
        self._returned = self._in_reruns(reversed(queued))

    def admit(self, sheet: Received, orders: list[Order]) -> None:
        battle, place = self.battle, Place(sheet.name)
        if sheet.is_players:
            check_rights(sheet, orders, battle.ruleset, self.owners, battle.findings)
            for record, order in zip(sheet.records, orders, strict=False):
                record.cells[FROM] = order.from_ = sheet.owner
        elif not sheet.pasted and any(order.override or battle.ruleset.is_gms(order) for order in orders):
            battle.findings.warn(place, "it counts as your own sheet, so its GM orders and overrides stand.")
        if sheet.battle and fold(sheet.battle) != fold(battle.settings.battle_name):
            text = f"it was issued for {quoted(sheet.battle)}, which is not this battle's name."
            self.repeats.append(Problem(place, text))
        if not sheet.records and not (sheet.pasted and (sheet.pasted.repeats or sheet.pasted.replaced)):
            battle.findings.warn(place, "it has no orders.")
        if repeat := self._repeat(sheet, orders):
            self.repeats.append(Problem(place, repeat))
        self._seen |= {gist(order): order for order in orders}
        doubtful = {battle.memory.turn + 1} if len(orders) < len(sheet.records) else set()
        for turn in {order.turn for order in orders} or doubtful:
            for digest in (sheet.digest, *(sheet.pasted.digests if sheet.pasted else ())):
                battle.memory.remember_sheet(turn, digest)

    def _repeat(self, sheet: Received, orders: list[Order]) -> str:
        memory, timed = self.battle.memory, self.battle.ruleset.posts == "timed"
        if sheet.pasted and sheet.pasted.repeats and not sheet.records and not sheet.pasted.replaced:
            return "it has been given before, and has no new orders. Leave it out, unless they really are meant again."
        for order in orders:
            is_whole = order.posted or not timed or self.battle.ruleset.is_gms(order)
            if order.unit and is_whole and (twin := self._seen.get(gist(order))):
                advice = "Leave the sheet out, or delete the orders that it replaces."
                return f"it repeats the order at {twin.cell('Action')}. {advice}"
        for key in self._in_reruns(orders):
            if returned := self._returned.get(key):
                advice = "Delete those that it replaces from Orders, or add its orders there."
                return f"its owner's orders came back from the undone turn, as at {returned.cell('Action')}. {advice}"
        applied = [turn for turn, digest in memory.applied if digest == sheet.digest and turn <= memory.turn]
        if applied and orders and not sheet.is_dated:
            return f"it was already applied in turn {applied[-1]}. Leave it out, unless the orders really are the same."
        return ""

    def _in_reruns(self, orders: Iterable[Order]) -> dict[tuple[int, str | None], Order]:
        """A player's order for each undone turn and owner. Dice may come apart from the orders that they belong to."""
        ruleset, last = self.battle.ruleset, self.battle.memory.rerun_until
        players = (order for order in orders if order.action != "Roll" and not ruleset.is_gms(order))
        return {(order.turn, self.owners.get(order.unit)): order for order in players if order.turn <= last}


def gist(order: Order) -> tuple[object, ...]:
    return order.turn, order.unit, order.action, order.target, order.with_, order.count, order.roll, order.posted
