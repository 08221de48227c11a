"""From a pasted thread to a finished turn. The reader's own steps are tested in tests/orders/reader."""

from tests.gm import GM, run

THREAD = """Republic — Today at 7:02 PM
The admiral put down her tea.
Avenger fires 40 turbolasers at the Reaver.

Sith — Today at 7:31 PM
> Avenger fires 40 turbolasers at the Reaver.
reaver shoots back at avenger
"""


def post(gm, text, name="thread.txt"):
    path = gm.folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def orders(gm, *headers):
    return [tuple(row[header] for header in headers) for row in gm.tables["Orders"]]


def test_a_thread_is_resolved_and_the_gm_is_told_whose_orders_were_found(gm):
    done = gm("resolve", post(gm, THREAD))
    assert (gm["Reaver"]["Shields"], gm["Avenger"]["Shields"]) == (400 - 40 * 5, 1600 - 10 * 6)
    assert "1 order from Republic and 1 order from Sith" in done.err


def test_check_shows_what_became_of_each_line(gm):
    lines = gm("check", post(gm, THREAD)).out.splitlines()
    assert [" ".join(line.replace(":", "").split()[:4]) for line in lines[:5]] == [
        "thread.txt, line 1 story",
        "thread.txt, line 3 order",
        "thread.txt, line 5 story",
        "thread.txt, line 6 withdrawn",
        "thread.txt, line 7 order",
    ]


def test_a_question_stops_the_turn_until_it_is_cleared_on_the_sheet(gm):
    thread = post(gm, THREAD.replace("at avenger", "at avenger unless she surrenders"))
    assert "Use 'gmsheets load'" in gm.refused("resolve", thread)
    gm("load", thread)
    assert orders(gm, "Unit", "Target", "From", "Said")[1] == (
        "Reaver",
        "Avenger",
        "Sith",
        "reaver shoots back at avenger unless she surrenders",
    )
    assert str(gm.place("Orders", 3, "Question")) in gm.refused("resolve")
    gm.type("Orders", 3, Question=None)
    gm("resolve")
    assert gm["Avenger"]["Shields"] == 1540


def test_a_players_words_stay_text_in_the_said_cell(gm):
    gm("load", post(gm, 'Avenger fires at Reaver =HYPERLINK("x")', "Republic.txt"))
    assert gm.cell("Orders", 2, "Said") == 'Avenger fires at Reaver =HYPERLINK("x")'


def test_a_later_post_replaces_the_order_that_it_cannot_stand_beside_and_says_so(gm):
    gm("load", post(gm, "Avenger moves to Long 1 and fires at Reaver", "Republic.txt"))
    done = gm("load", post(gm, "Avenger moves to Medium 1", "Republic.txt"))
    assert orders(gm, "Action", "Target") == [("Move", "Medium 1"), ("Fire", "Reaver")]
    assert "Avenger's Move (Long 1) is replaced by Avenger's Move (Medium 1)." in done.out


def test_an_unknown_handle_is_asked_about_once(gm):
    gm("load", post(gm, THREAD.replace("Sith —", "xX_Vex —")))
    assert "Is 'xX_Vex' Sith?" in gm.refused("resolve")
    gm.type("Orders", 3, Question=None)
    gm("resolve")
    assert {"Setting": "Handles", "Value": "xX_Vex = Sith"} in gm.tables["Settings"]
    assert "1 order from Sith" in gm("resolve", post(gm, "xX_Vex — Today at 9:00 PM\nreaver recharges")).err


def test_a_nickname_is_understood_from_then_on(gm):
    gm.enter("[Ships]\nName | Also called\nReaver | Rustbucket, Old Smokey")
    gm("resolve", post(gm, "Avenger fires at old smokey", "Republic.txt"))
    assert gm["Reaver"]["Shields"] == 100


def test_a_thread_that_has_grown_gives_only_its_new_posts(gm):
    gm("resolve", post(gm, THREAD))
    gm("resolve", post(gm, f"{THREAD}\nSith — Today at 9:45 PM\nreaver moves to long 2"))
    assert (gm["Reaver"]["Shields"], gm["Reaver"]["Location"], gm["Avenger"]["Shields"]) == (200, "Long 2", 1540)


def test_undo_returns_orders_with_whose_they_were_and_their_words(gm):
    gm("resolve", post(gm, THREAD))
    gm("undo")
    assert orders(gm, "From", "Said") == [
        ("Republic", "Avenger fires 40 turbolasers at the Reaver."),
        ("Sith", "reaver shoots back at avenger"),
    ]


def test_batch_leaves_a_battle_with_a_question_waiting_and_says_so(tmp_path):
    gm = GM(tmp_path, name="Corvane.xlsx")
    post(gm, THREAD.replace("the Reaver.", "the Reever.", 1), "Corvane/Turn 1/thread.txt")
    done = run("batch", tmp_path)
    assert done.status == 0 and "waiting" in done.out and "Is Reaver meant?" in done.out
    assert gm["Reaver"]["Shields"] == 400
    gm.type("Orders", 2, Question=None)
    assert "Resolved turn 1" in run("batch", tmp_path).out
    assert (gm["Reaver"]["Shields"], gm["Avenger"]["Shields"]) == (200, 1540)
