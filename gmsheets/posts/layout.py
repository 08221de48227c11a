"""A report's blocks as marked-up lines, in sections."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail
from gmsheets.core.presentation import Presentation
from gmsheets.core.report import Block, Heading, Line, Report, StatusTable
from gmsheets.core.wording import plain_words, unmarked, words
from gmsheets.posts import narrow
from gmsheets.posts.formats import Plain
from gmsheets.posts.tables import Cards, WordedTable, in_columns, with_note, worded

_WIDEST_PADDING = 26
_LONGEST_ITEM = 30_000  # a cell of the Post sheet holds little more


class Section(NamedTuple):
    """Where it is split between two parts of a post, each piece has the `start` and the `end`."""

    start: list[str]
    items: list[str]
    end: tuple[str, ...] = ()


class Layout:
    """Titles and items are each held to a share of the limit, so that any one item fits in a part."""

    def __init__(self, markup: Plain, limit: int, presentation: Presentation, *, brief: bool) -> None:
        self.markup = markup
        self.limit = limit
        self.presentation = presentation
        self.brief = brief
        self._room_for_prose = min(limit * 3 // 5, _LONGEST_ITEM)
        self._room_for_row = min(limit // 4, _LONGEST_ITEM)

    def shortened(self, title: str) -> str:
        """Its middle is cut out, as far as need be."""
        while self.markup.size(self.markup.prose(title)) > self.limit // 8:
            middle = len(title) // 2
            title = f"{title[: middle - 2]}…{title[middle + 2 :]}"
        return title

    def sections(self, report: Report) -> list[Section]:
        """A heading with nothing under it, and a table with no rows, are left out."""
        sections: list[Section] = []
        heading: list[str] = []
        bullets: Section | None = None  # the run of events that the next one would join
        rosters = report.rosters
        healths = _healths(report)
        for block in filter(self._is_said, report.blocks):
            if isinstance(block, Event):
                if not bullets:
                    bullets = Section(heading, [])
                    sections.append(bullets)
                bullets.items.extend(self._prose(block.fact, self._bullet))
                heading = []
                continue
            if isinstance(block, Line):
                sections.append(Section(heading, self._prose(block.text, self.markup.prose)))
            elif isinstance(block, StatusTable) and block.rows:
                sections.append(self._table(block, healths if block in rosters else {}))
            heading = self._heading(block.text) if isinstance(block, Heading) else []
            bullets = None
        return sections

    def _is_said(self, block: Block) -> bool:
        """Some events and headings have no words in a brief post."""
        if not self.brief or isinstance(block, StatusTable):
            return True
        detail = block.fact if isinstance(block, Event) else block.text
        return detail == "" or bool(words(detail, brief=True))

    def _heading(self, detail: Detail) -> list[str]:
        text = plain_words(detail, brief=self.brief)
        return [self.markup.heading(self.shortened(text))] if text else []

    def _bullet(self, text: str) -> str:
        return f"- {self.markup.prose(text)}"

    def _prose(self, detail: Detail, mark_up: Callable[[str], str]) -> list[str]:
        return self._fitted(words(detail, brief=self.brief), mark_up, self._room_for_prose)

    def _fitted(self, text: str, mark_up: Callable[[str], str], room: int) -> list[str]:
        """The text marked up, in as many pieces as it takes for each to fit."""
        marked_up = mark_up(text)
        if self.markup.size(marked_up) <= room:
            return [marked_up]
        text = unmarked(text)
        middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
        return self._fitted(text[:middle].rstrip(), mark_up, room) + self._fitted(text[middle:], mark_up, room)

    def _table(self, table: StatusTable, healths: Mapping[str, float]) -> Section:
        markup = self.markup
        title = self._heading(table.title)
        if not table.headers:
            lines = (line for _, line in (row.cells for row in table.rows))
            return Section(title, [piece for line in lines for piece in self._prose(line, markup.own_line)])
        left_out = self.presentation.not_in_brief if self.brief else ()
        text = worded(table, healths, left_out, brief=self.brief)
        block = self._narrow(text) if markup.is_narrow else self._wide(text)
        return Section([*title, *markup.table_start, *block.start], block.items, markup.table_end)

    def _wide(self, table: WordedTable) -> Section:
        header, *lines = in_columns(table, min(_WIDEST_PADDING, self.limit // (5 * len(table.headers))))
        items = []
        for line, row in zip(lines, table.rows, strict=True):
            items += self._fitted(with_note(line, row.note), self.markup.in_table, self._room_for_row)
        return Section([self.markup.in_table(header)], items)

    def _narrow(self, table: WordedTable) -> Section:
        """Units get bars. Any other table keeps its columns if they fit."""
        cards = Cards(self.presentation, self.markup.in_table)
        header, *lines = map(self.markup.in_table, in_columns(table, narrow.WIDTH))
        has_bars = any(row.health is not None for row in table.rows)
        if has_bars or max(map(narrow.width_of, [header, *lines])) > narrow.WIDTH:
            return Section([], self._kept_together([cards.card(table.headers, row) for row in table.rows]))
        rows = [[line, *cards.note(row)] for line, row in zip(lines, table.rows, strict=True)]
        return Section([header], self._kept_together(rows))

    def _kept_together(self, rows: list[list[str]]) -> list[str]:
        """Each row's lines are one item, unless that might not fit in a part."""
        items = []
        for lines in rows:
            whole = "\n".join(lines)
            items += [whole] if self.markup.size(whole) <= self._room_for_row else lines
        return items


def _healths(report: Report) -> dict[str, float]:
    """The share of its strength that each unit has left. A ground force has no strength, and so gets no bar."""
    return {unit.name: unit.strength / unit.full for unit in report.standings if unit.full}
