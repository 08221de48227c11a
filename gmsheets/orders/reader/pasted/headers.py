"""The lines that say who posted, and when.

A header is a time stamp, a handle and some `_HEADER_WORDS`, in any order. To teach the reader another forum's, add its
words there, and any lines that it prints beneath the handle to `_PROFILE`.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from gmsheets.orders.reader.pasted.authors import EMAIL, Authors, is_bot
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.pasted.stamps import Stamp, find_stamp

_LONGEST_HEADER = 200  # in characters
_LONGEST_HANDLE = 4  # in words
_LONGEST_PROFILE = 8  # in lines

_HEADER_WORDS = re.compile(
    r"(?<![\w'’])(?:post(?:ed)?|by|on|at|wrote|said|says|writes|sent|date|time|timestamp|from|reply|dtg|op|new|edited"
    r"|thread starter|permalink|quote|via mobile|\d+ points?)(?![\w'’])"
    r"|#\s?\d+|\bu/|[^\w\s'’.-]|(?<!\w)[-.]|[-.](?!\w)",
    re.IGNORECASE,
)
_HEADER_MARKS = re.compile(r"[—–»•·|]| - |\b(?:by|wrote|said|posted|from)\b|#\d", re.IGNORECASE)
_CHAT_LINE = re.compile(r"[\[(]?\0[\])]?[ -]*<?(?P<name>[^:<>]{1,40}?)[:>] ?(?P<body>.*)")
_CHAT_LINE_NAME_FIRST = re.compile(r"(?P<name>[^:\0]{1,40}?)[ —–-]*[\[(]\0[\])]+: ?(?P<body>.+)")
_FIELD = re.compile(
    r"(?P<label>from|fm|author|character(?: name)?|name|player|e-?mail)(?: ?:| {2,}|\t) *(?P<name>.+)", re.I
)
_BY_LINE = re.compile(
    r"(?:(?:posted|post) )?by:? (?P<name>.{1,40})|(?P<author>.{1,40}?) (?:wrote|said|posted|writes):.{0,3}", re.I
)
_MAY_HAVE_STAMP = re.compile(r"\d| ago|just now")
_AROUND_A_NAME = re.compile(r"^<|>$|(?:['’]s)? (?:orders|turn|post)$| ?\(.*\)$", re.IGNORECASE)
_QUOTING = re.compile(r"\b(?:wrote|said|writes)\b|originally posted", re.IGNORECASE)
_TIME_LABEL = re.compile(r"\b(?:post(?:ed)?|sent|reply|timestamp|dtg)\b", re.IGNORECASE)
_EDIT_NOTE = re.compile(
    r"\W*(?:last )?edit(?:ed)?\b|joined\b|registered\b|last (?:seen|active)|deadline", re.IGNORECASE
)
_PROFILE = re.compile(
    r"#\d+|[—•·]|op|app|bot|(?:[\w-]+ ){0,2}member|moderator|administrator|admin|newbie|veteran|offline|online"
    r"|(?:posts|messages|joined|location|reaction score|likes)\b.*",
    re.IGNORECASE,
)


class Strength(Enum):
    """How surely a line begins a post."""

    NAME = auto()  # an owner's name by itself, or before a colon
    FIELD = auto()  # 'Character name: Dara', anywhere in a post
    DATE = auto()  # 'Date: ...', which a story may have too
    TIME = auto()  # 'Posted: ...', which may also end a post
    FULL = auto()


class PostHeader(NamedTuple):
    strength: Strength
    handle: str = ""
    stamp: Stamp | None = None
    body: str = ""  # the words that follow it on its line
    may_quote: bool = False  # 'Pat wrote:'


def header_in(line: PastedLine, authors: Authors) -> PostHeader | None:
    start = line.text[:_LONGEST_HEADER]
    stamp = find_stamp(start) if _MAY_HAVE_STAMP.search(start) else None
    if stamp and not stamp.is_of_the_story and not _EDIT_NOTE.match(line.text):
        return _stamped(line.text, stamp, authors)
    if field := _FIELD.fullmatch(line.spaced):
        return _named_in_field(field["label"].lower(), field["name"], authors)
    return _by_line(line.text, authors) or _bare_name(line.text, authors)


def _by_line(text: str, authors: Authors) -> PostHeader | None:
    """'Posted by Pat', or 'Pat wrote:'."""
    by_line = _BY_LINE.fullmatch(text)
    if not by_line:
        return None
    handle = by_line["name"] or by_line["author"]
    if authors.owner(handle) or (by_line["author"] and len(handle.split()) <= 2):
        return PostHeader(Strength.FULL, handle, may_quote=bool(_QUOTING.search(text)))
    return None


def _bare_name(text: str, authors: Authors) -> PostHeader | None:
    """'Pat', 'Pat's orders', or 'Pat: Avenger holds'."""
    name, _, body = text.partition(":")
    if len(name) > _LONGEST_HEADER:
        return None
    name = _AROUND_A_NAME.sub("", name.strip())
    if len(name) <= 60 and authors.exactly(name):
        return PostHeader(Strength.NAME, name, body=body.strip())
    return None


def _named_in_field(label: str, name: str, authors: Authors) -> PostHeader | None:
    if label in ("from", "author") and (authors.owner(name) or EMAIL.search(name)):
        return PostHeader(Strength.FULL, name)
    return PostHeader(Strength.FIELD, name) if authors.owner(name) else None


def _stamped(text: str, stamp: Stamp, authors: Authors) -> PostHeader | None:
    rest = text.replace(stamp.text, "\0", 1)  # the patterns have \0 where the stamp stands
    chat = _CHAT_LINE.fullmatch(rest) or _CHAT_LINE_NAME_FIRST.fullmatch(rest)
    if chat and _is_chat_handle(chat["name"], stamp, text, authors):
        return PostHeader(Strength.FULL, chat["name"].strip(), stamp, chat["body"])
    if len(text) > _LONGEST_HEADER:
        return None
    names = _possible_handles(rest)
    if not names:
        return PostHeader(_strength_of_lone_stamp(text), stamp=stamp)
    if handle := _owners_handle(names, authors) or _strangers_handle(names, text, stamp):
        return PostHeader(Strength.FULL, handle, stamp, may_quote=bool(_QUOTING.search(text)))
    if _is_time_of_posting(text, stamp):
        return PostHeader(Strength.TIME, stamp=stamp, body=" ".join(rest.replace("\0", " ").split()))
    return None


def _possible_handles(text: str) -> list[str]:
    """What is left between a header's own words, and its email addresses."""
    parts = [" ".join(part.split()) for part in _HEADER_WORDS.split(EMAIL.sub("|", text))]
    return [part for part in parts if part] + EMAIL.findall(text)


def _strength_of_lone_stamp(text: str) -> Strength:
    is_labelled = _TIME_LABEL.search(text) or not re.match(r"date|time", text, re.IGNORECASE)
    return Strength.TIME if is_labelled else Strength.DATE


def _is_time_of_posting(text: str, stamp: Stamp) -> bool:
    is_in_full = stamp.date and stamp.clock and stamp.zone
    return bool(is_in_full or re.match(r"\W*(?:posted|sent)\b", text, re.IGNORECASE))


def _owners_handle(names: Sequence[str], authors: Authors) -> str:
    is_sentence = any(len(name.split()) > _LONGEST_HANDLE + 2 for name in names)
    if is_sentence:
        return ""
    return next((name for name in names if _is_short(name) and authors.owner(name)), "")


def _strangers_handle(names: Sequence[str], text: str, stamp: Stamp) -> str:
    """A name that is nobody's is a handle only in a line that could hardly be anything but a header."""
    is_precise = stamp.clock or stamp.is_vague
    is_discords = stamp.is_vague and stamp.clock and text.endswith(stamp.text)
    has_headers_shape = is_precise and (is_discords or _HEADER_MARKS.search(text))
    return names[0] if len(names) == 1 and _is_short(names[0]) and has_headers_shape else ""


def _is_short(name: str) -> bool:
    return len(name.split()) <= _LONGEST_HANDLE


def _is_chat_handle(name: str, stamp: Stamp, text: str, authors: Authors) -> bool:
    """A time may also stand before an order: '[12:00] Juno: hold'. The reader of posts tells a unit from a handle."""
    may_be_handle = _is_short(name) and not _TIME_LABEL.search(name)
    return may_be_handle and (bool(authors.owner(name)) or f"[{stamp.text}]" in text)


def handle_in_profile(lines: Sequence[PastedLine], authors: Authors) -> tuple[str, int]:
    """The author of a forum's block of short lines that ends at a time stamp, and how many lines the block has."""
    block: list[PastedLine] = []
    for line in reversed(lines[-_LONGEST_PROFILE:]):
        if line.withdrawn or len(line.text) > 40:
            break
        block.append(line)
        if authors.exactly(line.text) or is_bot(line.text):
            return line.text, len(block)
    return _handle_above_ranks(block)


def _handle_above_ranks(block: Sequence[PastedLine]) -> tuple[str, int]:
    """For a stranger's profile. The block runs upwards from the time stamp."""
    ranks = [at for at, line in enumerate(block) if _PROFILE.fullmatch(line.whole.strip()) and "#" not in line.text]
    above = ranks[-1] + 1 if ranks else len(block)  # the handle stands just above the topmost rank
    if above < len(block) and block[above].text:
        return block[above].text, above + 1
    return "", 0
