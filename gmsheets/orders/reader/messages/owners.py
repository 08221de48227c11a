"""Whose a post is, when its header does not say: the owner's whose units it orders."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gmsheets.core.speech import Part
from gmsheets.core.values import either, quoted
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Voice
from gmsheets.orders.reader.drafts.story import is_narrative
from gmsheets.orders.reader.judging.judge import Judge
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.messages.message import Message
from gmsheets.orders.reader.pasted.sections import Passage

_NO_VOICE = len(Voice) + 1
_LONGEST_SAMPLE = 20_000  # the characters of orders that are enough to tell whose they are


class _Case(NamedTuple):
    """How well a post reads as one owner's. The greater case is the better."""

    firmness: int  # of the surest voice among its sure orders
    lines: int  # that have sure orders
    candidates: int  # sure or not

    def ties_with(self, other: "_Case") -> bool:
        return self.lines > 0 and self.lines == other.lines and self.firmness == other.firmness

    @property
    def is_plain(self) -> bool:
        return self.firmness >= _NO_VOICE - Voice.PLAIN


def find_owner(message: Message, judge: Judge) -> None:
    cases = _cases(message, judge)
    message.owner = max(cases, key=lambda owner: cases[owner], default="")
    rivals = [owner for owner, case in cases.items() if case.ties_with(cases[message.owner])]
    if len(rivals) > 1:
        message.doubt = f"This post does not say whose it is, and could be from {either(rivals)}. Does it stand?"
    elif message.pasted.is_gms:
        message.doubt = "This is from the GM's own post, and no post has a GM's powers. Is it an order?"
    elif message.pasted.handle:
        message.doubt = handle_question(message.pasted.handle, message.owner)
        message.doubts_handle = True


def handle_question(handle: str, owner: str) -> str:
    return f"Is {quoted(handle)} {owner}? If so, clear this cell, and gmsheets will remember it."


def owners_named(passages: Sequence[Passage], field: Battlefield) -> list[str]:
    """Those whose units are mentioned, in the order of their first mention."""
    lines = (each.line.text for each in passages if not each.line.withdrawn)
    units = (each for text in lines for each in field.mentions(text) if each.part is Part.UNIT)
    return list(dict.fromkeys(field.units[name].owner for each in units for name in each.values))


def _cases(message: Message, judge: Judge) -> dict[str, _Case]:
    """Story cannot outweigh a plain order, so it is read for each owner only if there is none."""
    field = judge.fog.whole
    owners = owners_named(message.passages, field) or field.owners[:1]
    terse = _sample(each for each in message.passages if not is_narrative(field.mentions(each.line.text)))
    cases = {owner: _case(judge.try_out(terse, owner, message.number)) for owner in owners}
    if len(terse) == len(message.passages) or _has_clear_winner(list(cases.values())):
        return cases
    return {owner: _case(judge.try_out(message.passages, owner, message.number)) for owner in owners}


def _sample(passages: Iterable[Passage]) -> list[Passage]:
    sample = []
    length = 0
    for passage in passages:
        if length > _LONGEST_SAMPLE:
            break
        sample.append(passage)
        length += len(passage.line.text)
    return sample


def _has_clear_winner(cases: Sequence[_Case]) -> bool:
    return sum(case.is_plain for case in cases) == 1


def _case(candidates: Sequence[Candidate]) -> _Case:
    own = [each for each in candidates if each.stands and not each.is_foreign and each.draft.unit]
    sure = [each for each in own if each.clue is Clue.WHOLE and not each.draft.question]
    voice = min((each.voice for each in sure), default=_NO_VOICE)
    return _Case(_NO_VOICE - voice, len({each.line for each in sure}), len(own))
