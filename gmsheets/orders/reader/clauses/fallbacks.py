"""Finds the second choices of target in a line: 'or Malice if she's gone', 'otherwise Malice', 'Backup: Malice'."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.choices import GUNS, PAUSES, Choices, IsOwn, choices_in, is_comma, is_or
from gmsheets.orders.reader.clauses.remainder import Remainder, Span, span_of
from gmsheets.orders.reader.vocabulary.provisos import FALLBACK_CUE, IF_THERE, SAME_ACTION

_DICE = (Part.DICE, Part.FIGURE)
_OPENS_AN_ORDER = (Part.VERB, Part.LINK, *GUNS)
_BEFORE_A_SENTENCE = (*PAUSES, Part.BRACKET, Part.FILLER, Part.CHANGE)
_MOST_IN_A_LINE = 50


@dataclass
class Fallback:
    span: Span
    choices: Choices | None  # none if they cannot be made out
    is_about_target: bool = False  # it says 'if she is gone', and not merely 'otherwise'
    lost: list[Mention] = field(default_factory=list)  # the units that its condition names
    premise: Span | None = None  # the 'if Spite is still there' that an 'otherwise' answers
    opens_sentence: bool = False


def fallbacks_in(line: Remainder, is_own: IsOwn) -> list[Fallback]:
    finder = _Finder(line, is_own)
    found: list[Fallback] = []
    start = 0
    while len(found) < _MOST_IN_A_LINE and (cue := FALLBACK_CUE.search(line.nameless, start)):
        if fallback := finder.fallback_at(cue):
            found.append(fallback)
            finder.done = max(cue.end(), fallback.span.end)
        start = max(cue.end(), finder.done)
    return found


class _Finder:
    def __init__(self, line: Remainder, is_own: IsOwn) -> None:
        self.line = line
        self.is_own = is_own
        self.done = 0  # where the last fallback ends

    def fallback_at(self, match: re.Match[str]) -> Fallback | None:
        cue = span_of(match)
        if match["as_backup"]:
            return self._against_enemy(self._ending_at(cue))
        if match["backup"]:
            return self._after_label(cue, is_plain="target" in match[0])
        if match["otherwise"]:
            return self._after_otherwise(cue)
        if match["loss"]:
            return self._after_loss(match)
        if match["if_other"]:
            return self._after_other_condition(cue)
        fallback = self._around_condition(cue)
        fallback.is_about_target = True
        fallback.lost += self.line.within(cue, Part.UNIT)
        return fallback

    def _around_condition(self, cue: Span) -> Fallback:
        """'Or Malice if she's gone' comes before 'if she's gone, Malice', since another order may follow it."""
        ending = self._ending_at(cue)
        if ending and ending.choices and (not ending.choices.verbs or self._opens_with_or(ending)):
            return ending
        opening = self._starting_at(cue)
        return opening if opening.choices or not ending else ending

    def _after_other_condition(self, cue: Span) -> Fallback | None:
        """'If I miss, Malice' is no Otherwise, and with no verb it would pass for story."""
        words = self.line.after(cue)
        is_mere_joint = bool(self.line.within(cue, Part.JOINT))  # once she is there
        if is_mere_joint or not self._opens_sentence(cue) or not any(map(is_comma, words)):
            return None
        last_clause = list(takewhile(lambda each: not is_comma(each), reversed(words)))
        choices = self._choices(last_clause[::-1])
        if not choices or choices.rest or choices.verbs:
            return None
        return None if self.is_own(choices.targets[0]) else Fallback(cue, None, opens_sentence=True)

    def _opens_with_or(self, fallback: Fallback) -> bool:
        return any(map(is_or, self.line.within(fallback.span)))

    def _after_label(self, cue: Span, *, is_plain: bool) -> Fallback | None:
        """A mere 'backup' or 'alternative' is a label only before a colon or a name."""
        fallback = self._starting_at(cue)
        has_colon = any(each.part is Part.MARK for each in self.line.after(cue)[:1])
        if not fallback.choices:
            return fallback if is_plain or has_colon else None
        return self._against_enemy(fallback) if is_plain or has_colon or not fallback.choices.verbs else None

    def _against_enemy(self, fallback: Fallback | None) -> Fallback | None:
        """A friend who is the backup is no target."""
        is_friend = fallback and fallback.choices and self.is_own(fallback.choices.targets[0])
        return None if is_friend else fallback

    def _after_otherwise(self, cue: Span) -> Fallback | None:
        """'And otherwise' means 'apart from that', unless it answers an 'if'. 'Everyone else' is no cue either."""
        premise = IF_THERE.search(self.line.nameless, self.done, cue.start)
        last = self._words_before(cue)[-1:]
        if not self.line.after(cue):  # unless I say otherwise
            return None
        if any(each.end > cue.start and not is_or(each) for each in last) and not premise:
            return None
        if self.line.said(cue).lower() == "else" and not all(map(_parts_clauses, last)):
            return None
        fallback = self._starting_at(cue)
        if premise and fallback.choices:
            fallback.premise = span_of(premise)
            fallback.lost += self.line.within(fallback.premise, Part.UNIT)
        return fallback

    def _after_loss(self, match: re.Match[str]) -> Fallback | None:
        """For 'unless she is dead, in which case Malice'. An 'until she is dead' stays in the line, as a duration."""
        loss = Span(match.start(), match.end("loss"))
        fallback = self._starting_at(Span(loss.start if match["unless"] else loss.end, span_of(match).end))
        fallback.is_about_target = True
        fallback.lost += self.line.within(loss, Part.UNIT)
        return fallback if fallback.choices else None

    def _words_before(self, cue: Span) -> list[Mention]:
        return [each for each in self.line.before(cue) if each.start >= self.done]

    def _opens_sentence(self, span: Span) -> bool:
        """Apart from an 'oh, and' or an 'EDIT:'."""
        return all(each.part in _BEFORE_A_SENTENCE for each in self.line.before(span))

    def _choices(self, words: Sequence[Mention]) -> Choices | None:
        """'Switch to' and its like say only that the action is the same."""
        if not words:
            return None
        switches = [span_of(each) for each in SAME_ACTION.finditer(self.line.nameless, words[0].start, words[-1].end)]
        return choices_in([each for each in words if not any(span.has(each) for span in switches)], self.is_own)

    def _starting_at(self, cue: Span) -> Fallback:
        """The cue comes first, as in 'otherwise Malice'."""
        before = self._words_before(cue)
        opening = _opening(before, self.is_own)
        start = min([cue.start, *(each.start for each in opening)])
        is_first = self._opens_sentence(Span(start, cue.end))
        unread = Fallback(cue, None, opens_sentence=is_first)
        choices = self._choices(self.line.after(cue))
        if not choices:
            return unread
        choices.lead += (each for each in opening if each.part is Part.UNIT)
        fallback = Fallback(Span(start, self._end_of(choices, cue)), choices, opens_sentence=is_first)
        self._take_closing_condition(fallback)
        return fallback if self._may_end(fallback.span, is_closed=is_first or bool(choices.verbs)) else unread

    def _end_of(self, choices: Choices, cue: Span) -> int:
        if all(map(is_comma, choices.rest)):
            return self.line.sentence_of(cue).end
        return choices.rest[0].start

    def _take_closing_condition(self, fallback: Fallback) -> None:
        """As in 'Backup: Malice, if Spite is gone'."""
        following = next(dropwhile(is_comma, self.line.after(fallback.span)), None)
        match = FALLBACK_CUE.match(self.line.nameless, following.start) if following else None
        if match and match["if_gone"] and all(each.part is Part.BRACKET for each in self.line.after(span_of(match))):
            fallback.span = Span(fallback.span.start, match.end())
            fallback.lost += self.line.within(span_of(match), Part.UNIT)

    def _may_end(self, span: Span, *, is_closed: bool) -> bool:
        """After 'if she is gone, hit Malice', more orders for that unit may be under the condition too."""
        rest = self.line.after(span)
        following = next(dropwhile(_parts_clauses, rest), None)
        if not following or self._is_dice_or_fallback(following, rest) or rest[0].means(Part.BRACKET, "close"):
            return True
        if following is rest[0] or any(map(is_or, rest[:2])):
            return False
        if following.part is Part.UNIT:
            return self._is_subject(following) and not self._opens_sentence(span)
        return not is_closed and following.part in _OPENS_AN_ORDER

    def _is_dice_or_fallback(self, following: Mention, rest: Sequence[Mention]) -> bool:
        return following.part in _DICE or self._is_another_fallback(rest)

    def _is_subject(self, word: Mention) -> bool:
        return word.part is Part.UNIT and self.is_own(word)

    def _is_another_fallback(self, words: Sequence[Mention]) -> bool:
        """As in ', failing that Dread', or ', or Dread if she is gone too'."""
        cue = FALLBACK_CUE.search(self.line.nameless, words[0].start, words[-1].end)
        if not cue or cue["if_other"]:
            return False
        lead = [each for each in words if each.end <= cue.start()]
        return all(map(_parts_clauses, lead)) or (bool(cue["if_gone"]) and any(map(is_or, lead[:2])))

    def _ending_at(self, cue: Span) -> Fallback | None:
        """The cue comes last, as in 'or Malice if she's gone'."""
        before = list(dropwhile(_is_pause, reversed(self._words_before(cue))))
        words = list(takewhile(lambda each: not _opens_choice(each), before))[::-1]
        opening = list(takewhile(_opens_choice, before[len(words) :]))
        choices = self._choices(words)
        if not choices or choices.rest or not self._condition_ends(cue):
            return None
        start = min(each.start for each in (*words, *opening) if each.part is not Part.BRACKET)
        span = Span(start, cue.end)
        return Fallback(span, choices, opens_sentence=self._opens_sentence(span))

    def _condition_ends(self, cue: Span) -> bool:
        """Unlike 'if she is dead in the water', 'if she is gone or crippled' and 'if she is gone and I have ammo'."""
        rest = list(dropwhile(lambda each: each.part is Part.FILLER, self.line.after(cue)))
        following = next(dropwhile(_parts_clauses, rest), None)
        if not following or self._is_dice_or_fallback(following, rest):
            return True
        if any(map(is_or, rest[:2])):
            return False
        if rest[0].means(Part.JOINT, "and"):
            return following.part is Part.VERB or self._is_subject(following)
        return rest[0].part in (*PAUSES, Part.BRACKET) or rest[0].means(Part.LINK, "with")


def _is_pause(word: Mention) -> bool:
    return is_comma(word) or word.means(Part.BRACKET, "open")


def _opens_choice(word: Mention) -> bool:
    return is_or(word) or _is_pause(word) or word.means(Part.MARK, "-")


def _parts_clauses(word: Mention) -> bool:
    return word.part in (*PAUSES, Part.BRACKET) or is_or(word)


def _opening(before: Sequence[Mention], is_own: IsOwn) -> list[Mention]:
    """The words before a cue that go with it: a comma, an 'or', or the unit that it is for: 'Pike: if she is gone'."""
    opening = list(takewhile(lambda each: each.part in PAUSES or is_or(each), reversed(before)))
    clause = list(takewhile(lambda each: each.part is not Part.JOINT, reversed(before[: len(before) - len(opening)])))
    named = [each for each in clause if each.part not in (Part.ARTICLE, Part.HELPER, Part.EVERY)]
    is_subject = bool(named) and all(each.part is Part.UNIT and is_own(each) for each in named)
    return [*opening, *clause] if is_subject else opening
