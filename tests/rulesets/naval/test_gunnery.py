import pytest

from gmsheets.core.problems import Refusal
from gmsheets.core.wording import words
from tests.tabletop import play


def duel(armament, orders, *, systems="", target="", settings=""):
    """Avenger is 1,000 m and Reaver 400 m. `target` is Reaver's shields, hull and systems."""
    return play(
        "naval",
        f"""
        [Settings]
        Setting | Value
        {settings}
        [Ships]
        Name | Side | Length | Armament | Shields | Hull | Systems | Location
        Avenger | Republic | 1000 | {armament} | | | {systems}
        Reaver | Sith | 400 | | {target}
        Far | Sith | 400 | | | | | Long 1
        [Squadrons]
        Name | Side | Type
        Fang | Sith | Sith Bomber
        [Orders]
        Unit | Action | Target | With | Count | Override
        {orders}
        """,
    )


def ratings(ship):
    return ship.shields, ship.hull, ship.systems


@pytest.mark.parametrize(
    ("weapon", "hull", "systems", "craft"),
    [  # 20 guns at an unshielded 400 m ship, and 10 at a squadron
        ("Planetary Based Laser Cannon", 0, 400, 12),
        ("Force Pulse Battery", 280, 400, 12),
        ("Turbolaser Battery", 300, 400, 12),
        ("Turbolaser Cannon", 320, 400, 12),
        ("Force Pulse Cannon", 340, 400, 12),
        ("Ion Cannon", 400, 320, 12),
        ("Quadlaser Cannon", 380, 400, 7),
        ("Concussion Missiles", 400, 400, 2),
        ("Dark Mass Cannon", 400, 400, 2),
        ("Star Fighter Laser", 390, 400, 7),
        ("Plasma Cannon", 380, 400, 10),
        ("Dark Lightning Cannon", 380, 400, 10),
        ("Proton Torpedo", 300, 400, 12),
        ("Devastation Pulse", 340, 400, 12),
        ("Gravity Well Generator", 400, 400, 12),
    ],
)
def test_each_weapon_deals_what_the_chart_says(weapon, hull, systems, craft):
    table = duel(
        f"30 {weapon}", f"Avenger | Fire | Reaver | {weapon} | 20\nAvenger | Fire | Fang | {weapon} | 10", target="0"
    )
    assert (table["Reaver"].hull, table["Reaver"].systems, table["Fang"].craft) == (hull, systems, craft)


def test_the_post_shows_the_arithmetic():
    table = duel("60 Turbolaser Batteries", "Avenger | Fire | Reaver", target="120")
    assert "60 Turbolaser Batteries x 5 = 300: shields 120 -> 0, hull 400 -> 220" in table.text


def test_guns_may_be_split_but_each_fires_once():
    orders = "Avenger | Fire | Reaver | Ion Cannon | 6\nAvenger | Fire | Far | Ion Cannon | 9\nAvenger | Fire | Reaver"
    table = duel("10 Ion Cannons", orders)
    assert (table["Reaver"].shields, table["Far"].shields, table.void) == (376, 384, [(1, "Avenger")])
    assert "9 guns ordered, 4 available" in table.text


def test_a_blank_weapon_keeps_back_those_that_cannot_hurt_the_target():
    table = duel("3 Concussion Missiles, 2 Proton Torpedoes", "Avenger | Fire | Reaver\nAvenger | Fire | Fang")
    assert (table["Reaver"].shields, table["Fang"].craft, table.void) == (390, 9, [])


def test_fractions_of_a_craft_add_up_over_a_post():
    orders = "Avenger | Fire | Fang | Turbolaser Battery | 30\nAvenger | Fire | Fang | Turbolaser Battery | 30"
    assert duel("60 Turbolaser Batteries", orders)["Fang"].craft == 9


@pytest.mark.parametrize(("systems", "shields"), [(501, 380), (500, 388), (251, 388), (250, 400)])
def test_half_of_each_weapon_type_works_at_half_systems_and_none_at_a_quarter(systems, shields):
    assert duel("2 Ion Cannons, 3 Ion Cannons", "Avenger | Fire | Reaver", systems=systems)["Reaver"].shields == shields


@pytest.mark.parametrize(
    ("settings", "after"),
    [
        ("", (0, 380, 400)),
        ("Force weapons hit shields and hull at once | Yes", (0, 280, 400)),
        ("Hull damage also hits systems | Yes", (0, 380, 380)),
    ],
)
def test_the_house_rules_on_damage(settings, after):
    assert (
        ratings(duel("20 Force Pulse Batteries", "Avenger | Fire | Reaver", target="100", settings=settings)["Reaver"])
        == after
    )


def test_reach_limits_fire_unless_the_gm_overrides():
    short = duel("1 Ion Cannon", "Avenger | Fire | Far", settings="Weapon reach | 1")
    allowed = duel("1 Ion Cannon", "Avenger | Fire | Far | | | Yes", settings="Weapon reach | 1")
    assert (short["Far"].shields, allowed["Far"].shields) == (400, 396)
    assert "The GM allowed" in allowed.text


def test_each_threshold_is_announced_once_as_it_is_crossed():
    orders = "Reaver | Damage | | Ion | 200\nReaver | Damage | | Ion | 1\nReaver | Damage | | Ion | 199"
    table = duel("", orders, target="0")
    announced = [words(event.fact).split("%")[0].split()[-1] for event in table.events if event.kind == "Threshold"]
    assert announced == ["50", "40", "30", "25", "15", "10", "5", "0"]
    assert (table["Reaver"].status, table["Reaver"].effects.count(";")) == ("Adrift", 7)


def test_an_override_cannot_raise_the_dead():
    table = duel(
        "1 Ion Cannon", "Avenger | Damage | | | 2000\nAvenger | Repair | | | 5\nAvenger | Fire | Reaver | | | Yes"
    )
    assert (table["Avenger"].hull, table["Reaver"].shields, len(table.void)) == (0, 400, 2)


def test_a_count_without_a_weapon_is_unreadable():
    with pytest.raises(Refusal, match="Orders!D2: Count is given, but no weapon"):
        duel("9 Ion Cannons", "Avenger | Fire | Reaver | | 3")
