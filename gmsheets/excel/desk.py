"""Excel's dialogs, selection and pictures."""

from functools import cached_property
from pathlib import Path
from typing import Any

import xlwings

from gmsheets.app import clipboard
from gmsheets.buttons.desk import TITLE, shape_of
from gmsheets.core.problems import Place
from gmsheets.excel import book as excel_book
from gmsheets.excel.book import ExcelBook
from gmsheets.workbook.layout import JOURNAL
from gmsheets.workbook.port import Area

_MAC_LENGTH = 900  # there dialogs come from MsgBox, which shows about 1,024 characters but waits as long as it must
_LONGEST_MESSAGE = 1000
_PICTURE = "gmsheets map"
_PICTURE_WIDTH = 760  # in points


class ExcelDesk:
    """`caller` is the xlwings Book whose button was clicked."""

    def __init__(self, caller: Any) -> None:
        self._caller = caller

    @cached_property
    def book(self) -> ExcelBook:
        return ExcelBook(self._caller)

    def tell(self, text: str, *, is_fault: bool = False) -> None:
        if excel_book.ON_MAC:
            self.book.call("GmMessage", text[:_MAC_LENGTH], False)
        else:
            self._caller.app.alert(text, TITLE, mode="critical" if is_fault else "info")

    def confirm(self, text: str, question: str) -> bool:
        if excel_book.ON_MAC:
            return bool(self.book.call("GmMessage", f"{text[:_MAC_LENGTH]}\n\n{question}", True))
        return bool(self._caller.app.alert(f"{text}\n\n{question}", TITLE, buttons="yes_no") == "yes")

    def ask(self, question: str, suggestion: str = "") -> str:
        return self._answer("GmAsk", question, suggestion).strip()

    def pick_files(self, title: str) -> list[Path]:
        """The title goes unused, since older workbooks' macros take none."""
        return [Path(line) for line in self._answer("GmPickFiles").split("\n") if line]

    def _answer(self, macro: str, *arguments: str) -> str:
        """The macros put a mark before their answers, so that none is ever empty."""
        return str(self.book.call(macro, *arguments)).removeprefix(">")

    def go_to(self, place: Place) -> None:
        self.book.call("GmGoTo", place.sheet, place.address)

    def show_pictures(self, sheet: str, paths: list[Path]) -> None:
        pictures = self.book.sheet(sheet).pictures
        for name in [picture.name for picture in pictures if picture.name.startswith(_PICTURE)]:
            pictures[name].delete()
        top = 36.0
        for number, path in enumerate(paths, 1):
            pictures.add(path, name=f"{_PICTURE} {number}", left=4, top=top, width=_PICTURE_WIDTH)
            top += _PICTURE_WIDTH * shape_of(path) + 8

    def show_progress(self, text: str, share: float = 0) -> None:
        self._caller.app.status_bar = text or False

    def next_part(self, post: str, parts: int) -> int:
        return int(self.book.call("GmNextPart", post, parts))

    def copy(self, text: str) -> None:
        clipboard.copy_text(text)

    def paste(self) -> str:
        return clipboard.paste_text()

    def versions(self) -> str:
        return f"xlwings {xlwings.__version__}"

    def own_faults(self) -> list[str]:
        book = self.book
        if book.call("GmIsReadOnly"):
            return ["The workbook is open read-only, so no turn could be saved."]
        if book.has_merged_cells(JOURNAL, Area(1, 1, 2, 2)):
            return ["Plain cells were taken for merged ones."]
        if book.call_if_there("GmLength", "x") is None:  # the macros are old, so another must do
            book.call("GmNextPart", "x" * _LONGEST_MESSAGE, 1)
        elif book.call("GmLength", "x" * _LONGEST_MESSAGE) != _LONGEST_MESSAGE:
            return ["A long text was cut short on its way to a macro."]
        return []
