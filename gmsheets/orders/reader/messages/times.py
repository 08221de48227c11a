"""When each post was made, and which turn its orders are for."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from gmsheets.core.times import write_time
from gmsheets.core.values import quoted
from gmsheets.orders.reader.drafts.candidates import Candidate, Revision
from gmsheets.orders.reader.messages.message import Message
from gmsheets.orders.reader.pasted.markup import CHAT_CORRECTION
from gmsheets.orders.reader.pasted.posts import PastedPost
from gmsheets.orders.reader.pasted.stamps import stated_time

_CORRECTING = re.compile(
    r"\b(?:correction|typo|oops|whoops|instead|i meant?|make that|scratch that|not [a-z]\d\d?)\b", re.IGNORECASE
)
_TIME_TO_CORRECT = timedelta(hours=1)


def in_order(posts: list[PastedPost], zone: str) -> list[PastedPost]:
    """Oldest first, if each has a time. Some forums show the newest first."""
    moments = {post: post.stamp.moment(zone) if post.stamp else None for post in posts if post.has_body}
    if not all(moments.values()):
        return posts
    return sorted(posts, key=lambda post: _instant(moments.get(post)))


def joined_with_follow_ups(posts: list[PastedPost]) -> list[PastedPost]:
    """In a timed game, a message is one post with its author's others of that minute, and with its correction."""
    joined: list[PastedPost] = []
    for post in posts:
        if joined and _goes_on_from(joined[-1], post):
            joined[-1].lines += post.lines
        else:
            joined.append(post)
    return joined


def _goes_on_from(before: PastedPost, post: PastedPost) -> bool:
    if not post.handle or before.handle != post.handle:
        return False
    has_clock = post.stamp is not None and bool(post.stamp.clock)
    if has_clock and before.stamp == post.stamp:
        return True
    opening = next((line.spaced for line in post.body), "")
    if opening.startswith(CHAT_CORRECTION):
        return True
    return bool(_CORRECTING.search(opening)) and _is_soon(before, post)


def _is_soon(before: PastedPost, post: PastedPost) -> bool:
    first = before.stamp.moment() if before.stamp else None
    second = post.stamp.moment() if post.stamp else None
    if not first or not second:
        return False
    return abs(_instant(second) - _instant(first)) <= _TIME_TO_CORRECT


def _instant(moment: datetime | None) -> datetime:
    moment = moment or datetime.min
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def find_time(message: Message, zone: str, given: str) -> None:
    """For a timed game. `given` is the time that the GM has given for this very post, if any."""
    stamp = message.pasted.stamp or stated_time(line.text for line in message.pasted.body)
    if stamp and (moment := stamp.moment(zone)):
        message.posted = write_time(moment)
    elif given:
        message.posted = given
    else:
        message.posted = stamp.text if stamp else "?"
        fault = f"{quoted(stamp.text)} does not give its full date and time" if stamp else "It has no time"
        message.ask(f"When was this posted? {fault}. Type it under Posted, like 2026-03-02 08:00.")


def doubt_corrections(orders: Sequence[Candidate], earlier: Sequence[Candidate]) -> None:
    """In a timed game each post is played by itself, so one cannot correct another unless the GM allows it."""
    for order in orders:
        if not order.rejects and order.change is not Revision.INSTEAD:
            continue
        same = [each.draft for each in earlier if _is_same_deed(each, order)]
        if same and (same[-1].target in order.rejects or order.change is Revision.INSTEAD):
            order.draft.ask(f"This may correct {same[-1]}, from an earlier post. If you allow that, delete that row.")


def _is_same_deed(one: Candidate, other: Candidate) -> bool:
    return (one.draft.unit, one.draft.action) == (other.draft.unit, other.draft.action)


def doubt_turn(message: Message) -> None:
    """For a post that stands above one of gmsheets' own."""
    if not any(each.turn for each in message.passages):
        message.ask("This was posted before the last turn's results. Is it for this turn?")


def withdraw_played_turns(candidates: Sequence[Candidate], coming: int, *, is_alone: bool) -> None:
    """What is labelled with a turn that has been played is a recap, unless it is all that was pasted."""
    old = [each for each in candidates if each.turn and each.turn < coming]
    has_newer = any(each.stands for each in set(candidates).difference(old))
    if has_newer or not is_alone:
        for candidate in old:
            candidate.withdrawn = f"for turn {candidate.turn}, which has been played"
