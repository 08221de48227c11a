"""Numbers as rulebooks write them: 1d10+4 damage, >40 to hit."""

import re
from dataclasses import dataclass

from gmsheets.core.kinds import Kind, Whole
from gmsheets.core.names import Names, fold
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Value, as_text, quoted

MANOEUVRE = "Manoeuvre"
_MOST_DICE = _MOST_SIDES = 100
_DICE = re.compile(r"(?P<count>[0-9]{0,9})d(?P<sides>[0-9]{1,9})(?P<plus>[-+][0-9]{1,9})?")


@dataclass(frozen=True)
class DamageRoll:
    count: int
    sides: int
    plus: int

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.plus

    @property
    def average(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.plus

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{self.plus:+}" if self.plus else f"{self.count}d{self.sides}"


def read_damage(text: str) -> DamageRoll:
    match = _DICE.fullmatch(re.sub(" ?([-+d]) ?", r"\1", text.lower().replace("−", "-")))
    if not match:
        raise Unreadable(f"{quoted(text)} is not a roll of dice. Type it like 1d6 or 2d10+4.")
    roll = DamageRoll(int(match["count"] or 1), int(match["sides"]), int(match["plus"] or 0))
    if not (1 <= roll.count <= _MOST_DICE and 1 <= roll.sides <= _MOST_SIDES):
        raise Unreadable(f"{quoted(text)} is out of range. Use 1 to {_MOST_DICE} dice of 1 to {_MOST_SIDES} sides.")
    return roll


class NumberToBeat(Whole):
    """What a d100 must be over. 40 and >40 are both read as 40."""

    def __init__(self) -> None:
        super().__init__(0, 100)

    def read(self, value: Value, names: Names) -> int:
        return super().read(value.lstrip("> ") if isinstance(value, str) else value, names)


class RetreatNumber(Kind):
    """A number to beat, or the word for each ship's own manoeuvre number."""

    numeric = True

    def read(self, value: Value, names: Names) -> int | str:
        text = as_text(value)
        if fold(text).removesuffix("number") in ("manoeuvre", "maneuver", "manoeuver"):
            return MANOEUVRE
        if not any(map(str.isdecimal, text)):
            raise Unreadable(f"{quoted(value)} is no retreat number. Type one from 0 to 100, or {MANOEUVRE}.")
        return NumberToBeat().read(value, names)

    def write(self, value: int | str) -> Value:
        return value
