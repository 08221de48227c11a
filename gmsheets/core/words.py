"""Text as words, each with a key that is blind to case, accents, apostrophes and the spelling of numbers."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from gmsheets.core.phrases import phrases

_ONES = """
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen
"""
_TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
_ORDINALS = """
    first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
    fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth
"""
NUMBERS = {
    **{word: str(number) for number, word in enumerate(phrases(_ONES))},
    **{word: str(10 * tens) for tens, word in enumerate(phrases(_TENS), 2)},
    "single": "1",
    "dozen": "12",
}
ORDINALS = {word: f"{number}th" for number, word in enumerate(phrases(_ORDINALS), 1)}
SPELLINGS = {
    "thru": "through",
    "fwd": "forward",
    "dmg": "damage",
    "em": "them",
    "sqdn": "squadron",
    "sqn": "squadron",
    "flt": "flight",
    "pt": "point",
    "w/": "with",
    "lil": "little",
    "std": "standard",
}
ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8", "ix": "9", "x": "10"}

ARROW = "→"
_WORD = re.compile(
    r"(?P<arrow>[-=–—]*>+|[→⇒➡➔➜⟶►▶»])|w/(?!o\b)|\d{1,3}(?:,\d{3})+\b|[^\W_]+(?:['’`][^\W_]+)*|\.{2,}|-{2,}|[^\w\s'’]"
)
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "«": '"', "„": '"', "–": "-", "—": "-", "×": "x", "·": "|", "•": "|"})
VOWELS = "aeiou"


@dataclass(slots=True)
class Word:
    text: str
    key: str
    start: int
    end: int

    @property
    def is_possessive(self) -> bool:
        return self.text.endswith(("'s", "’s", "'S", "’S"))


def split_words(text: str) -> list[Word]:
    return [
        Word(match[0], ARROW if match["arrow"] else key_of(match[0]), match.start(), match.end())
        for match in _WORD.finditer(text)
    ]


@lru_cache(maxsize=1 << 15)
def key_of(word: str) -> str:
    if word.startswith("--"):
        return "-"
    if word.startswith("..") or word == "…":
        return "…"
    key = _bare_letters(word)
    if word[-2:] in ("'s", "’s") and key[:-1] in NUMBERS:
        return f"{NUMBERS[key[:-1]]}s"
    if ordinal := _ORDINAL.fullmatch(key):
        return f"{ordinal[1]}th"
    return NUMBERS.get(key) or ORDINALS.get(key) or SPELLINGS.get(key) or key


def _bare_letters(word: str) -> str:
    """The word without capitals, accents, apostrophes, or the commas of a number."""
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_PUNCTUATION))
    bare = "".join(letter for letter in letters if letter not in "'’`" and not unicodedata.combining(letter))
    return bare.replace(",", "") if bare[:1].isdigit() else bare


def is_ordinal(word: str) -> bool:
    return bool(_ORDINAL.fullmatch(key_of(word)))


def keys_of(phrase: str) -> list[str]:
    return [word.key for word in split_words(phrase)]


def joined(start: str, key: str) -> str:
    """The key of a phrase. Spaces count for nothing, except between two numbers."""
    if start[-1:].isdigit() and key[:1].isdigit():
        return f"{start} {key}"
    return start + key


def plural_of(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in VOWELS:
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "sh", "ch", "do", "go")) else "s")


def singular_of(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("does", "xes", "shes", "ches")):
        return word[:-2]
    return word if word.endswith("ss") or len(word) < 4 else word.removesuffix("s")
