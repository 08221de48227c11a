"""Where a player's dice are entered, for a ship that has several attacks or missiles to roll for."""

from collections import defaultdict

from gmsheets.core.dice import Dice, Die
from gmsheets.core.orders import Order
from gmsheets.rulesets.solaris.tables import Missile

MISSILE = "Missile"
DAMAGE = "Damage"
MISSILE_DAMAGE = "Missile damage"

Entry = Order | str
"""One row of Orders, or a purpose, which stands for all of a ship's other Roll rows with that With."""


class RollRows:
    """A Roll row with a Target is only for the attack on that ship, or the missile bound for it."""

    def __init__(self, orders: list[Order], dice: Dice) -> None:
        self._dice = dice
        self._rows: dict[tuple[str, str, str], list[Order]] = defaultdict(list)  # by ship, purpose and target
        for order in orders:
            if order.action == "Roll" and order.with_ in (MISSILE, DAMAGE, MISSILE_DAMAGE):
                self._rows[order.unit, order.with_, order.target].append(order)
                if order.target:
                    dice.set_apart(order)

    def for_damage(self, ship: str, purpose: str, target: str) -> tuple[Entry, ...]:
        """Where damage dice are that were posted after the attempts."""
        return (*self._rows[ship, purpose, target], purpose)

    def for_missiles(self, launcher: str, flying: list[Missile], *, fires_salvos: bool) -> dict[Missile, Entry]:
        """Where each of a launcher's missiles has its d100, and then its damage.

        If a ship that fires salvos has several rows with no Target, each is for one missile.
        """
        unaimed = self._rows[launcher, MISSILE, ""]
        has_one_each = fires_salvos and len(flying) > 1 and len(unaimed) > 1
        entries: dict[Missile, Entry] = {}
        for missile in flying:
            if aimed := self._rows[launcher, MISSILE, missile.target]:
                entries[missile] = aimed.pop(0)
            elif has_one_each and unaimed:
                self._dice.set_apart(unaimed[0])
                entries[missile] = unaimed.pop(0)
            else:
                entries[missile] = MISSILE
        return entries

    def roll(self, ship: str, purpose: str, sides: int, entries: tuple[Entry, ...]) -> Die:
        """The first of the player's dice that is waiting in those places, or else one of gmsheets' own."""
        waiting = (entry for entry in entries if self._dice.waiting(ship, entry))
        return self._dice.roll(ship, purpose, sides, next(waiting, entries[-1]))
