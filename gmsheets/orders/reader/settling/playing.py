"""In a timed game, moves the battle on between posts, so that 'forward 2' starts from the right square."""

from collections.abc import Sequence
from contextlib import suppress

from gmsheets.core.dice import lowest_face
from gmsheets.core.orders import Order
from gmsheets.core.problems import Refusal
from gmsheets.core.referee import play_turn
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.times import read_time
from gmsheets.orders.reader.drafts.candidates import Candidate
from gmsheets.orders.reader.mentions.fog import Fog


def play_ahead(candidates: Sequence[Candidate], fog: Fog, turn: int) -> None:
    """Orders that cannot be played are passed over here. The GM hears of them when the turn is resolved."""
    likely = [each for each in candidates if _is_likely(each, fog.whole.ruleset)]
    if not likely:
        return
    with suppress(Refusal, ValueError, LookupError):
        orders = [_order(each, fog.whole.ruleset, turn) for each in likely]
        outcome = play_turn(fog.whole.ruleset, fog.whole.state, orders, turn, lowest_face, status=False)
        fog.move_on(outcome.state)


def _is_likely(candidate: Candidate, ruleset: Ruleset) -> bool:
    question = candidate.draft.question
    return not question or candidate.doubts_only_handle or question == _question_about_count(candidate, ruleset)


def _question_about_count(candidate: Candidate, ruleset: Ruleset) -> str:
    action = ruleset.all_actions.get(candidate.draft.action)
    return action.question if action else ""


def _order(candidate: Candidate, ruleset: Ruleset, turn: int) -> Order:
    """A Count that the GM has yet to give is taken to be 0."""
    draft = candidate.draft
    stand_in = 0 if _question_about_count(candidate, ruleset) else None
    return Order(
        turn=turn,
        posted=read_time(candidate.posted),
        unit=draft.unit,
        action=draft.action,
        target=draft.target,
        with_=draft.with_,
        count=draft.count or stand_in,
        otherwise=draft.otherwise,
    )
