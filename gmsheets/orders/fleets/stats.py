"""Each label with its value, which may run on over the lines beneath it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from gmsheets.core.counts import is_arcs
from gmsheets.orders.fleets import vocabulary as words
from gmsheets.orders.fleets.labels import is_among, unit_in
from gmsheets.orders.fleets.lines import Line
from gmsheets.orders.fleets.terms import Terms
from gmsheets.orders.fleets.vocabulary import CARRIED, NAME

_DIGITS_COUNT = re.compile(r"^[(x]?\d[\d,]*[)x×]?(?: |$)|[(\[]x?\d+x?[)\]]|(?: x ?|×|: ?)\d+$", re.IGNORECASE)
_JUST_A_COUNT = re.compile(r"x?\d[\d,]*x?(?: ?[(\[].*)?", re.IGNORECASE)
_FEWEST_WORDS_OF_PROSE = 7


@dataclass(eq=False)
class Stat:
    line: Line  # the one with its label
    values: list[Line] = field(default_factory=list)  # the `value` of each is a part of it

    @property
    def label(self) -> str:
        return self.line.label

    @property
    def text(self) -> str:
        """With the unit that its label gives, as 'Length (km)' does."""
        text = "\n".join(each.value for each in self.values)
        return f"{text} {unit_in(self.label)}".strip() if text[-1:].isdigit() else text


def read_stats(lines: Sequence[Line], terms: Terms) -> list[Stat | Line]:
    """With the lines that belong to no label, in their places."""
    return _Gatherer(lines, terms).gather()


def is_prose(text: str) -> bool:
    return len(text.split()) >= _FEWEST_WORDS_OF_PROSE and not _DIGITS_COUNT.search(text)


class _Gatherer:
    def __init__(self, lines: Sequence[Line], terms: Terms) -> None:
        self.lines = lines
        self.terms = terms
        self.labels = terms.labels
        self.filled: set[str] = set()  # the columns that the latest ship has a single value for

    def gather(self) -> list[Stat | Line]:
        found: list[Stat | Line] = []
        stat = None
        for at, line in enumerate(self.lines):
            value = self._more_of(stat, line, at) if stat else None
            if stat and value is not None:
                self._extend(stat, line._replace(value=value))
                continue
            stat = self._new_stat(line, at)
            if stat:
                found.append(stat)
                self._note_column(stat)
            elif not is_among(line.text, words.SECTIONS):
                found.append(line._replace(text=line.label or line.text))
        return found

    def _note_column(self, stat: Stat) -> None:
        header = self.labels.single_header_of(stat.label)
        if header in self.filled:
            self.filled.clear()
        if header:
            self.filled.add(header)

    def _extend(self, stat: Stat, line: Line) -> None:
        """A line such as '10 fore' says where the guns of the line above it are."""
        if stat.values and is_arcs(line.value) and not self.terms.list_with(line.value):
            above = stat.values.pop()
            stat.values.append(above._replace(value=f"{above.value}, {line.value}"))
        elif line.value:
            stat.values.append(line)

    def _new_stat(self, line: Line, at: int) -> Stat | None:
        if not line.label:
            is_label = self._is_lone_label(line.text) and not self._is_name_like_a_label(line, at)
            return Stat(line._replace(label=line.text)) if is_label else None
        if not line.value:
            heads_a_list = self._next(at).is_bulleted and not self._next(at).label
            return Stat(line) if heads_a_list or self.labels.is_known(line.label) else None
        if _JUST_A_COUNT.fullmatch(line.value) and (header := self.terms.list_with(line.label)):
            return Stat(line._replace(label=header), [line._replace(value=line.text)])  # Ion Cannons: 20
        return Stat(line, [line])

    def _is_lone_label(self, text: str) -> bool:
        return bool(self.labels.header_of(text)) or is_among(text, words.USELESS)

    def _is_name_like_a_label(self, line: Line, at: int) -> bool:
        """A ship may be called Allegiance, and then no value follows."""
        is_valueless = self.labels.single_header_of(line.text) and self._next(at).label
        return bool(is_valueless) or self._heads_a_ship(line, at)

    def _next(self, at: int) -> Line:
        return self.lines[at + 1] if at + 1 < len(self.lines) else Line(0, "")

    def _more_of(self, stat: Stat, line: Line, at: int) -> str | None:
        """What the line adds to the stat, or None if it is no part of it."""
        meanings = self.labels.meanings(stat.label)
        if meanings and self.labels.is_list(meanings[0].header):
            header = meanings[0].header
            return self._labelled_item(stat, header, line) if line.label else self._item(stat, header, line, at)
        if line.label:
            return None
        is_part = _is_awaited_value(stat, line) if meanings else self._is_more_to_skip(stat, line, at)
        return line.text if is_part else None

    def _is_more_to_skip(self, stat: Stat, line: Line, at: int) -> bool:
        """As the rest of a description is."""
        if line.is_heading or self._is_lone_label(line.text) or self._heads_a_ship(line, at):
            return False
        return line.is_bulleted or not line.follows_gap or _is_awaited_value(stat, line)

    def _heads_a_ship(self, line: Line, at: int) -> bool:
        """Whether the next line gives again what the latest ship has been given, and that ship had no Name label."""
        is_repeat = self.labels.single_header_of(self._next(at).label) in self.filled
        return is_repeat and NAME not in self.filled and not line.is_bulleted and not is_prose(line.text)

    def _labelled_item(self, stat: Stat, header: str, line: Line) -> str | None:
        """As 'Port: 10 Ion Cannons' and 'Ion Cannons: 20' are."""
        if _is_mounting(line.label):
            return f"{line.value} {line.label}" if line.value.isdecimal() and is_arcs(line.label) else line.value
        if self.labels.is_known(line.label) or not line.value:
            return None
        if self.terms.begins_with_entry(header, line.value) and _DIGITS_COUNT.search(line.value):
            return line.text if header in CARRIED else line.value
        return line.text if self._is_name_and_count(stat, header, line) else None

    def _is_name_and_count(self, stat: Stat, header: str, line: Line) -> bool:
        """'Heavy Turbolasers: 12' must not pass for a label, and be skipped."""
        if line.is_bulleted and not stat.line.is_bulleted:
            return True
        if not _JUST_A_COUNT.fullmatch(line.value):
            return False
        is_beneath_label = not stat.line.value and not line.follows_gap
        noun = line.label.split()[-1]
        return is_beneath_label or any(self.terms.begins_with_entry(header, each) for each in (line.label, noun))

    def _item(self, stat: Stat, header: str, line: Line, at: int) -> str | None:
        if _DIGITS_COUNT.search(line.text) or self.terms.is_entry(header, line.text):
            return line.text
        if self._heads_a_ship(line, at):
            return None
        if _is_mounting(line.text):
            return ""
        if self._ends_list(stat, line):
            return None
        is_item = line.is_bulleted or not is_prose(line.text) or self.terms.begins_with_entry(header, line.text)
        return line.text if is_item else None

    def _ends_list(self, stat: Stat, line: Line) -> bool:
        if line.is_heading or self._is_lone_label(line.text) or is_among(line.text, words.SECTIONS):
            return True
        return line.follows_gap and bool(stat.values) and not line.is_bulleted


def _is_mounting(text: str) -> bool:
    return is_arcs(text) or is_among(text, words.MOUNTINGS)


def _is_awaited_value(stat: Stat, line: Line) -> bool:
    """A label that is left blank, as on a form, must not take the next ship's name for its value."""
    is_under_heading = stat.line.is_heading and stat.line.text == stat.label
    return not stat.values and not line.is_heading and (is_under_heading or not line.follows_gap)
