"""What happened in a turn and how things stand after it, as facts, free of words and markup."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.events import Event
from gmsheets.core.facts import Detail
from gmsheets.core.viewers import Viewer


class Heading(NamedTuple):
    """It is left out of a post in which nothing stands under it."""

    text: Detail


class Line(NamedTuple):
    """A paragraph for everybody, or for the posts that include this owner."""

    text: Detail
    owner: str = ""


class StatusRow(NamedTuple):
    owner: str  # blank for a row that concerns everybody
    cells: tuple[Detail, ...]
    note: Detail = ""  # goes on a line beneath, so that the table stays narrow


class StatusTable(NamedTuple):
    title: Detail
    headers: tuple[str, ...]
    rows: tuple[StatusRow, ...]


Block = Heading | Line | Event | StatusTable
Deed = Literal["damage", "craft", "critical", "rout", "kill"]


class Tally(NamedTuple):
    """A figure for statistics and odds. `by` is blank where no unit did it; 'craft' counts craft shot down."""

    deed: Deed
    by: str
    to: str
    amount: float


class Standing(NamedTuple):
    """What the rest of gmsheets knows of a unit, whatever its game."""

    name: str
    side: str
    owner: str
    status: str
    strength: float  # hull, hit points or craft
    full: float
    takes_orders: bool
    targetable: bool
    lost: bool


def viewer_for(owner: str, standings: Iterable[Standing]) -> Viewer:
    """An owner knows all that their side knows."""
    sides = {unit.owner: unit.side for unit in standings}
    side = sides.get(owner, owner)
    allies = [ally for ally, their_side in sides.items() if their_side == side]
    return Viewer(side, frozenset([owner, *allies]))


@dataclass
class Report:
    turn: int
    blocks: list[Block] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    dice: list[Die] = field(default_factory=list)
    label: str = ""  # follows the turn's number in the title

    @property
    def events(self) -> list[Event]:
        return [block for block in self.blocks if isinstance(block, Event)]

    @property
    def tables(self) -> list[StatusTable]:
        return [block for block in self.blocks if isinstance(block, StatusTable)]

    @property
    def own_dice(self) -> list[Die]:
        """Without those that it announces for the coming turn."""
        return [die for die in self.dice if die.turn == self.turn]

    def seen_by(self, viewer: Viewer) -> "Report":
        """Without the events that are secret from that viewer."""
        seen = (block.seen_by(viewer) if isinstance(block, Event) else block for block in self.blocks)
        return replace(self, blocks=[block for block in seen if block is not None])

    def concerning(self, owner: str) -> "Report":
        """Only that owner's affairs, and everybody's."""
        own = {owner, *(unit.name for unit in self.standings if unit.owner == owner)}
        kept: list[Block] = []
        for block in self.blocks:
            if isinstance(block, StatusTable):
                rows = tuple(row for row in block.rows if row.owner in ("", owner))
                kept.append(block._replace(rows=rows))
            elif _concerns(block, own):
                kept.append(block)
        return replace(self, blocks=kept)


def _concerns(block: Heading | Line | Event, names: set[str]) -> bool:
    if isinstance(block, Event):
        return not block.unit or not names.isdisjoint([block.unit, block.owner, block.target, *block.others])
    if isinstance(block, Line):
        return not block.owner or block.owner in names
    return True
