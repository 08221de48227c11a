import pytest

from gmsheets.core.dice import Seeded, derive
from gmsheets.core.problems import Refusal
from gmsheets.core.referee import play_attempt
from gmsheets.core.wording import words
from tests.gm import GM
from tests.tabletop import SEED, play, set_up

SHIPS = """
[Ships]
Name | Side | Type | Max SP | ATK | DEF | PRP | Tech | Population
Sabre | Blue | Cruiser | | | | | 2
Keep | Red | Battleship | 99 | 5 | 2 | 4 | | 1000
"""
BREACH = "7 | Armour breach | | -3 | -1"
HEAVY_HIT = "Sabre | Attack | Keep | | 41 6"


def battle(criticals, orders):
    return f"""
        {SHIPS}
        [Criticals]
        Face | Name | ATK | DEF | PRP
        {criticals}
        [Orders]
        Turn | Unit | Action | Target | With | Roll
        {orders}
        """


def struck(criticals, *faces):
    turns = (f"{turn} | {HEAVY_HIT}\n{turn} | Keep | Roll | | Critical | {face}" for turn, face in enumerate(faces, 1))
    return play("solaris", battle(criticals, "\n".join(turns)))


def test_a_gms_critical_changes_stats_from_the_next_turn_never_below_nothing_and_only_once():
    table = struck(BREACH, 7, 7)
    keep = table["Keep"]
    assert (keep.sp, keep.def_, keep.criticals) == (99 - (8 - 2) - 8, 2, ("Armour breach",))
    assert keep.stats_now == "ATK 5, DEF 0, PRP 3, shields 0%"
    assert "d7 7†: Armour breach. It has DEF -3 and PRP -1." in table.text
    assert "Armour breach. It has that one already" in table.text


def test_the_games_own_six_keep_their_special_effects_with_the_gms_numbers():
    table = struck("4 | Weapons | -1\n1 | Bridge | | -1", 4, 1)
    assert (table["Keep"].status, table["Keep"].stats_now) == ("Disabled", "ATK 4, DEF 1, PRP 4, shields 0%")
    assert "Weapons. It cannot launch missiles, and has ATK -1." in table.text
    assert "Bridge. It is disabled until combat ends. It has DEF -1." in table.text


def test_a_special_effect_follows_its_name_to_another_face_and_the_list_follows_the_die():
    keep = struck("6 | Bridge\n1 | Propulsion | | | -3", 1, 2, 6)["Keep"]
    assert (keep.status, keep.criticals) == ("Disabled", ("Propulsion", "Comms", "Bridge"))


@pytest.mark.parametrize(("criticals", "sides"), [("", 6), (BREACH, 7), (f"{BREACH}\n8 | Fire", 8)])
def test_the_die_has_as_many_faces_as_the_table(criticals, sides):
    die = play("solaris", battle(criticals, f"1 | {HEAVY_HIT}")).reports[0].dice[2]
    assert (die.sides, die.value) == (sides, derive(SEED, 1, "keep", "Critical (volley from blue)", 1, sides))


def test_a_critical_roll_is_checked_against_that_die():
    with pytest.raises(Refusal, match="8 is not on a d7"):
        play("solaris", battle(BREACH, "1 | Keep | Roll | | Critical | 8"))


def test_the_attempt_post_asks_for_that_die_and_gives_the_face_of_living_quarters():
    table = set_up("solaris", battle("7 | Living Quarters\n5 | Fire", f"1 | {HEAVY_HIT}"))
    owed = words(play_attempt(table.ruleset, table.state, table.orders, 1, Seeded(SEED)).events[-1].fact)
    assert owed.startswith("Keep: d7 critical")
    assert owed.endswith("(on a 7, also d100 population).")


@pytest.mark.parametrize(
    ("criticals", "problem"),
    [
        ("8 | Fire", "Criticals!A2: no critical has Face 7. Number them from 1 to 7, with no gap."),
        ("6 | Fire", "Fire has Face 6 too. Give each critical its own, from 1 to 7."),
        ("7 | Fire, aft", "would be read as two criticals"),
        ("3 | Shield | lots", "'lots'"),
    ],
)
def test_a_faulty_table_is_one_clear_problem(criticals, problem):
    with pytest.raises(Refusal) as refusal:
        set_up("solaris", battle(criticals, ""))
    (only,) = refusal.value.problems
    assert problem in str(only)


def test_an_import_adds_a_critical_or_changes_one_by_its_name(tmp_path):
    gm = GM(tmp_path, "solaris", SHIPS)
    gm.enter("[Criticals]\nFace | Name | DEF\n7 | Armour breach | -2\n4 | Weapons | -1")
    gm.enter("[Ships]\nName | Criticals\nKeep | armour breach, weapons")
    assert len(gm.tables["Criticals"]) == 7
    assert (gm["Keep"]["Criticals"], gm["Keep"]["Stats now"]) == (
        "Weapons, Armour breach",
        "ATK 1, DEF 0, PRP 4, shields 0%",
    )


def test_a_bridge_that_the_gm_respells_still_disables_and_one_that_is_renamed_does_not(tmp_path):
    for spelling, status in (("BRIDGE", "Disabled"), ("Galley", "Active")):
        gm = GM(tmp_path / spelling, "solaris", SHIPS)
        gm.type("Criticals", "Bridge", Name=spelling)
        gm.play(f"Unit | Action | Target | With | Roll\n{HEAVY_HIT}\nKeep | Roll | | Critical | 1")
        assert (gm["Keep"]["Criticals"], gm["Keep"]["Status"]) == (spelling, status)
