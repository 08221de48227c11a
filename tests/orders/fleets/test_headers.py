import pytest


def imported(gm, text, name="Ships.csv"):
    (gm.folder / name).write_text(text, encoding="utf-8")
    return gm("import", gm.folder / name)


def test_a_header_may_have_a_stat_sheets_labels(gm):
    done = imported(
        gm,
        "My fleet\nShip;Affiliation;Length (km);Weapons;Complement;Captain\n"
        "Nova;Sith;1,2;Ions (10 port, 10 starboard);9 Sith Bombers, 100 marines;Voss",
    )
    expected = {"Side": "Sith", "Player": None, "Length": 1200, "Armament": "20 Ion Cannon", "Troops": 100}
    assert expected.items() <= gm["Nova"].items()
    assert (gm["Sith Bomber 1"]["Craft"], gm["Sith Bomber 1"]["Carrier"]) == (9, "Nova")
    assert "no column 'Captain'" in done.err


def test_our_own_header_beats_another_label_and_a_loose_one_needs_values_that_suit(gm):
    done = imported(gm, "Name,Faction,Side,Size,Range\nNova,Inquisitors,Sith,90 m,40 ly")
    assert (gm["Nova"]["Side"], gm["Nova"]["Length"], gm["Nova"]["Location"]) == ("Sith", 90, "Short")
    assert "no column 'Faction'" in done.err and "no column 'Range'" in done.err


def test_neither_of_two_labels_for_one_column_is_chosen(gm):
    table = gm.sheet("Ships.csv", "Name | Faction | Allegiance | Length\nNova | A | B | 9")
    assert "Side is empty" in gm.refused("import", table)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Side,Length\nNova,Sith,90",
        "Side: Sith\n\nName:\tSide:\tLength:\nNova\tSith\t90",
        "| Name | Side | Length |\n|---|---|---|\n| Nova | Sith | 90 |",
    ],
)
def test_a_text_file_with_a_header_row_is_a_table(gm, text):
    assert imported(gm, text, "Ships.txt").out == "Ships: 1 row added, 0 updated.\n"
    assert gm["Nova"]["Length"] == 90


def test_one_bad_cell_beneath_a_loose_label_is_a_problem_in_that_cell(gm):
    table = gm.sheet("Ships.csv", "Name | Side | Size\nNova | Sith | 1.6\u00a0km\nDusk | Sith | huge")
    assert gm.refused("import", table).splitlines()[:-1] == [
        "Ships.csv!C3: 'huge' is not a number. Type it in digits, such as 12."
    ]
