import pytest

from gmsheets.core.problems import Refusal
from tests.tabletop import play


def fight(criticals, orders):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Type | ATK | PRP | Shield percent | Population | Flank bonus | Carrier | Criticals
        Sabre | Blue | Battleship
        Keep | Red | Battleship | 6 | 2 | 50 | 1,001 | Yes | | {criticals}
        Flea | Red | Fighter | | | | | | Keep
        Tender | Red | Frigate | | | | | | Keep
        Owl | Red | Bomber | 1 | | | | Yes | | Weapons
        [Orders]
        Turn | Unit | Action | Target | With | Roll | Override
        {orders}
        """,
    )


def struck(criticals, die, more=""):
    return fight(
        criticals, f"1 | Sabre | Attack | Keep | Mass Drivers | 70 8\n1 | Keep | Roll | | Critical | {die}\n{more}"
    )


@pytest.mark.parametrize(
    ("die", "system"), list(enumerate(["Bridge", "Comms", "Shield", "Weapons", "Living Quarters", "Propulsion"], 1))
)
def test_the_d6_picks_the_system(die, system):
    assert struck("", die)["Keep"].criticals == (system,)


def test_criticals_are_listed_once_each_in_the_order_of_the_die():
    assert struck("propulsion; comms", 4)["Keep"].criticals == ("Comms", "Weapons", "Propulsion")
    assert struck("Comms", 2)["Keep"].criticals == ("Comms",)


def test_a_ship_that_loses_its_bridge_still_fires_that_turn_and_no_later():
    table = struck("", 1, "1 | Keep | Attack | Sabre | | 50 1\n1 | Sabre | Roll | | Critical | 2\n2 | Keep | Defend")
    assert (table["Keep"].status, table.void) == ("Disabled", [(2, "Keep")])
    assert "SP 20 -> 13" in table.text


def test_living_quarters_kills_again_each_time_with_the_loss_rounded_down():
    assert struck("Living Quarters", 5, "1 | Keep | Roll | | Population | 50")["Keep"].population == 1001 - 500


def test_comms_stops_support_of_the_ship_and_the_orders_of_its_craft_alone():
    orders = (
        "1 | Tender | Support | Keep\n1 | Tender | Defend\n1 | Flea | Defend\n1 | Flea | Hold\n1 | Keep | Support | Owl"
    )
    assert sorted(fight("Comms", orders).void) == [(1, "Flea"), (1, "Tender")]


def test_shields_that_are_offline_stop_nothing():
    assert fight("Shield", "1 | Sabre | Attack | Keep | | 50 4")["Keep"].sp == 16


def test_weapons_stops_missiles_of_both_kinds():
    table = fight("Weapons", "1 | Keep | Attack | Sabre | Missiles\n1 | Owl | Attack | Sabre | Short Range Missiles")
    assert table.void == [(1, "Keep"), (1, "Owl")]


def test_weapons_takes_four_off_atk_but_not_below_nothing_nor_from_the_cell():
    table = fight("Weapons", "1 | Keep | Attack | Sabre | | 50 1\n1 | Owl | Attack | Sabre | | 50 1")
    assert (table["Sabre"].sp, table["Keep"].atk) == (20 - (1 + 2) - (1 + 0), 6)


def test_propulsion_stops_flanking_and_takes_three_off_prp_but_not_below_nothing():
    table = fight("Propulsion", "1 | Keep | Flank\n1 | Sabre | Attack | Keep | Mass Drivers | 70 5")
    assert (table.void, table["Keep"].sp, table["Keep"].prp) == ([(1, "Keep")], 15, 2)


def test_the_gm_can_allow_what_a_critical_forbids():
    assert fight("Comms", "1 | Flea | Defend | | | | Yes").void == []


def test_a_ship_left_at_no_sp_takes_no_critical():
    table = fight("", "1 | Sabre | Attack | Tender | | 50 6")
    assert (table["Tender"].status, table["Tender"].criticals) == ("Derelict", ())
    assert [(each.deed, each.amount) for each in table.reports[0].tallies] == [("damage", 5), ("kill", 1)]


def test_a_seven_is_refused_even_if_no_critical_comes():
    with pytest.raises(Refusal, match="7 is not on a d6"):
        fight("", "1 | Keep | Roll | | Critical | 7")
