"""What a 'not' denies, in a sentence that may run on with no commas."""

import re
from collections.abc import Sequence
from itertools import takewhile

from gmsheets.core.speech import Form, Mention, Part

FLAT = "flat"  # a denial that undoes the verb before it
_REACH = 2  # the unknown words that it carries across: 'no point firing'
_NOTHINGS = ("nothing", "none", "nobody", "no one", "no-one", "noone", "nowhere", "neither")
_AFTER_A_SUBJECT = ("will", "shall", "must", "should", "is to", "are to")
_HELPED_DENIAL = re.compile(r"(?:wo|does|do|must|should|sha)n['’]?t", re.IGNORECASE)
_EDGE = Mention(Part.STOP, "")


def find_flat_denials(words: Sequence[Mention]) -> None:
    """Marks the 'nothing' of 'launches nothing', and the 'none' of 'none of the Talons fire'."""
    for before, word, after in zip([_EDGE, *words], words, [*words[1:], _EDGE], strict=False):
        if _is_empty_object(before, word, after) or _is_empty_subject(before, word, after):
            word.part = Part.NOT
            word.values = (FLAT,)
            if after.link == "of":
                after.link = ""


def _is_empty_object(verb: Mention, word: Mention, after: Mention) -> bool:
    if verb.part is not Part.VERB or word.joint or word.link not in ("", "at", "to"):
        return False
    if word.text.lower() == "no":  # recovers no squadrons
        return after.part is Part.UNIT and after.is_kind and not after.joint
    return word.text.lower() in _NOTHINGS and not _is_exception(after)


def _is_exception(word: Mention) -> bool:
    """As the ions are, in 'fires nothing but ions'."""
    is_after_but = word.joint == "while" and word.part in (Part.UNIT, Part.WEAPON, Part.NUMBER, Part.PLACE)
    return is_after_but or word.link == "except"


def _is_empty_subject(before: Mention, word: Mention, after: Mention) -> bool:
    if after.joint or word.link or not (before is _EDGE or word.joint):
        return False
    if word.text.lower() == "none" and after.link == "of":
        return True
    return word.text.lower() in ("nothing", "none") and after.part in (Part.VERB, Part.HELPER)


def is_denial(word: Mention, after: Mention) -> bool:
    if word.text.lower() == "no":
        return not _opens_a_clause(after)
    if word.text.lower() in ("stop", "stops") and after.link and not word.link:  # stops at Short
        return False
    return word.part is Part.NOT or word.means(Part.CHANGE, "cancel") or _keeps_back(word, after)


def _opens_a_clause(word: Mention) -> bool:
    """As after the 'no' of 'no she fires'."""
    return word.part in (Part.PRONOUN, Part.SPEAKER)


def _keeps_back(word: Mention, after: Mention) -> bool:
    """'Keeps her alpha strike', unlike 'keeps firing'."""
    return word.text.lower() in ("keep", "keeps") and after.part is Part.VERB and after.form is not Form.GERUND


def carries_across(denial: Mention, word: Mention, words: Sequence[Mention]) -> bool:
    """Whether it outlasts the joint before this word, as in 'Pike: do not: fire' or 'does not, however, fire'."""
    if word.joint == "mark":
        return denial.joint == "mark"
    return word.joint == "comma" and _is_interrupted(denial, words)


def _is_interrupted(denial: Mention, words: Sequence[Mention]) -> bool:
    """Whether a remark between commas parts it from its verb."""
    at = words.index(denial)
    is_helped = bool(_HELPED_DENIAL.fullmatch(denial.text)) or (at > 0 and words[at - 1].part is Part.HELPER)
    remark = list(takewhile(lambda each: each.part is not Part.VERB, words[at + 1 :]))
    verb = next(iter(words[at + 1 + len(remark) :]), _EDGE)
    is_set_off = all(each.joint == "comma" for each in (*remark[:1], verb))
    names_something = any(each.part in (Part.UNIT, Part.PLACE, Part.WEAPON, Part.CHANGE) for each in remark)
    return is_helped and is_set_off and verb.form is Form.BASE and not names_something


def is_spent(denial: Mention, before: Mention, word: Mention) -> bool:
    """As the 'no' is by the 'fire' of 'to Short, no messing about, and fire'."""
    return word.is_first_after_joint and word.is_jointed and before is not denial


def reaches(denial: Mention, word: Mention, words: Sequence[Mention]) -> bool:
    if denial.is_aside and not word.is_aside:
        return False
    between = [each for each in words if denial.start < each.start < word.start]
    if any(each.part is Part.CHANGE for each in between):  # no, wait, the Hag
        return False
    if _is_set_off(denial, between):
        return False
    if _is_interrupted(denial, words):
        return True
    strange = sum(each.part is Part.UNKNOWN and each.text != "longer" for each in between)
    if word.form is Form.SINGULAR:  # Pike with no shields jumps out
        return strange == 0
    return strange <= _REACH


def _is_set_off(denial: Mention, following: Sequence[Mention]) -> bool:
    """As in 'Pike, not wanting trouble, will retreat'."""
    opens_remark = denial.text.lower() == "not" and denial.joint == "comma"
    return opens_remark and any(each.text.lower() in _AFTER_A_SUBJECT for each in following)


def is_left_behind(denial: Mention, before: Mention, unit: Mention, after: Mention) -> bool:
    """As in 'no shields left Pike jumps out', and unlike 'I do not want Pike to jump'."""
    if unit.joint == "mark" and before.part is Part.UNKNOWN and denial.joint != "mark":  # no patience: Pike, fire
        return True
    is_spent = before is not denial or (denial.text.lower() == "no" and not unit.is_kind)
    return _is_own_verb(after) and is_spent and not after.joint and not unit.link and before.part is not Part.HELPER


def _is_own_verb(word: Mention) -> bool:
    is_present_cause = word.part is Part.CAUSE and word.text.endswith("s")
    return is_present_cause or word.form is Form.SINGULAR or word.text.lower() in ("will", "is", "is going to", "gonna")
