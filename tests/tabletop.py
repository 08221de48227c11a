"""Plays a battle written as plain text, with no workbook. The catalogues come from the game's template.

[Ships]
Name | Side | Length
Reaver | Sith | 400
[Orders]
Unit | Action
Reaver | Hold
"""

import csv
from dataclasses import dataclass, field
from pathlib import Path

from gmsheets import rulesets
from gmsheets.core.dice import Seeded
from gmsheets.core.order_reading import read_orders
from gmsheets.core.problems import Findings, Origin
from gmsheets.core.reading import Record, read_names, read_state
from gmsheets.core.referee import play_turn
from gmsheets.core.standing_orders import read_as_orders
from gmsheets.core.tables import Role
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.wording import unmarked, words
from tests.facts import check_facts

TEMPLATES = Path(__file__).parent.parent / "templates"
SEED = "00" * 32


def sections(text):
    found = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("[") and line.endswith("]"):
            rows = found.setdefault(line[1:-1], [])
        else:
            rows.append([cell.strip() for cell in line.split("|")])
    return found


def records(title, rows):
    columns = {header: number for number, header in enumerate(rows[0], 1)}
    return [
        Record({h: cell for h, cell in zip(columns, row, strict=False) if cell}, Origin(title, number, columns))
        for number, row in enumerate(rows[1:], 2)
    ]


@dataclass
class Table:
    """A battle after its orders. `table["Reaver"]` is that unit's row."""

    ruleset: object
    state: object
    orders: list
    reports: list = field(default_factory=list)
    warnings: list = field(default_factory=list)

    def __getitem__(self, name):
        return next(row for rows in self.state.tables.values() for row in rows if getattr(row, "name", None) == name)

    @property
    def events(self):
        return [event for report in self.reports for event in report.events]

    @property
    def void(self):
        return [(r.turn, event.unit) for r in self.reports for event in r.events if event.kind == "Void"]

    @property
    def text(self):
        """All that the posts say happened."""
        return unmarked(
            "\n".join(words(event.fact) for report in self.reports for event in report.seen_by(PUBLIC).events)
        )


def stock_of(game, table):
    if table.standard:
        return [Record(dict(cells), Origin(table.title, row)) for row, cells in enumerate(table.standard, 100)]
    with (TEMPLATES / game / f"{table.title}.csv").open(encoding="utf-8", newline="") as file:
        return records(table.title, list(csv.reader(file)))


def set_up(game, text):
    """The battle before its orders. Raises Refusal if it is unreadable."""
    ruleset, findings = rulesets.load(game), Findings()
    tables = {title: records(title, rows) for title, rows in sections(text).items()}
    tables.setdefault("Settings", [])
    for table in ruleset.tables:
        own = tables.setdefault(table.title, [])
        if table.role is Role.CATALOGUE:
            stock = stock_of(game, table)
            own += [record for record in stock if record.text("Name") not in {mine.text("Name") for mine in own}]
    names = read_names(ruleset, tables)
    state = read_state(ruleset, tables, names, findings)
    read_as_orders(ruleset, state, tables, names, findings)
    orders = list(read_orders(ruleset, tables.get("Orders", []), names, 1, findings).values())
    findings.refuse_problems()
    ruleset.prepare(state, findings)
    findings.refuse_problems()
    return Table(ruleset, state, orders, warnings=findings.warnings)


def play(game, text, source=None):
    table = set_up(game, text)
    for turn in sorted({order.turn for order in table.orders}):
        orders = [order for order in table.orders if order.turn == turn]
        table.state, report, _, warnings = play_turn(table.ruleset, table.state, orders, turn, source or Seeded(SEED))
        check_facts(report)
        table.reports.append(report)
        table.warnings += warnings
    return table
