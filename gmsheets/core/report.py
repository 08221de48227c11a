"""What happened in a turn and how things stand after it, as facts, free of words and markup."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal, NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.events import Event
from gmsheets.core.facts import Detail, texts_in
from gmsheets.core.names import UnitName
from gmsheets.core.viewers import Viewer


class Heading(NamedTuple):
    """It is left out of a post in which nothing stands under it. A blank one only ends a list of events."""

    text: Detail


class Line(NamedTuple):
    """A paragraph for everybody, or for the posts that include this owner."""

    text: Detail
    owner: str = ""
    was_posted: bool = False  # already, in the turn's attempt post


class StatusRow(NamedTuple):
    owner: str  # blank for a row that concerns everybody
    cells: tuple[Detail, ...]
    note: Detail = ""  # goes on a line beneath, so that the table stays narrow

    @property
    def unit(self) -> str:
        """The unit that heads the row, if the row is an owner's."""
        first = self.cells[0]
        return first if self.owner and isinstance(first, UnitName) else ""


class StatusTable(NamedTuple):
    """One with no headers is a list of lines, and each of its rows has a unit and that unit's line."""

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
    by_owner: str = ""  # whose each was at the time. Format 1 has neither
    to_owner: str = ""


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
    has_left: bool = False  # it may still take orders, but counts for no side's chance of winning
    is_hidden: bool = False  # filled in from its row
    seen_by: tuple[str, ...] | None = None  # the sides that see it now, its own too. None is everybody
    known_to: tuple[str, ...] | None = None  # likewise, the sides that see it or have seen it
    loss_told_to: tuple[str, ...] | None = ()  # likewise, those to whom the last post showed it as lost

    @property
    def can_fight(self) -> bool:
        return self.takes_orders and not self.has_left

    def is_seen_by(self, viewer: Viewer) -> bool:
        return self.seen_by is None or viewer.is_among(self.seen_by)

    def is_known_to(self, viewer: Viewer) -> bool:
        return self.known_to is None or viewer.is_among(self.known_to)

    def is_old_loss_to(self, viewer: Viewer) -> bool:
        if self.loss_told_to is None:
            return True
        return bool(self.loss_told_to) and viewer.is_among(self.loss_told_to)


def viewer_for(owner: str, standings: Iterable[Standing]) -> Viewer:
    """An owner knows all that their side knows."""
    sides = {unit.owner: unit.side for unit in standings}
    side = sides.get(owner, owner)
    allies = [ally for ally, their_side in sides.items() if their_side == side]
    return Viewer(side, frozenset([side, owner, *allies]))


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
    def rosters(self) -> list[StatusTable]:
        """The tables that give the units' own status. A later table of the same units is about something else."""
        rosters = []
        listed = set[str]()
        for table in self.tables:
            units = {row.unit for row in table.rows}
            if all(units) and listed.isdisjoint(units):
                rosters.append(table)
                listed |= units
        return rosters

    @property
    def own_dice(self) -> list[Die]:
        """Without those that it announces for the coming turn."""
        return [die for die in self.dice if die.turn == self.turn]

    @property
    def story(self) -> list[Block]:
        """All that comes before the status."""
        return list(takewhile(lambda block: not isinstance(block, StatusTable), self.blocks))

    def seen_by(self, viewer: Viewer) -> "Report":
        """Without the events that are secret from that viewer, or anything of the units that it cannot see."""
        told = (block.seen_by(viewer) if isinstance(block, Event) else block for block in self.blocks)
        report = replace(self, blocks=[block for block in told if block is not None])
        unseen = {unit.name for unit in self.standings if not unit.is_seen_by(viewer)}
        return report._without_units(unseen, viewer) if unseen else report

    def _without_units(self, unseen: set[str], viewer: Viewer) -> "Report":
        unknown = {unit.name for unit in self.standings if not unit.is_known_to(viewer)}
        clashes = {frozenset((event.unit, event.target)) for event in self.events if event.target}
        return replace(
            self,
            blocks=list(_without(unknown, self.blocks)),
            standings=[unit for unit in self.standings if unit.name not in unseen],
            tallies=[tally for tally in self.tallies if _is_witnessed(tally, unseen, clashes)],
            dice=[die for die in self.dice if die.unit not in unseen],
        )

    def without_old_losses(self, viewer: Viewer) -> "Report":
        """Without the status rows of the units that an earlier post has shown that viewer as lost."""
        gone = {unit.name for unit in self.standings if unit.is_old_loss_to(viewer)}
        blocks = list(self.blocks)
        for at, block in enumerate(blocks):
            if isinstance(block, StatusTable):
                blocks[at] = block._replace(rows=tuple(row for row in block.rows if row.unit not in gone))
        return replace(self, blocks=blocks)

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


def _is_witnessed(tally: Tally, unseen: set[str], clashes: set[frozenset[str]]) -> bool:
    """Both of its units are in sight, or else the viewer has been told of what one did to the other."""
    units = frozenset((tally.by, tally.to))
    return units.isdisjoint(unseen) or units in clashes


def _without(unknown: set[str], blocks: list[Block]) -> Iterator[Block]:
    """Leaves out each heading, line and row that names one of those units. Events have been sifted already."""

    def names_none(*details: Detail) -> bool:
        return not any(isinstance(text, UnitName) and text in unknown for text in texts_in(details))

    for block in blocks:
        if isinstance(block, StatusTable):
            yield block._replace(rows=tuple(row for row in block.rows if names_none(row.cells, row.note)))
        elif isinstance(block, Event) or names_none(block.text):
            yield block


def _concerns(block: Heading | Line | Event, names: set[str]) -> bool:
    if isinstance(block, Event):
        return not block.unit or not names.isdisjoint([block.unit, block.owner, block.target, *block.others])
    if isinstance(block, Line):
        return not block.owner or block.owner in names
    return True
