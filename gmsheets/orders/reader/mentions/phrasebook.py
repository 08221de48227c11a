"""Phrases with their senses, and the phrasebook that all of one game's battles share."""

from collections.abc import Sequence
from functools import cache, reduce
from typing import NamedTuple

from gmsheets.core.dialect import Verb
from gmsheets.core.phrases import phrases
from gmsheets.core.short_names import ARTICLES
from gmsheets.core.speech import Form, Part
from gmsheets.core.words import joined, keys_of
from gmsheets.orders.reader.vocabulary.grammar import GRAMMAR
from gmsheets.orders.reader.vocabulary.verb_forms import inflections

# How a name is given, best first.
FULL = 0  # RNS Steadfast
SHORT = 1  # Steadfast
CLIPPED = 2  # Stead
KIND = 3  # the cruiser

_PARTICLES = ("back", "up", "out", "away", "off", "down")


class Sense(NamedTuple):
    part: Part
    value: str
    naming: int = FULL
    form: Form = Form.BASE
    is_plural: bool = False


class Phrasebook:
    def __init__(self) -> None:
        self.senses: dict[str, dict[Sense, None]] = {}  # each in the order in which they were added
        self.starts: set[str] = set()  # every beginning of a phrase's key

    def add(self, keys: Sequence[str], sense: Sense) -> None:
        key = reduce(joined, keys, "")
        if not key:
            return
        if key not in self.senses:
            self.senses[key] = {}
            self.starts.update(key[:end] for end in range(1, len(key) + 1))
        self.senses[key][sense] = None

    def look_up(self, key: str) -> list[Sense]:
        return list(self.senses.get(key, ()))


@cache
def common_words(verbs: tuple[Verb, ...], terms: tuple[tuple[str, str], ...]) -> Phrasebook:
    book = Phrasebook()
    _add_verbs(book, verbs)
    for term, text in terms:
        for phrase in phrases(text):
            book.add(_bare(phrase), Sense(Part.TERM, term))
    for (part, value), text in GRAMMAR.items():
        for phrase in phrases(text):
            book.add(keys_of(phrase), Sense(part, value))
    return book


def _add_verbs(book: Phrasebook, verbs: tuple[Verb, ...]) -> None:
    """A verb's sense has its place among `verbs` as its value."""
    spelt = [(number, _bare(phrase)) for number, verb in enumerate(verbs) for phrase in phrases(verb.phrases)]
    for number, keys in spelt:
        _add_verb(book, str(number), keys)
    for _, keys in spelt:
        if len(keys) == 2 and keys[1] in _PARTICLES:
            _lend_senses(book, *keys)


def _add_verb(book: Phrasebook, value: str, keys: Sequence[str]) -> None:
    first, *rest = keys
    for spelling, form in inflections(first).items():  # opens fire
        book.add([spelling, *rest], Sense(Part.VERB, value, form=form))
    if rest:
        *before, last = keys
        for spelling, form in inflections(last).items():  # direct fires
            book.add([*before, spelling], Sense(Part.VERB, value, form=form))


def _lend_senses(book: Phrasebook, verb: str, particle: str) -> None:
    """'Go back' is a way to go, whatever else it is."""
    for spelling in inflections(verb):
        for sense in book.look_up(spelling):
            book.add([spelling, particle], sense)


def _bare(phrase: str) -> list[str]:
    keys = keys_of(phrase)
    return [key for key in keys if key.isalnum() and key not in ARTICLES] or keys
