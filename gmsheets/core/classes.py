"""A blank stat follows the unit's class or type. It is filled in as the row is read, so its cell stays blank."""

import re
from collections.abc import Container, Mapping
from typing import Any

from gmsheets.core.names import Index, Names, fold, nearest
from gmsheets.core.problems import Findings
from gmsheets.core.tables import Column, State, Table, Use
from gmsheets.core.values import quoted

_THE_WORD_CLASS = re.compile(r"[ -]class\b.*", re.IGNORECASE)


def follow_classes(
    table: Table[Any],
    state: State,
    typed: Mapping[Any, Container[str]],
    names: Names,
    findings: Findings,
    unsound: set[Any],
) -> None:
    """`typed` has the headers of each row's filled cells. A row that cannot be completed joins the `unsound`."""
    for column in table.columns:
        if not column.follows:
            continue
        index = names[column.follows.table]
        classes = {row.name: row for row in state.tables[column.follows.table]}
        for row in state.rows(table):
            if column.header in typed[row]:
                continue
            label = getattr(row, column.follows.by)
            its_class = classes.get(_find(label, index) or "")
            if its_class in unsound:
                unsound.add(row)
            elif not _take_from(its_class, row, column) and column.use is Use.REQUIRED:
                findings.problem(row.cell(column.header), _why_empty(column, label, its_class, index))
                unsound.add(row)


def _find(label: str, index: Index) -> str | None:
    """Only its own name or a nickname will do, since a class that is in no catalogue is only a label."""
    if not label or index.find(label):
        return index.find(label)
    bare = _THE_WORD_CLASS.sub("", label)  # Pike, from 'Pike-class frigate'
    namesakes = [name for name in index.names.values() if fold(_THE_WORD_CLASS.sub("", name)) == fold(bare)]
    return namesakes[0] if len(namesakes) == 1 else index.find(bare)


def _take_from(its_class: Any, row: Any, column: Column) -> bool:
    assert column.follows
    value = getattr(its_class, column.follows.field or column.field) if its_class else None
    if value is not None:
        setattr(row, column.field, value)
    return value is not None


def _why_empty(column: Column, label: str, its_class: Any, index: Index) -> str:
    assert column.follows
    sheet = f"the {column.follows.table} sheet"
    if its_class:
        return f"{column.header} is empty, here and for {quoted(label)} on {sheet}. Fill in either."
    if not label:
        return f"{column.header} is empty. {column.help}"
    guess = nearest(label, index.names.values())
    advice = f"Did you mean {quoted(guess)}?" if guess else "Add it there, or fill in this cell."
    return f"{column.header} is empty, and {quoted(label)} is not on {sheet}. {advice}"
