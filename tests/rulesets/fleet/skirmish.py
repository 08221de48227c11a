"""Small Fleet Action battles for the tests. Unless a test enters a die, every die is a 1, and so no success."""

from gmsheets.core.dice import Seeded
from gmsheets.core.report import Report, viewer_for
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.views import View
from gmsheets.core.wording import words
from gmsheets.posts.render import render
from tests.tabletop import SEED, play

SCOUT = "Scout Flotilla"
CRUISER = "Cruiser Task Force"
BATTLESHIP = "Battleship Strike Group"
CARRIER = "Carrier Task Force"
MISSILE = "Missile Task Force"


def ones(turn, unit, purpose, index, sides):
    return 1


def tens(turn, unit, purpose, index, sides):
    return 10


def red(type=CRUISER, name="Red", **cells):
    return {"Name": name, "Side": "Reds", "Type": type, "Hex": "E5"} | _by_header(cells)


def blue(type=CRUISER, name="Blue", **cells):
    """It stands 2 hexes from Red, which suits both kinds of fire."""
    return {"Name": name, "Side": "Blues", "Type": type, "Hex": "E7"} | _by_header(cells)


def green(type=CRUISER, name="Green", **cells):
    return {"Name": name, "Side": "Greens", "Type": type, "Hex": "Z20"} | _by_header(cells)


def order(action, target="", unit="Red", turn=1, **cells):
    return {"Turn": turn, "Unit": unit, "Action": action, "Target": target} | _by_header(cells)


def direct(target="Blue", **cells):
    return order("Direct fire", target, **cells)


def indirect(target="Blue", **cells):
    return order("Indirect fire", target, **cells)


def die(purpose, value, unit="Red", turn=1):
    return order("Roll", unit=unit, turn=turn, roll=value) | {"With": purpose}


def holds(*turns):
    return [order("Hold", turn=turn) for turn in turns]


def successes(count, of):
    """A pool of the lowest successes and the highest failures."""
    return " ".join(["7"] * count + ["6"] * (of - count))


def _by_header(cells):
    return {"HP" if name == "hp" else name.replace("_", " ").capitalize(): value for name, value in cells.items()}


def section(title, rows):
    headers = list(dict.fromkeys(header for row in rows for header in row))
    lines = [headers, *([row.get(header, "") for header in headers] for row in rows)]
    return f"[{title}]\n" + "".join(" | ".join(map(str, line)) + "\n" for line in lines) if rows else ""


def fight(units, orders=(), *, source=ones, more="", **settings):
    rows = [{"Setting": setting, "Value": value} for setting, value in _by_header(settings).items()]
    return play("fleet", section("Units", units) + section("Orders", orders) + section("Settings", rows) + more, source)


def pools(table, unit="Red"):
    """The size of each pool that the unit rolled in the last turn."""
    purposes = [die.purpose for die in table.reports[-1].dice if die.unit == unit and " fire " in die.purpose]
    return [purposes.count(purpose) for purpose in dict.fromkeys(purposes)]


def dv(attacker, target, fire, *others, units=()):
    """The most successes with which the first attack of that order still misses, found by trying."""
    attacker = attacker | {"Admiral": 40}
    for count in range(1, 40):
        table = fight([attacker, target, *units], [*others, fire | {"Roll": successes(count, count)}])
        assert not table.void
        if table[target["Name"]].hp < table[target["Name"]].full_hp:
            return count - 1
    raise AssertionError("it never hit")


def tallies(report):
    return [(tally.deed, tally.by, tally.to, tally.amount) for tally in report.tallies]


def view(table, side=""):
    """The battle after its last turn, for that side or else for the public."""
    viewer = viewer_for(side, table.ruleset.standings(table.state)) if side else PUBLIC
    return View(table.ruleset, table.state, viewer, table.reports[-1].events if table.reports else ())


def heard(table, side=""):
    """The last turn's events, in words, without the list of initiative."""
    return [words(event.fact) for event in view(table, side).events if event.kind != "Initiative"]


def shown(table, side=""):
    """The status: each table's rows, by its title."""
    status = view(table, side).status_report(len(table.reports), ones)
    return {words(each.title): each.rows for each in status.tables}


def post(table, side=""):
    seen = view(table, side)
    report = table.reports[-1]
    status = seen.status_report(report.turn, Seeded(SEED))
    return str(
        render(Report(report.turn, [*report.story, *status.blocks], report.standings), "Post", viewer=seen.viewer)
    )


def warnings(table):
    return [str(warning) for warning in table.warnings]
