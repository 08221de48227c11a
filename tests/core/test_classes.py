import pytest

from gmsheets.api import Battle
from gmsheets.core.problems import Refusal
from tests.gm import GM
from tests.tabletop import set_up

HAMMERHEADS = """
[Classes]
Name | Length | Armament | Troops | Also called
Hammerhead | 1200 | 10 Turbolaser Batteries | 500 | HH
[Ships]
Name | Side | Class | Length | Armament
Avenger | Republic | Hammerhead
Valiant | Republic | hammerhead-class cruiser | | 4 Turbolaser Batteries
Tender | Republic | HH | 300 | None
Reaver | Sith | Something else | 400 | 1 Ion Cannon
"""


def test_a_blank_stat_is_the_classs_and_a_filled_one_the_ships_own():
    table = set_up("naval", HAMMERHEADS)
    ships = [table[name] for name in ("Avenger", "Valiant", "Tender", "Reaver")]
    assert [ship.hull for ship in ships] == [1200, 1200, 300, 400]
    assert [sum(guns for guns, _ in ship.armament) for ship in ships] == [10, 4, 0, 1]
    assert [ship.troops for ship in ships] == [500, 500, 500, None]


def test_mending_a_class_mends_its_ships_and_leaves_their_damage(tmp_path):
    gm = GM(tmp_path, tables=HAMMERHEADS)
    gm.play("Unit | Action | Count\nValiant | Damage | 1300")
    gm.type("Classes", "Hammerhead", Length=1500, Armament="20 Turbolaser Batteries")
    gm.play("Unit | Action | Target\nAvenger | Fire | Reaver")
    assert (gm["Avenger"]["Hull"], gm["Valiant"]["Hull"], gm["Reaver"]["Shields"]) == (1500, 1100, 300)
    assert ("Ships", gm.place("Ships", "Avenger", "Length").address) not in gm.cells("Ships")


@pytest.mark.parametrize(
    ("change", "problems"),
    [
        (("Avenger | Republic | Hammerhead", "Avenger | Republic | Hamerhead"), ["Did you mean 'Hammerhead'?"]),
        (
            ("Hammerhead | 1200", "Hammerhead | "),
            ["here and for 'Hammerhead'", "here and for 'hammerhead-class cruiser'"],
        ),
        (("Hammerhead | 1200", "Hammerhead | long"), ["'long' is not a number"]),
    ],
)
def test_a_length_that_no_class_gives_is_a_problem_that_names_its_cause(change, problems):
    with pytest.raises(Refusal) as refusal:
        set_up("naval", HAMMERHEADS.replace(*change))
    assert len(refusal.value.problems) == len(problems)
    assert all(text in found.text for text, found in zip(problems, refusal.value.problems, strict=True))


def test_a_ship_with_no_weapons_draws_a_warning_once(tmp_path):
    gm = GM(tmp_path)
    assert "Dread has no weapons" in gm.enter("[Ships]\nName | Side | Class | Length\nDread | Sith | Unknown | 900").err
    assert "has no weapons" not in gm.play().err


def test_a_new_squadron_takes_its_carriers_side_and_player_for_good(tmp_path):
    gm = GM(tmp_path)
    gm.enter(
        "[Ships]\nName | Player\nAvenger | Pat\n[Squadrons]\nName | Type | Carrier\nGold | Alpha Fighter | Avenger"
    )
    gm.play("Unit | Action\nAvenger | Launch")
    gm.play("Unit | Action | Target\nAvenger | Transfer | Sith")
    assert (gm["Gold"]["Side"], gm["Gold"]["Player"]) == ("Republic", "Pat")


def test_a_solaris_ship_has_its_types_stats_and_may_carry_its_own_weapons():
    text = """
    [Ship types]
    Name | SP | ATK | DEF | Weapons
    Monitor | 12 | 3 | 2 | Lasers
    [Ships]
    Name | Side | Type | DEF | Weapons
    Anvil | Red | Monitor
    Lance | Red | Monitor | 0 | Missiles
    """
    ships = [set_up("solaris", text)[name] for name in ("Anvil", "Lance")]
    assert [(each.sp, each.atk, each.def_, each.weapons) for each in ships] == [
        (12, 3, 2, ("Lasers",)),
        (12, 3, 0, ("Missiles",)),
    ]


def test_a_solaris_stat_that_follows_its_type_stays_blank_in_the_sheet_and_the_export(tmp_path):
    gm = GM(tmp_path, "solaris", "[Ships]\nName | Side | Type\nWren | Blue | Fighter")
    gm.play("Unit | Action\nWren | Hold")
    for header in ("Max SP", "ATK", "PRP", "Shield percent"):
        assert gm["Wren"][header] is None
        assert ("Ships", gm.place("Ships", "Wren", header).address) not in gm.cells("Ships")


def test_a_jumpgate_group_at_full_strength_follows_its_types_craft(tmp_path):
    tables = """
    [Players]
    Name | Email
    Vance | vance@example.org
    [Systems]
    Name | Sector
    Sol | A1
    [Ship types]
    Name | Length | Craft | Jump engine
    Omega | 1714 | | Yes
    Fury | | 12
    [Ships]
    Name | Player | Type | System | Square
    Agincourt | Vance | Omega | Sol | B2
    Alpha | Vance | Fury | Sol | B2
    """
    gm = GM(tmp_path, "jumpgate", tables)
    assert (gm["Agincourt"]["Hull"], gm["Agincourt"]["Jump engine"], gm["Alpha"]["Craft"]) == (1800, "Yes", 12)
    gm.type("Ship types", "Fury", Craft=8)
    assert (gm["Alpha"]["Craft"], gm["Alpha"]["Full craft"]) == (8, 8)


@pytest.mark.parametrize(
    ("game", "roster", "rows"),
    [
        ("naval", "Ships", "Name | Side | Class\nA | Red | Sample dreadnought\nB | Blue | Sample cruiser"),
        ("solaris", "Ships", "Name | Side | Type\nA | Red | Sample bulwark\nB | Blue | Sample picket"),
        ("fleet", "Units", "Name | Side | Type | Hex\nA | Red | Sample bulwark | C3\nB | Blue | Sample picket | C5"),
    ],
)
def test_the_samples_fight_to_an_end_and_the_larger_wins(tmp_path, game, roster, rows):
    gm = GM(tmp_path, game, f"[{roster}]\n{rows}")
    endings = Battle(gm.path).odds(to_the_end=True, runs=10, seed=1).sample.endings
    assert {ending.name for ending in endings} == {"Red"}


def test_a_total_or_a_code_fence_in_an_imported_catalogue_is_no_class(gm):
    done = gm.enter("[Classes]\nName | Length\nPike | 300\nLance | 400\nTotal | 700\n```")
    assert "Classes: 2 rows added" in done.out
