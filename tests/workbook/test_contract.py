"""What all three adapters promise."""

from datetime import datetime

import pytest
import xlsxwriter

from gmsheets.core.problems import Place
from gmsheets.core.values import Broken, Formula
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.workbook.port import Area, Edits, Listing, NewSheet
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import load
from tests.model_excel import Excel

NOON = datetime(2026, 3, 2, 12, 0, 30)


@pytest.fixture(params=["file", "model of Excel", "LibreOffice"])
def book(request, tmp_path):
    path = tmp_path / "GM's book.xlsx"
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet("Data")
        _ = workbook.add_worksheet("Journal")
        sheet.set_column("H:H", 10, workbook.add_format({"num_format": "@"}))
        sheet.write_row("A1", ["Reaver", 400, 326.5, True])
        sheet.write_datetime("E1", NOON, workbook.add_format({"num_format": "yyyy-mm-dd hh:mm"}))
        sheet.write_string("A2", "=1+1")
        sheet.write_formula("B2", "=2*600", None, 1200)
        sheet.write_formula("C2", "=1/0", None, "#DIV/0!")
        sheet.write_column("B3", [1, 2])
        sheet.write_column("F1", [0.2, 0.5], workbook.add_format({"num_format": "0%"}))
        sheet.write_column("F3", [0.2, 0.5])
        sheet.merge_range("A7:B7", "merged")
    if request.param == "LibreOffice":
        return request.getfixturevalue("office").open(path).live()
    return FileBook(path) if request.param == "file" else Excel(path).live()


def write(book, cells):
    book.commit(Edits({"Data": cells}))
    return book.read("Data")


def test_values_keep_their_types(book):
    row = book.read("Data").rows[1]
    assert row == {1: "Reaver", 2: 400, 3: 326.5, 4: True, 5: NOON, 6: 0.2}
    assert [type(value) for value in row.values()] == [str, int, float, bool, datetime, float]


def test_formulas_are_told_from_text_and_errors_from_blanks(book):
    grid = book.read("Data")
    assert grid.formulas == {(2, 2): Formula("2*600", 2, 2, 1200), (2, 3): Formula("1/0", 2, 3, Broken("#DIV/0!"))}
    assert grid.value(2, 1) == "=1+1"


def test_a_stretch_of_rows_is_read_alone(book):
    assert list(book.read("Data", 3, 4).rows) == [3, 4]
    assert book.read("Data", 50, 60).rows == {}
    assert (book.sheets(), book.height("Data")) == (["Data", "Journal"], 7)


def test_percentages_and_merges_are_reported(book):
    book.read("Data")
    assert book.percentages("Data", 6, [1, 2, 3, 4]) == [1, 2]
    assert book.has_merged_cells("Data", Area.of("B6:C8"))
    assert not book.has_merged_cells("Data", Area.of("A1:F6"))


@pytest.mark.parametrize("column", [7, 8])
def test_text_stays_text(book, column):
    texts = ["6/12", "1-2", "3:1", "007", "=1+1", "+1", "TRUE", "#N/A", "'tis", " padded ", "Żółw 星", "_x000D_", "50%"]
    grid = write(book, {(row, column): text for row, text in enumerate(texts, 10)})
    assert [grid.value(row, column) for row in range(10, 10 + len(texts))] == texts
    assert len(grid.formulas) == 2


def test_cells_between_edits_stay_as_they_were(book):
    grid = write(book, {(1, 1): None, (3, 1): "new", (1, 2): 5, (4, 2): 6.5})
    assert [grid.value(row, 1) for row in (1, 2, 3)] == [None, "=1+1", "new"]
    assert [grid.value(row, 2) for row in (1, 2, 3, 4)] == [5, 1200, 1, 6.5]
    assert grid.formulas[2, 2].text == "2*600"


def test_a_formula_can_be_put_back_in_another_row(book):
    assert write(book, {(4, 3): Formula("B3*2", 3, 3, 4)}).formulas[4, 3] == Formula("B4*2", 4, 3, 4)


def test_the_formulas_that_an_edit_would_change_are_known_beforehand(book):
    write(book, {(4, 3): Formula("B4*2", 4, 3, 4)})
    assert [[str(place) for place in book.dependents(Edits({"Data": {(row, 2): 9}}))] for row in (3, 4)] == [
        [],
        ["Data!C4"],
    ]
    assert book.read("Data").value(4, 2) == 2


def test_a_commit_is_saved_and_backed_up(book):
    write(book, {(1, 2): 5})
    (backup,) = (book.path.parent / BACKUP_FOLDER).iterdir()
    assert [FileBook(path).read("Data").value(1, 2) for path in (backup, book.path)] == [400, 5]


def test_sheets_are_added_in_their_places_with_their_cells(book):
    cells = {"New": {(1, 1): "Name", (2, 1): "1-2", (2, 2): 5}, "Newer": {(1, 1): "Name"}, "Data": {(1, 1): "Ravager"}}
    new_sheets = {"New": NewSheet("Data", [30, 9]), "Newer": NewSheet("New", [9])}
    book.commit(Edits(cells, new_sheets=new_sheets, text=[Place("New", 2, 1)]))
    for each in (book, FileBook(book.path)):
        assert each.sheets() == ["Data", "New", "Newer", "Journal"]
        assert each.read("New").rows == {1: {1: "Name"}, 2: {1: "1-2", 2: 5}}
        assert each.read("Data").value(1, 1) == "Ravager"
    saved = load(book.path)
    assert saved["New"]["A2"].number_format.endswith("@")
    assert saved["New"].column_dimensions["A"].width == pytest.approx(30, abs=2)


def test_a_listing_fills_its_columns_and_clears_them_beneath(book):
    book.commit(Edits(listings={"Data": Listing(3, [2, 4], [["Talon", 7]], old_bottom=4)}))
    rows = {row: cells for grid in book.stretches("Data", 3) for row, cells in grid.rows.items()}
    assert rows == {3: {2: "Talon", 4: 7, 6: 0.2}, 4: {6: 0.5}, 7: {1: "merged"}}
