"""Small Fleet Action battles for the tests. Unless a test enters a die, every die is a 1, and so no success."""

from tests.tabletop import play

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


def warnings(table):
    return [str(warning) for warning in table.warnings]
