"""Dividers, totals, columns, formulas, names and charts that the GM adds to a roster."""

import zipfile

import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.workbook.defined_name import DefinedName

from gmsheets.core.values import Broken, Formula
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import load

NOVA = "[Ships]\nName | Side | Length | Armament\nNova | Sith | 500 | 1 Ion Cannon"


@pytest.mark.parametrize(
    ("label", "formula"),
    [
        ("Total", "=AVERAGE(J2:J3)"),
        ("Sith", '=SUMIF(B2:B3,"Sith",J2:J3)'),
        ("Biggest hull", "=MAX(J$2:J3)"),
        ("--- Reserves ---", None),
        ("Second wave:", None),
        ("SITH FLEET", None),
        ("Reinforcements", None),
        ("Wave 2", None),
        ("Total hull", "=J2+J3"),
        ("Total", 2000),
    ],
)
def test_a_total_or_a_divider_is_no_unit(gm, label, formula):
    """J stands for the Hull column."""
    hull = gm.letter("Ships", "Hull")
    with gm.in_openpyxl() as book:
        book["Ships"]["A4"] = label
        book["Ships"][f"{hull}4"] = formula.replace("J", hull) if isinstance(formula, str) else formula
    gm.enter(NOVA)
    gm.play()
    assert [ship["Name"] for ship in gm.tables["Ships"]] == ["Avenger", "Reaver", "Nova"]
    assert load(gm.path)["Ships"]["A4"].value == label


def test_a_divider_may_be_merged_across_the_table(gm):
    gm.enter(NOVA)
    with gm.in_openpyxl() as book:
        book["Ships"].insert_rows(3)
        book["Ships"]["A3"] = "Lord Maas and his friends"
        book["Ships"].merge_cells("A3:H3")
    gm.play()
    assert gm["Reaver"]["Shields"] == 100


@pytest.mark.parametrize("name", ["[ISD] Fury", "Sith Fleet", "Mean Streak", "Total"])
def test_a_unit_whose_name_is_like_a_heading_is_a_unit(gm, name):
    gm.type("Ships", 4, Name=name)
    gm.formula("Ships", 4, "Side", "B3", "Sith")
    gm.formula("Ships", 4, "Length", "MAX(100,200)", 200)
    assert gm[name]["Length"] == 200


def test_a_name_with_nothing_beside_it_is_still_a_unit_that_lacks_its_side(gm):
    with gm.in_openpyxl() as book:
        book["Ships"]["A4"] = "Nova"
        book["Ships"]["X4"] = "=SUM(J$2:J4)"
    assert "Ships!B4: Side is empty" in gm.refused("check")


@pytest.mark.parametrize("filling", ["=SUM(J{0}:K{0})", "No", "#{0}"])
def test_a_new_unit_follows_the_last_whatever_is_filled_down_and_is_not_hidden(gm, filling):
    with gm.in_openpyxl() as book:
        book["Ships"]["X1"] = "Mine"
        for row in range(2, 201):
            book["Ships"][f"X{row}"] = filling.format(row)
            book["Ships"].row_dimensions[row].hidden = row > 3
    gm.enter(NOVA)
    sheet = load(gm.path)["Ships"]
    assert (sheet["A4"].value, sheet.row_dimensions[4].hidden) == ("Nova", False)


def test_formulas_names_and_charts_that_covered_the_roster_grow_with_it(gm):
    with gm.in_openpyxl() as book:
        mine = book.create_sheet("Mine")
        mine["A1"] = "=SUM(Ships!$J$2:$J$3)"
        mine["A2"] = "=SUM(Ships!I2:K2)"
        mine["A3"] = '="Ships!J2:J3"'
        book["Ships"]["Z3"] = "=SUM(J$2:J3)"
        book.defined_names["Hulls"] = DefinedName("Hulls", attr_text="Ships!$J$2:$J$3")
        chart = BarChart()
        chart.add_data(Reference(book["Ships"], min_col=10, min_row=2, max_row=3))
        mine.add_chart(chart, "C1")
    assert gm.enter(NOVA).err == ""
    book = load(gm.path)
    assert [cell.value for cell in book["Mine"]["A"]] == [
        "=SUM(Ships!$J$2:$J$4)",
        "=SUM(Ships!I2:K2)",
        '="Ships!J2:J3"',
    ]
    assert book["Ships"]["Z3"].value == "=SUM(J$2:J3)"
    assert book.defined_names["Hulls"].attr_text == "Ships!$J$2:$J$4"
    with zipfile.ZipFile(gm.path) as package:
        assert b"$J$2:$J$4" in package.read("xl/charts/chart1.xml")


@pytest.mark.parametrize("sheet", ["Ships", "'Ships'"])
def test_a_range_that_names_its_sheet_at_both_ends_grows_too(gm, sheet):
    with gm.in_openpyxl() as book:
        book.create_sheet("Mine")["A1"] = f"=SUM({sheet}!E2:{sheet}!E3)"
    assert gm.enter(NOVA).err == ""
    assert load(gm.path)["Mine"]["A1"].value == f"=SUM({sheet}!E2:{sheet}!E4)"


@pytest.mark.parametrize(
    "formula", ["=SUMPRODUCT(Ships!E2:E3,B2:B3)", '=SUM(INDIRECT("Ships!E2:E3"))', "=SUM(Ships!E2:E3,B1#)"]
)
def test_a_formula_that_cannot_safely_grow_is_left_as_it_is_and_named(gm, formula):
    with gm.in_openpyxl() as book:
        book.create_sheet("Mine")["A1"] = formula
    assert "Mine!A1: this formula leaves out" in gm.enter(NOVA).err
    assert load(gm.path)["Mine"]["A1"].value == formula


def test_what_cannot_grow_past_a_totals_row_is_named(gm):
    with gm.in_openpyxl() as book:
        book["Ships"]["A4"] = "Total"
        book["Ships"]["J4"] = "=SUM(J2:J3)"
        book.defined_names["Hulls"] = DefinedName("Hulls", attr_text="Ships!$J$2:$J$3")
    notes = gm.enter(NOVA).err
    assert "Ships!J4: this formula leaves out" in notes and "The name 'Hulls' leaves out" in notes


def test_a_sumif_that_names_only_the_first_cell_to_add_loses_its_stale_value(gm):
    total = Formula(f'SUMIF(B1:B3,"Sith",{gm.letter("Ships", "Shields")}1)', 1, 24, 400)
    FileBook(gm.path).commit(Edits({"Ships": {(1, 24): total}}))
    gm.play("Unit | Action | Target\nAvenger | Fire | Reaver")
    assert FileBook(gm.path).read("Ships").value(1, 24) == Broken()
