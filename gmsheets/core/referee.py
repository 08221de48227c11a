"""Plays a turn by a game's rules. Checking, resolving and odds all come through here."""

from collections.abc import Sequence
from typing import NamedTuple

from gmsheets.core import news, standing_orders
from gmsheets.core.dice import NONE_POSTED, PostedDice, Roller
from gmsheets.core.facts import Fact
from gmsheets.core.forces import Forces
from gmsheets.core.orders import NARRATE, Order
from gmsheets.core.problems import Findings, Problem
from gmsheets.core.report import Report, Standing
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.core.values import tidy
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.core.views import View


class Outcome(NamedTuple):
    state: State
    report: Report
    void: dict[Order, Fact]
    warnings: list[Problem]


def play_turn(
    ruleset: Ruleset,
    state: State,
    orders: list[Order],
    number: int,
    roller: Roller,
    *,
    status: bool = True,
    posted: PostedDice = NONE_POSTED,
    earlier: Sequence[Standing] | None = None,
) -> Outcome:
    """`state` has been prepared, and is left as it was. Odds have no use for the `status` that ends a post.

    `earlier` is how the last turn left the units, if the GM has since added or changed any.
    """
    state = state.copy()
    opening = ruleset.roll_call(state)
    standing = standing_orders.in_force(ruleset, state, orders, number)
    turn = Turn(number, orders, Forces(ruleset.units(state), opening), roller, posted)
    given = _narrate(orders, turn)
    if earlier is not None:
        news.tell_of_arrivals(turn, earlier, opening)
    ruleset.check_orders(state, [*given, *standing], turn.findings)
    ruleset.play(state, [*given, *standing], turn)
    turn.tell_of_replaced_dice()
    turn.findings.refuse_problems()
    turn.dice.warn_of_spares(turn.void)
    _note_open_departures(ruleset, state)
    ruleset.prepare(state, Findings())
    closing = turn.report.standings = ruleset.roll_call(state)
    as_last_posted = opening if earlier is None else earlier
    if status and number > 1:
        turn.report.standings = news.with_old_losses(as_last_posted, closing)
    if ruleset.has_standing_orders:
        ended = standing_orders.holds_of_the_lost([*given, *standing], closing) | turn.void.keys()
        standing_orders.keep(state, standing, given, ended)
    if not ruleset.is_open_ended:
        news.tell_of_the_end(turn, as_last_posted, closing)
    if status:
        turn.report.blocks += View(ruleset, state, PUBLIC, turn.report.events).status(number, turn.dice)
    return Outcome(state, turn.report, turn.void, turn.findings.warnings)


def _note_open_departures(ruleset: Ruleset, state: State) -> None:
    """With Hidden left blank, a unit that has jumped out would pass for one that has yet to arrive."""
    for unit in ruleset.units(state):
        if unit.hidden is None and unit.is_in_hyperspace:
            unit.hidden = False


def play_attempt(
    ruleset: Ruleset, state: State, orders: list[Order], number: int, roller: Roller, posted: PostedDice = NONE_POSTED
) -> Report:
    assert ruleset.attempt
    state = state.copy()
    turn = Turn(number, orders, Forces(ruleset.units(state), ruleset.roll_call(state)), roller, posted)
    orders = [*_narrate(orders, turn), *standing_orders.in_force(ruleset, state, orders, number)]
    ruleset.check_orders(state, orders, turn.findings)
    turn.report.label = "attempts"
    ruleset.attempt(state, orders, turn)
    turn.report.standings = ruleset.roll_call(state)
    turn.tell_of_replaced_dice()
    turn.findings.refuse_problems()
    return turn.report


def status_report(ruleset: Ruleset, state: State, number: int, roller: Roller, viewer: Viewer = PUBLIC) -> Report:
    """How things stand after that turn, with nothing of what happened in it."""
    return View(ruleset, state, viewer).status_report(number, roller)


def _narrate(orders: list[Order], turn: Turn) -> list[Order]:
    """Tells the narration, and returns the other orders."""
    for order in orders:
        if order.action == NARRATE.name:
            for paragraph in filter(None, map(tidy, order.note.splitlines())):
                turn.say(paragraph)
    return [order for order in orders if order.action != NARRATE.name]
