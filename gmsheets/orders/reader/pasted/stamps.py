"""Time stamps, as forums, chats and mail print them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from gmsheets.core.problems import Unreadable
from gmsheets.core.times import read_time

_AMERICAN_ZONES = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_EUROPEAN_ZONES = {"zulu": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3}
_AUSTRALIAN_ZONES = {"awst": 8, "acst": 9.5, "acdt": 10.5, "aest": 10, "aedt": 11}
_PACIFIC_ZONES = {"nzst": 12, "nzdt": 13, "hst": -10, "akst": -9, "akdt": -8}
_OTHER_ZONES = {"brt": -3, "sast": 2, "pkt": 5, "wib": 7, "hkt": 8, "pht": 8, "jst": 9, "kst": 9}
ZONES = _AMERICAN_ZONES | _EUROPEAN_ZONES | _AUSTRALIAN_ZONES | _PACIFIC_ZONES | _OTHER_ZONES  # in hours from UTC
_LAST_REAL_YEAR = 2100  # a later date belongs to the story

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_YEAR = r"(?:,? \d{4}(?!z| ?h(?:ou)?rs))?"
_DATE = (
    rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)\b|{_DAY}[-/]{_MONTH}[-/]\d{{4}}"
    rf"|{_DAY}\.? (?:of )?{_MONTH}{_YEAR}|{_MONTH} {_DAY}\b(?!:){_YEAR}"
)
_AM = r" ?[ap]\.?m\b\.?"
_FOUR_FIGURES = rf"\d{{4}}(?= ?(?:z|utc|gmt|hrs|hours|{'|'.join(ZONES)})\b)"  # 0900 hrs
_CLOCK = rf"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:{_AM})?|\d\d?(?:\.\d\d)?{_AM}|\d\d?h\d\d\b|{_FOUR_FIGURES}"
_OFFSET = r"[-+−] ?\d\d?(?::?\d\d|\.5)?(?: hours?)?"
_ZONE = rf"(?:utc|gmt)(?: ?{_OFFSET}| \d\d?\b(?!:| {_MONTH}))?|[-+−]\d\d:?\d\d\b|(?:z|{'|'.join(ZONES)})\b"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
_VAGUE = r"today|yesterday|just now|(?:\d+ ?|an? |a few )(?:[smhdy]|sec|min|hr|mo|second|minute|hour|day|week)s?\.? ago"
_SIGNAL = rf"(?P<day>\d\d)(?P<clock>\d{{4}})z ?(?P<month>{_MONTH}) ?(?P<year>\d{{4}}|\d\d)"  # 021430Z MAR 26

_PIECE = re.compile(
    rf"(?P<date>{_DATE})|(?P<clock>{_CLOCK})|(?P<zone>{_ZONE})|(?P<vague>{_VAGUE})|{_WEEKDAY}", re.IGNORECASE
)
_FIRST_PIECE = re.compile(rf"(?<![^\W_])(?:{_DATE}|{_CLOCK}|{_VAGUE}|{_WEEKDAY})", re.IGNORECASE)
_GAP = re.compile(
    r"(?:[ ,@·|(/]|[-–—] |\b(?:at|on)\b|h(?:ou)?rs\b|(?:eastern|central|mountain|pacific|local|my|uk)(?: time)?(?= \()"
    r"|[a-z]+(?: [a-z]+){0,2}(?= \((?:utc|gmt))"
    r"|\)(?= (?:on )?\w)|t(?=\d)|\)(?= \())*",
    re.IGNORECASE,
)
_SIGNAL_TIME = re.compile(_SIGNAL, re.IGNORECASE)
_FOOTER = re.compile(rf"all times are (?P<zone>{_ZONE})", re.IGNORECASE)
_OTHER_TIME = re.compile(
    r"\b(?:depart|left|enter|since|until|deadline|by|arriv|exit|earliest|last|next|due|after|before|edit|was|will)",
    re.I,
)
_OTHER_ZONE = re.compile(r" \(?(?:[A-Z]{1,4}T|(?!Server|Forum|Board|Game)[A-Z]\w+ [Tt]ime)\b")


class Stamp(NamedTuple):
    text: str
    date: str = ""
    clock: str = ""
    zone: str = ""
    is_vague: bool = False  # 'Today', '3 hours ago'

    @property
    def is_of_the_story(self) -> bool:
        year = re.search(r"\d{4}", self.date)
        return bool(year and int(year[0]) > _LAST_REAL_YEAR)

    def moment(self, usual_zone: str = "") -> datetime | None:
        """None if it cannot be read for certain. It has a zone only if the text gives one.

        Seconds are dropped, since most places do not show them and one post must be compared fairly with the next.
        """
        zone = (self.zone or usual_zone).lower().removesuffix("s").removesuffix(" hour")
        zone = f"utc{ZONES[zone]:+}" if zone in ZONES else zone
        clock = f"{self.clock[:2]}:{self.clock[2:]}" if self.clock.isdecimal() else self.clock
        clock = re.sub(r"^(\d+)[.h]", r"\1:", clock).replace(".m.", "m").replace(".m", "m")
        date = re.sub(r" of |/(?=[a-zA-Z])|(?<=[a-zA-Z])/", " ", self.date)
        with suppress(Unreadable):
            return read_time(f"{date} {clock} {zone}".strip()).replace(second=0)
        return None


def find_stamp(text: str) -> Stamp | None:
    if signal := _SIGNAL_TIME.search(text):
        year = signal["year"] if len(signal["year"]) == 4 else f"20{signal['year']}"
        return Stamp(signal[0], f"{signal['day']} {signal['month']} {year}", signal["clock"], "utc")
    for first in _FIRST_PIECE.finditer(text):
        stamp = _stamp_from(text, first.start())
        if stamp.date or stamp.clock or stamp.text.lower().endswith(("ago", "now")):
            return stamp
    return None


def _stamp_from(text: str, start: int) -> Stamp:
    found: dict[str, str] = {}
    position = start
    end = start
    while piece := _PIECE.match(text, position):
        if piece.lastgroup in found and piece.lastgroup != "zone":
            break
        found.setdefault(piece.lastgroup or "weekday", piece[0])
        end = piece.end()
        gap = _GAP.match(text, end)
        position = gap.end() if gap else end
    if "clock" in found and "zone" not in found and (unknown := _OTHER_ZONE.match(text, end)):
        found["zone"] = unknown[0]
        end = unknown.end()
    return Stamp(
        text[start:end], found.get("date", ""), found.get("clock", ""), found.get("zone", ""), "vague" in found
    )


def usual_zone(text: str) -> str:
    """From a forum's footer: 'All times are UTC-05:00'."""
    footer = _FOOTER.search(text)
    return footer["zone"] if footer else ""


def stated_time(lines: Iterable[str]) -> Stamp | None:
    """From a sentence such as 'It is now 11:15 UTC on 8 September 2026', if the post has only one such."""
    stamps = []
    for line in lines:
        stamp = find_stamp(line) if re.search(r"\d{4}", line) else None
        if stamp and stamp.date and stamp.clock and not stamp.is_of_the_story:
            lead = re.split(r"[.!?] ", line[: line.index(stamp.text)])[-1]
            if not _OTHER_TIME.search(lead):
                stamps.append(stamp)
    return stamps[0] if len(stamps) == 1 else None
