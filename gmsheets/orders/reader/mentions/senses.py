"""Which of its senses a phrase has, by the company that it keeps: the Hammer may hammer the Hope."""

from collections.abc import Sequence

from gmsheets.core.speech import Form, Part
from gmsheets.orders.reader.mentions.phrase import Company, Phrase
from gmsheets.orders.reader.mentions.phrasebook import CLIPPED, FULL, KIND, SHORT
from gmsheets.orders.reader.vocabulary.grammar import EVERYDAY_WORDS

NAMES = (Part.UNIT, Part.WEAPON, Part.SYSTEM, Part.PLACE)
_BEFORE_A_VERB = (Part.UNIT, Part.PRONOUN, Part.SPEAKER, Part.HELPER, Part.NOT)
_BEFORE_A_CLAUSE = (Part.STOP, Part.JOINT, Part.MARK, Part.QUOTE, Part.BRACKET)
_BEFORE_A_NOUN = (Part.LINK, Part.ARTICLE, Part.EVERY, Part.OTHER, Part.EXCEPT)
_ENDS = (Part.STOP, Part.JOINT, Part.BRACKET, Part.QUOTE, Part.DICE)
_AFTER_A_PRONOUN = (Part.LINK, Part.ARTICLE, Part.FILLER, Part.TIME, Part.CHANGE, Part.CONDITION, *_ENDS)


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
    if name and _is_meant_as_name(phrase, name, other, company):
        return name
    if other is Part.VERB and _is_adjective(phrase, company):
        return Part.FILLER
    if other is Part.VERB and _is_described(phrase, company):
        return Part.UNKNOWN
    return other or Part.UNKNOWN


def _is_adjective(phrase: Phrase, company: Company) -> bool:
    """As in 'all docked squadrons'."""
    is_participle = all(sense.form is Form.PAST for sense in phrase.senses)
    return is_participle and company.follows(Part.EVERY, Part.ARTICLE, Part.OTHER) and company.precedes(Part.UNIT)


def _is_described(phrase: Phrase, company: Company) -> bool:
    """As in 'deflectors being spent'."""
    return phrase.text.endswith("s") and company.precedes(Part.BEING) and company.next_but_one.is_unknown


def _is_meant_as_name(phrase: Phrase, name: Part, other: Part | None, company: Company) -> bool:
    if other and not _name_wins(phrase, name, other, company):
        return False
    return _has_evidence(phrase, name, company)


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
    is_label = len(company.earlier) == 1 and company.after.text == ":"
    return is_label and company.next_but_one.may_be(Part.VERB, Part.PLACE, Part.JOINT)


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
    is_inverted = company.follows(*_BEFORE_A_CLAUSE) and not company.precedes(Part.VERB, Part.HELPER)
    return Part.CONDITION if is_inverted else Part.HELPER


def _use_of_going_to(company: Company) -> Part:
    leads_somewhere = company.precedes(Part.PLACE, Part.SYSTEM, Part.ARTICLE) and not company.precedes(Part.VERB)
    return Part.LINK if leads_somewhere else Part.HELPER


def _is_term(phrase: Phrase, company: Company) -> bool:
    """For a term that is also a verb or a word of grammar: 'gate', or 'n' for north."""
    if phrase.may_be(Part.VERB):
        is_past = all(sense.form is Form.PAST for sense in phrase.senses if sense.part is Part.VERB)
        return is_past or company.is_at_described or company.follows(Part.VERB, Part.NUMBER, *_BEFORE_A_NOUN)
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
    if phrase.may_be(Part.FILLER) and company.precedes(Part.TIME):
        return False
    if phrase.may_be(Part.FILLER) and company.precedes(Part.FIGURE) and "deg" in company.after.text:
        return True
    if phrase.may_be(Part.FILLER) and company.precedes(Part.TERM, Part.LINK, Part.NUMBER, Part.PRONOUN):
        return not company.follows(Part.ARTICLE, Part.NUMBER, Part.UNKNOWN) or _follows_a_run(company)
    if phrase.may_be(Part.NOT):
        return not company.precedes(Part.VERB)
    return company.follows(Part.MARK, *_BEFORE_A_VERB) or phrase.may_be(Part.TERM)


def _follows_a_run(company: Company) -> bool:
    """As in 'forward 1 turn right', where the number counts no turns."""
    return [each.part for each in company.earlier[-2:]] == [Part.TERM, Part.NUMBER]


def _is_indirect_fire(phrase: Phrase, company: Company) -> bool:
    """For 'IF', which may as well be a condition."""
    has_target = company.precedes(Part.UNIT) and company.next_but_one.may_be(Part.NUMBER, *_ENDS)
    is_capitals = phrase.text.isupper() and not company.after.text.isupper()
    return is_capitals or has_target or company.precedes(Part.LINK, Part.MARK, *_ENDS)


def _is_verb_not_link(company: Company) -> bool:
    is_state = any(each.part is Part.BEING for each in company.earlier[-2:])  # they are still aboard
    return company.follows(Part.JOINT) or (company.precedes(*_ENDS) and not is_state)


def _name_wins(phrase: Phrase, name: Part, other: Part, company: Company) -> bool:
    naming = phrase.naming(name)
    heads_a_clause = company.precedes(Part.VERB, Part.HELPER) or company.after.text in (":", "-", "–", "—")
    if naming == CLIPPED:
        return name is Part.UNIT and other is Part.VERB and _labels_an_order(company)
    if naming == SHORT and name is Part.UNIT and _is_written_as_name(phrase, company):
        return True
    if other is Part.VERB:
        return _is_name_not_verb(naming, name, heads_a_clause, company)
    if naming == FULL:
        return phrase.text[0].isupper() or not company.is_cased or name is not Part.UNIT
    return name is Part.UNIT and _short_name_wins(phrase, other, heads_a_clause, company)


def _is_written_as_name(phrase: Phrase, company: Company) -> bool:
    """As in 'fire at the Last Post' or 'Full Stop defends', for HMS Last Post and HMS Full Stop."""
    has_capitals = phrase.text.istitle()
    is_long = " " in phrase.text
    has_its_own_verb = any(sense.part is Part.VERB and sense.form is Form.SINGULAR for sense in company.after.senses)
    if company.before.means(Part.ARTICLE, "the"):
        return has_capitals or has_its_own_verb
    if company.before.means(Part.LINK, "at") or company.follows(Part.VERB):
        return has_capitals and company.precedes(*_ENDS) and not phrase.may_be(Part.VERB)
    if not company.follows(Part.STOP):
        return False
    is_told_to = company.after.text == "to" and company.next_but_one.may_be(Part.PLACE, Part.VERB)
    has_strange_verb = company.after.is_unknown and company.after.text.endswith("s") and phrase.may_be(Part.VERB)
    return (is_long and has_its_own_verb) or (has_capitals and (is_told_to or has_strange_verb))


def _labels_an_order(company: Company) -> bool:
    """As in 'Hammer: launch missiles', or 'hammer pops deflectors'."""
    is_label = company.after.text == ":" and company.next_but_one.may_be(Part.VERB)
    has_its_own_verb = company.precedes(Part.VERB, Part.CAUSE) and company.after.text.split()[0].endswith("s")
    return len(company.earlier) == 1 and (is_label or (has_its_own_verb and not company.precedes(*NAMES)))


def _short_name_wins(phrase: Phrase, other: Part, heads_a_clause: bool, company: Company) -> bool:
    if not heads_a_clause:
        return other is Part.FILLER and _ordinal_is_name(phrase, company)
    is_titled = company.before.means(Part.ARTICLE, "the") and phrase.text.istitle()  # the Will moves
    return is_titled or other in (Part.FILLER, Part.TERM)


def _ordinal_is_name(phrase: Phrase, company: Company) -> bool:
    """As in 'fire at the second', or '2nd and 3rd Scouts'."""
    is_object = company.follows(Part.VERB, *_BEFORE_A_NOUN) and company.precedes(*_ENDS)
    is_capitalised = company.is_cased and phrase.text[0].isupper() and not company.follows(Part.STOP, Part.QUOTE)
    return is_object or is_capitalised or (phrase.text[0].isdigit() and _numeral_leads(company))


def _numeral_leads(company: Company) -> bool:
    """As in 'the 1st takes...', '1st to C5' or '1st and 3rd Scouts'."""
    if company.precedes(Part.JOINT):
        return company.next_but_one.may_be(Part.UNIT)
    if company.before.means(Part.ARTICLE, "the"):
        return company.precedes(Part.CAUSE, Part.BEING, Part.NOT, Part.SAME, Part.LINK, Part.FILLER, Part.PLACE)
    return company.follows(*_BEFORE_A_CLAUSE) and company.precedes(Part.CAUSE, Part.LINK, Part.PLACE)


def _is_name_not_verb(naming: int, name: Part, heads_a_clause: bool, company: Company) -> bool:
    """As 'Hammer' is in 'fire at the Hammer', and is not in 'Pike, hammer the Hope'."""
    if company.follows(*_BEFORE_A_NOUN) and not company.before.means(Part.LINK, "to"):
        return naming != KIND or name is Part.UNIT
    if naming != FULL:
        return naming == SHORT and name is Part.UNIT and _stands_apart_from_verbs(heads_a_clause, company)
    if company.follows(*_BEFORE_A_VERB):
        return heads_a_clause or name is not Part.UNIT
    return not company.precedes(Part.ARTICLE)


def _stands_apart_from_verbs(heads_a_clause: bool, company: Company) -> bool:
    """As a subject does, or the last word of 'direct fire Hammer'."""
    is_object = company.follows(Part.VERB) and company.precedes(*_ENDS)
    return is_object or (heads_a_clause and company.follows(Part.STOP, Part.JOINT))


def _has_evidence(phrase: Phrase, name: Part, company: Company) -> bool:
    """A name that could be a chance word must stand where a name would."""
    naming = phrase.naming(name)
    text = phrase.text
    if text.lower() in ("miss", "misses"):  # never short for missiles
        return False
    if name is Part.PLACE:
        return not text.isalpha() or _stands_as_place(text, company)
    if text.lower() in EVERYDAY_WORDS and naming != FULL:
        return _everyday_word_is_name(text, company)
    if not text.isalpha() or (naming <= SHORT and (text[0].isupper() or name is Part.WEAPON)):
        return True
    is_kind = any(sense.part is Part.UNIT and sense.naming == KIND for sense in phrase.senses)
    return _plain_word_is_name(KIND if is_kind and name is Part.UNIT else naming, name, company)


def _everyday_word_is_name(text: str, company: Company) -> bool:
    """'Long fires' may mean the Long Patience, and 'a long wait' does not."""
    is_listed = company.precedes(Part.JOINT) and company.next_but_one.may_be(Part.UNIT) and company.follows(Part.STOP)
    leads = is_listed or company.precedes(Part.VERB, Part.MARK, Part.WEAPON)
    is_subject = leads and not company.before.means(Part.ARTICLE, "a")
    is_object = company.follows(Part.LINK, Part.VERB, Part.MARK) and company.precedes(Part.LINK, *_ENDS)
    is_capitalised = text[0].isupper() and company.is_cased and not company.after.is_unknown
    return is_subject or is_object or is_capitalised


def _stands_as_place(text: str, company: Company) -> bool:
    if company.follows(Part.BEING) and company.is_cased:  # her destination is Short
        return company.precedes(*_ENDS) and text.istitle()
    return company.follows(Part.LINK, Part.MARK, Part.VERB, Part.NOT, *_ENDS) and _is_bounded(company)


def _plain_word_is_name(naming: int, name: Part, company: Company) -> bool:
    """For a single word that is a kind or a clipped name, or that has no capital."""
    stands_alone = name is Part.SYSTEM or company.precedes(Part.FILLER, *_ENDS)
    if naming == FULL and company.follows(Part.BEING) and stands_alone:  # target is reaver
        return True
    if company.follows(Part.SPEAKER, Part.HELPER, Part.BEING) or company.before.means(Part.ARTICLE, "a"):
        return naming == KIND or name is Part.WEAPON or _is_asked_of(naming, company)
    return _is_weapon_in_use(name, company) or _stands_as_name(naming, name, company)


def _is_asked_of(naming: int, company: Company) -> bool:
    """As in 'please pike, fire', 'i want pike to fire' or 'how much hull does reaver have'."""
    if company.before.text.lower() in ("please", "pls", "plz") or company.after.text == "to":
        return True
    return (
        naming <= SHORT and company.before.text.lower() in ("does", "did") and company.precedes(Part.CAUSE, Part.HELPER)
    )


def _is_weapon_in_use(name: Part, company: Company) -> bool:
    return name is Part.WEAPON and _is_aimed(company)


def _stands_as_name(naming: int, name: Part, company: Company) -> bool:
    if naming == CLIPPED:
        return _stands_as_clipped_name(company)
    if company.follows(Part.UNKNOWN):
        return not company.after.is_unknown
    if company.is_cased and naming != KIND and name is Part.UNIT:
        stands_alone = _is_bounded(company) or naming == FULL
        return stands_alone and not company.before.means(Part.ARTICLE, "its")
    is_exclaimed = company.follows(*_BEFORE_A_CLAUSE) and company.precedes(Part.ARTICLE, Part.SPEAKER)
    return not is_exclaimed


def _stands_as_clipped_name(company: Company) -> bool:
    """In 'they fall on Fang', it is a verb, and not the Nightfall."""
    is_verb = company.before.text.lower() in ("she", "he", "they")
    return not is_verb and not company.follows(Part.UNKNOWN) and _is_bounded(company)


def _is_aimed(company: Company) -> bool:
    """'Pike ions the Dart', 'a few ions at the Dart', 'with her trusty ions'."""
    has_target = company.precedes(Part.ARTICLE, Part.LINK) and company.next_but_one.may_be(Part.UNIT, Part.ARTICLE)
    is_means = any(each.means(Part.LINK, "with") for each in company.earlier) and not company.after.is_unknown
    return has_target or is_means or company.follows(Part.UNIT) or company.after.text == "guns"


def _is_bounded(company: Company) -> bool:
    if company.after.text == "that":  # the squadrons that are aboard
        return True
    return not company.after.is_unknown and not company.precedes(Part.ARTICLE, Part.SPEAKER)
