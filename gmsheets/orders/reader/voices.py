"""How much like an order a statement sounds, and what in its sentence casts doubt on it."""

from collections.abc import Sequence

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.candidates import Change, Voice
from gmsheets.orders.reader.sections import Passage, Section
from gmsheets.orders.reader.sentences import THINGS, Sentence
from gmsheets.orders.reader.statements import Statement
from gmsheets.orders.reader.words import looks_past

_STORY_WORDS, _STORY_SHARE = 7, 0.25  # a line with that many unknown words, and that share of them, is story
_TIMELESS = ("hit", "put", "let", "cut", "set", "split")
_LONGEST_LEAD = 4  # unknown words before a verb


def is_wordy(mentions: Sequence[Mention]) -> bool:
    unknown = sum(each.part is Part.UNKNOWN for each in mentions)
    return unknown >= _STORY_WORDS and unknown > _STORY_SHARE * len(mentions)


def is_told_in_the_past(mentions: Sequence[Mention]) -> bool:
    told = [each for each in mentions if not each.is_aside and each.part in (Part.UNKNOWN, Part.VERB, Part.BEING, Part.CAUSE)]
    past = sum(looks_past(each.text) or each.means(Part.BEING, "was") for each in told)
    present = sum(each.form is Form.SINGULAR for each in told if each.part is Part.VERB)
    present += sum(each.text.lower() in ("will", "is", "are", "please", "should") for each in mentions)
    return past >= 2 and past > 2 * present


def is_past(statement: Statement) -> bool:
    verbs = [verb for verb in statement.verbs if not verb.is_aside and not verb.article]
    end = statement.verbs[0].start if statement.verbs else max((each.start for each in statement.things), default=10**9)
    helpers = [word for word in statement.words if word.part in (Part.HELPER, Part.CAUSE, Part.BEING) and word.start < end]
    if any(word.text.lower() in ("is", "are", "be", "will") for word in helpers):
        return False
    if any(word.means(Part.BEING, "was") for word in helpers) and not _has_present_verb(statement):
        return True
    told = [word for word in (*helpers, *([] if verbs else statement.strange_lead)) if looks_past(word.text)]
    return (bool(told) and not _has_present_verb(statement)) or (bool(verbs) and verbs[0].form is Form.PAST)


def is_present(statement: Statement) -> bool:
    """Beyond doubt, since 'hit' and 'put' may be past."""
    is_base = any(verb.form is Form.BASE and not verb.joint and verb.text.lower() not in _TIMELESS and not verb.link and not verb.article for verb in statement.verbs[:1])
    is_said_so = statement.has(Part.TIME, "now") or any(not looks_past(each.text.split()[0]) for each in statement.words if each.part is Part.HELPER) or statement.has_mark
    return _has_present_verb(statement) or is_said_so or (is_base and bool(statement.subjects) and not statement.is_condition and not statement.strange_lead and not statement.has(Part.HELPER))


def _has_present_verb(statement: Statement) -> bool:
    return any(verb.form is Form.SINGULAR and not verb.article and not verb.link for verb in statement.verbs[:1])


def is_recap(statement: Statement, section: Section) -> bool:
    """It tells of another turn, and beyond doubt."""
    if statement.has(Part.BEING, "was") and is_past(statement):
        return True
    is_dated = statement.time == "past" or (section is Section.RECAP and statement.time != "now")
    return is_dated and (is_past(statement) or not statement.verbs) and not statement.has(Part.SAME)


def voice_of(statement: Statement, passage: Passage, *, is_listed: bool, is_amid_story: bool, is_told: bool) -> Voice:
    is_elsewhen = statement.time == "later" or (statement.time == "past" and not statement.has(Part.SAME))
    is_apart = passage.section in (Section.RECAP, Section.PLANS, Section.STATUS, Section.SIGNATURE)
    if is_elsewhen or statement.is_reason or (statement.is_condition and statement.subjects) or (is_apart and statement.time != "now"):
        return Voice.PASSING
    is_someone_elses = any(word.start < statement.start_of_subject for word in statement.strange_words if word.text[0].isupper() and not word.joint) and (is_amid_story or statement.has(Part.CAUSE))
    if is_told or is_past(statement) or (is_someone_elses and statement.has(Part.HELPER)):
        return Voice.TOLD
    if is_listed:
        return Voice.LISTED
    if is_amid_story or len(statement.strange_lead) > _LONGEST_LEAD:
        return Voice.WORDY
    return Voice.LISTED if passage.section in (Section.SUMMARY, Section.ASIDE) else Voice.PLAIN


def doubt_in(sentence: Sentence, used: set[Mention]) -> str:
    """`used` are the mentions that its orders were made from. A hedge in the chatter after them is no matter."""
    if conditions := sentence.find(Part.CONDITION):
        return condition_question(sentence.text[conditions[0].start - sentence.start :].rstrip(".!"))
    last = max((each.end for each in used), default=0)
    first = min((each.start for each in used), default=0)
    turn = max((each.start for each in sentence.mentions if each.joint == "while" and each.start <= first), default=-1)
    for hedge in (each for each in sentence.find(Part.HEDGE) if each.start >= turn):
        aside = [each for each in sentence.mentions if each.is_aside and each.part is Part.UNKNOWN]
        if hedge.is_aside and aside and hedge.text.lower() != "or":
            continue
        following = [each for each in sentence.mentions if each.start > hedge.start]
        is_chatter = any(each.part is Part.UNKNOWN for each in following)
        offers_choice = any(each.part in (*THINGS, Part.VERB) and not each.is_kind for each in following[:3])
        is_choice = hedge.text.lower() in ("or", "either")
        if hedge.start < last or not is_chatter or (offers_choice and is_choice):
            return f"The player says {quoted(hedge.text)}, so this may not be settled. Is it the order?"
    if sentence.is_question and not sentence.find(Part.HELPER, "request"):
        return "The player puts this as a question. Is it the order?"
    return ""


def condition_question(words: str) -> str:
    return f"This depends on a condition that only you can judge: {quoted(words)}. Does the order stand?"


def change_in(sentence: Sentence) -> Change:
    words = sentence.mentions
    is_mended = any(one.part is other.part in (Part.PLACE, Part.UNIT) and no.part is Part.NOT for one, no, other in zip(words, words[1:], words[2:], strict=False))
    if is_mended or sentence.find(Part.CHANGE, "instead", "cancel", "retract", "all"):
        return Change.INSTEAD
    is_opened_so = sentence.mentions[0].means(Part.CHANGE, "hint")
    return Change.EDIT if is_opened_so or sentence.find(Part.CHANGE, "edit") else Change.NONE
