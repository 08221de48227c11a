"""Settles one author's orders among themselves: edits, later posts, orders to a whole group, and contradictions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gmsheets.core.dialect import Dialect
from gmsheets.core.speech import Draft
from gmsheets.core.values import listed, quoted
from gmsheets.orders.reader.drafts.candidates import (
    LEAVES_WORDS,
    QUEUED,
    Candidate,
    Clue,
    Finding,
    Misgiving,
    Retraction,
    Revision,
    candidates_among,
)
from gmsheets.orders.reader.settling.clashes import clash, is_twin
from gmsheets.orders.reader.vocabulary.game_words import EVERY_WEAPON, FLEET_RETREAT, HOLD, NO_DEEDS, ROLL
from gmsheets.orders.reader.vocabulary.provisos import is_for_this_turn

_KEEPS_DICE = re.compile(
    r"\b(?:same|keep(?:ing)? (?:the|my)) (?:rolls?|dice)"
    r"|\b(?:rolls?|dice) (?:is |are )?(?:unchanged|stands?|the same)",
    re.IGNORECASE,
)
_MOST_ORDERS = 50  # of one unit's, that are compared with one another


def amend(findings: Sequence[Finding], dialect: Dialect) -> None:
    """Withdraws the candidates that give way to others, and asks where it cannot tell which should."""
    amender = _Amender(dialect)
    _leave_the_rest([each for each in candidates_among(findings) if each.stands])
    for finding in findings:
        if isinstance(finding, Retraction):
            amender.retract(finding)
        elif isinstance(finding, Candidate) and finding.stands:
            amender.add(finding)
    amender.finish()


def _leave_the_rest(candidates: Sequence[Candidate]) -> None:
    """'Everyone else' is those who have no order of their own."""
    own = (each.draft for each in candidates if not each.is_for_rest)
    ordered = {draft.unit for draft in own if draft.action not in (ROLL, FLEET_RETREAT)}
    for candidate in candidates:
        if candidate.is_for_rest and candidate.clue is Clue.WHOLE and candidate.draft.unit in ordered:
            candidate.is_story = True


class _Pending(NamedTuple):
    """A 'scratch that', which raises a question unless something later replaces one of the orders before it."""

    retraction: Retraction
    earlier: list[Candidate]


class _Amender:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.by_unit: dict[str, list[Candidate]] = defaultdict(list)
        self.all: list[Candidate] = []
        self.retractions: list[_Pending] = []

    def retract(self, retraction: Retraction) -> None:
        self.all = [each for each in self.all if each.stands and not each.is_typed]
        if retraction.is_total:
            for candidate in [each for each in self.all if each.post < retraction.post] or self.all:
                candidate.withdrawn = f"taken back in line {retraction.line.number}"
        elif self.all:
            self.retractions.append(_Pending(retraction, list(self.all)))

    def add(self, new: Candidate) -> None:
        standing = [each for each in self.by_unit[new.draft.unit] if each.stands]
        self.by_unit[new.draft.unit] = [*standing, new]
        self.all.append(new)
        if new.post == QUEUED or not new.draft.action or not _is_comparable(new):
            return
        if len(standing) > _MOST_ORDERS:
            new.draft.ask(f"{new.draft.unit} has more than {_MOST_ORDERS} orders already. Does this one stand?")
            return
        self._compare(new, list(filter(_is_comparable, standing)))

    def _compare(self, new: Candidate, own: list[Candidate]) -> None:
        """Settles a new order against its unit's others."""
        if twin := next((each for each in own if is_twin(each, new)), None):
            self._merge(twin, new)
            return
        rivals = _rejected(own, new) or [each for each in own if clash(each, new, self.dialect)]
        rivals = rivals or _meant_by_instead(own, new)
        for old in rivals:
            self._settle(old, new, is_alone=len(rivals) == 1)

    def _merge(self, old: Candidate, new: Candidate) -> None:
        """An order that is said twice is given once."""
        if old.is_typed and new.draft.adds_to(old.draft):
            self._settle(old, new, is_alone=True)
            return
        if _improves_on(old, new):
            _keep_dice(old, new)
            _keep_provisos(old.draft, new)
            self._replace(old, new)
            return
        _add_dice(old, new)
        old.draft.with_ = old.draft.with_ or new.draft.with_
        _add_provisos(old.draft, new.draft)
        if LEAVES_WORDS in new.draft.marks and old.post == new.post:
            old.draft.ask(new.draft.question)
        if new.is_conditional and old.post == new.post:
            old.ask(Misgiving(new.draft.question, is_condition=True))
        old.is_for_group &= new.is_for_group
        old.other_lines.append(new.line)
        new.withdrawn = "already ordered"
        new.is_repeat = True

    def _settle(self, old: Candidate, new: Candidate, *, is_alone: bool) -> None:
        if old.is_typed:
            new.draft.ask(f"You typed {old.draft} on Orders, and both cannot stand. Delete one of the rows.")
        elif _is_exception_to_group(old, new):
            for_group = old if old.is_for_group else new  # it gives way to the unit's own order
            for_group.is_story = True
        elif new.draft.question and not old.draft.question:
            new.draft.question += f" If it stands, delete the row of {old.draft}."
        elif new.draft.action == HOLD and not new.has_subject:
            new.draft.ask(f"Does this take back {old.draft}? If so, delete that row.")
        elif _is_correction(new):
            _inherit(old.draft, new.draft, is_alone)
            _keep_provisos(old.draft, new)
            self._replace(old, new)
        elif old.post != new.post:
            self._replace(old, new)
        else:
            new.draft.ask(f"The post also has {old.draft}, and both cannot stand. Delete one of the rows.")

    def _replace(self, old: Candidate, new: Candidate) -> None:
        old.withdrawn = f"replaced by line {new.line.number}"
        old.successor = new
        if _KEEPS_DICE.search(new.said):
            new.rolls = new.rolls or old.rolls
        if (old.rolls or old.draft.roll) and not (new.rolls or new.draft.roll):
            news = f"This replaces {old.draft}, for which the player had rolled."
            new.draft.ask(f"{news} Do those dice stand? They were in {quoted(old.said)}.")

    def finish(self) -> None:
        for retraction, earlier in self.retractions:
            has_had_effect = not all(each.stands for each in earlier)
            if not has_had_effect:
                for candidate in (each for each in earlier if each.line is earlier[-1].line):
                    candidate.draft.ask(f"The player goes on: {quoted(retraction.said)}. Does this order stand?")
        for candidates in self.by_unit.values():
            _drop_idle_holds([each for each in candidates if each.stands])


def _drop_idle_holds(own: Sequence[Candidate]) -> None:
    """A unit needs a row for a Hold only if it has no other order, and then only one."""
    is_busy = any(each.draft.action not in NO_DEEDS for each in own)
    holds = [each for each in own if each.draft.action == HOLD and not each.draft.question and each.post != QUEUED]
    for hold in holds:
        if is_busy or hold is not holds[0]:
            hold.give_no_row()


def _is_comparable(candidate: Candidate) -> bool:
    return candidate.draft.action != ROLL and candidate.clue is not Clue.WORD


def _rejected(own: Sequence[Candidate], new: Candidate) -> list[Candidate]:
    """As the move to M9 is, by 'M10, not M9'."""
    return [each for each in own if each.draft.target in new.rejects and each.draft.action == new.draft.action]


def _meant_by_instead(own: Sequence[Candidate], new: Candidate) -> list[Candidate]:
    """'Recharge instead' replaces the unit's one order, though both could stand. If it has several, the GM is asked."""
    if not _is_change_of_mind(new, own):
        return []
    deeds = [each for each in own if each.draft.action != HOLD]
    if len(deeds) == 1 and not deeds[0].is_typed:
        return deeds
    if deeds:
        named = listed([str(each.draft) for each in deeds])
        new.draft.ask(f"The player changes their mind. Does this replace {named}? If so, delete that row.")
    return []


def _is_change_of_mind(new: Candidate, own: Sequence[Candidate]) -> bool:
    is_first_of_line = not any(each.line is new.line for each in own)
    return new.change is Revision.INSTEAD and is_first_of_line and not new.draft.forgoes


def _is_correction(new: Candidate) -> bool:
    return new.change is not Revision.NONE or bool(new.rejects)


def _is_exception_to_group(old: Candidate, new: Candidate) -> bool:
    """One post orders both a group and, by name, one unit of it."""
    return old.post == new.post and old.is_for_group != new.is_for_group and not _is_correction(new)


def _improves_on(old: Candidate, twin: Candidate) -> bool:
    """A later post gives the order again: with dice, after a question, with more to it, or for this turn only."""
    is_now_for_once = old.draft.repeat and not twin.draft.repeat and is_for_this_turn(twin.said)
    if old.post == twin.post:
        return is_now_for_once and _is_correction(twin)
    is_news = twin.draft.adds_to(old.draft) or is_now_for_once
    return not old.is_typed and bool(twin.rolls or old.draft.question or is_news)


def _keep_dice(old: Candidate, twin: Candidate) -> None:
    if not twin.rolls:
        twin.rolls = old.rolls
        twin.draft.roll = () if old.draft.question else old.draft.roll


def _keep_provisos(old: Draft, new: Candidate) -> None:
    """An order that is corrected or given again keeps its Otherwise and Repeat, unless they were in doubt."""
    draft = new.draft
    if old.action == draft.action and not old.question:
        draft.otherwise = draft.otherwise or tuple(name for name in old.otherwise if name != draft.target)
        draft.repeat |= old.repeat and not is_for_this_turn(new.said)


def _add_dice(old: Candidate, twin: Candidate) -> None:
    if old.rolls and twin.rolls and old.rolls != twin.rolls:
        old.draft.ask("This order is given twice, with different dice. Which stand?")
    old.rolls = old.rolls or twin.rolls


def _add_provisos(old: Draft, twin: Draft) -> None:
    if twin.adds_to(old):
        old.otherwise = twin.otherwise or old.otherwise
        old.repeat |= twin.repeat
        old.ask(twin.question)


def _inherit(old: Draft, new: Draft, is_alone: bool) -> None:
    """'Fires at Spite instead' keeps the weapon."""
    if old.action != new.action or not old.with_ or new.with_ or EVERY_WEAPON in new.marks:
        return
    if is_alone:
        new.with_ = old.with_
        new.count = old.count
    else:
        new.ask("This changes more than one earlier order. Is it meant to replace them all?")
