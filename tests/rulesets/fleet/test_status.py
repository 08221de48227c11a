import pytest

from gmsheets.core.referee import status_report
from gmsheets.core.report import StatusTable
from gmsheets.core.wording import words
from gmsheets.rulesets.fleet import RULESET
from tests.rulesets.fleet.skirmish import (
    BATTLESHIP,
    CARRIER,
    SCOUT,
    blue,
    direct,
    fight,
    green,
    ones,
    order,
    post,
    red,
    shown,
    tens,
)


def rows(report):
    tables = [block for block in report.blocks if isinstance(block, StatusTable)]
    return {row.cells[0]: row for table in tables[:-1] for row in table.rows}


def test_the_status_gives_each_units_figures_and_when_its_abilities_return():
    table = fight(
        [red(BATTLESHIP, hp=90, integrity=10), blue(status="Routed"), green()], [order("All power to deflectors")]
    )
    status = rows(table.reports[0])
    assert status["Red"].cells == ("Red", "E5", "90/140", "10/20", "6/6", "+1", 2)
    assert words(status["Red"].note) == (
        "Takes double damage; Ready: Intensify forward firepower; All power to deflectors again on turn 5"
    )
    assert status["Blue"].cells[1] == "Routed"


def test_the_opening_status_describes_the_builds_and_ends_with_the_first_declaration_order():
    table = fight([red(SCOUT, weapons="2 Torpedo Array", capabilities="AEGIS", player="Ann"), blue()])
    report = status_report(RULESET, table.state, 0, ones)
    assert "DF 3, IF 2, AD 3, PD 1, speed 15; 2 Torpedo Arrays, AEGIS" in words(rows(report)["Red"].note)
    assert [row.cells[1:4] for row in report.blocks[-1].rows] == [("Blue", "Blues", 6), ("Red", "Ann", 7)]


def test_a_battle_that_is_won_ends_with_no_declaration_order():
    table = fight([red(), blue()], [order("Damage", unit="Blue", count=100)])
    assert "Victory for Reds" in post(table)
    assert list(shown(table)) == list(shown(table, "Reds")) == ["Blues", "Reds"]


def test_only_a_sides_own_status_has_its_ranges_and_they_leave_out_what_it_cannot_see():
    enemies = [
        blue(hex="E9"),
        blue(name="Near", hex="F5"),
        blue(name="Far", hex="E10"),
        blue(name="Lurker", hidden="Yes"),
    ]
    table = fight([red(player="Ann"), *enemies], sensor_range=4)
    (row,) = shown(table, "Reds")["Ranges to the enemies in sight"]
    assert (row.owner, row.cells, words(row.note)) == ("Ann", ("Red", "E5"), "Near at 1, Blue at 4")
    assert not any(title.startswith(("Ranges", "Dice")) for title in shown(table))


def test_the_farthest_of_many_enemies_are_only_counted():
    enemies = [blue(name=f"Foe {row}", hex=f"E{row}") for row in range(2, 21)]
    (row,) = shown(fight([red(hex="E1"), *enemies]), "Reds")["Ranges to the enemies in sight"]
    assert words(row.note).endswith("Foe 12 at 11, Foe 13 at 12, and 7 more at 13 or beyond")


@pytest.mark.parametrize(
    ("unit", "totals", "note"),
    [
        (
            red(weapons="Laser Array Battery, Barbarian Keelguns", admiral=1, bracketing=2),
            (15, 6),
            "Direct: Laser Array Battery (9d10), Barbarian Keelguns (6d10); Indirect: Basic armament (6d10); "
            "If it is attacked first, each pool loses 2",
        ),
        (
            red(CARRIER, weapons="2 Spartanian Assault Fighters", capabilities="Bombers"),
            (3, 18),
            "Direct: Basic armament (3d10); Indirect: 2 x Spartanian Assault Fighters (9d10 each)",
        ),
        (
            red(BATTLESHIP, ammo=0),
            (7, 0),
            "Direct: Basic armament (7d10), Intensify forward firepower adds 7 to each; No ammo",
        ),
    ],
)
def test_a_sides_own_status_has_its_pools_weapon_by_weapon(unit, totals, note):
    (row,) = shown(fight([unit, blue()]), "Reds")["Dice for turn 1, before links and interceptors"]
    assert (row.cells[1:], words(row.note)) == (totals, note)


def test_the_overview_names_the_units_in_trouble():
    state = fight([red(integrity=5), blue(integrity=10, ammo=0)]).state
    assert RULESET.due(state, 2) == [
        "Checking morale each turn, unless they reform: Red.",
        "Taking double damage: Blue and Red.",
        "Out of ammo: Blue.",
    ]


def test_the_map_has_the_active_units_with_both_legs_of_a_scoot():
    table = fight([red(SCOUT, hp=15), blue(status="Routed")], [order("Move", "G5"), order("Shoot and scoot", "G9")])
    ((token,),) = (scene.tokens for scene in RULESET.scenes(table.state, table.events))
    assert (token.spot, token.health, token.trail) == ((7, 9), 0.25, ((5, 5), (7, 5), (7, 9)))


def test_high_dice_are_lucky_except_for_disruption_morale_and_the_enemys_defence():
    units = [red(CARRIER), red(name="Two"), blue(SCOUT, integrity=9)]
    dice = fight(units, [order("Formation strike", "Blue"), direct(unit="Two")], source=tens).reports[0].dice
    unlucky = {die.purpose for die in dice if RULESET.luck(die.purpose) < 0}
    assert unlucky == {"Disruption", "Morale", "Formation defence"}
