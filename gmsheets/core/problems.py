"""What is wrong with a GM's input, and where."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple


def column_letters(column: int) -> str:
    return (column_letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26)) if column else ""


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


class Place(NamedTuple):
    """A cell; or, without a column, a line; or, without a row too, a whole sheet or file."""

    sheet: str = ""
    row: int = 0
    column: int = 0

    @property
    def address(self) -> str:
        return f"{column_letters(self.column)}{self.row}"

    def __str__(self) -> str:
        if self.column:
            return f"{self.sheet}!{self.address}"
        return f"{self.sheet}, line {self.row}" if self.row else self.sheet


class Origin(NamedTuple):
    """Where a row was read. `elsewhere` places the cells that an import brought in from another file."""

    sheet: str = ""
    row: int = 0
    columns: Mapping[str, int] = {}
    elsewhere: Mapping[str, Place] = {}

    def cell(self, header: str) -> Place:
        return self.elsewhere.get(header) or Place(self.sheet, self.row, self.columns.get(header, 0))


class Problem(NamedTuple):
    place: Place
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place.sheet else self.text


class Doubt(Problem):
    """A warning that is grave enough for a resolve to need the GM's consent."""


class Unplaced(Problem):
    """A unit has no position yet. That stops play, but not the setting up of a battle."""


class Unreadable(ValueError):
    """A value makes no sense. The message gives the cause and a suggestion; whoever catches it adds the cell."""


class Refusal(Exception):
    """The work was not done, and nothing was written."""

    def __init__(self, problems: Iterable[Problem] | str) -> None:
        self.problems = [Problem(Place(), problems)] if isinstance(problems, str) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NeedsConsent(Refusal):
    """The work would overwrite the GM's edits or repeat a turn sheet, as `problems` lists. The GM may insist."""


class NeedsGoAhead(NeedsConsent):
    """A turn would be played that the GM may not mean to play yet."""


class EditsInDoubt(Refusal):
    """A replay has come to hand edits that no longer fit. The GM must keep or drop them."""


HOW_TO_ANSWER = "On Orders, mend each row if need be and clear its Question, or delete the row."


class Unanswered(Refusal):
    """Orders have questions that only the GM can answer. `are_loaded`: all of them are on the Orders sheet."""

    def __init__(self, problems: Iterable[Problem], *, are_loaded: bool = True) -> None:
        super().__init__(problems)
        self.are_loaded = are_loaded

    @property
    def advice(self) -> str:
        if self.are_loaded:
            return HOW_TO_ANSWER
        return "Use 'gmsheets load' with the same files to put the orders on the Orders sheet, and answer there."


@dataclass
class Findings:
    """Problems stop the work, and are reported all together. Warnings do not stop it."""

    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.problems += other.problems
        self.warnings += other.warnings

    def problem(self, place: Place, text: str) -> None:
        self.problems.append(Problem(place, text))

    def warn(self, place: Place, text: str) -> None:
        self.warnings.append(Problem(place, text))

    def doubt(self, place: Place, text: str) -> None:
        self.warnings.append(Doubt(place, text))

    def unplaced(self, place: Place, text: str) -> None:
        self.problems.append(Unplaced(place, text))

    def allow_unplaced(self) -> None:
        self.warnings += [problem for problem in self.problems if isinstance(problem, Unplaced)]
        self.problems = [problem for problem in self.problems if not isinstance(problem, Unplaced)]

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        try:
            yield
        except Unreadable as error:
            self.problem(place, str(error))

    def refuse_problems(self) -> None:
        if self.problems:
            raise Refusal(sorted(set(self.problems)))


@contextmanager
def refusing_unreadable() -> Iterator[None]:
    """For a value that the GM gave to a command, and that therefore has no cell."""
    try:
        yield
    except Unreadable as error:
        raise Refusal(str(error)) from None
