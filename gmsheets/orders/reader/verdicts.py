"""What became of each line of a thread."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from gmsheets.orders.reader.drafts.candidates import Candidate
from gmsheets.orders.reader.pasted.markup import PastedLine


class Ruling(IntEnum):
    """Where the parts of a line differ, the highest is the line's."""

    STORY = auto()
    WITHDRAWN = auto()
    ORDER = auto()
    QUESTION = auto()


class Verdict(NamedTuple):
    line: int
    ruling: Ruling
    detail: str  # the orders, the question, or why it is withdrawn


def verdicts(lines: Iterable[PastedLine], candidates: Sequence[Candidate]) -> list[Verdict]:
    """One for each line that is not blank, by its number."""
    found: dict[int, list[tuple[Ruling, str]]] = defaultdict(list)

    def rule(line: PastedLine, ruling: Ruling, detail: str) -> None:
        for number in (line.number, *line.joined):
            found[number].append((ruling, detail))

    for line in lines:
        if line.text:
            rule(line, Ruling.WITHDRAWN if line.withdrawn else Ruling.STORY, line.withdrawn)
    for candidate in candidates:
        for line in (candidate.line, *candidate.other_lines):
            rule(line, *_ruling(candidate))
    return [_verdict(number, found[number]) for number in sorted(found)]


def _ruling(candidate: Candidate) -> tuple[Ruling, str]:
    if candidate.withdrawn:
        return Ruling.WITHDRAWN, candidate.withdrawn
    if candidate.is_story:
        return (Ruling.ORDER if candidate.needs_no_row else Ruling.STORY), ""
    if candidate.draft.question:
        return Ruling.QUESTION, candidate.draft.question
    return Ruling.ORDER, str(candidate.draft)


def _verdict(number: int, rulings: Sequence[tuple[Ruling, str]]) -> Verdict:
    highest = max(ruling for ruling, _ in rulings)
    details = dict.fromkeys(detail for ruling, detail in rulings if ruling is highest and detail)
    return Verdict(number, highest, "; ".join(details))
