"""The lines of an attempt post, which the turn's own post need not repeat."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from gmsheets.core.events import OWED, Event
from gmsheets.core.report import Line, Report
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.wording import words
from gmsheets.history.memory import Memory

_NOT_REPEATED = Line("What the attempt post said is not repeated here.")


def remember_attempts(memory: Memory, report: Report) -> None:
    memory.posted_attempts = {str(report.turn): [digest for digest, _ in _public_lines(report)]}


def mark_attempts(memory: Memory, report: Report) -> None:
    """If an attempt has changed or gone since it was posted, none is marked, and the post gives them all afresh."""
    posted = Counter(memory.posted_attempts.get(str(report.turn), ()))
    if not posted or memory.is_replaying:  # a re-run replaces the whole of the earlier post
        return
    lines = list(_public_lines(report))
    if posted - Counter(digest for digest, _ in lines):
        return
    for digest, at in lines:
        if posted[digest]:
            posted[digest] -= 1
            _mark(report, at)


def _mark(report: Report, at: int) -> None:
    block = report.blocks[at]
    if isinstance(block, Line):
        report.blocks[at] = block._replace(was_posted=True)
    elif isinstance(block, Event) and (public := block.seen_by(PUBLIC)):
        public.was_posted = True


def _public_lines(report: Report) -> Iterator[tuple[str, int]]:
    """The digest and place of each event, and of each paragraph of the GM's. Dice that are owed are no part of it."""
    for at, block in enumerate(report.story):
        public = block.seen_by(PUBLIC) if isinstance(block, Event) else None
        if public and public.kind != OWED:
            yield _digest(words(public.fact)), at
        elif isinstance(block, Line) and isinstance(block.text, str):
            yield _digest(block.text), at


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def without_attempts(report: Report) -> Report:
    """Without what is marked, and with a line that says so."""
    was_posted = [isinstance(block, Event | Line) and block.was_posted for block in report.blocks]
    if not any(was_posted):
        return report
    rest = (block for block, is_repeat in zip(report.blocks, was_posted, strict=True) if not is_repeat)
    return replace(report, blocks=[_NOT_REPEATED, *rest])
