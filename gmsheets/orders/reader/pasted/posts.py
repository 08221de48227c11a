"""A pasted thread as separate posts, each with its author and time."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gmsheets.core.names import fold
from gmsheets.orders.reader.pasted.authors import Authors, is_bot
from gmsheets.orders.reader.pasted.headers import PostHeader, Strength, handle_in_profile, header_in
from gmsheets.orders.reader.pasted.markup import PastedLine, after_header
from gmsheets.orders.reader.pasted.quotations import MAIL_FIELD, withdraw_copied_quotes
from gmsheets.orders.reader.pasted.sections import Glance
from gmsheets.orders.reader.pasted.stamps import Stamp

_SIGNED_IN_BRACKETS = re.compile(r"(?P<body>.+[.!]) \([^()]+\)")  # Pike holds. (Ada, 1 May 2026 08:00)
_LAST_EDITED = re.compile(r"last edited by .{1,80}, edited \d+ times? in total\.?", re.IGNORECASE)  # phpBB
_ANSWERED = re.compile(  # whom a dice bot answers
    r"@(?P<called>.{1,40}?)(?: ?🎲.*|,.*| rolled.*)?$|(?:🎲 )?(?P<asker>.{1,40}?) request:", re.IGNORECASE
)


@dataclass(eq=False)
class PastedPost:
    """`owner` is blank if there is no handle, or if it is nobody's that is known."""

    handle: str = ""
    owner: str = ""
    stamp: Stamp | None = None
    lines: list[PastedLine] = field(default_factory=list)
    has_full_header: bool = False
    is_gms: bool = False
    is_turn_post: bool = False  # gmsheets wrote it

    @property
    def body(self) -> list[PastedLine]:
        return [line for line in self.lines if line.is_content]

    @property
    def has_body(self) -> bool:
        return any(line.is_content and not MAIL_FIELD.match(line.text) for line in reversed(self.lines))


def split_posts(lines: list[PastedLine], authors: Authors, glance: Glance, title: str) -> list[PastedPost]:
    """`title` is the battle's name, with which gmsheets' own posts begin."""
    headers = [_header(line, authors, glance.is_unit) for line in lines]
    withdraw_copied_quotes(lines, headers)
    splitter = _Splitter(authors, lines, headers, title)
    for line, header in zip(lines, headers, strict=True):
        splitter.add(line, header)
    return _with_bots_answers(splitter.finish(glance.names_a_unit), authors)


def _header(line: PastedLine, authors: Authors, is_unit: Callable[[str], bool]) -> PostHeader | None:
    """In '[12:00] Juno: hold', Juno is no handle if she is a ship."""
    header = header_in(line, authors) if line.is_content else None
    if header and header.stamp and not header.body and (signed := _SIGNED_IN_BRACKETS.fullmatch(line.text)):
        if header.stamp.text in signed["body"]:
            return header
        return header._replace(body=signed["body"])
    if not header or not header.handle or not is_unit(header.handle) or _outranks_unit(header, authors):
        return header
    if header.stamp:
        return PostHeader(Strength.TIME, stamp=header.stamp, body=f"{header.handle}: {header.body}")
    return None


def _outranks_unit(header: PostHeader, authors: Authors) -> bool:
    """A player may be named after their ship."""
    return header.strength is not Strength.NAME and bool(authors.owner(header.handle))


class _Splitter:
    def __init__(self, authors: Authors, lines: list[PastedLine], headers: list[PostHeader | None], title: str) -> None:
        self.authors = authors
        self.posts = [PastedPost()]
        self.own_title = re.compile(rf"{re.escape(fold(title))}:(?:turn\d+|status|correction)\S{{0,30}}")
        found = [header for header in headers if header]
        self.names_are_headers = not any(each.strength is Strength.FULL and each.stamp for each in found)
        self.times_are_footers = _ends_with_a_time(lines, headers)
        self.has_one_time = sum(bool(header.stamp) for header in found) == 1
        self.has_ended = False

    @property
    def post(self) -> PastedPost:
        return self.posts[-1]

    def add(self, line: PastedLine, header: PostHeader | None) -> None:
        if self.has_ended and line.text:
            self._begin()
        if header and self._obey(header):
            line.is_label = True
            self.post.lines.append(line)
            if header.body:
                self.post.lines += after_header(line, header.body)
            return
        line.is_label |= bool(_LAST_EDITED.fullmatch(line.text))
        if self._is_title_of_turn_post(line):
            if self.post.has_body and not self.post.is_gms:
                self._begin()
            self.post.is_turn_post = True
        self.post.lines.append(line)

    def _is_title_of_turn_post(self, line: PastedLine) -> bool:
        return len(line.text) < 200 and not line.withdrawn and bool(self.own_title.fullmatch(fold(line.text)))

    def _begin(self) -> None:
        self.posts.append(PastedPost())
        self.has_ended = False

    def _sign(self, handle: str) -> None:
        self.post.handle = handle
        self.post.owner = self.authors.owner(handle)
        self.post.is_gms = not self.post.owner and self.authors.is_gm(handle)

    def _obey(self, header: PostHeader) -> bool:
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

    def _obey_full(self, header: PostHeader) -> None:
        if self.post.has_body or self.post.handle:
            self._begin()
        self._sign(header.handle)
        self.post.stamp = header.stamp or self.post.stamp
        self.post.has_full_header = True

    def _obey_name(self, header: PostHeader) -> None:
        post = self.post
        is_another = post.handle and post.owner != self.authors.owner(header.handle)
        if post.has_full_header and (header.strength is Strength.FIELD or not is_another):
            return
        if is_another or self._follows_unsigned_post(header):
            self._begin()
        self._sign(header.handle)

    def _follows_unsigned_post(self, header: PostHeader) -> bool:
        post = self.post
        is_beneath_the_only_time = self.has_one_time and post.stamp and not header.body
        is_signature = is_beneath_the_only_time or any(line.whole == "--" for line in post.lines[-1:])
        return header.strength is Strength.NAME and post.has_body and not post.handle and not is_signature

    def _obey_time(self, header: PostHeader, stamp: Stamp) -> bool:
        post = self.post
        handle, length = handle_in_profile(post.lines, self.authors)
        is_footer = self.times_are_footers and post.has_body
        if handle and not is_footer:
            self._obey_profile(PostHeader(Strength.FULL, handle, stamp), length)
        elif self._awaits_time():
            self.has_ended = is_footer
            post.stamp = stamp
        elif post.stamp and not post.stamp.clock and stamp.clock and not stamp.date:  # Date: above Time:
            post.stamp = stamp._replace(date=post.stamp.date)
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

    def _awaits_time(self) -> bool:
        post = self.post
        may_be_its_time = not post.has_body or bool(post.handle) or self.has_one_time or self.times_are_footers
        return may_be_its_time and not post.stamp

    def _obey_profile(self, header: PostHeader, length: int) -> None:
        """The last few lines, of that `length`, turn out to be the author's profile above a new post."""
        post = self.post
        profile = post.lines[-length:]
        del post.lines[-length:]
        if not post.has_body and not post.stamp:
            post.handle = ""
        self._obey_full(header)
        for line in profile:
            line.is_label = True
        self.post.lines += profile

    def finish(self, names_a_unit: Callable[[str], bool]) -> list[PastedPost]:
        has_only_chatter = len(self.posts) == 2 and not any(names_a_unit(line.text) for line in self.post.body)
        is_footer = not self.post.has_body or has_only_chatter
        if len(self.posts) > 1 and is_footer and not self.posts[-2].stamp:
            last = self.post
            before = self.posts[-2]
            if before.owner in ("", last.owner) and last.stamp:
                before.stamp = last.stamp
                before.handle = last.handle
                before.owner = last.owner
        return [post for post in self.posts if post.lines]


def _ends_with_a_time(lines: list[PastedLine], headers: list[PostHeader | None]) -> bool:
    times = [at for at, header in enumerate(headers) if header and header.strength is Strength.TIME]
    return bool(times) and not any(line.text for line in lines[times[-1] + 1 :])


def _with_bots_answers(posts: list[PastedPost], authors: Authors) -> list[PastedPost]:
    """A dice bot's lines join the post of the player whom it answers."""
    people: list[PastedPost] = []
    for post in posts:
        if post.owner or not is_bot(post.handle) or not people:
            people.append(post)
            continue
        asker = people[-1]
        for line in post.lines:
            if answered := _ANSWERED.match(line.text):
                asker = _last_post_by(answered["called"] or answered["asker"], people, authors) or asker
            asker.lines.append(line)
    return people


def _last_post_by(handle: str, posts: Sequence[PastedPost], authors: Authors) -> PastedPost | None:
    owner = authors.owner(handle)
    return next((each for each in reversed(posts) if each.handle == handle or (owner and each.owner == owner)), None)
