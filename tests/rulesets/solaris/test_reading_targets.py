import pytest

from tests.reading import read

BATTLE = """
[Ships]
Name | Side | Type | Targets
Anvil | Red | Battleship | 2
Hydra | Red | Battleship | 3
Gnat | Red | Fighter
Lance | Blue | Cruiser | 2
Pike | Blue | Cruiser
Spear | Blue | Frigate
[Missiles in flight]
Launcher | Number | Target | Weapon
Hydra | 1 | Lance | Missiles
Hydra | 2 | Pike | Missiles
Lance | 1 | Anvil | Missiles
Lance | 2 | Hydra | Missiles
"""


def reading(post):
    return read("solaris", BATTLE, post, owner="Red")


def attacks(*particulars):
    return [f"Anvil | Attack | {each}" for each in particulars]


@pytest.mark.parametrize(
    ("post", "first", "second"),
    [
        ("Anvil: lasers on Lance and Pike, 72 and 41", "Lance | Lasers | 72", "Pike | Lasers | 41"),
        ("Anvil attacks Lance and Pike with mass drivers", "Lance | Mass Drivers", "Pike | Mass Drivers"),
        ("Anvil fires at Lance with lasers and at Pike with missiles", "Lance | Lasers", "Pike | Missiles"),
        (
            "Anvil: lasers at Lance (72, damage 4), missiles at Pike (41)",
            "Lance | Lasers | 72 4",
            "Pike | Missiles | 41",
        ),
        ("Anvil: 72 on Lance, 41 on Pike", "Lance | 72", "Pike | 41"),
        ("Anvil attacks Lance and Pike, 1d100: 72, 1d100: 4", "Lance | 72", "Pike | 4"),
        ("Anvil attacks Lance and Pike\nRolled 72 and 41", "Lance | 72", "Pike | 41"),
        ("Anvil attacks Lance, rolled 72\nAnvil attacks Pike, rolled 41", "Lance | 72", "Pike | 41"),
        ("Anvil: target Lance and Pike. Use missiles.", "Lance | Missiles", "Pike | Missiles"),
        ("Anvil splits her fire between Lance and Pike", "Lance", "Pike"),
        ("Anvil attacks both cruisers", "Lance", "Pike"),
    ],
)
def test_each_target_gets_a_row_with_its_own_weapon_and_dice(post, first, second):
    assert reading(post).sure == attacks(first, second)


@pytest.mark.parametrize(
    ("post", "question"),
    [
        ("Anvil attacks Lance, Pike and Spear", "can attack only 2 ships"),
        ("Anvil attacks Lance for what Pike did", "only one of Lance or Pike"),
        ("Anvil attacks Lance and Pike, 72 and 5", "could be for"),
        ("Anvil attacks Lance and Pike, rolled 72", "could be for"),
        ("Anvil attacks Lance and Pike\nGnat defends\nAnvil rolled 72", "could be for"),
        ("Anvil attacks Lance and Pike, 72 and 41\ndamage 4", "could be for"),
        ("Anvil attacks Lance and Pike, 41 for Pike and 72 for Lance", "named twice"),
        ("Anvil attacks Lance with missiles and Pike", "Which weapon is meant for which target?"),
        ("Anvil fires missiles at Lance and attacks Pike", "with Missiles too, or with Lasers?"),
        ("Anvil and Hydra attack Lance and Pike", "all of these, or one of them?"),
        ("Anvil attacks Lance and defends", "both cannot stand"),
        ("Anvil attacks Lance and Pike\nEDIT: Anvil attacks Spear instead", "replace an attack, or come on top?"),
        ("Hydra: missile second roll 59, damage 7", "could be bound for Lance or Pike"),
        ("Hydra: missile at Spear, second roll 59", "no missile bound for Spear"),
        ("Gnat intercepts Lance's second missile", "Type the Number"),
    ],
)
def test_doubt_about_targets_is_a_question(post, question):
    assert question in " ".join(reading(post).questions)


@pytest.mark.parametrize(
    ("post", "targets"),
    [
        ("Anvil attacks Lance, no wait, Pike instead", ["Pike"]),
        ("Anvil attacks Lance\nEDIT: Anvil also attacks Pike", ["Lance", "Pike"]),
        ("Anvil attacks Lance and Pike\nEDIT: Anvil attacks Spear instead of Pike", ["Lance", "Spear"]),
    ],
)
def test_an_edit_replaces_an_attack_or_adds_one(post, targets):
    assert reading(post).sure == attacks(*targets)


@pytest.mark.parametrize(
    ("first", "later", "targets"),
    [
        ("Lance", "Anvil attacks Pike", ["Pike"]),
        ("Lance", "Anvil also attacks Pike", ["Lance", "Pike"]),
        ("Lance and Pike", "Anvil attacks Lance and Spear", ["Lance", "Spear"]),
        ("Lance and Pike", "Anvil rolled 72 and 41", ["Lance | 72", "Pike | 41"]),
    ],
)
def test_a_later_post_replaces_the_attacks_that_it_does_not_repeat_or_add_to(first, later, targets):
    thread = f"Red — Today at 9:00\nAnvil attacks {first}\nRed — Today at 9:30\n{later}"
    assert reading(thread).sure == attacks(*targets)


def test_a_ships_own_attack_takes_the_place_of_its_groups():
    assert "Anvil | Attack | Lance" not in reading("All ships attack Lance. Anvil attacks Pike.").sure


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Anvil: roll damage 4\nAnvil: roll damage 3", ["Anvil | Roll | Damage | 4", "Anvil | Roll | Damage | 3"]),
        ("Anvil: roll damage 4 on Pike", ["Anvil | Roll | Pike | Damage | 4"]),
        ("Hydra: missile at Pike, second roll 59, damage 7", ["Hydra | Roll | Pike | Missile | 59 7"]),
        ("Hydra: missiles, second rolls 59 and 62", ["Hydra | Roll | Missile | 59 62"]),
        ("Hydra: roll missile damage 4 on Pike", ["Hydra | Roll | Pike | Missile damage | 4"]),
        ("Gnat intercepts the missile aimed at Hydra", ["Gnat | Intercept | Lance | 2"]),
        ("Gnat intercepts Lance's missile #2, rolled 55", ["Gnat | Intercept | Lance | 2 | 55"]),
        ("Gnat intercepts Lance", ["Gnat | Intercept | Lance"]),
    ],
)
def test_later_dice_and_interceptions_say_which_of_several_they_are_for(post, orders):
    assert reading(post).sure == orders


def test_a_captured_ships_missile_is_still_the_enemys():
    battle = """
        [Ships]
        Name | Side | Type
        Gnat | Red | Fighter
        Prize | Red | Cruiser
        Lance | Blue | Cruiser
        [Missiles in flight]
        Launcher | Number | Target | Weapon | Former owner | Former side
        Prize | 1 | Gnat | Missiles | Blue | Blue
        """
    assert read("solaris", battle, "Gnat intercepts the missile", owner="Red").sure == ["Gnat | Intercept | Prize"]
