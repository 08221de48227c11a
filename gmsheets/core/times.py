"""Times as forums print them, as spreadsheets store them and in ISO form."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any

from gmsheets.core.kinds import Kind
from gmsheets.core.names import Names
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Value, as_text, quoted

_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?P<date>.{6,24}?)(?:,? (?:at |- |@ )?|t)"
    r"(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)? ?(?:(?P<half>[ap])\.?m\.?)? ?"
    r"\(?(?P<utc>z|utc|gmt)? ?(?:(?P<sign>[-+]) ?(?P<hours>\d{1,2})(?::?(?P<minutes>[0-5]\d))?)?\)?",
    re.ASCII,
)
_DATES = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
        r"(?P<month>[a-z]{3,9})\.? (?P<day>\d{1,2})(?:st|nd|rd|th)?,? (?P<year>\d{4})",
        r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?[ -](?P<month>[a-z]{3,9})\.?,?[ -](?P<year>\d{4})",
        r"(?P<first>\d{1,2})[-/.](?P<second>\d{1,2})[-/.](?P<year>\d{4})",
    )
]
_EXAMPLE = "Type it like 2026-03-02 08:00, or Mar 2, 2026 8:00 GMT -5."


def read_time(text: str) -> datetime:
    """The result has no time zone unless the text gives an offset."""
    match = _TIME.fullmatch(text.lower().replace("−", "-")) if len(text) < 80 else None
    try:
        if not match:
            raise ValueError
        hour = int(match["hour"])
        if match["half"]:
            if not 1 <= hour <= 12:
                raise ValueError
            hour = hour % 12 + 12 * (match["half"] == "p")
        offset = timedelta(hours=int(match["hours"] or 0), minutes=int(match["minutes"] or 0))
        zone = timezone(-offset if match["sign"] == "-" else offset) if match["utc"] or match["sign"] else None
        return datetime(*_date(match["date"]), hour, int(match["minute"]), int(match["second"] or 0), tzinfo=zone)
    except Unreadable:
        raise
    except ValueError:
        raise Unreadable(f"{quoted(text)} is not a date and time that gmsheets can read. {_EXAMPLE}") from None


def _date(text: str) -> tuple[int, int, int]:
    parts = next((match.groupdict() for form in _DATES if (match := form.fullmatch(text))), None)
    if not parts:
        raise ValueError
    if "first" in parts:
        month, day = sorted((int(parts["first"]), int(parts["second"])))
        if month != day and day <= 12:
            raise Unreadable(f"the day and month of {quoted(text)} could be either way round. {_EXAMPLE}")
    else:
        named = (str(number) for number, name in enumerate(_MONTHS.split(), 1) if name.startswith(parts["month"]))
        month, day = int(next(named, parts["month"])), int(parts["day"])
    return int(parts["year"]), month, day


def in_utc(moment: datetime, zone: tzinfo) -> datetime:
    """A time without an offset is in `zone`, where a clock change may skip or repeat it."""
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=zone)
        before, after = moment.utcoffset(), moment.replace(fold=1).utcoffset()
        if before is not None and after is not None and before != after:
            fault = "came twice" if before > after else "never came"
            raise Unreadable(
                f"{moment:%Y-%m-%d %H:%M} {fault} in {zone}, because the clocks changed. "
                f"Add its offset, as in {moment:%Y-%m-%d %H:%M %z}."
            )
    return moment.astimezone(UTC)


def write_time(moment: datetime) -> str:
    """Text that `read_time` reads back as the same moment."""
    text = moment.strftime("%Y-%m-%d %H:%M:%S" if moment.second else "%Y-%m-%d %H:%M")
    if moment.tzinfo is None:
        return text
    offset = moment.strftime("%z")
    return f"{text} UTC{offset[:3]}:{offset[3:5]}" if moment.utcoffset() else f"{text} UTC"


class Moment(Kind):
    blank = None
    width = 24

    def read(self, value: Value, names: Names) -> datetime:
        moment = value if isinstance(value, datetime) else read_time(as_text(value))
        if not 1950 <= moment.year <= 9000:
            raise Unreadable(f"the date is missing, or its year is wrong. {_EXAMPLE}")
        return moment

    def write(self, value: Any) -> Value:
        return write_time(value)
