"""A squadron as the Unit of Launch or Recover."""

import pytest

from tests.tabletop import play

LODGERS = "\n".join(f"Red {number} | Republic | Pat | Beta Fighter | Avenger" for number in range(1, 6))


def carrier(orders, avenger=""):
    """`avenger` is its systems and status. It is Ann's, and the five Reds in it are Pat's."""
    return play(
        "naval",
        f"""
        [Ships]
        Name | Side | Player | Length | Systems | Status | Location
        Avenger | Republic | Ann | 1000 | {avenger}
        Tender | Republic | Pat | 300 | | | Long 1
        Reaver | Sith | | 400
        [Squadrons]
        Name | Side | Player | Type | Carrier | Status
        Gold | Republic | Ann | Alpha Fighter | Avenger
        Blue | Republic | Pat | Alpha Fighter | Avenger | Flying
        Stray | Republic | Pat | Alpha Fighter
        {LODGERS}
        [Orders]
        Unit | Action | Target | Otherwise | Override
        {orders}
        """,
    )


def test_a_squadron_launches_itself_and_does_nothing_else():
    table = carrier("Gold | Strafe | Reaver\nGold | Launch")
    assert table["Gold"].status == "Flying"
    assert table.void == [(1, "Gold")]
    assert "Avenger launches Gold." in table.text


@pytest.mark.parametrize(
    ("orders", "ship"),
    [
        ("Blue | Recover", "Avenger"),
        ("Blue | Recover | Tender\nBlue | Move | Long 1", "Tender"),
        ("Blue | Strafe | Reaver\nBlue | Move | Long 1\nBlue | Recover | Tender", "Tender"),
        ("Blue | Recover | Tender | Reaver, Avenger", "Avenger"),
    ],
)
def test_a_squadron_docks_in_its_own_carrier_or_the_ship_that_it_names(orders, ship):
    assert carrier(orders)["Blue"].docked_in == ship


def test_a_hangar_launches_four_in_a_turn_whoever_gives_the_orders():
    table = carrier("Gold | Launch\n" + "\n".join(f"Red {number} | Launch" for number in range(1, 6)))
    assert table.void == [(1, "Red 4"), (1, "Red 5")]


def test_the_gm_may_allow_a_fifth_launch():
    table = carrier("Avenger | Launch\nRed 5 | Launch | | | Yes")
    assert table["Red 5"].status == "Flying"
    assert "The GM allowed Red 5's Launch" in table.text


@pytest.mark.parametrize(
    ("avenger", "orders", "reason"),
    [
        ("400", "Red 1 | Launch", "its hangar and tractor beams are out"),
        ("400", "Blue | Recover", "its hangar and tractor beams are out"),
        ("| Abandoned", "Red 1 | Launch", "Avenger is abandoned"),
        ("", "Gold | Launch\nAvenger | Enter hyperspace", "Avenger is in hyperspace"),
        ("| Hyperspace", "Avenger | Exit hyperspace\nRed 1 | Launch", "has exited hyperspace in this turn"),
        ("", "Red 1 | Launch | Tender", "Red 1 is not docked in Tender"),
        ("", "Blue | Launch", "Blue is flying"),
        ("", "Red 1 | Recover", "Red 1 is docked"),
        ("", "Blue | Recover | Tender", "Blue is at Short, not Long 1"),
        ("", "Blue | Recover | Reaver", "Reaver is hostile"),
        ("", "Blue | Recover | Stray", "Stray is not a ship"),
        ("", "Stray | Recover", "Stray has no carrier"),
    ],
)
def test_the_carriers_limits_still_count(avenger, orders, reason):
    table = carrier(orders, avenger)
    assert len(table.void) == 1
    assert reason in table.text
