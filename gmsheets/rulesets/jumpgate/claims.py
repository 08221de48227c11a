"""Whose each order is. Mostly it is its unit's player's, but two players may have a claim to one name in a turn.

That happens when a unit changes hands, and when both give a new group the same name.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.tables import State
from gmsheets.rulesets.jumpgate.actions import IN_NO_POST
from gmsheets.rulesets.jumpgate.battle import Handover
from gmsheets.rulesets.jumpgate.tables import all_units

_END_OF_TURN = datetime.max.replace(tzinfo=UTC)


class Claims:
    """Units are known here by their folded names, since a Split may spell its new group in any way.

    `written_under` has each order with its own time, or else the nearest one above it.
    """

    def __init__(
        self, state: State, written_under: Mapping[Order, datetime | None], handovers: Sequence[Handover]
    ) -> None:
        self._times = {order: time or _END_OF_TURN for order, time in written_under.items()}
        self._handles = {fold(handle): fold(owner) for handle, owner in state.settings.handles}
        self._first_claims = {fold(unit.name): [unit.player] for unit in all_units(state)}
        self._handovers: dict[str, list[Handover]] = defaultdict(list)
        for handover in handovers:
            self._handovers[fold(handover.unit)].append(handover)
        splits = [order for order in written_under if order.action == "Split"]
        self._posters = self._sure_posters({*self._handovers, *(fold(split.target) for split in splits)})
        self._claim_new_groups(splits)

    def _sure_posters(self, contested: set[str]) -> dict[datetime, set[str]]:
        """For each time, the players who have an order under it that can only be theirs."""
        posters: dict[datetime, set[str]] = defaultdict(set)
        for order, time in self._times.items():
            if order.action not in IN_NO_POST and fold(order.unit) not in contested:
                posters[time].update(self._first_claims.get(fold(order.unit), ()))
        return posters

    def _claim_new_groups(self, splits: list[Order]) -> None:
        """A Split may come above the one that forms its own group."""
        has_news = True
        while has_news:
            has_news = False
            for split in splits:
                player = self.player_of(split)
                if player and player not in self._first_claims.setdefault(fold(split.target), []):
                    self._first_claims[fold(split.target)].append(player)
                    has_news = True

    def player_of(self, order: Order) -> str:
        """Blank for a group that only a Split of itself would form."""
        claimants = self._claimants(order, self._times[order])
        return self._sender(order) or self._poster(order) or next(iter(claimants), "")

    def is_guessed(self, order: Order) -> bool:
        """Whether two players gave its group's name, and nothing says which of them wrote it."""
        is_disputed = len(self._first_claims.get(fold(order.unit), ())) > 1
        return is_disputed and not self._sender(order) and not self._poster(order)

    def _claimants(self, order: Order, time: datetime) -> list[str]:
        """All who have had a claim to its unit by then. The latest heir comes first, or else the first to claim it."""
        name = fold(order.unit)
        heirs = [handover.heir for handover in reversed(self._handovers.get(name, [])) if handover.time < time]
        return heirs + self._first_claims.get(name, [])

    def _sender(self, order: Order) -> str:
        """The claimant whom its From names, if any."""
        sender = fold(order.from_)
        names = (sender, self._handles.get(sender))
        return next((player for player in self._claimants(order, _END_OF_TURN) if fold(player) in names), "")

    def _poster(self, order: Order) -> str:
        """The claimant who has other orders under the same time, if any."""
        time = self._times[order]
        return next((player for player in self._claimants(order, time) if player in self._posters[time]), "")
