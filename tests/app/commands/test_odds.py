import math

import pytest
from icepool import d

from gmsheets.api import Battle
from tests.gm import GM, VOLLEY

RUNS = 3000


def assert_near(sample, key, die):
    """Within four standard errors of the exact mean."""
    assert sample.sums[key] / RUNS == pytest.approx(float(die.mean()), abs=4 * math.sqrt(die.variance() / RUNS))


def test_solaris_odds_agree_with_the_exact_numbers(tmp_path):
    tables = """[Ships]
    Name | Side | Type | DEF | PRP
    Lance | Blue | Cruiser
    Anvil | Red | Cruiser | 1 | 1
    [Orders]
    Unit | Action | Target | With
    Lance | Attack | Anvil | Mass Drivers"""
    gm = GM(tmp_path, "solaris", tables)
    before, sample = gm.path.read_bytes(), Battle(gm.path).odds(runs=RUNS, seed=1).sample
    damage = (d(100) > 60).if_else((d(10) - 2).clip(0, None), 0)
    assert_near(sample, ("Anvil", "taken"), damage)
    assert_near(sample, ("Anvil", "kill"), (damage >= 8).if_else(1, 0))
    assert_near(sample, ("Anvil", "critical"), damage.map(lambda points: int(6 <= points < 8)))
    assert gm.path.read_bytes() == before


def test_fleet_odds_agree_with_the_exact_numbers(tmp_path):
    tables = """[Units]
    Name | Side | Type | Weapons | Hex | Integrity
    Aquila | Senate | Cruiser Task Force | Laser Array Battery | C3
    Wolf | Horde | Cruiser Task Force | | C4
    Shaken | Horde | Cruiser Task Force | | H8 | 4
    [Orders]
    Unit | Action | Target
    Aquila | Direct fire | Wolf"""
    sample = Battle(GM(tmp_path, "fleet", tables).path).odds(runs=RUNS, seed=1).sample
    successes = 6 @ (d(10) >= 7)
    assert_near(sample, ("Aquila", "dealt"), successes.map(lambda count: 12 if count >= 5 else 6 if count > 3 else 0))
    assert_near(sample, ("Shaken", "rout"), (d(10) > 4).if_else(1, 0))


def test_naval_is_an_exact_forecast(gm):
    gm.enter(f"[Orders]\n{VOLLEY}")
    assert "Reaver     60    300  no" in gm("odds").out
    assert "Republic wins  yes          3" in gm("odds", "--to-the-end").out  # 800 points at 300 a turn


def test_a_stalemate_is_reported_as_one(tmp_path):
    gm = GM(tmp_path, tables="[Ships]\nName | Side | Length\nA | X | 5\nB | Y | 5")
    assert "Stalemate  yes" in gm("odds", "--to-the-end").out


def test_equal_sides_have_equal_chances_on_several_cores(tmp_path):
    gm = GM(tmp_path, "solaris", "[Ships]\nName | Side | Type\nA | X | Frigate\nB | Y | Frigate")
    endings = Battle(gm.path).odds(to_the_end=True, runs=1000, seed=1).sample.endings
    wins = [sum(runs for (name, _, _), runs in endings.items() if name == side) for side in "XY"]
    assert min(wins) > 300 and abs(wins[0] - wins[1]) < 4 * math.sqrt(sum(wins))
    done = gm("odds", "--to-the-end", "--runs", "40", "--jobs", "2")
    assert "From 40 plays" in done.out and "±" in done.out and "40 of 40" in done.err
