"""Whether words that could be a name are meant as one, and not as a verb, a word of grammar or a chance word."""

from gmsheets.core.speech import Part
from gmsheets.orders.reader.mentions.phrase import (
    BEFORE_A_CLAUSE,
    BEFORE_A_NOUN,
    BEFORE_A_VERB,
    ENDS,
    NAMES,
    Company,
    Phrase,
)
from gmsheets.orders.reader.mentions.phrasebook import CLIPPED, FULL, KIND, SHORT
from gmsheets.orders.reader.vocabulary.grammar import EVERYDAY_WORDS


def is_meant_as_name(phrase: Phrase, name: Part, other: Part | None, company: Company) -> bool:
    if other and not _name_wins(phrase, name, other, company):
        return False
    return _has_evidence(phrase, name, company)


def _name_wins(phrase: Phrase, name: Part, other: Part, company: Company) -> bool:
    naming = phrase.naming(name)
    heads_a_clause = company.precedes(Part.VERB, Part.HELPER) or company.after.text in (":", "-", "–", "—")
    if naming == CLIPPED and company.before.means(Part.ARTICLE, "the") and phrase.text.istitle():
        return name is Part.UNIT and heads_a_clause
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
    has_its_own_verb = company.is_before_singular_verb
    if company.before.means(Part.ARTICLE, "the"):
        return has_capitals or has_its_own_verb
    if company.follows(Part.EVERY):  # both skips strafe Fang
        return phrase.text.endswith("s") and company.precedes(Part.VERB, Part.MARK)
    if company.before.means(Part.LINK, "at") or company.follows(Part.VERB):
        return has_capitals and company.precedes(*ENDS) and not phrase.may_be(Part.VERB)
    if not company.follows(Part.STOP):
        return False
    is_told_to = company.after.text == "to" and company.next_but_one.may_be(Part.PLACE, Part.VERB)
    has_strange_verb = company.after.is_unknown and company.after.text.endswith("s") and phrase.may_be(Part.VERB)
    return (is_long and has_its_own_verb) or (has_capitals and (is_told_to or has_strange_verb))


def _labels_an_order(company: Company) -> bool:
    """As in 'Hammer: launch missiles', or 'hammer pops deflectors'."""
    if company.is_label and company.next_but_one.may_be(Part.VERB):
        return True
    has_its_own_verb = company.precedes(Part.VERB, Part.CAUSE) and company.after.text.split()[0].endswith("s")
    return len(company.earlier) == 1 and has_its_own_verb and not company.precedes(*NAMES)


def _short_name_wins(phrase: Phrase, other: Part, heads_a_clause: bool, company: Company) -> bool:
    if not heads_a_clause:
        return other is Part.FILLER and _ordinal_is_name(phrase, company)
    is_titled = company.before.means(Part.ARTICLE, "the") and phrase.text.istitle()  # the Will moves
    return is_titled or other in (Part.FILLER, Part.TERM)


def _ordinal_is_name(phrase: Phrase, company: Company) -> bool:
    """As in 'fire at the second', or '2nd and 3rd Scouts'."""
    is_object = company.follows(Part.VERB, *BEFORE_A_NOUN) and company.precedes(*ENDS)
    is_capitalised = company.is_cased and phrase.text[0].isupper() and not company.follows(Part.STOP, Part.QUOTE)
    return is_object or is_capitalised or (phrase.text[0].isdigit() and _numeral_leads(company))


def _numeral_leads(company: Company) -> bool:
    """As in 'the 1st takes...', '1st to C5' or '1st and 3rd Scouts'."""
    if company.precedes(Part.JOINT):
        return company.next_but_one.may_be(Part.UNIT)
    if company.before.means(Part.ARTICLE, "the"):
        return company.precedes(Part.CAUSE, Part.BEING, Part.NOT, Part.SAME, Part.LINK, Part.FILLER, Part.PLACE)
    return company.follows(*BEFORE_A_CLAUSE) and company.precedes(Part.CAUSE, Part.LINK, Part.PLACE)


def _is_name_not_verb(naming: int, name: Part, heads_a_clause: bool, company: Company) -> bool:
    """As 'Hammer' is in 'fire at the Hammer', and is not in 'Pike, hammer the Hope'."""
    if company.follows(*BEFORE_A_NOUN) and not company.before.means(Part.LINK, "to"):
        return naming != KIND or name is Part.UNIT
    if naming != FULL:
        return naming == SHORT and name is Part.UNIT and _stands_apart_from_verbs(heads_a_clause, company)
    if company.follows(*BEFORE_A_VERB):
        return heads_a_clause or name is not Part.UNIT
    return not company.precedes(Part.ARTICLE)


def _stands_apart_from_verbs(heads_a_clause: bool, company: Company) -> bool:
    """As a subject does, or the last word of 'direct fire Hammer'."""
    is_object = company.follows(Part.VERB) and company.precedes(*ENDS)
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
    is_object = company.follows(Part.LINK, Part.VERB, Part.MARK) and company.precedes(Part.LINK, *ENDS)
    is_capitalised = text[0].isupper() and company.is_cased and not company.after.is_unknown
    return is_subject or is_object or is_capitalised


def _stands_as_place(text: str, company: Company) -> bool:
    if company.follows(Part.BEING) and company.is_cased:  # her destination is Short
        return company.precedes(*ENDS) and text.istitle()
    return company.follows(Part.LINK, Part.MARK, Part.VERB, Part.NOT, *ENDS) and _is_bounded(company)


def _plain_word_is_name(naming: int, name: Part, company: Company) -> bool:
    """For a single word that is a kind or a clipped name, or that has no capital."""
    stands_alone = name is Part.SYSTEM or company.precedes(Part.FILLER, *ENDS)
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
    is_exclaimed = company.follows(*BEFORE_A_CLAUSE) and company.precedes(Part.ARTICLE, Part.SPEAKER)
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
