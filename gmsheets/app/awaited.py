"""Who has posted for the coming turn, and who is awaited. It goes by the Orders sheet, whatever problems that has."""

from collections.abc import Sequence
from typing import NamedTuple

from gmsheets.core.names import Index
from gmsheets.core.orders import FROM
from gmsheets.core.reading import Record
from gmsheets.core.report import Standing
from gmsheets.core.ruleset import Ruleset


class Attendance(NamedTuple):
    posted: list[str]
    awaited: list[str]


def attendance(ruleset: Ruleset, standings: Sequence[Standing], orders: Sequence[Record], turn: int) -> Attendance:
    """Of the owners who have a unit that can take orders."""
    able = Index(unit.owner for unit in standings if unit.takes_orders)
    heard_from = _senders(_players_orders(ruleset, orders, turn), standings, able)
    everybody = sorted(able.names.values())
    return Attendance(
        posted=[owner for owner in everybody if owner in heard_from],
        awaited=[owner for owner in everybody if owner not in heard_from],
    )


def _players_orders(ruleset: Ruleset, orders: Sequence[Record], turn: int) -> list[Record]:
    """Those for that turn. Dice alone are no post."""
    others = Index(["Roll", *(name for name, action in ruleset.all_actions.items() if action.gm)], loose=True)
    due = (record for record in orders if record.text("Turn") in ("", str(turn)))
    return [record for record in due if not others.find(record.text("Action"))]


def _senders(orders: list[Record], standings: Sequence[Standing], able: Index) -> set[str | None]:
    """Each order is from the owner under From, or else from its unit's."""
    units = Index(unit.name for unit in standings)
    owners: dict[str | None, str] = {unit.name: unit.owner for unit in standings}
    return {able.find(record.text(FROM)) or owners.get(units.find(record.text("Unit"))) for record in orders}
