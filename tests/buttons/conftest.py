import pytest

from gmsheets.app import clipboard
from tests.gm import DUEL, GM, VOLLEY
from tests.model_excel import Excel


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path, tables=f"{DUEL}[Orders]\n{VOLLEY}", name="battle.xlsm")


@pytest.fixture
def excel(gm):
    return Excel(gm.path)


@pytest.fixture
def board(monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard.pyperclip, "copy", copied.append)
    monkeypatch.setattr(clipboard.pyperclip, "paste", lambda: copied[-1])
    return copied
