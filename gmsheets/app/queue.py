"""The orders that wait to be resolved, from the Orders sheet and from turn sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gmsheets.core.orders import FROM, QUESTION, SAID, Order
from gmsheets.core.problems import Problem
from gmsheets.core.reading import Record
from gmsheets.core.values import plural
from gmsheets.history.replay import KeepsEdit
from gmsheets.history.working_copy import Rosters
from gmsheets.orders.turn_sheet import Received, TurnSheet

Turns = dict[int, dict[Record, Order]]
"""Each turn's orders, by the rows that they were read from."""


@dataclass(frozen=True)
class Intake:
    """Turn sheets to add to the Orders sheet's rows, and what the GM has said of them."""

    sheets: Sequence[TurnSheet] = ()
    again: bool = False  # take a sheet that seems to have been given before
    first: Sequence[str] = ()  # the owners whose posts come first, in that order
    next_turn_only: bool = False  # orders for later turns stay on the Orders sheet
    skip_queued: bool = False  # pass over a sheet whose orders an undo has returned to the Orders sheet
    go_on: bool = False  # play a turn that has only early orders, or a doubtful time
    keeps_edit: KeepsEdit | None = None  # for the coming turn of a replay


@dataclass
class Queue:
    rosters: Rosters
    owners: dict[str, str]  # by unit
    handles: dict[str, str]
    on_sheet: set[Record]  # the rows that are on the Orders sheet already
    rows: list[Record]  # all that wait, in order
    received: list[Received] = field(default_factory=list)
    replaced: dict[Record, Record | None] = field(default_factory=dict)  # by a later post
    orders: dict[Record, Order] = field(default_factory=dict)  # from the rows that have no question
    turns: Turns = field(default_factory=dict)  # those that can be played now
    digests: list[tuple[int, str]] = field(default_factory=list)  # of the sheets received, with their turns
    warnings: list[Problem] = field(default_factory=list)

    @property
    def questions(self) -> list[Record]:
        return [record for record in self.rows if QUESTION in record.cells]

    @property
    def verdicts(self) -> list[tuple[str, Problem]]:
        return [verdict for sheet in self.received if sheet.pasted for verdict in sheet.pasted.verdicts]

    def orders_of(self, turn: int) -> list[Order]:
        return list(self.turns.get(turn, {}).values())

    def summary(self) -> list[str]:
        """Whose each turn sheet was taken to be."""
        lines = []
        for sheet in self.received:
            if sheet.pasted:
                lines += sheet.pasted.summary
            else:
                lines.append(f"{sheet.name}: {plural(len(sheet.records), 'order')} from {sheet.owner or 'you'}.")
        return lines

    def add(self, sheet: Received) -> None:
        self.received.append(sheet)
        if sheet.pasted:
            for old, new in sheet.pasted.replaced.items():
                self._replace(old, new)
        placed = set(self.rows)
        self.rows += [record for record in sheet.records if record not in placed]

    def _replace(self, old: Record, new: Record | None) -> None:
        """An order that replaces another takes its place, so that the order of posts stays as it was."""
        if new is None or new in self.rows:
            self.rows.remove(old)
            self.replaced[old] = None
        else:
            self.rows[self.rows.index(old)] = new
            self.replaced[old] = new


def is_emptied(record: Record) -> bool:
    """Whether the GM has cleared an order's own cells, and left only what gmsheets wrote beside them."""
    return record.cells.keys() <= {FROM, SAID} and not record.formulas
