import pytest

from tests.reading import read

BATTLE = """
[Ships]
Name | Side | Type | PRP | Retreat roll
Bastion | Blue | Battleship | 4
Heron | Blue | Frigate | 6
Gnat | Blue | Fighter
Mallet | Blue | Bomber
Pilgrim | Blue | Liveship | 3 | Passed
Gorgon | Red | Battleship | 3
Viper | Red | Cruiser | 5
[Missiles in flight]
Launcher | Number | Target | Weapon
Gorgon | 1 | Bastion | Missiles
Bastion | 1 | Viper | Missiles
"""


def reading(post, battle=BATTLE):
    return read("solaris", battle, post, owner="Blue")


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bastion: attack Gorgon", ["Bastion | Attack | Gorgon"]),
        ("Bastion: attack Gorgon with mass drivers", ["Bastion | Attack | Gorgon | Mass Drivers"]),
        ("Heron: flank", ["Heron | Flank"]),
        ("Heron: defend", ["Heron | Defend"]),
        ("Heron: support Bastion", ["Heron | Support | Bastion"]),
        ("Heron: retreat", ["Heron | Retreat"]),
        ("Bastion: fleet retreat", ["Bastion | Fleet retreat"]),
        ("Heron: ram Gorgon", ["Heron | Ram | Gorgon"]),
        ("Heron: intercept Gorgon", ["Heron | Intercept | Gorgon"]),
        ("Heron: hold", ["Heron | Hold"]),
    ],
)
def test_each_action_is_read_in_the_rulebooks_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron lobs a missile at the Viper.", ["Heron | Attack | Viper | Missiles"]),
        ("Mallet fires missiles at Gorgon.", ["Mallet | Attack | Gorgon | Short Range Missiles"]),
        ("Mallet makes a bombing run on Gorgon with missiles.", ["Mallet | Attack | Gorgon | Short Range Missiles"]),
        ("Gnat makes a strafing run on Gorgon.", ["Gnat | Attack | Gorgon"]),
        ("Heron targets Viper and fires her lasers.", ["Heron | Attack | Viper | Lasers"]),
        ("Heron and Gnat fire on Viper.", ["Heron | Attack | Viper", "Gnat | Attack | Viper"]),
        ("Heron tries to get behind Gorgon.", ["Heron | Flank"]),
        ("Heron takes evasive action.", ["Heron | Defend"]),
        ("Heron raises shields.", ["Heron | Defend"]),
        ("Heron covers Bastion.", ["Heron | Support | Bastion"]),
        ("Heron defends Bastion against the Gorgon.", ["Heron | Support | Bastion"]),
        ("Heron sets a collision course for Gorgon.", ["Heron | Ram | Gorgon"]),
        ("Heron charges her jump drive.", ["Heron | Retreat"]),
        ("All ships retreat.", ["Bastion | Fleet retreat"]),
    ],
)
def test_each_action_is_read_in_everyday_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron shoots down the missile.", ["Heron | Intercept | Gorgon"]),
        ("Heron fires lasers at the incoming missile.", ["Heron | Intercept | Gorgon"]),
        ("Gnat attacks Gorgon's missile.", ["Gnat | Intercept | Gorgon"]),
        ("Gnat goes after the missile aimed at Bastion.", ["Gnat | Intercept | Gorgon"]),
    ],
)
def test_a_missile_is_intercepted_by_its_launcher_however_it_is_named(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron rams Gorgon, taking the critical.", ["Heron | Ram | Gorgon | Critical"]),
        ("Heron rams Gorgon. I'll take the crit.", ["Heron | Ram | Gorgon | Critical"]),
        ("Heron rams Gorgon and takes the damage rather than a crit.", ["Heron | Ram | Gorgon | Damage"]),
        ("Heron rams Gorgon, I don't want the crit.", ["Heron | Ram | Gorgon"]),
        ("Heron rams Gorgon, hoping for a crit.", ["Heron | Ram | Gorgon"]),
        (
            "Heron rams Gorgon and Gnat rams Viper taking a crit.",
            ["Heron | Ram | Gorgon", "Gnat | Ram | Viper | Critical"],
        ),
    ],
)
def test_a_rammer_takes_only_the_cost_that_it_chooses(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron: attack Viper with lasers, rolled 72 5", ["Heron | Attack | Viper | Lasers | 72 5"]),
        ("Heron: attack Viper, damage 4, d100: 66", ["Heron | Attack | Viper | 66 4"]),
        ("Heron: flank, rolled 81", ["Heron | Flank | 81"]),
        ("Heron: ram Gorgon with critical, rolled 88 4", ["Heron | Ram | Gorgon | Critical | 88 4"]),
        ("Pilgrim continues her retreat, rolled 81.", ["Pilgrim | Roll | Retreat | 81"]),
        ("Bastion: missile second roll 59, damage 7", ["Bastion | Roll | Missile | 59 7"]),
        ("Heron: roll repair 3", ["Heron | Roll | Repair | 3"]),
        ("Heron: roll critical 2", ["Heron | Roll | Critical | 2"]),
        ("Pilgrim: population, rolled 37", ["Pilgrim | Roll | Population | 37"]),
        ("Heron: roll damage 5", ["Heron | Roll | Damage | 5"]),
    ],
)
def test_dice_go_where_the_rules_look_for_them(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Heron fires lasers and missiles at Viper.", "Is it Lasers or Missiles?"),
        ("Heron fires everything at Viper.", "Is it Lasers, Mass Drivers or Missiles?"),
        ("Mallet makes a bombing run on Gorgon.", "Is it Lasers or Short Range Missiles?"),
        ("Gnat fires missiles at Viper.", "Gnat carries no 'missiles'"),
        ("Heron fires railguns at Viper.", "'railguns' is no weapon that Heron carries"),
        ("Heron attacks Viper and Gorgon.", "only one of Viper or Gorgon"),
        ("Heron flanks Viper and attacks.", "Does Heron flank, or attack?"),
        ("Heron: support", "It names no ship to support"),
        ("Heron: defend\nHeron: attack Viper", "both cannot stand"),
        ("Heron: attack Viper, 2d100: 55 71", "more dice here than the order takes"),
        ("Heron: attack Viper, d20: 14", "a die that this order does not use"),
        ("Heron: attack Viper (7)", "Is 7 the player's d100?"),
    ],
)
def test_a_doubtful_order_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


def test_an_interception_is_a_question_unless_one_missile_fits():
    two = BATTLE + "Viper | 1 | Pilgrim | Missiles"
    none = BATTLE.partition("[Missiles in flight]")[0]
    assert reading("Heron intercepts the missile aimed at Pilgrim.", two).sure == ["Heron | Intercept | Viper"]
    assert "could be that of Gorgon or Viper" in reading("Heron intercepts the missile.", two).questions[0]
    assert "No hostile missile is in flight" in reading("Heron intercepts the missile.", none).questions[0]


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bastion fires at Gorgon and Heron flanks Viper", ["Bastion | Attack | Gorgon", "Heron | Flank"]),
        ("Bastion defends and Heron backs it up", ["Bastion | Defend", "Heron | Support | Bastion"]),
        ("Bastion attacks Gorgon with Heron in support", ["Bastion | Attack | Gorgon", "Heron | Support | Bastion"]),
        ("Bastion attacks Gorgon, supported by Heron", ["Bastion | Attack | Gorgon", "Heron | Support | Bastion"]),
        ("Heron covers Bastion, who fires at Gorgon", ["Heron | Support | Bastion", "Bastion | Attack | Gorgon"]),
        ("Pilgrim: roll population 37", ["Pilgrim | Roll | Population | 37"]),
        ("Bastion attacks Gorgon\nThe dice gods gave me 71 tonight", ["Bastion | Attack | Gorgon | 71"]),
        ("Bastion attacks Gorgon: 68, and 3 on the d6", ["Bastion | Attack | Gorgon | 68 3"]),
    ],
)
def test_one_sentence_may_have_several_ships_each_with_its_own_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bastion defends. Last turn's missile rolls 72.", ["Bastion | Defend", "Bastion | Roll | Missile | 72"]),
        ("The missile I fired last turn gets a 72", ["Bastion | Roll | Missile | 72"]),
        (
            "Gnat and Heron attack Viper (44 and 81 respectively)",
            ["Gnat | Attack | Viper | 44", "Heron | Attack | Viper | 81"],
        ),
    ],
)
def test_dice_go_to_an_older_missile_or_to_each_of_two_ships(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "- Call a general retreat\n- Heron defends while the engines warm up",
            ["Bastion | Fleet retreat", "Heron | Defend"],
        ),
        (
            "Housekeeping: the second roll for Bastion's missile is 78. For her action she defends.",
            ["Bastion | Roll | Missile | 78", "Bastion | Defend"],
        ),
    ],
)
def test_a_retreat_or_a_second_roll_is_read_amid_other_words(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Heron attacks Gorgon, rolled 91, damage 4 + 2 for Tech, making 6", ["Heron | Attack | Gorgon | 91 4"]),
        ('Heron attacks Gorgon [roll range="1-100"]88[/roll]', ["Heron | Attack | Gorgon | 88"]),
        ("Heron attacks Gorgon\nno wait, make that Viper, it has only got 5 sp", ["Heron | Attack | Viper"]),
        ("Why does everyone pick on Viper\nHeron flanks", ["Heron | Flank"]),
    ],
)
def test_a_sum_a_roller_or_a_correction_leaves_the_right_dice(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Bastion puts a second missile into Gorgon", ["Bastion | Attack | Gorgon | Missiles"]),
        ("Heron attacks Gorgon, a measly 23", ["Heron | Attack | Gorgon | 23"]),
    ],
)
def test_a_second_missile_is_an_attack_and_a_die_may_have_an_adjective(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Bastion attacks Gorgon. Heron supports Bastion's attack on Gorgon.",
            ["Bastion | Attack | Gorgon", "Heron | Support | Bastion"],
        ),
        ("Heron attacks Viper, who is retreating", ["Heron | Attack | Viper"]),
        ("Heron attacks Viper (50 to beat)", ["Heron | Attack | Viper"]),
    ],
)
def test_anothers_deed_or_a_number_to_beat_is_not_the_ships_own(post, orders):
    assert reading(post).sure == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        (
            "Bastion defends. Far behind her, Heron covers Pilgrim, and Gnat flanks.",
            ["Bastion | Defend", "Heron | Support | Pilgrim", "Gnat | Flank"],
        ),
        (
            "Heron and Gnat attack Viper (Heron: 36, Gnat: 73)",
            ["Heron | Attack | Viper | 36", "Gnat | Attack | Viper | 73"],
        ),
    ],
)
def test_an_opening_pronoun_is_no_object_and_a_label_tells_whose_die_it_is(post, orders):
    assert reading(post).sure == orders
