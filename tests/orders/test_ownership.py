import zipfile

import pytest

from tests.gm import GM, SEED, load


def issue(gm, owner, *orders):
    gm("sheets", gm.folder / "out")
    path = max((gm.folder / "out").glob(f"* - {owner}.xlsx"))
    book = load(path)
    for row, order in enumerate(orders, 6):
        for column, text in enumerate(order, 1):
            book["Orders"].cell(row, column, text)
    book.save(path)
    return path


def test_sheets_go_out_and_come_back_as_a_folder(gm):
    issue(gm, "Sith", ("Reaver", "Fire", "Avenger"))
    assert "No orders yet for turn 1 from: Republic" in gm("check", gm.folder / "out").out
    issue(gm, "Republic", ("Avenger", "Fire", "Reaver"))
    assert "Order of posts: Republic, then Sith" in gm("check", gm.folder / "out").out
    assert "Order of posts: Sith, then Republic" in gm("check", gm.folder / "out", "--first", "sith").out
    post = gm("resolve", gm.folder / "out", "--first", "sith").out
    assert post.index("Sith's post") < post.index("Republic's post")
    assert "turn 1 is already resolved" in gm.refused("resolve", gm.folder / "out")


def test_a_sheet_offers_the_owners_units_and_only_visible_targets(gm):
    gm.enter("[Ships]\nName | Side | Length | Status\nLurker | Republic | 5 | Hyperspace")
    book = load(issue(gm, "Sith"))
    units, actions, targets = (
        list(filter(None, column)) for column in list(book["Choices"].iter_cols(values_only=True))[:3]
    )
    assert units == ["Reaver"] and "Damage" not in actions and targets[:3] == ["Avenger", "Reaver", "Extreme 1"]
    assert "Avenger" not in str(list(book["Your units"].values))
    others = str(list(book["Other units"].values))
    assert "Avenger" in others and "Lurker" not in others


@pytest.mark.parametrize("game", ["solaris", "fleet"])
def test_the_seed_is_in_no_sheet_post_or_export(tmp_path, game):
    gm = GM(tmp_path, game, None)
    said = (
        gm("resolve").out + gm("export").out + gm("post").out + gm("history").out + gm("sheets", tmp_path / "out").out
    )
    for path in (tmp_path / "out").iterdir():
        with zipfile.ZipFile(path) as package:
            said += "".join(package.read(name).decode() for name in package.namelist())
    assert SEED[:16] not in said and "Your units" in said


def test_an_issued_sheet_stays_its_owners_whatever_it_is_called(gm):
    path = issue(gm, "Sith", ("Avenger", "Self-destruct")).rename(gm.folder / "GM.xlsx")
    assert "[GM.xlsx]Orders!A6: 'Avenger' is Republic's, and this sheet is Sith's" in gm.refused("resolve", path)
    assert "issued to Sith" in gm.refused("resolve", "--from", "Republic", path)


def test_a_player_has_none_of_the_gms_powers(gm):
    rows = "Unit | Action | Count | Override\nReaver | Repair | 5\nReaver | Recharge | 400\nReaver | Hold | | Yes"
    assert gm.refused("resolve", gm.sheet("2 Sith.csv", rows)).count("only the GM may") == 3
    assert gm.refused("resolve", gm.sheet("in/turn/orders of mine.csv", rows).parent).count("only the GM may") == 3
    assert "counts as your own sheet" in gm("resolve", gm.sheet("turn 1.csv", rows)).err


def test_a_post_belongs_to_the_sole_owner_of_its_units(gm):
    post = gm.folder / "post.txt"
    post.write_text("Reaver: fire at Avenger\nAvenger: recharge", encoding="utf-8")
    assert "could be from Sith or Republic" in gm.refused("resolve", post)
    assert "post.txt, line 2: 'Avenger: recharge': Avenger is Republic's" in gm.refused(
        "resolve", "--from", "Sith", post
    )


def test_a_sheet_is_applied_once_unless_the_gm_says_again(gm):
    sheet = gm.sheet("Sith.csv", "Unit | Action | Target\nReaver | Fire | Avenger")
    assert "repeats the order" in gm.refused("resolve", sheet, sheet)
    gm("resolve", sheet)
    resaved = gm.sheet("copy.csv", "Action | Unit | Target\nFIRE | reaver | Avenger")
    assert "already applied in turn 1" in gm.refused("resolve", resaved)
    gm("resolve", resaved, "--again")
    assert gm["Avenger"]["Shields"] == 1600 - 2 * 60
    gm("undo")
    assert "repeats the order at Orders!C2" in gm.refused("resolve", sheet)


def test_a_timed_post_needs_its_time_and_the_gms_orders_do_not(tmp_path):
    gm = GM(tmp_path, "jumpgate", None)
    gm("resolve")
    post = gm.sheet("post.txt", "Talon: hold")
    assert "When was this posted?" in gm.refused("check", post)
    gm("check", post, "--posted", "Mar 3, 2026 8:55:04 GMT -5")
    gm("check", gm.sheet("GM.csv", "Unit | Action | Count\nTalon | Damage | 5"))
