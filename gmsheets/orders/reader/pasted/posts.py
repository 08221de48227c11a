"""A pasted thread as separate posts, each with its author and time."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from gmsheets.core.names import fold
from gmsheets.orders.reader.pasted.headers import Authors, Header, Strength, handle_in_profile, header_in, is_bot
from gmsheets.orders.reader.pasted.markup import QUOTED, Line
from gmsheets.orders.reader.pasted.stamps import Stamp

_OLD_MAIL = re.compile(r"\W*original message\W*", re.IGNORECASE)
_END_OF_QUOTE = re.compile(r"click to (?:expand|shrink)\W*", re.IGNORECASE)
_MAIL_FIELD = re.compile(r"(?:to|cc|subject|date|sent|re) ?:", re.IGNORECASE)
_LONGEST_QUOTE = 60  # in lines


@dataclass(eq=False)
class PastedPost:
    """`owner` is blank if there is no handle, or if it is nobody's that is known."""

    handle: str = ""
    owner: str = ""
    stamp: Stamp | None = None
    lines: list[Line] = field(default_factory=list)
    has_full_header: bool = False
    is_gms: bool = False
    is_turn_post: bool = False  # gmsheets wrote it

    @property
    def body(self) -> list[Line]:
        return [line for line in self.lines if line.text and not line.is_label and not line.withdrawn]

    @property
    def has_body(self) -> bool:
        return any(not _MAIL_FIELD.match(line.text) for line in self.body)


def split_posts(lines: list[Line], authors: Authors, is_unit: Callable[[str], bool], title: str) -> list[PastedPost]:
    """`title` is the battle's name, with which gmsheets' own posts begin."""
    headers = [None if line.withdrawn or line.is_blank else header_in(line, authors) for line in lines]
    for at, header in enumerate(headers):
        if header and header.handle and is_unit(header.handle) and not _outranks_unit(header, authors):
            body = f"{header.handle}: {header.body}"
            headers[at] = Header(Strength.TIME, stamp=header.stamp, body=body) if header.stamp else None
    _withdraw_copied_quotes(lines, headers)
    splitter = _Splitter(authors, lines, headers, title)
    for line, header in zip(lines, headers, strict=True):
        splitter.add(line, header)
    return _with_bots_answers(splitter.finish(), authors)


def _outranks_unit(header: Header, authors: Authors) -> bool:
    """A player may be named after their ship."""
    return header.strength is not Strength.NAME and bool(authors.owner(header.handle))


def _withdraw_copied_quotes(lines: list[Line], headers: list[Header | None]) -> None:
    """Quotations that have lost their markup, and the old messages beneath a mail."""
    quotes_are_headers = None
    for at, line in enumerate(lines):
        header = headers[at]
        if line.withdrawn or line.is_blank:
            continue
        end = at
        if _OLD_MAIL.fullmatch(line.text):
            end = len(lines)
        elif line.bullet.startswith(">>>"):
            end = _next_post(headers, at)
        elif header and header.may_quote:
            end = _marked_end_of_quote(lines, at)
            if not end and quotes_are_headers is False:
                end = _unmarked_quote(lines, headers, at)
        for position in range(at, end):
            lines[position].withdrawn = lines[position].withdrawn or QUOTED
            headers[position] = None
        if quotes_are_headers is None and not _MAIL_FIELD.match(line.text):
            quotes_are_headers = bool(header and header.may_quote and not line.withdrawn)


def _next_post(headers: Sequence[Header | None], at: int) -> int:
    for position in range(at + 1, len(headers)):
        header = headers[position]
        if header and header.stamp and header.strength is Strength.FULL and not header.may_quote:
            return position
    return len(headers)


def _marked_end_of_quote(lines: Sequence[Line], at: int) -> int:
    following = lines[at + 1 : at + _LONGEST_QUOTE]
    if next((line.withdrawn for line in following if line.text), "") == QUOTED and lines[at].text.startswith("On "):
        return at + 1
    for length, line in enumerate(following, 2):
        if _END_OF_QUOTE.fullmatch(line.text):
            return at + length
        if line.text.endswith(("said:", "wrote:")):
            break
    return 0


def _unmarked_quote(lines: list[Line], headers: Sequence[Header | None], at: int) -> int:
    """A mail quotes to its end. A forum's quotation shows no end, so its first paragraph is in doubt."""
    if lines[at].text.startswith("On "):
        return _next_post(headers, at)
    for line in lines[at + 1 : at + _LONGEST_QUOTE]:
        if line.is_blank or line.withdrawn:
            break
        line.doubt = f"This follows '{lines[at].text[:40]}'. Is it only a quotation, or an order?"
    has_own_time = at + 1 < len(lines) and (header := headers[at + 1]) and header.strength is Strength.TIME
    return at + 2 if has_own_time else at + 1


class _Splitter:
    def __init__(self, authors: Authors, lines: list[Line], headers: list[Header | None], title: str) -> None:
        self.authors = authors
        self.posts = [PastedPost()]
        self.own_title = re.compile(rf"{re.escape(fold(title))}:(?:turn\d+|status|correction)\S{{0,30}}")
        found = [header for header in headers if header]
        self.names_are_headers = not any(each.strength is Strength.FULL and each.stamp for each in found)
        times = [at for at, header in enumerate(headers) if header and header.strength is Strength.TIME]
        self.times_are_footers = bool(times) and not any(line.text for line in lines[times[-1] + 1 :])
        self.has_one_time = sum(bool(header.stamp) for header in found) == 1
        self.has_ended = False

    @property
    def post(self) -> PastedPost:
        return self.posts[-1]

    def add(self, line: Line, header: Header | None) -> None:
        if self.has_ended and line.text:
            self._begin()
        if header and self._obey(header):
            line.is_label = True
            self.post.lines.append(line)
            if header.body:
                self.post.lines.append(replace(line, text=header.body, spaced=header.body, bullet="", is_label=False))
            return
        if len(line.text) < 200 and self.own_title.fullmatch(fold(line.text)) and not line.withdrawn:
            if self.post.has_body and not self.post.is_gms:
                self._begin()
            self.post.is_turn_post = True
        self.post.lines.append(line)

    def _begin(self) -> None:
        self.posts.append(PastedPost())
        self.has_ended = False

    def _sign(self, handle: str) -> None:
        self.post.handle = handle
        self.post.owner = self.authors.owner(handle)
        self.post.is_gms = not self.post.owner and self.authors.is_gm(handle)

    def _obey(self, header: Header) -> bool:
        """False if the line is no header after all."""
        if header.strength is Strength.FULL:
            self._obey_full(header)
        elif header.stamp:
            return self._obey_time(header, header.stamp)
        elif header.strength is Strength.FIELD or self.names_are_headers:
            self._obey_name(header)
        else:
            return False
        return True

    def _obey_full(self, header: Header) -> None:
        if self.post.has_body or self.post.handle:
            self._begin()
        self._sign(header.handle)
        self.post.stamp = header.stamp or self.post.stamp
        self.post.has_full_header = True

    def _obey_name(self, header: Header) -> None:
        is_another = self.post.handle and self.post.owner != self.authors.owner(header.handle)
        if self.post.has_full_header and (header.strength is Strength.FIELD or not is_another):
            return
        is_signature = header.strength is Strength.FIELD or not header.body
        if (
            is_another
            or (self.post.has_body and not self.post.handle and not is_signature)
            or (self.post.has_body and not self.post.handle and header.strength is Strength.NAME)
        ):
            self._begin()
        self._sign(header.handle)

    def _obey_time(self, header: Header, stamp: Stamp) -> bool:
        post = self.post
        handle, length = handle_in_profile(post.lines, self.authors)
        if handle and not (self.times_are_footers and post.has_body):
            profile = post.lines[-length:]
            del post.lines[-length:]
            if not post.has_body and not post.stamp:
                post.handle = ""
            self._obey_full(Header(Strength.FULL, handle, stamp))
            for line in profile:
                line.is_label = True
            self.post.lines += profile
        elif not post.stamp and (not post.has_body or post.handle or self.has_one_time or self.times_are_footers):
            self.has_ended = self.times_are_footers and post.has_body
            post.stamp = stamp
        elif header.strength is Strength.DATE and post.stamp:
            return False
        elif post.stamp and not post.has_body:
            post.stamp = max(post.stamp, stamp, key=lambda each: (bool(each.moment()), bool(each.zone)))
        else:
            self._begin()
            self.post.stamp = stamp
            if not stamp.date:  # a chat shows only the clock beside a person's further messages
                self._sign(post.handle)
        return True

    def finish(self) -> list[PastedPost]:
        if len(self.posts) > 1 and not self.post.has_body and not self.posts[-2].stamp:  # it is signed at the foot
            last, before = self.post, self.posts[-2]
            if before.owner in ("", last.owner) and last.stamp:
                before.stamp, before.handle, before.owner = last.stamp, last.handle, last.owner
        return [post for post in self.posts if post.lines]


def _with_bots_answers(posts: list[PastedPost], authors: Authors) -> list[PastedPost]:
    """A dice bot's lines join the post of the player whom it answers."""
    people: list[PastedPost] = []
    for post in posts:
        if post.owner or not is_bot(post.handle) or not people:
            people.append(post)
            continue
        asker = people[-1]
        for line in post.lines:
            if called := re.match(
                r"@(.{1,40}?)(?: ?🎲.*|,.*| rolled.*)?$|(?:🎲 )?(.{1,40}?) request:", line.text, re.I
            ):
                handle = called[1] or called[2]
                owner = authors.owner(handle)
                theirs = (each for each in reversed(people) if each.handle == handle or (owner and each.owner == owner))
                asker = next(theirs, asker)
            asker.lines.append(line)
    return people
