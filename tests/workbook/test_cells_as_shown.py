"""A cell means what it shows."""

import zipfile
from datetime import datetime

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import GM, VOLLEY, load

SQUADRON = "[Squadrons]\nName | Side | Type | Location\nGold | Republic | Alpha Fighter | Short"


def show_as(gm, place, value, number_format):
    with gm.in_openpyxl() as book:
        cell = book[place.sheet].cell(place.row, place.column)
        cell.value = value
        cell.number_format = number_format


def test_a_percentage_is_neither_points_nor_a_count(gm):
    gm.enter("[Orders]\nUnit | Action | Target | With\nAvenger | Fire | Reaver | Turbolaser Battery")
    show_as(gm, gm.place("Ships", "Reaver", "Shields"), 0.75, "0%")
    show_as(gm, gm.place("Orders", 2, "Count"), 1, "0%")
    problems = gm.refused("resolve")
    assert f"{gm.place('Ships', 'Reaver', 'Shields')}: '75%' is a percentage" in problems
    assert "Orders!F2: '100%' is a percentage" in problems


def test_points_that_are_written_into_a_cell_formatted_as_a_percentage_show_as_points(gm):
    show_as(gm, gm.place("Ships", "Reaver", "Shields"), None, "0%")
    gm.play()
    gm.play("Unit | Action | Count\nReaver | Damage | 30")
    assert gm.cell("Ships", "Reaver", "Shields") == "70"


def test_what_is_left_may_be_typed_as_posts_print_it(gm):
    gm.enter(f"{SQUADRON}\n[Ships]\nName | Hull\nAvenger | 820/1,600")
    assert gm["Avenger"]["Hull"] == 820
    craft = gm.place("Squadrons", "Gold", "Craft")
    assert load(gm.path)["Squadrons"].cell(craft.row, craft.column).number_format == "General"
    show_as(gm, craft, datetime(2026, 12, 12), "d-mmm")
    assert "6, and not 6/12" in gm.refused("check")


@pytest.mark.parametrize(
    ("number", "number_format", "value"),
    [
        (45_000.5, "dd/mm/yyyy hh:mm", datetime(2023, 3, 15, 12)),
        (5, "d mmm", datetime(1900, 1, 5)),
        (0.75, "h:mm", datetime(1899, 12, 30, 18)),
        (5, '0" days"', 5),
        (5, "[Red]0", 5),
    ],
)
def test_a_number_is_a_date_where_it_shows_as_one(tmp_path, number, number_format, value):
    book = openpyxl.Workbook()
    book.active["A1"] = number
    book.active["A1"].number_format = number_format
    book.save(tmp_path / "book.xlsx")
    assert FileBook(tmp_path / "book.xlsx").read("Sheet").value(1, 1) == value


@pytest.fixture
def sheet(gm):
    book = openpyxl.Workbook()
    for row in (["Unit", "Action", "Target"], ["Avenger", "Fire", "Reaver"], ["Avenger", "Move", "Long 1"]):
        book.active.append(row)

    def save():
        book.save(gm.folder / "Republic.xlsx")
        return gm.folder / "Republic.xlsx"

    book.active.saved = save
    return book.active


def test_a_row_that_a_player_has_struck_out_is_withdrawn(gm, sheet):
    for cell in sheet[2]:
        cell.font = Font(strike=True)
    gm("resolve", sheet.saved())
    assert (gm["Reaver"]["Shields"], gm["Avenger"]["Location"]) == (400, "Long 1")


def test_what_is_partly_struck_out_or_hidden_is_asked_about(gm, sheet):
    sheet["C2"] = CellRichText(TextBlock(InlineFont(strike=True), "Rea"), "ver")
    sheet.row_dimensions[3].hidden = True
    problems = gm.refused("resolve", sheet.saved())
    assert "C2: this is struck out" in problems and "B3: this row is hidden" in problems


def test_a_hidden_column_with_values_is_asked_about(gm, sheet):
    sheet.column_dimensions["C"].hidden = True
    assert "C2: this column is hidden" in gm.refused("resolve", sheet.saved())


def test_an_order_that_the_gm_has_struck_out_is_not_played(gm):
    gm.enter(f"[Orders]\n{VOLLEY}")
    with gm.in_openpyxl() as book:
        book["Orders"]["C3"].font = Font(strike=True)
    assert "Orders!C3: this is struck out" in gm.refused("resolve")
    assert "Orders!C3: this is struck out" in gm.refused("rebuild", gm.folder / "new.xlsx")
    gm.type("Orders", 3, Unit=None, Action=None, Target=None)
    gm.play("Unit | Action\nReaver | Recharge")
    assert gm["Avenger"]["Shields"] == 1600


def test_formatting_far_below_a_table_is_never_parsed(gm, sheet):
    styled = b"".join(b'<row r="%d"><c r="A%d" s="0"/></row>' % (row, row) for row in range(4, 5000))
    unparsable = b'<row r="1048576"><c></row></sheetData>'
    with zipfile.ZipFile(sheet.saved()) as short, zipfile.ZipFile(gm.folder / "1 Republic.xlsx", "w") as tall:
        for name in short.namelist():
            tall.writestr(name, short.read(name).replace(b"</sheetData>", styled + unparsable))
    gm("resolve", gm.folder / "1 Republic.xlsx")
    assert gm["Reaver"]["Shields"] == 100


@pytest.mark.parametrize("name", ["Ω-7", "Kestrel™", "Å", "星"])
def test_utf_8_is_read_as_utf_8(gm, name):
    assert gm.enter(f"[Ships]\nName | Side | Length | Armament\n{name} | Sith | 5 | 1 Ion Cannon").err == ""
    assert gm[name]["Hull"] == 5


@pytest.mark.parametrize("side", ["Republic.", "the Republic", "REPUBLIC"])
def test_a_side_that_is_spelt_another_way_is_the_same_side(gm, side):
    gm.enter(f"[Ships]\nName | Side | Length\nDawn | {side} | 5")
    assert "same side" in gm.play("Unit | Action | Target\nAvenger | Fire | Dawn").out


@pytest.mark.parametrize("side", ["Republc", "Repubilc", "Siht", "Republics", "Republic1"])
def test_a_slip_in_a_sides_name_makes_no_new_enemy_without_consent(gm, side):
    ships = gm.sheet("Ships.csv", f"Name | Side | Length\nDawn | {side} | 5")
    refusal = gm.refused("import", ships)
    assert "Ships.csv!B2: " in refusal and "differ by one letter" in refusal
    gm("import", ships, "--go-on")
    assert "differ" not in gm.play().err


def test_a_slip_that_is_typed_stops_the_turn(gm):
    gm.enter(f"[Ships]\nName | Side | Length\nDawn | Republic | 5\n[Orders]\n{VOLLEY}")
    gm.type("Ships", "Dawn", Side="Repulic")
    assert "Ships!B4: 'Republic' and 'Repulic' differ" in gm.refused("resolve")


def test_enemies_may_have_nearly_the_same_name(gm):
    gm.enter("[Ships]\nName | Player\nAvenger | Andrea\nReaver | Andreas")
    assert "Reaver' is Andreas's" in gm.refused("resolve", gm.sheet("Andrea.csv", "Unit | Action\nReaver | Hold"))


def test_sides_that_differ_by_a_number_or_a_letter_of_their_own_are_different(gm):
    gm.enter("[Ships]\nName | Side | Length\nA | Team A | 5\nB | Team B | 5\nC | Fleet 1 | 5\nD | Fleet 2 | 5")
    assert len({ship["Side"] for ship in gm.tables["Ships"]}) == 6


@pytest.mark.parametrize("length", [450, 300])
@pytest.mark.parametrize("is_typed", [True, False])
def test_a_corrected_length_leaves_what_was_full_at_full(gm, length, is_typed):
    gm.play()
    if is_typed:
        gm.type("Ships", "Reaver", Length=length)
    else:
        gm.enter(f"[Ships]\nName | Length\nReaver | {length}")
    gm.play("Unit | Action\nReaver | Hold")
    assert [gm["Reaver"][each] for each in ("Shields", "Hull", "Systems")] == [100, length, length]


def test_a_length_that_is_corrected_before_an_undo_leaves_the_ship_whole_in_the_replay(gm):
    gm.play()
    gm.enter("[Ships]\nName | Length\nReaver | 450")
    gm("undo")
    gm("resolve")
    assert (gm["Reaver"]["Shields"], gm["Reaver"]["Hull"]) == (450 - 300, 450)


def test_a_hull_that_is_given_with_the_new_length_stands(gm):
    gm.enter("[Ships]\nName | Length | Hull\nReaver | 800 | 400")
    assert (gm["Reaver"]["Hull"], gm["Reaver"]["Shields"]) == (400, 800)


@pytest.mark.parametrize("turns_after", [0, 1])
def test_an_undo_and_a_replay_heal_no_ship(gm, turns_after):
    gm.play("Unit | Action\nReaver | Hold")
    gm.enter("[Ships]\nName | Length | Hull\nReaver | 800 | 400")
    for _ in range(turns_after):
        gm.play("Unit | Action\nReaver | Hold")
    gm("undo", "--to", "0")
    gm("resolve")
    assert (gm["Reaver"]["Hull"], gm["Reaver"]["Shields"]) == (400, 800)


@pytest.mark.parametrize(
    ("game", "table", "name", "change", "header"),
    [
        ("solaris", "Ships", "Thistle", "Type\nThistle | Battleship", "SP"),
        ("fleet", "Units", "Fox", "Type\nFox | Battleship Strike Group", "HP"),
        ("jumpgate", "Ships", "Hermes", "Length\nHermes | 1700", "Hull"),
    ],
)
def test_a_corrected_type_is_as_if_it_had_been_entered_so(tmp_path, game, table, name, change, header):
    gm = GM(tmp_path, game, None)
    before = gm[name][header]
    gm.enter(f"[{table}]\nName | {change}")
    corrected = gm[name][header]
    gm.type(table, name, **{header: None})
    gm.enter(f"[{table}]\nName\n{name}")
    assert before < corrected == gm[name][header]


def test_an_imported_value_that_gmsheets_would_work_out_otherwise_is_refused(gm):
    ships = gm.sheet("Ships.csv", "Name | Hull %\nReaver | 50")
    assert "Ships.csv!B2: gmsheets works Hull % out for itself" in gm.refused("import", ships)
    gm.enter("[Ships]\nName | Hull | Hull %\nReaver | 200 | 50%")
    assert gm["Reaver"]["Hull"] == 200


def test_a_number_that_is_written_over_empty_text_reads_back(gm):
    hull = gm.place("Ships", "Reaver", "Hull")
    with gm.in_openpyxl() as book:
        book["Ships"][hull.address] = ""
    gm.play()
    assert FileBook(gm.path).read("Ships").value(hull.row, hull.column) == 400


def test_a_lone_comma_is_no_dice(tmp_path):
    gm = GM(tmp_path, "solaris", None)
    sheet = gm.sheet("GM.csv", "Unit | Action | With | Roll\nTyrant | Roll | Critical | ,")
    assert "GM.csv!D2: ',' is not a list of dice" in gm.refused("check", sheet)


def test_a_name_in_the_wrong_column_is_not_ignored_where_a_blank_means_all(gm):
    gm.enter(SQUADRON)
    assert "Move 'Gold' to Target" in gm.refused(
        "check", gm.sheet("GM.csv", "Unit | Action | With\nAvenger | Launch | Gold")
    )
