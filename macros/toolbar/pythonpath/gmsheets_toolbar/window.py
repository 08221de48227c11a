"""LibreOffice's dialogs, selection, status bar and clipboard."""

from __future__ import annotations

from typing import Any, ClassVar

import uno
from com.sun.star.awt import MessageBoxButtons, MessageBoxResults
from com.sun.star.ui.dialogs import TemplateDescription

from gmsheets_toolbar import clipboard, questions

_TITLE = "gmsheets"
_STEPS = 100


class Window:
    _parts_copied: ClassVar[dict[str, int]] = {}  # of the post that was last copied

    def __init__(self, context: Any, frame: Any) -> None:
        self._context = context
        self._frame = frame
        self.model: Any = frame.Controller.Model if frame.Controller else None
        self._status = frame.createStatusIndicator()

    def service(self, name: str, *arguments: Any) -> Any:
        return self._context.ServiceManager.createInstanceWithArgumentsAndContext(name, arguments, self._context)

    def begin(self) -> None:
        """Enters a cell that is still being typed in."""
        self.service("com.sun.star.frame.DispatchHelper").executeDispatch(self._frame, ".uno:AcceptFormula", "", 0, ())
        self._status.start("gmsheets is at work", _STEPS)

    def end(self) -> None:
        self._status.end()

    def show_progress(self, text: str, share: float) -> None:
        self._status.setText(text)
        self._status.setValue(int(share * _STEPS))

    def _message(self, kind: str, buttons: int, text: str) -> int:
        parent = self._frame.ContainerWindow
        box = parent.Toolkit.createMessageBox(
            parent, uno.Enum("com.sun.star.awt.MessageBoxType", kind), buttons, _TITLE, text
        )
        try:
            return int(box.execute())
        finally:
            box.dispose()

    def tell(self, text: str, is_fault: bool) -> None:
        self._message("WARNINGBOX" if is_fault else "INFOBOX", MessageBoxButtons.BUTTONS_OK, text)

    def confirm(self, text: str) -> bool:
        return bool(self._message("QUERYBOX", MessageBoxButtons.BUTTONS_YES_NO, text) == MessageBoxResults.YES)

    def ask(self, question: str, suggestion: str) -> str:
        return questions.ask(self.service, self._frame.ContainerWindow, question, suggestion)

    def choose(self, question: str, options: list[str]) -> str:
        return questions.choose(self.service, self._frame.ContainerWindow, question, options)

    def pick_files(self, title: str, folder: str) -> list[str]:
        picker = self._picker(TemplateDescription.FILEOPEN_SIMPLE, title, folder)
        picker.setMultiSelectionMode(True)
        picker.appendFilter("Tables and posts", "*.xlsx;*.csv;*.txt;*.md")
        picker.appendFilter("All files", "*")
        return _picked(picker)

    def pick_new_workbook(self, title: str, folder: str, name: str) -> list[str]:
        picker = self._picker(TemplateDescription.FILESAVE_SIMPLE, title, folder)
        picker.setDefaultName(name)
        picker.appendFilter("Excel workbook", "*.xlsx")
        return _picked(picker)

    def _picker(self, template: int, title: str, folder: str) -> Any:
        picker = self.service("com.sun.star.ui.dialogs.FilePicker", template)
        picker.setTitle(title)
        if folder:
            picker.setDisplayDirectory(uno.systemPathToFileUrl(folder))
        return picker

    def open(self, path: str) -> None:
        self._frame.loadComponentFromURL(uno.systemPathToFileUrl(path), "_default", 0, ())

    def go_to(self, sheet_name: str, address: str) -> None:
        sheet = self.model.Sheets.getByName(sheet_name)
        if sheet.IsVisible:
            controller = self._frame.Controller
            controller.setActiveSheet(sheet)
            controller.select(sheet.getCellRangeByName(address))

    def next_part(self, post: str, parts: int) -> int:
        Window._parts_copied = {post: Window._parts_copied.get(post, 0) % parts + 1}
        return Window._parts_copied[post]

    def copy(self, text: str) -> None:
        clipboard.copy(self.service(clipboard.SERVICE), text)

    def paste(self) -> str:
        return clipboard.paste(self.service(clipboard.SERVICE))


def _picked(picker: Any) -> list[str]:
    return [uno.fileUrlToSystemPath(url) for url in picker.getSelectedFiles()] if picker.execute() else []
