"""Times as forums print them, as spreadsheets store them and in ISO form; and the zones that they are typed in."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Any

from gmsheets.core.kinds import Kind, Parsed
from gmsheets.core.names import Index, Names, nearest
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Value, as_text, quoted

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_CLOCK = (
    r"(?P<hour>\d{1,2})(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
)
_OFFSET = (  # some forums print the offsets east of Greenwich with no sign: GMT 1, GMT 5.5
    r"(?P<utc>z|utc|gmt)?(?: ?(?P<sign>[-+]|(?<=gmt) ) ?(?P<hours>\d{1,2})"
    r"(?::?(?P<minutes>[0-5]\d)|(?P<fraction>\.5|\.75))?)?"
)
_TIMES = (
    rf"{_WEEKDAY}(?P<date>.{{6,24}}?)(?:,? (?:at |- |@ )?|t){_CLOCK} ?\(?{_OFFSET}\)?",
    rf"{_CLOCK}(?: ?\(?(?=utc|gmt){_OFFSET}\)?)??,? (?:on |- )?{_WEEKDAY}(?P<date>.{{6,24}})",
)
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
    r"(?P<month>[a-z]{3,9})\.? (?P<day>\d{1,2})(?:st|nd|rd|th)?,? (?P<year>\d{4})",
    r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?[ -](?P<month>[a-z]{3,9})\.?,?[ -](?P<year>\d{4})",
    r"(?P<first>\d{1,2})[-/.](?P<second>\d{1,2})[-/.](?P<year>\d{4})",
)
_EXAMPLE = "Type it like 2026-03-02 08:00, or Mar 2, 2026 8:00 GMT -5."
_LONGEST_TIME = 80  # characters
_YEARS = range(1950, 9001)
_SPREADSHEET_DAY_0 = datetime(1899, 12, 30)


def read_time(text: str) -> datetime:
    """The result has no time zone unless the text gives an offset."""
    try:
        parts = _parts(text, _TIMES)
        hour = int(parts["hour"])
        if parts["half"]:
            if not 1 <= hour <= 12:
                raise ValueError
            hour = hour % 12 + 12 * (parts["half"] == "p")
        minute = int(parts["minute"] or 0)
        second = int(parts["second"] or 0)
        return datetime(*_date(parts["date"]), hour, minute, second, tzinfo=_offset(parts))
    except Unreadable:
        raise
    except ValueError:
        raise Unreadable(f"{quoted(text)} is not a date and time that gmsheets can read. {_EXAMPLE}") from None


def _parts(text: str, forms: tuple[str, ...]) -> dict[str, str]:
    if len(text) >= _LONGEST_TIME:
        raise ValueError
    plain = text.lower().replace("−", "-").replace("–", "-")
    for form in forms:
        if match := re.fullmatch(form, plain, re.ASCII):
            return match.groupdict("")
    raise ValueError


def _offset(parts: dict[str, str]) -> timezone | None:
    if not parts["utc"] and not parts["sign"]:
        return None
    offset = timedelta(hours=float(f"{parts['hours'] or 0}{parts['fraction']}"), minutes=int(parts["minutes"] or 0))
    if offset > timedelta(hours=15):
        raise ValueError
    return timezone(-offset if parts["sign"] == "-" else offset)


def _date(text: str) -> tuple[int, int, int]:
    parts = _parts(text, _DATES)
    if "first" in parts:
        month, day = sorted((int(parts["first"]), int(parts["second"])))
        if 0 < month < day <= 12:
            raise Unreadable(f"the day and month of {quoted(text)} could be either way round. {_EXAMPLE}")
    else:
        named = (str(number) for number, name in enumerate(_MONTHS.split(), 1) if name.startswith(parts["month"]))
        month = int(next(named, parts["month"]))
        day = int(parts["day"])
    return int(parts["year"]), month, day


def in_utc(moment: datetime, zone: tzinfo) -> datetime:
    """A time without an offset is in `zone`, where a clock change may skip or repeat it."""
    if moment.tzinfo is None:
        typed = write_time(moment)
        moment = moment.replace(tzinfo=zone, fold=0)
        before = moment.utcoffset()
        after = moment.replace(fold=1).utcoffset()
        if before is not None and after is not None and before != after:
            fault = "came twice" if before > after else "never came"
            either = " or ".join(write_time(moment.replace(tzinfo=timezone(offset))) for offset in (before, after))
            raise Unreadable(f"{typed} {fault} in {zone}, because the clocks changed. Add its offset: {either}.")
    return moment.astimezone(UTC)


def write_time(moment: datetime) -> str:
    """Text that `read_time` reads back as the same moment."""
    offset = moment.strftime("%z")
    if len(offset) > len("+0000"):  # a few zones once had odd seconds
        return write_time(moment.astimezone(UTC))
    text = moment.strftime("%Y-%m-%d %H:%M:%S" if moment.second else "%Y-%m-%d %H:%M")
    if not offset:
        return text
    return f"{text} UTC{offset[:3]}:{offset[3:]}" if moment.utcoffset() else f"{text} UTC"


class Moment(Kind):
    """To the nearest second, since a spreadsheet stores 16:00 as a fraction of a day, which may fall just short."""

    blank = None
    width = 24

    def read(self, value: Value, names: Names) -> datetime:
        if isinstance(value, int | float) and 0 <= value < 2_900_000:
            value = _SPREADSHEET_DAY_0 + timedelta(days=value)
        moment = value if isinstance(value, datetime) else read_time(as_text(value))
        if moment.year in _YEARS:
            moment = (moment + timedelta(seconds=0.5)).replace(microsecond=0)
        if moment.year not in _YEARS:
            raise Unreadable(f"the date is missing, or its year is wrong. {_EXAMPLE}")
        return moment

    def write(self, value: Any) -> Value:
        return write_time(value)


def read_zone(text: str) -> tzinfo:
    """An IANA name in any case, or a fixed offset such as GMT -5."""
    try:
        if offset := _offset(_parts(text, (_OFFSET,))):
            return offset
    except ValueError:
        pass
    from zoneinfo import ZoneInfo

    zones = _zones()
    if name := zones.find(text.replace(" ", "_")):
        return ZoneInfo(name)
    cities = {name.rpartition("/")[2].replace("_", " "): name for name in reversed(zones.names.values())}
    guess = nearest(text, zones.names.values(), 85) or cities.get(nearest(text.rpartition("/")[2], cities) or "")
    advice = f"Did you mean {quoted(guess)}?" if guess else "Type a region and a city, such as Europe/London, or UTC."
    raise Unreadable(f"no time zone named {quoted(text)}. {advice}")


@cache
def _zones() -> Index:
    from zoneinfo import available_timezones

    return Index(sorted(available_timezones() - {"localtime"}))  # which would differ from one computer to the next


ZONE = Parsed(read_zone, width=24)
