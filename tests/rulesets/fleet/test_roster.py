import pytest

from gmsheets.core.problems import Refusal
from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CARRIER,
    CRUISER,
    MISSILE,
    SCOUT,
    blue,
    fight,
    indirect,
    order,
    pools,
    red,
    warnings,
)


@pytest.mark.parametrize(
    ("type", "hp", "speed", "initiative", "slots"),
    [
        (SCOUT, 60, 15, 6, 2),
        (CRUISER, 100, 12, 5, 2),
        (CARRIER, 80, 16, 3, 3),
        (MISSILE, 80, 16, 3, 3),
        (BATTLESHIP, 140, 12, 2, 5),
    ],
)
def test_blanks_are_filled_from_the_type_and_a_weapon_too_many_is_a_warning(type, hp, speed, initiative, slots):
    table = fight([red(type, weapons=f"{slots} Torpedo Array"), blue(type, weapons=f"{slots + 1} Torpedo Array")])
    unit = table["Red"]
    assert (unit.hp, unit.speed, unit.initiative) == (hp, speed, initiative)
    assert (unit.integrity, unit.bracketing, unit.interceptors, unit.status) == (20, 0, 0, "Active")
    assert [str(warning.place) for warning in table.warnings] == ["Units!E3"]


@pytest.mark.parametrize(("faction", "allowed"), [("Barbarian", 1), ("Senatorial", 2), ("Solar Guard", 3), ("", 4)])
def test_more_capabilities_than_the_faction_allows_is_a_warning(faction, allowed):
    lists = [", ".join(["ECM", "ECCM", "CIC", "AEGIS"][:count]) for count in (1, 2, 3, 4)]
    assert sum(not fight([red(faction=faction, capabilities=each)]).warnings for each in lists) == allowed


def test_a_capability_listed_twice_counts_once_with_a_warning():
    table = fight([red(capabilities="ECM, ecm")])
    assert (table["Red"].ad, len(table.warnings)) == (6, 1)


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        ({"hp": 101}, "E2: HP 101 is above"),
        ({"integrity": 21}, "E2: Integrity 21 is above"),
        ({"integrity": 0}, "E2: 0 is out of range"),
        ({"ammo": 4}, "E2: Ammo 4 is above"),
        ({"hex": "C21"}, "D2: C21 is off the 26 x 20 map"),
    ],
)
def test_an_impossible_value_is_a_problem_at_its_cell(cells, problem):
    with pytest.raises(Refusal, match=problem):
        fight([red(**cells)])


def test_hp_and_status_follow_each_other():
    table = fight([red(hp=0, status="Active"), blue(status="Destroyed"), blue(name="Odd", status="Destroyed", hp=5)])
    assert (table["Red"].status, table["Blue"].hp) == ("Destroyed", 0)
    assert warnings(table) == ["Units!F4: Odd has HP left but is Destroyed. Clear this to bring it back."]


def test_the_gm_can_add_a_type_with_any_abilities():
    more = """[Unit types]
        Name | Size | HP | IF | Movement | Speed | Abilities
        Monitor | Capital | 30 | 4 | 5 | 1 | Alpha strike"""
    units = [red("Monitor", capabilities="Regenium Armor"), blue()]
    table = fight(units, [order("Alpha strike"), indirect()], more=more)
    unit = table["Red"]
    assert (pools(table), unit.hp, unit.ammo, unit.pd, unit.movement, unit.speed) == ([8], 30, 3, 6, 3, 1)
