"""Workbooks of format 1, and a naval game that has gained more since then than the real one has.

The fixtures are never rebuilt. Each is two turns into its example, with the third turn's orders waiting.
"""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from gmsheets.app.commands.new import new_workbook
from gmsheets.core.kinds import Choice, Name, Whole
from gmsheets.core.orders import Action, Slot
from gmsheets.core.tables import Role, Row, Table, Use, column
from gmsheets.rulesets import naval
from tests.gm import GM

FIXTURES = Path(__file__).parent / "fixtures"
STANDING_HOLD = "Unit | Action | Repeat\nAvenger | Hold | Yes"


def old(folder, game="naval"):
    gm = GM(folder, game, None)
    shutil.copyfile(FIXTURES / f"{game}-format-1.xlsx", gm.path)
    return gm


@dataclass(kw_only=True, eq=False)
class Medal(Row):
    name: str = column(Name(), "What it is called.", Use.REQUIRED)
    kills: int = column(Whole(1), "How many earn it.", Use.REQUIRED)
    metal: str = column(Choice("metal", "Gold", "Tin"), "What it is made of.")


@dataclass(kw_only=True, eq=False)
class Flag(Row):
    name: str = column(Name(), "What it is called.", Use.REQUIRED, since=2)
    meaning: str = column(Name(), "What it says.", since=2)


@dataclass(kw_only=True, eq=False)
class LaterSettings(naval.RULESET.settings):
    salute: str = column(
        Choice("salute", "Guns", "Flags", "Flags, then guns"), "How.", default="Flags", since=2, formerly="Guns"
    )
    bells: int = column(Whole(), "How many.", default=8, since=2)


STANDARD_MEDALS = ({"Name": "Star", "Kills": 3, "Metal": "Gold"}, {"Name": "Cross", "Kills": 1, "Metal": None})
MEDALS = Table("Medals", Medal, Role.CATALOGUE, "Honours.", since=2, standard=STANDARD_MEDALS)
FLAGS = Table("Flags", Flag, Role.CATALOGUE, "Signals.", since=2)
PARADE = Action("Parade", "Shows the flag.", count=Slot(Whole(), "laps"), dice="a d6 for style", gm=True)


@pytest.fixture
def later_game(monkeypatch):
    game = naval.RULESET
    later = replace(game, tables=(*game.tables, MEDALS, FLAGS), settings=LaterSettings, actions=(*game.actions, PARADE))
    monkeypatch.setattr(naval, "RULESET", later)
    monkeypatch.setattr("tests.gm.blank_workbook", new_workbook)  # so that none is kept for other tests
