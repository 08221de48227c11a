import zipfile

import pytest
import xlsxwriter

from gmsheets.core.problems import Refusal
from gmsheets.core.values import Formula
from gmsheets.workbook.moved_formula import moved_formula
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import load

DEPENDS = [
    "'The fleet'!B3",
    "SUM('The fleet'!$B:$B)",
    "SUM('the FLEET'!3:3)",
    "SUM(Fleet[Hull])",
    "SUM(Fleet[[#All],[Name]:[Length]])",
    "SUM(Fleet)",
    "Hulls*2",
    "Doubled",
    "SUM('First:Last'!B3)",
    "SUM('The fleet'!A3:INDEX('The fleet'!C:C,3))",
    "OFFSET('The fleet'!A1,2,1)",
    'INDIRECT("B"&3)',
    "C1+1",
    "SUM('The fleet'!B2:'The fleet'!B4)",
    "SUM(Fleet[Name]:Fleet[Length])",
    "1+\n'The fleet'!B3\n+1",
    "Inf*2",
    "IFERROR(B3,#SPILL!)",  # which openpyxl cannot tokenize
]
DOES_NOT = [
    "2*600",
    "'The fleet'!B2",
    "B3",
    "VLOOKUP('The fleet'!A3,First!A:B,2,FALSE)",
    "SUM(Fleet[Length])",
    "Lengths",
    '''"'The fleet'!B3"''',
    'SUM(INDIRECT("First!A:B"))',
    "LOG10(100)",
    "1.5E+3+10E+3",
    "IFERROR(First!#REF!,#N/A)",
    "SUM('The fleet'!C2:'The fleet'!C4)",
]


@pytest.mark.parametrize("formula", DEPENDS + DOES_NOT)
def test_a_formula_keeps_its_value_unless_it_may_depend_on_a_changed_cell(tmp_path, formula):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as workbook:
        sums, _, fleet, _ = map(workbook.add_worksheet, ("Sums", "First", "The fleet", "Last"))
        columns = [{"header": header} for header in ("Name", "Hull", "Length")]
        fleet.add_table("A1:C3", {"name": "Fleet", "data": [["A", 1, 2], ["B", 3, 4]], "columns": columns})
        workbook.define_name("Hulls", "='The fleet'!$B$2:$B$3")
        workbook.define_name("Lengths", "='The fleet'!$C$2:$C$3")
        workbook.define_name("Inf", "='The fleet'!$B$3")
        workbook.define_name("Doubled", "=Hulls*2")
        sums.write_formula("A1", formula, None, 99)
        sums.write_formula("C1", "'The fleet'!B3", None, 3)
    book = FileBook(tmp_path / "book.xlsx")
    book.commit(Edits({"The fleet": {(3, 2): 0}}))
    assert load(book.path, data_only=True)["Sums"]["A1"].value == (None if formula in DEPENDS else 99)
    assert load(book.path)["Sums"]["A1"].value == f"={formula}"


@pytest.fixture
def filled_down(tmp_path):
    """Column B is =A1*2 filled down, stored as Excel stores it: spelt out once, and listed in a calculation chain."""
    with xlsxwriter.Workbook(tmp_path / "plain.xlsx") as workbook:
        sheet = workbook.add_worksheet("S")
        for row in range(1, 4):
            sheet.write(f"A{row}", row)
            sheet.write_formula(f"B{row}", f"A{row}*2", None, row * 2)
        sheet.write_array_formula("D1:D2", "{=A1:A2}", None, 1)
    chain = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/calcChain"
    changes = {
        "<f>A1*2</f>": '<f t="shared" ref="B1:B3" si="0">A1*2</f>',
        **dict.fromkeys(("<f>A2*2</f>", "<f>A3*2</f>"), '<f t="shared" si="0"/>'),
        'Target="styles.xml"/>': f'Target="styles.xml"/><Relationship Id="c" Type="{chain}" Target="calcChain.xml"/>',
        "</Types>": '<Override PartName="/xl/calcChain.xml" ContentType="calcChain"/></Types>',
    }
    with zipfile.ZipFile(tmp_path / "plain.xlsx") as plain, zipfile.ZipFile(tmp_path / "book.xlsx", "w") as shared:
        for name in plain.namelist():
            text = plain.read(name).decode()
            for old, new in changes.items():
                text = text.replace(old, new)
            shared.writestr(name, text)
        shared.writestr("xl/calcChain.xml", "<calcChain/>")
    return FileBook(tmp_path / "book.xlsx")


def test_each_cell_of_a_shared_formula_has_its_own_dependencies(filled_down):
    assert [str(place) for place in filled_down.commit(Edits({"S": {(2, 1): 7}}))] == ["S!D1", "S!D2", "S!B2"]


def test_overwriting_the_first_cell_of_a_shared_formula_leaves_the_others_whole(filled_down):
    filled_down.commit(Edits({"S": {(1, 2): 5}}))
    assert [cell.value for cell in load(filled_down.path)["S"]["B"]] == [5, "=A2*2", "=A3*2"]
    with zipfile.ZipFile(filled_down.path) as package:
        assert not any(b"calcChain" in name.encode() + package.read(name) for name in package.namelist())


def test_part_of_an_array_is_never_overwritten(filled_down):
    with pytest.raises(Refusal, match="array formula fills D1:D2"):
        filled_down.commit(Edits({"S": {(2, 4): 5}}))


@pytest.mark.parametrize(
    ("text", "moved"),
    [
        ("SUM(Ships!E2:Ships!E3)", "SUM(Ships!E3:Ships!E4)"),
        ("SUM(A2:INDEX(A:A,B2))", "SUM(A3:INDEX(A:A,B3))"),
        ('A$2  &  "A2"  &  $A2', 'A$2  &  "A2"  &  $A3'),
    ],
)
def test_a_formula_that_moves_down_a_row_takes_its_relative_references_along(text, moved):
    assert moved_formula(Formula(text, 2, 9), 3, 9) == moved
