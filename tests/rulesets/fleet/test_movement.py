from collections import deque

import pytest

from gmsheets.core.grid import Position, read_position
from gmsheets.rulesets.fleet.hexes import distance
from tests.rulesets.fleet.skirmish import BATTLESHIP, CARRIER, CRUISER, MISSILE, SCOUT, blue, direct, fight, order, red


def neighbours(hex):
    """From the picture: a column that sits lower touches its own row and the next in the columns beside it."""
    column, row = hex
    other = row + 1 if column % 2 == 0 else row - 1
    beside = [(column + side, each) for side in (-1, 1) for each in (row, other)]
    return [Position(*each) for each in [(column, row - 1), (column, row + 1), *beside] if min(each) >= 1]


def test_d4_touches_the_six_hexes_of_a_lowered_column():
    grid = (Position(column, row) for column in range(1, 9) for row in range(1, 9))
    assert [str(hex) for hex in grid if distance(read_position("D4"), hex) == 1] == ["C4", "C5", "D3", "D5", "E4", "E5"]


@pytest.mark.parametrize("start", [Position(1, 1), Position(4, 5), Position(7, 2)])
def test_distance_is_the_fewest_steps(start):
    steps = {start: 0}
    waiting = deque([start])
    while waiting:
        hex = waiting.popleft()
        for each in neighbours(hex):
            if max(each) <= 9 and each not in steps:
                steps[each] = steps[hex] + 1
                waiting.append(each)
    assert {hex: distance(start, hex) for hex in steps} == steps


@pytest.mark.parametrize(("type", "hexes"), [(SCOUT, 6), (CRUISER, 3), (CARRIER, 4), (MISSILE, 4), (BATTLESHIP, 2)])
def test_a_unit_moves_up_to_its_movement(type, hexes):
    table = fight([red(type)], [order("Move", f"E{6 + hexes}"), order("Move", f"E{5 + hexes}")])
    assert (str(table["Red"].hex), table.void) == (f"E{5 + hexes}", [(1, "Red")])


def test_only_the_first_legal_move_counts():
    table = fight([red()], [order("Move", "E6"), order("Move", "E7")])
    assert (str(table["Red"].hex), table.void) == ("E6", [(1, "Red")])


def test_hostile_units_may_share_a_hex():
    table = fight([red(), blue()], [order("Move", "E7")])
    assert table["Red"].hex == table["Blue"].hex


def test_a_unit_moves_before_it_fires_whatever_the_order_of_its_rows():
    assert fight([red(), blue(hex="E11")], [direct(), order("Move", "E8")]).void == []


def test_the_gm_may_allow_a_longer_move_but_not_one_off_the_map():
    orders = [order("Move", "K5", override="Yes"), order("Move", "J5", override="Yes")]
    table = fight([red()], orders, map_size="10 x 8")
    assert (str(table["Red"].hex), table.void) == ("J5", [(1, "Red")])
    assert "The GM allowed Red's Move (J5)" in table.text


def test_the_map_is_26_by_20_unless_set():
    table = fight([red(hex="Y19")], [order("Move", hex) for hex in ("AA19", "Z21", "Z20")])
    assert (str(table["Red"].hex), len(table.void)) == ("Z20", 2)
