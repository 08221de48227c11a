"""The Status line setting: a community's own form for a unit's status, such as '{Name} [H {Hull %}]'."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from gmsheets.core.kinds import Bar, YesNo
from gmsheets.core.names import Index, fold, look_up
from gmsheets.core.problems import Unreadable
from gmsheets.core.tables import Column, Table
from gmsheets.core.values import listed, quoted, show
from gmsheets.core.wording import when

ACTIONS = "Actions"
NOTES = "Notes"
_LAST_TURN = "Last turn"
_BETWEEN_FORMS = " // "
_BLANK = re.compile(r"\{(?P<header>[^{}]*)\}")


def check_status_line(setting: str, rosters: list[Table[Any]]) -> None:
    """Raises Unreadable unless each of its forms fits a roster."""
    known = Index(header for roster in rosters for header in _headers_of(roster))
    for form in _forms(setting):
        if re.search("[{}]", _BLANK.sub("", form)):
            raise Unreadable("a brace lacks its partner. Put each column's header between two, as in {Name}.")
        headers = [_known_header(text, known) for text in _BLANK.findall(form)]
        if not headers:
            raise Unreadable(f"{quoted(form)} names no column. Put each column's header in braces, as in {{Name}}.")
        if not any(_fits(form, roster) for roster in rosters):
            advice = f"Give each sheet a form of its own, with '{_BETWEEN_FORMS}' between them."
            raise Unreadable(f"no one sheet has all of {listed(headers)}. {advice}")


def _known_header(text: str, known: Index) -> str:
    if fold(text) == fold(_LAST_TURN):
        raise Unreadable(f"{_LAST_TURN} can hold secrets, so it is never posted. Take it out.")
    try:
        return look_up(text, "column", known)
    except Unreadable as unknown:
        raise Unreadable(f"{unknown} A column that you added yourself is never posted.") from None


def form_for(setting: str, roster: Table[Any]) -> str:
    """The first form that names only that roster's columns. Blank if there is none."""
    return next((form for form in _forms(setting) if _fits(form, roster)), "")


def _forms(setting: str) -> list[str]:
    return setting.split(_BETWEEN_FORMS) if setting else []


def _fits(form: str, roster: Table[Any]) -> bool:
    headers = set(map(fold, _headers_of(roster)))
    return all(fold(text) in headers for text in _BLANK.findall(form))


def _headers_of(roster: Table[Any]) -> list[str]:
    return [*(column.header for column in roster.columns if column.header != _LAST_TURN), ACTIONS, NOTES]


def filled_in(form: str, columns: Iterable[Column], unit: Any, extras: Mapping[str, str]) -> str:
    """`extras` has the text for ACTIONS and NOTES, which are on no sheet."""
    by_header = {fold(column.header): column for column in columns}
    texts = {fold(header): text for header, text in extras.items()}

    def fill(blank: re.Match[str]) -> str:
        header = fold(blank["header"])
        text = _shown(by_header[header], unit) if header in by_header else texts[header]
        has_own_sign = header.endswith("%") and form.startswith("%", blank.end())
        return (text.removesuffix("%") if has_own_sign else text) or "-"

    return _BLANK.sub(fill, form)


def _shown(column: Column, unit: Any) -> str:
    value = getattr(unit, column.field)
    if isinstance(column.kind, YesNo):
        return "Yes" if value else "No"
    if value is None:
        return ""
    if isinstance(column.kind, Bar):
        return f"{_whole_percent(value)}%"
    if isinstance(value, datetime):
        return when(value)
    cell = column.write(value)
    if isinstance(cell, int | float):
        return show(cell)
    return "" if cell is None else str(cell)


def _whole_percent(percent: float) -> int:
    """A scratch is not rounded up to 100, nor a last sliver down to 0."""
    nearest = int(percent + 0.5)
    return min(max(nearest, 1), 99) if 0 < percent < 100 else nearest
