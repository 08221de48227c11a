"""Numbers as stat sheets give them: 'about 1.6 km', '9,700 stormtroopers'."""

import re
from fractions import Fraction

from gmsheets.core.problems import Unreadable
from gmsheets.core.values import Value, as_cell, as_number, quoted

TROOPS = r"(?:\w*troop(?:er)?s?|soldiers?|marines?|infantry(?:men)?|commandos?|legionar(?:y|ies))"
"""A pattern for what soldiers are called."""

# These are seldom needed, and compiling them here would slow every turn.
_COUNTED = rf"{TROOPS}|men|people|souls|colonists|civilians|aboard|points?|pts|hp|sp|fighters?|craft|dice|hexes"
_ROUGHLY = r"(?i)(?:~|≈|c\.|ca\.|approx\.?|approximately|about|around|roughly|up to) ?(?=\d)"
_KIND_OF_TROOPS = rf" (?!hundred|thousand|[mb]illion|dozen)[a-z]{{2,}}(?<!s)(?= {TROOPS})"  # 300 Sith marines
_OF_SOMETHING = rf"(?i)(?P<number>\d[\d,. ]*?)(?:{_KIND_OF_TROOPS})? ?(?:{_COUNTED})"
_BONUS = r"(?i)[^\d(]+\((?:command:? ?|(?=[-+]))(?P<number>[-+]?\d+)\)"  # Kira Voss (+2)
_LENGTH = (
    r"(?i)(?P<number>[\d.][\d,.'’ ]*?) ?(?:(?P<kilo>k|kilo)?(?:m|met(?:er|re))s?\.?)"
    r"(?: (?:long|in length|overall))?(?: ?[(\[][^()\[\]]*[)\]])?"
)
_IMPERIAL = r"(?i)[\d,. ]+(?:ft|feet|foot|mi|miles?|yards?)\b.*"
_THREE_PLACES = r"\d{1,3}(?P<mark>[.,])\d{3}"
_LONGEST = 100  # in characters


def bare_number(text: str) -> str:
    """Without the words around the number, if they cannot change it. '2 battalions' is left as it is."""
    if len(text) > _LONGEST:
        return text
    text = _without_roughly(text)
    match = re.fullmatch(_OF_SOMETHING, text) or re.fullmatch(_BONUS, text)
    return match["number"] if match else text


def in_metres(text: str) -> Value:
    """The number of metres, for a length that has a unit. Any other text is left as it is."""
    if len(text) > _LONGEST:
        return text
    if re.fullmatch(_IMPERIAL, text):
        raise Unreadable(f"{quoted(text)} is not in metres. Type it like 1,600 m or 1.6 km.")
    match = re.fullmatch(_LENGTH, _without_roughly(text))
    if not match:
        return text
    return as_cell(1000 * _kilometres(match["number"])) if match["kilo"] else match["number"]


def _without_roughly(text: str) -> str:
    match = re.match(_ROUGHLY, text)
    return text[match.end() :] if match else text


def _kilometres(number: str) -> Fraction:
    """1.714 km is a length to the metre. 1,714 km may be the same, or a thousand times that."""
    match = re.fullmatch(_THREE_PLACES, number)
    if not match:
        return as_number(number)
    if match["mark"] == ",":
        raise Unreadable(f"'{number} km' could be {number} metres or {number},000. Type it in metres.")
    return Fraction(number)
