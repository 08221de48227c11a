"""Sheets of many blocks, as the Log, the Post and the History become."""

import io
import re
import zipfile
import zlib
from pathlib import Path
from unittest.mock import Mock

import openpyxl
import pytest
import xlsxwriter
from openpyxl.styles import Font

from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.workbook.layout import COLUMNS, POST
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import MemoryBook

SHEET = "xl/worksheets/sheet1.xml"
LINES = [[number, f"Line {number} <&> Ω"] for number in range(1, 4001)]


def opened(data):
    return MemoryBook(Path("Battle.xlsx"), data)


def post(book):
    return Ledger(book, POST, COLUMNS[POST])


def commit(book, change, rows):
    edits = Edits()
    change(post(book), rows, edits)
    return book.commit(edits)


@pytest.fixture(scope="module")
def long():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as workbook:
        sheet = workbook.add_worksheet(POST)
        sheet.set_column("A:B", 60, workbook.add_format({"text_wrap": True}))
        sheet.write_row("A1", ["Part", "Text"])
        mine = workbook.add_worksheet("Mine")
        mine.write_formula("A1", "=Post!A3000", None, 0)
        mine.write_formula("A2", "=Post!D3000", None, 0)
    book = opened(data.getvalue())
    assert commit(book, Ledger.append, LINES) == [Place("Mine", 1, 1)]
    return book.data


def as_openpyxl_reads(data):
    return [list(row) for row in openpyxl.load_workbook(io.BytesIO(data))[POST].iter_rows(min_row=2, values_only=True)]


def row_numbers(data):
    return [int(number) for number in re.findall(rb'<row r="(\d+)"', zipfile.ZipFile(io.BytesIO(data)).read(SHEET))]


def rezipped(data, change=bytes, method=zipfile.ZIP_DEFLATED):
    old = zipfile.ZipFile(io.BytesIO(data))
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w", method) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
        new.writestr("customXml/é.xml", b"<a/>")
    return result.getvalue()


def test_adding_a_row_compresses_only_the_end_of_the_sheet(long, monkeypatch):
    compressobj = Mock(wraps=zlib.compressobj)
    monkeypatch.setattr(zlib, "compressobj", compressobj)
    book = opened(long)
    commit(book, Ledger.append, [[9, "Last"]])
    assert len(list(book.stretches(POST))) > 3
    assert compressobj.call_count == 3  # the head, the last block and the tail
    assert as_openpyxl_reads(book.data) == [*LINES, [9, "Last"]]


def without_numbers(xml):
    return re.sub(rb' r="\w+"', b"", xml)


def with_prefixes(xml):
    return re.sub(rb"<(/?)(\w)", rb"<\1x:\2", xml).replace(b"xmlns=", b"xmlns:x=")


def indented(xml):
    return xml.replace(b"<row", b"\n  <row").replace(b"</sheetData>", b"\n</sheetData>")


def in_utf_16(xml):
    return xml.decode().replace("UTF-8", "UTF-16").encode("utf-16")


@pytest.mark.parametrize("change", [bytes, without_numbers, with_prefixes, indented, in_utf_16])
@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_a_sheet_that_another_program_wrote_is_read_and_changed(long, change, method):
    book = opened(rezipped(long, change, method))
    assert post(book).rows() == LINES
    book.commit(Edits({POST: {(2001, 2): "Changed", (4002, 1): 9}}))
    saved = zipfile.ZipFile(io.BytesIO(book.data))
    assert saved.testzip() is None
    assert saved.read("customXml/é.xml") == b"<a/>"
    assert post(opened(book.data)).rows() == [*LINES[:1999], [2000, "Changed"], *LINES[2000:], [9, None]]


def test_damage_in_the_middle_of_a_sheet_is_refused(long):
    info = zipfile.ZipFile(io.BytesIO(long)).getinfo(SHEET)
    damaged = bytearray(long)
    damaged[info.header_offset + info.compress_size // 2] ^= 0xFF
    with pytest.raises(Refusal, match="is damaged"):
        post(opened(bytes(damaged)))


def test_a_shorter_post_leaves_no_emptied_rows(long):
    book = opened(long)
    commit(book, Ledger.replace, [[1, "Short"]])
    assert row_numbers(book.data) == [1, 2]
    assert as_openpyxl_reads(book.data) == [[1, "Short"]]


def test_an_emptied_row_stays_if_it_has_anything_of_the_gms(long):
    workbook = openpyxl.load_workbook(io.BytesIO(long))
    sheet = workbook[POST]
    sheet["D1000"] = "My note"
    sheet["B2000"].font = Font(bold=True)
    sheet.row_dimensions[3000].height = 40
    data = io.BytesIO()
    workbook.save(data)
    book = opened(data.getvalue())
    commit(book, Ledger.replace, [[1, "Short"]])
    assert row_numbers(book.data) == [1, 2, 1000, 2000, 3000]
    assert book.read(POST, 2).rows == {2: {1: 1, 2: "Short"}, 1000: {4: "My note"}}


def test_a_note_beside_rows_that_are_as_they_were_written_stays(long):
    book = opened(long)
    book.commit(Edits({POST: {(3000, 3): "My note"}}))
    commit(book, Ledger.replace, [])
    assert book.read(POST, 2).rows == {3000: {3: "My note"}}


def test_old_rows_are_changed_in_every_stretch(long):
    book = opened(long)
    edits = Edits()
    for table in post(book).tables(Findings()):
        table.remove([record for record in table.records if record.cells["Part"] % 2])
        table.collect(edits, Findings())
    book.commit(edits)
    assert post(opened(book.data)).rows() == LINES[1::2]
