"""Reads an attack. The game has no weapon rules, so the weapons are free text and the GM gives the damage."""

import re

from gmsheets.core.clause import Clause, fit
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import listed

_WORDS_FOR_WEAPONS = (Part.UNKNOWN, Part.TERM, Part.NUMBER)  # 2 forward lasers


def attack(clause: Clause) -> list[Draft]:
    """Any figure is the player's own guess at the damage, and is passed over."""
    target = clause.enemy()
    weapons = _take_weapons(clause)
    clause.take(Part.NUMBER)
    return [clause.order("Attack", target, weapons)]


def use_weapons(clause: Clause) -> list[Draft]:
    """'Launches missiles at the Gorgon' and 'lasers on the Gorgon' are attacks only because of the weapons."""
    fit(clause.find(Part.UNKNOWN, "weapon"))
    fit(any(unit.link == "at" for unit in clause.find(Part.UNIT)))
    return attack(clause)


def _take_weapons(clause: Clause) -> str:
    """In the player's own words."""
    weapons = list(filter(_names_a_weapon, _phrases(clause.details)))
    clause.taken.update(word for phrase in weapons for word in phrase)
    names = [_as_written(clause, phrase) for phrase in weapons]
    return listed(names, len(names))


def _as_written(clause: Clause, phrase: list[Mention]) -> str:
    """With its hyphens, and whatever one joins to its start: 'x-ray lasers'."""
    words = [word.text for word in phrase]
    written = re.search(r"\b(?:\w+-)*" + "[ -]".join(map(re.escape, words)), clause.text)
    return written[0] if written else " ".join(words)


def _phrases(details: list[Mention]) -> list[list[Mention]]:
    """The runs of words that may describe one weapon. A run ends with the weapon's own name."""
    phrases: list[list[Mention]] = []
    before = None
    for word in details:
        if word.part not in _WORDS_FOR_WEAPONS:
            before = None
            continue
        if before and _runs_on(before, word):
            phrases[-1].append(word)
        else:
            phrases.append([word])
        before = word
    return phrases


def _runs_on(before: Mention, word: Mention) -> bool:
    """'Laser cannons' does, and 'lasers blazing' does not."""
    is_next = word.start - before.end <= 1
    return is_next and (_is_weapon(word) or not _is_weapon(before))


def _is_weapon(word: Mention) -> bool:
    return word.means(Part.UNKNOWN, "weapon")


def _names_a_weapon(phrase: list[Mention]) -> bool:
    """By a word that sounds like one, or by its place: 'with plasma', 'fires mass drivers'."""
    first = phrase[0]
    last = phrase[-1]
    is_plural_object = not first.link and not first.is_jointed and last.text.endswith("s")
    is_in_place = last.part is Part.UNKNOWN and (first.link == "with" or is_plural_object)
    return is_in_place or any(map(_is_weapon, phrase))
