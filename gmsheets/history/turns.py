"""What the History keeps of a turn, and its form as JSON."""

from dataclasses import dataclass
from typing import Any

from gmsheets.core.dice import Die
from gmsheets.core.report import Block, Event, Heading, Line, Report, Standing, StatusRow, StatusTable, Tally
from gmsheets.history.snapshots import Saved, Snapshot


@dataclass
class PastTurn:
    """`before` has the GM's hand edits in it. An order that came from a turn sheet has the row 0."""

    orders: list[Saved]
    before: Snapshot
    after: Snapshot
    report: Report
    correction: Report | None = None

    def to_json(self) -> dict[str, Any]:
        changed = {
            title: {
                **dict.fromkeys(key for key in self.before[title] if key not in rows),
                **{key: saved for key, saved in rows.items() if self.before[title].get(key) != saved},
            }
            for title, rows in self.after.items()
        }
        reports = [_report_to_json(report) for report in (self.report, self.correction) if report]
        return {"orders": self.orders, "before": self.before, "changed": changed, "reports": reports}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "PastTurn":
        before = {title: {key: Saved(*row) for key, row in rows.items()} for title, rows in data["before"].items()}
        after = {
            title: {key: Saved(*row) for key, row in (before[title] | rows).items() if row}
            for title, rows in data["changed"].items()
        }
        return cls([Saved(*order) for order in data["orders"]], before, after, *map(_report_from_json, data["reports"]))


def _report_to_json(report: Report) -> dict[str, Any]:
    return {**vars(report), "blocks": [(type(block).__name__, *block) for block in report.blocks]}


def _report_from_json(data: dict[str, Any]) -> Report:
    return Report(
        data["turn"],
        [_block(*block) for block in data["blocks"]],
        [Standing(*unit) for unit in data["standings"]],
        [Tally(*tally) for tally in data["tallies"]],
        [Die(*die) for die in data["dice"]],
        data["label"],
    )


def _block(kind: str, *values: Any) -> Block:
    if kind == "StatusTable":
        title, headers, rows = values
        return StatusTable(title, tuple(headers), tuple(StatusRow(row[0], tuple(row[1]), row[2]) for row in rows))
    if kind == "Event":
        return Event(*values)._replace(path=tuple(values[5]), others=tuple(values[6]))
    return Heading(*values) if kind == "Heading" else Line(*values)
