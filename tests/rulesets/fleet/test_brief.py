from gmsheets.core.wording import words
from tests.rulesets.fleet.skirmish import blue, die, direct, fight, indirect, order, red, successes


def brief(table):
    lines = [words(event.fact, brief=True) for event in table.events]
    return [line for line in lines if line]


def test_an_order_to_fire_is_one_line_however_many_weapons_attack():
    """Against DV 3, 4 and 5 in turn: a hit for 5, a miss, and a critical hit for 10."""
    guns = "[Weapons]\nName | Mode | Damage\nGun | DF | 5\n"
    roll = " ".join(successes(count, of=6) for count in (4, 0, 6))
    table = fight([red(weapons="3 Gun"), blue()], [order("Move", "E6"), direct(roll=roll)], more=guns)
    assert brief(table) == ["Red moves to E6.", "Red fires at Blue: 2 hits (1 critical), HP 100 -> 85."]


def test_fire_that_misses_is_still_told():
    assert brief(fight([red(), blue()], [indirect()])) == ["Red fires indirectly at Blue: no hits."]


def test_a_kill_follows_the_fire_that_made_it():
    table = fight([red(), blue(hp=1)], [direct(roll=successes(4, of=6))])
    assert brief(table)[:2] == ["Red fires at Blue: 1 hit, HP 1 -> 0.", "Blue is destroyed."]


def test_morale_is_told_without_its_die():
    table = fight([red(integrity=5), blue(integrity=5)], [die("Morale", 6, "Red"), die("Morale", 5, "Blue")])
    assert brief(table)[:2] == ["Blue wavers, but stands.", "Red routs."]
