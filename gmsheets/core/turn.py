"""What the rules hold while they play a turn: its dice, and the report that they write as they go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gmsheets.core.dice import NONE_POSTED, Dice, PostedDice, Source
from gmsheets.core.orders import Action, Order
from gmsheets.core.problems import Findings
from gmsheets.core.report import Deed, Event, Heading, Line, Report, Tally
from gmsheets.core.tables import Owned
from gmsheets.core.values import Exact


class Forbidden(Exception):
    """The rules forbid an order. Raise it before the order has changed anything.

    The reason is a clause with no full stop. If it would give a secret away, give in `public` what the post may say
    instead; the order's target is then left out too. `public=""` keeps the order out of the post altogether.
    """

    def __init__(self, reason: str, *, public: str | None = None) -> None:
        super().__init__(reason)
        self.reason, self.public = reason, public


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Forbidden(reason)


def require_hostile(attacker: Owned, target: Owned) -> None:
    require(target.side != attacker.side, f"{target.name} is on the same side")


class Turn:
    def __init__(self, number: int, orders: list[Order], source: Source, posted: PostedDice = NONE_POSTED) -> None:
        self.number = number
        self.findings = Findings()
        self.dice = Dice(source, number, orders, self.findings, posted)
        self.report = Report(number, dice=self.dice.rolled)
        self.void: dict[Order, str] = {}
        self._waived: list[Forbidden] = []

    def heading(self, text: str) -> None:
        self.report.blocks.append(Heading(text))

    def say(self, text: str, owner: str = "") -> None:
        """A paragraph of the post that the Log does not need."""
        self.report.blocks.append(Line(text, owner))

    def tell(
        self,
        unit: str,
        event: str,
        text: str,
        *,
        target: str = "",
        secret: str = "",
        path: tuple[str, ...] = (),
        others: Iterable[str] = (),
    ) -> None:
        self.report.blocks.append(Event(unit, event, text, target, secret, path, tuple(others)))

    def tally(self, deed: Deed, by: str, to: str, amount: Exact = 1) -> None:
        if amount:
            self.report.tallies.append(Tally(deed, by, to, float(amount)))

    def carried_out(self, actions: Iterable[Action]) -> defaultdict[str, list[str]]:
        """For each unit, those of the players' actions that the public events are named after."""
        names, done = {action.name for action in actions if not action.gm}, defaultdict[str, list[str]](list)
        for event in self.report.events:
            if event.text and event.event in names and event.event not in done[event.unit]:
                done[event.unit].append(event.event)
        return done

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
                self._rule(order, "Override", "The GM allowed {order}, although {reason}.", waived)

    def limit(self, order: Order, within: object, reason: str, *, public: str | None = None) -> None:
        """Like `require`, for a limit that the GM's Override can waive. Use it inside `obeying`."""
        if not within:
            if not order.override:
                raise Forbidden(reason, public=public)
            self._waived.append(Forbidden(reason, public=public))

    def tell_of_replaced_dice(self) -> None:
        for posted, die in self.dice.replaced:
            text = f"The GM allowed {die.unit}'s {die} ({die.purpose.lower()}) to replace the {posted.value} posted."
            self.tell(die.unit, "Override", text)

    def make_void(self, order: Order, forbidden: Forbidden) -> None:
        self.void[order] = self._rule(order, "Void", "Void: {order}, because {reason}.", forbidden)

    def _rule(self, order: Order, event: str, wording: str, why: Forbidden) -> str:
        name = f"{order.unit}'s {order.action}" if order.unit else order.action
        details = ", ".join(filter(None, (order.target, order.with_)))
        whole = wording.format(order=f"{name} ({details})" if details else name, reason=why.reason)
        if why.public is None:
            self.tell(order.unit, event, whole)
        else:
            self.tell(order.unit, event, why.public and wording.format(order=name, reason=why.public), secret=whole)
        return whole
