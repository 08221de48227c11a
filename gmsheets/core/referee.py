"""Plays a turn by a game's rules. Checking, resolving and odds all come through here."""

from typing import NamedTuple

from gmsheets.core.dice import NONE_POSTED, PostedDice, Roller
from gmsheets.core.facts import Fact
from gmsheets.core.orders import NARRATE, Order
from gmsheets.core.problems import Findings, Problem
from gmsheets.core.report import Report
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
) -> Outcome:
    """`state` has been prepared, and is left as it was. Odds have no use for the `status` that ends a post."""
    state = state.copy()
    turn = Turn(number, orders, ruleset.owners(state), roller, posted)
    orders = _narrate(orders, turn)
    ruleset.check_orders(state, orders, turn.findings)
    ruleset.play(state, orders, turn)
    turn.tell_of_replaced_dice()
    turn.findings.refuse_problems()
    turn.dice.warn_of_spares(turn.void)
    ruleset.prepare(state, Findings())
    turn.report.standings = ruleset.standings(state)
    if status:
        turn.report.blocks += View(ruleset, state, PUBLIC, turn.report.events).status(number, turn.dice)
    return Outcome(state, turn.report, turn.void, turn.findings.warnings)


def play_attempt(
    ruleset: Ruleset, state: State, orders: list[Order], number: int, roller: Roller, posted: PostedDice = NONE_POSTED
) -> Report:
    assert ruleset.attempt
    state = state.copy()
    turn = Turn(number, orders, ruleset.owners(state), roller, posted)
    orders = _narrate(orders, turn)
    ruleset.check_orders(state, orders, turn.findings)
    turn.report.standings = ruleset.standings(state)
    turn.report.label = "attempts"
    ruleset.attempt(state, orders, turn)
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
