"""In a game with dice, a number that counts nothing may be a die: 'lasers at Anvil, 72'."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from gmsheets.core.speech import Mention, Part, Roll
from gmsheets.orders.reader.vocabulary.game_words import COMPASS_TERMS, DAMAGE_TERM, PERCENTILE_DIE

_DAMAGE = re.compile(r"(\d\d?) (?:dmg|damage)", re.IGNORECASE)
_WITH_TECH = re.compile(r"(\d|10) ?\+ ?(?:\d+ (?:for |from )?)?(?:tech|atk)\b", re.IGNORECASE)
_DECIMALS = re.compile(r"\.\d")
_EMOTICON = re.compile(r"(?<= ):[-']?[()/|DP]+(?!\S)")
_EQUALS = re.compile(r"= ?(\d{1,3})")
_PLURAL = re.compile(r"(?!misses|passes|fails|lands|succeeds|connects)\w{2,}[^s]s", re.IGNORECASE)
_ROLLING = re.compile(r"roll(?:ed|s|ing)?|threw|throw(?:n|ed)|got|came", re.IGNORECASE)
_BEFORE_A_TIME = ("since", "until", "till", "before")
_POOL_LENGTH = 5  # three numbers, and the two joints between them
_NUMERIC = (Part.NUMBER, Part.FIGURE)
_EDGE = Mention(Part.STOP, "")


def with_bare_dice(mentions: Sequence[Mention], text: str, largest_die: int) -> list[Mention]:
    found: list[Mention] = []
    for at, (mention, after) in enumerate(pairwise([*mentions, _EDGE])):
        if mention.part not in _NUMERIC:
            found.append(mention)
            continue
        if _EMOTICON.match(text, after.start):
            after = _EDGE
        number = _without_equals(mention, found)
        damage = _damage_die(number, after, found) if largest_die == PERCENTILE_DIE else None
        is_die = _opens_a_pool(mentions[at : at + _POOL_LENGTH]) or _stands_as_die(number, after, found)
        if damage:
            found.append(replace(number, part=Part.DICE, roll=damage))
        elif _could_be_face(number, text, largest_die) and is_die:
            _add_face(number, text, found)
        else:
            found.append(number)
    return found


def _word_before(found: Sequence[Mention]) -> Mention:
    return next((each for each in reversed(found) if each.part is not Part.ARTICLE), _EDGE)


def _without_equals(mention: Mention, found: Sequence[Mention]) -> Mention:
    """In 'Lance = 72', there is no sum."""
    equals = _EQUALS.fullmatch(mention.text)
    if equals and _word_before(found).part in (Part.UNIT, Part.TERM, Part.VERB):
        return replace(mention, part=Part.NUMBER, text=equals[1], values=(str(int(equals[1])),))
    return mention


def _damage_die(mention: Mention, after: Mention, found: Sequence[Mention]) -> Roll | None:
    """As in 'rolled 72, 5 damage'."""
    if figure := _DAMAGE.fullmatch(mention.text):
        face = figure[1]
    elif bonus := _WITH_TECH.match(mention.text):
        face = bonus[1]
    elif mention.part is Part.NUMBER and after.means(Part.TERM, DAMAGE_TERM):
        face = mention.value
    else:
        return None
    return Roll((int(face),), is_damage=True) if _follows_dice(found) else None


def _could_be_face(mention: Mention, text: str, largest_die: int) -> bool:
    if mention.part is not Part.NUMBER or not 1 <= int(mention.value) <= largest_die:
        return False
    has_leading_zero = mention.text.startswith("0")
    has_decimals = _DECIMALS.match(text, mention.end)
    has_sign = text.endswith((".", "#", "£", "$", "the -", "a -"), 0, mention.start)
    return not (has_leading_zero or has_decimals or has_sign)


def _opens_a_pool(words: Sequence[Mention]) -> bool:
    """As the 7 does in 'my lucky numbers are 7, 3 and 9'."""
    numbers = [each for each in words[::2] if each.part is Part.NUMBER and each.text.isdecimal()]
    joints = [each for each in words[1::2] if each.part is Part.JOINT]
    return len(numbers) + len(joints) == _POOL_LENGTH


def _stands_as_die(number: Mention, after: Mention, found: Sequence[Mention]) -> bool:
    if _counts(after) or _word_before(found).text.lower() == "than":
        return False
    if _is_dice_talk(found):
        is_owned = number.text.isalpha() and found[-1].text.lower() == "got"  # I've got two
        return number.text != "one" and not is_owned and not found[-1].means(Part.ARTICLE, "that")  # roll those two
    if [each.part for each in found[-2:]] == [Part.ARTICLE, Part.UNKNOWN] and found[-2].value == "a":  # a measly 23
        return number.text.isdecimal() and not any(each.means(Part.LINK, "at", "of", "to") for each in found[-3:])
    return number.text.isdecimal() and _stands_apart(after, found)


def _stands_apart(after: Mention, found: Sequence[Mention]) -> bool:
    """From any sum or noun. The number in 'manages a 12.' is a noun itself."""
    before = _word_before(found)
    if "+" in (before.text, after.text) or before.text.lower() in ("plus", "minus"):
        return False
    is_noun = before.part is Part.UNKNOWN and found[-1].means(Part.ARTICLE, "a") and after.part is Part.STOP
    return is_noun or not _is_object_of(before)


def _is_dice_talk(found: Sequence[Mention]) -> bool:
    """As after 'she rolled a lovely', or 'my initiative is'."""
    sentence = list(takewhile(lambda each: each.part is not Part.STOP, reversed(found)))
    if any(_ROLLING.fullmatch(each.text) for each in sentence):
        return True
    return _word_before(found).part is Part.BEING and any(each.part is Part.TERM for each in sentence)


def _add_face(number: Mention, text: str, found: list[Mention]) -> None:
    """'7, 3 and 9' is one throw, so it joins any bare dice just before it."""
    faces: tuple[int, ...] = (int(number.value),)
    start = number.start
    last = len(found) - (2 if _word_before(found).part is Part.JOINT else 1)
    if last >= 0 and (roll := found[last].roll) and roll.is_bare:
        faces = (*roll.faces, *faces)
        start = found[last].start
        del found[last:]
    words = text[start : number.end]
    found.append(replace(number, part=Part.DICE, text=words, start=start, roll=Roll(faces, is_bare=True)))


def _follows_dice(found: Sequence[Mention]) -> bool:
    """The first damage after a d100 is its die. 'For 9 damage' is a result."""
    last = next((each.roll for each in reversed(found) if each.roll), None)
    if not last or found[-1].text.lower() in ("for", "=", "so", "deals", "dealing"):
        return False
    return not last.is_damage and len(last.faces) == 1 and last.sides in (0, PERCENTILE_DIE)


def _counts(after: Mention) -> bool:
    is_plural_noun = after.part is Part.UNKNOWN and bool(_PLURAL.fullmatch(after.text))
    is_measure = after.text.lower() in (":", "more", "x", "hex", "turn", "of", "square", "movement", "thousand")
    is_measure = is_measure or after.text.lower().startswith("dice")
    return after.part in (Part.WEAPON, Part.TERM, Part.UNIT, Part.BEING) or is_plural_noun or is_measure


def _is_object_of(before: Mention) -> bool:
    """As in 'deck 9', 'down to 12', 'south 3' or 'keep at range 8'."""
    is_keeping_range = before.part is Part.VERB and before.text.lower().endswith(("range", "distance"))
    if is_keeping_range or before.means(Part.TERM, *COMPASS_TERMS) or before.text.lower() in _BEFORE_A_TIME:
        return True
    return before.part in (Part.UNKNOWN, Part.BEING) or (before.part is Part.LINK and before.value != "with")
