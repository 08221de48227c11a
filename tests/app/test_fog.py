"""Two battles that differ only in what Blue cannot see must look the same to Blue, in all that gmsheets writes."""

from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmsheets.core.tables import Role
from gmsheets.rulesets import load
from tests.gm import GM, run


class Scenario(NamedTuple):
    game: str
    tables: str  # it ends with the roster that Red's secret units join
    secret_unit: str
    places: tuple[str, ...]
    header: str
    open_orders: str
    secret_orders: tuple[str, ...]  # none of which gives the unit away


NAVAL = Scenario(
    "naval",
    """[Ships]
    Name | Side | Length | Armament | Location | Hidden
    Lance | Blue | 900 | 10 Turbolaser Battery | Short
    Anvil | Red | 900 | 10 Turbolaser Battery | Short""",
    "{name} | Red | 500 | 20 Ion Cannon | {place} | Yes",
    ("Short", "Long 1", "Extreme 2"),
    "Unit | Action | Target | Count",
    "Lance | Fire | Anvil\nLance | Blockade\nAnvil | Fire | Lance",
    ("{name} | Move | {place}", "{name} | Recharge", "{name} | Damage | | 5000", "{name} | Enter hyperspace"),
)
SOLARIS = Scenario(
    "solaris",
    """[Ships]
    Name | Side | Type | Population | Hidden
    Lance | Blue | Battleship | 900
    Anvil | Red | Battleship | 900""",
    "{name} | Red | {place} | 400 | Yes",
    ("Cruiser", "Frigate", "Liveship"),
    "Unit | Action | Target | Count | Roll",
    "Lance | Attack | Anvil\nAnvil | Attack | Lance",
    ("{name} | Defend", "{name} | Retreat | | | 90", "{name} | Flank | | | 99", "{name} | Damage | | 500"),
)
FLEET = Scenario(
    "fleet",
    """[Units]
    Name | Side | Type | Hex | Hidden
    Lance | Blue | Cruiser Task Force | C3
    Anvil | Red | Cruiser Task Force | C5""",
    "{name} | Red | Scout Flotilla | {place} | Yes",
    ("C4", "D3", "A1"),
    "Unit | Action | Target | Count | With | Roll",
    "Lance | Direct fire | Anvil\nAnvil | Direct fire | Lance",
    ("{name} | Move | {place}", "{name} | Withdraw", "{name} | Damage | | 500", "{name} | Roll | | | Initiative | 7"),
)
BEYOND_SENSORS = FLEET._replace(
    tables=f"[Settings]\nSetting | Value\nSensor range | 4\n{FLEET.tables}",
    secret_unit="{name} | Red | Scout Flotilla | {place}",
    places=("T15", "V16", "Z20"),
)
JUMPGATE = Scenario(
    "jumpgate",
    """[Players]
    Name | Email | Side
    Blue | blue@example.org | Earth
    Red | red@example.org | Narn
    [Systems]
    Name | Sector
    Sol | A1
    [Ships]
    Name | Player | Length | Jump engine | System | Square | Facing | Hidden
    Lance | Blue | 900 | Yes | Sol | C4 | S
    Anvil | Red | 900 | No | Sol | K9 | N""",
    "{name} | Red | 1700 | No | Sol | {place} | N | Yes",
    ("C5", "C6", "D6"),
    "Unit | Action | Target | Count | Posted",
    "Lance | Move | C6 | | 2026-03-02 08:00\nLance | Damage | | 5\nAnvil | Move | K8 | | 2026-03-02 09:00",
    ("{name} | Move | {place}", "{name} | Hold", "{name} | Damage | | 100", "{name} | Damage | | 9000"),
)


def secrets_of(scenario):
    """Up to two units, each with where it starts, its order, and the place that the order may name."""
    places = st.sampled_from(scenario.places)
    unit = st.tuples(places, st.sampled_from(scenario.secret_orders), places)
    return st.dictionaries(st.sampled_from(["Ghost", "Anvil II", "Aaa"]), unit, min_size=1, max_size=2)


def every_column(game):
    """A Status line with all that one can show of the game's first roster."""
    roster = next(table for table in load(game).tables if table.role is Role.ROSTER)
    headers = [column.header for column in roster.columns if column.header != "Last turn"]
    return " ".join(f"{{{header}}}" for header in [*headers, "Actions", "Notes"])


def all_that_blue_sees(folder, scenario, secrets):
    rows = [scenario.secret_unit.format(name=name, place=start) for name, (start, _, _) in secrets.items()]
    orders = [order.format(name=name, place=end) for name, (_, order, end) in secrets.items()]
    gm = GM(folder, scenario.game, "\n".join([scenario.tables, *rows]))
    seen = [gm("post").out, gm("post", "--private", "Blue").out, gm("remind").out]
    gm.enter("\n".join(["[Orders]", scenario.header, scenario.open_orders, *orders]))
    if scenario.game == "solaris":
        seen.append(gm("attempt").out)
    seen.append(gm("resolve").out)
    gm("undo")
    gm.enter("[Orders]\nUnit | Action | Count\nAnvil | Damage | 1")
    seen.append(gm("resolve").out)
    for command in (["post"], ["post", "--correction"], ["stats"]):
        seen += [gm(*command).out, gm(*command, "--private", "Blue").out]
    seen.append(gm("post", "--for", "Red").out)
    seen.append(gm("post", "--style", "brief", "--format", "discord", "--private", "Blue").out)
    if scenario.game != "solaris":
        gm("map")
        gm("map", "--private", "Blue")
    gm("sheets", folder / "out")
    gm.type("Settings", "Status line", Value=every_column(scenario.game))
    for flags in (["--style", "brief", "--format", "discord"], ["--private", "Blue"]):
        seen.append(gm("post", *flags).out)
    files = [*sorted(folder.glob("*.png")), folder / "out" / "Turn 2 - Blue.xlsx"]
    return gm, seen, [path.read_bytes() for path in files]


@pytest.mark.parametrize(
    "scenario",
    [NAVAL, SOLARIS, FLEET, BEYOND_SENSORS, JUMPGATE],
    ids=["naval", "solaris", "fleet", "sensors", "jumpgate"],
)
def test_a_side_learns_nothing_of_what_it_cannot_see(tmp_path_factory, scenario):
    _, *without_secrets = all_that_blue_sees(tmp_path_factory.mktemp("open"), scenario, {})

    @settings(max_examples=4)
    @given(secrets_of(scenario))
    def check(secrets):
        gm, *with_secrets = all_that_blue_sees(tmp_path_factory.mktemp("secret"), scenario, secrets)
        assert with_secrets == without_secrets
        own = gm("post", "--private", "Red").out
        assert all(name in own for name in secrets)

    check()


AMBUSH = """
[Ships]
Name | Side | Player | Type | Hidden
Lance | Blue | | Cruiser
Anvil | Red | Rita | Battleship
Pike | Red | Rolf | Cruiser
Stalker | Red | Rita | Cruiser | Yes
"""


def test_a_private_post_is_marked_and_is_shared_by_allies(tmp_path):
    gm = GM(tmp_path, "solaris", AMBUSH)
    gm.play("Unit | Action\nStalker | Defend")
    private = gm("post", "--private", "rolf").out
    assert private.startswith("== PRIVATE for Red. Space battle: turn 1 ==\n\nOnly Red may see this.")
    assert "Stalker" in private and "Stalker" in gm("post", "--private", "GM").out
    assert "Stalker" not in gm("post", "--for", "Rita").out
    assert "Did you mean 'Rolf'" in gm.refused("post", "--private", "Rolv")


@pytest.mark.parametrize("target", ["Stalker", "Stalkr"])
def test_a_players_sheet_gets_the_answer_for_an_unknown_name(tmp_path, target):
    answers = []
    for tables in (AMBUSH, AMBUSH.replace("Stalker", "Other")):
        gm = GM(tmp_path / str(len(answers)), "solaris", tables)
        sheet = gm.sheet("Blue.csv", f"Unit | Action | Target\nLance | Attack | {target}")
        answers.append(gm.refused("resolve", sheet))
    assert answers[0] == answers[1] and f"no unit named '{target}'" in answers[0]


def test_the_gms_own_row_against_a_hidden_unit_admits_nothing(tmp_path):
    gm = GM(tmp_path, "solaris", AMBUSH)
    posted = gm.play("Unit | Action | Target\nLance | Attack | Stalker").out
    assert "Void: Lance's Attack, because its target is not in sight." in posted
    assert "Stalker" not in posted + gm("post", "--private", "Blue").out
    assert "Stalker is hidden" in gm.tables["Log"][0]["Text"]


def test_the_published_dice_verify_and_name_no_unit_that_stayed_hidden(tmp_path):
    gm = GM(tmp_path, "solaris", AMBUSH)
    gm.play("Unit | Action | Target\nLance | Attack | Anvil\nStalker | Flank")
    gm("reveal", "--out", tmp_path / "dice.txt")
    record = (tmp_path / "dice.txt").read_text(encoding="utf-8")
    assert "lance" in record and "stalker" not in record
    assert "follow from the seed" in run("verify", tmp_path / "dice.txt").out


def test_batch_gives_a_folder_of_their_own_to_each_owner_who_knows_more(tmp_path):
    gm = GM(tmp_path, "solaris", AMBUSH)
    gm.sheet("battle/Turn 1/GM.csv", "Unit | Action\nLance | Hold\nAnvil | Hold\nPike | Hold")
    assert run("batch", tmp_path, "--jobs", 1).status == 0
    posts = tmp_path / "battle" / "Posts"
    has_stalker = {path.parent.name: "Stalker" in path.read_text("utf-8") for path in posts.rglob("Turn 1 post.txt")}
    assert has_stalker == {"Posts": False, "PRIVATE for Rita": True, "PRIVATE for Rolf": True}
