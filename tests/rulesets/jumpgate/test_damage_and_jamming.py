import pytest

from gmsheets.core.problems import Refusal
from tests.rulesets.jumpgate.setting import logged, play, set_up, setting

ARK = "Ark | Ada | 1130 | F6"  # hull 1,200 and shields 300


def test_damage_takes_shields_and_then_hull():
    table = play(ARK, "1 | | Ark | Damage | | | 450")
    assert "shields 300 -> 0, hull 1,200 -> 1,050" in table.text
    assert table.reports[0].tallies == [("damage", "", "Ark", 450, "", "Ada")]


@pytest.mark.parametrize(("points", "left"), [(100, (0, 1150)), (200, (50, 1200)), (9000, (300, 1200))])
def test_repair_fills_hull_first(points, left):
    ark = play(ARK, f"1 | | Ark | Damage | | | 450\n1 | | Ark | Repair | | | {points}")["Ark"]
    assert (ark.shields, ark.hull) == left


def test_a_group_loses_craft_and_is_repaired_no_further_than_it_began():
    table = play("", "1 | | Wing | Damage | | | 5\n2 | | Wing | Repair | | | 7", groups="Wing | Ada | 9 | F6")
    assert "craft 9 -> 4" in table.text
    assert (table["Wing"].craft, logged(table, "Distress call")) == (9, [])


def test_docked_fighters_die_with_their_carrier_and_nothing_of_either_acts_again():
    orders = "1 | 0 | Ark | Move | F5 | | | Yes\n1 | | Ark | Damage | | | 1500\n1 | | In | Repair | | | 1"
    table = play(ARK, orders, groups="In | Ada | 6 | | Ark\nOut | Ada | 6 | F6 | Ark")
    assert (logged(table, "Destroyed"), table["In"].craft, table["Out"].status) == (["Ark", "In"], 0, "Active")
    assert table.void == [(1, "In"), (1, "Ark")]


def test_damage_needs_a_count_and_a_group_a_whole_one():
    with pytest.raises(Refusal) as refusal:
        play(ARK, "1 | | Ark | Damage\n1 | | Wing | Damage | | | 1.5", groups="Wing | Ada | 6 | F6")
    assert [str(problem.place) for problem in refusal.value.problems] == ["Orders!G2", "Orders!G3"]


@pytest.mark.parametrize(
    ("length", "square", "diagonal", "jammed"),
    [
        (1200, "F7", 2, True),
        (1200, "G7", 2, False),
        (1200, "G7", 1, True),
        (1200, "F8", 1, False),
        (1300, "G7", 2, True),
        (1300, "F8", 2, True),
        (1300, "G8", 2, False),
        (1300, "H8", 1, True),
        (1300, "F9", 1, False),
    ],
)
def test_a_light_ship_jams_at_one_square_and_a_heavy_at_two(length, square, diagonal, jammed):
    ships = f"{ARK}\nFoe | Zed | {length} | {square}"
    table = play(ships, "1 | | Ark | Damage | | | 1", more=setting("Diagonal distance", diagonal))
    assert (table["Ark"].jammed, logged(table, "Distress call")) == (jammed, [] if jammed else ["Ark"])


def test_friends_fighters_and_ships_elsewhere_do_not_jam():
    ships = f"{ARK}\nAlly | Ben | 3000 | F7\nFoe | Zed | 3000 | F6 | N | No | Near"
    table = set_up(ships, groups="Gnats | Zed | 6 | F5")
    assert not table["Ark"].jammed
    assert not table["Gnats"].jammed


def test_jamming_ends_as_soon_as_the_jammer_is_destroyed():
    table = play(f"{ARK}\nFoe | Zed | 100 | F7", "1 | | Foe | Damage | | | 125\n1 | | Ark | Damage | | | 1")
    assert logged(table, "Distress call") == ["Ark"]


def test_nothing_jams_a_ground_force():
    army = "[Ground forces]\nName | Player | System | Square\nArmy | Ada | Home | H8"
    table = play("Foe | Zed | 3000 | H8", "1 | | Army | Damage", more=army)
    assert logged(table, "Distress call") == ["Army"]
