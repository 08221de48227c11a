import random

import pytest

from gmsheets.core.dice import Seeded
from gmsheets.core.referee import play_attempt, play_turn, status_report
from gmsheets.core.report import viewer_for
from gmsheets.core.viewers import PUBLIC
from gmsheets.posts.render import render
from tests.facts import check_facts
from tests.tabletop import SEED, play, set_up

DICE = Seeded(SEED)
BATTLE = """
[Ships]
Name | Side | Type | PRP | DEF | Population | Hidden
Lance | Blue | Cruiser
Anvil | Red | Battleship | | | {people}
Stalker | Red | Frigate | 5 | | | Yes
Sleeper | Red | Cruiser | | 3 | {hidden_people} | Yes
Spear | Yellow | Cruiser
[Missiles in flight]
Launcher | Number | Target | Weapon
{missiles}
[Orders]
Turn | Unit | Action | Target | With | Roll | Count | Otherwise
"""


def battle(orders, people="", hidden_people="", missiles=""):
    return BATTLE.format(people=people, hidden_people=hidden_people, missiles=missiles) + orders


def fight(orders, **cells):
    return play("solaris", battle(orders, **cells))


def post(report, viewer=PUBLIC):
    return str(render(report, "Title", viewer=viewer))


@pytest.mark.parametrize("order", ["Attack | Lance", "Ram | Lance", "Intercept | Lance", "Support | Anvil", "Reveal"])
def test_these_orders_reveal_a_ship_whatever_it_rolls(order):
    table = fight(f"1 | Stalker | {order}", missiles="Lance | 1 | Anvil | Missiles")
    assert table["Stalker"].hidden is False
    assert table.text.startswith("Stalker is revealed.")


@pytest.mark.parametrize(
    "order",
    ["Flank", "Defend", "Retreat", "Hold", "Support | Sleeper", "Attack | Anvil", "Intercept | Lance", "Fleet retreat"],
)
def test_other_orders_and_void_ones_leave_it_hidden(order):
    table = fight(f"1 | Stalker | {order}")
    assert table["Stalker"].hidden
    assert "Stalker" not in post(table.reports[0])


@pytest.mark.parametrize("attacker", ["Lance", "Spear"])
def test_a_ship_that_shows_itself_cannot_be_a_target_until_the_next_turn_whoever_comes_first(attacker):
    attack = f"{attacker} | Attack | Stalker | | 41 1"
    table = fight(f"1 | Stalker | Attack | Lance | | 1\n1 | {attack}\n2 | {attack}")
    assert (table["Stalker"].sp, table.void) == (4, [(1, attacker)])
    assert f"Void: {attacker}'s Attack, because its target is not in sight." in table.text


def test_the_gms_reveal_comes_before_the_attempts():
    assert fight("1 | Lance | Attack | Stalker | | 41 1\n1 | Stalker | Reveal")["Stalker"].sp == 4


def test_otherwise_passes_over_a_hidden_ship_without_naming_it():
    table = fight("1 | Lance | Attack | Stalker | | 41 1 | | Anvil")
    assert table["Anvil"].sp == 19
    assert "Stalker" not in table.text


@pytest.mark.parametrize("step", [1, -1])
def test_a_hidden_supporter_is_revealed_with_its_friend_whichever_row_comes_first(step):
    rows = ["1 | Sleeper | Support | Stalker", "1 | Stalker | Ram | Lance | | 99 1"]
    table = fight("\n".join(rows[::step]))
    assert (table["Sleeper"].hidden, table["Stalker"].sp) == (False, 5 - (8 - 3))


def test_a_missile_reveals_its_launcher_and_loses_a_hidden_target():
    missiles = "Sleeper | 1 | Lance | Missiles\nLance | 1 | Stalker | Missiles"
    table = fight("1 | Sleeper | Roll | | Missile | 41 1\n1 | Lance | Roll | | Missile | 41 1", missiles=missiles)
    assert (table["Sleeper"].hidden, table["Lance"].sp, table["Stalker"].sp) == (False, 3, 5)
    assert "Stalker" not in table.text


def test_a_fleet_retreat_reads_the_same_through_a_hidden_ship_and_takes_hidden_ships_along():
    table = fight("1 | Stalker | Fleet retreat")
    assert post(table.reports[0]) == post(fight("1 | Anvil | Fleet retreat").reports[0])
    assert table["Sleeper"].retreat_roll


def test_hidden_people_prevent_a_defeat_and_are_not_counted_in_public():
    table = fight("1 | Lance | Hold", people=123, hidden_people=77)
    population = table.reports[0].tables[-1]
    assert [(row.cells, row.note) for row in population.rows] == [(("Red", 123), "")]
    assert "Defeat" not in [event.kind for event in table.events]


def test_a_defeat_gives_the_public_only_the_people_in_sight():
    report = fight("1 | Lance | Hold", people=123, hidden_people=76).reports[0]
    assert post(report) == post(fight("1 | Lance | Hold", people=123).reports[0])
    assert "a population of 199 is below 200" in post(report, viewer_for("Red", report.standings))


def test_a_defeat_waits_until_a_ship_with_people_is_in_sight():
    table = fight("1 | Lance | Hold\n2 | Sleeper | Reveal\n3 | Lance | Hold", hidden_people=76)
    assert ["Defeat for Red" in post(report) for report in table.reports] == [False, True, False]


def test_no_victory_is_declared_while_a_hidden_ship_can_fight():
    wrecks = "".join(f"1 | {name} | Damage | | | | 99\n" for name in ("Anvil", "Spear", "Sleeper"))
    table = fight(f"{wrecks}2 | Stalker | Retreat | | | 51\n3 | Stalker | Retreat | | | 51\n4 | Lance | Hold")
    assert ["Victory for Blue" in post(report) for report in table.reports] == [False, False, True, False]


def test_only_its_own_side_hears_of_the_dice_that_a_hidden_ship_owes():
    table = set_up("solaris", battle("1 | Lance | Hold").replace("PRP", "SP").replace("Frigate | 5", "Frigate | 4"))
    report = play_attempt(table.ruleset, table.state, table.orders, 1, DICE)
    assert post(report).endswith("Nobody owes any dice.")
    assert "Missiles from earlier turns" not in post(report)
    assert "Stalker: d4 repair." in post(report, viewer_for("Red", report.standings))


def test_for_the_odds_nobody_attacks_a_hidden_ship_and_hidden_ships_join_the_fight():
    table = set_up("solaris", battle(""))
    orders = table.ruleset.policy(table.state, 1)
    assert {order.target for order in orders}.isdisjoint({"Stalker", "Sleeper"})
    assert {"Stalker", "Sleeper"} <= {order.unit for order in orders if order.action == "Attack"}

    table = set_up("solaris", "[Ships]\nName | Side | Type | Hidden\nA | Red | Cruiser | Yes\nB | Blue | Cruiser | Yes")
    assert [order.action for order in table.ruleset.policy(table.state, 1)] == ["Reveal", "Reveal"]


IN_SIGHT = {"Lance": "Blue | Ann", "Pike": "Blue | Bob", "Gnat": "Blue | Bob", "Anvil": "Red |", "Keep": "Red |"}
LURKERS = ["Shade", "Wraith", "Ghost"]
TYPES = ["Battleship", "Cruiser", "Frigate", "Fighter", "Bomber"]


def ships_in_sight(chance):
    """Anvil outlasts the battle with its people, so that neither a victory nor a defeat can hang on a hidden ship."""
    for name, party in IN_SIGHT.items():
        lasting = "999 | | 1000000000" if name == "Anvil" else f"| | {chance.choice(['', 150, 900])}"
        yield f"{name} | {party} | {chance.choice(TYPES)} | {chance.randint(0, 8)} | {chance.randint(1, 2)} | {lasting}"


def orders_in_sight(chance):
    """Blue's may be aimed at Shade, which both battles have."""
    for turn in (1, 2, 3):
        for name, party in [*IN_SIGHT.items()] * 2:
            enemies = ["Anvil", "Keep", "Shade"] if "Blue" in party else ["Lance", "Pike", "Gnat"]
            aimed = f"{chance.choice(enemies)} | {{}} | | {chance.choice(['', *enemies])}"
            attacks = [f"Attack | {aimed.format(weapon)}" for weapon in ("", "", "Missiles")]
            others = [f"Ram | {aimed.format('')}", f"Intercept | {aimed.format('')}", "Flank | | | |", "Defend | | | |"]
            yield f"{turn} | {name} | {chance.choice(attacks + others)} | {chance.choice(['', 'Yes'])}"
    yield f"3 | {chance.choice(['Keep | Fleet retreat', '| End combat', 'Keep | Transfer | Ann'])}"


def hidden_ships(chance, names):
    for name in names:
        party = chance.choice(["Red |", "Red | Cy"])
        state = f"| {chance.choice(['', 0, 1])} | {chance.choice(['', 50, 900])}"
        criticals = chance.choice(["", "Comms", "Bridge"])
        yield f"{name} | {party} | {chance.choice(TYPES)} | {chance.randint(0, 8)} | | {state} | {criticals} | Yes"


def hidden_orders(chance, names):
    deeds = [
        "Flank",
        "Defend",
        "Retreat",
        "Hold",
        "Support | Shade",
        "Attack | Anvil",
        "Damage | | | 1",
        "Transfer | Red",
    ]
    for turn in (1, 2, 3):
        yield from (f"{turn} | {name} | {chance.choice(deeds)}" for name in names)


def all_that_others_see(seed, secret_seed):
    shared = random.Random(seed)
    secret = random.Random(secret_seed)
    lurkers = LURKERS[: secret.randint(1, 3)]
    lines = ["[Ships]", "Name | Side | Player | Type | PRP | Targets | Max SP | SP | Population | Criticals | Hidden"]
    lines += [*ships_in_sight(shared), *hidden_ships(secret, lurkers)]
    lines += ["[Orders]", "Turn | Unit | Action | Target | With | Count | Otherwise | Repeat"]
    lines += [*hidden_orders(secret, lurkers), *orders_in_sight(shared)]
    table = set_up("solaris", "\n".join(lines))
    state = table.state
    for turn in (1, 2, 3):
        orders = [order for order in table.orders if order.turn == turn]
        attempts = play_attempt(table.ruleset, state, orders, turn, DICE)
        state, report, _, _ = play_turn(table.ruleset, state, orders, turn, DICE)
        check_facts(report)
        if not any(unit.can_fight for unit in report.seen_by(PUBLIC).standings if unit.side == "Red"):
            return
        for viewer in (PUBLIC, viewer_for("Ann", report.standings)):
            for each in (attempts, report, status_report(table.ruleset, state, turn, DICE, viewer)):
                seen = each.seen_by(viewer)
                yield post(each, viewer), seen.dice, seen.tallies, seen.standings


@pytest.mark.parametrize("seed", range(25))
def test_two_battles_that_differ_only_in_hidden_ships_look_the_same_to_others(seed):
    seen = list(all_that_others_see(seed, f"one {seed}"))
    assert seen == list(all_that_others_see(seed, f"other {seed}"))
    assert not any(name in text for text, *_ in seen for name in LURKERS)
