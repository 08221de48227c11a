from tests.gm import GM
from tests.tabletop import play

SHIPS = """
[Ships]
Name | Side | Player | Type | Max SP | DEF | Population | Carrier | Criticals
Lance | Blue | Ann | Cruiser | 20 | | 500
Gnat | Blue | Ann | Fighter
Prize | Red | | Cruiser | | | 900 | | Comms
Keep | Red | | Battleship | | 2 | 150
Flea | Red | | Fighter | | | | Prize
"""
HEADERS = "Turn | Unit | Action | Target | With | Roll | From\n"
LAUNCH = "1 | Prize | Attack | Lance | Missiles | 99\n2 | Prize | Transfer | Ann\n"


def fight(orders):
    return play("solaris", f"{SHIPS}[Orders]\n{HEADERS}{orders}")


def test_a_ship_joins_its_new_owners_volley_whichever_row_comes_first():
    table = fight("1 | Prize | Attack | Keep | | 41 3\n1 | Lance | Attack | Keep | | 41 2\n1 | Prize | Transfer | Ann")
    assert (table["Prize"].side, table["Prize"].player, table["Keep"].sp) == ("Blue", "Ann", 20 - (3 + 2 - 2))


def test_its_former_owners_order_is_void():
    table = fight("1 | Prize | Transfer | Ann\n1 | Prize | Defend | | | | Red")
    assert table.void == [(1, "Prize")]


def test_its_people_go_with_it():
    assert "Defeat for Red: a population of 150 is below 200." in fight("1 | Prize | Transfer | Ann").text


def test_a_fleet_retreat_goes_by_the_new_owner():
    table = fight("1 | Prize | Transfer | Ann\n1 | Lance | Fleet retreat")
    assert [bool(table[name].retreat_roll) for name in ("Prize", "Keep")] == [True, False]


def test_a_capture_calls_off_a_retreat():
    table = fight("1 | Prize | Retreat | | | 99\n2 | Prize | Transfer | Ann\n2 | Prize | Defend")
    assert (table["Prize"].status, table["Prize"].retreat_roll, table.void) == ("Active", "", [])


def test_craft_stay_their_owners_and_no_longer_need_the_carriers_comms():
    table = fight("1 | Prize | Transfer | Ann\n1 | Flea | Defend")
    assert (table["Flea"].side, table["Flea"].carrier, table.void) == ("Red", "", [])
    assert fight("1 | Prize | Transfer | Ann\n1 | Flea | Transfer | Ann")["Flea"].carrier == "Prize"


def test_a_missile_in_flight_stays_its_former_owners():
    table = fight(f"{LAUNCH}2 | Prize | Roll | | Missile | 41 1\n2 | Keep | Attack | Lance | | 41 2")
    assert [event.details["owner"] for event in table.events if event.kind == "Volley"] == ["Red"]
    assert table["Lance"].sp == 20 - (1 + 4) - 2
    assert {(tally.deed, tally.by, tally.by_owner) for tally in table.reports[1].tallies} == {
        ("damage", "Prize", "Red"),
        ("damage", "Keep", "Red"),
        ("critical", "Prize", "Red"),
    }


def test_the_captor_may_intercept_it_and_the_former_owner_may_not():
    table = fight(f"{LAUNCH}2 | Gnat | Intercept | Prize | | 41\n2 | Flea | Intercept | Prize | | 41")
    assert (table["Lance"].sp, table.void) == (20, [(2, "Flea")])


def test_a_slow_missile_remembers_its_owner_through_a_rename_and_a_replay(tmp_path):
    slow = "[Weapons]\nName | Rounds\nMissiles | 3"
    gm = GM(tmp_path, "solaris", SHIPS + slow)
    gm.play(f"{HEADERS}{LAUNCH}2 | Prize | Roll | | Missile | 41")
    assert "Launched for Red" in gm("post").out
    gm("rename", "Red", "Crimson")
    gm.play(f"{HEADERS}3 | Prize | Roll | | Missile | 41 1")
    assert "Volley by Crimson on Lance" in gm("post").out
    gm("undo", "--to", 1)
    assert "Nothing differs from what was posted." in gm("resolve").out
