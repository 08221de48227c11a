import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmsheets.rulesets.naval import RULESET
from tests.tabletop import play


def fleet(orders, avenger="", reaver="", settings=""):
    """`avenger` and `reaver` are shields, systems and status."""
    return play(
        "naval",
        f"""
        [Settings]
        Setting | Value
        {settings}
        [Ships]
        Name | Side | Length | Armament | Shields | Systems | Status
        Avenger | Republic | 1000 | 1 Ion Cannon | {avenger}
        Reaver | Sith | 400 | 1 Ion Cannon, Gravity Well Generator | {reaver}
        [Orders]
        Turn | Unit | Action | Target | With | Count
        {orders}
        """,
    )


@pytest.mark.parametrize(
    ("order", "percent"),
    [
        ("Tow | Reaver", 40),
        ("Recharge", 30),
        ("Enter hyperspace", 15),
        ("Move | Long 1", 10),
        ("Self-destruct", 5),
        ("Abandon ship", 5),
    ],
)
def test_each_system_works_just_above_its_threshold_and_fails_at_it(order, percent):
    voids = [
        fleet(f"1 | Avenger | {order}", f"0 | {systems}", "| 0").void for systems in (percent * 10 + 0.5, percent * 10)
    ]
    assert voids == [[], [(1, "Avenger")]]


def test_recharge_restores_a_share_of_length_up_to_full():
    assert fleet("1 | Avenger | Recharge\n1 | Avenger | Recharge", "500")["Avenger"].shields == 600
    assert fleet("1 | Avenger | Recharge", "500", settings="Recharge percent | 25%")["Avenger"].shields == 750
    assert fleet("1 | Avenger | Recharge | | | 700", "500")["Avenger"].shields == 1000


def test_recharge_is_void_in_a_post_in_which_the_ship_fires_even_later():
    table = fleet("1 | Avenger | Recharge\n1 | Avenger | Fire | Reaver", "500")
    assert (table["Avenger"].shields, table["Reaver"].shields) == (500, 396)


def test_recharge_waits_for_a_post_without_damage():
    table = fleet("1 | Reaver | Fire | Avenger\n2 | Avenger | Recharge\n3 | Avenger | Recharge", "500")
    assert (table["Avenger"].shields, table.void) == (596, [(2, "Avenger")])


def test_a_ship_in_hyperspace_is_safe_and_comes_out_at_extreme_range():
    table = fleet(
        "1 | Avenger | Enter hyperspace\n1 | Avenger | Hold\n1 | Reaver | Fire | Avenger\n2 | Avenger | Exit hyperspace"
    )
    assert (table["Avenger"].location, table["Avenger"].shields, table.void) == ("Extreme 1", 1000, [(1, "Reaver")])
    assert "Gravity Well Generator" in table.warnings[0].text


def test_a_ship_moves_once_and_within_its_reach():
    orders = "1 | Avenger | Move | Extreme 2\n1 | Avenger | Move | Long 2\n1 | Avenger | Move | Short"
    table = fleet(orders, settings="Move reach | 2")
    assert (table["Avenger"].location, len(table.void)) == ("Long 2", 2)


def test_a_towed_ship_follows_until_it_is_let_go():
    orders = "1 | Avenger | Tow | Reaver\n2 | Avenger | Move | Long 1\n2 | Avenger | Tow\n3 | Avenger | Move | Short"
    assert fleet(orders, reaver="| 0")["Reaver"].location == "Long 1"


def test_repairing_systems_ends_the_drift():
    table = fleet("1 | Reaver | Move | Long 1\n1 | Reaver | Repair | | Systems | 999", reaver="| 0")
    assert (table["Reaver"].systems, table["Reaver"].location) == (400, "Long 1")


@pytest.mark.parametrize(
    ("reaver", "holds"), [("", False), ("| 0", True), ("| | Hyperspace", True), ("| | Abandoned", True)]
)
def test_a_blockade_needs_no_hostile_ship_to_be_active(reaver, holds):
    assert fleet("1 | Avenger | Blockade", reaver=reaver)["Avenger"].blockading == holds


def test_an_abandoned_ship_can_be_shot_but_cannot_act():
    table = fleet("1 | Reaver | Abandon ship\n1 | Reaver | Fire | Avenger\n1 | Avenger | Fire | Reaver")
    assert (table["Reaver"].shields, table.void) == (396, [(1, "Reaver")])


SHIPS = [
    "A | X | 300 | 40 Ion Cannons, 9 Plasma Cannons",
    "B | Y | 90 | 50 Force Pulse Batteries",
    "C | Z | 200 | 30 Ion Cannons",
]
SQUADRONS = [
    "D | X | Alpha Fighter | A",
    "E | X | Beta Fighter",
    "F | Y | Sith Bomber",
    "G | Y | Sith Defender | B",
    "H | Z | Sith Interceptor",
]
NAMES = st.sampled_from("ABCDEFGH")


def targets_of(action):
    if not action.target:
        return st.just("")
    if action.name == "Transfer":
        return st.sampled_from("XYZ")
    return st.sampled_from(action.target.kind.words) if action.target.kind.words else NAMES


@st.composite
def orders(draw):
    action = draw(st.sampled_from(RULESET.actions))
    target = draw(targets_of(action))
    count = draw(st.integers(1, 400)) if action.gm and action.count else ""
    return (
        f"{draw(st.integers(1, 4))} | {draw(NAMES)} | {action.name} | {target} | {count} | "
        f"{draw(st.sampled_from('nnny'))}"
    )


def melee(rows, ships=SHIPS, squadrons=SQUADRONS):
    parts = [
        "[Ships]",
        "Name | Side | Length | Armament",
        *ships,
        "[Squadrons]",
        "Name | Side | Type | Carrier",
        *squadrons,
    ]
    return play("naval", "\n".join([*parts, "[Orders]", "Turn | Unit | Action | Target | Count | Override", *rows]))


@given(st.lists(orders(), min_size=20, max_size=60))
def test_nothing_goes_below_zero_or_above_full(rows):
    table = melee(rows)
    assert all(
        0 <= value <= ship.length
        for ship in map(table.__getitem__, "ABC")
        for value in (ship.shields, ship.hull, ship.systems)
    )
    assert all(0 <= table[name].craft <= 12 for name in "DEFGH")


@given(st.lists(orders(), min_size=20, max_size=60), st.permutations(SHIPS), st.permutations(SQUADRONS))
def test_the_order_of_a_rosters_rows_is_irrelevant(rows, ships, squadrons):
    assert melee(rows, ships, squadrons).reports == melee(rows).reports


def test_damage_does_not_pull_a_ship_out_of_hyperspace():
    orders = "1 | Reaver | Damage | | Ion | 800\n1 | Reaver | Exit hyperspace\n2 | Reaver | Repair | | Systems | 9"
    table = fleet(orders, reaver="| | Hyperspace")
    assert (table["Reaver"].status, table.void) == ("Hyperspace", [(1, "Reaver")])
