"""An xlwings engine for tests. It is not Excel.

The real `xlwings.Book` and `xlwings.Range` run on it, and beneath it lies pyOpenVBA's model of Excel, which parses what
is written as Excel does, holds back writes on filtered and protected sheets, and runs our own macros. On top of that it
copies what xlwings' Windows and macOS engines hand back: floats, nested tuples or lists, and None for an error cell.
"""

import shutil
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import xlwings
from pyopenvba.apps.excel import ExcelApplication
from pyopenvba.interpreter import EMPTY, NULL, VBAArray, VBACurrency, VBADate, VBAErrorValue

from gmsheets.buttons.click import perform
from gmsheets.excel.book import ExcelBook
from gmsheets.excel.desk import ExcelDesk
from gmsheets.resources import MACROS
from gmsheets.workbook.port import Area

MODES = {"automatic": -4105, "manual": -4135, "semiautomatic": 2}
PROPERTIES = {"screen_updating": "ScreenUpdating", "enable_events": "EnableEvents", "display_alerts": "DisplayAlerts"}


class Killed(BaseException):
    """The Python process dies: nothing more reaches Excel."""


class Engine:
    name, type = "model", "desktop"

    @staticmethod
    def clean_value_data(data, datetime_builder, empty_as, number_builder, err_to_str):
        return [[empty_as if cell in ("", None) else cell for cell in row] for row in data]

    @staticmethod
    def prepare_xl_data_element(value, options):
        return "" if value is None else value


def from_vba(value):
    if value is EMPTY or value is NULL or isinstance(value, VBAErrorValue):
        return None
    if isinstance(value, VBADate):
        return value.to_datetime()
    return float(value) if isinstance(value, int | VBACurrency) and not isinstance(value, bool) else value


def to_vba(value):
    if isinstance(value, datetime):
        return VBADate.from_datetime(value)
    return float(value) if isinstance(value, int) and not isinstance(value, bool) else value


class Excel:
    """The application, with one workbook open. `calls` counts what would cross between processes."""

    def __init__(self, path):
        self.path, self.engine, self.pid, self.status_bar = Path(path), Engine(), 1, False
        self.model = ExcelApplication.open(path, with_vba=False)
        self.model.add_module((MACROS / "Gmsheets.bas").read_text(encoding="utf-8"), name="Gmsheets")
        self.workbook = self.model.workbooks()[0]
        self.calls, self.writes, self.die_at, self.read_only = 0, 0, None, False
        self.alerts, self.answers, self.picked, self.pictures = [], [], [], {}
        self.book = xlwings.Book(impl=Book(self))

    def live(self):
        return ExcelBook(self.book)

    def click(self, action, *answers):
        """Returns the text of the dialogs that it showed."""
        self.alerts, self.answers = [], list(answers)
        perform(ExcelDesk(self.book), action)
        assert not self.answers, f"unasked: {self.answers} after {self.alerts}"
        assert not any("could not finish" in alert for alert in self.alerts), self.alerts
        return "\n".join(self.alerts)

    def vba(self, statements):
        """What the GM does by hand."""
        self.model.add_module(f"Sub ByHand()\n{statements}\nEnd Sub", name="Hand")
        self.model.run("ByHand")

    def type(self, sheet, address, text):
        self.worksheet(sheet).vba_get("Range", [address]).vba_set("Value", text)

    def worksheet(self, name):
        return self.workbook.vba_get("Worksheets", [name])

    def cross(self, *, writing=False):
        self.calls, self.writes = self.calls + 1, self.writes + writing
        if self.die_at is not None and self.writes > self.die_at:
            raise Killed

    def get(self, thing, name, *arguments):
        self.cross()
        return thing.vba_get(name, arguments)

    def set(self, thing, name, value):
        self.cross(writing=True)
        thing.vba_set(name, value)

    def __getattr__(self, name):
        if name == "calculation":
            return {code: mode for mode, code in MODES.items()}[self.get(self.model.application, "Calculation")]
        if name in PROPERTIES:
            return self.get(self.model.application, PROPERTIES[name])
        raise AttributeError(name)

    def __setattr__(self, name, value):
        if name == "calculation":
            self.set(self.model.application, "Calculation", MODES[value])
        elif name in PROPERTIES:
            self.set(self.model.application, PROPERTIES[name], value)
        else:
            super().__setattr__(name, value)

    @property
    def selection(self):
        return self.model.evaluate('ActiveSheet.Name & "!" & Selection.Address(False, False)')

    def calculate(self):
        self.get(self.model.application, "Calculate")

    def alert(self, prompt, title, buttons, mode, callback):
        self.cross()
        self.alerts.append(prompt)
        return self.answers.pop(0) if buttons == "yes_no" else "ok"

    @property
    def api(self):
        """As appscript offers it on macOS."""
        return SimpleNamespace(run_VB_macro=lambda macro, timeout, **named: self.run(macro, list(named.values())))

    def run(self, macro, arguments):
        self.cross()
        book, name = macro.rsplit("!", 1)
        assert book == "'{}'".format(self.path.name.replace("'", "''"))
        if name == "GmPickFiles":  # the model has no file dialog
            return ">" + "\n".join(map(str, self.picked))
        if name == "GmIsReadOnly":  # nor any read-only workbook
            return self.read_only
        if name == "GmSaveCopy":  # nor SaveCopyAs
            self.model.save(self.path)
            return bool(shutil.copyfile(self.path, arguments[0]))
        if name == "GmMessage":
            self.model.answer_dialogs(
                {"ok": 1, "yes": 6, "no": 7}[self.alert(arguments[0], "", "yes_no" * arguments[1], None, None)]
            )
        if name == "GmAsk":
            self.alerts.append(arguments[0])
            self.model.answer_dialogs(self.answers.pop(0))
        return from_vba(self.model.run(name, *arguments))


class Book:
    def __init__(self, excel):
        self.app, self.name, self.fullname = excel, excel.path.name, str(excel.path)

    @property
    def sheets(self):
        return Sheets(self)

    def save(self, path, password):
        self.app.cross(writing=True)
        self.app.model.save(self.app.path)


class Sheets:
    def __init__(self, book):
        self.book, self.excel = book, book.app

    def __iter__(self):
        return (Sheet(self.book, view.name) for view in self.excel.model.sheets())

    def add(self, before, after, name):
        """As in both of xlwings' engines, the sheet is first added and then named."""
        self.excel.cross(writing=True)
        added = self.excel.workbook.vba_get("Worksheets").vba_get("Add", [], {"after": after.xl})
        self.excel.set(added, "Name", name)
        return Sheet(self.book, name)


class Sheet:
    def __init__(self, book, name):
        self.book, self.name, self.excel = book, name, book.app
        self.xl = self.excel.worksheet(name)

    def range(self, first, last=None):
        if last is not None:
            return Range(self, Area(*first.area[:2], *last.area[2:]))
        return Range(self, Area.of(first))

    @property
    def used_range(self):
        return self.range(self.excel.get(self.xl, "UsedRange").vba_get("Address"))

    @property
    def pictures(self):
        return Pictures(self)


class Range:
    max_cells_per_read = max_cells_per_write = None

    def __init__(self, sheet, area):
        self.sheet, self.area, self.excel, self.address = sheet, area, sheet.excel, str(area)
        self.shape = (area.bottom - area.top + 1, area.right - area.left + 1)
        self.api = self.excel.get(sheet.xl, "Range", self.address)

    def __call__(self, row, column):
        corner = (self.area.top + row - 1, self.area.left + column - 1)
        return Range(self.sheet, Area(*corner, *corner))

    def _block(self, name):
        block, (rows, columns) = self.excel.get(self.api, name), self.shape
        if not isinstance(block, VBAArray):
            return from_vba(block)
        (_, height), (_, width) = block.bounds  # the model gives a short array for an empty sheet
        return tuple(
            tuple(from_vba(block.get([r + 1, c + 1])) if r < height and c < width else None for c in range(columns))
            for r in range(rows)
        )

    @property
    def raw_value(self):
        return self._block("Value")

    @raw_value.setter
    def raw_value(self, rows):
        block = VBAArray([(1, len(rows)), (1, len(rows[0]))])
        for r, row in enumerate(rows, 1):
            for c, value in enumerate(row, 1):
                block.set([r, c], to_vba(value))
        self.excel.set(self.api, "Value", block)

    @property
    def formula(self):
        return self._block("Formula")

    @property
    def number_format(self):
        return from_vba(self.excel.get(self.api, "NumberFormat"))

    @number_format.setter
    def number_format(self, code):
        self.excel.set(self.api, "NumberFormat", code)

    @property
    def column_width(self):
        return self.excel.get(self.api, "ColumnWidth")

    @column_width.setter
    def column_width(self, width):
        self.excel.set(self.api, "ColumnWidth", width)

    @property
    def font(self):
        return Font(self.excel, self.excel.get(self.api, "Font"))


class Font:
    def __init__(self, excel, xl):
        self.excel, self.xl = excel, xl

    @property
    def bold(self):
        return self.excel.get(self.xl, "Bold")

    @bold.setter
    def bold(self, is_bold):
        self.excel.set(self.xl, "Bold", is_bold)


class Pictures:
    """Only remembered: the model draws nothing."""

    def __init__(self, sheet):
        self.parent, self.shown = sheet, sheet.excel.pictures.setdefault(sheet.name, [])

    def __contains__(self, name):
        return any(picture.name == name for picture in self.shown)

    def __iter__(self):
        return iter(self.shown)

    def __call__(self, name):
        return next(picture for picture in self.shown if picture.name == name)

    def add(self, filename, link_to_file, save_with_document, left, top, width, height, anchor):
        picture = SimpleNamespace(name="Picture", data=Path(filename).read_bytes(), parent=self.parent)
        picture.delete = lambda: self.shown.remove(picture)
        self.shown.append(picture)
        return picture
