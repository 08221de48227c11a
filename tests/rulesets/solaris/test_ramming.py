import pytest

from tests.tabletop import play


def fight(orders, mitigation="Points"):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Type | DEF | PRP | Tech | Shield percent
        Goat | Blue | Battleship | 3 | 2 | 4
        Bull | Blue | Battleship | 2 | 2
        Keep | Red | Battleship | 9 | 9 | | 90
        Flea | Red | Fighter
        [Settings]
        Setting | Value
        Mitigation | {mitigation}
        [Orders]
        Unit | Action | Target | With | Roll
        {orders}
        """,
    )


def criticals(table):
    return [event.unit for event in table.events if event.kind == "Critical"]


@pytest.mark.parametrize(("roll", "goat", "keep"), [("80", 20, 20), ("81 3", 20 - (8 - 3), 20 - (3 + 2))])
def test_a_ram_over_the_manoeuvre_number_deals_d10_and_prp_with_no_tech_or_mitigation(roll, goat, keep):
    table = fight(f"Goat | Ram | Keep | | {roll}")
    assert (table["Goat"].sp, table["Keep"].sp, criticals(table)) == (goat, keep, [])


def test_six_damage_is_critical_to_either_ship():
    assert criticals(fight("Bull | Ram | Keep | | 81 4")) == ["Bull", "Keep"]


def test_the_rammer_may_take_a_critical_instead_of_damage():
    table = fight("Bull | Ram | Keep | Critical | 81 1\nBull | Roll | | Critical | 6")
    assert (table["Bull"].sp, table["Bull"].criticals, table["Keep"].sp) == (20, ("Propulsion",), 17)


def test_one_owners_rams_are_separate_volleys():
    table = fight("Goat | Ram | Keep | | 81 3\nBull | Ram | Keep | | 81 3")
    assert (table["Keep"].sp, criticals(table)) == (10, ["Bull"])


def test_support_and_percent_mitigation_apply_to_the_rammer():
    assert fight("Goat | Ram | Keep | | 81 1\nBull | Support | Goat")["Goat"].sp == 20 - (8 - 5)
    assert fight("Goat | Ram | Keep | | 81 1", "Percent")["Goat"].sp == 20 - (8 - 2)


def test_craft_cannot_be_rammed():
    assert fight("Goat | Ram | Flea").void == [(1, "Goat")]
