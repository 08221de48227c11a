"""A report's blocks as marked-up lines, in sections."""

import re
import textwrap
from collections.abc import Callable
from typing import NamedTuple

from gmsheets.core.events import Event
from gmsheets.core.report import Block, Heading, Line, StatusTable
from gmsheets.core.wording import plain_words, unmarked, words
from gmsheets.posts.formats import Plain

_WIDEST_PADDING = 26
_NOTE_WIDTH = 72
_LONGEST_ITEM = 30_000  # a cell of the Post sheet holds little more
_FIGURE = re.compile(r"[-+0-9,./%]*")


class Section(NamedTuple):
    """Where it is split between two parts of a post, each piece has the `start` and the `end`."""

    start: list[str]
    items: list[str]
    end: tuple[str, ...] = ()


class Layout:
    """Titles and items are each held to a share of the limit, so that any one item fits in a part."""

    def __init__(self, markup: Plain, limit: int) -> None:
        self.markup = markup
        self.limit = limit

    def shortened(self, title: str) -> str:
        """Its middle is cut out, as far as need be."""
        while self.markup.size(self.markup.prose(title)) > self.limit // 8:
            middle = len(title) // 2
            title = f"{title[: middle - 2]}…{title[middle + 2 :]}"
        return title

    def sections(self, blocks: list[Block]) -> list[Section]:
        """A heading with nothing under it, and a table with no rows, are left out."""
        sections: list[Section] = []
        heading: list[str] = []
        bullets: Section | None = None  # the run of events that the next one would join
        room = min(self.limit * 3 // 5, _LONGEST_ITEM)
        for block in blocks:
            if isinstance(block, Event):
                if not bullets:
                    bullets = Section(heading, [])
                    sections.append(bullets)
                bullets.items.extend(self._fitted(words(block.fact), self._bullet, room))
                heading = []
            elif isinstance(block, Heading):
                heading = [self.markup.heading(self.shortened(plain_words(block.text)))]
                bullets = None
            elif isinstance(block, Line):
                sections.append(Section(heading, self._fitted(words(block.text), self.markup.prose, room)))
                heading = []
                bullets = None
            elif block.rows:
                sections.append(self._table(block))
                heading = []
                bullets = None
        return sections

    def _bullet(self, text: str) -> str:
        return f"- {self.markup.prose(text)}"

    def _fitted(self, text: str, mark_up: Callable[[str], str], room: int) -> list[str]:
        """The text marked up, in as many pieces as it takes for each to fit."""
        marked_up = mark_up(text)
        if self.markup.size(marked_up) <= room:
            return [marked_up]
        text = unmarked(text)
        middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
        return self._fitted(text[:middle].rstrip(), mark_up, room) + self._fitted(text[middle:], mark_up, room)

    def _table(self, table: StatusTable) -> Section:
        markup = self.markup
        cells = [table.headers, *(tuple(map(plain_words, row.cells)) for row in table.rows)]
        widest = min(_WIDEST_PADDING, self.limit // (5 * len(table.headers)))
        columns = [_aligned(column, widest) for column in zip(*cells, strict=True)]
        header, *lines = ("  ".join(row).rstrip() for row in zip(*columns, strict=True))
        title = markup.heading(self.shortened(plain_words(table.title)))
        items = []
        for line, row in zip(lines, table.rows, strict=True):
            text = "\n  ".join([line, *textwrap.wrap(plain_words(row.note), _NOTE_WIDTH)])
            items += self._fitted(text, markup.in_table, min(self.limit // 4, _LONGEST_ITEM))
        return Section([title, *markup.table_start, markup.in_table(header)], items, markup.table_end)


def _aligned(column: tuple[str, ...], widest: int) -> list[str]:
    """Figures go to the right, and words to the left. The first cell is the header."""
    widths = [_width(cell) for cell in column]
    width = min(widest, max(widths))
    paddings = [" " * (width - each) for each in widths]
    if _are_figures(column[1:]):
        return [padding + cell for cell, padding in zip(column, paddings, strict=True)]
    return [cell + padding for cell, padding in zip(column, paddings, strict=True)]


def _are_figures(cells: tuple[str, ...]) -> bool:
    return all(_FIGURE.fullmatch(cell) for cell in cells) and any(cell != "-" for cell in cells)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
