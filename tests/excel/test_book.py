"""What xlwings' real engines hand back, and the model of Excel never does. See docs/architecture.md."""

from decimal import Decimal

import pytest
import xlsxwriter

from gmsheets.core.values import Broken, Formula
from tests.model_excel import Excel, Range

SPILL = -2146826243  # how Windows gives #SPILL!, which xlwings does not know


@pytest.fixture
def excel(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as workbook:
        sheet = workbook.add_worksheet("Data")
        sheet.write_row("A1", ["Reaver", 400, 326.5])
        sheet.write_formula("D1", "=2*600", None, 1200)
        errors = workbook.add_worksheet("Errors")
        errors.write_row("A1", ["Reaver", None, 7])
        errors.write_formula("B1", "=1/0", None, "#DIV/0!")
    return Excel(tmp_path / "book.xlsx")


def hand_back(monkeypatch, name, change):
    """Passes each block of values or formulas through `change` on its way from the model."""
    plain = Range._block
    monkeypatch.setattr(Range, "_block", lambda self, asked: (change if asked == name else tuple)(plain(self, asked)))


def test_one_row_of_formulas_may_come_as_a_flat_list(excel, monkeypatch):
    hand_back(monkeypatch, "Formula", lambda rows: list(rows[0]))
    grid = excel.live().read("Data", 1, 1)
    assert grid.formulas == {(1, 4): Formula("2*600", 1, 4, 1200)}
    assert grid.rows == {1: {1: "Reaver", 2: 400, 3: 326.5, 4: 1200}}


def test_a_number_in_a_currency_format_comes_as_a_decimal(excel, monkeypatch):
    hand_back(monkeypatch, "Value", lambda rows: (("Reaver", Decimal("400.0000"), Decimal("326.5"), 1200.0),))
    row = excel.live().read("Data", 1, 1).rows[1]
    assert [(value, type(value)) for value in row.values()] == [
        ("Reaver", str),
        (400, int),
        (326.5, float),
        (1200, int),
    ]


def test_a_newer_error_comes_as_an_integer_and_is_no_number(excel, monkeypatch):
    hand_back(monkeypatch, "Value", lambda rows: (("Reaver", SPILL, 7.0),))
    row = excel.live().read("Errors", 1, 1).rows[1]
    assert isinstance(row[2], Broken)
    assert row[3] == 7
