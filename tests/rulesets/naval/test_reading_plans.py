import pytest

from tests.reading import read

BATTLE = """
[Ships]
Name | Side | Player | Length | Armament | Hidden
Bulwark | Blue | Ann | 900 | 40 Turbolaser Batteries, 10 Quadlaser Cannons
Ghost | Blue | Ann | 300 | 9 Ion Cannons | Yes
Tender | Blue | Pat | 300
Gorgon | Red | | 800
[Squadrons]
Name | Side | Player | Type | Carrier | Status
Amber | Blue | Ann | Alpha Fighter | Bulwark
Jade | Blue | Ann | Alpha Fighter | Bulwark
Lodger | Blue | Ann | Alpha Fighter | Tender
Cobalt | Blue | Ann | Alpha Fighter | Bulwark | Flying
Locust | Red | | Sith Interceptor
"""
QUADS = "Bulwark | Fire | Locust | Quadlaser Cannon"


def reading(post):
    return read("naval", BATTLE, post, owner="Ann")


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark fires at Gorgon. Quads at Locust.", ["Bulwark | Fire | Gorgon", QUADS]),
        ("Bulwark fires at Gorgon, saving her quads for Locust", ["Bulwark | Fire | Gorgon", QUADS]),
        (
            "Bulwark fires everything but the quads at Gorgon, and 4 quads at Locust",
            ["Bulwark | Fire | Gorgon | Turbolaser Battery", f"{QUADS} | 4"],
        ),
    ],
)
def test_a_broadside_and_named_guns_stand_together_as_they_were_written(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Lodger launches", ["Lodger | Launch"]),
        ("Cobalt docks with the Tender", ["Cobalt | Recover | Tender"]),
    ],
)
def test_a_squadron_may_be_told_to_use_an_allys_hangar(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Amber launches.\nEDIT: Amber stays aboard", ["Amber | Hold"]),
        ("Amber launches.\nEDIT: Jade launches too", ["Amber | Launch", "Jade | Launch"]),
        ("Bulwark launches Amber.\nEDIT: launch Jade instead", ["Bulwark | Launch | Jade"]),
        ("Cobalt docks.\nEDIT: Cobalt strafes Gorgon instead", ["Cobalt | Strafe | Gorgon"]),
        ("Cobalt docks.\nEDIT: Cobalt lands on the Tender instead", ["Cobalt | Recover | Tender"]),
    ],
)
def test_an_edit_changes_a_launch_or_a_landing(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Ghost decloaks and fires at Gorgon", ["Ghost | Fire | Gorgon"]),
        ("Ghost breaks cover. Ghost fires at Gorgon.", ["Ghost | Fire | Gorgon"]),
        ("Ghost lies in wait", ["Ghost | Hold"]),
        ("Ghost remains cloaked and moves to Medium 2", ["Ghost | Move | Medium 2"]),
        ("Bulwark refuses to surrender and fires at Gorgon", ["Bulwark | Fire | Gorgon"]),
        ("Bulwark fires at Gorgon. We will never surrender!", ["Bulwark | Fire | Gorgon"]),
    ],
)
def test_talk_of_hiding_or_surrender_need_not_be_the_gms_business(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Ghost reveals herself", "Only the GM may order Reveal"),
        ("Bulwark surrenders", "not clear what Bulwark is to do"),
        ("Bulwark defects to Red", "not clear what Bulwark is to do"),
        ("Amber launches.\nEDIT: Jade launches instead", "Is this in place of Amber's Launch?"),
        ("Bulwark launches Amber.\nEDIT: Amber stays aboard", "Amber is also told to stay aboard"),
        ("Bulwark fires at Gorgon, saving her quads for Locust next turn", "How are the guns shared"),
    ],
)
def test_what_only_the_gm_can_settle_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)
