import random

import pytest

from gmsheets.core.dice import lowest_face
from gmsheets.core.problems import Refusal
from gmsheets.core.report import viewer_for
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.views import View
from gmsheets.posts.render import render
from gmsheets.rulesets.naval import RULESET
from gmsheets.rulesets.naval.tables import LOCATIONS
from tests.tabletop import play


def ambush(orders, *, avenger="", ghost="", wisp=""):
    """Ghost, with Shade in it, and Wisp are hidden. The keywords give a unit's last cells."""
    return play(
        "naval",
        f"""
        [Ships]
        Name | Side | Length | Armament | Hidden | Status | Towing
        Avenger | Republic | 1000 | 10 Turbolaser Batteries, 24 Quadlaser Cannons | | {avenger}
        Ghost | Sith | 400 | 10 Ion Cannons | Yes | {ghost}
        Hulk | Sith | 100 | | | Adrift
        [Squadrons]
        Name | Side | Type | Carrier | Hidden | Status | Bombing run
        Gold | Republic | Alpha Fighter
        Shade | Sith | Sith Bomber | Ghost
        Fang | Sith | Sith Bomber | Ghost | | Flying
        Wisp | Sith | Sith Bomber | | Yes | {wisp}
        [Orders]
        Turn | Unit | Action | Target | Count
        {orders}
        """,
    )


def posts(table):
    return "\n".join(part for report in table.reports for part in render(report, "").parts)


@pytest.mark.parametrize(
    ("order", "cells", "unit"),
    [
        ("Ghost | Fire | Avenger", {}, "Ghost"),
        ("Ghost | Launch", {}, "Ghost"),
        ("Shade | Launch", {}, "Ghost"),
        ("Ghost | Exit hyperspace", {"ghost": "Hyperspace"}, "Ghost"),
        ("Ghost | Reveal", {}, "Ghost"),
        ("Wisp | Dogfight | Gold", {}, "Wisp"),
        ("Wisp | Strafe | Avenger", {}, "Wisp"),
        ("Wisp | Prepare bombing | Avenger", {}, "Wisp"),
        ("Wisp | Bomb", {"wisp": "| Avenger"}, "Wisp"),
    ],
)
def test_a_unit_is_revealed_before_its_deed_is_told(order, cells, unit):
    table = ambush(f"1 | {order}", **cells)
    assert table.text.splitlines()[0] == f"{unit} is revealed."
    assert all(event.known_to is None for event in table.events)
    assert ("Shade" in posts(table)) == (unit == "Ghost")


@pytest.mark.parametrize(
    "orders",
    [
        "1 | Ghost | Move | Long 1\n1 | Ghost | Recharge\n1 | Wisp | Move | Long 1\n1 | Ghost | Recover",
        "1 | Ghost | Enter hyperspace",
        "1 | Ghost | Self-destruct\n2 | Gold | Hold",
        "1 | Shade | Damage | | 12",
        "1 | Ghost | Fire | Hulk\n1 | Wisp | Strafe | Gold",
        "1 | Avenger | Fire | Ghost\n1 | Gold | Dogfight | Wisp",
    ],
)
def test_nothing_else_gives_a_unit_away(orders):
    public = posts(ambush(orders))
    assert [name for name in ("Ghost", "Shade", "Wisp") if name in public] == []


def test_a_hidden_ship_neither_stops_nor_breaks_a_blockade_until_it_is_revealed():
    assert ambush("1 | Avenger | Blockade\n2 | Ghost | Move | Long 1")["Avenger"].blockading
    assert not ambush("1 | Avenger | Blockade\n2 | Ghost | Launch")["Avenger"].blockading


@pytest.mark.parametrize("order", ["Blockade", "Tow | Hulk"])
def test_a_ship_cannot_blockade_or_tow_unseen(order):
    assert ambush(f"1 | Ghost | {order}", avenger="Abandoned").void == [(1, "Ghost")]
    assert ambush(f"1 | Ghost | {order}\n1 | Ghost | Reveal", avenger="Abandoned").void == []


def test_a_tow_parts_when_the_gm_hides_the_tug():
    assert ambush("1 | Ghost | Move | Long 1", ghost="| Hulk")["Hulk"].location == "Short"


def test_the_loss_of_a_hidden_carriers_flying_squadron_is_public():
    assert "Fang is destroyed." in ambush("1 | Avenger | Fire | Fang").text


def test_a_squadron_in_plain_sight_docks_in_a_hidden_ship_only_by_name():
    assert ambush("1 | Ghost | Recover")["Fang"].status == "Flying"
    assert ambush("1 | Fang | Recover").text == "Fang drops out of sight."


def test_a_hidden_squadron_docks_in_a_ship_in_plain_sight_only_by_name_and_after_the_others():
    reds = "\n".join(f"Red {number} | Republic | Beta Fighter" for number in range(1, 5))
    table = play(
        "naval",
        f"""
        [Ships]
        Name | Side | Length
        Avenger | Republic | 1000
        [Squadrons]
        Name | Side | Type | Hidden
        Ace | Republic | Alpha Fighter | Yes
        {reds}
        [Orders]
        Turn | Unit | Action | Target
        1 | Avenger | Recover | Ace
        1 | Avenger | Recover
        2 | Avenger | Recover | Ace
        """,
    )
    assert table.text == "Avenger recovers Red 1, Red 2, Red 3 and Red 4."
    assert table.void == [(1, "Avenger")]
    assert table["Ace"].status == "Docked"


def test_a_squadron_cannot_be_hidden_in_a_dogfight():
    with pytest.raises(Refusal, match="Wisp cannot be hidden in a dogfight"):
        ambush("", wisp="Dogfighting")


def test_a_sides_own_status_marks_its_hidden_units():
    table = ambush("1 | Gold | Hold")
    view = View(RULESET, table.state, viewer_for("Sith", table.reports[0].standings))
    assert render(view.status_report(1, lowest_face), "", viewer=view.viewer).parts[0].count("Hidden") == 2


SHIPS = [
    "Avenger | Republic | 900 | 9 Turbolaser Batteries, 4 Quadlaser Cannons",
    "Reaver | Sith | 300 | 9 Ion Cannons, 2 Quadlaser Cannons",
    "Hulk | Sith | 100 | | Adrift",
]
SQUADRONS = [
    "Gold | Republic | Alpha Fighter",
    "Hammer | Republic | Beta Fighter | Avenger",
    "Fang | Sith | Sith Bomber",
    "Talon | Sith | Sith Interceptor | Reaver",
]
SEEN = [row.split(" |")[0] for row in (*SHIPS, *SQUADRONS)]
UNSEEN = ["Ghost", "Wreck", "Shade", "Wisp"]
QUIET_ACTIONS = ["Move", "Hold", "Recharge", "Enter hyperspace", "Tow", "Blockade", "Self-destruct", "Damage"]
TURNS = (1, 2, 3, 4)


def random_order(chance, turn, unit, action):
    target = chance.choice(SEEN) if action.target and (action.target.required or chance.random() < 0.5) else ""
    if action.name in ("Move", "Exit hyperspace"):
        target = chance.choice(LOCATIONS[2:4])
    count = chance.choice([6, 12, 500]) if action.gm else ""
    return f"{turn} | {unit} | {action.name} | {target} | {count} | {chance.choice('nnnny')}"


def open_orders(chance):
    """In some turns the Sith have none."""
    actions = [action for action in RULESET.actions if not action.gm and action.name != "Self-destruct"]
    attacks = ["Fang | Prepare bombing | Avenger", "Gold | Dogfight | Fang", "Avenger | Fire | Reaver"]
    rows = [f"1 | {attack}" for attack in attacks]
    for turn in TURNS:
        units = chance.choice([SEEN, ["Avenger", "Gold", "Hammer"]])
        rows += [random_order(chance, turn, chance.choice(units), chance.choice(actions)) for _ in range(8)]
    return rows


def secret_orders(chance):
    actions = [RULESET.all_actions[name] for name in QUIET_ACTIONS]
    rows = [random_order(chance, turn, chance.choice(UNSEEN), chance.choice(actions)) for turn in TURNS * 3]
    return [*rows, *(f"{chance.choice(TURNS)} | {order}" for order in ("Ghost | Recover", "Wisp | Recover | Ghost"))]


def secret_units(chance):
    status = chance.choice(["", "Hyperspace"])
    side = chance.choice(["Sith", "Pirates"])
    ships = [f"Ghost | Sith | 500 | Gravity Well Generator | {status} | Yes", f"Wreck | {side} | 90 | | Adrift | Yes"]
    return ships, ["Shade | Sith | Sith Defender | Ghost", "Wisp | Sith | Sith Bomber | | Yes"]


def played(ships, squadrons, orders):
    ships = ["[Ships]", "Name | Side | Length | Armament | Status | Hidden", *SHIPS, *ships]
    squadrons = ["[Squadrons]", "Name | Side | Type | Carrier | Hidden", *SQUADRONS, *squadrons]
    orders = ["[Orders]", "Turn | Unit | Action | Target | Count | Repeat", *orders]
    return play("naval", "\n".join([*ships, *squadrons, *orders]))


def as_seen(table, viewer):
    """All but the victory, which a hidden unit may put off."""
    view = View(RULESET, table.state, viewer, table.reports[-1].events)
    seen = [view.scenes(), render(view.status_report(4, lowest_face), "", viewer=viewer)]
    for report in table.reports:
        report.blocks = [block for block in report.blocks if getattr(block, "kind", "") not in ("Victory", "Draw")]
        sifted = report.seen_by(viewer)
        seen += [render(report, "", viewer=viewer), sifted.standings, sifted.tallies]
    return seen


@pytest.mark.parametrize("seed", range(25))
def test_a_battle_with_hidden_units_looks_to_others_like_one_without_them(seed):
    chance = random.Random(seed)
    orders = open_orders(chance)
    plain = played([], [], orders)
    for order in secret_orders(chance):
        orders.insert(chance.randrange(len(orders)), order)
    secretive = played(*secret_units(chance), orders)
    for viewer in (PUBLIC, viewer_for("Republic", plain.reports[0].standings)):
        assert as_seen(secretive, viewer) == as_seen(plain, viewer)
