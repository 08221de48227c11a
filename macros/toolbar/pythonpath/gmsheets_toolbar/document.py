"""The open spreadsheet. Rows and columns count from 1 in every request, and an area is [top, left, bottom, right]."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import uno
from com.sun.star.awt import Point, Size
from com.sun.star.lang import Locale
from com.sun.star.sheet import CellFlags

from gmsheets_toolbar import cells
from gmsheets_toolbar.formulas import Formulas
from gmsheets_toolbar.undoing import Step

_PICTURE = "gmsheets map"
_CHARACTER = 200  # about a digit's width, in hundredths of a millimetre
_PICTURE_WIDTH = 24_000
_CONTENTS = CellFlags.VALUE | CellFlags.DATETIME | CellFlags.STRING | CellFlags.FORMULA
_BOLD = 150


class Document:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._open_step: Step | None = None

    @cached_property
    def _formulas(self) -> Formulas:
        return Formulas(self._model)

    def _sheet(self, name: str) -> Any:
        return self._model.Sheets.getByName(name)

    def _range(self, sheet: str, area: list[int]) -> Any:
        top, left, bottom, right = area
        return self._sheet(sheet).getCellRangeByPosition(left - 1, top - 1, right - 1, bottom - 1)

    def describe(self) -> dict[str, Any]:
        """The path is blank for a document that is in no file on this computer."""
        if not self._model or not self._model.supportsService("com.sun.star.sheet.SpreadsheetDocument"):
            return {"path": "", "sheets": [], "day_zero": [1899, 12, 30]}
        url = self._model.getURL()
        zero = self._model.NullDate
        return {
            "path": uno.fileUrlToSystemPath(url) if url.startswith("file:") else "",
            "sheets": self._model.Sheets.ElementNames,
            "day_zero": [zero.Year, zero.Month, zero.Day],
        }

    def recalculate(self) -> None:
        self._model.calculate()

    def extent(self, sheet: str) -> list[int]:
        """The last row and column in use."""
        cursor = self._sheet(sheet).createCursor()
        cursor.gotoEndOfUsedArea(False)
        return [cursor.RangeAddress.EndRow + 1, cursor.RangeAddress.EndColumn + 1]

    def read(self, sheet: str, area: list[int]) -> dict[str, Any]:
        block = self._range(sheet, area)
        return {
            "values": block.getDataArray(),
            "formulas": [self._formulas.describe(cell) for cell in cells.with_formulas(block)],
            "formats": cells.number_formats(self._model, block),
        }

    def number_formats(self, sheet: str, area: list[int]) -> dict[str, list[list[int]]]:
        return cells.number_formats(self._model, self._range(sheet, area))

    def merged(self, sheet: str, area: list[int]) -> list[list[int]]:
        return cells.merged(self._sheet(sheet), self._range(sheet, area))

    def struck_out(self, sheet: str, area: list[int]) -> dict[str, list[list[int]]]:
        return cells.struck_out(self._range(sheet, area))

    def obstacles(self, sheets: list[str]) -> dict[str, Any]:
        protected = [name for name in sheets if self._sheet(name).isProtected()]
        return {
            "is_read_only": self._model.isReadonly(),
            "is_structure_protected": self._model.isProtected(),
            "protected": protected,
        }

    def save_if_modified(self) -> None:
        if self._model.isModified():
            self._model.store()

    def commit(self, changes: list[list[Any]]) -> None:
        """Makes the changes and saves. If either fails, the whole click is taken back."""
        self._change(changes)
        try:
            self._model.store()
        except Exception:
            self._take_back()
            raise

    def display(self, changes: list[list[Any]]) -> None:
        """For what is no part of the battle, and so need not be saved."""
        was_modified = self._model.isModified()
        self._change(changes)
        if not self._model.isReadonly():
            self._model.setModified(was_modified)

    def _change(self, changes: list[list[Any]]) -> None:
        """Each is the name of a method below, and its arguments."""
        self._model.lockControllers()
        self._model.addActionLock()
        try:
            self._step().do_each(lambda name, *arguments: getattr(self, f"_{name}")(*arguments), changes)
        except Exception:
            self._take_back()
            raise
        finally:
            self._model.removeActionLock()
            self._model.unlockControllers()

    def _step(self) -> Step:
        self._open_step = self._open_step or Step(self._model.UndoManager)
        return self._open_step

    def _take_back(self) -> None:
        self._step().take_back()
        self._open_step = None

    def end_click(self) -> None:
        if self._open_step:
            self._open_step.finish()
            self._open_step = None

    def _clear(self, sheet: str, area: list[int]) -> None:
        self._range(sheet, area).clearContents(_CONTENTS)

    def _values(self, sheet: str, values: list[list[Any]]) -> None:
        """Each is a row, a column and a value. Text is written as text, whatever it looks like.

        A block would be quicker, but Ctrl+Z after setDataArray leaves filled the cells that had been empty.
        """
        cell_at = self._sheet(sheet).getCellByPosition

        def write(row: int, column: int, value: str | float) -> None:
            cell = cell_at(column - 1, row - 1)
            if isinstance(value, str):
                cell.setString(value)
            else:
                cell.setValue(value)

        was_adjusting = self._model.IsAdjustHeightEnabled
        self._model.IsAdjustHeightEnabled = False  # or each cell would have its row measured again
        try:
            self._step().do_each(write, values)
        finally:
            self._model.IsAdjustHeightEnabled = was_adjusting
        rows = [row for row, _, _ in values]
        self._fit_rows(sheet, min(rows), max(rows))

    def _fit_rows(self, sheet: str, first: int, last: int) -> None:
        """Clearing nothing fits them to their text. Unlike OptimalHeight, it keeps a height that the GM has set."""
        self._range(sheet, [first, 1, last, 1]).clearContents(0)

    def _formula(self, sheet: str, row: int, column: int, text: str) -> None:
        self._formulas.write(self._sheet(sheet).getCellByPosition(column - 1, row - 1), text)

    def _number_format(self, sheet: str, area: list[int], code: str) -> None:
        formats = self._model.NumberFormats
        english = Locale("en", "US", "")
        key = formats.queryKey(code, english, False)
        self._range(sheet, area).NumberFormat = key if key >= 0 else formats.addNew(code, english)

    def _show_rows(self, sheet: str, first: int, last: int) -> None:
        self._range(sheet, [first, 1, last, 1]).Rows.IsVisible = True

    def _add_sheet(self, name: str, after: str, columns: list[list[Any]], font: str) -> None:
        """Each column is a header and a width."""
        sheets = self._model.Sheets
        sheets.insertNewByName(name, sheets.ElementNames.index(after) + 1)
        for at, (header, width) in enumerate(columns):
            column = self._sheet(name).Columns.getByIndex(at)
            column.Width = width * _CHARACTER
            column.setPropertyValues(("CharFontName", "IsTextWrapped", "VertJustify"), (font, True, 1))
            cell = column.getCellByPosition(0, 0)
            cell.String = header
            cell.setPropertyValues(("CellBackColor", "CharColor", "CharWeight"), (0x2F5496, 0xFFFFFF, _BOLD))

    def _pictures(self, sheet: str, pictures: list[list[Any]]) -> None:
        """Each is a path, and its height over its width."""
        page = self._sheet(sheet).DrawPage
        for old in [each for each in page if each.Name.startswith(_PICTURE)]:
            page.remove(old)
        top = 100
        for number, (path, shape) in enumerate(pictures, 1):
            picture = self._model.createInstance("com.sun.star.drawing.GraphicObjectShape")
            page.add(picture)
            picture.Name = f"{_PICTURE} {number}"
            picture.GraphicURL = uno.systemPathToFileUrl(path)
            picture.Position = Point(100, top)
            picture.Size = Size(_PICTURE_WIDTH, int(_PICTURE_WIDTH * shape))
            top += picture.Size.Height + 300
