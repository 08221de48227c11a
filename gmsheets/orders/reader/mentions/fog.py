"""The battle as each side knows it. A post is read against its author's side's, so that it can give nothing away."""

from functools import cache

from gmsheets.core.report import viewer_for
from gmsheets.core.tables import State
from gmsheets.core.viewers import GM
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.situation import Situation


class Fog:
    """`whole` is the battle as the GM knows it. Where nothing is out of sight, it serves for everybody."""

    def __init__(self, situation: Situation) -> None:
        self._last_turn = cache(situation.last_turn)
        self.whole = Battlefield(situation.ruleset, situation.state, self._last_turn, GM)
        self._is_clear = situation.is_gms or all(unit.seen_by is None for unit in self.whole.units.values())
        self._by_side: dict[str, Battlefield] = {}

    def known_to(self, owner: str) -> Battlefield:
        whole = self.whole
        if self._is_clear:
            return whole
        viewer = viewer_for(owner, whole.units.values())
        if viewer.side not in self._by_side:
            self._by_side[viewer.side] = Battlefield(whole.ruleset, whole.state, self._last_turn, viewer)
        return self._by_side[viewer.side]

    def move_on(self, state: State) -> None:
        for field in (self.whole, *self._by_side.values()):
            field.move_on(state)
