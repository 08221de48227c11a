"""The words of a fallback that say what to do: 'Malice, then Dread', or 'she hits the Malice instead'."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from gmsheets.core.speech import Form, Mention, Part

IsOwn = Callable[[Mention], bool]

GUNS = (Part.WEAPON, Part.NUMBER, Part.TERM)
PAUSES = (Part.JOINT, Part.MARK)
_SMALL_WORDS = (Part.HELPER, Part.PRONOUN, Part.SPEAKER, Part.CAUSE, Part.BEING, Part.SAME, Part.MARK)
_OF_A_NOUN = (Part.ARTICLE, Part.EVERY, Part.OTHER, Part.FILLER)
_LINKS = ("at", "into", "to", "after", "for", "with", "of", "toward")
_END = Mention(Part.STOP, "")


@dataclass
class Choices:
    targets: list[Mention] = field(default_factory=list)
    lead: list[Mention] = field(default_factory=list)  # who is to do what to them
    guns: list[Mention] = field(default_factory=list)
    rest: list[Mention] = field(default_factory=list)  # the words that follow, and are no part of it

    @property
    def verbs(self) -> list[Mention]:
        return [each for each in self.lead if each.part is Part.VERB]

    @property
    def subjects(self) -> list[Mention]:
        return [each for each in self.lead if each.part is Part.UNIT]

    @property
    def says_whose(self) -> bool:
        """As in 'Pike hits Malice', or 'backup target for both'."""
        is_for_all = any(each.part is Part.EVERY or each.means(Part.PRONOUN, "both", "all") for each in self.lead)
        return is_for_all or bool(self.subjects)


def choices_in(words: Sequence[Mention], is_own: IsOwn) -> Choices | None:
    """Those that the words begin with."""
    lead = _lead(words, is_own)
    rest = list(words[len(lead) :])
    if rest and rest[0].part is Part.UNIT:
        targets, rest = _listed(rest, is_own)
    else:
        lead, targets = _with_friend_as_target(lead)
        rest = list(words[len(lead) + 1 :])
    if not targets:
        return None
    tail = _tail(rest)
    guns = [each for each in (*lead, *tail) if each.part in GUNS]
    return Choices(targets, lead, guns, rest[len(tail) :])


def is_or(word: Mention) -> bool:
    return word.text.lower() in ("or", "or else")


def is_comma(word: Mention) -> bool:
    return word.means(Part.JOINT, "comma")


def _lead(words: Sequence[Mention], is_own: IsOwn) -> list[Mention]:
    """All that may come before an enemy's name."""
    lead: list[Mention] = []
    for word in words:
        is_subject = word.part is Part.UNIT and is_own(word)
        if not (is_subject or _may_lead(word) or _is_pause_in(lead, word)):
            break
        lead.append(word)
    return lead


def _may_lead(word: Mention) -> bool:
    if word.part is Part.VERB:
        return word.form is not Form.PAST
    is_link = word.means(Part.LINK, *_LINKS)
    return is_link or word.part in (*GUNS, *_SMALL_WORDS, *_OF_A_NOUN) or word.means(Part.CHANGE, "instead")


def _is_pause_in(lead: Sequence[Mention], word: Mention) -> bool:
    """As in ', then hit' or 'Pike and Dart, hit'. After a verb, it would begin another order."""
    has_begun = any(each.part in (Part.VERB, *GUNS) for each in lead)
    follows_name = any(each.part is Part.UNIT for each in lead[-1:])
    is_opening = all(each.part in PAUSES for each in lead)
    return word.part is Part.JOINT and not has_begun and (is_opening or (follows_name and word.value == "and"))


def _with_friend_as_target(lead: list[Mention]) -> tuple[list[Mention], list[Mention]]:
    """For 'otherwise support Dart'. Returns the words before the friend's name, and that name."""
    places = [at for at, word in enumerate(lead) if word.part is Part.UNIT]
    if not places:
        return lead, []
    return lead[: places[-1]], [lead[places[-1]]]


def _listed(words: list[Mention], is_own: IsOwn) -> tuple[list[Mention], list[Mention]]:
    """For 'Malice, then the Dread'. Returns the names, and the words that follow the last."""
    first, *rest = words
    targets = [first]
    while link := list(takewhile(_may_part_choices, rest)):
        following = next(iter(rest[len(link) :]), _END)
        if following.part is not Part.UNIT or is_own(following):
            break
        targets.append(following)
        rest = rest[len(link) + 1 :]
    return targets, rest


def _may_part_choices(word: Mention) -> bool:
    """'And' does not, since 'Malice and Dread' may share the fire."""
    is_small = word.part in (Part.MARK, Part.ARTICLE, Part.FILLER) or word.means(Part.LINK, "at")
    return is_small or is_or(word) or word.means(Part.JOINT, "comma", "then")


def _tail(words: list[Mention]) -> list[Mention]:
    """As in 'with the ions instead', or 'in that order'."""
    return list(takewhile(_may_trail, words))


def _may_trail(word: Mention) -> bool:
    is_courtesy = word.text.lower() in ("please", "pls", "plz", "instead")
    is_small = word.part in (Part.ARTICLE, Part.FILLER) or word.means(Part.LINK, "with", "in")
    return is_courtesy or is_small or word.part is Part.WEAPON or word.means(Part.TIME, "now")
