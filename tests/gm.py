"""A GM at the command line, with a workbook in a folder of their own."""

import contextlib
import csv
import io
import json
import warnings
from dataclasses import dataclass
from functools import cache

import openpyxl

from gmsheets.app.commands.new import new_workbook
from gmsheets.cli import main
from gmsheets.core.problems import Place, column_letters
from gmsheets.core.values import Formula
from gmsheets.workbook.headers import find_header
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import FileBook
from tests.tabletop import sections

SEED = "ab" * 32
DUEL = """
[Ships]
Name | Side | Length | Armament
Avenger | Republic | 1600 | 60 Turbolaser Batteries
Reaver | Sith | 400 | 10 Force Pulse Batteries
"""
VOLLEY = "Unit | Action | Target\nAvenger | Fire | Reaver\nReaver | Fire | Avenger"

blank_workbook = cache(new_workbook)


@dataclass
class Run:
    status: int
    out: str
    err: str


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
    return Run(status, out.getvalue(), err.getvalue())


def write_csv(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(sections(f"[rows]\n{rows}")["rows"] if isinstance(rows, str) else rows)
    return path


class GM:
    """`gm("resolve")` runs a command on the workbook and expects it to succeed; `gm.refused(...)` expects status 1."""

    def __init__(self, folder, game="naval", tables=DUEL, name="battle.xlsx", seed=SEED):
        self.folder, self.path = folder, folder / name
        folder.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(blank_workbook(game, seed, empty=tables is not None, buttons=name.endswith("m")))
        if tables:
            self.enter(tables)

    def __call__(self, command, *arguments):
        done = run(command, self.path, *arguments)
        assert done.status == 0, done.err
        return done

    def refused(self, command, *arguments):
        before = self.path.read_bytes()
        done = run(command, self.path, *arguments)
        assert (done.status, done.out) == (1, "")
        assert self.path.read_bytes() == before
        return done.err

    def enter(self, tables):
        return self(
            "import", *(write_csv(self.folder / "in" / f"{t}.csv", rows) for t, rows in sections(tables).items())
        )

    def play(self, orders=VOLLEY):
        self.enter(f"[Orders]\n{orders}")
        return self("resolve")

    def sheet(self, name, rows):
        return write_csv(self.folder / name, rows)

    @property
    def tables(self):
        return json.loads(self("export").out)["tables"]

    def __getitem__(self, name):
        return next(row for rows in self.tables.values() for row in rows if row.get("Name") == name)

    def place(self, sheet, row, header):
        """`row` is a row's number, or the text in its first column."""
        grid = FileBook(self.path).read(sheet)
        if isinstance(row, str):
            row = next(number for number, cells in grid.rows.items() if cells.get(1) == row)
        return Place(sheet, row, find_header(grid, [header]).columns[header])

    def letter(self, sheet, header):
        return column_letters(self.place(sheet, 1, header).column)

    def cell(self, sheet, row, header):
        """Its value or formula, as openpyxl reads it."""
        return load(self.path)[sheet][self.place(sheet, row, header).address].value

    def formula(self, sheet, row, header, text, value):
        """Types a formula that has that value, and returns its place."""
        place = self.place(sheet, row, header)
        self.type(sheet, row, **{header: Formula(text, place.row, place.column, value)})
        return place

    def type(self, sheet, row, **cells):
        edits = Edits()
        for header, content in cells.items():
            edits.cells[sheet][self.place(sheet, row, header.replace("_", " ").strip())[1:]] = content
        FileBook(self.path).commit(edits)

    def cells(self, *sheets):
        """Values and formulas, as openpyxl reads them."""
        book = load(self.path)
        cells = (cell for sheet in sheets for row in book[sheet].iter_rows() for cell in row)
        return {(cell.parent.title, cell.coordinate): cell.value for cell in cells if cell.value is not None}

    @contextlib.contextmanager
    def in_openpyxl(self):
        book = load(self.path)
        yield book
        book.save(self.path)


def load(path, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return openpyxl.load_workbook(path, **options)
