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
    units = Index(unit.name for unit in standings)
    owners = {unit.name: unit.owner for unit in standings}
    able = Index(unit.owner for unit in standings if unit.takes_orders)
    no_posts = Index(["Roll", *(name for name, action in ruleset.all_actions.items() if action.gm)], loose=True)
    heard_from = set()
    for record in orders:
        if record.text("Turn") in ("", str(turn)) and not no_posts.find(record.text("Action")):
            unit = units.find(record.text("Unit"))
            heard_from.add(able.find(record.text(FROM)) or owners.get(unit or ""))
    everybody = sorted(able.names.values())
    return Attendance(
        posted=[owner for owner in everybody if owner in heard_from],
        awaited=[owner for owner in everybody if owner not in heard_from],
    )
