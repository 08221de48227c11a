import pytest

from tests.tabletop import play

FLANK = "1 | Sabre | Flank | | 61\n"


def fight(orders, every_attack="No"):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Type | ATK | PRP
        Sabre | Blue | Cruiser | 2 | 4
        Keep | Red | Battleship
        [Settings]
        Setting | Value
        ATK adds to every attack | {every_attack}
        [Orders]
        Turn | Unit | Action | Target | Roll
        {orders}
        """,
    )


@pytest.mark.parametrize(("roll", "flanking"), [(60, False), (61, True)])
def test_a_flank_needs_over_the_manoeuvre_number(roll, flanking):
    assert fight(f"1 | Sabre | Flank | | {roll}")["Sabre"].flank_bonus is flanking


@pytest.mark.parametrize(
    "between", ["Hold", "Defend", "Flank | | 100", "Flank | | 1", "Attack | Sabre", "Ram | Keep | 1"]
)
def test_the_bonus_waits_for_an_attack_and_does_not_stack(between):
    assert fight(f"{FLANK}2 | Sabre | {between}\n3 | Sabre | Attack | Keep | 50 1")["Keep"].sp == 20 - (1 + 2)


def test_a_miss_spends_the_bonus():
    assert fight(f"{FLANK}2 | Sabre | Attack | Keep | 1\n3 | Sabre | Attack | Keep | 50 1")["Keep"].sp == 19


def test_by_house_rule_atk_adds_to_every_attack_and_flanking_adds_it_again():
    assert fight("1 | Sabre | Attack | Keep | 50 1", "Yes")["Keep"].sp == 20 - (1 + 2)
    assert fight(f"{FLANK}2 | Sabre | Attack | Keep | 50 1", "Yes")["Keep"].sp == 20 - (1 + 2 + 2)


def test_the_gm_is_warned_that_a_ship_with_no_prp_cannot_flank():
    assert "cannot succeed" in fight("1 | Keep | Flank").warnings[0].text
