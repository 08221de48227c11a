from gmsheets.core.dice import Seeded
from gmsheets.core.referee import play_turn, status_report
from gmsheets.core.report import StatusTable
from gmsheets.core.wording import words
from gmsheets.posts.render import render
from gmsheets.rulesets.fleet import RULESET
from tests.rulesets.fleet.skirmish import BATTLESHIP, CARRIER, SCOUT, blue, direct, fight, ones, order, red, tens
from tests.tabletop import SEED


def rows(report):
    tables = [block for block in report.blocks if isinstance(block, StatusTable)]
    return {row.cells[0]: row for table in tables[:-1] for row in table.rows}


def test_the_status_gives_each_units_figures_and_when_its_abilities_return():
    table = fight([red(BATTLESHIP, hp=90, integrity=10), blue(status="Routed")], [order("All power to deflectors")])
    status = rows(table.reports[0])
    assert status["Red"].cells == ("Red", "E5", "90/140", "10/20", "6/6", "+1", 2)
    assert words(status["Red"].note) == (
        "Takes double damage; Ready: Intensify forward firepower; All power to deflectors again on turn 5"
    )
    assert status["Blue"].cells[1] == "Routed"
    assert "Only Reds has active units left." in str(render(table.reports[0], "Battle"))


def test_the_opening_status_describes_the_builds_and_ends_with_the_first_declaration_order():
    table = fight([red(SCOUT, weapons="2 Torpedo Array", capabilities="AEGIS"), blue()])
    report = status_report(RULESET, table.state, 0, ones)
    assert "DF 3, IF 2, AD 3, PD 1, speed 15; 2 Torpedo Arrays, AEGIS" in words(rows(report)["Red"].note)
    assert [row.cells[1:3] for row in report.blocks[-1].rows] == [("Blue", 6), ("Red", 7)]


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


def test_the_policy_closes_the_range_and_fights_to_an_end():
    state = fight([red(BATTLESHIP, hex="A1", weapons="3 Phase Laser Array"), blue(SCOUT, hex="Z20")]).state
    for turn in range(1, 30):
        state = play_turn(RULESET, state, RULESET.policy(state, turn), turn, Seeded(SEED)).state
    assert {unit.name: unit.lost for unit in RULESET.standings(state)} == {"Blue": True, "Red": False}


def test_high_dice_are_lucky_except_for_disruption_morale_and_the_enemys_defence():
    units = [red(CARRIER), red(name="Two"), blue(SCOUT, integrity=9)]
    dice = fight(units, [order("Formation strike", "Blue"), direct(unit="Two")], source=tens).reports[0].dice
    unlucky = {die.purpose for die in dice if RULESET.luck(die.purpose) < 0}
    assert unlucky == {"Disruption", "Morale", "Formation defence"}
