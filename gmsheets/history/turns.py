"""What the History keeps of a turn, and its form as JSON. Every value is stored under its field's name."""

from dataclasses import dataclass
from typing import Any

from gmsheets.core.dice import Die
from gmsheets.core.report import Block, Event, Heading, Line, Report, Standing, StatusRow, StatusTable, Tally
from gmsheets.history.formats import Data
from gmsheets.history.snapshots import Saved, Snapshot


@dataclass
class PastTurn:
    """`before` has the GM's hand edits in it. An order that came from a turn sheet has the row 0."""

    orders: list[Saved]
    before: Snapshot
    after: Snapshot
    report: Report
    correction: Report | None = None

    def to_json(self) -> Data:
        return {
            "orders": [order._asdict() for order in self.orders],
            "before": {title: _rows_to_json(rows) for title, rows in self.before.items()},
            "changed": {title: _changes(self.before[title], rows) for title, rows in self.after.items()},
            "report": _report_to_json(self.report),
            "correction": self.correction and _report_to_json(self.correction),
        }

    @classmethod
    def from_json(cls, data: Data) -> "PastTurn":
        before = {title: _rows_from_json(rows) for title, rows in data["before"].items()}
        after = {title: _rows_from_json(data["before"][title] | rows) for title, rows in data["changed"].items()}
        orders = [Saved(**order) for order in data["orders"]]
        correction = data.get("correction")
        return cls(
            orders, before, after, _report_from_json(data["report"]), correction and _report_from_json(correction)
        )


def _rows_to_json(rows: dict[str, Saved]) -> Data:
    return {key: saved._asdict() for key, saved in rows.items()}


def _rows_from_json(rows: Data) -> dict[str, Saved]:
    return {key: Saved(**row) for key, row in rows.items() if row}


def _changes(before: dict[str, Saved], after: dict[str, Saved]) -> Data:
    """The rows that differ, with None for each that has gone."""
    gone = dict.fromkeys(key for key in before if key not in after)
    changed = {key: saved for key, saved in after.items() if before.get(key) != saved}
    return {**gone, **_rows_to_json(changed)}


def _report_to_json(report: Report) -> Data:
    return {
        "turn": report.turn,
        "label": report.label,
        "blocks": [_block_to_json(block) for block in report.blocks],
        "standings": [unit._asdict() for unit in report.standings],
        "tallies": [tally._asdict() for tally in report.tallies],
        "dice": [die._asdict() for die in report.dice],
    }


def _report_from_json(data: Data) -> Report:
    return Report(
        turn=data["turn"],
        label=data["label"],
        blocks=[_block_from_json(**block) for block in data["blocks"]],
        standings=[Standing(**unit) for unit in data["standings"]],
        tallies=[Tally(**tally) for tally in data["tallies"]],
        dice=[Die(**die) for die in data["dice"]],
    )


def _block_to_json(block: Block) -> Data:
    fields = {"kind": type(block).__name__, **block._asdict()}
    if isinstance(block, StatusTable):
        fields["rows"] = [row._asdict() for row in block.rows]
    return fields


def _block_from_json(kind: str, **fields: Any) -> Block:
    if kind == "StatusTable":
        rows = tuple(StatusRow(**_with_tuples(row)) for row in fields["rows"])
        return StatusTable(fields["title"], tuple(fields["headers"]), rows)
    if kind == "Event":
        return Event(**_with_tuples(fields))
    return Heading(**fields) if kind == "Heading" else Line(**fields)


def _with_tuples(fields: Data) -> Data:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
