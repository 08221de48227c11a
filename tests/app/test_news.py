from gmsheets.api import Battle
from tests.gm import GM, VOLLEY

HOLD = "Unit | Action\nAvenger | Hold"
REINFORCEMENT = "[Ships]\nName | Side | Length | Status\nMalice | Sith | 400 | {status}"


def test_a_reinforcement_is_announced_once_and_again_in_a_replay(gm):
    assert "joins" not in gm.play(HOLD).out
    gm.enter(REINFORCEMENT.format(status=""))
    assert "Malice joins the battle for Sith." in gm.play(HOLD).out
    assert "joins" not in gm.play(HOLD).out
    gm("undo", "--to", 0)
    replayed = gm("resolve").out
    assert replayed.count("Malice joins") == 1 and "Nothing differs" in replayed


def test_a_renamed_unit_has_not_just_arrived(gm):
    gm.play(HOLD)
    gm("rename", "Reaver", "Ravager")
    assert "joins" not in gm.play(HOLD).out


def test_a_ship_that_is_entered_in_hyperspace_is_secret_until_it_exits(gm):
    gm.play(HOLD)
    gm.enter(REINFORCEMENT.format(status="Hyperspace"))
    assert gm["Malice"]["Hidden"] == "Yes"
    assert "Malice" not in gm.play(HOLD).out
    assert "Malice is revealed." in gm.play("Unit | Action\nMalice | Exit hyperspace").out


def test_a_ship_that_has_been_seen_does_not_vanish_in_hyperspace(gm):
    gm.enter("[Orders]\nTurn | Unit | Action\n1 | Reaver | Enter hyperspace\n2 | Avenger | Hold")
    gm("resolve")
    gm.type("Ships", "Avenger", Status="Hyperspace")
    posted = gm.play(HOLD).out
    assert "Reaver" in posted and "Avenger" in posted.partition("Republic ships")[2]


def test_a_unit_that_the_gm_brings_out_of_hiding_by_hand_gets_its_line(gm):
    gm.type("Ships", "Reaver", Hidden="Yes")
    assert "Reaver" not in gm.play(HOLD).out
    gm.type("Ships", "Reaver", Hidden=None)
    assert "Reaver is revealed." in gm.play(HOLD).out


def test_a_victory_is_announced_once_even_if_the_gm_typed_the_last_blow(gm):
    gm.play(HOLD)
    gm.type("Ships", "Reaver", Hull=0)
    assert "Victory for Republic" in gm.play(HOLD).out
    assert "Victory" not in gm.play(HOLD).out


def test_a_former_owners_order_is_void_and_the_past_stays_theirs(gm):
    gm.play(VOLLEY)
    gm.enter("[Orders]\nUnit | Action | Target | Count\nReaver | Damage | | 7\nReaver | Transfer | Republic")
    posted = gm("resolve", gm.sheet("Sith.csv", "Unit | Action\nReaver | Self-destruct")).out
    assert "Reaver passes from Sith to Republic." in posted and "because Reaver has changed hands" in posted
    taken = Battle(gm.path).statistics()["Owners"].set_index("Owner")["Taken"]
    assert dict(taken) == {"Republic": 60, "Sith": 307}


def test_a_slip_in_the_new_owners_name_makes_no_new_side(gm):
    sheet = gm.sheet("GM.csv", "Unit | Action | Target\nReaver | Transfer | Repblic")
    assert "Did you mean 'Republic'?" in gm.refused("resolve", sheet)


def test_remind_and_the_overview_say_who_is_awaited(tmp_path):
    gm = GM(tmp_path)
    gm.enter("[Ships]\nName | Side | Length | Hidden\nRaider | Pirates | 100 | Yes")
    gm.enter("[Orders]\nTurn | Unit | Action | Count\n1 | Avenger | Hold\n1 | Reaver | Damage | 1\n2 | Reaver | Hold")
    assert gm("remind").out.split("\n\n")[1:] == ["Orders are in from Republic.", "Still awaited: Sith.\n"]
    overview = gm.cells("Overview").values()
    assert "Orders for turn 1 are in from Republic." in overview
    assert "Awaited for turn 1: Pirates and Sith." in overview
