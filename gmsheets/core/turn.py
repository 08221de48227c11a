"""What the rules hold while they play a turn: its dice, and the report that they write as they go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gmsheets.core.dice import NONE_POSTED, Dice, PostedDice, Roller
from gmsheets.core.events import OVERRIDE, VOID, Event, Happening
from gmsheets.core.facts import Detail, Fact, Wording
from gmsheets.core.orders import Action, Order
from gmsheets.core.problems import Findings
from gmsheets.core.report import Deed, Heading, Line, Report, Tally
from gmsheets.core.tables import Owned
from gmsheets.core.values import Exact

_IS_VOID = Happening(VOID, "Void: {order}, because {reason}.")
_IS_ALLOWED = Happening(OVERRIDE, "The GM allowed {order}, although {reason}.")
_REPLACES_DIE = Happening(OVERRIDE, "The GM allowed {unit}'s {die} ({purpose:lower}) to replace the {posted} posted.")
_ORDER = Wording("{unit}'s {action}")
_WITH_PARTICULARS = Wording("{order} ({particulars})")
_SAME_SIDE = Wording("{unit} is on the same side")


class Forbidden(Exception):
    """The rules forbid an order. Raise it before the order has changed anything.

    The reason is a clause with no full stop. If it would give a secret away, give in `public` what others may be told
    instead; the order's target is then left out too. `public=""` tells them nothing of the order.
    """

    def __init__(self, reason: Detail, *, public: Detail = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.public = public


def require(condition: object, reason: Detail) -> None:
    if not condition:
        raise Forbidden(reason)


def require_hostile(attacker: Owned, target: Owned) -> None:
    require(target.side != attacker.side, _SAME_SIDE(unit=target.name))


class Turn:
    """`owners` is by unit. A rule that forms a unit, or gives one away, changes it."""

    def __init__(
        self,
        number: int,
        orders: list[Order],
        owners: dict[str, str],
        roller: Roller,
        posted: PostedDice = NONE_POSTED,
    ) -> None:
        self.number = number
        self.owners = owners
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
        """Reports an event that everybody may know of."""
        owner = self.owners.get(unit, unit)
        event = Event(what, unit, owner, target, tuple(others), outcome, working, details, path)
        self.report.blocks.append(event)
        return event

    def keep_secret(self, event: Event, cover: Event | None = None) -> None:
        """Only the GM and the unit's own side may know of an event that has been told. Others get the cover, if any."""
        event.known_to = (event.owner,)
        event.cover = cover

    def tally(self, deed: Deed, by: str, to: str, amount: Exact = 1) -> None:
        if amount:
            self.report.tallies.append(Tally(deed, by, to, float(amount)))

    @contextmanager
    def obeying(self, order: Order) -> Iterator[None]:
        """Carry out an order in this block. Forbidden makes it void, and the turn goes on."""
        self._waived = []
        try:
            yield
        except Forbidden as forbidden:
            self.make_void(order, forbidden)
        else:
            for waived in self._waived:
                self._rule_on(order, _IS_ALLOWED, waived)

    def limit(self, order: Order, within: object, reason: Detail, *, public: Detail = None) -> None:
        """Like `require`, for a limit that the GM's Override can waive. Use it inside `obeying`."""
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

    def _rule_on(self, order: Order, ruling: Happening, why: Forbidden) -> Event:
        bare: Detail = _ORDER(unit=order.unit, action=order.action) if order.unit else order.action
        whole = bare
        if order.target or order.with_:
            whole = _WITH_PARTICULARS(order=bare, particulars=(order.target, order.with_))
        event = self.tell(ruling, order.unit, order=whole, reason=why.reason)
        if why.public:
            cover = Event(ruling, event.unit, event.owner, details={"order": bare, "reason": why.public})
            self.keep_secret(event, cover)
        elif why.public is not None:
            self.keep_secret(event)
        return event


def carried_out(events: Iterable[Event], actions: Iterable[Action]) -> defaultdict[str, list[str]]:
    """For each unit, those of the players' actions that its events are named after."""
    names = {action.name for action in actions if not action.gm}
    done = defaultdict[str, list[str]](list)
    for event in events:
        if event.kind in names and event.kind not in done[event.unit]:
            done[event.unit].append(event.kind)
    return done
