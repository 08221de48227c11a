"""What the rules hold while they play a turn: its dice, and the report that they write as they go."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from gmsheets.core.dice import NONE_POSTED, Dice, PostedDice, Roller
from gmsheets.core.events import OVERRIDE, VOID, Event, Happening
from gmsheets.core.facts import Detail, Fact, Wording, texts_in
from gmsheets.core.forces import Forces
from gmsheets.core.orders import Action, Order
from gmsheets.core.problems import Findings
from gmsheets.core.report import Deed, Heading, Line, Report, Tally
from gmsheets.core.tables import Owned
from gmsheets.core.values import Exact

IS_REVEALED = Happening("Reveal", "{unit} is revealed.")
_TAKES_OTHER_TARGET = Happening("Otherwise", "{order} switches to {target}, because {reason}.")
_IS_VOID = Happening(VOID, "Void: {order}, because {reason}.")
_IS_ALLOWED = Happening(OVERRIDE, "The GM allowed {order}, although {reason}.")
_REPLACES_DIE = Happening(OVERRIDE, "The GM allowed {unit}'s {die} ({purpose:lower}) to replace the {posted} posted.")
_ORDER = Wording("{unit}'s {action}")
_WITH_PARTICULARS = Wording("{order} ({particulars})")
_SAME_SIDE = Wording("{unit} is on the same side")
_CHANGED_HANDS = Wording("{unit} has changed hands")
_IS_HIDDEN = Wording("{unit} is hidden")
_NOT_IN_SIGHT = Wording("its target is not in sight")


class Forbidden(Exception):
    """The rules forbid an order. Raise it before the order has changed anything.

    The reason is a clause with no full stop. If it would give a secret away, give in `public` what others may be told
    instead; the order's target is then left out too. `public=""` tells them nothing of the order.
    """

    def __init__(self, reason: Detail, *, public: Detail = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.public = public


class OutOfSight(Forbidden):
    """The order's own side cannot see its target, so only the GM is told the reason."""

    def __init__(self, reason: Detail) -> None:
        super().__init__(reason, public=_NOT_IN_SIGHT())


def require(condition: object, reason: Detail) -> None:
    if not condition:
        raise Forbidden(reason)


def require_hostile(attacker: Owned, target: Owned) -> None:
    require(target.side != attacker.side, _SAME_SIDE(unit=target.name))


class Turn:
    def __init__(
        self,
        number: int,
        orders: list[Order],
        forces: Forces,
        roller: Roller,
        posted: PostedDice = NONE_POSTED,
    ) -> None:
        self.number = number
        self.forces = forces
        self.former_sides: dict[str, str] = {}  # of the units that have changed hands in this turn
        self.findings = Findings()
        self.dice = Dice(roller, number, orders, self.findings, posted)
        self.report = Report(number, dice=self.dice.rolled)
        self.void: dict[Order, Fact] = {}
        self._waived: list[Forbidden] = []

    def heading(self, text: Detail) -> None:
        self.report.blocks.append(Heading(text))

    def say(self, text: Detail, owner: str = "") -> None:
        """Adds a paragraph to the post, and nothing to the Log."""
        self.report.blocks.append(Line(text, owner))

    def tell(
        self,
        what: Happening,
        unit: str,
        *,
        target: str = "",
        others: Iterable[str] = (),
        outcome: Detail = None,
        working: Detail = None,
        path: tuple[str, ...] = (),
        **details: Detail,
    ) -> Event:
        """Reports an event. Everybody may know of it, unless it names a hidden unit."""
        owner = self.forces.owners.get(unit, unit)
        event = self._veiled(Event(what, unit, owner, target, tuple(others), outcome, working, details, path))
        self.report.blocks.append(event)
        return event

    def _veiled(self, event: Event) -> Event:
        forces = self.forces
        if forces.began_with_hidden:
            sides = {forces.sides[name] for name in texts_in(event.fact) if forces.is_hidden(name)}
            if sides:
                event.known_to = tuple(sides) if len(sides) == 1 else ()
        return event

    def keep_secret(self, event: Event, cover: Event | None = None) -> None:
        """Only the GM and the unit's own side may know of an event that has been told. Others get the cover, if any."""
        if event.known_to is None:
            event.known_to = (event.owner,)
        elif self.forces.sides.get(event.unit) not in event.known_to:
            event.known_to = ()
        event.cover = cover and self._veiled(cover)

    def reveal(self, unit: str) -> None:
        """Call it once an order that gives a unit away is known to be legal, and before telling of that order."""
        row = self.forces.rows[unit]
        if row.hidden:
            row.hidden = False
            self.tell(IS_REVEALED, unit)

    def tally(self, deed: Deed, by: str, to: str, amount: Exact = 1, *, by_owner: str = "") -> None:
        """`by_owner` is for a deed that the unit began before it changed hands."""
        if amount:
            owners = self.forces.owners
            by_owner = by_owner or owners.get(by, "")
            self.report.tallies.append(Tally(deed, by, to, float(amount), by_owner, owners.get(to, "")))

    def obey(self, order: Order, rule: Callable[[Order], None]) -> None:
        """Carries out an order by its rule. Forbidden makes it void, and the turn goes on.

        If it is forbidden, the rule is first tried on a copy for each target in Otherwise.
        """
        place = len(self.report.blocks)
        forbidden = self._try(order, rule)
        if not forbidden:
            return
        for target in order.otherwise:
            copy = replace(order, target=target)
            self.dice.carry_over(order, copy)
            if not self._try(copy, rule):
                self._rule_on(replace(order, target="", with_=""), _TAKES_OTHER_TARGET, forbidden, target)
                self._move_last_block(place, order.unit)
                return
            self.dice.carry_over(copy, order)
        self.make_void(order, forbidden)

    def _move_last_block(self, place: int, unit: str) -> None:
        """To that place, but after any line that reveals the unit."""
        blocks = self.report.blocks
        first = blocks[place]
        is_revealed_there = isinstance(first, Event) and first.what is IS_REVEALED and first.unit == unit
        blocks.insert(place + 1 if is_revealed_there else place, blocks.pop())

    def _try(self, order: Order, rule: Callable[[Order], None]) -> Forbidden | None:
        self._waived = []
        try:
            self._check_rights(order)
            rule(order)
        except Forbidden as forbidden:
            return forbidden
        for waived in self._waived:
            self._rule_on(order, _IS_ALLOWED, waived)
        return None

    def _check_rights(self, order: Order) -> None:
        is_former_owners = order.is_players and order.from_ != self.forces.owners.get(order.unit)
        if order.unit in self.former_sides and is_former_owners:
            raise Forbidden(_CHANGED_HANDS(unit=order.unit))
        if self.forces.is_hidden_from(order.unit, order.target):
            raise OutOfSight(_IS_HIDDEN(unit=order.target))

    def limit(self, order: Order, within: object, reason: Detail, *, public: Detail = None) -> None:
        """Like `require`, for a limit that the GM's Override can waive. Use it in a rule that `obey` runs."""
        if within:
            return
        forbidden = Forbidden(reason, public=public)
        if not order.override:
            raise forbidden
        self._waived.append(forbidden)

    def make_void(self, order: Order, forbidden: Forbidden) -> None:
        self.void[order] = self._rule_on(order, _IS_VOID, forbidden).fact

    def tell_of_replaced_dice(self) -> None:
        for posted, die in self.dice.replaced:
            self.tell(_REPLACES_DIE, die.unit, die=str(die), purpose=die.purpose, posted=posted.value)

    def _rule_on(self, order: Order, ruling: Happening, why: Forbidden, target: str = "") -> Event:
        bare: Detail = _ORDER(unit=order.unit, action=order.action) if order.unit else order.action
        whole = bare
        if order.target or order.with_:
            whole = _WITH_PARTICULARS(order=bare, particulars=(order.target, order.with_))
        event = self.tell(ruling, order.unit, target=target, order=whole, reason=why.reason)
        if why.public:
            cover = Event(ruling, event.unit, event.owner, target, details={"order": bare, "reason": why.public})
            self.keep_secret(event, cover)
        elif why.public is not None:
            self.keep_secret(event)
        if isinstance(why, OutOfSight):
            event.known_to = ()
        return event


def carried_out(events: Iterable[Event], actions: Iterable[Action]) -> defaultdict[str, list[str]]:
    """For each unit, those of the players' actions that its events are named after."""
    names = {action.name for action in actions if not action.gm}
    done = defaultdict[str, list[str]](list)
    for event in events:
        if event.kind in names and event.kind not in done[event.unit]:
            done[event.unit].append(event.kind)
    return done
