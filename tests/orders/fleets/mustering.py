"""Stat sheets and tables, read against an empty battle with no workbook."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.kinds import LENGTH, Name, Whole
from gmsheets.core.problems import Findings
from gmsheets.core.tables import Role, Row, Table, Use, column
from gmsheets.orders.fleets.muster import Muster
from gmsheets.orders.fleets.stat_sheet import StatSheet
from gmsheets.rulesets.naval.tables import ARMAMENT
from gmsheets.workbook.xlsx.book import MemoryBook
from tests.gm import SEED, blank_workbook

SHEETS = Path(__file__).parent / "sheets"


@dataclass(kw_only=True, eq=False)
class Design(Row):
    name: str = column(Name(), "", Use.REQUIRED)
    length: int = column(LENGTH, "")
    armament: tuple = column(ARMAMENT, "")
    troops: int = column(Whole(), "")


DESIGNS = Table("Designs", Design, Role.CATALOGUE, "A catalogue that no game has.")


@dataclass
class Mustered:
    rows: dict = field(default_factory=dict)  # their cells, by name
    problems: list = field(default_factory=list)
    summary: str = ""


@cache
def empty_battle(game):
    return Battlebook(MemoryBook(Path("battle.xlsx"), blank_workbook(game, SEED, empty=True, buttons=False)))


def muster(text, title="Ships", game="naval"):
    battle = empty_battle(game)
    ruleset = (
        replace(battle.ruleset, tables=(*battle.ruleset.tables, DESIGNS)) if title == "Designs" else battle.ruleset
    )
    findings = Findings()
    mustering = Muster(ruleset, {**battle.records, "Designs": []}, findings)
    sources = mustering.rows([], [StatSheet("Sheet", title, text)])
    rows = {row.text("Name"): row.cells for _, records in sources for row in records}
    for cells in rows.values():
        del cells["Name"]
    return Mustered(rows, [str(problem) for problem in findings.problems], "\n".join(mustering.summary))


def rows_of(text, title="Ships", game="naval"):
    mustered = muster(text, title, game)
    assert mustered.problems == []
    return mustered.rows
