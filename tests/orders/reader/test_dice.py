import pytest

from tests.orders.reader.battles import post, thread

ORDER = "Corvid: attack Basilisk with lasers"
ATTACK = "Corvid | Attack | Basilisk | Lasers"
OTHER_ORDER = "Marigold: attack Grim Tally with lasers"
OTHER_ATTACK = "Marigold | Attack | Grim Tally | Lasers"


@pytest.mark.parametrize(
    ("dice", "faces"),
    [
        (", rolled 83", "83"),
        (", 83", "83"),
        (" (83)", "83"),
        (". I rolled an 83.", "83"),
        (", rolled 83, 4", "83 4"),
        (", 83 to hit, 4 damage", "83 4"),
        ("\nRolled 83 4", "83 4"),
        ("\n1d100 = 83", "83"),
        ("\n[1d100] -> [83]", "83"),
        ("\n1d100+5 = 88", "83"),
        ("\n1d100 (83) + 5 = 88", "83"),
        ("\n> 1d100 = 83", "83"),
        ("\nInes threw 1 100-faced dice. Reason: to hit Total: 83", "83"),
    ],
)
def test_dice_go_to_their_order_as_faces_without_modifiers(dice, faces):
    assert post(ORDER + dice, "solaris").sure == [f"{ATTACK} | {faces}"]


@pytest.mark.parametrize(
    "answer",
    [
        "Avrae APP — Today at 9:01\n@Ines :game_die:\n**Result**: 1d100 (83)\n**Total**: 83",
        "Dice Maiden APP — Today at 9:01\n🎲 Ines Request: `[1d100]` Roll: `[83]` Result: `83`",
        "Rollem BOT — Today at 9:01\n@Ines, ` 83 ` ⟵ [83] 1d100",
    ],
)
def test_a_bots_dice_go_to_the_player_whom_it_answers(answer):
    text = f"Ines — Today at 9:00\n{ORDER}\n!roll 1d100\nTobias — Today at 9:00\nBasilisk: attack Corvid with lasers\n"
    assert thread(text + answer, "solaris").sure == [f"{ATTACK} | 83", "Basilisk | Attack | Corvid | Lasers"]


@pytest.mark.parametrize("dice", ["rolled 9 2 7 7", "4d10 = [9, 2, 7, 7]", "4d10 (9, 2, 7, 7)", "dice: 9, 2, 7 and 7"])
def test_a_pool_keeps_all_of_its_dice_in_order(dice):
    assert post(f"Corvid: direct fire at Basilisk, {dice}", "fleet").sure == [
        "Corvid | Direct fire | Basilisk | 9 2 7 7"
    ]


def test_dice_that_name_their_unit_go_to_its_order():
    read = post(f"{ORDER}\n{OTHER_ORDER}\n\nMarigold rolled 17\nCorvid rolled 83", "solaris")
    assert read.sure == [f"{ATTACK} | 83", f"{OTHER_ATTACK} | 17"]


@pytest.mark.parametrize(
    "text",
    [
        "1d100 = 83",
        f"{ORDER}\n{OTHER_ORDER}\n1d100 = 83",
        f"{ORDER}\nMarigold: 1d100 = 83",
        f"{ORDER}, rolled 83\nEDIT: Corvid attacks Grim Tally with lasers instead",
        f"{ORDER}, rolled 83\n{ORDER}, rolled 91",
        f"{ORDER}, 1d20 = 83",
    ],
)
def test_dice_that_fit_no_order_or_more_than_one_are_a_question(text):
    assert post(text, "solaris").questions


def test_a_total_without_its_dice_is_a_question():
    assert "only a total" in post("Corvid: direct fire at Basilisk, 4d10 = 25", "fleet").questions[0]


@pytest.mark.parametrize("figures", [" (needs 40)", " (SP 18/18)", ", please roll 1d100 for me"])
def test_other_numbers_are_no_dice(figures):
    assert post(ORDER + figures, "solaris").sure == [ATTACK]


def test_a_hex_that_is_spelt_like_a_die_is_a_place():
    assert post("Marigold: move to D6", "fleet").sure == ["Marigold | Move | D6"]
