"""The toolbar's reading of the clipboard, with stand-ins for LibreOffice's modules."""

import runpy
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

MODULE = Path(__file__).parents[2] / "macros/toolbar/pythonpath/gmsheets_toolbar/clipboard.py"
RAW_BYTES = "\x02\x01\x00\x00\x00\x00\x00\x00"


@pytest.fixture
def paste(monkeypatch):
    monkeypatch.setitem(sys.modules, "uno", Mock())
    monkeypatch.setitem(sys.modules, "unohelper", Mock(Base=type("Base", (), {})))
    monkeypatch.setitem(sys.modules, "com.sun.star.datatransfer", Mock(XTransferable=object))
    return runpy.run_path(str(MODULE))["paste"]


def test_the_clipboard_is_read_again_if_it_gives_raw_bytes(paste):
    clipboard = Mock()
    clipboard.getContents().getTransferData.side_effect = [RAW_BYTES, RAW_BYTES, "Wolf moves to K6."]
    assert paste(clipboard) == "Wolf moves to K6."
