"""In a game with dice, a number that counts nothing may be a die: 'lasers at Anvil, 72'."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from gmsheets.core.speech import Mention, Part, Roll

_DAMAGE = re.compile(r"(\d\d?) (?:dmg|damage)", re.IGNORECASE)
_EQUALS = re.compile(r"= ?(\d{1,3})")
_PLURAL = re.compile(r"(?!misses|passes|fails|lands|succeeds|connects)\w{2,}[^s]s", re.IGNORECASE)
_ROLLING = re.compile(r"roll(?:ed|s|ing)?|threw|got|came", re.IGNORECASE)
_EDGE = Mention(Part.STOP, "")


def with_bare_dice(mentions: Sequence[Mention], text: str, largest_die: int) -> list[Mention]:
    found: list[Mention] = []
    for at, mention in enumerate(mentions):
        before = next((each for each in reversed(found) if each.part is not Part.ARTICLE), _EDGE)
        after = mentions[at + 1] if at + 1 < len(mentions) else _EDGE
        if largest_die == 100 and (damage := _DAMAGE.fullmatch(mention.text)) and _follows_dice(found):
            found.append(replace(mention, part=Part.DICE, roll=Roll((int(damage[1]),), is_damage=True)))
            continue
        if (equals := _EQUALS.fullmatch(mention.text)) and before.part in (Part.UNIT, Part.TERM, Part.VERB):
            mention = replace(mention, part=Part.NUMBER, text=equals[1], values=(str(int(equals[1])),))
        is_dice_talk = any(_ROLLING.fullmatch(each.text) for each in _sentence_so_far(found))
        is_dice_talk |= before.part is Part.BEING and any(each.part is Part.TERM for each in _sentence_so_far(found))
        if largest_die == 100 and mention.part is Part.NUMBER and after.means(Part.TERM, "Damage") and _follows_dice(found):
            found.append(replace(mention, part=Part.DICE, roll=Roll((int(mention.value),), is_damage=True)))
            continue
        is_face = (
            mention.part is Part.NUMBER
            and (mention.text.isdecimal() or (is_dice_talk and mention.text != "one"))
            and not re.match("0.", mention.text)
            and 1 <= int(mention.value) <= largest_die
        )
        is_decimal = bool(re.match(r"\.\d", text[mention.end : mention.end + 2])) or text[
            mention.start - 1 : mention.start
        ] in (".", "#", "£", "$")
        is_face = is_face and not is_decimal
        is_added = "+" in (before.text, after.text) and not is_dice_talk
        if not is_face or is_added or _counts(after) or (_is_object_of(before) and not is_dice_talk):
            found.append(mention)
            continue
        faces: tuple[int, ...] = (int(mention.value),)
        start = mention.start
        last = len(found) - 1 - (before.part is Part.JOINT)
        if last >= 0 and (roll := found[last].roll) and roll.is_bare:
            faces, start = (*roll.faces, *faces), found[last].start
            del found[last:]
        words = text[start : mention.end]
        found.append(replace(mention, part=Part.DICE, text=words, start=start, roll=Roll(faces, is_bare=True)))
    return found


def _sentence_so_far(found: Sequence[Mention]) -> Iterator[Mention]:
    return takewhile(lambda each: each.part is not Part.STOP, reversed(found))


def _follows_dice(found: Sequence[Mention]) -> bool:
    """The first damage after a d100 is its die. 'For 9 damage' is a result."""
    rolls = [each.roll for each in found if each.roll]
    is_result = bool(found) and found[-1].text.lower() in ("for", "=", "so", "deals", "dealing")
    return (
        bool(rolls)
        and not rolls[-1].is_damage
        and len(rolls[-1].faces) == 1
        and rolls[-1].sides in (0, 100)
        and not is_result
    )


def _counts(after: Mention) -> bool:
    is_plural_noun = after.part is Part.UNKNOWN and bool(_PLURAL.fullmatch(after.text))
    is_measure = after.text.lower() in (":", "more", "x", "hex", "turn", "of", "square")
    is_measure = is_measure or after.text.lower().startswith("dice")
    return after.part in (Part.WEAPON, Part.TERM, Part.UNIT, Part.BEING) or is_plural_noun or is_measure


def _is_object_of(before: Mention) -> bool:
    """As in 'deck 9' or 'down to 12'."""
    return before.part in (Part.UNKNOWN, Part.BEING) or (before.part is Part.LINK and before.value != "with")
