"""Fighters as a stat sheet counts them: '36 Alpha Fighters', '3 squadrons of Sith Bombers'."""

import re
from typing import NamedTuple

from gmsheets.core.counts import count_of
from gmsheets.core.kinds import Whole
from gmsheets.orders.fleets.terms import Catalogue

_GROUP = r"(?P<name>[^\d():][^():]*? (?:squadron|wing|flight|group))"
_NAMED = (
    re.compile(rf"{_GROUP}(?:: | [-–—] | \()(?P<craft>[^()]+)\)?", re.IGNORECASE),
    re.compile(rf"(?P<craft>[^()]+) \({_GROUP}\)", re.IGNORECASE),
)
_SQUADRONS = re.compile(r"^(?:squadrons?|sqn?s?|sqdns?)\b(?: of)?|(?<= )squadrons?$", re.IGNORECASE)
_HOW_MANY_SQUADRONS = re.compile(r" \(\w+ squadrons?\)$", re.IGNORECASE)
_ANY_FIGHTERS = re.compile(r"(?:star ?)?fighters?|craft|", re.IGNORECASE)
_JUST_A_COUNT = re.compile(r"[0-9][0-9,]*")


class Flight(NamedTuple):
    number: int | None
    type: str  # as it was written. It may be blank, or something other than a fighter
    is_in_squadrons: bool = False  # the number is of squadrons, and not of craft
    name: str = ""  # Gold Squadron

    @property
    def says_type(self) -> bool:
        """'24 fighters' does not."""
        return not _ANY_FIGHTERS.fullmatch(self.type)


def read_flight(text: str, types: Catalogue) -> Flight:
    """Raises Unreadable if its count makes no sense."""
    for form in _NAMED:
        match = form.fullmatch(text)
        if match and re.search(r"[^\W\d]{2}", match["craft"]):
            return _unnamed(match["craft"], types)._replace(name=match["name"])
    return _unnamed(text, types)


def _unnamed(text: str, types: Catalogue) -> Flight:
    if _JUST_A_COUNT.fullmatch(text):
        return Flight(Whole().read(text, {}), "")
    item = types.tally(_HOW_MANY_SQUADRONS.sub("", text))
    count = Whole().read(count_of(item), {}) if count_of(item) else None
    if types.index.find(item.name) or not _SQUADRONS.search(item.name):
        return Flight(count, item.name)
    is_one = count is None and "squadrons" not in item.name.casefold()
    return Flight(1 if is_one else count, _SQUADRONS.sub("", item.name).strip(), is_in_squadrons=True)
