"""One owner's findings as orders: gives out the dice, applies the edits, and lets the game review what stands."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gmsheets.core.problems import Unreadable
from gmsheets.core.speech import Draft
from gmsheets.orders.reader.drafts.candidates import QUEUED, Candidate, Finding, Retraction, candidates_among
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.settling.amending import amend
from gmsheets.orders.reader.settling.rolls import enter_dice, give_dice, lost_dice
from gmsheets.orders.reader.settling.standing import doubt_holds


def settle(findings: Sequence[Finding], field: Battlefield, coming: int) -> list[Candidate]:
    """The orders that stand. One that was waiting already is among them only if it has gained dice or a question."""
    candidates = candidates_among(findings)
    queued = {each: _changeable(each.draft) for each in candidates if each.post == QUEUED}
    orphans = give_dice(findings, field)
    settled: list[Candidate] = []
    for of_turn in _by_turn(findings, coming):
        amend(of_turn, field.dialect)
        kept = _reviewed(candidates_among(of_turn), field)
        doubt_holds(kept, field)
        for candidate in kept:
            settled += enter_dice(candidate, field)
    orders = [each for each in (*settled, *orphans) if each.stands and queued.get(each) != _changeable(each.draft)]
    return orders + lost_dice(candidates)


def _changeable(draft: Draft) -> tuple[str, tuple[int, ...]]:
    return draft.question, draft.roll


def _by_turn(findings: Sequence[Finding], coming: int) -> list[list[Finding]]:
    """Each turn's candidates, among all of the retractions."""
    turns: dict[int, list[Finding]] = {each.turn or coming: [] for each in candidates_among(findings)}
    for finding in findings:
        if isinstance(finding, Candidate):
            turns[finding.turn or coming].append(finding)
        elif isinstance(finding, Retraction):
            for of_turn in turns.values():
                of_turn.append(finding)
    return list(turns.values())


def _reviewed(candidates: Sequence[Candidate], field: Battlefield) -> list[Candidate]:
    """Those that the game keeps, in the order that it wants."""
    standing = {each.draft: each for each in candidates if each.stands}
    kept = _review(list(standing), field)
    for draft in standing.keys() - kept:
        standing[draft].give_no_row()
    return [standing[draft] for draft in kept]


def _review(drafts: list[Draft], field: Battlefield) -> list[Draft]:
    """A best guess may make no sense to the game, as a move to 'Pitchfork' does not. It is then kept from review."""
    with suppress(Unreadable):
        return _review_only(drafts, lambda draft: bool(draft.unit), field)
    try:
        return _review_only(drafts, lambda draft: not draft.question, field)
    except Unreadable as fault:
        for draft in drafts:
            draft.ask(f"The post's orders could not be checked together: {fault}")
        return drafts


def _review_only(drafts: list[Draft], is_chosen: Callable[[Draft], bool], field: Battlefield) -> list[Draft]:
    """The others keep their places."""
    others = {place: draft for place, draft in enumerate(drafts) if not is_chosen(draft)}
    kept = field.dialect.review(field.state, list(filter(is_chosen, drafts)))
    for place, draft in others.items():
        kept.insert(place, draft)
    return kept
