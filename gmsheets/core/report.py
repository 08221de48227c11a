"""What happened in a turn, free of any markup."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from gmsheets.core.dice import Die
from gmsheets.core.times import write_time

MARKED_TIME = re.compile("\ue000(?P<seconds>-?[0-9]+)\ue000(?P<text>[^\ue000]*)\ue000")


def when(moment: datetime) -> str:
    """A time to put in a report's text. It is marked so that Discord can show it in each reader's zone."""
    return f"\ue000{int(moment.timestamp())}\ue000{write_time(moment)}\ue000"


def unmarked(text: str) -> str:
    return MARKED_TIME.sub(r"\g<text>", text)


class Heading(NamedTuple):
    """It is left out of a post in which nothing stands under it."""

    text: str


class Line(NamedTuple):
    """A paragraph for everybody, or for the posts that include this owner."""

    text: str
    owner: str = ""


class Event(NamedTuple):
    """A line of the post and a row of the Log.

    `text` is public, and an event without it is in no post. `secret`, if any, is what the Log says instead.
    `path` lists the places that the unit moved through, first to last, for the map.
    One owner's post has the events whose `unit`, `target` or `others` are theirs, and those with no unit.
    """

    unit: str
    event: str
    text: str
    target: str = ""
    secret: str = ""
    path: tuple[str, ...] = ()
    others: tuple[str, ...] = ()


class StatusRow(NamedTuple):
    owner: str
    cells: tuple[str, ...]
    note: str = ""  # goes on a line beneath, so that the table stays narrow


class StatusTable(NamedTuple):
    title: str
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
    """What the rest of gmsheets may know of a unit. All of it is public."""

    name: str
    side: str
    owner: str
    status: str
    strength: float  # hull, hit points or craft
    full: float
    takes_orders: bool
    targetable: bool
    lost: bool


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

    def public(self, owner: str = "") -> "Report":
        """Without its secrets, and with only what concerns `owner` if one is given. Renderers see nothing else."""
        owners = {unit.name: unit.owner for unit in self.standings}
        kept: list[Block] = []
        for block in self.blocks:
            if isinstance(block, Event):
                concerned = {owners.get(name, name) for name in (block.unit, block.target, *block.others)}
                if not block.text or (owner and block.unit and owner not in concerned):
                    continue
                block = block._replace(secret="")
            elif isinstance(block, StatusTable):
                block = block._replace(rows=tuple(row for row in block.rows if not owner or row.owner in ("", owner)))
                if not block.rows:
                    continue
            elif isinstance(block, Line) and owner and block.owner not in ("", owner):
                continue
            if isinstance(block, Heading | StatusTable) and kept and isinstance(kept[-1], Heading):
                kept.pop()
            kept.append(block)
        if kept and isinstance(kept[-1], Heading):
            kept.pop()
        return replace(self, blocks=kept)
