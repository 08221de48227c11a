"""The forms of a verb: 'fire', 'fires', 'firing' and 'fired'."""

from functools import lru_cache

from gmsheets.core.speech import Form
from gmsheets.core.words import VOWELS, key_of, plural_of
from gmsheets.orders.reader.vocabulary.grammar import PAST_TENSES

_IRREGULAR = frozenset(PAST_TENSES.values())


def inflections(verb: str) -> dict[str, Form]:
    """Every way to spell each form, since a wrong spelling is never looked up: 'stoped' and 'stopped'."""
    stems = [verb.removesuffix("e")]
    if len(verb) > 2 and verb[-1] not in VOWELS + "wy" and verb[-2] in VOWELS:
        stems.append(verb + verb[-1])
    forms = {f"{stem}ing": Form.GERUND for stem in (*stems, verb)}
    forms |= {f"{stem}ed": Form.PAST for stem in stems}
    if verb.endswith("y"):
        forms[f"{verb[:-1]}ied"] = Form.PAST
    if verb in PAST_TENSES:
        forms[PAST_TENSES[verb]] = Form.PAST
    return {**forms, plural_of(verb): Form.SINGULAR, verb: Form.BASE}


@lru_cache(maxsize=1 << 15)
def looks_past(word: str) -> bool:
    key = key_of(word)
    return key in _IRREGULAR or (len(key) > 4 and key.endswith("ed") and not key.endswith("eed"))
