import pytest

from tests.tabletop import play


def fight(orders, repair="Yes"):
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Type | Max SP | SP | DEF | Criticals
        Sabre | Blue | Cruiser
        Keep | Red | Cruiser | 12 | 9 | 2
        Blind | Red | Cruiser | | 4 | | Bridge
        Hulk | Red | Cruiser | | 0
        [Settings]
        Setting | Value
        Repair in combat | {repair}
        [Orders]
        Unit | Action | Target | With | Roll | Count
        {orders}
        """,
    )


@pytest.mark.parametrize(("die", "sp"), [(2, 11), (4, 12)])
def test_an_active_ship_regains_d4_up_to_its_max(die, sp):
    table = fight(f"Keep | Roll | | Repair | {die}")
    assert [table[name].sp for name in ("Keep", "Blind", "Hulk")] == [sp, 4, 0]


@pytest.mark.parametrize(("die", "sp"), [(2, 10), (3, 8)])
def test_only_a_hit_that_costs_sp_stops_repair(die, sp):
    assert fight(f"Sabre | Attack | Keep | | 50 {die}\nKeep | Roll | | Repair | 1")["Keep"].sp == sp


def test_the_gm_can_turn_repair_off():
    assert fight("Keep | Hold", "No")["Keep"].sp == 9


def test_the_gms_damage_is_unmitigated_rolls_no_critical_and_stops_repair():
    keep = fight("Keep | Damage | | | | 7")["Keep"]
    assert (keep.sp, keep.criticals) == (2, ())


def test_the_gms_damage_comes_before_the_players_orders():
    table = fight("Keep | Attack | Sabre\nSabre | Attack | Keep\nKeep | Damage | | | | 50")
    assert (table["Keep"].status, sorted(table.void)) == ("Derelict", [(1, "Keep"), (1, "Sabre")])


def test_the_gms_repair_brings_a_derelict_back_in_time_to_act():
    table = fight("Hulk | Attack | Sabre | | 50 1\nHulk | Repair | | | | 50")
    assert (table["Hulk"].sp, table["Hulk"].status, table["Sabre"].sp) == (8, "Active", 7)
