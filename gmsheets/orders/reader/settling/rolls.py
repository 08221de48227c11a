"""Gives each throw of the dice to the order that it belongs to. None is ever dropped."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gmsheets.core.clause import distinct
from gmsheets.core.speech import Draft, Roll, faces_of
from gmsheets.core.values import either, quoted
from gmsheets.orders.reader.drafts.candidates import (
    QUEUED,
    Candidate,
    Clue,
    Finding,
    Throw,
    Voice,
    candidates_among,
)
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.vocabulary.game_words import ATTACK, PERCENTILE_DIE, ROLL

_LARGEST_DAMAGE_DIE = 10


def give_dice(findings: Sequence[Finding], field: Battlefield) -> list[Candidate]:
    """`findings` are one author's, in order. Returns a question for each throw that has no order at all."""
    dealer = _Dealer(
        [each for each in candidates_among(findings) if each.stands and field.takes_dice(each.draft.action)]
    )
    for finding in findings:
        if isinstance(finding, Candidate):
            dealer.pass_by(finding)
        elif isinstance(finding, Throw) and not _is_for_withdrawn_orders(finding):
            dealer.deal(finding)
    return dealer.orphans


def _is_for_withdrawn_orders(throw: Throw) -> bool:
    return bool(throw.beside) and all(each.withdrawn for each in throw.beside)


class _Dealer:
    def __init__(self, takers: Sequence[Candidate]) -> None:
        self.takers = dict.fromkeys(takers)  # the orders that take dice
        self.since: list[Candidate] = []  # those since the last throw
        self.last: list[Candidate] = []  # those that got it
        self.orphans: list[Candidate] = []

    def pass_by(self, candidate: Candidate) -> None:
        if candidate in self.takers:
            self.since.append(candidate)

    def deal(self, throw: Throw) -> None:
        owners = self._owners(throw)
        if _has_a_die_for_each(throw, owners):
            for owner, face in zip(owners, throw.roll.faces, strict=True):
                _give(replace(throw, roll=throw.roll._replace(faces=(face,))), [owner])
            self.last = owners
        elif owners:
            self.last = [_give(throw, owners)]
        else:
            self.orphans.append(_orphan(throw))
        is_only_labelled = throw.labels and not throw.beside  # the others may still be waiting for theirs
        self.since = [each for each in self.since if each not in self.last] if is_only_labelled else []

    def _owners(self, throw: Throw) -> list[Candidate]:
        """The orders that it may belong to, likeliest first."""
        if beside := self._orders_beside(throw):
            return beside
        if units := set(throw.labels or (each.draft.unit for each in throw.beside if each.stands)):
            return self._salvo_of(units, throw) or self._orders_of(units, throw)
        return self._orders_numbered_alike(throw) or self._orders_without_dice(throw)

    def _orders_beside(self, throw: Throw) -> list[Candidate]:
        """Those in its line that claim it, or else have no dice yet, or else the last. Damage is for the last."""
        beside = [each for each in throw.beside if each in self.takers]
        if claimants := [each for each in beside if _claims(each, throw)]:
            return claimants
        return [each for each in beside if not each.rolls and not throw.roll.is_damage] or beside[-1:]

    def _orders_numbered_alike(self, throw: Throw) -> list[Candidate]:
        """Dice may be listed apart, under the numbers of their orders."""
        number = _number_of(throw.line)
        in_post = _in_post(self.takers, throw.post)
        has_list_begun = number == "1" or any(each.rolls for each in in_post)
        if not number or not has_list_begun:
            return []
        return [each for each in in_post if each.line is not throw.line and _number_of(each.line) == number]

    def _salvo_of(self, units: set[str], throw: Throw) -> list[Candidate]:
        """If the unit attacks several targets, those of its attacks that the throw could be for."""
        own = [each for each in self.takers if each.draft.unit in units and each.draft.action == ATTACK]
        attacks = _surest_and_latest(own)
        if not _is_salvo(attacks):
            return []
        waiting = [each for each in attacks if not each.rolls]
        return waiting if waiting and not throw.roll.is_damage else attacks

    def _orders_of(self, units: set[str], throw: Throw) -> list[Candidate]:
        own = _surest_and_latest([each for each in self.takers if each.draft.unit in units])
        own = [each for each in own if each.draft.action != ROLL or each.line.number <= throw.line.number]
        if len(units) > 1:
            return own
        return [each for each in own if each.draft.action != ROLL or not each.rolls][-1:]

    def _orders_without_dice(self, throw: Throw) -> list[Candidate]:
        if waiting := [each for each in self.since if not each.rolls and not each.draft.roll]:
            is_announced = waiting[-1].draft.action == ROLL and waiting[-1].post == throw.post
            return waiting[-1:] if is_announced else _nearest(waiting, throw)
        if self.last:
            return self.last
        return [each for each in _in_post(self.takers, throw.post) if not each.rolls]


def _claims(order: Candidate, throw: Throw) -> bool:
    return any(roll is throw.roll for roll in order.draft.claimed)


def _in_post(orders: Iterable[Candidate], post: int) -> list[Candidate]:
    return [each for each in orders if each.post == post]


def _surest_and_latest(orders: list[Candidate]) -> list[Candidate]:
    sure = [each for each in orders if each.clue is Clue.WHOLE and each.voice is not Voice.PASSING] or orders
    return _in_post(sure, max((each.post for each in sure), default=QUEUED))


def _nearest(orders: list[Candidate], throw: Throw) -> list[Candidate]:
    """Those in its paragraph, or else in its post, or else all."""
    in_post = _in_post(orders, throw.post)
    return [each for each in in_post if each.paragraph == throw.paragraph] or in_post or orders


def _has_a_die_for_each(throw: Throw, owners: Sequence[Candidate]) -> bool:
    """'Pike and Dart attack, 44 and 81 respectively', or 'Anvil attacks Pike and Dart, 44 and 81'."""
    roll = throw.roll
    if len(owners) < 2 or len(roll.faces) != len(owners):
        return False
    is_said_to = "respectively" in throw.line.text.lower()
    are_all_d100s = roll.sides == PERCENTILE_DIE or min(roll.faces[1:]) > _LARGEST_DAMAGE_DIE
    if _is_salvo(owners):
        return (is_said_to or are_all_d100s) and not roll.is_sorted
    are_named_together = len({each.statement for each in owners}) == 1 and throw.line is owners[0].line
    is_in_their_order = is_said_to or (are_all_d100s and are_named_together and not roll.is_sorted)
    return is_in_their_order and len({each.draft.unit for each in owners}) == len(owners)


def _is_salvo(orders: Sequence[Candidate]) -> bool:
    """Whether they are one unit's d100s, each for a target of its own."""
    deeds = {(each.draft.unit, each.draft.action, each.change) for each in orders}
    targets = {each.draft.target for each in orders} - {""}
    return len(deeds) == 1 and len(targets) == len(orders) > 1 and orders[0].draft.action in (ATTACK, ROLL)


def _number_of(line: PastedLine) -> str:
    return "".join(filter(str.isdecimal, line.bullet))


def _give(throw: Throw, owners: list[Candidate]) -> Candidate:
    owner = owners[0]
    choices = distinct(str(each.draft) for each in owners)  # an order may be said twice
    if len(choices) > 1:
        doubt = f"The dice {quoted(throw.text)} could be for {either(choices)}."
        owner.draft.ask(f"{doubt} Put them in the right row's Roll.")
    if throw.roll.fault:
        owner.draft.ask(f"The dice {quoted(throw.text)} {throw.roll.fault}. Type their faces in Roll.")
    _add_or_correct(owner.rolls, throw)
    if throw.line is not owner.line:
        owner.other_lines.append(throw.line)
        owner.said += f" / {throw.line.text[:200]}"
    return owner


def _add_or_correct(rolls: list[Roll], throw: Throw) -> None:
    mistakes = [roll for roll in rolls if throw.corrects and roll.faces == throw.corrects]
    if len(mistakes) == 1:
        rolls[rolls.index(mistakes[0])] = throw.roll._replace(is_damage=mistakes[0].is_damage)
    else:
        rolls.append(throw.roll)


def _orphan(throw: Throw) -> Candidate:
    question = (
        f"The dice {quoted(throw.text)} fit no order. Type them in the Roll of the right row, and delete this one."
    )
    draft = Draft(throw.labels[0] if throw.labels else "", ROLL, roll=throw.roll.faces, question=question)
    return Candidate(draft, throw.line, throw.line.text[:600], post=throw.post)


def lost_dice(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A question for each order that has given way and taken its dice with it."""
    kept = _ids_of_kept_rolls(candidates)
    questions = []
    for candidate in candidates:
        if faces := faces_of(roll for roll in candidate.rolls if id(roll) not in kept):
            question = "These dice were for an order that does not stand. If they count, move them to the right row."
            draft = Draft(candidate.draft.unit, ROLL, roll=faces, question=question)
            questions.append(Candidate(draft, candidate.line, candidate.said, post=candidate.post))
    return [each for each in questions if each.post != QUEUED]


def _ids_of_kept_rolls(candidates: Sequence[Candidate]) -> set[int]:
    """Two throws may show the same faces, so they are told apart by identity."""
    return {id(roll) for each in candidates if each.stands or each.successor for roll in each.rolls}


def enter_dice(candidate: Candidate, field: Battlefield) -> list[Candidate]:
    """Puts its throws in its Roll. Returns it, with any Roll orders for dice that cannot go there."""
    draft = candidate.draft
    enter = field.dialect.enter_dice
    if not candidate.rolls:
        is_mere_talk = draft.action == ROLL and not draft.roll and not draft.question and candidate.post != QUEUED
        if is_mere_talk:
            candidate.give_no_row()
        return [candidate]
    if not enter or not draft.unit:
        draft.roll += faces_of(candidate.rolls)
        return [candidate]
    others = enter(field.state, draft, candidate.rolls)
    return [candidate, *(replace(candidate, draft=other, rolls=[]) for other in others)]
