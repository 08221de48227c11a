import pytest

from gmsheets.core.scene import Feature
from gmsheets.core.viewers import PUBLIC
from tests.rulesets.jumpgate.setting import at, play, post

SHIPS = "Ark | Ada | 2000 | L3 | N | Yes\nScout | Ada | 400 | B12\nFoe | Zed | 400 | B2 | E | No | Near"
ARMY = "[Ground forces]\nName | Player | System | Square\nArmy | Ada | Home | H8"
ORDERS = "1 | 0 | Scout | Move | B10\n1 | 8 | Scout | Move | C10\n1 | | Ark | Jump point | Remote\n1 | 9 | Foe | Hold"


@pytest.fixture
def table():
    return play(SHIPS, ORDERS, groups="Wing | Ada | 6 | | Ark", more=ARMY)


def test_a_players_own_post_has_all_the_required_content_and_no_one_elses(table):
    text = post(table, "Ada")
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert "Ada (ada@example.org) may post again from 2030-05-01 16:00 UTC." in lines
    assert lines[lines.index("Scout Home C10 E 100 400/400") + 1] == "Actions: Move"
    assert {"Army Home H8 - - ground", "Wing Hyperspace - - - 6/6 craft"} <= set(lines)
    assert "Ark left Home for Remote. It may exit from 2030-05-03 08:00 UTC" in text
    assert not any(word in text for word in ("Zed", "Foe", "Ben"))


def test_discord_shows_times_in_each_readers_zone(table):
    assert f"may post again from <t:{int(at(16).timestamp())}:F>" in post(table, markup="discord")


def test_a_ground_force_stands_with_no_strength(table):
    army = next(unit for unit in table.reports[0].standings if unit.name == "Army")
    assert (army.side, army.owner, army.strength, army.full, army.takes_orders) == ("Blue", "Ada", 0, 0, True)


def test_each_occupied_system_has_a_map_with_its_features_and_the_turns_moves(table):
    home, near = table.ruleset.scenes(table.state, table.reports[0].seen_by(PUBLIC).events)
    assert (home.title, near.title, [token.name for token in home.tokens]) == ("Home", "Near", ["Scout", "Army"])
    assert (home.tokens[0].trail, home.tokens[0].facing) == (((2, 12), (2, 10), (3, 10)), "E")
    assert {Feature("gate", (4, 4)), Feature("planet", (8, 8)), Feature("jump point", (12, 3))} < set(home.features)
    assert sum(feature.kind == "gravity well" for feature in home.features) == 9


def test_a_system_leaves_the_maps_when_its_last_jump_point_closes():
    for hours, titles in ((8, ["Home"]), (9, [])):
        table = play("Ark | Ada | 2000 | L3 | N | Yes", f"1 | 0 | Ark | Jump point\n1 | {hours} | Ark | Hold")
        assert [scene.title for scene in table.ruleset.scenes(table.state, [])] == titles
