"""One ship's stats as the cells of a row."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from gmsheets.core.entries import entries_that_fit
from gmsheets.core.kinds import Choice, Party, YesNo
from gmsheets.core.list_kinds import Counted, ListOf
from gmsheets.core.names import nearest
from gmsheets.core.problems import Findings, Origin, Place, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.tables import Column, Role
from gmsheets.core.values import Value, quoted
from gmsheets.core.words import singular_of
from gmsheets.orders.fleets import vocabulary as words
from gmsheets.orders.fleets.blocks import OF_A_CLASS, Block
from gmsheets.orders.fleets.labels import Meaning, Rank, has_sign, is_among
from gmsheets.orders.fleets.lines import Line
from gmsheets.orders.fleets.stats import Stat
from gmsheets.orders.fleets.terms import Terms, column_in, suits
from gmsheets.orders.fleets.vocabulary import CARRIED, CLASSES, NAME

_NAME_AND_CLASS = re.compile(r"(?P<name>.+?)(?: [-–—] |, | [(\[])(?P<class>[^()\[\]]+)[)\]]?")
_QUOTED_NAME = re.compile(r"[\"“'‘\[]([^\"“”\[\]]+)[\"”'’\]]")
_FULL_STOP = re.compile(r"(?<=[^\W_]{2})\.$|(?<=\d)\.$")
_PARTS_OF_A_PLACE = re.compile(r",? (?:facing|heading) |, | [-/] | (?=[A-Z]\d)")
_IN_DOUBT = "this line may be struck out, or is too long to read whole. Mend its markup, or break it into lines."


class Aboard(NamedTuple):
    """A line of a ship's complement."""

    header: str
    text: str
    place: Place


@dataclass(eq=False)
class Entry:
    """A row as its owner wrote it, which may stand for several."""

    record: Record
    complement: list[Aboard] = field(default_factory=list)


def fill(record: Record, header: str, value: Value, place: Place) -> None:
    """Unless the cell is filled already. A problem with it will be reported at that place."""
    if header not in record.cells:
        record.cells[header] = value
        record.origin = record.origin._replace(elsewhere={**record.origin.elsewhere, header: place})


def is_nothing(text: str) -> bool:
    return is_among(text, words.NOTHING)


def is_unknown(text: str) -> bool:
    return not re.search(r"[^\W_]", text) or is_among(text.replace("/", ""), words.UNKNOWN)


class RowMaker:
    """`used` gathers the labelled lines that were read, each with its column."""

    def __init__(self, source: str, terms: Terms, findings: Findings) -> None:
        self.source = source
        self.terms = terms
        self.labels = terms.labels
        self.findings = findings
        self.used: list[tuple[Line, str]] = []

    def entry(self, block: Block) -> Entry:
        entry = Entry(Record({}, Origin(self.source, block.line)))
        for header, stats in self._by_header(block).items():
            self.used += [(stat.line, header) for stat in stats]
            lines = [line for stat in stats for line in stat.values]
            for line in lines:
                if line.is_in_doubt:
                    self.findings.problem(self._place(line), _IN_DOUBT)
            if header in CARRIED:
                entry.complement += [Aboard(header, line.value, self._place(line)) for line in lines]
            else:
                self._set(entry.record, header, self._cell(self.labels.columns[header], stats), lines[0])
        self._add_heading(block, entry.record)
        return entry

    def _place(self, line: Line) -> Place:
        return Place(self.source, line.number)

    def _set(self, record: Record, header: str, text: str, line: Line) -> None:
        if text:
            fill(record, header, _unquoted(text) if header == NAME else text, self._place(line))

    def _by_header(self, block: Block) -> dict[str, list[Stat]]:
        """A list takes all that is said for it. Any other column takes its surest label."""
        ranked: dict[str, dict[Stat, Rank]] = defaultdict(dict)
        for stat in block.stats:
            for part, meaning in self._parts(stat, block).items():
                ranked[meaning.header][part] = meaning.rank
        return {
            header: list(ranks) if self.labels.is_list(header) else _surest(ranks) for header, ranks in ranked.items()
        }

    def _parts(self, stat: Stat, block: Block) -> dict[Stat, Meaning]:
        """The stat itself or, as with 'Location: Sol, E11, facing N', a part of it for each of several columns."""
        if meaning := self._meaning(stat, block):
            return {stat: meaning}
        pieces = _PARTS_OF_A_PLACE.split(stat.text) if len(self.labels.meanings(stat.label)) > 1 else []
        parts = [Stat(stat.line, [stat.values[0]._replace(value=piece)]) for piece in pieces]
        found = {part: meaning for part in parts if (meaning := self._meaning(part, block))}
        return found if len(set(found.values())) == len(parts) else {}

    def _meaning(self, stat: Stat, block: Block) -> Meaning | None:
        return next((each for each in self.labels.meanings(stat.label) if self._holds(each, stat, block)), None)

    def _holds(self, meaning: Meaning, stat: Stat, block: Block) -> bool:
        if meaning.header in CLASSES and meaning.rank is not Rank.OWN and is_among(stat.text, words.WEIGHTS):
            return False
        if meaning.rank is not Rank.LOOSE:
            return True
        if meaning.header == NAME:
            return not block.heading or block.heading in block.titles
        return self._suits(self.labels.columns[meaning.header], stat)

    def _suits(self, column: Column, stat: Stat) -> bool:
        """Whether the value of a loose label is meant for that column."""
        if catalogue := self.terms.catalogues.get(column.header):
            return any(map(catalogue.fitting, catalogue.items(stat.text)))
        if isinstance(column.kind, Choice) and _is_near(stat.text, column.kind):
            return True
        return has_sign(column.header, stat.text) and suits(column, _single(stat), self.terms.names)

    def _cell(self, column: Column, stats: list[Stat]) -> str:
        if isinstance(column.kind, ListOf):
            return self._list(column.kind, stats)
        first, *others = stats
        text = _single(first)
        for other in others:
            if _single(other).casefold() != text.casefold():
                clash = f"line {first.line.number} has already given {column.header} as {quoted(text)}."
                advice = "Delete one. If another ship begins here, put its name above."
                self.findings.problem(self._place(other.line), f"{clash} {advice}")
        if isinstance(column.kind, Party) and re.search("[,;]| / ", text):
            self.findings.problem(
                self._place(first.line), f"{quoted(text)} is more than one {column.header}. Keep one."
            )
        return _as_nothing(column) if is_nothing(text) else text

    def _list(self, kind: ListOf, stats: list[Stat]) -> str:
        """In the catalogue's own spelling, with each entry once."""
        items = [each for stat in stats for line in stat.values for each in self._items(kind, line)]
        if not isinstance(kind.item, Counted):
            return str(kind.write(dict.fromkeys(items))) or "None"
        totals = Counter[str]()
        for count, name in items:
            totals[name] += count
        return str(kind.write((count, name) for name, count in totals.items())) or "None"

    def _items(self, kind: ListOf, line: Line) -> list[tuple[int, str]]:
        items = []
        for text in kind.split(line.value, self.terms.names):
            with self.findings.reading(self._place(line)):
                if not is_nothing(text):
                    items.append(kind.read_item(text, self.terms.names))
                    self._check_is_counted(kind, text)
        return items

    def _check_is_counted(self, kind: ListOf, text: str) -> None:
        """'Ion Cannons' is surely more than one."""
        if not isinstance(kind.item, Counted):
            return
        typed = kind.item.item.tally(text, self.terms.names)
        count, name = kind.item.read(text, self.terms.names)
        if count == 1 and not typed.counts and _is_plural(typed.name) and not _is_plural(name):
            raise Unreadable(f"{quoted(text)} does not say how many. Put the number before it.")

    def _add_heading(self, block: Block, record: Record) -> None:
        """It gives the name, and perhaps the class, where no label has."""
        column = column_in(self.terms.table, *CLASSES) if self.terms.table.role is Role.ROSTER else None
        if block.heading:
            match = _NAME_AND_CLASS.fullmatch(block.heading.text)
            if column and match and self._is_class(column, match["class"]):
                self._set(record, NAME, match["name"], block.heading)
                self._set(record, column.header, match["class"], block.heading)
            self._set(record, NAME, block.heading.text, block.heading)
        if column and block.subtitle:
            self._set(record, column.header, block.subtitle.text, block.subtitle)

    def _is_class(self, column: Column, text: str) -> bool:
        is_listed = any(self.terms.names[table].fitting(text) for table in column.kind.tables)
        return is_listed or bool(OF_A_CLASS.search(text))


def _surest(ranks: dict[Stat, Rank]) -> list[Stat]:
    best = min(ranks.values())
    stats = [stat for stat, rank in ranks.items() if rank is best]
    return stats[:1] if best is Rank.LOOSE else stats


def _is_near(text: str, kind: Choice) -> bool:
    """A slip for one of its words, or half of one, must be a problem and not be skipped: 'Position: Medium'."""
    return bool(entries_that_fit(text, kind.words) or nearest(text, kind.words, 80))


def _single(stat: Stat) -> str:
    return _FULL_STOP.sub("", stat.text)


def _unquoted(name: str) -> str:
    match = _QUOTED_NAME.fullmatch(name)
    return match[1] if match else name


def _as_nothing(column: Column) -> str:
    """What 'None' means in that column."""
    if isinstance(column.kind, YesNo):
        return "No"
    return "0" if column.kind.numeric and column.header != words.CRAFT else ""


def _is_plural(name: str) -> bool:
    return singular_of(name.casefold()) != name.casefold()
