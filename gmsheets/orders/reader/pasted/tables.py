"""A table's rows as plain lines: '| Avenger | Fire | Reaver |' becomes 'Avenger: , Fire at Reaver'."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gmsheets.core.values import tidy
from gmsheets.orders.reader.pasted.labels import UNIT_LABEL, filled_in, template_for
from gmsheets.orders.reader.pasted.markup import PastedLine


def rows_as_lines(lines: list[PastedLine]) -> Iterator[PastedLine]:
    templates: list[str] = []  # for each column of the table that is open
    for line in lines:
        cells = _cells(line)
        if len(cells) < 2 or line.is_label or line.withdrawn:
            templates = templates if line.is_blank else []
            yield line
        elif line.is_blank:
            continue  # the rule beneath a table's header
        elif _is_table_header(cells):
            templates = [_column_template(cell) for cell in cells]
            yield replace(line, is_label=True)
        else:
            yield _row_as_line(line, cells, templates)


def _row_as_line(line: PastedLine, cells: list[str], templates: list[str]) -> PastedLine:
    if templates and (len(cells) == len(templates) or "|" in line.spaced or "\t" in line.spaced):
        return replace(line, text=_row(templates, cells), bullet="- ", said=line.text)
    if line.spaced.startswith("|") and line.spaced.endswith("|"):
        unit, *others = cells
        return replace(line, text=f"{unit}: {' '.join(others)}", said=line.text)
    return line


def _column_template(header: str) -> str:
    """A column of row numbers is left out, and one that is not known is taken as it stands."""
    if header in ("#", "", "No.", "Item"):
        return ""
    return template_for(header) or "{}"


def _cells(line: PastedLine) -> list[str]:
    if "|" in line.spaced:
        return [tidy(cell) for cell in line.spaced.removeprefix("|").removesuffix("|").split("|")]
    return [tidy(cell) for cell in re.split("\t" if "\t" in line.spaced else " {2,}", line.spaced)]


def _is_table_header(cells: Sequence[str]) -> bool:
    templates = [template_for(cell) for cell in cells]
    return UNIT_LABEL in templates and 2 * sum(map(bool, templates)) > len(cells)


def _row(templates: Sequence[str], cells: Sequence[str]) -> str:
    pairs = sorted(zip(templates, cells, strict=False), key=lambda pair: pair[0] != UNIT_LABEL)
    return " ".join(filter(None, (filled_in(template, cell) for template, cell in pairs if template)))
