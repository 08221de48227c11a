import pytest

from tests.reading import read

BATTLE = """
[Ships]
Name | Side | Length | Armament | Location | Status | Systems | Towing
Bulwark | Blue | 900 | 40 Turbolaser Batteries, 20 Ion Cannons, 10 Quadlaser Cannons | Long 1
Heron | Blue | 300 | 15 Turbolaser Cannons | Medium 1
Latecomer | Blue | 400 | 10 Ion Cannons | | Hyperspace
Hulk | Blue | 200 | | Medium 1 | Adrift | 0
Gorgon | Red | 800 | 30 Turbolaser Batteries | Short
Viper | Red | 300 | 10 Ion Cannons | Short
[Squadrons]
Name | Side | Type | Carrier | Location | Status | Dogfight | Bombing run
Amber | Blue | Alpha Fighter | Bulwark
Jade | Blue | Alpha Fighter | Bulwark
Cobalt | Blue | Alpha Fighter | Bulwark | Long 1 | Flying
Mallet | Blue | Sith Bomber | | Short | Flying
Anvil | Blue | Beta Fighter | | Short | Flying | | Gorgon
Sabre | Blue | Alpha Fighter | | Short | Dogfighting | 1
Wasp | Red | Sith Interceptor | | Short | Dogfighting | 1
Locust | Red | Sith Interceptor | | Short | Flying
"""


def reading(post, battle=BATTLE):
    return read("naval", battle, post, owner="Blue")


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark: fire at Gorgon", ["Bulwark | Fire | Gorgon"]),
        ("Heron: move to Long 2", ["Heron | Move | Long 2"]),
        ("Bulwark: launch Amber", ["Bulwark | Launch | Amber"]),
        ("Bulwark: recover Cobalt", ["Bulwark | Recover | Cobalt"]),
        ("Heron: enter hyperspace", ["Heron | Enter hyperspace"]),
        ("Latecomer: exit hyperspace", ["Latecomer | Exit hyperspace"]),
        ("Heron: recharge", ["Heron | Recharge"]),
        ("Heron: tow Hulk", ["Heron | Tow | Hulk"]),
        ("Heron: self-destruct", ["Heron | Self-destruct"]),
        ("Heron: abandon ship", ["Heron | Abandon ship"]),
        ("Heron: blockade", ["Heron | Blockade"]),
        ("Cobalt: dogfight Locust", ["Cobalt | Dogfight | Locust"]),
        ("Sabre: disengage", ["Sabre | Disengage"]),
        ("Cobalt: strafe Viper", ["Cobalt | Strafe | Viper"]),
        ("Mallet: prepare bombing on Viper", ["Mallet | Prepare bombing | Viper"]),
        ("Anvil: bomb Gorgon", ["Anvil | Bomb | Gorgon"]),
        ("Heron: hold", ["Heron | Hold"]),
    ],
)
def test_each_action_is_read_in_the_rulebooks_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("The Heron opens up on the Viper.", ["Heron | Fire | Viper"]),
        ("Heron makes the jump to lightspeed.", ["Heron | Enter hyperspace"]),
        ("Heron diverts power to the shields.", ["Heron | Recharge"]),
        ("Heron repairs her shields.", ["Heron | Recharge"]),
        ("Heron locks a tractor beam on the Hulk.", ["Heron | Tow | Hulk"]),
        ("Heron sets up a blockade.", ["Heron | Blockade"]),
        ("Heron holds her fire.", ["Heron | Hold"]),
        ("Latecomer drops out of hyperspace at Long 2.", ["Latecomer | Exit hyperspace | Long 2"]),
        ("Latecomer jumps to Medium 2.", ["Latecomer | Exit hyperspace | Medium 2"]),
        ("Latecomer arrives in section 2.", ["Latecomer | Exit hyperspace | Extreme 2"]),
        ("Latecomer stays in hyperspace.", ["Latecomer | Hold"]),
        ("Heron closes to short range and fires on Viper.", ["Heron | Move | Short", "Heron | Fire | Viper"]),
    ],
)
def test_a_ships_actions_are_read_in_everyday_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron pulls back to long range.", ["Heron | Move | Long 1"]),
        ("Heron moves to long range, section 2.", ["Heron | Move | Long 2"]),
        ("Heron moves to long range on the other side.", ["Heron | Move | Long 2"]),
        ("Heron moves to Long 2 via Short.", ["Heron | Move | Long 2"]),
        ("Heron moves from Medium 1 to Extreme 1.", ["Heron | Move | Extreme 1"]),
        ("Heron moves to medium range.", ["Heron | Hold"]),
    ],
)
def test_a_range_is_in_the_units_own_section_unless_the_post_says_otherwise(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark fires 12 ions at Gorgon.", ["Bulwark | Fire | Gorgon | Ion Cannon | 12"]),
        ("Bulwark fires 25 of her 40 turbolasers at Gorgon.", ["Bulwark | Fire | Gorgon | Turbolaser Battery | 25"]),
        ("Bulwark: ions x12 at Gorgon", ["Bulwark | Fire | Gorgon | Ion Cannon | 12"]),
        ("Bulwark fires all 40 at Gorgon.", ["Bulwark | Fire | Gorgon | Turbolaser Battery | 40"]),
        (
            "Bulwark fires ions and quads at Viper.",
            ["Bulwark | Fire | Viper | Ion Cannon", "Bulwark | Fire | Viper | Quadlaser Cannon"],
        ),
        (
            "Bulwark fires ions at Gorgon and quads at Locust.",
            ["Bulwark | Fire | Gorgon | Ion Cannon", "Bulwark | Fire | Locust | Quadlaser Cannon"],
        ),
        (
            "Bulwark fires at Gorgon with ions and at Viper with turbolasers.",
            ["Bulwark | Fire | Gorgon | Ion Cannon", "Bulwark | Fire | Viper | Turbolaser Battery"],
        ),
        (
            "Bulwark fires 15 ions at Gorgon and 5 at Viper.",
            ["Bulwark | Fire | Gorgon | Ion Cannon | 15", "Bulwark | Fire | Viper | Ion Cannon | 5"],
        ),
        (
            "Bulwark fires 15 ions at Gorgon and the rest at Viper.",
            ["Bulwark | Fire | Gorgon | Ion Cannon | 15", "Bulwark | Fire | Viper | Ion Cannon"],
        ),
        (
            "Bulwark fires ions at Gorgon and everything else at Viper.",
            ["Bulwark | Fire | Gorgon | Ion Cannon", "Bulwark | Fire | Viper"],
        ),
        (
            "Bulwark fires everything at Gorgon and the quads at Locust.",
            ["Bulwark | Fire | Gorgon", "Bulwark | Fire | Locust | Quadlaser Cannon"],
        ),
        ("Bulwark targets Gorgon and fires her ions.", ["Bulwark | Fire | Gorgon | Ion Cannon"]),
    ],
)
def test_guns_are_paired_with_their_targets(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Bulwark fires half her ions at Gorgon and the other half at Viper.",
            ["Bulwark | Fire | Gorgon | Ion Cannon | 10", "Bulwark | Fire | Viper | Ion Cannon | 10"],
        ),
        (
            "Bulwark fires a quarter of her turbolasers at Gorgon.",
            ["Bulwark | Fire | Gorgon | Turbolaser Battery | 10"],
        ),
        ("Bulwark fires three quarters of her ions at Gorgon.", ["Bulwark | Fire | Gorgon | Ion Cannon | 15"]),
        ("Heron fires a third of her turbolasers at Viper.", ["Heron | Fire | Viper | Turbolaser Cannon | 5"]),
        ("Heron fires two thirds of her turbolasers at Viper.", ["Heron | Fire | Viper | Turbolaser Cannon | 10"]),
        ("Heron fires on the Viper's port quarter.", ["Heron | Fire | Viper"]),
        (
            "Bulwark splits her ions between Gorgon and Viper.",
            ["Bulwark | Fire | Gorgon | Ion Cannon | 10", "Bulwark | Fire | Viper | Ion Cannon | 10"],
        ),
        (
            "Bulwark fires 6 ions each at Gorgon and Viper.",
            ["Bulwark | Fire | Gorgon | Ion Cannon | 6", "Bulwark | Fire | Viper | Ion Cannon | 6"],
        ),
    ],
)
def test_a_share_of_the_guns_is_counted_out(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Bulwark fires everything except the quads at Gorgon.",
            ["Bulwark | Fire | Gorgon | Turbolaser Battery", "Bulwark | Fire | Gorgon | Ion Cannon"],
        ),
        (
            "Bulwark fires everything but the quads at Gorgon.",
            ["Bulwark | Fire | Gorgon | Turbolaser Battery", "Bulwark | Fire | Gorgon | Ion Cannon"],
        ),
        ("Bulwark launches all fighters except Jade.", ["Bulwark | Launch | Amber"]),
        (
            "Bulwark launches all fighters except for Amber, and fires at Viper.",
            ["Bulwark | Launch | Jade", "Bulwark | Fire | Viper"],
        ),
    ],
)
def test_what_a_post_leaves_out_stays_out(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark launches all fighters.", ["Bulwark | Launch"]),
        ("Bulwark scrambles two squadrons.", ["Bulwark | Launch | 2"]),
        ("Bulwark launches Amber and Jade.", ["Bulwark | Launch | Amber", "Bulwark | Launch | Jade"]),
        ("Amber takes off.", ["Amber | Launch"]),
        ("Bulwark launches Amber. Amber takes off.", ["Bulwark | Launch | Amber"]),
        ("Amber launches. Heron holds.", ["Amber | Launch", "Heron | Hold"]),
        ("Bulwark launches Amber and recovers Cobalt.", ["Bulwark | Launch | Amber", "Bulwark | Recover | Cobalt"]),
        ("Cobalt heads home.", ["Cobalt | Recover | Bulwark"]),
        ("Cobalt returns to the Bulwark.", ["Cobalt | Recover | Bulwark"]),
        ("Cobalt lands on the Heron.", ["Cobalt | Recover | Heron"]),
    ],
)
def test_launches_and_recoveries_are_the_orders_of_the_unit_that_is_told(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Cobalt attacks Locust.", ["Cobalt | Dogfight | Locust"]),
        ("Cobalt attacks Viper.", ["Cobalt | Strafe | Viper"]),
        ("Cobalt hunts down Locust.", ["Cobalt | Dogfight | Locust"]),
        ("Cobalt joins the dogfight.", ["Cobalt | Dogfight | Wasp"]),
        ("Cobalt fires torpedoes at Viper.", ["Cobalt | Prepare bombing | Viper"]),
        ("Mallet starts a bombing run on Viper.", ["Mallet | Prepare bombing | Viper"]),
        ("Anvil makes its bombing run on Gorgon.", ["Anvil | Bomb | Gorgon"]),
        ("Anvil drops its bombs.", ["Anvil | Bomb"]),
        ("Sabre breaks off.", ["Sabre | Disengage"]),
        ("Sabre pulls out.", ["Sabre | Disengage"]),
        ("Sabre keeps fighting.", ["Sabre | Hold"]),
    ],
)
def test_a_squadrons_attack_suits_its_target_and_its_weapon(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Heron fires ions at Viper.", "Heron carries no 'ions'"),
        ("Heron fires her railguns at Viper.", "'railguns' is no weapon that Heron carries"),
        ("Bulwark fires 15 at Gorgon.", "15 of which weapon?"),
        ("Bulwark fires her main guns at Gorgon.", "'main guns' could be"),
        ("Bulwark fires her ions at Gorgon and Viper.", "How are the guns shared between Gorgon and Viper?"),
        ("Heron fires half her turbolasers at Viper.", "Half of 15 Turbolaser Cannon is no whole number"),
        ("Bulwark fires a third of her ions at Viper.", "1/3 of 20 Ion Cannon is no whole number"),
        ("Bulwark fires most of her ions at Viper.", "Only some of the ions"),
        ("Bulwark fires 30% of her ions at Viper.", "Only some of the ions"),
        ("Bulwark fires all but 5 ions at Viper.", "Only some of the ions"),
        ("Bulwark fires 12, ions at Viper.", "what the 12 counts"),
        ("Bulwark fires at Gorgon, ions, quads at Viper.", "which guns fire at which target"),
        ("Bulwark: fire", "It names no target"),
    ],
)
def test_doubtful_fire_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Mallet attacks Viper.", "Do they strafe Viper, or prepare a bombing run?"),
        ("Anvil attacks Gorgon.", "Does it bomb, or strafe?"),
        ("Cobalt attacks Locust and Wasp.", "only one of Locust or Wasp"),
        ("Heron moves toward Short.", "Does Heron go all the way to Short?"),
        ("Heron falls back.", "It does not say where to"),
        ("Heron moves to long range on the enemy's side.", "could be Long 1 or Long 2"),
        ("Latecomer arrives at long range.", "could be Long 1 or Long 2"),
        ("Latecomer jumps in next to the Bulwark.", "Does Latecomer arrive at Long 1, where Bulwark is?"),
        ("Cobalt flies to the Heron.", "Does Cobalt dock, or only fly there?"),
        ("Bulwark launches half her fighters.", "Which squadrons make up the half?"),
        ("Bulwark launches all fighters except the slow ones.", "does the post leave out?"),
        ("Heron: tow", "It names no ship to tow"),
        ("Heron: repair 50", "Only the GM may order Repair"),
        ("Cobalt: strafe Viper\nCobalt: dogfight Locust", "both cannot stand"),
    ],
)
def test_any_other_doubtful_order_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


def test_a_ship_with_a_tow_may_move_it_or_let_it_go():
    towing = BATTLE.replace("Cannons | Medium 1", "Cannons | Medium 1 | | | Hulk")
    assert reading("Heron tows the Hulk to Long 1.", towing).sure == ["Heron | Move | Long 1"]
    assert reading("Heron casts off the Hulk.", towing).sure == ["Heron | Tow"]
