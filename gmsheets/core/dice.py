"""Dice: the players' own where they entered them, and the rest derived from the battle's seed."""

import hashlib
import hmac
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.values import plural

Roller = Callable[[int, str, str, int, int], int]
"""(turn, unit, purpose, index, sides) -> the face that comes up."""

ENTERED_MARK = "†"


def derive(seed: str, turn: int, unit: str, purpose: str, index: int, sides: int) -> int:
    """docs/dice.md promises this derivation to players, so it can never change."""
    unbiased = 2**64 - 2**64 % sides
    for attempt in count():
        message = "\n".join(map(str, (turn, unit, purpose, index, sides, attempt)))
        number = int.from_bytes(hmac.digest(bytes.fromhex(seed), message.encode(), "sha256")[:8])
        if number < unbiased:
            break
    return number % sides + 1


def lowest_face(turn: int, unit: str, purpose: str, index: int, sides: int) -> int:
    """A Roller for a turn that is played only to see what happens."""
    return 1


def fingerprint(seed: str) -> str:
    digits = hashlib.sha256(bytes.fromhex(seed)).hexdigest()[:32]
    return "-".join(digits[start : start + 8] for start in range(0, 32, 8))


@dataclass(frozen=True)
class Seeded:
    """A battle's own dice. A renamed unit keeps the name that it first rolled under, in `dice_names`."""

    seed: str
    dice_names: Mapping[str, str] = field(default_factory=dict)

    def name(self, unit: str) -> str:
        return self.dice_names.get(fold(unit), fold(unit))

    def __call__(self, turn: int, unit: str, purpose: str, index: int, sides: int) -> int:
        return derive(self.seed, turn, self.name(unit), purpose, index, sides)


class Die(NamedTuple):
    turn: int
    unit: str
    purpose: str
    number: int  # counted from 1 for each turn, unit and purpose
    sides: int
    value: int
    entered: bool

    @property
    def key(self) -> tuple[int, str, str, int, int]:
        """What a Roller is asked for it."""
        return self.turn, self.unit, self.purpose, self.number, self.sides

    @property
    def face(self) -> str:
        return f"{self.value}{ENTERED_MARK}" if self.entered else str(self.value)

    def __str__(self) -> str:
        return f"d{self.sides} {self.face}"


class PostedDice:
    """Dice that players have seen. One that is `standing` needs an Override to be replaced; one `announced` does not.

    Those that stand are named by the units' dice names.
    """

    def __init__(self, standing: list[Die], announced: list[Die], dice_names: Mapping[str, str]) -> None:
        self.name = Seeded("", dice_names).name
        self._standing = {die.key: die for die in standing}
        self._announced = {die.key: die for die in announced}

    def __bool__(self) -> bool:
        return bool(self._standing or self._announced)

    def standing(self, die: Die) -> Die | None:
        found = self._standing.get(die._replace(unit=self.name(die.unit)).key)
        return found and found._replace(unit=die.unit)

    def seen(self, die: Die) -> Die | None:
        return self.standing(die) or self._announced.get(die.key)


NONE_POSTED = PostedDice([], [], {})


class Dice:
    """One turn's dice.

    A die depends only on the turn, the unit, the purpose and how many such dice came before it. So give each thing
    that a unit rolls for a purpose of its own, with no unit's name in it, and no order can disturb another's dice.
    """

    def __init__(
        self, roller: Roller, turn: int, orders: Iterable[Order], findings: Findings, posted: PostedDice = NONE_POSTED
    ) -> None:
        self.rolled: list[Die] = []
        self.replaced: list[tuple[Die, Die]] = []  # each posted die, and the one that an Override put in its place
        self._posted = posted
        self._roller = roller
        self._turn = turn
        self._findings = findings
        self._counts: Counter[tuple[str, str]] = Counter()
        self._entered: dict[Order | tuple[str, str], deque[tuple[int, Order]]] = {}
        for order in orders:
            if order.roll:
                key = (order.unit, order.with_) if order.action == "Roll" else order
                self._entered.setdefault(key, deque()).extend((value, order) for value in order.roll)

    def roll(self, unit: str, purpose: str, sides: int, entered_in: Order | str | None = None) -> Die:
        """`entered_in` says where a player's die would be: in an order, or in the unit's Roll rows with that With.

        By default it is the Roll rows whose With is `purpose`.
        """
        self._counts[unit, purpose] += 1
        number = self._counts[unit, purpose]
        if number > limits.DICE_IN_POOL:
            raise Refusal(f"{unit} would roll more than the limit of {limits.DICE_IN_POOL} dice. Lower its numbers.")
        entered = self._waiting(unit, entered_in or purpose)
        if entered:
            value, order = entered.popleft()
            if not 1 <= value <= sides:
                text = f"{value} is not on a d{sides} ({purpose.lower()}). Type a number from 1 to {sides}."
                self._findings.problem(order.cell("Roll"), text)
            die = Die(self._turn, unit, purpose, number, sides, min(max(value, 1), sides), True)
            die = self._against_posted(die, order) if self._posted else die
        else:
            value = self._roller(self._turn, unit, purpose, number, sides)
            die = Die(self._turn, unit, purpose, number, sides, value, False)
            die = (self._posted and self._posted.seen(die)) or die
        self.rolled.append(die)
        return die

    def _against_posted(self, die: Die, order: Order) -> Die:
        posted = self._posted.standing(die)
        if not posted or posted.value == die.value:
            return posted or die
        if order.override:
            self.replaced.append((posted, die))
        else:
            text = f"the attempt post gave {die.unit} {posted} ({die.purpose.lower()}), which stands."
            advice = f"Put {posted.value} in place of the {die.value} or, to replace it, set Override to Yes."
            self._findings.problem(order.cell("Roll"), f"{text} {advice}")
        return die

    def pool(self, unit: str, purpose: str, size: int, sides: int, entered_in: Order | str | None = None) -> list[Die]:
        return [self.roll(unit, purpose, sides, entered_in) for _ in range(size)]

    def announce(self, unit: str, purpose: str, sides: int) -> Die:
        """The die that `roll` will first give next turn, unless a player enters one."""
        turn = self._turn + 1
        die = Die(turn, unit, purpose, 1, sides, self._roller(turn, unit, purpose, 1, sides), False)
        self.rolled.append(die)
        return die

    def waiting(self, unit: str, entered_in: Order | str) -> int:
        """How many entered dice are still unused there."""
        return len(self._waiting(unit, entered_in))

    def _waiting(self, unit: str, entered_in: Order | str) -> deque[tuple[int, Order]]:
        return self._entered.get((unit, entered_in) if isinstance(entered_in, str) else entered_in) or deque()

    def carry_over(self, order: Order, to: Order) -> None:
        """The dice that were entered in one order are now the other's."""
        if order in self._entered:
            self._entered[to] = self._entered.pop(order)

    def set_apart(self, row: Order) -> None:
        """The dice of a Roll row are now found under that row, and no longer with the unit's others for the purpose."""
        pooled = self._entered.pop((row.unit, row.with_), deque())
        self._entered[row.unit, row.with_] = deque((value, order) for value, order in pooled if order is not row)
        self._entered[row] = deque((value, order) for value, order in pooled if order is row)

    def warn_of_spares(self, void: Iterable[Order]) -> None:
        ignored = set(void)
        for spare in self._entered.values():
            if spare and spare[0][1] not in ignored:
                faces = " ".join(str(value) for value, _ in spare)
                self._findings.warn(spare[0][1].cell("Roll"), f"{plural(len(spare), 'spare roll')} ignored: {faces}.")
