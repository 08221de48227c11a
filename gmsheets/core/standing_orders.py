"""Orders with Repeat. They are kept in a table of the battle, so that undo and replay treat them as any other row."""

from collections.abc import Container

from gmsheets.core.names import Names
from gmsheets.core.order_reading import read_orders
from gmsheets.core.orders import HOLD, STANDING_ORDERS, Order, StandingOrder
from gmsheets.core.problems import Findings, Problem
from gmsheets.core.reading import Records
from gmsheets.core.report import Standing
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State

_KEPT = ("unit", "action", "target", "with_", "count", "otherwise", "override")


def read_as_orders(ruleset: Ruleset, state: State, records: Records, names: Names, findings: Findings) -> None:
    """What Target and With hold depends on the action, as on the Orders sheet. An unreadable row is left out."""
    if not ruleset.has_standing_orders:
        return
    rows = state.rows(STANDING_ORDERS)
    sound = {row.origin.row for row in rows}
    typed = [record for record in records[STANDING_ORDERS.title] if record.origin.row in sound]
    orders = {order.origin.row: order for order in read_orders(ruleset, typed, names, 0, findings).values()}
    rows[:] = [_as_row(orders[row.origin.row], row.number) for row in rows if row.origin.row in orders]
    sheets = {record.origin.sheet for record in records[STANDING_ORDERS.title]}
    findings.problems[:] = [_with_way_out(each) if each.place.sheet in sheets else each for each in findings.problems]


def _with_way_out(problem: Problem) -> Problem:
    """Most often the GM has deleted a unit that the order names."""
    return problem._replace(text=f"{problem.text} Or delete this row, to end the standing order.")


def in_force(ruleset: Ruleset, state: State, given: list[Order], turn: int) -> dict[Order, int]:
    """The standing orders that the `given` ones do not end, each with its Number, in that order.

    The GM's orders, such as Damage, end only each other.
    """
    if not ruleset.has_standing_orders or not state.rows(STANDING_ORDERS):
        return {}
    replacing = (order for order in given if ruleset.all_actions[order.action].ends_standing_orders)
    ordered = {(order.unit, ruleset.is_gms(order)) for order in replacing}
    owners = ruleset.owners(state)
    standing = {}
    for row in sorted(state.rows(STANDING_ORDERS), key=lambda row: (row.number, state.rank(row.unit))):
        order = Order(origin=row.origin, turn=turn, repeat=True, **{name: getattr(row, name) for name in _KEPT})
        if (order.unit, ruleset.is_gms(order)) not in ordered:
            order.from_ = "" if ruleset.is_gms(order) else owners[order.unit]
            standing[order] = row.number
    return standing


def keep(state: State, standing: dict[Order, int], given: list[Order], ended: Container[Order]) -> None:
    """Leaves in the table the orders that go on into the next turn."""
    numbered = dict(standing)
    first_free = max(standing.values(), default=0) + 1
    for number, order in enumerate((order for order in given if order.repeat), first_free):
        numbered[order] = number
    state.rows(STANDING_ORDERS)[:] = [
        _as_row(order, number) for order, number in numbered.items() if order not in ended
    ]


def holds_of_the_lost(orders: list[Order], standings: list[Standing]) -> set[Order]:
    """A Hold is never void, so nothing else would end it."""
    lost = {unit.name for unit in standings if unit.lost}
    return {order for order in orders if order.action == HOLD.name and order.unit in lost}


def _as_row(order: Order, number: int) -> StandingOrder:
    return StandingOrder(origin=order.origin, number=number, **{name: getattr(order, name) for name in _KEPT})
