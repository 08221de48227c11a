"""Second choices of target."""

import pytest

from tests.gm import GM
from tests.orders.reader.battles import BATTLES, FIRE, IONS, MARIGOLD_FIRES, post, thread

OR_TALLY = " | or Grim Tally"
AT_HARVEST = "RSV Marigold | Fire | Grim Harvest"


@pytest.mark.parametrize(
    "text",
    [
        "Corvid: fire at Basilisk, or Tally if she's gone",
        "Corvid fires at Basilisk; if Basilisk is already dead, hit Tally instead",
        "Corvid fires at the Basilisk. Failing that, Tally.",
        "Corvid fires at Basilisk. If out of range, the Tally.",
        "Corvid fires at Basilisk. Hit Tally instead if Basilisk is dead.",
        "Corvid fires at Basilisk, unless she's dead, in which case Tally.",
        "Corvid fires at Basilisk, with Tally as backup",
        "Corvid fires at Basilisk if she's still there, otherwise Tally",
        "If Basilisk is still alive, Corvid fires at her, otherwise at the Tally.",
        "Corvid fires at the Basilisk. If someone else kills her first, go for the Tally.",
        "Corvid is to engage Basilisk. Should she have been destroyed, she is to engage the Tally in her stead.",
        "ok so corvid shoots basilisk, and if its dead already just hit tally lol",
        "CORVID ENGAGE BASILISK STOP IF SUNK ENGAGE TALLY STOP",
        "**Corvid** -> Basilisk (backup: Tally)",
        "Corvid: fire at Basilisk\nBackup target: Tally",
        "Corvid\nPrimary target: Basilisk\nSecondary target: Tally",
        "Corvid: fire at Basilisk\nEDIT: if she's gone, Tally",
        "| Unit | Action | Target | Otherwise |\n| Corvid | Fire | Basilisk | Tally |",
    ],
)
def test_a_second_choice_is_an_otherwise(text):
    assert post(text).sure == [FIRE + OR_TALLY]


@pytest.mark.parametrize(
    "words",
    [
        ", otherwise Tally, then Harvest",
        ", or Tally if she's gone, or Harvest if she's gone too",
        "; failing that Tally; failing that Harvest",
        ". If she's gone, Tally. If both are gone, Harvest.",
        ". If she's gone or out of range, Tally, then Harvest, in that order.",
    ],
)
def test_several_choices_keep_their_order(words):
    assert post(f"Corvid fires at Basilisk{words}").sure == [f"{FIRE}{OR_TALLY} | or Grim Harvest"]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid and Marigold fire at Basilisk (or Tally if she's gone)",
        "Corvid: fire at Basilisk\nMarigold: fire at Basilisk\nIf Basilisk is dead, hit Tally",
        "Attacking Basilisk:\n- Corvid\n- Marigold\nIf she's gone, Tally",
        "Corvid: fire at Basilisk\nMarigold: fire at Basilisk\nBackup target for both: Tally",
        "Corvid fires at Basilisk, or Tally if she's gone. Marigold does the same.",
    ],
)
def test_a_second_choice_may_be_for_several_units(text):
    assert post(text).sure == [FIRE + OR_TALLY, MARIGOLD_FIRES + OR_TALLY]


@pytest.mark.parametrize(
    "text",
    [
        "Corvid fires at Basilisk, or Tally if she's gone, and Marigold fires at Harvest",
        "Corvid: fire at Basilisk\nMarigold: fire at Harvest\nCorvid's backup target is Tally.",
        "Corvid: fire at Basilisk\nMarigold: fire at Harvest\nIf Basilisk is gone, Tally.",
        "Corvid:\n- fire at Basilisk\n- otherwise Tally\nMarigold:\n- fire at Harvest",
    ],
)
def test_a_second_choice_stays_with_its_own_order(text):
    assert post(text).sure == [FIRE + OR_TALLY, AT_HARVEST]


def test_a_second_choice_is_for_the_guns_that_it_follows():
    read = post("Corvid fires ions at Basilisk and turbolasers at Harvest, or Tally if she's gone")
    assert read.sure == [IONS, f"RSV Corvid | Fire | Grim Harvest | Turbolaser Battery{OR_TALLY}"]


def test_a_bare_backup_beneath_two_units_may_be_for_the_first_too():
    read = post("Corvid: fire at Basilisk\nMarigold: fire at Harvest\nBackup target: Tally")
    assert (read.orders, read.guesses) == ([AT_HARVEST + OR_TALLY], [FIRE])


@pytest.mark.parametrize(
    "text",
    [
        "Corvid fires at Basilisk or Tally",
        "Corvid fires at Basilisk, or Tally if her shields are down",
        "Corvid fires at Basilisk, or Tally if she's dead in the water",
        "Corvid fires at Basilisk, or Tally if Harvest is gone",
        "Corvid fires at Basilisk. If I miss, Tally.",
        "Corvid fires at Basilisk. Once she's dead, Tally.",
        "Corvid fires at Basilisk. If that fails, hit Tally.",
        "Corvid fires at Basilisk. If she's gone, recharge shields.",
        "Corvid fires at Basilisk. If she's gone, hit Tally and move to Long 1.",
        "Corvid fires at Basilisk. If she is gone, Marigold fires at Tally.",
        "Corvid fires at Basilisk. Marigold, if she is gone, fires at Tally.",
        "Corvid fires at Basilisk, otherwise Tally and Harvest",
        "Corvid fires at Basilisk, otherwise Tally will get away",
        "Corvid fires at Basilisk\nIf she surrenders, spare her.\nOtherwise Tally",
        "Corvid fires at Basilisk\nBackup: Zorblax",
        "Corvid fires ions at Basilisk, otherwise turbolasers at Tally",
        "If her shields are down Corvid fires at Basilisk, otherwise Tally",
        "Corvid: fire at Basilisk\nMarigold: fire at Harvest, or Tally if Basilisk is gone",
        "Corvid: fire at Basilisk\nMarigold: fire at Zorblax. If she's gone, Tally.",
        "Marigold moves to Long 1\nBackup target: Tally",
        "Wren 1 attacks Adder, otherwise Basilisk",
    ],
)
def test_what_an_otherwise_cannot_do_is_a_question(text):
    read = post(text)
    assert read.questions
    assert not any("| or " in row for row in read.orders + read.guesses)


@pytest.mark.parametrize(
    "chatter", ["If she dies I will be so happy.", "Otherwise a quiet week here.", "We have no alternative."]
)
def test_chatter_in_the_same_words_is_story(chatter):
    read = post(f"Corvid fires at Basilisk\n{chatter}")
    assert (read.sure, read.verdicts[2]) == ([FIRE], "story")


def test_a_second_choice_that_could_be_two_units_is_a_question_with_a_guess():
    read = post("Corvid fires at Basilisk, otherwise Grim")
    assert read.guesses == [FIRE + OR_TALLY]
    assert "Grim Tally or Grim Harvest" in read.questions[0]


@pytest.mark.parametrize(
    ("game", "text", "order"),
    [
        ("solaris", "Corvid attacks Basilisk, or Tally if she's gone, rolled 72", "Attack | Basilisk | 72"),
        ("solaris", "Corvid rams Basilisk (64). Failing that, Tally.", "Ram | Basilisk | 64"),
        ("solaris", "Corvid attacks Basilisk\nOtherwise Tally\nRolled 55", "Attack | Basilisk | 55"),
        ("fleet", "Corvid: IF at Basilisk; if she's gone hit Tally", "Indirect fire | Basilisk"),
        ("fleet", "Corvid: DF Basilisk (if out of range, Tally). Rolled 1 2 3", "Direct fire | Basilisk | 1 2 3"),
    ],
)
def test_the_action_and_the_dice_stay_with_the_one_order(game, text, order):
    assert post(text, game).sure == [f"Corvid | {order}{OR_TALLY}"]


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("solaris", "Corvid rams Basilisk. If she's gone, attack Tally."),
        ("solaris", "Corvid attacks Basilisk (72), otherwise Tally (45)"),
        ("fleet", "Corvid: direct fire at Basilisk, otherwise indirect fire at Tally"),
    ],
)
def test_another_action_or_more_dice_are_a_question(game, text):
    assert post(text, game).questions


@pytest.mark.parametrize(
    ("later", "order"),
    [
        ("Corvid: ions instead", IONS + OR_TALLY),
        ("Corvid fires at Harvest instead", f"RSV Corvid | Fire | Grim Harvest{OR_TALLY}"),
        ("Corvid fires at Tally instead", "RSV Corvid | Fire | Grim Tally"),
        ("Corvid: fire at Harvest", "RSV Corvid | Fire | Grim Harvest"),
        ("Corvid: fire at Basilisk, otherwise Harvest", f"{FIRE} | or Grim Harvest"),
    ],
)
def test_a_correction_keeps_the_second_choice_and_a_new_order_does_not(later, order):
    text = f"Ines — Today at 9:00\nCorvid: fire at Basilisk, otherwise Tally\nInes — Today at 9:30\n{later}"
    assert thread(text).sure == [order]


def test_if_is_still_short_for_indirect_fire():
    assert post("Corvid:\n- IF: Basilisk", "fleet").sure == ["Corvid | Indirect fire | Basilisk"]


def load(gm, text):
    path = gm.folder / "Ines.txt"
    path.write_text(text, encoding="utf-8")
    return gm("load", path)


def test_a_later_post_gives_a_waiting_order_a_second_choice_and_keeps_its_dice(tmp_path):
    gm = GM(tmp_path, "solaris", BATTLES["solaris"])
    load(gm, "Corvid attacks Basilisk, rolled 72")
    done = load(gm, "Oh, and if Basilisk is gone, hit Tally.")
    (row,) = gm.tables["Orders"]
    assert (row["Target"], row["Otherwise"], str(row["Roll"])) == ("Basilisk", "Grim Tally", "72")
    assert not row["Question"]
    assert "Corvid's Attack (Basilisk, otherwise Grim Tally)" in done.out + done.err


def test_same_as_last_turn_keeps_the_second_choices(tmp_path):
    gm = GM(tmp_path, "naval", BATTLES["naval"])
    load(gm, "Marigold fires at Basilisk, otherwise Tally, then Harvest")
    gm("resolve")
    load(gm, "Marigold: same as last turn")
    assert [row["Otherwise"] for row in gm.tables["Orders"]] == ["Grim Tally, Grim Harvest"]
