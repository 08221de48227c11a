"""Which of its senses a phrase has, by the company that it keeps: the Hammer may hammer the Hope."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gmsheets.core.speech import Form, Mention, Part, Roll
from gmsheets.orders.reader.mentions.lexicon import CLIPPED, FULL, KIND, SHORT, Sense
from gmsheets.orders.reader.vocabulary.grammar import EVERYDAY_WORDS

NAMES = (Part.UNIT, Part.WEAPON, Part.SYSTEM, Part.PLACE)
_BEFORE_A_VERB = (Part.UNIT, Part.PRONOUN, Part.SPEAKER, Part.HELPER, Part.NOT)
_BEFORE_A_CLAUSE = (Part.STOP, Part.JOINT, Part.MARK, Part.QUOTE, Part.BRACKET)
_BEFORE_A_NOUN = (Part.LINK, Part.ARTICLE, Part.EVERY, Part.OTHER, Part.EXCEPT)
_ENDS = (Part.STOP, Part.JOINT, Part.BRACKET, Part.QUOTE, Part.DICE)


@dataclass(eq=False)
class Phrase:
    text: str
    start: int
    end: int
    senses: list[Sense]
    is_possessive: bool = False
    roll: Roll | None = None
    parts: set[Part] = field(init=False)

    def __post_init__(self) -> None:
        self.parts = {sense.part for sense in self.senses}

    def may_be(self, *parts: Part) -> bool:
        return not self.parts.isdisjoint(parts)

    def naming(self, part: Part) -> int:
        return min(sense.naming for sense in self.senses if sense.part is part)

    @property
    def is_unknown(self) -> bool:
        return all(sense.naming == CLIPPED for sense in self.senses)


@dataclass
class Company:
    """`is_cased`: the line has capitals and small letters, so that a name would have its capital."""

    earlier: Sequence[Mention]  # the last few
    after: Phrase
    next_but_one: Phrase
    is_cased: bool

    @property
    def before(self) -> Mention:
        return self.earlier[-1]

    @property
    def is_at_described(self) -> bool:
        """As the last word of 'on the southern gate' is."""
        parts = [each.part for each in self.earlier]
        is_described = parts[:2] == [Part.LINK, Part.ARTICLE] and len(parts) == 3
        return is_described and self.earlier[0].value in ("at", "to", "near", "for", "toward", "from")

    def follows(self, *parts: Part) -> bool:
        return self.before.part in parts

    def precedes(self, *parts: Part) -> bool:
        return self.after.may_be(*parts)


def choose_part(phrase: Phrase, company: Company) -> Part:
    name, other = _name(phrase, company), _other(phrase, company)
    if other is Part.CONDITION and phrase.senses[-1].value == "when" and not _opens_a_clause(company):
        other = None
    if name and (not other or _name_wins(phrase, name, other, company)) and _has_evidence(phrase, name, company):
        return name
    return other or Part.UNKNOWN


def _opens_a_clause(company: Company) -> bool:
    """'Once she is hit' does, and 'once a game' does not."""
    is_definite = company.precedes(Part.ARTICLE) and company.after.text.lower() not in ("a", "an")
    return (
        is_definite
        or company.precedes(Part.UNIT, Part.PRONOUN, Part.SPEAKER)
        or company.after.text.lower() in ("you", "there")
    )


def _name(phrase: Phrase, company: Company) -> Part | None:
    names = [part for part in NAMES if part in phrase.parts]
    if len(names) < 2:
        return names[0] if names else None
    if whole := [part for part in names if phrase.naming(part) == FULL]:
        return whole[0]
    is_aimed_at = company.before.means(Part.LINK, "at")
    if Part.WEAPON in names and phrase.naming(Part.WEAPON) != CLIPPED and not is_aimed_at:
        return Part.WEAPON
    return min(names, key=lambda part: phrase.naming(part) == CLIPPED)


def _other(phrase: Phrase, company: Company) -> Part | None:
    parts = [sense.part for sense in phrase.senses if sense.part not in NAMES]
    if len(set(parts)) < 2:
        return parts[0] if parts else None
    if Part.TERM in parts and _is_term(phrase, company):
        return Part.TERM
    if Part.VERB in parts and _is_verb(phrase, company):
        return Part.VERB
    if Part.PRONOUN in parts and Part.ARTICLE in parts:
        stands_alone = company.precedes(
            Part.LINK, Part.ARTICLE, Part.FILLER, Part.TIME, Part.CHANGE, Part.CONDITION, *_ENDS
        )
        return Part.PRONOUN if stands_alone else Part.ARTICLE
    if Part.CONDITION in parts and Part.HELPER in parts:
        is_inverted = company.follows(*_BEFORE_A_CLAUSE) and not company.precedes(Part.VERB, Part.HELPER)
        return Part.CONDITION if is_inverted else Part.HELPER
    if Part.HELPER in parts and Part.LINK in parts:  # going to
        return (
            Part.LINK
            if company.precedes(Part.PLACE, Part.SYSTEM, Part.ARTICLE) and not company.precedes(Part.VERB)
            else Part.HELPER
        )
    if Part.SPEAKER in parts and Part.CAUSE in parts:  # let's
        return Part.CAUSE if phrase.text.isalpha() and not company.follows(Part.STOP) else Part.SPEAKER
    if Part.SPEAKER in parts and Part.BEING in parts:
        return Part.BEING if phrase.text.isalpha() else Part.SPEAKER
    return next((part for part in parts if part not in (Part.TERM, Part.VERB)), Part.VERB)


def _is_term(phrase: Phrase, company: Company) -> bool:
    if phrase.may_be(Part.VERB):
        is_past = all(sense.form is Form.PAST for sense in phrase.senses if sense.part is Part.VERB)
        return is_past or company.is_at_described or company.follows(Part.VERB, Part.NUMBER, *_BEFORE_A_NOUN)
    if phrase.may_be(Part.LINK) and len(phrase.text) > 1:
        return not company.precedes(Part.UNIT, Part.ARTICLE, Part.NUMBER) and not company.after.is_unknown
    return len(phrase.text) > 1 or not company.precedes(Part.UNIT, Part.ARTICLE)


def _is_verb(phrase: Phrase, company: Company) -> bool:
    """For a verb that is also a word of grammar."""
    if phrase.may_be(Part.CONDITION):  # IF is indirect fire
        has_target = company.precedes(Part.UNIT) and company.next_but_one.may_be(*_ENDS)
        is_capitals = phrase.text.isupper() and not company.after.text.isupper()
        return is_capitals or has_target or company.precedes(Part.LINK, Part.MARK, *_ENDS)
    if phrase.may_be(Part.LINK):
        return company.follows(Part.JOINT) or company.precedes(*_ENDS)
    if phrase.may_be(Part.FILLER) and company.precedes(Part.TIME):
        return False
    if phrase.may_be(Part.FILLER) and company.precedes(Part.TERM, Part.LINK, Part.NUMBER):
        return not company.follows(Part.ARTICLE, Part.NUMBER, Part.UNKNOWN)
    if phrase.may_be(Part.NOT):
        return not company.precedes(Part.VERB)
    return company.follows(Part.MARK, *_BEFORE_A_VERB) or phrase.may_be(Part.TERM)


def _name_wins(phrase: Phrase, name: Part, other: Part, company: Company) -> bool:
    naming = phrase.naming(name)
    heads_a_clause = company.precedes(Part.VERB, Part.HELPER) or company.after.text in (":", "-", "–", "—")
    if naming == CLIPPED:
        return False
    if other is Part.VERB:
        return _is_name_not_verb(naming, name, heads_a_clause, company)
    if naming == FULL:
        return phrase.text[0].isupper() or not company.is_cased or name is not Part.UNIT
    if company.before.means(Part.ARTICLE, "the") and phrase.text.istitle() and name is Part.UNIT and heads_a_clause:
        return True  # the Will moves
    is_object = company.follows(Part.VERB, *_BEFORE_A_NOUN) and company.precedes(*_ENDS)
    is_capitalised = company.is_cased and phrase.text[0].isupper() and not company.follows(Part.STOP, Part.QUOTE)
    is_listed = phrase.text[0].isdigit() and company.precedes(Part.JOINT) and company.next_but_one.may_be(Part.UNIT)
    is_ordinal = other is Part.FILLER and (is_object or is_capitalised or is_listed)
    return name is Part.UNIT and (heads_a_clause or is_ordinal) and other in (Part.FILLER, Part.TERM)


def _is_name_not_verb(naming: int, name: Part, heads_a_clause: bool, company: Company) -> bool:
    if company.follows(*_BEFORE_A_NOUN) and not company.before.means(Part.LINK, "to"):
        return naming != KIND or name is Part.UNIT
    if naming != FULL:
        return naming == SHORT and name is Part.UNIT and heads_a_clause and company.follows(Part.STOP, Part.JOINT)
    if company.follows(*_BEFORE_A_VERB):
        return heads_a_clause or name is not Part.UNIT
    return not company.precedes(Part.ARTICLE)


def _has_evidence(phrase: Phrase, name: Part, company: Company) -> bool:
    """A name that could be a chance word must stand where a name would."""
    naming, text = phrase.naming(name), phrase.text
    if text.lower() in ("miss", "misses"):
        return False
    if name is Part.PLACE:
        return not text.isalpha() or (company.follows(Part.LINK, Part.MARK, Part.VERB, *_ENDS) and _is_bounded(company))
    if text.lower() in EVERYDAY_WORDS and naming != FULL:
        is_subject = company.precedes(Part.VERB, Part.MARK, Part.WEAPON)
        is_object = company.follows(Part.LINK, Part.VERB, Part.MARK) and company.precedes(Part.LINK, *_ENDS)
        is_capitalised = text[0].isupper() and company.is_cased and not company.after.is_unknown
        return (is_subject and not company.before.means(Part.ARTICLE, "a")) or is_object or is_capitalised
    if not text.isalpha() or (naming <= SHORT and (text[0].isupper() or name is Part.WEAPON)):
        return True
    if company.follows(Part.SPEAKER, Part.HELPER, Part.BEING) or company.before.means(Part.ARTICLE, "a"):
        return naming == KIND or name is Part.WEAPON or (company.before.text.lower() in ("please", "pls", "plz"))
    has_target = company.precedes(Part.ARTICLE) and company.next_but_one.may_be(Part.UNIT)
    if name is Part.WEAPON and (company.follows(Part.UNIT) or has_target):  # Pike ions the Dart
        return True
    if naming == CLIPPED:
        return not company.follows(Part.UNKNOWN) and _is_bounded(company)
    if company.follows(Part.UNKNOWN):
        return not company.after.is_unknown
    if company.is_cased and naming != KIND and name is Part.UNIT:
        stands_alone = _is_bounded(company) or naming == FULL
        return stands_alone and not company.before.means(Part.ARTICLE, "its")
    is_exclaimed = company.follows(*_BEFORE_A_CLAUSE) and company.precedes(Part.ARTICLE, Part.SPEAKER)
    return not is_exclaimed


def _is_bounded(company: Company) -> bool:
    return not company.after.is_unknown and not company.precedes(Part.ARTICLE, Part.SPEAKER)
