import re

import pytest

from gmsheets.core.dice import derive, fingerprint
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, SEED, run

FLEETS = "[Ships]\nName | Side | Type\nLance | Blue | Battleship\nPike|Blue|Battleship\n[b]An_vil | Red | Battleship"
ATTACKS = "Unit | Action | Target | Roll\nLance | Attack | [b]An_vil\nPike | Attack | [b]An_vil | 99"


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, "solaris", f"{FLEETS}\n[Orders]\n{ATTACKS}")


def rolls(gm):
    return [line for line in gm("reveal").out.splitlines() if re.match(r"\d+ \|", line)]


def test_new_battles_have_seeds_of_their_own(tmp_path):
    for name in "ab":
        run("new", "solaris", tmp_path / f"{name}.xlsx")
    assert len({run("post", tmp_path / f"{name}.xlsx").out.splitlines()[-1] for name in "ab"}) == 2


def test_a_copy_of_a_template_saves_only_its_seed_before_it_shows_a_die(tmp_path):
    gm = GM(tmp_path, "solaris", None, seed="")
    pristine, sheets = gm.path.read_bytes(), FileBook(gm.path).sheets()
    before = gm.cells(*sheets)
    gm("check")
    assert gm.path.read_bytes() == pristine
    rehearsal = gm("resolve", "--dry-run").out
    assert [len(value) for _, value in gm.cells(*sheets).items() - before.items()] == [64]
    assert gm("resolve").out == rehearsal


def test_check_shows_no_die_and_an_attempt_plays_no_turn(gm):
    before = gm.tables
    assert "d100" not in "".join(map(str, vars(gm("check")).values()))
    attempt = re.findall(r"d100 \d+", gm("attempt").out)
    assert gm.tables == before
    assert len(attempt) == 2 and set(attempt) <= set(re.findall(r"d100 \d+", gm("resolve", "--style", "full").out))


def test_a_correction_or_a_rename_leaves_the_other_dice_alone(gm):
    gm("resolve")
    lances = [line for line in rolls(gm) if "| lance |" in line]
    gm("undo")
    gm("rename", "Lance", "Spear")
    gm.type("Orders", 3, Action="Defend", Target=None, Roll=None)
    gm("resolve")
    assert lances and [line for line in rolls(gm) if "| lance |" in line] == lances


def test_a_player_can_verify_the_published_rolls_and_catches_a_changed_one(gm):
    post, record = gm("resolve").out, gm.folder / "dice.txt"
    published = gm("reveal").out
    assert fingerprint(SEED) in post and "d100 99†" in post and "[b]" not in published
    record.write_text(published, encoding="utf-8")
    assert "Players made 1 more" in run("verify", record, "--fingerprint", fingerprint(SEED)).out
    assert "another seed" in run("verify", record, "--fingerprint", fingerprint("00" * 32)).err
    line = next(line for line in rolls(gm) if "| lance |" in line and "d100" in line)
    face = derive(SEED, 1, "lance", line.split(" | ")[2], 1, 100)
    assert line.endswith(f"| {face}")
    record.write_text(published.replace(line, f"{line.rpartition(' ')[0]} {face % 100 + 1}"), encoding="utf-8")
    assert (done := run("verify", record)).status == 1 and f"the seed gives {face}" in done.err
    record.write_text(f"Seed: {SEED}", encoding="utf-8")
    assert "lists no rolls" in run("verify", record).err


def test_all_dice_that_are_out_of_range_are_listed_together(gm):
    gm.type("Orders", 3, Roll="99 9")
    gm.type("Orders", 4, Unit="Lance", Action="Roll", With="Critical", Roll="7")
    assert [line.split(":")[0] for line in gm.refused("check").splitlines()[:-1]] == ["Orders!G3", "Orders!G4"]
