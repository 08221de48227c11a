"""The units while a turn is played: whose each is, and which are hidden."""

from collections.abc import Iterable

from gmsheets.core.names import UnitName
from gmsheets.core.report import Standing
from gmsheets.core.tables import Combatant


class Forces:
    """`owners` and `sides` are by unit. A rule that forms a unit must `enlist` it."""

    def __init__(self, rows: Iterable[Combatant], standings: Iterable[Standing]) -> None:
        self.rows = {row.name: row for row in rows}
        self.owners: dict[str, str] = {}
        self.sides: dict[str, str] = {}
        for unit in standings:
            self.owners[unit.name] = unit.owner
            self.sides[unit.name] = unit.side
        self.began_with_hidden = any(row.hidden for row in self.rows.values())

    def enlist(self, row: Combatant, side: str) -> None:
        self.rows[row.name] = row
        self.owners[row.name] = row.owner
        self.sides[row.name] = side

    def is_hidden(self, name: str) -> bool:
        """A docked unit is hidden with its carrier. Anything that is no unit's name is not hidden."""
        row = self.rows.get(name) if isinstance(name, UnitName) else None
        if not row:
            return False
        carrier = self.rows.get(row.docked_in)
        return bool(row.hidden or (carrier and carrier.hidden))

    def is_hidden_from(self, watcher: str, name: str) -> bool:
        """Whether it is hidden, and on another side than the unit `watcher`."""
        return self.is_hidden(name) and self.sides.get(name) != self.sides.get(watcher)

    def is_in_hyperspace(self, name: str) -> bool:
        """By itself, or in its carrier."""
        row = self.rows[name]
        return self.rows.get(row.docked_in, row).is_in_hyperspace

    def docked_in(self, carrier: str) -> list[Combatant]:
        """In the order of the standings, so that it does not depend on how a sheet is sorted."""
        return [self.rows[name] for name in self.sides if self.rows[name].docked_in == carrier]
