"""Puts facts into words.

| In a Wording        | Gives                                                         |
| {hull}              | 1,600                                                         |
| {bonus:+}           | +2                                                            |
| {gap:# step}        | 1 step, or 2 steps. The noun may be a detail: {guns:# {gun}}  |
| {kind:lower}        | ion                                                           |
| {ships}             | A, B, C. Blank items are left out                             |
| {ships:and}         | A, B and C                                                    |
| {ships:some}        | A, B, C and 9 more                                            |
| {terms: + }         | A + B + C, and likewise for any other separator               |
"""

import re
from datetime import datetime
from fractions import Fraction

from gmsheets.core.facts import Detail, Fact, Wording, is_list, items_of
from gmsheets.core.times import write_time
from gmsheets.core.values import listed, plural, show

MARKED_TIME = re.compile("\ue000(?P<seconds>-?[0-9]+)\ue000(?P<text>[^\ue000]*)\ue000")
_SOME = 4

CHANGE = Wording("{what} {before} -> {after}")
JOINED = Wording("{parts:; }")


def when(moment: datetime) -> str:
    """A time as a detail of a fact. It is marked, so that Discord can show it in each reader's zone."""
    return f"\ue000{int(moment.timestamp())}\ue000{write_time(moment)}\ue000"


def unmarked(text: str) -> str:
    return MARKED_TIME.sub(r"\g<text>", text)


def words(detail: Detail, *, brief: bool = False) -> str:
    """The detail in words, with its times still marked."""
    return _spell(detail, "", brief)


def plain_words(detail: Detail, *, brief: bool = False) -> str:
    """For a cell or a message."""
    return unmarked(words(detail, brief=brief))


def _spell(detail: Detail, how: str, brief: bool) -> str:
    if how == "lower":
        return _spell(detail, "", brief).lower()
    if isinstance(detail, str):
        return str(detail)
    if isinstance(detail, Fact):
        return _spell_fact(detail, brief)
    if isinstance(detail, int | float | Fraction):
        return _spell_number(detail, how)
    if is_list(detail):
        return _spell_list(detail, how, brief)
    return "" if detail is None else str(detail)


def _spell_fact(fact: Fact, brief: bool) -> str:
    wording = fact.wording.full
    if brief and fact.wording.brief is not None:
        wording = fact.wording.brief
    return wording.format_map({key: _Blank(detail, brief) for key, detail in fact.details.items()})


def _spell_number(number: float | Fraction, how: str) -> str:
    if how.startswith("# "):
        return plural(Fraction(number), how.removeprefix("# "))
    sign = "+" if how == "+" and number >= 0 else ""
    return sign + show(number)


def _spell_list(details: Detail, how: str, brief: bool) -> str:
    spelled = [_spell(each, "", brief) for each in items_of(details)]
    items = [text for text in spelled if text]
    if how == "and":
        return listed(items, len(items))
    if how == "some":
        return listed(items, _SOME)
    return (how or ", ").join(items)


class _Blank:
    """Fills one pair of braces in a wording."""

    __slots__ = ("brief", "detail")

    def __init__(self, detail: Detail, brief: bool) -> None:
        self.detail = detail
        self.brief = brief

    def __format__(self, how: str) -> str:
        return _spell(self.detail, how, self.brief)
