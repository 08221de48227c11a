from tests.gm import GM, load
from tests.older import old

ONE_LOSS_EACH = """
[Ships]
Name | Side | Length | Hull
A | Red | 1600 | 0
B | Red | 400 |
C | Blue | 1600 |
D | Blue | 400 | 0
"""
SQUADRON = "[Squadrons]\nName | Side | Type\nGold | Republic | Beta Fighter"


def text(gm):
    return "\n".join(map(str, gm.cells("Overview").values()))


def strength(gm, side):
    return next(row[3] for row in load(gm.path)["Overview"].values if row[0] == side)


def test_the_first_steps_go_once_play_has_begun(gm):
    assert "1. Fill in Ships and Squadrons, or use Paste ships." in text(gm)
    gm.play()
    assert "Fill in Ships" not in text(gm)
    assert "Awaited for turn 2: Republic and Sith." in text(gm)


def test_a_question_is_listed_until_it_is_answered(gm):
    gm.type("Orders", 2, Unit="Reaver", Action="Hold", Question="Has she surrendered?")
    gm.enter(SQUADRON)
    assert "Question on Orders, row 2: Has she surrendered?" in text(gm)
    gm.type("Orders", 2, Question=None)
    gm.play("Unit | Action\nAvenger | Hold")
    assert "Question" not in text(gm)


def test_strength_is_weighted_by_size(tmp_path):
    gm = GM(tmp_path, tables=ONE_LOSS_EACH)
    assert (strength(gm, "Red"), strength(gm, "Blue")) == (20, 80)


def test_a_side_that_has_lost_one_craft_is_not_shown_as_whole(gm):
    gm.enter("[Squadrons]\nName | Side | Type | Craft\nGold | Republic | Beta Fighter | 11")
    assert (strength(gm, "Republic"), strength(gm, "Sith")) == (99, 100)


def test_an_older_overview_is_kept_up_where_it_stands(tmp_path):
    gm = old(tmp_path)
    gm("resolve")
    cells = gm.cells("Overview")
    assert [cells["Overview", address] for address in ("B4", "A6", "A17")] == [3, "How to start", "Republic"]
