"""A post as it has been understood, and whether it has been read before."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from gmsheets.orders.reader.drafts.candidates import Candidate
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.pasted.layouts import plain_lines
from gmsheets.orders.reader.pasted.posts import PastedPost
from gmsheets.orders.reader.pasted.sections import Passage, passages
from gmsheets.orders.reader.situation import Situation


@dataclass(eq=False)
class Message:
    number: int  # its place in the thread
    pasted: PastedPost
    passages: list[Passage]
    digest: str
    owner: str = ""
    posted: str = ""
    doubt: str = ""  # the question that each of its orders raises
    doubts_handle: bool = False  # that question is who posts under its handle
    was_read: bool = False
    has_orders: bool = False

    @property
    def author(self) -> str:
        is_unknown = self.pasted.handle and not self.pasted.owner and self.doubt
        return self.pasted.handle if is_unknown else self.owner

    def ask(self, question: str) -> None:
        self.doubt = self.doubt or question

    def cast_doubt(self, candidates: Iterable[Candidate]) -> None:
        for candidate in candidates:
            candidate.doubts_only_handle = self.doubts_handle and not candidate.draft.question
            candidate.draft.ask(self.doubt)

    def withdraw(self, why: str) -> None:
        for passage in self.passages:
            passage.line.withdrawn = why


def message_from(post: PastedPost, number: int, field: Battlefield) -> Message:
    return Message(number, post, passages_of(post, field), _digest(post, field))


def passages_of(post: PastedPost, field: Battlefield) -> list[Passage]:
    return passages(plain_lines(post.lines), field)


def _digest(post: PastedPost, field: Battlefield) -> str:
    """Blind to 'Today' becoming 'Yesterday', and to a forum's buttons and counters."""
    named = [line.text for line in post.body if field.names_a_unit(line.text)]
    content = "\n".join([post.handle, post.stamp.clock if post.stamp else "", *named])
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:12]


def recognise(message: Message, situation: Situation, *, is_alone: bool) -> None:
    """With no clock to tell them apart, a post of an earlier turn's may have been made again on purpose."""
    turn = situation.seen.get(message.digest)
    if not turn:
        return
    stamp = message.pasted.stamp
    if turn >= situation.turn or (stamp and stamp.clock):
        message.was_read = True
        message.withdraw("read before")
    elif not is_alone:
        message.ask(f"This is word for word a post of turn {turn}. Is it meant again?")
