"""A save changes only what it must. `pytest --workbooks=FOLDER` proves it on other workbooks too."""

import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from lxml import etree
from PIL import Image

from gmsheets.core.problems import Refusal
from gmsheets.core.values import Broken
from gmsheets.workbook.port import Area, Edits, Growth
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import load


def pytest_generate_tests(metafunc):
    if "original" in metafunc.fixturenames:
        folder = metafunc.config.getoption("workbooks")
        found = sorted(Path(folder).glob("*.xls[xm]")) if folder else []
        assert found or not folder, f"{folder} has no workbooks"
        metafunc.parametrize("original", [None, *found], ids=["decorated", *(path.name for path in found)])


def decorated(path):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(picture, "PNG")
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet("Ships")
        notes = workbook.add_worksheet("Notes")
        rows = [["Avenger", 1600], ["Reaver", 400], ["Valiant", 300]]
        gold = workbook.add_format({"bg_color": "#FFD700"})
        sheet.add_table(
            "A1:B4",
            {"name": "Fleet", "data": rows, "columns": [{"header": "Name"}, {"header": "Hull", "format": gold}]},
        )
        sheet.conditional_format("B2:B4", {"type": "data_bar", "bar_solid": True})
        sheet.data_validation("B2:B4", {"validate": "integer", "criteria": ">=", "value": 0})
        sheet.add_sparkline("D1", {"range": "B2:B4"})
        sheet.insert_image("F1", "flag.png", {"image_data": picture})
        sheet.insert_textbox("F5", "Remember the tow")
        sheet.write_comment("B2", "Flagship")
        sheet.merge_range("H1:I2", "Title")
        chart = workbook.add_chart({"type": "bar"})
        chart.add_series({"values": "=Ships!$B$2:$B$4"})
        notes.insert_chart("C1", chart)
        notes.write_formula("A1", "=SUM(Ships!B2:B4)", None, 2300)
    return path


def parts(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def cells_and_rest(xml):
    """Each cell's XML, without a formula's stored value, and all else that the sheet holds."""
    root = etree.fromstring(xml)
    arrays = [Area.of(formula.get("ref")) for formula in root.iter("{*}f") if formula.get("t") == "array"]
    cells = {}
    for cell in root.iterfind("{*}sheetData/*/{*}c"):
        if cell.find("{*}f") is not None or any(area.overlaps(Area.of(cell.get("r"))) for area in arrays):
            etree.strip_elements(cell, "{*}v")
            etree.strip_attributes(cell, "t", "vm")
        cells[cell.get("r")] = etree.tostring(cell, method="c14n")
    etree.strip_elements(root, "{*}sheetData", "{*}dimension")
    return cells, etree.tostring(root, method="c14n")


def a_typed_number(book, sheet):
    """The row and column of a number that is neither a formula's nor merged, or None."""
    grid = book.read(sheet)
    for row, cells in grid.rows.items():
        for column, value in cells.items():
            is_typed_number = isinstance(value, int | float) and (row, column) not in grid.formulas
            if is_typed_number and not book.has_merged_cells(sheet, Area(row, column, row, column)):
                return row, column
    return None


def without_calculation_settings(xml):
    root = etree.fromstring(xml)
    etree.strip_elements(root, "{*}calcPr")
    return etree.tostring(root, method="c14n")


def assert_only_these_cells_differ(before, after, addresses):
    old, old_rest = cells_and_rest(before)
    new, new_rest = cells_and_rest(after)
    assert old_rest == new_rest
    assert {address for address in old | new if old.get(address) != new.get(address)} <= addresses


def test_changing_a_cell_and_appending_a_row_loses_nothing(original, tmp_path):
    path = tmp_path / "book.xlsx"
    if original:
        shutil.copyfile(original, path)
    else:
        decorated(path)
    before = parts(path)
    book = FileBook(path)
    sheet = book.sheets()[0]
    new_row = book.height(sheet) + 20
    changed = a_typed_number(book, sheet) or (new_row - 1, 99)
    written = {changed: 42, (new_row, 1): "== Round 3 ==", (new_row, 99): 7.5}
    book.commit(Edits({sheet: written}))

    after = parts(path)
    addresses = {str(Area(*spot, *spot)) for spot in written}
    assert list(after) == list(before)
    for name in before:
        if name.endswith("workbook.xml"):
            assert without_calculation_settings(before[name]) == without_calculation_settings(after[name])
        elif before[name] != after[name]:
            assert_only_these_cells_differ(before[name], after[name], addresses)
    reread = load(path, read_only=True)
    assert {spot: reread[sheet].cell(*spot).value for spot in written} == written
    reread.close()


def test_a_table_grows_with_its_style_bars_and_validation(tmp_path):
    book = FileBook(decorated(tmp_path / "book.xlsx"))
    book.commit(Edits({"Ships": {(5, 1): "Dawn", (5, 2): 500}}, {"Ships": Growth(Area.of("A1:B4"), 5)}))
    sheet = load(book.path)["Ships"]
    assert (sheet.tables["Fleet"].ref, sheet.tables["Fleet"].autoFilter.ref) == ("A1:B5", "A1:B5")
    assert sheet["B5"].fill.fgColor.rgb == "FFFFD700"
    assert re.findall(rb"sqref(?:=.|>)([^<\"]+)[<\"]", parts(book.path)["xl/worksheets/sheet1.xml"]) == [
        b"B2:B5"
    ] * 3 + [b"D1"]


def test_a_cell_hidden_by_a_merge_is_not_written(tmp_path):
    with pytest.raises(Refusal, match=r"Ships!I2: .* H1:I2 are merged"):
        FileBook(decorated(tmp_path / "book.xlsx")).commit(Edits({"Ships": {(2, 9): 1}}))


def test_libreoffice_shows_no_stale_value(tmp_path, libreoffice):
    book = FileBook(decorated(tmp_path / "book.xlsx"))
    book.commit(Edits({"Ships": {(3, 2): 0}}))
    assert book.read("Notes").value(1, 1) == Broken()
    assert FileBook(libreoffice(book.path)).read("Notes").value(1, 1) == 1900
