"""One row that stands for several: 'Talon 1-4', or a wing of more craft than a squadron has."""

import re
from contextlib import suppress

from gmsheets.core import limits
from gmsheets.core.kinds import Whole
from gmsheets.core.problems import Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.values import Value, quoted
from gmsheets.orders.fleets.vocabulary import CRAFT, NAME

_RANGE = re.compile(r"(?P<stem>.+ #?)(?P<first>[0-9]{1,9})(?: ?[-–—] ?| (?:to|through|thru) )#?(?P<last>[0-9]{1,9})")


def units_in(record: Record, most_craft: int, *, is_unit: bool) -> list[Record]:
    """`is_unit`: the battle has a unit of that very name. `most_craft` is 0 if there is no such limit."""
    name = record.text(NAME)
    is_range = looks_like_range(name) and not is_unit
    craft = craft_in(record)
    if not most_craft or craft <= most_craft:
        return [_copy(record, {NAME: each}) for each in _names_in_range(name)] if is_range else [record]
    if is_range:
        raise Unreadable(f"{quoted(name)} has {craft:,} craft. Give the Craft of each, which is {most_craft} at most.")
    if is_unit:
        raise Unreadable(
            f"{quoted(name)} is one squadron already, of {most_craft} craft at most. Give the wing another name."
        )
    sizes = squadron_sizes(craft, most_craft, name)
    return [
        _copy(record, {NAME: each, CRAFT: size}) for each, size in zip(numbered(name, len(sizes)), sizes, strict=True)
    ]


def _copy(record: Record, cells: dict[str, Value]) -> Record:
    return Record(record.cells | cells, record.origin)


def looks_like_range(name: str) -> bool:
    """'Patrol 7-2' does not."""
    match = _RANGE.fullmatch(name) if len(name) <= limits.NAME_LENGTH else None
    return bool(match and int(match["first"]) < int(match["last"]))


def _names_in_range(name: str) -> list[str]:
    match = _RANGE.fullmatch(name)
    assert match
    numbers = range(int(match["first"]), int(match["last"]) + 1)
    _check_count(len(numbers), name)
    return [f"{match['stem']}{number:0{len(match['first'])}}" for number in numbers]


def craft_in(record: Record) -> int:
    """0 if it gives none, or none that can be read."""
    with suppress(Unreadable):
        return Whole().read(record.cells.get(CRAFT, 0), {})
    return 0


def squadron_sizes(craft: int, most: int, name: str) -> list[int]:
    """The last takes the remainder."""
    full, remainder = divmod(craft, most)
    _check_count(full + bool(remainder), name)
    return [most] * full + ([remainder] if remainder else [])


def numbered(name: str, count: int) -> list[str]:
    """Gold 1 and Gold 2; or Wing 7.1 and Wing 7.2."""
    joint = "." if name[-1].isdigit() else " "
    return [f"{name}{joint}{number}" for number in range(1, count + 1)]


def _check_count(count: int, name: str) -> None:
    if count > limits.UNITS_IN_ONE:
        raise Unreadable(
            f"{quoted(name)} would be {count:,} units, and the limit is {limits.UNITS_IN_ONE}. Split it up."
        )
