"""Some words with all their senses, before one is chosen, and the company that they keep."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gmsheets.core.speech import Form, Mention, Part, Roll
from gmsheets.orders.reader.mentions.phrasebook import CLIPPED, Sense

NAMES = (Part.UNIT, Part.WEAPON, Part.SYSTEM, Part.PLACE)
BEFORE_A_VERB = (Part.UNIT, Part.PRONOUN, Part.SPEAKER, Part.HELPER, Part.NOT)
BEFORE_A_CLAUSE = (Part.STOP, Part.JOINT, Part.MARK, Part.QUOTE, Part.BRACKET)
BEFORE_A_NOUN = (Part.LINK, Part.ARTICLE, Part.EVERY, Part.OTHER, Part.EXCEPT)
ENDS = (Part.STOP, Part.JOINT, Part.BRACKET, Part.QUOTE, Part.DICE)


@dataclass(eq=False, slots=True)
class Phrase:
    text: str
    start: int
    end: int
    senses: list[Sense]
    is_possessive: bool = False
    roll: Roll | None = None
    parts: list[Part] = field(init=False)  # one for each sense

    def __post_init__(self) -> None:
        self.parts = [sense.part for sense in self.senses]

    def may_be(self, *parts: Part) -> bool:
        return any(part in self.parts for part in parts)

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

    @property
    def is_before_singular_verb(self) -> bool:
        return any(sense.part is Part.VERB and sense.form is Form.SINGULAR for sense in self.after.senses)

    @property
    def is_label(self) -> bool:
        """As the first word of 'Hammer: launch missiles' is."""
        return len(self.earlier) == 1 and self.after.text == ":"

    def follows(self, *parts: Part) -> bool:
        return self.before.part in parts

    def precedes(self, *parts: Part) -> bool:
        return self.after.may_be(*parts)
