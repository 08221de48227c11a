import sys
from pathlib import Path

import pytest

from gmsheets.core.problems import Refusal
from gmsheets.files.names import check_storable, expanded

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot make a file of that name")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(*names):
    for name in names:
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()


def matches(text):
    return [path.as_posix() for path in expanded(text)]


def test_a_pattern_gives_its_files_with_numbers_in_order():
    make("Turn 10.txt", "Turn 2.txt", "Turn 1.txt", "Turn 3.csv")
    assert matches("*.txt") == ["Turn 1.txt", "Turn 2.txt", "Turn 10.txt"]
    assert matches("Turn ?.txt") == ["Turn 1.txt", "Turn 2.txt"]


def test_a_pattern_passes_over_the_locks_of_open_workbooks():
    make("battle.xlsx", "~$battle.xlsx", ".~lock.battle.xlsx#")
    assert matches("*") == ["battle.xlsx"]


def test_square_brackets_are_part_of_a_name():
    make("[RP] Corvane/Ships.csv", "R Corvane/Weapons.csv")
    assert matches("[RP] Corvane/*.csv") == ["[RP] Corvane/Ships.csv"]


@pytest.mark.parametrize("text", ["missing.csv", "*.csv", "~$battle.xlsx", "~old/battle.xlsx"])
def test_a_name_that_stands_for_no_other_is_kept(text):
    assert matches(text) == [text]


@not_on_windows
def test_a_files_own_name_is_no_pattern():
    make("why?.txt", "whys.txt")
    assert matches("why?.txt") == ["why?.txt"]


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    home = tmp_path / "Zoë [GM]"
    make(home / "Ships.csv")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    assert expanded("~") == [home]
    assert expanded("~/new.xlsx") == [home / "new.xlsx"]
    assert expanded("~/*.csv") == [home / "Ships.csv"]


@pytest.mark.parametrize("character", '<>:"|?*\t')
@pytest.mark.parametrize("name", ["Turn{}1.txt", "Turn{}1/post.txt"])
def test_a_forbidden_character_is_named(name, character):
    with pytest.raises(Refusal) as refused:
        check_storable(Path(name.format(character)))
    assert f"a name with {character!r} in it" in str(refused.value)


@pytest.mark.parametrize("name", ["nul", "CON.xlsx", "aux .txt", "com1.a.b", "nul/post.txt", "The end.", "posts "])
def test_the_name_of_a_device_or_with_a_bad_ending_is_refused(name):
    with pytest.raises(Refusal, match="Windows cannot store the name"):
        check_storable(Path(name))


@pytest.mark.parametrize("name", ["battle.xlsx.", "battle.xlsx "])
def test_a_name_that_windows_takes_for_another_files_is_refused(name):
    make("battle.xlsx")
    with pytest.raises(Refusal, match="Windows cannot store the name"):
        check_storable(Path(name))


@pytest.mark.parametrize("name", ["Convoy.xlsx", "com10.txt", "Zoë's [1] & 2; v1.5.txt", "../new/post.txt", "."])
def test_other_names_are_allowed(name, tmp_path):
    assert check_storable(Path(name)) is None
    assert check_storable(tmp_path / name) is None


@not_on_windows
def test_a_folder_that_is_there_already_may_have_any_name():
    Path("Act 1: Corvane").mkdir()
    assert check_storable(Path("Act 1: Corvane/new/battle.xlsx")) is None
