"""The published record of a battle's dice: one line for each pool. docs/dice.md describes it."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from gmsheets.core.dice import ENTERED_MARK
from gmsheets.core.values import tidy

HEADER = "Turn | Unit | Purpose | First | Die | Faces"
_POOL = re.compile(
    r"(?P<turn>[0-9]{1,5})\|(?P<unit>[^|]*)\|(?P<purpose>[^|]+)\|(?P<first>[0-9]{1,5})\|"
    rf"d(?P<sides>[1-9][0-9]{{0,5}})\|(?P<faces>(?:[0-9]{{1,6}}{ENTERED_MARK}? ?)+)"
)
_COULD_BE_MARKUP = re.compile(r"[^\w ,.'()-]|_")
_LEFT_BY_QUOTE = {"_": "%5F", "~": "%7E"}


class Pool(NamedTuple):
    """The dice that one unit rolled for one purpose in one turn."""

    turn: int
    unit: str
    purpose: str
    first: int  # the number of its first die
    sides: int
    faces: list[str]

    def __str__(self) -> str:
        cells = (self.turn, inert(self.unit), inert(self.purpose), self.first, f"d{self.sides}", " ".join(self.faces))
        return " | ".join(map(str, cells))


def read_pool(line: str) -> Pool | None:
    found = _POOL.fullmatch("|".join(map(tidy, line.split("|"))))
    if not found:
        return None
    return Pool(
        turn=int(found["turn"]),
        unit=unquote(found["unit"]),
        purpose=unquote(found["purpose"]),
        first=int(found["first"]),
        sides=int(found["sides"]),
        faces=found["faces"].split(),
    )


def is_header(line: str) -> bool:
    return " | ".join(map(tidy, line.split("|"))) == HEADER


def inert(text: str) -> str:
    """Whatever a forum could take for markup is written as in a web address."""
    return _COULD_BE_MARKUP.sub(lambda found: _LEFT_BY_QUOTE.get(found[0]) or quote(found[0], safe=""), text)
