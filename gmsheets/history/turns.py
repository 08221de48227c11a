"""What the History keeps of a turn, and its form as JSON. Every value is stored under its field's name."""

from dataclasses import dataclass

from gmsheets.core.report import Report
from gmsheets.history.formats import Data
from gmsheets.history.reports import report_from_json, report_to_json
from gmsheets.history.snapshots import Saved, Snapshot


@dataclass
class PastTurn:
    """`before` has the GM's hand edits in it. An order that came from a turn sheet has the row 0."""

    orders: list[Saved]
    before: Snapshot
    after: Snapshot
    report: Report
    correction: Report | None = None

    @property
    def posted(self) -> list[Report]:
        return [self.report, self.correction] if self.correction else [self.report]

    def to_json(self) -> Data:
        return {
            "orders": [order._asdict() for order in self.orders],
            "before": {title: _rows_to_json(rows) for title, rows in self.before.items()},
            "changed": {title: _changes(self.before[title], rows) for title, rows in self.after.items()},
            "report": report_to_json(self.report),
            "correction": self.correction and report_to_json(self.correction),
        }

    @classmethod
    def from_json(cls, data: Data) -> "PastTurn":
        before = {title: _rows_from_json(rows) for title, rows in data["before"].items()}
        after = {title: _rows_from_json(data["before"][title] | rows) for title, rows in data["changed"].items()}
        orders = [Saved(**order) for order in data["orders"]]
        correction = data.get("correction")
        return cls(orders, before, after, report_from_json(data["report"]), correction and report_from_json(correction))


def _rows_to_json(rows: dict[str, Saved]) -> Data:
    return {key: saved._asdict() for key, saved in rows.items()}


def _rows_from_json(rows: Data) -> dict[str, Saved]:
    return {key: Saved(**row) for key, row in rows.items() if row}


def _changes(before: dict[str, Saved], after: dict[str, Saved]) -> Data:
    """The rows that differ, with None for each that has gone."""
    gone = dict.fromkeys(key for key in before if key not in after)
    changed = {key: saved for key, saved in after.items() if before.get(key) != saved}
    return {**gone, **_rows_to_json(changed)}
