"""Two battles that differ only in what the Blues cannot see look the same to them, and to the public."""

import random
from typing import NamedTuple

import pytest

from tests.rulesets.fleet.skirmish import BATTLESHIP, CARRIER, CRUISER, SCOUT, fight, order, post, view

TURNS = (1, 2, 3)
NEAR = [f"{column}{row}" for column in "ABCDE" for row in range(1, 6)]
FAR = [f"{column}{row}" for column in "WXYZ" for row in range(17, 21)]
AT_A_UNIT = ["Direct fire", "Indirect fire", "Indirect fire", "Formation strike", "Data-link"]
BY_ITSELF = ["Hold", "Reform", "Withdraw", "All power to deflectors"]


class Forces(NamedTuple):
    units: list
    orders: list


def unit(chance, name, side, hexes, **cells):
    return {
        "Name": name,
        "Side": side,
        "Type": chance.choice([SCOUT, CRUISER, CRUISER, CARRIER, BATTLESHIP]),
        "Admiral": chance.randint(0, 6),
        "Weapons": chance.choice(["", "PBY Squadron", "2 Laser Array Battery"]),
        "Capabilities": chance.choice(["", "AEGIS", "Interceptors", "CIC"]),
        "Hex": chance.choice(hexes),
        "HP": chance.choice(["", 20]),
        "Integrity": chance.choice(["", 6]),
    } | cells


def orders_for(chance, names, hexes, targets, turns=TURNS):
    """Moves stay among those hexes. Many of the orders are void."""
    orders = []
    for turn in turns:
        for name in names:
            orders.append(order(chance.choice(["Move", "Move", "Shoot and scoot"]), chance.choice(hexes), name, turn))
            if targets:
                first, second = chance.choices(targets, k=2)
                orders.append(order(chance.choice(AT_A_UNIT), first, name, turn, otherwise=second))
            if chance.random() < 0.3:
                orders.append(order(chance.choice(BY_ITSELF), unit=name, turn=turn))
            if chance.random() < 0.1:
                orders.append(order("Damage", unit=name, turn=turn, count=30))
    return orders


def in_the_open(chance, secrets):
    """Both battles have these. The Blues also aim at the units that they cannot see."""
    units = [unit(chance, f"{side} {number}", side, NEAR) for side in ("Blues", "Reds") for number in (1, 2, 3)]
    names = [each["Name"] for each in units]
    orders = orders_for(chance, names[:3], NEAR, [*names, secrets[0]]) + orders_for(chance, names[3:], NEAR, names)
    orders += [order("Move", chance.choice(secrets), "Blues 1", turn) for turn in TURNS]
    return Forces(units, orders[::-1])


def lurkers(chance):
    """They are hidden, among the others."""
    units = [unit(chance, "Shade", "Reds", NEAR, Hidden="Yes")]
    for number in range(chance.randrange(3)):
        units.append(unit(chance, f"Lurker {number}", chance.choice(["Reds", "Greens"]), NEAR, Hidden="Yes"))
    names = [each["Name"] for each in units]
    orders = orders_for(chance, names, NEAR, [])
    orders += [order("Move", "Blues 2", chance.choice(names), chance.choice(TURNS))]
    return Forces(units, orders[::-1])


def distant(chance, sides):
    """They fight it out beyond the Blues' sensors. Ghost joins them in turn 1, from where the Blues may see it."""
    units = [unit(chance, f"Far {number}", sides[number % len(sides)], FAR) for number in range(chance.randint(2, 4))]
    names = ["Ghost", *(each["Name"] for each in units)]
    orders = orders_for(chance, names, FAR, names, TURNS[1:])
    units.append({"Name": "Ghost", "Side": "Reds", "Type": CRUISER, "Hex": "C3"})
    return Forces(units, [order("Move", chance.choice(FAR), "Ghost", override="Yes"), *orders])


def all_that_is_shown(common, secret, **settings):
    """Units that nothing can reach keep the battle undecided."""
    anchors = [{"Name": side + " base", "Side": side, "Type": SCOUT, "Hex": "A20"} for side in ("Blues", "Reds")]
    shown = []
    for last in TURNS:
        orders = [each for each in (*common.orders, *secret.orders) if each["Turn"] <= last]
        table = fight([*common.units, *secret.units, *anchors], orders, source=None, **settings)
        for side in ("Blues", ""):
            report = table.reports[-1].seen_by(view(table, side).viewer)
            shown += [post(table, side), view(table, side).scenes(), report.tallies, report.own_dice]
    return shown


@pytest.mark.parametrize("seed", range(8))
def test_hidden_units_change_nothing(seed):
    chance = random.Random(seed)
    common = in_the_open(chance, ["Shade"])
    settings = {"sensor_range": ["", 2][seed % 2], "sequence": ["", "All move, then all fire"][seed // 2 % 2]}
    one = all_that_is_shown(common, lurkers(chance), **settings)
    assert one == all_that_is_shown(common, lurkers(chance), **settings)


@pytest.mark.parametrize("seed", range(8))
def test_units_out_of_sight_change_nothing(seed):
    chance = random.Random(seed)
    common = in_the_open(chance, ["Far 0", "Far 1"])
    sides = ["Reds", "Greens"] if seed % 2 else ["Reds"]
    one = all_that_is_shown(common, distant(chance, sides), sensor_range=2)
    assert one == all_that_is_shown(common, distant(chance, sides), sensor_range=2)
