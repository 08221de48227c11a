"""Pairs the guns in a clause with their targets, whichever is named first."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from gmsheets.core.clause import TARGET_LINKS, Clause
from gmsheets.core.speech import Mention, Part

HALF = Fraction(1, 2)
_SHARES = ("1/2", "1/3", "2/3", "1/4", "3/4")  # terms


@dataclass
class Guns:
    """'Half of her turbolasers', '20 ions', 'the rest', 'everything'."""

    weapon: Mention | None = None
    count: int | None = None
    share: Fraction | None = None
    is_rest: bool = False
    is_jointed: bool = False  # a comma or 'and' leads to them

    @property
    def has_amount(self) -> bool:
        return self.count is not None or self.share is not None or self.is_rest

    @property
    def names_weapon(self) -> bool:
        """'Ions' does, and 'everything' does not."""
        return self.weapon is not None and self.weapon.part is Part.WEAPON


@dataclass
class AimedGuns:
    guns: list[Guns] = field(default_factory=list)
    targets: list[Mention] = field(default_factory=list)
    names_target_first: bool = False


def salvos_in(clause: Clause) -> list[AimedGuns]:
    """'Ions at the Reaver, and 20 quads at Fang' has two."""
    pairing = _Pairing(clause)
    details = [each for each in clause.details if not is_held_back(clause, each)]
    for detail, following in zip_longest(details, details[1:]):
        pairing.read(detail, following)
    return pairing.finish()


def is_held_back(clause: Clause, detail: Mention) -> bool:
    """The quads, in 'everything except the quads' or 'all but the quads'."""
    if _is_aimed_after_all(clause, detail):
        return False
    follows_but = detail.part is Part.WEAPON and clause.says_before(detail, "(?:all|everything|weapons|guns) but")
    is_excepted = detail.part is Part.WEAPON and clause.says(f"{re.escape(detail.text)} ex(?:cept|clud)ed")
    return follows_but or is_excepted or detail.link == "except"


def _is_aimed_after_all(clause: Clause, guns: Mention) -> bool:
    """As in 'saving the quads for Fang', or the second quads of 'all but the quads at the Reaver, quads at Fang'."""
    following = next((each for each in clause.details if each.start > guns.start), None)
    if not following or following.part is not Part.UNIT:
        return False
    is_named_again = any(each.start < guns.start and each.values == guns.values for each in clause.find(Part.WEAPON))
    is_saved_for = following.link == "for" and not clause.says("later|next (?:turn|post|round)")
    return is_saved_for or is_named_again


class _Pairing:
    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.targets = clause.take_units(clause.is_hostile, TARGET_LINKS)
        self.salvos = [AimedGuns()]
        self.waiting = Guns()  # an amount whose weapon is yet to be named

    @property
    def salvo(self) -> AimedGuns:
        return self.salvos[-1]

    def read(self, detail: Mention, following: Mention | None) -> None:
        if detail in self.targets:
            self._read_target(detail)
            return
        if self.waiting.count and _strands_a_count(detail):
            self.clause.ask(f"It is not clear what the {self.waiting.count} counts. Is Count right?")
        self.waiting.is_jointed |= detail.is_jointed
        if detail.part is Part.NUMBER:
            self._read_number(detail, following)
        elif _is_share(detail, following):
            self._read_share(detail)
        elif _is_guns(detail):
            self._read_weapon(detail)

    def finish(self) -> list[AimedGuns]:
        if self.waiting.count or self.waiting.share:
            self.salvo.guns.append(self.waiting)
        return [salvo for salvo in self.salvos if salvo.guns or salvo.targets]

    def _read_target(self, target: Mention) -> None:
        if self.waiting.has_amount:  # 20 at the Reaver
            self._add_waiting_guns(has_target_ahead=True)
        if self.salvo.names_target_first and self.salvo.guns:
            self.salvos.append(AimedGuns())
        self.salvo.names_target_first |= not self.salvo.guns
        self.salvo.targets.append(target)
        self.waiting = Guns()

    def _read_number(self, number: Mention, following: Mention | None) -> None:
        if self.waiting.has_amount and number.link == "of":  # 25 of her 40
            self.clause.taken.add(number)
        elif self._counts_the_last_guns(number, following):
            self.salvo.guns[-1].count = int(number.value)
            self.clause.taken.add(number)
        elif not number.is_aside or _is_guns(following):
            self.waiting.count = int(number.value)
            self.waiting.is_rest = number.is_rest
            self.clause.taken.add(number)

    def _counts_the_last_guns(self, number: Mention, following: Mention | None) -> bool:
        """As in 'turbolasers x30', 'ions (20)' or 'turbolasers: 20 at Reaver'."""
        guns = self.salvo.guns
        if not guns or not guns[-1].weapon or guns[-1].count is not None:
            return False
        if following is None:
            return True
        begins_next_salvo = number.is_jointed and bool(self.salvo.targets)
        return not begins_next_salvo and not _is_what_is_counted(following)

    def _read_share(self, share: Mention) -> None:
        self.waiting.share = Fraction(share.value) if share.value in _SHARES else None
        self.waiting.is_rest = share.is_rest
        self.clause.taken.add(share)

    def _read_weapon(self, weapon: Mention) -> None:
        self.waiting.weapon = weapon
        self.waiting.is_rest |= weapon.is_rest
        is_restated = weapon.is_aside and any(each.weapon for each in self.salvo.guns)  # everything (ions too)
        has_target_ahead = weapon.link != "with" and any(each.start > weapon.start for each in self.targets)
        if not is_restated:
            self._add_waiting_guns(has_target_ahead=has_target_ahead)
        self.waiting = Guns()
        self.clause.taken.add(weapon)

    def _add_waiting_guns(self, *, has_target_ahead: bool) -> None:
        follows_its_target = self.salvo.names_target_first and not self.waiting.is_jointed
        if self.salvo.targets and has_target_ahead and not follows_its_target:
            self.salvos.append(AimedGuns())
        self.salvo.guns.append(self.waiting)


def _is_share(detail: Mention, following: Mention | None) -> bool:
    """'A quarter of her ions' is, and 'the Reaver's port quarter' is not."""
    if detail.means(Part.TERM, "1/4"):
        return following is not None and following.link in ("of", "at")
    return detail.means(Part.TERM, *_SHARES, "rest")


def _is_guns(detail: Mention | None) -> bool:
    if detail is None:
        return False
    return detail.part is Part.WEAPON or detail.means(Part.TERM, "everything", "main guns")


def _strands_a_count(detail: Mention) -> bool:
    """Whether it parts the number before it from any weapon, as a comma does, or the 'dozen' of 'two dozen'."""
    is_second_number = detail.part is Part.NUMBER and not detail.link and not detail.is_aside
    return detail.part is not Part.UNIT and (detail.is_jointed or is_second_number)


def _is_what_is_counted(word: Mention) -> bool:
    """For the word after a number: '20 ions', or '20 minutes'."""
    if word.joint:
        return False
    return word.part is Part.UNKNOWN or (_is_guns(word) and not word.link)
