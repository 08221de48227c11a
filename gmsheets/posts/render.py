"""Lays a report out, and splits it into parts that fit the platform's limit."""

import re
import textwrap
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gmsheets.core.report import Event, Heading, Line, Report, StatusTable, unmarked
from gmsheets.posts.formats import FORMATS, Plain

_WIDEST_PADDING, _NOTE_WIDTH = 26, 72
_FIGURE = re.compile(r"[-+0-9,./%]*")


class Post(NamedTuple):
    """`parts` are pasted one after another, each as a message of its own."""

    title: str
    parts: list[str]

    def __str__(self) -> str:
        return "\n\n".join(self.parts)


def numbered_lines(posts: list[Post]) -> list[tuple[int, str]]:
    """For a sheet, which has one line a row: Excel puts quotes round a copied cell that has line breaks."""
    parts = (part for post in posts for part in post.parts)
    return [(number, line) for number, part in enumerate(parts, 1) for line in part.split("\n")]


class _Section(NamedTuple):
    """Where it is split, each piece has the `start` and the `end`."""

    start: list[str]
    items: list[str]
    end: tuple[str, ...] = ()


def render(report: Report, title: str, format_name: str = "plain", limit: int | None = None, owner: str = "") -> Post:
    markup = FORMATS[format_name.lower()]
    limit = limit or markup.limit or 10**9
    layout = _Layout(markup, limit)
    heading = layout.brief(title)
    sections = list(layout.sections(report.public(owner)))
    bodies = _pack(sections, markup, limit - markup.size(markup.title(heading)) - 2)
    if len(bodies) > 1:
        bodies = _pack(sections, markup, limit - markup.size(markup.title(f"{heading} (part 9999 of 9999)")) - 2)
    numbers = [f" (part {number} of {len(bodies)})" for number in range(1, len(bodies) + 1)] if bodies[1:] else [""]
    parts = [
        f"{markup.title(heading + number)}\n\n{body}".rstrip() for number, body in zip(numbers, bodies, strict=True)
    ]
    return Post(title, parts)


class _Layout:
    """Titles and items are each held to a share of the limit, so that any one item fits in a part."""

    def __init__(self, markup: Plain, limit: int) -> None:
        self.markup, self.limit = markup, limit

    def brief(self, title: str) -> str:
        while self.markup.size(self.markup.prose(title)) > self.limit // 8:
            title = f"{title[: len(title) // 2 - 2]}…{title[len(title) // 2 + 2 :]}"
        return title

    def fitted(self, text: str, write: Callable[[str], str], room: int) -> list[str]:
        if self.markup.size(written := write(text)) <= room:
            return [written]
        text = unmarked(text)
        middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
        return self.fitted(text[:middle].rstrip(), write, room) + self.fitted(text[middle:], write, room)

    def sections(self, report: Report) -> Iterator[_Section]:
        markup, room = self.markup, min(self.limit * 3 // 5, 30_000)
        heading: list[str] = []
        events: _Section | None = None
        for block in report.blocks:
            if isinstance(block, Heading):
                heading, events = [markup.heading(self.brief(unmarked(block.text)))], None
            elif isinstance(block, Event):
                if not events:
                    events, heading = _Section(heading, []), []
                    yield events
                events.items.extend(self.fitted(block.text, lambda text: f"- {markup.prose(text)}", room))
            elif isinstance(block, Line):
                yield _Section(heading, self.fitted(block.text, markup.prose, room))
                heading, events = [], None
            else:
                yield self.table(block)
                events = None

    def table(self, table: StatusTable) -> _Section:
        markup = self.markup
        cells = [table.headers, *(tuple(map(unmarked, row.cells)) for row in table.rows)]
        widest = min(_WIDEST_PADDING, self.limit // (5 * len(table.headers)))
        columns = [_aligned(column, widest) for column in zip(*cells, strict=True)]
        header, *lines = ("  ".join(row).rstrip() for row in zip(*columns, strict=True))
        start = [markup.heading(self.brief(table.title)), *markup.table_start, markup.in_table(header)]
        items = []
        for line, row in zip(lines, table.rows, strict=True):
            text = "\n  ".join([line, *textwrap.wrap(unmarked(row.note), _NOTE_WIDTH)]) if row.note else line
            items += self.fitted(text, markup.in_table, min(self.limit // 4, 30_000))
        return _Section(start, items, markup.table_end)


def _aligned(column: tuple[str, ...], widest: int) -> list[str]:
    widths = [len(cell) for cell in column]
    if not all(cell.isascii() for cell in column):
        from rich.cells import cell_len

        widths = [cell_len(cell) for cell in column]
    width = min(widest, max(widths))
    figures = all(_FIGURE.fullmatch(cell) for cell in column[1:]) and any(cell != "-" for cell in column[1:])
    padding = (" " * (width - each) for each in widths)
    return [pad + cell if figures else cell + pad for cell, pad in zip(column, padding, strict=True)]


def _pack(sections: list[_Section], markup: Plain, room: int) -> list[str]:
    """A section moves whole to the next part where it can, and is otherwise split between its items."""

    def size(lines: list[str] | tuple[str, ...]) -> int:
        return sum(markup.size(line) + 1 for line in lines)

    parts: list[list[str]] = [[]]
    used = 0
    for start, items, end in sections:
        frame, sizes = size(start) + size(end) + 1, [markup.size(item) + 1 for item in items]
        whole = frame + sum(sizes)
        if parts[-1] and used + (whole if whole <= room // 2 else frame + sizes[0]) > room:
            parts.append([])
            used = 0
        parts[-1] += start
        used += frame
        for position, (item, needed) in enumerate(zip(items, sizes, strict=True)):
            if position and used + needed > room:
                parts[-1] += end
                parts.append([*start])
                used = frame
            parts[-1].append(item)
            used += needed
        parts[-1] += [*end, ""]
    return ["\n".join(part).rstrip("\n") for part in parts]
