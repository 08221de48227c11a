"""Text on the clipboard, through LibreOffice, so that no other program is needed for it."""

from __future__ import annotations

from typing import Any

import uno
import unohelper
from com.sun.star.datatransfer import DataFlavor, XTransferable

SERVICE = "com.sun.star.datatransfer.clipboard.SystemClipboard"
_TEXT = DataFlavor("text/plain;charset=utf-16", "Unicode text", uno.getTypeByName("string"))
_MOST_TRIES = 5


class _Text(unohelper.Base, XTransferable):
    def __init__(self, text: str) -> None:
        self._text = text

    def getTransferData(self, flavour: Any) -> str:
        return self._text

    def getTransferDataFlavors(self) -> tuple[Any, ...]:
        return (_TEXT,)

    def isDataFlavorSupported(self, flavour: Any) -> bool:
        return bool(flavour.MimeType == _TEXT.MimeType)


def copy(clipboard: Any, text: str) -> None:
    clipboard.setContents(_Text(text), None)


def paste(clipboard: Any) -> str:
    """Under X11, LibreOffice now and then gives raw bytes in place of the text. Those have nulls, which no text has."""
    for _ in range(_MOST_TRIES):
        text = _read(clipboard)
        if "\0" not in text:
            break
    return text


def _read(clipboard: Any) -> str:
    contents = clipboard.getContents()
    return str(contents.getTransferData(_TEXT)) if contents and contents.isDataFlavorSupported(_TEXT) else ""
