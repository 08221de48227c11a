"""The pet forms that players give their own units' names: 'Indy' for the Indomitable, 'Cassie' for the Cascade."""

import re
from collections.abc import Sequence

from gmsheets.core.short_names import SMALL_WORDS, name_keys
from gmsheets.core.speech import Mention, Part
from gmsheets.core.words import key_of
from gmsheets.orders.reader.mentions.phrase import Company, Phrase

_PET_FORM = re.compile(r"(?P<start>[a-z]{3,}?)(?P<ending>ies|ie|ey|y|os|o|s)")
_POSSESSIVE = re.compile(r"['’]s\b")
_LETTERS = re.compile(r"[\w'’]+")
_SHORTEST_SURE_START = 4  # in letters, for a word that may as well be a common one
_BEFORE_A_SUBJECT = (Part.STOP, Part.JOINT, Part.QUOTE, Part.MARK, Part.REASON)
_AFTER_A_SUBJECT = (Part.VERB, Part.HELPER, Part.CAUSE, Part.MARK, Part.WEAPON, Part.PLACE, Part.SAME, Part.NOT)


def may_have_pet_name(text: str, own: Sequence[str]) -> bool:
    """If not, the line is the same whoever wrote it."""
    forms = (_PET_FORM.fullmatch(key_of(word)) for word in _LETTERS.findall(_POSSESSIVE.sub("", text)))
    starts = tuple(start for form in forms if form for start in _spellings(form["start"]))
    return bool(starts) and any(_has_word_starting(name, starts) for name in own)


def pet_name(phrase: Phrase, company: Company, own: Sequence[str]) -> Mention | None:
    """For an unknown word. Unless it can hardly be anything else, it counts as misspelt, so the GM is asked."""
    word = _POSSESSIVE.sub("", phrase.text)
    form = _PET_FORM.fullmatch(key_of(word))
    if not form or not _stands_as_name(word, form["ending"], company):
        return None
    names = tuple(name for name in own if _has_word_starting(name, _spellings(form["start"])))
    if not names:
        return None
    mention = Mention(Part.UNIT, phrase.text, names, phrase.start, phrase.end)
    mention.is_possessive = word != phrase.text
    is_sure = len(names) == 1 and _is_telling(word, form, names[0]) and _is_given_an_order(company)
    is_mere_clip = len(names) == 1 and word.istitle() and _has_word_starting(names[0], (key_of(word),))  # Hippo
    mention.is_misspelt = not is_sure and not is_mere_clip
    return mention


def _is_telling(word: str, form: re.Match[str], name: str) -> bool:
    looks_like_name = word.istitle() and form["ending"] != "s"
    is_long_enough = looks_like_name or len(form["start"]) >= _SHORTEST_SURE_START
    return is_long_enough and _has_word_starting(name, (form["start"],))


def _is_given_an_order(company: Company) -> bool:
    """As in 'Indy fires', 'Indy: hold' or 'Indy to C5'."""
    is_sent = company.after.text == "to" and company.next_but_one.may_be(Part.PLACE)
    return is_sent or company.after.text == ":" or company.precedes(Part.WEAPON) or _has_its_own_verb(company)


def _spellings(start: str) -> tuple[str, ...]:
    """A pet form may double its last letter, and turn an s into zz."""
    if start.endswith("zz"):
        return (start[:-1], f"{start[:-2]}s")
    is_doubled = len(start) > 3 and start[-1] == start[-2]
    return (start[:-1],) if is_doubled else (start,)


def _has_word_starting(name: str, starts: tuple[str, ...]) -> bool:
    return any(key.startswith(starts) for key in name_keys(name) if key not in SMALL_WORDS)


def _stands_as_name(word: str, ending: str, company: Company) -> bool:
    if not word.istitle():
        return ending != "s" and company.follows(*_BEFORE_A_SUBJECT) and _leads_an_order(company)
    if not company.follows(*_BEFORE_A_SUBJECT):  # only a name has a capital there
        return company.follows(Part.VERB, Part.CAUSE, Part.LINK) or _leads_an_order(company)
    return _leads_an_order(company) or company.after.text.endswith("s")


def _leads_an_order(company: Company) -> bool:
    if company.precedes(Part.JOINT):
        return company.next_but_one.may_be(Part.UNIT, Part.VERB)
    if company.precedes(Part.LINK):
        return company.next_but_one.may_be(Part.PLACE, Part.UNIT, Part.SYSTEM) or company.precedes(Part.VERB)
    return company.precedes(*_AFTER_A_SUBJECT)


def _has_its_own_verb(company: Company) -> bool:
    """As in 'Stormy fires', and unlike 'steady fire'."""
    after = company.after
    if after.may_be(Part.CAUSE, Part.HELPER):  # sends, keeps
        return after.text.split()[0].endswith("s") and after.text.lower() not in ("pls", "orders")
    return company.is_before_singular_verb
