import random

import pytest

from gmsheets.core.dice import Seeded
from gmsheets.core.news import fighting_sides
from gmsheets.core.referee import play_turn
from gmsheets.rulesets.fleet import RULESET
from tests.rulesets.fleet.skirmish import BATTLESHIP, CARRIER, CRUISER, SCOUT, blue, fight, ones, red
from tests.tabletop import SEED


@pytest.mark.parametrize("sensor_range", ["", 1, 4])
@pytest.mark.parametrize("hidden", ["", "Yes"])
def test_the_sides_find_each_other_and_fight_to_an_end(hidden, sensor_range):
    units = [
        red(BATTLESHIP, hex="A1", weapons="3 Phase Laser Array", hidden=hidden),
        blue(SCOUT, hex="Z20", hidden=hidden),
    ]
    state = fight(units, sensor_range=sensor_range).state
    for turn in range(1, 30):
        state = play_turn(RULESET, state, RULESET.policy(state, turn), turn, Seeded(SEED), status=False).state
    assert fighting_sides(RULESET.standings(state)) == {"Reds"}


@pytest.mark.parametrize("seed", range(6))
def test_it_aims_only_at_what_its_side_sees_and_no_order_is_void_unless_a_unit_is_lost(seed):
    chance = random.Random(seed)
    units = [
        side(
            chance.choice([SCOUT, CRUISER, CARRIER, BATTLESHIP]),
            f"{side.__name__} {number}",
            hex=f"{chance.choice('CFILORU')}{chance.randint(1, 20)}",
            hidden=chance.choice(["", "", "Yes"]),
        )
        for side in (red, blue)
        for number in range(5)
    ]
    state = fight(units, sensor_range=["", 3][seed % 2]).state
    targets = []
    for turn in range(1, 9):
        standings = {unit.name: unit for unit in RULESET.roll_call(state)}
        orders = RULESET.policy(state, turn)
        for order in (each for each in orders if each.action.endswith("fire")):
            targets += [(standings[order.unit].side, standings[name]) for name in (order.target, *order.otherwise)]
        outcome = play_turn(RULESET, state, orders, turn, ones, status=False)
        assert not outcome.void
        state = outcome.state
    assert targets
    assert all(target.seen_by is None or side in target.seen_by for side, target in targets)
