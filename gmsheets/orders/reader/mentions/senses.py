"""Which of its senses a phrase has, by the company that it keeps: the Hammer may hammer the Hope."""

from collections.abc import Sequence

from gmsheets.core.speech import Form, Part
from gmsheets.orders.reader.mentions.evidence import is_meant_as_name
from gmsheets.orders.reader.mentions.phrase import (
    BEFORE_A_CLAUSE,
    BEFORE_A_NOUN,
    BEFORE_A_VERB,
    ENDS,
    NAMES,
    Company,
    Phrase,
)
from gmsheets.orders.reader.mentions.phrasebook import CLIPPED, FULL, SHORT

_AFTER_A_PRONOUN = (Part.LINK, Part.ARTICLE, Part.FILLER, Part.TIME, Part.CHANGE, Part.CONDITION, *ENDS)


def evident_part(phrase: Phrase) -> Part | None:
    """For the many phrases that can be only one thing, whatever their company."""
    if not phrase.senses:
        return Part.UNKNOWN
    part = phrase.senses[0].part
    is_evident = phrase.parts.count(part) == len(phrase.parts) and part not in (*NAMES, Part.CONDITION, Part.VERB)
    return part if is_evident else None


def choose_part(phrase: Phrase, company: Company) -> Part:
    name = _name(phrase, company)
    other = _other(phrase, company)
    if other is Part.CONDITION:
        if phrase.senses[-1].value == "when" and not _opens_a_clause(company):
            other = None
        elif _gives_a_reason(phrase, company):
            return Part.REASON
    if name and is_meant_as_name(phrase, name, other, company):
        return name
    if other is Part.VERB and _is_adjective(phrase, company):
        return Part.FILLER
    if other is Part.VERB and _is_described(phrase, company):
        return Part.UNKNOWN
    return other or Part.UNKNOWN


def _is_adjective(phrase: Phrase, company: Company) -> bool:
    """As in 'all docked squadrons', or 'the retreating Reaver'."""
    is_participle = all(sense.form in (Form.PAST, Form.GERUND) for sense in phrase.senses)
    is_led_to = company.before.means(Part.ARTICLE, "the", "that", "enemy", "my") or not phrase.text.endswith("ing")
    is_amid_a_name = company.follows(Part.EVERY, Part.ARTICLE, Part.OTHER) and company.precedes(Part.UNIT)
    return is_participle and is_led_to and is_amid_a_name


def _is_described(phrase: Phrase, company: Company) -> bool:
    """As in 'deflectors being spent'."""
    return phrase.text.endswith("s") and company.precedes(Part.BEING) and company.next_but_one.is_unknown


def _gives_a_reason(phrase: Phrase, company: Company) -> bool:
    """'Pike defends, in case the missile hits' does. 'In case the missile hits, Pike defends' may not."""
    is_after_a_clause = len(company.earlier) > 2 and all(each.part is not Part.STOP for each in company.earlier[-2:])
    return phrase.may_be(Part.REASON) and is_after_a_clause and company.after.text.lower() != "of"


def _opens_a_clause(company: Company) -> bool:
    """'Once she is hit' does, and 'once a game' does not."""
    is_definite = company.precedes(Part.ARTICLE) and company.after.text.lower() not in ("a", "an")
    is_named = company.precedes(Part.UNIT, Part.PRONOUN, Part.SPEAKER)
    return is_definite or is_named or company.after.text.lower() in ("you", "there")


def _name(phrase: Phrase, company: Company) -> Part | None:
    names = [part for part in NAMES if part in phrase.parts]
    if len(names) < 2:
        return names[0] if names else None
    return _likeliest_name(phrase, names, company)


def _likeliest_name(phrase: Phrase, names: list[Part], company: Company) -> Part:
    """For words that could name more than one kind of thing, such as a unit and a weapon."""
    if whole := [part for part in names if phrase.naming(part) == FULL]:
        return whole[0]
    if Part.UNIT in names and phrase.naming(Part.UNIT) == SHORT and _labels_a_line(company):
        return Part.UNIT
    is_aimed_at = company.before.means(Part.LINK, "at")
    if Part.WEAPON in names and phrase.naming(Part.WEAPON) != CLIPPED and not is_aimed_at:
        return Part.WEAPON
    return min(names, key=lambda part: phrase.naming(part) == CLIPPED)


def _labels_a_line(company: Company) -> bool:
    """As in 'Lance: move to C5', and unlike 'Lance: Fang' or 'Lance: 7, 3, 9', which may be of the weapon."""
    return company.is_label and company.next_but_one.may_be(Part.VERB, Part.PLACE, Part.JOINT)


def _other(phrase: Phrase, company: Company) -> Part | None:
    """What it is, if it is no name."""
    parts = [sense.part for sense in phrase.senses if sense.part not in NAMES]
    if len(set(parts)) < 2:
        return parts[0] if parts else None
    return _likeliest_other(phrase, parts, company)


def _likeliest_other(phrase: Phrase, parts: list[Part], company: Company) -> Part:
    if Part.STOP in parts and _is_telegrams_stop(phrase, company):
        return Part.STOP
    if Part.TERM in parts and _is_term(phrase, company):
        return Part.TERM
    if Part.VERB in parts and _is_verb(phrase, company):
        return Part.VERB
    small = (part for part in parts if part not in (Part.TERM, Part.VERB, Part.STOP))
    return _word_of_grammar(phrase, parts, company) or next(small, Part.VERB)


def _is_telegrams_stop(phrase: Phrase, company: Company) -> bool:
    return phrase.text == "STOP" and not company.after.text.endswith("ING")


def _word_of_grammar(phrase: Phrase, parts: Sequence[Part], company: Company) -> Part | None:
    """Settles the few small words that have two uses."""
    uses = set(parts)
    if {Part.PRONOUN, Part.ARTICLE} <= uses:
        return _use_of_her(company)
    if {Part.CONDITION, Part.HELPER} <= uses:
        return _use_of_should(company)
    if {Part.HELPER, Part.LINK} <= uses:
        return _use_of_going_to(company)
    if {Part.SPEAKER, Part.CAUSE} <= uses:  # lets, let's
        return Part.CAUSE if phrase.text.isalpha() and not company.follows(Part.STOP) else Part.SPEAKER
    if {Part.SPEAKER, Part.BEING} <= uses:  # were, we're
        return Part.BEING if phrase.text.isalpha() else Part.SPEAKER
    return None


def _use_of_her(company: Company) -> Part:
    is_object = (
        company.precedes(*_AFTER_A_PRONOUN)
        or company.after.text == "both"
        or company.after.text.startswith(("in ", "under "))
    )
    is_bidden = company.before.text.lower() in ("have", "having", "let") and company.precedes(Part.VERB)
    return Part.PRONOUN if is_object or is_bidden else Part.ARTICLE


def _use_of_should(company: Company) -> Part:
    is_inverted = company.follows(*BEFORE_A_CLAUSE) and not company.precedes(Part.VERB, Part.HELPER)
    return Part.CONDITION if is_inverted else Part.HELPER


def _use_of_going_to(company: Company) -> Part:
    leads_somewhere = company.precedes(Part.PLACE, Part.SYSTEM, Part.ARTICLE) and not company.precedes(Part.VERB)
    leads_somewhere |= company.after.is_unknown and company.after.text.istitle()
    return Part.LINK if leads_somewhere else Part.HELPER


def _is_term(phrase: Phrase, company: Company) -> bool:
    """For a term that is also a verb or a word of grammar: 'gate', or 'n' for north."""
    if phrase.may_be(Part.VERB):
        is_past = all(sense.form is Form.PAST for sense in phrase.senses if sense.part is Part.VERB)
        return is_past or company.is_at_described or company.follows(Part.VERB, Part.NUMBER, *BEFORE_A_NOUN)
    if phrase.may_be(Part.LINK) and len(phrase.text) > 1:
        return not company.precedes(Part.UNIT, Part.ARTICLE, Part.NUMBER) and not company.after.is_unknown
    if phrase.text == "n" and company.precedes(Part.VERB, Part.CAUSE):  # forward 2 n take the gate
        return company.follows(Part.PLACE) or company.before.means(Part.TERM, "facing") or company.before.text == "turn"
    return len(phrase.text) > 1 or not company.precedes(Part.UNIT, Part.ARTICLE)


def _is_verb(phrase: Phrase, company: Company) -> bool:
    """For a verb that is also a word of grammar."""
    if phrase.may_be(Part.CONDITION):
        return _is_indirect_fire(phrase, company)
    if phrase.may_be(Part.LINK):
        return _is_verb_not_link(company)
    if phrase.text.lower() == "up":  # Gold up, and not 'Pike up 2'
        return company.follows(Part.UNIT, Part.NUMBER) and company.precedes(Part.STOP)
    if phrase.may_be(Part.FILLER) and company.precedes(Part.TIME):
        return False
    if phrase.may_be(Part.FILLER) and company.precedes(Part.FIGURE) and "deg" in company.after.text:
        return True
    if phrase.may_be(Part.FILLER) and company.precedes(Part.TERM, Part.LINK, Part.NUMBER, Part.PRONOUN):
        return not company.follows(Part.ARTICLE, Part.NUMBER, Part.UNKNOWN) or _follows_a_run(company)
    if phrase.may_be(Part.NOT):
        return not company.precedes(Part.VERB)
    return company.follows(Part.MARK, *BEFORE_A_VERB) or phrase.may_be(Part.TERM)


def _follows_a_run(company: Company) -> bool:
    """As in 'forward 1 turn right', where the number counts no turns."""
    return [each.part for each in company.earlier[-2:]] == [Part.TERM, Part.NUMBER]


def _is_indirect_fire(phrase: Phrase, company: Company) -> bool:
    """For 'IF', which may as well be a condition."""
    has_target = company.precedes(Part.UNIT) and company.next_but_one.may_be(Part.NUMBER, *ENDS)
    is_capitals = phrase.text.isupper() and not company.after.text.isupper()
    return is_capitals or has_target or company.precedes(Part.LINK, Part.MARK, *ENDS)


def _is_verb_not_link(company: Company) -> bool:
    is_state = any(each.part is Part.BEING for each in company.earlier[-2:])  # they are still aboard
    return company.follows(Part.JOINT) or (company.precedes(*ENDS) and not is_state)
