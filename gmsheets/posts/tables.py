"""A status table as the lines of a code block: in columns or, where those are too wide, as a few lines a row."""

import re
import textwrap
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gmsheets.core.presentation import Presentation
from gmsheets.core.report import StatusTable
from gmsheets.core.wording import plain_words
from gmsheets.posts import narrow

_NOTE_WIDTH = 72
_FIGURE = re.compile(r"[-+0-9,./%]*")


class WordedRow(NamedTuple):
    cells: list[str]
    note: str
    health: float | None  # the share of its strength that is left, if it is a unit's own row


class WordedTable(NamedTuple):
    headers: list[str]
    rows: list[WordedRow]


def worded(table: StatusTable, healths: Mapping[str, float], left_out: tuple[str, ...], *, brief: bool) -> WordedTable:
    """Without the columns that are `left_out`."""
    kept = [at for at, header in enumerate(table.headers) if header not in left_out]
    rows = []
    for row in table.rows:
        cells = [plain_words(row.cells[at], brief=brief) for at in kept]
        rows.append(WordedRow(cells, plain_words(row.note, brief=brief), healths.get(row.unit)))
    return WordedTable([table.headers[at] for at in kept], rows)


def in_columns(table: WordedTable, widest: int) -> list[str]:
    """The header's line, and then each row's. A cell beyond the `widest` pushes the rest of its row along."""
    cells = [table.headers, *(row.cells for row in table.rows)]
    columns = [_aligned(column, widest) for column in zip(*cells, strict=True)]
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


def with_note(line: str, note: str) -> str:
    return "\n  ".join([line, *textwrap.wrap(note, _NOTE_WIDTH)])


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


class Cards:
    """Writes each row as a card: its name, with a bar if it is a unit, and beneath that its other cells as phrases.

    Text is escaped before it is wrapped, since escaping makes it longer.
    """

    def __init__(self, presentation: Presentation, escape: Callable[[str], str]) -> None:
        self._presentation = presentation
        self._escape = escape

    def card(self, headers: list[str], row: WordedRow) -> list[str]:
        name, cells = _name_and_rest(headers, row)
        spoken = {header: cell for header, cell in cells if cell not in ("", "-", *self._presentation.unspoken)}
        first = [self._escape(name)]
        if row.health is not None:
            first = [f"{narrow.bar(row.health)} {self._escape(name)}"]
            beside_bar = [header for header in self._presentation.beside_bar if header in spoken]
            first += [self._phrase(header, spoken.pop(header)) for header in beside_bar]
        phrases = [self._phrase(header, cell) for header, cell in spoken.items()]
        return [*narrow.wrapped(first, indented=False), *narrow.wrapped(phrases), *self.note(row)]

    def note(self, row: WordedRow) -> list[str]:
        return narrow.wrapped(self._escape(row.note).split("; "), between="; ") if row.note else []

    def _phrase(self, header: str, cell: str) -> str:
        form = self._presentation.phrases.get(header)
        return self._escape(form.format(cell) if form else f"{header}: {cell}")


def _name_and_rest(headers: list[str], row: WordedRow) -> tuple[str, list[tuple[str, str]]]:
    """A first column with no header numbers the rows, and one of figures needs its header, as in 'Turn 3'."""
    (header, name), *rest = zip(headers, row.cells, strict=True)
    if not header and rest:
        (_, subject), *rest = rest
        return f"{name} {subject}", rest
    if _FIGURE.fullmatch(name) and row.health is None:
        return f"{header} {name}", rest
    return name, rest
