"""Whether words tell of what is to happen, or of what has."""

import re
from collections.abc import Sequence

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.core.words import key_of
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.verb_forms import looks_past

_MAY_BE_VERBS = (Part.UNKNOWN, Part.VERB, Part.BEING, Part.CAUSE)
_HELPING = (Part.HELPER, Part.CAUSE, Part.BEING)
_TIMELESS = ("hit", "put", "let", "cut", "set", "split")
_BIDDINGS = ("bring", "send", "have")
# get Gold launched; it is time she left
_WANTING_IT_DONE = re.compile(r"^(?:get|have)$|\b(?:time|want|like)$", re.IGNORECASE)
_OF_THE_PRESENT = ("will", "is", "are", "be", "please", "should", "had better", "had best")


def is_told_in_the_past(mentions: Sequence[Mention]) -> bool:
    """For a whole line, so that a statement with no tense of its own takes that of its story."""
    words = [each for each in mentions if not each.is_aside]
    past = sum(map(_looks_past, words))
    present = sum(each.form is Form.SINGULAR or each.text.lower() in _OF_THE_PRESENT for each in words)
    return past >= 2 and past > 2 * present


def is_past(statement: Statement) -> bool:
    helpers = _helpers(statement)
    if any(word.text.lower() in _OF_THE_PRESENT for word in helpers) or _has_present_verb(statement):
        return False
    if helpers and _WANTING_IT_DONE.search(helpers[0].text):
        return False
    if any(word.means(Part.BEING, "was") or looks_past(word.text.split()[0]) for word in helpers):
        return True
    return _has_past_verb(statement)


def _has_past_verb(statement: Statement) -> bool:
    """With no verb that the game knows, an unknown word after the subject may be one."""
    for verb in statement.verbs:
        if not verb.is_aside and not verb.article:
            return verb.form is Form.PAST and not _is_participle(verb, statement)
    lead = (word for word in statement.strange_lead if word.start >= statement.start_of_subject)
    return any(looks_past(word.text) and not _is_participle(word, statement) for word in lead)


def _is_participle(verb: Mention, statement: Statement) -> bool:
    """As in 'attacks the Reaver, supported by Pike' or 'Lance, linked with Vigil, fires'."""
    if verb.text.lower() in ("called", "named", "designated") and not verb.joint and verb is statement.words[0]:
        return True
    following = [word for word in statement.words if word.start > verb.start][:1]
    return verb.joint == "comma" and any(word.part is Part.UNIT and word.link in ("by", "with") for word in following)


def is_present(statement: Statement) -> bool:
    """Whether it is in the present or the future, beyond doubt."""
    if _has_present_verb(statement) or statement.has(Part.TIME, "now") or statement.has_mark:
        return True
    if _says_i_am_or_will(statement) or _is_a_bidding(statement):
        return True
    if helpers := [word for word in statement.words if word.part is Part.HELPER]:
        return not all(looks_past(word.text.split()[0]) for word in helpers)
    return _is_direct_order(statement)


def _is_a_bidding(statement: Statement) -> bool:
    """As in 'so bring her out'."""
    helpers = _helpers(statement)
    return bool(helpers) and helpers[0].text.lower() in _BIDDINGS and helpers[0].link != "to"


def _says_i_am_or_will(statement: Statement) -> bool:
    return any(key_of(word.text) in ("im", "ill") for word in statement.words if word.part is Part.SPEAKER)


def _is_direct_order(statement: Statement) -> bool:
    """As in 'Pike, fire'."""
    if not statement.subjects or statement.is_condition or _has_strange_verb(statement):
        return False
    if _is_told_to(statement):
        return True
    return all(_is_plain_present(verb) for verb in statement.verbs[:1]) and _says_something(statement)


def _is_told_to(statement: Statement) -> bool:
    """As in 'Pike to defend'."""
    if len(statement.words) < 2:
        return False
    subject, verb = statement.words[:2]
    return subject.part is Part.UNIT and verb.part is Part.VERB and verb.link == "to" and verb.form is Form.BASE


def _has_strange_verb(statement: Statement) -> bool:
    """Chatter that a comma parts from the subject is none."""
    start = statement.start_of_subject if statement.subjects[0].joint == "comma" else 0
    return any(word.start >= start for word in statement.strange_lead)


def _says_something(statement: Statement) -> bool:
    """With a verb, or as tersely as 'Pike to Long 1'."""
    is_described = any(word.start > statement.start_of_subject for word in statement.strange_words)
    return bool(statement.verbs) or not (is_described or statement.has(Part.BEING) or _helpers(statement))


def is_recap(statement: Statement, section: Section) -> bool:
    """Whether it tells of an earlier turn, beyond doubt."""
    if _says_was(statement) and is_past(statement) and not _is_wish(statement):
        return True
    is_dated = statement.time == "past" or (section is Section.RECAP and statement.time != "now")
    return is_dated and (is_past(statement) or not statement.verbs) and not statement.has(Part.SAME)


def _says_was(statement: Statement) -> bool:
    """Only before its verb, so that 'fired all that she had' does not."""
    words = _helpers(statement) if statement.verbs else statement.words
    return any(word.means(Part.BEING, "was") for word in words)


def _is_wish(statement: Statement) -> bool:
    """As in 'I wanted Pike to fire'."""
    return not statement.time and any(verb.link == "to" for verb in statement.verbs[:1])


def _helpers(statement: Statement) -> list[Mention]:
    """Those that come before the verb."""
    core = statement.verbs[:1] or statement.things[-1:]
    before = [word for word in statement.words if not core or word.start < core[0].start]
    start = max((word.start for word in before if word.means(Part.REASON, "so")), default=0)
    return [word for word in before if word.part in _HELPING and word.start >= start]


def _has_present_verb(statement: Statement) -> bool:
    """It may be one that the game does not know: 'Pike banks, and goes to intercept'."""
    was_used = any(word.part is Part.CAUSE and looks_past(word.text) for word in _helpers(statement))  # used deflectors
    verbs = [verb for verb in statement.verbs[:1] if verb.form is Form.SINGULAR and not was_used]
    verbs += filter(_is_present_cause, _helpers(statement))
    if statement.subjects and any(word.text.endswith("es") for word in statement.details):
        verbs += _strange_present_verbs(statement)
    return any(not verb.article and not verb.link for verb in verbs)


def _is_present_cause(word: Mention) -> bool:
    """As 'sends' is."""
    return word.part is Part.CAUSE and word.text.endswith("s")


def _strange_present_verbs(statement: Statement) -> list[Mention]:
    lead = [] if any(map(_looks_past, statement.words)) else statement.strange_lead
    return [word for word in lead if word.start > statement.start_of_subject and word.text.endswith("es")]


def _looks_past(word: Mention) -> bool:
    return word.part in _MAY_BE_VERBS and (looks_past(word.text) or word.means(Part.BEING, "was"))


def _is_plain_present(verb: Mention) -> bool:
    stands_alone = not (verb.joint or verb.link or verb.article)
    return verb.form is Form.BASE and stands_alone and verb.text.lower() not in _TIMELESS
