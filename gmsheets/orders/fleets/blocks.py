"""Where one ship ends and the next begins, and which line is its name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import filterfalse, takewhile

from gmsheets.core import limits
from gmsheets.core.short_names import has_in_name
from gmsheets.orders.fleets import vocabulary as words
from gmsheets.orders.fleets.labels import is_among
from gmsheets.orders.fleets.lines import Line
from gmsheets.orders.fleets.stats import Stat, is_prose
from gmsheets.orders.fleets.terms import Terms
from gmsheets.orders.fleets.vocabulary import NAME, SHARED

OF_A_CLASS = re.compile(r"\bclass\b", re.IGNORECASE)


@dataclass(eq=False)
class Block:
    """One ship's stats, or those that a fleet's ships share."""

    heading: Line | None = None
    subtitle: Line | None = None  # Hammerhead-class cruiser
    titles: list[Line] = field(default_factory=list)  # the other headings above it
    stats: list[Stat] = field(default_factory=list)

    @property
    def line(self) -> int:
        return (self.heading or self.stats[0].line).number


@dataclass
class _Run:
    """Stats with nothing between them, and the lines above them that could be a name."""

    candidates: list[Line] = field(default_factory=list)
    stats: list[Stat] = field(default_factory=list)


def read_blocks(found: Sequence[Stat | Line], terms: Terms) -> list[Block]:
    """`found` has only stats that have a value, and that may mean something in the table."""
    divider = _Divider(terms)
    for run in _runs(found):
        divider.add(run)
    return divider.blocks


def _runs(found: Sequence[Stat | Line]) -> list[_Run]:
    runs = [_Run()]
    for each in found:
        if isinstance(each, Stat):
            runs[-1].stats.append(each)
        elif _could_be_name(each):
            if runs[-1].stats:
                runs.append(_Run())
            runs[-1].candidates.append(each)
    return [run for run in runs if run.stats]


def _paragraphs(stats: Sequence[Stat]) -> list[list[Stat]]:
    paragraphs: list[list[Stat]] = []
    for stat in stats:
        if stat.line.follows_gap or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append(stat)
    return paragraphs


def _could_be_name(line: Line) -> bool:
    if line.is_heading:
        return True
    is_sentence = line.text.endswith((".", "!", "?", ",")) and len(line.text.split()) > 2
    is_long = is_prose(line.text) and not OF_A_CLASS.search(line.text)
    return len(line.text) <= limits.NAME_LENGTH and not (is_sentence or is_long or "://" in line.text)


def _is_title(line: Line) -> bool:
    return any(is_among(word, words.TITLE_WORDS) for word in line.text.split())


def _is_subtitle(line: Line) -> bool:
    """'Hammerhead-class cruiser' is one, but not 'Avenger (Hammerhead-class)'."""
    return bool(OF_A_CLASS.search(re.split(r" [-–—(\[]|, ", line.text)[0]))


def _is_motto(line: Line) -> bool:
    return line.text.startswith(('"', "“"))


def _headed(run: _Run) -> Block:
    if not run.candidates:
        return Block()
    heading = _likeliest_name(run)
    above = [each for each in run.candidates if each.number < heading.number]
    below = [each for each in run.candidates if each.number > heading.number]
    titles = [each for each in above if each.is_heading or each.follows_gap]
    return Block(heading, next(filter(_is_subtitle, below), None), titles)


def _likeliest_name(run: _Run) -> Line:
    """The last that is marked as a heading, unless a later line opens the paragraph of stats."""
    likely = run.candidates
    for is_unlikely in (_is_subtitle, _is_title, _is_motto):
        likely = list(filterfalse(is_unlikely, likely)) or likely
    last = likely[-1]
    if last.follows_gap and not run.stats[0].line.follows_gap:
        return last
    return next((each for each in reversed(likely) if each.is_heading), last)


class _Divider:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.blocks: list[Block] = []
        self._filled: set[str] = set()  # the columns that the last block has a single value for

    def add(self, run: _Run) -> None:
        headed = _headed(run)
        if not self.blocks or self._is_new_ship(headed.heading, run.stats) or self._opens_block(run.stats[0]):
            self._open(headed)
        for paragraph in _paragraphs(run.stats):
            if self._heads_another_fleet(paragraph):
                self._open(Block())
            for stat in paragraph:
                if self._opens_block(stat):
                    self._open(Block())
                self._append(stat)

    def _open(self, block: Block) -> None:
        self.blocks.append(block)
        self._filled = set()

    def _append(self, stat: Stat) -> None:
        block = self.blocks[-1]
        block.stats.append(stat)
        self._filled |= self._columns([stat])
        is_named = self.terms.labels.header_of(stat.label) == NAME
        if is_named and block.heading and not has_in_name(stat.text, block.heading.text):
            block.titles.append(block.heading)

    def _columns(self, stats: Iterable[Stat]) -> set[str]:
        return {self.terms.labels.single_header_of(stat.label) for stat in stats} - {""}

    def _is_new_ship(self, heading: Line | None, stats: Sequence[Stat]) -> bool:
        """If not, the line is the heading of a section, or a remark."""
        if not heading:
            return False
        its_own = takewhile(lambda stat: not self._opens_block(stat), stats)
        follows_head = self._is_fleets_head(self.blocks[-1])
        if self._filled & self._columns(its_own) or follows_head or self.terms.is_unit(heading.text):
            return True
        return NAME not in self._filled and (heading.is_heading or heading.follows_gap)

    def _is_fleets_head(self, block: Block) -> bool:
        return self._columns(block.stats) <= set(SHARED) and not block.heading

    def _heads_another_fleet(self, paragraph: Sequence[Stat]) -> bool:
        """If the text opens with a side on its own, a later side on its own is not that of the ship above it."""
        first = self.blocks[0]
        if not self._is_fleets_head(first) or self._is_fleets_head(self.blocks[-1]):
            return False
        if not self.blocks[-1].stats:
            return False
        shared = self._columns(first.stats)
        return all(self.terms.labels.single_header_of(stat.label) in shared for stat in paragraph)

    def _opens_block(self, stat: Stat) -> bool:
        block = self.blocks[-1]
        if not block.stats:
            return False
        labels = self.terms.labels
        if labels.header_of(stat.label) == NAME:
            is_whole = bool(block.heading) or self._filled <= set(SHARED)
            return NAME in self._filled or (is_whole and stat.line.follows_gap)
        meanings = labels.meanings(stat.label)
        if meanings != labels.meanings(block.stats[0].label) or labels.is_list(meanings[0].header):
            return False
        return stat.line.follows_gap or not block.heading
