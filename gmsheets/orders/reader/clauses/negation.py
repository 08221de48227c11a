"""What a 'not' denies, in a sentence that may run on with no commas."""

from collections.abc import Sequence

from gmsheets.core.speech import Form, Mention, Part

_REACH = 2  # the unknown words that it carries across: 'no point firing'


def is_denial(word: Mention, after: Mention) -> bool:
    if word.text.lower() == "no":
        return not _opens_a_clause(after)
    if word.text.lower() in ("stop", "stops") and after.link:  # stops at Short
        return False
    return word.part is Part.NOT or word.means(Part.CHANGE, "cancel") or _keeps_back(word, after)


def _opens_a_clause(word: Mention) -> bool:
    """As after the 'no' of 'no she fires'."""
    return word.part in (Part.PRONOUN, Part.SPEAKER)


def _keeps_back(word: Mention, after: Mention) -> bool:
    """'Keeps her alpha strike', unlike 'keeps firing'."""
    return word.text.lower() in ("keep", "keeps") and after.part is Part.VERB and after.form is not Form.GERUND


def reaches(denial: Mention, word: Mention, words: Sequence[Mention]) -> bool:
    if denial.is_aside and not word.is_aside:
        return False
    between = [each for each in words if denial.start < each.start < word.start]
    if any(each.part is Part.CHANGE for each in between):  # no, wait, the Hag
        return False
    strange = sum(each.part is Part.UNKNOWN and each.text != "longer" for each in between)
    if word.form is Form.SINGULAR:  # Pike with no shields jumps out
        return strange == 0
    return strange <= _REACH


def is_left_behind(denial: Mention, before: Mention, unit: Mention, after: Mention) -> bool:
    """As in 'no shields left Pike jumps out', and unlike 'I do not want Pike to jump'."""
    has_own_verb = after.form is Form.SINGULAR or after.text.lower() in ("will", "is", "is going to", "gonna")
    is_spent = before is not denial or (denial.text.lower() == "no" and not unit.is_kind)
    return has_own_verb and is_spent and not after.joint and not unit.link and before.part is not Part.HELPER
