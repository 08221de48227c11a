import pytest

from tests.tabletop import play


def sortie(squadrons, orders, settings=""):
    return play(
        "naval",
        f"""
        [Settings]
        Setting | Value
        {settings}
        [Ships]
        Name | Side | Length
        Avenger | Republic | 1000
        Reaver | Sith | 400
        [Squadrons]
        Name | Side | Type | Craft | Carrier | Location | Status
        {squadrons}
        [Orders]
        Turn | Unit | Action | Target
        {orders}
        """,
    )


GOLD, FANG = "Gold | Republic | Alpha Fighter", "Fang | Sith | Sith Bomber"


def test_the_worked_example_of_the_rules():
    first = sortie(f"{GOLD}\n{FANG}", "1 | Gold | Dogfight | Fang")
    second = sortie(f"{GOLD}\n{FANG}", "1 | Gold | Dogfight | Fang\n1 | Reaver | Hold")
    assert [(table["Gold"].craft, table["Fang"].craft) for table in (first, second)] == [(11, 8), (10, 4)]


@pytest.mark.parametrize(
    ("fighter", "rating"),
    [
        *(("Alpha Fighter", 4), ("Beta Fighter", 2), ("Z-95 Headhunter", 3), ("Naboo Star Fighter", 4)),
        *(("Sith Interceptor", 4), ("Sith Bomber", 1), ("Sith Defender", 3)),
        *(("Mercenary Fighter", 3), ("Mercenary Raider", 2)),
    ],
)
def test_a_full_squadron_kills_its_rating(fighter, rating):
    assert sortie(f"Gold | Republic | {fighter}\n{FANG}", "1 | Gold | Dogfight | Fang")["Fang"].craft == 12 - rating


@pytest.mark.parametrize(("craft", "rounding", "kills"), [(10, "Nearest", 3), (9, "Nearest", 2), (9, "Up", 3)])
def test_a_half_rounds_up(craft, rounding, kills):
    squadrons = f"Gold | Republic | Z-95 Headhunter | {craft}\n{FANG}"
    assert (
        sortie(squadrons, "1 | Gold | Dogfight | Fang", f"Dogfight rounding | {rounding}")["Fang"].craft == 12 - kills
    )


def test_strengths_add_before_rounding_and_losses_fall_on_the_largest():
    squadrons = "B | Republic | Beta Fighter | 8\nA | Republic | Beta Fighter | 8\nTalon | Sith | Sith Interceptor"
    table = sortie(squadrons, "1 | A | Dogfight | Talon\n1 | B | Dogfight | Talon")
    assert [table[name].craft for name in ("A", "B", "Talon")] == [6, 7, 9]  # 4/3 + 4/3 is 3 kills; 4 x 0.75 is 3


def test_joining_a_running_dogfight_brings_no_surprise():
    squadrons = (
        f"{GOLD} | | | | Dogfighting\nTalon | Sith | Sith Interceptor | | | | Dogfighting\nRed | Republic | Beta "
        "Fighter"
    )
    table = sortie(squadrons, "1 | Red | Dogfight | Talon")
    assert [table[name].craft for name in ("Gold", "Red", "Talon")] == [10, 10, 6]


def test_with_three_sides_kills_are_shared_among_all_enemies():
    squadrons = "\n".join(f"{name} | {name} | Alpha Fighter | | | | Dogfighting" for name in "ABC")
    assert [sortie(squadrons, "1 | A | Hold")[name].craft for name in "ABC"] == [8, 8, 8]


def test_a_dogfighter_may_only_disengage_bomb_or_hold():
    orders = "1 | Gold | Dogfight | Fang\n2 | Gold | Strafe | Reaver\n2 | Gold | Move | Long 1\n2 | Gold | Disengage"
    table = sortie(f"{GOLD}\n{FANG}", orders)
    assert (table["Gold"].status, table["Fang"].status, table["Fang"].craft) == ("Flying", "Flying", 8)
    assert table.void == [(2, "Gold"), (2, "Gold")]


def test_a_bombing_run_goes_ahead_from_a_dogfight_with_the_craft_that_are_left():
    orders = "1 | Fang | Prepare bombing | Avenger\n1 | Gold | Dogfight | Fang\n2 | Fang | Bomb"
    assert sortie(f"{GOLD}\n{FANG}", orders)["Avenger"].shields == 1000 - 8 * 4 * 3


def test_a_bombing_run_lapses_after_its_owners_next_post_and_not_before():
    prepare = "1 | Fang | Prepare bombing | Avenger\n"
    assert sortie(FANG, prepare + "2 | Avenger | Hold\n3 | Fang | Bomb").void == []
    assert sortie(FANG, prepare + "2 | Reaver | Hold\n3 | Fang | Bomb").void == [(3, "Fang")]


def test_a_squadrons_first_legal_order_is_its_one_action():
    table = sortie(GOLD, "1 | Gold | Strafe | Avenger\n1 | Gold | Strafe | Reaver\n1 | Gold | Move | Long 1")
    assert (table["Reaver"].shields, table["Gold"].location, len(table.void)) == (376, "Short", 2)


def test_a_blank_launch_takes_four_by_name_and_they_cannot_act_yet():
    hangar = "\n".join(f"Red {number} | Republic | Beta Fighter | | Avenger" for number in (10, 4, 3, 2, 1))
    table = sortie(hangar, "1 | Red 1 | Strafe | Reaver\n1 | Avenger | Launch")
    assert [table[f"Red {number}"].status for number in (4, 10)] == ["Flying", "Docked"]
    assert table.void == [(1, "Red 1")]


def test_recovery_needs_the_same_location_and_makes_the_ship_its_carrier():
    orders = (
        "1 | Avenger | Recover | Gold\n2 | Avenger | Recover | Gold\n2 | Gold | Move | Short\n3 | Avenger | Move "
        "| Long 2"
    )
    table = sortie(f"{GOLD} | | | Long 1", orders)
    assert (table["Gold"].status, table["Gold"].carrier, table["Gold"].location) == ("Docked", "Avenger", "Long 2")
    assert table.void == [(1, "Avenger")]


def test_docked_squadrons_cannot_be_attacked_and_with_reach_set_nor_can_distant_ones():
    squadrons = f"{GOLD}\n{FANG} | | Reaver\nTalon | Sith | Sith Interceptor | | | Medium 1"
    assert (
        len(sortie(squadrons, "1 | Gold | Dogfight | Fang\n1 | Gold | Dogfight | Talon", "Weapon reach | 6").void) == 2
    )


def test_a_void_order_does_not_keep_a_squadron_from_its_carrier():
    table = sortie(
        f"{GOLD} | | | Long 1", "1 | Gold | Strafe | Avenger\n1 | Gold | Move | Short\n1 | Avenger | Recover"
    )
    assert (table["Gold"].status, table.void) == ("Docked", [(1, "Gold")])


def test_two_enemies_kills_each_fall_on_the_largest_squadron_left():
    rows = [
        "G | X | Alpha Fighter | 3",
        "M | Y | Alpha Fighter | 3",
        "F1 | Z | Sith Bomber | 5",
        "F2 | Z | Sith Bomber | 5",
    ]
    table = sortie("\n".join(f"{row} | | | Dogfighting" for row in rows), "1 | G | Hold")
    assert (table["F1"].craft, table["F2"].craft) == (4, 4)


def test_a_dogfight_that_is_typed_in_may_span_locations():
    assert (
        sortie(f"{GOLD} | | | Long 1 | Dogfighting\n{FANG} | | | | Dogfighting", "1 | Gold | Hold")["Fang"].craft == 8
    )


@pytest.mark.parametrize(("craft", "kills"), [(6, 1), (5, 0)])
def test_a_strength_of_exactly_a_half_counts_and_any_less_does_not(craft, kills):
    """A Sith Bomber's rating is 1. Two squadrons of 5 would make 0.83 together, if either counted."""
    bombers = f"{FANG} | {craft}\nClaw | Sith | Sith Bomber | 5"
    table = sortie(f"{GOLD}\n{bombers}", "1 | Fang | Dogfight | Gold\n1 | Claw | Dogfight | Gold")
    assert table["Gold"].craft == 12 - kills
