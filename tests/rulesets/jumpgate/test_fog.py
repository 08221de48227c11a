"""Two battles differ only in Red's hidden units and in the orders for them, none of which gives one away."""

import random

import pytest

from gmsheets.core.dice import Seeded
from gmsheets.core.referee import play_turn
from gmsheets.posts.render import render
from tests import tabletop
from tests.rulesets.jumpgate.setting import battle, status, view, viewer

SQUARES = ["D4", "D5", "D3", "E4", "E5", "C4", "F4"]
SHIPS = """
    Ark | Ada | 2000 | D4 | E | Yes
    Barge | Ben | 300 | D5 | N | Yes
    Foe | Zed | 900 | F4 | W | Yes
    Late | Zed | 900 | | | Yes | Twin | Hyperspace | Home | 2030-04-24 20:00
"""
GROUPS = "A | Ada | 4 | D4\nB | Ada | 8 | | Ark\nY | Zed | 3 | E5\nZ | Zed | 4 | E5"
IN_SIGHT = {"Ada": ["Ark", "A", "B"], "Ben": ["Barge"], "Zed": ["Foe", "Late", "Y", "Z"]}
HIDDEN = {"Zed": ["Ghost", "Imp", "Mite", "Stowaway"], "Yan": ["Wraith", "Shade", "Moles"]}
MINUTES = {"Ada": 0, "Ben": 0.25, "Zed": 0.5, "Yan": 0.75}
HOURS = {1: [0, 3, 8], 2: [12, 16, 25], 3: [30, 41]}


def order_in_sight(rng, turn):
    player = rng.choice(list(IN_SIGHT))
    other = rng.choice([unit for units in IN_SIGHT.values() for unit in units])
    actions = [
        *[f"Move | {rng.choice(SQUARES)}"] * 5,
        *(f"{action} | {other}" for action in ("Launch", "Recover", "Merge")),
        f"Attack | {other} | lasers | {rng.choice([0, 2, 5000])}",
        f"Exit | {rng.choice(SQUARES)}",
        "Damage | | | 1",
        "Gate",
        "Jump point",
        "Hold" if player == "Zed" else "Follow",
    ]
    return (
        f"{turn} | {rng.choice(HOURS[turn]) + MINUTES[player]} | {rng.choice(IN_SIGHT[player])} | {rng.choice(actions)}"
    )


def hidden_order(rng, turn):
    player = rng.choice(["Zed", "Zed", "Yan"])
    units = [*HIDDEN[player], "Chip"] if (player, turn) == ("Zed", 1) else HIDDEN[player]
    actions = [
        *[f"Move | {rng.choice(SQUARES)}"] * 4,
        *(f"{action} | {rng.choice(units)}" for action in ("Recover", "Merge")),
        f"Damage | | | {rng.choice([1, 5000])}",
        "Destination | Near",
        "Gate",
        "Jump point",
        "Follow",
        "Hold",
    ]
    return f"{turn} | {rng.choice(HOURS[turn]) + MINUTES[player]} | {rng.choice(units)} | {rng.choice(actions)}"


def with_hidden_units(rng, orders):
    ships = f"""{SHIPS.strip()}
        Ghost | Zed | 2000 | {rng.choice(SQUARES)} | N | Yes
        Wraith | Yan | 900 | {rng.choice(SQUARES)} | S | Yes | {rng.choice(["Home", "Near"])}
    """
    groups = f"""{GROUPS}
        Imp | Zed | {rng.randint(1, 9)} | {rng.choice(SQUARES)}
        Mite | Zed | {rng.randint(1, 9)} | {rng.choice(SQUARES)}
        Stowaway | Zed | 6 | | Foe
        Shade | Yan | 6 | | Wraith
    """
    army = "[Ground forces]\nName | Player | System | Square | Hidden\nMoles | Yan | Corner | H8 | Yes"
    orders = list(orders)
    for order in ["1 | 3.5 | Imp | Split | Chip | | 3", *(hidden_order(rng, turn) for turn in HOURS for _ in range(8))]:
        orders.insert(rng.randint(0, len(orders)), order)
    hidden = ["Ghost", "Wraith", "Imp", "Mite", "Stowaway"]
    text = battle(ships, "\n".join(orders), groups=groups, more=army, hidden=hidden)
    return text.replace("[Systems]", "Yan | yan@example.org | Red\n[Systems]")


def all_that_is_seen(text):
    table = tabletop.set_up("jumpgate", text)
    seen = []
    for turn in HOURS:
        orders = [order for order in table.orders if order.turn == turn]
        table.state, report, _, _ = play_turn(table.ruleset, table.state, orders, turn, Seeded(tabletop.SEED))
        table.reports.append(report)
        for who in ("public", "Ada"):
            seer = viewer(table, who)
            known = report.seen_by(seer)
            seen += [str(render(report, "Test", viewer=seer)), status(table, who), view(table, who).scenes()]
            seen += [known.events, known.standings, known.tallies]
    return seen


@pytest.mark.parametrize("seed", range(25))
def test_hidden_units_change_nothing_that_another_side_sees(seed):
    rng = random.Random(seed)
    orders = [order_in_sight(rng, turn) for turn in HOURS for _ in range(10)]
    without = all_that_is_seen(battle(SHIPS, "\n".join(orders), groups=GROUPS))
    for seen, expected in zip(all_that_is_seen(with_hidden_units(rng, orders)), without, strict=True):
        assert seen == expected
