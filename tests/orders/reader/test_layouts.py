import pytest

from tests.orders.reader.battles import FIRE, IONS, MOVE, post


@pytest.mark.parametrize(
    "text",
    [
        "| Ship | Action | Target |\n|---|---|---|\n| Corvid | Fire | Basilisk |\n| Marigold | Move | Long 1 |",
        "Unit\tOrder\tTarget\nCorvid\tFire\tBasilisk\nMarigold\tMove\tLong 1",
        "Unit       Action   Target\nCorvid     Fire     Basilisk\nMarigold   Move     Long 1",
        "| # | Action | Ship | Target |\n| 1 | Fire | Corvid | Basilisk |\n| 2 | Move | Marigold | Long 1 |",
        "| Corvid | Fire | Basilisk |\n| Marigold | Move | Long 1 |",
        "[table][tr][td]Ship[/td][td]Order[/td][/tr][tr][td]Corvid[/td][td]fire at Basilisk[/td][/tr]"
        "[tr][td]Marigold[/td][td]move to Long 1[/td][/tr][/table]",
        "Ship: Corvid\nAction: Fire\nTarget: Basilisk\nSpecial: none\n\nShip: Marigold\nAction: Move\nTo: Long 1",
        "1 Corvid fires at Basilisk\n2 Marigold moves to Long 1",
    ],
)
def test_tables_forms_and_numbered_lists_give_an_order_an_entry(text):
    assert post(text).sure == [FIRE, MOVE]


def test_a_form_may_give_the_weapon_and_how_many():
    assert post("Unit: Corvid\nAction: Fire\nTarget: Basilisk\nCount: 8\nWeapon: Ion Cannon").sure == [f"{IONS} | 8"]


def test_a_column_of_status_figures_is_no_count():
    assert post("| Ship | Hull | Action | Target |\n| Corvid | 12 | Fire | Basilisk |").sure == [FIRE]


@pytest.mark.parametrize(
    "text",
    [
        "This turn the Corvid will fire her ion cannons at\nthe Basilisk.",
        "After a great deal of thought, the Corvid will fire her ion\ncannons at the Basilisk.",
    ],
)
def test_a_sentence_that_a_mail_has_wrapped_is_read_whole(text):
    read = post(text)
    assert read.sure == [IONS]
    assert read.verdicts == {1: "order", 2: "order"}


def test_short_lines_with_no_stops_are_not_joined():
    assert post("corvid fire at basilisk\nmarigold move to long 1").sure == [FIRE, MOVE]


def test_each_line_of_an_endless_wrapped_sentence_has_a_verdict():
    assert len(post("the long and weary watch of the night went on and\n" * 200).verdicts) == 200
