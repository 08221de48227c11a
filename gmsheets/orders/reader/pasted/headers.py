"""The lines that say who posted, and when."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gmsheets.core.names import fold
from gmsheets.orders.reader.pasted.markup import Line
from gmsheets.orders.reader.pasted.stamps import Stamp, find_stamp
from gmsheets.orders.reader.vocabulary.words import keys_of

_GMS = ("gm", "thegm", "gamemaster", "referee", "dm")
_BOTS = ("avrae", "dicemaiden", "rollem", "dicebot", "diceparser", "sidekick", "rollme", "u/rollme")
_LONGEST_HEADER, _LONGEST_HANDLE, _LONGEST_PROFILE = 200, 4, 8  # in characters, words and lines

_EMAIL = re.compile(r"[\w.+-]+@[\w-]+\.[\w.]*\w")
_HEADER_WORDS = re.compile(
    r"(?<![\w'’])(?:post(?:ed)?|by|on|at|wrote|said|says|writes|sent|date|time|timestamp|from|reply|dtg|op|new|edited"
    r"|thread starter|permalink|quote|via mobile|\d+ points?)(?![\w'’])|#\s?\d+|\bu/|[^\w\s'’.-]|(?<!\w)[-.]|[-.](?!\w)",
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


class Header(NamedTuple):
    strength: Strength
    handle: str = ""
    stamp: Stamp | None = None
    body: str = ""  # the words that follow it on its line
    may_quote: bool = False  # 'Pat wrote:'


class Authors:
    """Matches a handle to an owner. `handles` are other names and addresses that owners are known by."""

    def __init__(self, owners: Iterable[str], handles: Mapping[str, str]) -> None:
        self.owners = {owner: _words(owner) for owner in owners}
        self.known = {fold(handle): owner for handle, owner in handles.items() if owner in self.owners}
        self.known |= {fold(owner): owner for owner in self.owners}

    def exactly(self, handle: str) -> str:
        return self.known.get(fold(handle.removeprefix("u/").removeprefix("@")), "")

    def owner(self, handle: str) -> str:
        """'Captain Dara Whitlock' and 'Whitlock' are both Dara Whitlock."""
        for spelling in (handle, *_EMAIL.findall(handle), _EMAIL.sub("", handle).strip(' <>()"')):
            if owner := self.exactly(spelling):
                return owner
        words = _words(re.sub(r"@[\w.-]+", "", handle))
        holding = [owner for owner, own in self.owners.items() if own and own <= words]
        held = [owner for owner, own in self.owners.items() if words <= own and any(len(word) > 2 for word in words)]
        alike = holding or held
        return alike[0] if len(alike) == 1 else ""

    def is_gm(self, handle: str) -> bool:
        return not self.exactly(handle) and (fold(handle) in _GMS or "gm" in _words(handle))


def _words(name: str) -> set[str]:
    return {key for key in keys_of(name) if key.isalnum()}


def is_bot(handle: str) -> bool:
    return fold(handle).startswith(_BOTS) or handle.endswith((" APP", " BOT", "Bot"))


def header_in(line: Line, authors: Authors) -> Header | None:
    text = line.text
    stamp = find_stamp(text[:_LONGEST_HEADER]) if re.search(r"\d| ago|just now", text[:_LONGEST_HEADER]) else None
    if stamp and not stamp.is_of_the_story and not _EDIT_NOTE.match(text):
        return _stamped(text, stamp, authors)
    if field := _FIELD.fullmatch(line.spaced):
        return _named_in_field(field["label"].lower(), field["name"], authors)
    if by_line := _BY_LINE.fullmatch(text):
        handle = by_line["name"] or by_line["author"]
        if authors.owner(handle) or (by_line["author"] and len(handle.split()) <= 2):
            return Header(Strength.FULL, handle, may_quote=bool(_QUOTING.search(text)))
    name, _, body = text[:_LONGEST_HEADER].partition(":")
    name = re.sub(r"^<|>$|(?:['’]s)? (?:orders|turn|post)$| ?\(.*\)$", "", name.strip(), flags=re.IGNORECASE)
    if len(name) <= 60 and authors.exactly(name):
        return Header(Strength.NAME, name, body=text.partition(":")[2].strip() if body else "")
    return None


def _named_in_field(label: str, name: str, authors: Authors) -> Header | None:
    if label in ("from", "author") and (authors.owner(name) or _EMAIL.search(name)):
        return Header(Strength.FULL, name)
    return Header(Strength.FIELD, name) if authors.owner(name) else None


def _stamped(text: str, stamp: Stamp, authors: Authors) -> Header | None:
    rest = text.replace(stamp.text, "\0", 1)
    chat = _CHAT_LINE.fullmatch(rest) or _CHAT_LINE_NAME_FIRST.fullmatch(rest)
    if chat and _is_chat_handle(chat["name"], stamp, text, authors):
        return Header(Strength.FULL, chat["name"].strip(), stamp, chat["body"])
    if len(text) > _LONGEST_HEADER:
        return None
    addresses = _EMAIL.findall(rest)
    parts = [" ".join(part.split()) for part in _HEADER_WORDS.split(_EMAIL.sub("|", rest))]
    names = [part for part in parts if part] + addresses
    may_quote = bool(_QUOTING.search(text))
    if not names:
        is_labelled = _TIME_LABEL.search(text) or not re.match("date|time", text, re.IGNORECASE)
        return Header(Strength.TIME if is_labelled else Strength.DATE, stamp=stamp)
    if all(len(name.split()) <= _LONGEST_HANDLE + 2 for name in names):
        for name in names:
            if authors.owner(name) and len(name.split()) <= _LONGEST_HANDLE:
                return Header(Strength.FULL, name, stamp, may_quote=may_quote)
    is_precise = bool(stamp.clock or stamp.is_vague)
    if len(names) == 1 and len(names[0].split()) <= _LONGEST_HANDLE and is_precise and _has_headers_shape(text, stamp):
        return Header(Strength.FULL, names[0], stamp, may_quote=may_quote)
    if re.match(r"\W*(?:posted|sent)\b", text, re.IGNORECASE) or (stamp.date and stamp.clock and stamp.zone):
        return Header(Strength.TIME, stamp=stamp, body=" ".join(rest.replace("\0", " ").split()))
    return None


def _has_headers_shape(text: str, stamp: Stamp) -> bool:
    is_discords = stamp.is_vague and stamp.clock and text.endswith(stamp.text)
    return bool(is_discords or _HEADER_MARKS.search(text))


def _is_chat_handle(name: str, stamp: Stamp, text: str, authors: Authors) -> bool:
    """A time may also stand before an order: '[12:00] Juno: hold'. The reader of posts tells a unit from a handle."""
    is_short = len(name.split()) <= _LONGEST_HANDLE and not _TIME_LABEL.search(name)
    return is_short and (bool(authors.owner(name)) or f"[{stamp.text}]" in text)


def handle_in_profile(lines: Sequence[Line], authors: Authors) -> tuple[str, int]:
    """The author of a forum's block of short lines that ends at a time stamp, and how many lines the block has."""
    block: list[Line] = []
    for line in reversed(lines[-_LONGEST_PROFILE:]):
        if line.withdrawn or len(line.text) > 40:
            break
        block.append(line)
        if authors.exactly(line.text) or is_bot(line.text):
            return line.text, len(block)
    ranks = [at for at, line in enumerate(block) if _PROFILE.fullmatch(line.whole.strip()) and "#" not in line.text]
    above = block[ranks[-1] + 1 :][:1] if ranks else []
    if above and above[0].text:
        return above[0].text, ranks[-1] + 2
    return "", 0
