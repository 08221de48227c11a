"""A new name for a unit, player or side. The History is never rewritten: it is renamed as it is read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail, with_texts_changed
from gmsheets.core.kinds import Kind, Party
from gmsheets.core.list_kinds import Alternatives
from gmsheets.core.names import UNITS, Index, PartyName, UnitName, fold
from gmsheets.core.orders import FROM, OTHERWISE, STANDING_ORDERS
from gmsheets.core.parties import gist
from gmsheets.core.report import Block, Heading, Line, Report, Standing, StatusRow, StatusTable, Tally
from gmsheets.core.ruleset import Ruleset
from gmsheets.history.formats import OldText
from gmsheets.history.snapshots import Saved, Snapshot, key_headers, key_of
from gmsheets.history.turns import PastTurn
from gmsheets.workbook.layout import LAST_TURN, ORDERS
from gmsheets.workbook.port import Content

REFERENCES: dict[str, type[str]] = {"unit": UnitName, "party": PartyName}
_CHANGE_IN_LAST_TURN = re.compile(r"(?P<header>[^:;]+): (?P<before>.*?) → (?P<after>.*?)(?P<end>; |$)")


class Rename(NamedTuple):
    """A rename as the History records it. The last two fields are for the sentences of format 1."""

    of: str  # a key of REFERENCES
    old: str
    new: str
    in_prose: bool = False  # whether the old name can mean nothing else in a sentence
    longer: Sequence[str] = ()  # other names that have the old one in them


class Renaming:
    def __init__(self, ruleset: Ruleset, rename: Rename) -> None:
        self._ruleset = ruleset
        self._rename = rename
        self._reference = REFERENCES[rename.of]
        self._actions = Index(ruleset.all_actions, loose=True)
        self._kinds = {table.title: {each.header: each.kind for each in table.columns} for table in ruleset.tables}
        self._tables = {table.title for table in ruleset.tables if table.columns[0].kind.reference is self._reference}
        if self._reference is UnitName:
            self._tables.add(UNITS)
        longest_first = sorted([rename.old, *rename.longer], key=len, reverse=True)
        self._names_in_prose = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def cells(self, title: str, cells: Mapping[str, Content]) -> dict[str, Content]:
        """Those cells of one row that change."""
        kinds = self._kinds_in_order(cells) if title in (ORDERS, STANDING_ORDERS.title) else self._kinds.get(title, {})
        changed: dict[str, Content] = {}
        for header, cell in cells.items():
            if header in kinds and self._holds_old_name(kinds[header], cell):
                changed[header] = self._rename.new
            elif header == OTHERWISE and (listed := self._list(kinds[header], cell)):
                changed[header] = listed
        last_turn = cells.get(LAST_TURN)
        if isinstance(last_turn, str) and (renamed := self._last_turn(last_turn, kinds)) != last_turn:
            changed[LAST_TURN] = renamed
        return changed

    def _kinds_in_order(self, cells: Mapping[str, Content]) -> dict[str, Kind]:
        """What Target holds depends on the action."""
        kinds = {column.header: column.kind for column in self._ruleset.order_columns}
        kinds[FROM] = Party()
        action = self._ruleset.all_actions.get(self._actions.find(str(cells.get("Action"))) or "")
        if action and action.target:
            kinds["Target"] = kinds["Unit"] if action.creates_unit else action.target.kind
            kinds[OTHERWISE] = action.target.kind
        return kinds

    def _list(self, kind: Kind, cell: Content) -> str:
        """The names in the cell with the new one among them, or blank if it lacks the old one."""
        items = Alternatives.parts(cell) if isinstance(cell, str) else []
        renamed = [self._rename.new if self._holds_old_name(kind, item) else item for item in items]
        return ", ".join(renamed) if renamed != items else ""

    def _holds_old_name(self, kind: Kind, cell: Content) -> bool:
        can_hold_it = kind.reference is self._reference or not self._tables.isdisjoint(kind.tables)
        if not can_hold_it or not isinstance(cell, str | int):
            return False
        spelling = gist if isinstance(kind, Party) else fold
        return spelling(str(cell)) == spelling(self._rename.old)

    def _last_turn(self, text: str, kinds: Mapping[str, Kind]) -> str:
        """Such as 'Hull: 400 → 200; Towing: - → Reaver'."""

        def renamed(change: re.Match[str]) -> str:
            kind = kinds.get(change["header"], Kind())
            values = (change["before"], change["after"])
            before, after = (self._rename.new if self._holds_old_name(kind, each) else each for each in values)
            return f"{change['header']}: {before} → {after}{change['end']}"

        return _CHANGE_IN_LAST_TURN.sub(renamed, text)

    def turn(self, turn: PastTurn) -> PastTurn:
        return PastTurn(
            orders=[self._saved(ORDERS, order) for order in turn.orders],
            before=self._snapshot(turn.before),
            after=self._snapshot(turn.after),
            report=self.report(turn.report),
            correction=turn.correction and self.report(turn.correction),
        )

    def _saved(self, title: str, saved: Saved) -> Saved:
        return Saved(saved.row, saved.cells | self.cells(title, saved.cells))

    def _snapshot(self, snapshot: Snapshot) -> Snapshot:
        renamed = {}
        for title, headers in key_headers(self._ruleset).items():
            rows = (self._saved(title, saved) for saved in snapshot[title].values())
            renamed[title] = {key_of(saved.cells, headers): saved for saved in rows}
        return renamed

    def report(self, report: Report) -> Report:
        return replace(
            report,
            blocks=[self._block(block) for block in report.blocks],
            standings=[self._standing(unit) for unit in report.standings],
            tallies=[self._tally(tally) for tally in report.tallies],
            dice=[die._replace(unit=self._text(die.unit)) for die in report.dice],
        )

    def event(self, event: Event) -> Event:
        return event.with_texts_changed(self._text)

    def _standing(self, unit: Standing) -> Standing:
        return unit._replace(
            name=self._text(unit.name),
            side=self._text(unit.side),
            owner=self._text(unit.owner),
            seen_by=unit.seen_by and tuple(map(self._text, unit.seen_by)),
            known_to=unit.known_to and tuple(map(self._text, unit.known_to)),
            loss_told_to=unit.loss_told_to and tuple(map(self._text, unit.loss_told_to)),
        )

    def _tally(self, tally: Tally) -> Tally:
        return tally._replace(
            by=self._text(tally.by),
            to=self._text(tally.to),
            by_owner=self._text(tally.by_owner),
            to_owner=self._text(tally.to_owner),
        )

    def _block(self, block: Block) -> Block:
        if isinstance(block, Event):
            return self.event(block)
        if isinstance(block, StatusTable):
            return StatusTable(self._detail(block.title), block.headers, tuple(map(self._row, block.rows)))
        if isinstance(block, Line):
            return Line(self._detail(block.text), self._text(block.owner), block.was_posted)
        return Heading(self._detail(block.text))

    def _row(self, row: StatusRow) -> StatusRow:
        return StatusRow(self._text(row.owner), tuple(map(self._detail, row.cells)), self._detail(row.note))

    def _detail(self, detail: Detail) -> Detail:
        return with_texts_changed(detail, self._text)

    def _text(self, text: str) -> str:
        """Only a reference to the old name changes, so a ship called Void leaves the word alone."""
        if type(text) is self._reference and fold(text) == fold(self._rename.old):
            return self._reference(self._rename.new)
        if isinstance(text, OldText) and self._rename.in_prose:
            return OldText(self._names_in_prose.sub(self._name_in_prose, text))
        return text

    def _name_in_prose(self, found: re.Match[str]) -> str:
        return self._rename.new if found[0] == self._rename.old else found[0]
