import pytest

from tests.reading import read

BATTLE = """
[Players]
Name | Side
Ada | Blue
Ben | Blue
Zed | Red
[Systems]
Name | Sector | Gates
Tarsis | B2 | D4
Orlon | C2 | K11
Mirach | C3 | D4, M3
[Ships]
Name | Player | Length | Craft | Square | Facing | Jump engine | Carrier | System | Status | Destination
Bulwark | Ada | 2000 | | H10 | N | Yes | | Tarsis
Heron | Ada | 400 | | D6 | N | | | Tarsis
Porter | Ada | 400 | | D4 | E | | | Tarsis
Tender | Ada | 400 | | H10 | N | | | Tarsis
Rover | Ada | 900 | | | | Yes | | Tarsis | Hyperspace | Orlon
Drifter | Ada | 900 | | | | | | Tarsis | Hyperspace
Amber | Ada | | 12 | | | | Bulwark | Tarsis
Delta Wing | Ada | | 14 | H10 | | | Bulwark | Tarsis
Hornets | Ada | | 10 | H10 | | | | Tarsis
Gorgon | Zed | 900 | | M13 | W | | | Tarsis
[Ground forces]
Name | Player | System | Square
Rangers | Ada | Tarsis | G7
"""


def reading(post, battle=BATTLE):
    return read("jumpgate", battle, f"Posted: 2030-05-01 08:00\n{post}", owner="Ada")


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: move to C6 facing west", ["Heron | Move | C6 | W"]),
        ("Bulwark: launch Amber", ["Bulwark | Launch | Amber"]),
        ("Bulwark: recover Hornets", ["Bulwark | Recover | Hornets"]),
        ("Hornets: split 6 fighters as Wing Two", ["Hornets | Split | Wing Two | 6"]),
        ("Hornets: merge with Delta Wing", ["Hornets | Merge | Delta Wing"]),
        ("Porter: enter the gate to Orlon", ["Porter | Gate | Orlon"]),
        ("Bulwark opens a jump point", ["Bulwark | Jump point"]),
        ("Bulwark: jump point\nTender: follow", ["Bulwark | Jump point", "Tender | Follow"]),
        ("Drifter: destination Mirach", ["Drifter | Destination | Mirach"]),
        ("Rover: exit hyperspace at M3 facing W", ["Rover | Exit | M3 | W"]),
        ("Heron: hold", ["Heron | Hold"]),
    ],
)
def test_each_action_is_read_in_the_rulebooks_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: turn to face south", ["Heron | Move | S"]),
        ("Heron turns to port.", ["Heron | Move | W"]),
        ("Heron turns 90 degrees right.", ["Heron | Move | E"]),
        ("Heron turns 180 degrees.", ["Heron | Move | S"]),
        ("Heron comes about.", ["Heron | Move | S"]),
        ("Heron reverses course.", ["Heron | Move | S"]),
        ("Heron turns left twice.", ["Heron | Move | S"]),
        ("Heron makes two left turns.", ["Heron | Move | S"]),
        ("Heron: alter course to east", ["Heron | Move | E"]),
        ("Heron changes heading to west.", ["Heron | Move | W"]),
        ("Heron steers east.", ["Heron | Move | E"]),
        ("Heron holds at D6, facing east.", ["Heron | Move | E"]),
        ("Heron turns to face the Gorgon.", ["Heron | Move | E"]),
        ("Heron turns to face the gate.", ["Heron | Hold"]),
    ],
)
def test_a_ship_on_D6_that_faces_north_turns_on_the_spot(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves forward one square.", ["Heron | Move | D5"]),
        ("Heron moves up 2.", ["Heron | Move | D4"]),
        ("Heron moves ahead two and turns right.", ["Heron | Move | D4 | E"]),
        ("Heron turns to port and moves 2.", ["Heron | Move | B6"]),
        ("Heron moves north to D5.", ["Heron | Move | D5"]),
        ("Heron sets course for D5.", ["Heron | Move | D5"]),
        ("Heron moves to D5 (1 square, 0 turns).", ["Heron | Move | D5"]),
        ("Heron moves to the gate.", ["Heron | Move | D4"]),
        ("Hornets move 2 north and 1 east.", ["Hornets | Move | I8"]),
        ("Hornets fly north-east to I9.", ["Hornets | Move | I9"]),
        ("Rangers march 2 south.", ["Rangers | Move | G9"]),
    ],
)
def test_a_move_is_followed_step_by_step(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves to the gate and goes through to Orlon.", ["Heron | Move | D4", "Heron | Gate | Orlon"]),
        ("Heron takes the gate at D4.", ["Heron | Move | D4", "Heron | Gate"]),
        ("Porter jumps to Orlon.", ["Porter | Gate | Orlon"]),
        ("Porter leaves for Orlon.", ["Porter | Gate | Orlon"]),
        ("Porter exits through the gate to Orlon.", ["Porter | Gate | Orlon"]),
        ("Porter takes the gate, destination by email.", ["Porter | Gate"]),
        ("Bulwark opens a jump point and leaves.", ["Bulwark | Jump point"]),
        ("Bulwark opens a jump point and leaves for Orlon.", ["Bulwark | Jump point | Orlon"]),
        ("Bulwark leaves the system.", ["Bulwark | Jump point"]),
        (
            "Bulwark jumps to Orlon. Tender follows, same destination.",
            ["Bulwark | Jump point | Orlon", "Tender | Follow | Orlon"],
        ),
        ("Rover comes out of the gate.", ["Rover | Exit | K11"]),
        ("Rover exits at C3 and turns to face east.", ["Rover | Exit | C3 | E"]),
        ("Rover stays in hyperspace.", ["Rover | Hold"]),
    ],
)
def test_hyperspace_is_entered_and_left_in_everyday_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bulwark launches fighters.", ["Bulwark | Launch | Amber"]),
        ("Amber takes off.", ["Bulwark | Launch | Amber"]),
        ("Delta Wing lands.", ["Bulwark | Recover | Delta Wing"]),
        ("Hornets return to the Tender.", ["Tender | Recover | Hornets"]),
        ("Hornets dock with the Heron at D6.", ["Hornets | Move | D6", "Heron | Recover | Hornets"]),
        ("Bulwark recovers all fighters.", ["Bulwark | Recover | Delta Wing", "Bulwark | Recover | Hornets"]),
        ("Bulwark recovers all fighters except the Hornets.", ["Bulwark | Recover | Delta Wing"]),
    ],
)
def test_launches_and_recoveries_are_the_carriers_orders(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Eight fighters split off from Delta Wing as Kilo Wing.", ["Delta Wing | Split | Kilo Wing | 8"]),
        ("Take 4 of the Hornets and call them Midges.", ["Hornets | Split | Midges | 4"]),
        ("4 of the Hornets become Midges.", ["Hornets | Split | Midges | 4"]),
        ("Delta Wing splits, 8 stay and 6 become Kilo Wing.", ["Delta Wing | Split | Kilo Wing | 6"]),
        ("Split Delta Wing in half, calling the new group Kilo Wing.", ["Delta Wing | Split | Kilo Wing | 7"]),
        ("Hornets detach 4 craft as Midges. Midges fly to H8.", ["Hornets | Split | Midges | 4", "Midges | Move | H8"]),
        ("Hornets join Delta Wing.", ["Hornets | Merge | Delta Wing"]),
        ("Delta Wing absorbs the Hornets.", ["Hornets | Merge | Delta Wing"]),
    ],
)
def test_groups_split_and_merge_in_everyday_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Heron moves forward.", "It does not say where to"),
        ("Heron moves back 1.", "not clear in which direction"),
        ("Heron moves down 2.", "not clear in which direction"),
        ("Porter moves up 2.", "not clear in which direction"),
        ("Heron moves 2 north-east.", "not clear in which direction"),
        ("Hornets move forward 2.", "not clear in which direction"),
        ("Heron moves 1 left.", "whether it turns, or moves sideways"),
        ("Heron moves forward 6.", "That would leave the map"),
        ("Heron moves forward 2 to D5.", "The squares counted lead to D4, but the post says D5"),
        ("Heron moves south to D5.", "D5 is not to the S of D6"),
        ("Heron moves toward D2.", "Does Heron end on D2?"),
        ("Heron moves to D5 facing northeast.", "A ship faces N, E, S or W"),
        ("Heron turns 45 degrees right.", "A ship faces N, E, S or W"),
        ("Heron turns to face the Bulwark.", "No one facing points from D6 to H10"),
        ("Heron holds at D5.", "told to hold on a square where it is not"),
        ("Move 6 of the Hornets to H8.", "Hornets has 10 craft. Do all of them move?"),
    ],
)
def test_a_doubtful_move_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Heron takes the gate.", "Does it first move to D4?"),
        ("Heron: D4, then the gate", "Does Heron also go through the gate?"),
        ("Heron moves to D4 and through the gate, to Narnia.", "not clear which system is meant"),
        ("Heron leaves for Orlon.", "no way into hyperspace"),
        ("Heron follows the Bulwark.", "No friend has opened a jump point on its square"),
        ("Bulwark jumps to Narnia.", "not clear which system is meant"),
        ("Bulwark moves to H9, opens a jump point and moves to H8.", "has entered hyperspace by then"),
        ("Rover exits hyperspace.", "It does not say on which square"),
        ("Hornets: split 4", "It does not name the new group"),
        ("Hornets split off a group called Midges.", "It does not say how many craft"),
        ("Hornets split into Midges (6) and Gnats (4).", "Which of 6 and 4 is the number of craft in Midges?"),
        ("Hornets and Delta Wing merge.", "Which name does the merged group keep"),
        ("Heron moves to D5 and fires.", "It names no target"),
        ("Heron fires at the Gorgen.", "Is Gorgon meant?"),
        ("If the Gorgon comes closer, Heron fires lasers at her.", "a condition that only you can judge"),
    ],
)
def test_any_other_doubtful_order_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


@pytest.mark.parametrize(
    ("post", "weapons"),
    [
        ("Heron: fire heavy lasers at Gorgon", " | heavy lasers"),
        ("Heron fires on the Gorgon.", ""),
        ("Heron fires wildly at the Gorgon.", ""),
        ("Heron strafes the Gorgon, killing 3.", ""),
        ("Heron attacks Gorgon with plasma for 300 damage.", " | plasma"),
        ("Heron fires her forward x-ray lasers at the Gorgon (300 dmg).", " | x-ray lasers"),
        ("Heron fires port batteries and 2 missiles at the Gorgon.", " | port batteries and 2 missiles"),
        ("Heron fires mass drivers at the Gorgon.", " | mass drivers"),
        ("Heron launches torpedoes at the Gorgon.", " | torpedoes"),
        ("Heron turns her guns on the Gorgon.", " | guns"),
    ],
)
def test_an_attack_keeps_the_weapons_and_never_the_players_figure(post, weapons):
    assert reading(post).sure == [f"Heron | Attack | Gorgon{weapons}"]


TWO_FOES = BATTLE.replace("Gorgon |", "Harpy | Zed | 900 | | M12 | W | | | Tarsis\nGorgon |")


def test_a_unit_may_move_and_attack_twice():
    post = "Heron moves to D5 and fires lasers at Gorgon.\nHeron fires missiles at Harpy."
    orders = ["Heron | Move | D5", "Heron | Attack | Gorgon | lasers", "Heron | Attack | Harpy | missiles"]
    assert reading(post, TWO_FOES).sure == orders


def test_an_edit_replaces_an_attack():
    post = "Heron moves to D5 and fires lasers at Gorgon.\nEDIT: Heron fires at Harpy instead."
    assert reading(post, TWO_FOES).sure == ["Heron | Move | D5", "Heron | Attack | Harpy | lasers"]


def test_a_ship_that_holds_its_fire_is_left_out_of_an_attack_by_all():
    orders = reading("All ships fire at the Gorgon. Heron holds fire.").sure
    assert orders == [*(f"{ship} | Attack | Gorgon" for ship in ("Bulwark", "Porter", "Tender")), "Heron | Hold"]


def test_a_ship_with_a_jump_engine_that_jumps_from_a_gate_is_asked_which_way():
    on_gate = BATTLE.replace("2000 | | H10", "2000 | | D4")
    assert "Does it take the gate, or open a jump point?" in reading("Bulwark jumps to Orlon.", on_gate).questions[0]


def test_docking_with_an_allys_ship_needs_that_players_word():
    allied = BATTLE.replace("Tender | Ada", "Tender | Ben")
    assert "Tender is another player's" in reading("Hornets dock with the Tender.", allied).questions[0]


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "The destination of Drifter and Rover is Mirach",
            ["Drifter | Destination | Mirach", "Rover | Destination | Mirach"],
        ),
        ("Bulwark and Tender jump to Orlon", ["Bulwark | Jump point | Orlon", "Tender | Follow | Orlon"]),
        (
            "Bulwark to H9. Delta Wing meet her there and dock.",
            ["Bulwark | Move | H9", "Delta Wing | Move | H9", "Bulwark | Recover | Delta Wing"],
        ),
        ("6 Hornets split off as Wasps", ["Hornets | Split | Wasps | 6"]),
        ("Heron flies to D4 and goes in the gate to Orlon", ["Heron | Move | D4", "Heron | Gate | Orlon"]),
        ("Heron moves to D5, guarding the gate", ["Heron | Move | D5"]),
        ("Rangers dig in at G8", ["Rangers | Move | G8"]),
    ],
)
def test_units_may_go_together_or_by_a_word_that_implies_the_way(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron goes to D4 and on to Orlon", ["Heron | Move | D4", "Heron | Gate | Orlon"]),
        ("Bulwark spins up the jump drive, destination Orlon", ["Bulwark | Jump point | Orlon"]),
    ],
)
def test_a_departure_or_a_split_may_be_told_in_a_roundabout_way(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [("Split 6 fighters off Hornets as Wasps", ["Hornets | Split | Wasps | 6"])],
)
def test_the_craft_that_split_off_are_those_of_the_group_that_is_named(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: D5, then face S", ["Heron | Move | D5 | S"]),
        ("Heron: turn S", ["Heron | Move | S"]),
        ("Heron moves to D5, turn L", ["Heron | Move | D5 | W"]),
        ("Heron moves to D5, heading 270", ["Heron | Move | D5 | W"]),
        ("Bulwark jumps out, Amber still aboard", ["Bulwark | Jump point"]),
    ],
)
def test_a_facing_may_be_a_letter_or_a_bearing(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize("post", ["Heron moves to D5 and faces the planet", "Heron moves to D5 and turns"])
def test_a_turn_with_no_direction_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [("Hornets split off 4 as Wasps and send them to H8", ["Hornets | Split | Wasps | 4", "Wasps | Move | H8"])],
)
def test_them_is_the_group_that_has_just_split_off(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post", ["Bulwark moves to H9, escorted by the Hornets", "Hornets merge with Delta Wing and move to H8"]
)
def test_a_group_that_may_move_with_another_is_a_question(post):
    assert reading(post).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves to D5, right behind Porter", ["Heron | Move | D5"]),
        ("Heron moves to D5. I will write about where she is going.", ["Heron | Move | D5"]),
        ("Heron moves to D5, then right", ["Heron | Move | D5 | E"]),
    ],
)
def test_a_word_for_a_turn_may_be_only_a_word(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron moves to D5, north of Porter", ["Heron | Move | D5"]),
        ("Heron moves to D5. That's all I have left.", ["Heron | Move | D5"]),
    ],
)
def test_a_direction_may_tell_only_where_something_is(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    "post", ["Bulwark moves to H9 to get clear for a jump", "Heron moves to D5. We go east after that."]
)
def test_what_may_be_for_a_later_post_is_a_question(post):
    assert reading(post).questions


def test_a_verb_that_begins_two_names_is_a_question():
    battle = BATTLE.replace("Amber |", "Fire Imps | Ada | | 6 | | | | Bulwark | Tarsis\nFirebirds |")
    assert reading("bulwark launches the fire lot", battle).questions


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Hornets and Delta Wing to H9, then merge Hornets into Delta Wing",
            ["Hornets | Move | H9", "Delta Wing | Move | H9", "Hornets | Merge | Delta Wing"],
        ),
        (
            "Split 4 off Hornets as Wasps. The new group goes to H8.",
            ["Hornets | Split | Wasps | 4", "Wasps | Move | H8"],
        ),
    ],
)
def test_a_merge_or_a_recovery_may_follow_a_move_of_two_groups(post, orders):
    assert reading(post).sure == orders


def test_a_facing_may_have_a_line_of_its_own():
    assert reading("Heron to D5\nFinal facing is east").sure == ["Heron | Move | D5 | E"]


@pytest.mark.parametrize(
    "post",
    [
        "Hornets are to detach four (4) craft, to be known as Midges.",
        "Please divide the Hornets, with four of their fighters forming a new group called Midges.",
        "Could I split four of the Hornets off into a new group called Midges?",
        "Four of the Hornets break away to form a new group, Midges.",
        'Hornets split 4 -> "Midges"',
    ],
)
def test_a_split_may_name_its_group_and_its_craft_anywhere_in_its_line(post):
    assert reading(f"{post}\nThe new group goes to H9.").sure == ["Hornets | Split | Midges | 4", "Midges | Move | H9"]


def test_a_group_is_launched_by_the_ship_that_it_is_aboard():
    assert reading("Heron moves to C6. Then launch Amber.").sure == ["Heron | Move | C6", "Bulwark | Launch | Amber"]


def test_the_same_square_after_a_turn_is_the_units_own():
    reading_ = reading("Hornets move to H9.\nHeron: turn east, same square")
    assert reading_.sure == ["Hornets | Move | H9", "Heron | Move | E"]


def test_a_move_so_that_a_carrier_can_recover_is_a_question():
    assert reading("Hornets move to D6 so that Heron can recover them.").guesses == ["Heron | Recover | Hornets"]


def test_them_both_is_the_two_groups_that_were_just_ordered():
    post = "Delta Wing: move to H9\nHornets: same\nBulwark: move to H9, then picks them both up"
    assert {"Bulwark | Recover | Delta Wing", "Bulwark | Recover | Hornets"} <= set(reading(post).sure)


def test_groups_that_have_merged_move_as_one():
    orders = reading("Hornets merge into Delta Wing, then they fly to G9").sure
    assert orders == ["Hornets | Merge | Delta Wing", "Delta Wing | Move | G9"]


def test_in_the_post_form_the_actions_are_those_of_the_unit_that_opens_the_line():
    post = "Bulwark: Tarsis, H10, N. Action: launch Amber; move H9, face E."
    assert reading(post).sure == ["Bulwark | Launch | Amber", "Bulwark | Move | H9 | E"]


def test_in_the_post_form_an_action_may_be_the_same_or_none():
    post = "Hornets: Tarsis, H10. Action: move G9.\nDelta: Tarsis, H10. Action: same.\nHeron (D6, facing N): no action"
    assert reading(post).sure == ["Hornets | Move | G9", "Delta Wing | Move | G9", "Heron | Hold"]


def test_a_docked_group_that_is_told_up_is_launched():
    assert reading("Heron to D5.\nAmber up.").sure == ["Heron | Move | D5", "Bulwark | Launch | Amber"]
