import pytest

from tests.rulesets.jumpgate.setting import logged, play, setting, where

# From F6 facing north, worked out on squared paper.
LIGHT = {"F6": "NESW", "F5": "NESW", "F4": "NEW", "G6": "NES", "H6": "E", "E6": "NSW", "D6": "W", "F7": "S"}
HEAVY = {"F6": "NEW", "F5": "NEW", "G6": "E", "E6": "W"}
ARMY = "[Ground forces]\nName | Player | System | Square\nArmy | Ada | Home | H8"


@pytest.mark.parametrize(("length", "legal"), [(1200, LIGHT), (1201, HEAVY)])
def test_a_ship_can_end_on_exactly_these_squares_and_facings(length, legal):
    ends = [(f"{column}{row}", facing) for column in "CDEFGHI" for row in range(3, 10) for facing in "NESW"]
    ships = "\n".join(f"{square}{facing} | Ada | {length} | F6 | N" for square, facing in ends)
    table = play(ships, "\n".join(f"1 | 0 | {square}{facing} | Move | {square} | {facing}" for square, facing in ends))
    moved = {name: where(table[name]) for name in logged(table, "Move")}
    assert moved == {square + facing: f"{square} {facing}" for square in legal for facing in legal[square]}
    assert len(table.void) == len(ends) - len(moved)


def test_a_blank_facing_is_the_direction_of_travel_and_a_blank_square_stays():
    table = play("A | Ada | 900 | F6 | E\nB | Ada | 900 | F6 | E", "1 | 0 | A | Move | F8\n1 | | B | Move | | west")
    assert (where(table["A"]), where(table["B"])) == ("F8 S", "F6 W")


def test_a_void_move_says_why_and_what_the_ship_could_have_done():
    table = play("Hulk | Ada | 2000 | A6 | N\nFoe | Zed | 100 | B6", "1 | 0 | Hulk | Move | A4")
    assert "that takes 2 squares and 0 turns, and a Heavy ship has 1 square and 1 turn" in table.text
    assert table.text.endswith("it could have ended on A6 facing N/E/W or A5 facing N/E/W.")


def test_the_first_legal_move_of_a_post_counts():
    table = play("A | Ada | 900 | F6", "1 | 0 | A | Move | F1\n1 | | A | Move | F5\n1 | | A | Move | F4")
    assert (where(table["A"]), len(table.void)) == ("F5 N", 2)


@pytest.mark.parametrize("square", ["F5", "F4"])
def test_hostile_fighters_block_a_ships_path_and_its_last_square(square):
    table = play("A | Ada | 900 | F6", "1 | 0 | A | Move | F4", groups=f"Gnats | Zed | 1 | {square}")
    assert table.void == [(1, "A")]
    assert "hostile Gnats" in table.text


def test_friends_wrecks_and_ships_in_other_systems_do_not_block():
    ships = """
        A | Ada | 900 | F6
        Ally | Ben | 900 | F4
        Wreck | Zed | 900 | F5 | N | | Home | Destroyed
        Elsewhere | Zed | 900 | F4 | N | | Near
    """
    assert where(play(ships, "1 | 0 | A | Move | F4")["A"]) == "F4 N"


def test_nothing_leaves_the_map_even_with_override():
    ships = "A | Ada | 900 | J2 | E\nB | Ada | 900 | A1"
    orders = "1 | 0 | A | Move | K2 | | | Yes\n1 | | B | Move | A0\n1 | | Wing | Move | J13\n1 | | Army | Move | K1"
    table = play(ships, orders, groups="Wing | Ada | 6 | J12", more=f"{ARMY}\n{setting('Map size', '10 x 12')}")
    assert [unit for _, unit in table.void] == ["A", "B", "Wing", "Army"]


def test_override_passes_the_limit_of_a_manoeuvre_but_not_into_a_hostile_square():
    ships = "A | Ada | 2000 | F6\nB | Ada | 2000 | F6\nFoe | Zed | 100 | F5"
    table = play(ships, "1 | 0 | A | Move | K7 | | | Yes\n1 | | B | Move | F5 | | | Yes")
    assert (where(table["A"]), logged(table, "Override"), table.void) == ("K7 E", ["A"], [(1, "B")])


def test_a_ground_force_moves_freely_once_a_post():
    table = play("Foe | Zed | 900 | A1", "1 | 0 | Army | Move | A1\n1 | | Army | Move | A2", more=ARMY)
    assert (str(table["Army"].square), table.void) == ("A1", [(1, "Army")])


def test_an_order_for_the_wrong_kind_of_unit_is_void():
    orders = """
        1 | 0 | Army | Gate
        1 | | A | Split | Half | | 1
        1 | | A | Launch | Army
        1 | | Wing | Recover | Wing
        1 | | Wing | Merge | A
    """
    table = play("A | Ada | 900 | D4", orders, groups="Wing | Ada | 6 | D4", more=ARMY)
    assert [unit for _, unit in table.void] == ["Army", "A", "A", "Wing", "Wing"]
