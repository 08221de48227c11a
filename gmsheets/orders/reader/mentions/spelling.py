"""Puts a line into the spelling that the lexicon knows. Its length is kept, so that every word stays where it was."""

import re

from gmsheets.core.speech import Part
from gmsheets.core.words import ROMAN, split_words
from gmsheets.orders.reader.mentions.figures import without_addresses
from gmsheets.orders.reader.mentions.lexicon import Lexicon

_SHOUTED_WORD = re.compile(r"\b(?!STOP\b)[A-Z]+\b")
_WILL = re.compile(r"(?<=\w{5})['’]ll\b")  # Avenger'll
_ROMAN_RANGE = re.compile(r"(?<= )(I{1,3}|IV|VI{0,3})[-–](I{2,3}|IV|VI{0,3}|IX)\b")
_DOTTED = re.compile(r"\b[A-Z]\.(?:[A-Za-z]\.)+")
_LONGEST_NAME = 60  # in characters
_LONGEST_HEADING = 4  # in words


def in_plain_spelling(text: str, lexicon: Lexicon) -> str:
    text = _without_dots(_without_shouting(without_addresses(text)), lexicon)
    text = _ROMAN_RANGE.sub(_in_figures, text)
    return _WILL.sub("   ", text)


def _in_figures(span: re.Match[str]) -> str:
    return f"{ROMAN[span[1].lower()]}-{ROMAN[span[2].lower()]}".ljust(len(span[0]))


def _without_shouting(text: str) -> str:
    """A sentence that is all in capitals is read as one that has none. Squares and a telegram's STOP keep theirs."""
    if not text.isupper() or len(text.split()) <= _LONGEST_HEADING:
        return text
    return _SHOUTED_WORD.sub(lambda word: word[0].lower(), text)


def _without_dots(text: str, lexicon: Lexicon) -> str:
    """For 'H.M.S.' and 'P.o.O.'. The last dot of a unit's initials is a stop too, if a capital follows."""

    def undotted(initials: re.Match[str]) -> str:
        letters = initials[0].replace(".", "")
        rest = text[initials.end() :][:_LONGEST_NAME]
        name = lexicon.longest(split_words(f"{letters} {rest}"), 0)
        is_whole_name = name.end == 1 and any(sense.part is Part.UNIT for sense in name.senses)
        ends_sentence = is_whole_name and rest.lstrip()[:1].isupper()
        stop = "." if ends_sentence else ""
        return (letters + stop).ljust(len(initials[0]))

    return _DOTTED.sub(undotted, text)
