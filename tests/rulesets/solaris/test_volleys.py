import pytest

from tests.tabletop import play


def fight(keep, orders, mitigation="Points"):
    """`keep` is the target's DEF, PRP and shields."""
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Player | Type | Tech | DEF | PRP | Shield percent
        Sabre | Blue | Ann | Cruiser | 2
        Foil | Blue | Ann | Cruiser
        Epee | Blue | Bob | Cruiser
        Keep | Red | | Battleship | | {keep}
        [Settings]
        Setting | Value
        Mitigation | {mitigation}
        [Orders]
        Unit | Action | Target | With | Roll
        {orders}
        """,
    )


def lost(table):
    return 20 - table["Keep"].sp


def criticals(table):
    return [event.unit for event in table.events if event.kind == "Critical"]


@pytest.mark.parametrize(("shields", "die", "damage"), [(50, 5, 2), (50, 1, 0), (10, 5, 4), (10, 4, 4), (100, 6, 0)])
def test_the_shields_share_is_rounded_half_up(shields, die, damage):
    assert lost(fight(f"0 | 0 | {shields}", f"Foil | Attack | Keep | Lasers | 50 {die}")) == damage


def test_shields_take_their_share_of_the_total_and_not_of_each_hit():
    table = fight("0 | 0 | 10", "Sabre | Attack | Keep | | 50 1\nFoil | Attack | Keep | | 50 3")
    assert lost(table) == 6 - 1


def test_prp_stops_no_lasers_and_shields_stop_nothing_else():
    assert lost(fight("0 | 9 | 0", "Foil | Attack | Keep | Lasers | 50 4")) == 4
    assert lost(fight("0 | 0 | 90", "Foil | Attack | Keep | Mass Drivers | 70 4")) == 4


def test_prp_to_spare_does_not_eat_into_the_lasers():
    table = fight("1 | 8 | 0", "Sabre | Attack | Keep | Lasers | 50 3\nFoil | Attack | Keep | Mass Drivers | 70 2")
    assert lost(table) == 5 + 0 - 1


def test_def_counts_once_against_each_owner():
    assert lost(fight("3", "Sabre | Attack | Keep | | 50 2\nFoil | Attack | Keep | | 50 4")) == 8 - 3
    assert lost(fight("3", "Sabre | Attack | Keep | | 50 2\nEpee | Attack | Keep | | 50 4")) == (4 - 3) + (4 - 3)


def test_each_volley_of_six_rolls_its_own_critical():
    assert criticals(fight("0", "Sabre | Attack | Keep | | 50 3\nEpee | Attack | Keep | | 50 5")) == []
    assert criticals(fight("0", "Sabre | Attack | Keep | | 50 4\nEpee | Attack | Keep | | 50 6")) == ["Keep", "Keep"]


def test_a_critical_does_not_weaken_a_ship_against_the_same_turns_fire():
    orders = "Sabre | Attack | Keep | Mass Drivers | 70 4\nEpee | Attack | Keep | | 50 4\nKeep | Roll | | Critical | 3"
    table = fight("0 | 0 | 50", orders)
    assert (lost(table), table["Keep"].criticals) == (6 + 2, ("Shield",))


@pytest.mark.parametrize(("keep", "damage"), [("0 | 3", 7), ("5 | 3", 3), ("0 | 12", 1), ("15 | 0", 1)])
def test_as_percentages_each_point_takes_a_tenth_up_to_nine_tenths(keep, damage):
    assert lost(fight(keep, "Foil | Attack | Keep | Mass Drivers | 70 10", "Percent")) == damage


def test_the_post_shows_each_step():
    table = fight("1 | 0 | 20", "Sabre | Attack | Keep | | 72 6")
    assert "d100 72† (needs over 40): hit" in table.text
    assert "Sabre's Lasers d6 6† + tech 2 = 8, shields 20% -2, DEF -1: 5 damage. SP 20 -> 15." in table.text


def test_the_sp_lost_are_credited_to_the_attackers_in_proportion():
    table = fight("6", "Sabre | Attack | Keep | | 50 4\nFoil | Attack | Keep | | 50 3")
    assert {(tally.by, tally.amount) for tally in table.reports[0].tallies} == {("Sabre", 2), ("Foil", 1)}


@pytest.mark.parametrize(
    ("keep", "orders", "warned"),
    [
        ("6", "Foil | Attack | Keep", ["Foil"]),
        ("5", "Foil | Attack | Keep", []),
        ("4", "Foil | Attack | Keep\nKeep | Defend", ["Foil"]),
        ("6", "Foil | Attack | Keep\nSabre | Attack | Keep", []),
        ("0 | 10", "Foil | Attack | Keep | Mass Drivers\nSabre | Attack | Keep", ["Foil"]),
        ("7 | 7", "Foil | Attack | Keep | Missiles", ["Foil"]),
        ("6 | 7", "Foil | Attack | Keep | Missiles\nKeep | Defend", []),
    ],
)
def test_the_gm_is_warned_of_an_attack_that_no_roll_could_make_count(keep, orders, warned):
    warnings = fight(keep, orders).warnings
    assert [each.text.split("'")[0] for each in warnings if "no damage" in each.text] == warned
