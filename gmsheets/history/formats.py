"""Brings what an older gmsheets wrote in the History up to today's format, one version at a time."""

from collections.abc import Callable, Sequence
from typing import Any

FORMAT = 2

Data = dict[str, Any]


def up_to_date(kind: str, data: Data, version: int) -> Data:
    for older in range(version, FORMAT):
        data = _STEPS[older](kind, data)
    return data


_FORMAT_1_FIELDS = {
    "Saved": ("row", "cells"),
    "Heading": ("text",),
    "Line": ("text", "owner"),
    "Event": ("unit", "event", "text", "target", "secret", "path", "others"),
    "StatusTable": ("title", "headers", "rows"),
    "StatusRow": ("owner", "cells", "note"),
    "standings": ("name", "side", "owner", "status", "strength", "full", "takes_orders", "targetable", "lost"),
    "tallies": ("deed", "by", "to", "amount"),
    "dice": ("turn", "unit", "purpose", "number", "sides", "value", "entered"),
}


def _named(kind: str, values: Sequence[Any]) -> Data:
    return dict(zip(_FORMAT_1_FIELDS[kind], values, strict=True))


def _name_the_fields(kind: str, data: Data) -> Data:
    """Format 1 stored a turn's records by position."""
    if kind != "turn":
        return data
    named = {"orders": [_named("Saved", order) for order in data["orders"]]}
    tables = {moment: _name_rows(data[moment]) for moment in ("before", "changed")}
    reports = dict(zip(("report", "correction"), map(_name_report, data["reports"]), strict=False))
    return {**named, **tables, **reports}


def _name_rows(tables: Data) -> Data:
    return {title: {key: row and _named("Saved", row) for key, row in rows.items()} for title, rows in tables.items()}


def _name_report(report: Data) -> Data:
    records = {name: [_named(name, each) for each in report[name]] for name in ("standings", "tallies", "dice")}
    blocks = [{"kind": kind, **_named(kind, values)} for kind, *values in report["blocks"]]
    for block in blocks:
        if block["kind"] == "StatusTable":
            block["rows"] = [_named("StatusRow", row) for row in block["rows"]]
    return {**report, **records, "blocks": blocks}


_STEPS: dict[int, Callable[[str, Data], Data]] = {1: _name_the_fields}
