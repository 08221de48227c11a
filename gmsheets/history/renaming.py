"""A unit's new name, applied to cells and reports. The History is never rewritten: it is renamed as it is read."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gmsheets.core.kinds import Kind
from gmsheets.core.names import UNITS, Index, fold
from gmsheets.core.report import Block, Event, Report, StatusRow, StatusTable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Role, Use
from gmsheets.history.snapshots import Saved, Snapshot, key_headers, key_of
from gmsheets.history.turns import PastTurn
from gmsheets.workbook.layout import LOG, ORDERS
from gmsheets.workbook.port import Content


class Renaming:
    def __init__(self, ruleset: Ruleset, old: str, new: str, longer: list[str], in_prose: bool) -> None:
        """`longer` lists other names that have the old one in them, which must be left alone."""
        self.ruleset, self.old, self.new, self.in_prose = ruleset, old, new, in_prose
        names = "|".join(map(re.escape, sorted([old, *longer], key=len, reverse=True)))
        self._words = re.compile(rf"(?<!\w)(?:{names})(?!\w)")
        self._actions = Index(ruleset.all_actions, loose=True)
        self._rosters = {UNITS, *ruleset.titles(Role.ROSTER)}
        self._names, self._texts = {LOG: ["Unit"]}, {LOG: ["Text"]}
        for table in ruleset.tables:
            key = table.columns[0] if table.role is Role.ROSTER else None
            self._names[table.title] = [c.header for c in table.columns if c is key or self._names_a_unit(c.kind)]
            self._texts[table.title] = [c.header for c in table.columns if c.use is Use.COMPUTED]

    def _names_a_unit(self, kind: Kind) -> bool:
        return not self._rosters.isdisjoint(kind.tables)

    def name(self, name: str) -> str:
        return self.new if fold(name) == fold(self.old) else name

    def text(self, text: str) -> str:
        return (
            self._words.sub(lambda match: self.new if match[0] == self.old else match[0], text)
            if self.in_prose
            else text
        )

    def cells(self, title: str, cells: Mapping[str, Content]) -> dict[str, Content]:
        """Those cells of one row that change."""
        names = self._names.get(title, [])
        if title == ORDERS:
            action = self.ruleset.all_actions.get(self._actions.find(str(cells.get("Action"))) or "")
            targets_unit = action and action.target and (action.creates_unit or self._names_a_unit(action.target.kind))
            names = ["Unit", "Target"] if targets_unit else ["Unit"]
        changed: dict[str, Content] = {}
        for header, value in cells.items():
            if header in names and isinstance(value, str | int) and fold(str(value)) == fold(self.old):
                changed[header] = self.new
            elif header in self._texts.get(title, ()) and isinstance(value, str) and self.text(value) != value:
                changed[header] = self.text(value)
        return changed

    def turn(self, turn: PastTurn) -> PastTurn:
        return PastTurn(
            [Saved(row, cells | self.cells(ORDERS, cells)) for row, cells in turn.orders],
            self._snapshot(turn.before),
            self._snapshot(turn.after),
            self._report(turn.report),
            turn.correction and self._report(turn.correction),
        )

    def _snapshot(self, snapshot: Snapshot) -> Snapshot:
        renamed = {}
        for title, headers in key_headers(self.ruleset).items():
            rows = (Saved(row, cells | self.cells(title, cells)) for row, cells in snapshot[title].values())
            renamed[title] = {key_of(saved.cells, headers): saved for saved in rows}
        return renamed

    def _report(self, report: Report) -> Report:
        return replace(
            report,
            blocks=[self._block(block) for block in report.blocks],
            standings=[unit._replace(name=self.name(unit.name)) for unit in report.standings],
            tallies=[tally._replace(by=self.name(tally.by), to=self.name(tally.to)) for tally in report.tallies],
            dice=[die._replace(unit=self.name(die.unit)) for die in report.dice],
        )

    def _block(self, block: Block) -> Block:
        name, text = self.name, self.text
        if isinstance(block, StatusTable):
            rows = (
                StatusRow(row.owner, (name(row.cells[0]), *map(text, row.cells[1:])), text(row.note))
                for row in block.rows
            )
            return block._replace(rows=tuple(rows))
        if isinstance(block, Event):
            others = tuple(map(name, block.others))
            block = block._replace(
                unit=name(block.unit), target=name(block.target), others=others, secret=text(block.secret)
            )
        return block._replace(text=text(block.text))
