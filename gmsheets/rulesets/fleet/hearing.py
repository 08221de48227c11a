"""Who hears of each event of a turn, in a battle with a Sensor range, and what the other sides hear instead."""

from gmsheets.core.events import Event
from gmsheets.core.facts import texts_in
from gmsheets.core.names import UnitName
from gmsheets.core.news import ARRIVES
from gmsheets.core.turn import IS_REVEALED, Turn
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.sight import Sight

Witnesses = dict[str, set[str]]  # sides, by unit

_ATTACKS = (say.FIRES_DIRECTLY, say.FIRES_INDIRECTLY, say.STRIKES_AT_FORMATION)
_SHOTS = (say.MISSES, say.HITS, say.HITS_CRITICALLY)
_DESTRUCTION = (say.IS_DESTROYED, say.IS_DESTROYED_EARLY)
_TELLING_NO_PLACE = {
    "Transfer",
    *(each.kind for each in (ARRIVES, IS_REVEALED, say.IS_DESTROYED, say.IS_DISRUPTED, say.REGAINS_INTEGRITY)),
    *(each.kind for each in (say.STANDS, say.ROUTS, say.WITHDRAWS)),
}


class Hearing:
    """A side hears all that its own units do and suffer.

    Most of what another side's unit does would tell where it has been, so it must have been seen `throughout` the turn.
    For the rest it is enough that it is seen `at_last`.
    """

    def __init__(self, turn: Turn, sight: Sight, at_last: Witnesses, throughout: Witnesses) -> None:
        self._turn = turn
        self._sight = sight
        self._at_last = at_last
        self._throughout = throughout

    def settle(self, event: Event) -> None:
        audience = self._audience(event)
        self._confine(event, audience)
        if event.known_to is None:
            event.cover = None
        elif event.what in _ATTACKS:
            event.cover = self._one_end_of_attack(event, audience)
        elif event.what in _DESTRUCTION and event.target:
            event.cover = Event(say.IS_DESTROYED, event.unit, event.owner)
            self.settle(event.cover)
        elif event.cover and event.path:  # the move, without the unit that it steered by
            self.settle(event.cover)
        elif event.cover:
            self._confine(event.cover, audience)

    def _audience(self, event: Event) -> set[str]:
        forces = self._turn.forces
        witnesses = self._at_last if event.kind in _TELLING_NO_PLACE else self._throughout
        named = [witnesses[text] for text in texts_in(event.fact) if isinstance(text, UnitName)]
        audience = set.intersection(*named) | {forces.sides[event.unit]}
        if event.owner != forces.owners[event.unit]:
            audience.add(self._turn.former_sides[event.unit])
        if event.what in _ATTACKS or event.what in _SHOTS:
            audience.add(forces.sides[event.target])
        return audience

    def _confine(self, event: Event, audience: set[str]) -> None:
        """What is a secret already stays one."""
        if event.known_to is not None:
            event.known_to = tuple(side for side in event.known_to if side in audience)
        elif not self._sight.is_public(audience):
            event.known_to = self._sight.in_order(audience)

    def _one_end_of_attack(self, attack: Event, audience: set[str]) -> Event:
        """For a third side that saw only the target, or only the attacker."""
        made = Event(say.ATTACKS_THE_UNSEEN, attack.unit, attack.owner)
        self._confine(made, audience | self._throughout[attack.unit])
        owner = self._turn.forces.owners[attack.target]
        suffered = Event(say.IS_ATTACKED, attack.target, owner, outcome=attack.outcome, cover=made)
        self._confine(suffered, audience | self._throughout[attack.target])
        return suffered
