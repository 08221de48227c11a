"""Brings what an older gmsheets wrote in the History up to today's format, one version at a time."""

from collections.abc import Callable, Sequence
from typing import Any

FORMAT = 2

Data = dict[str, Any]


class Sentence(str):
    """Finished text from format 1, in which nothing marks the names."""


def up_to_date(kind: str, data: Data, version: int) -> Data:
    for older in range(version, FORMAT):
        data = _STEPS[older](kind, data)
    return data


def _from_format_1(kind: str, data: Data) -> Data:
    """Format 1 stored a turn's records by position, and its events as sentences."""
    if kind == "rename":
        return {**data, "of": "unit"}
    if kind != "turn":
        return data
    reports = [_report(report) for report in data["reports"]]
    return {
        "orders": [_named("Saved", order) for order in data["orders"]],
        "before": _tables(data["before"]),
        "changed": _tables(data["changed"]),
        "report": reports[0],
        "correction": reports[1] if len(reports) > 1 else None,
    }


_FORMAT_1_FIELDS = {
    "Saved": ("row", "cells"),
    "standings": ("name", "side", "owner", "status", "strength", "full", "takes_orders", "targetable", "lost"),
    "tallies": ("deed", "by", "to", "amount"),
    "dice": ("turn", "unit", "purpose", "number", "sides", "value", "entered"),
}


def _named(kind: str, values: Sequence[Any]) -> Data:
    return dict(zip(_FORMAT_1_FIELDS[kind], values, strict=True))


def _tables(tables: Data) -> Data:
    return {title: {key: row and _named("Saved", row) for key, row in rows.items()} for title, rows in tables.items()}


def _report(report: Data) -> Data:
    records = {name: [_named(name, each) for each in report[name]] for name in ("standings", "tallies", "dice")}
    owners = {unit["name"]: unit["owner"] for unit in records["standings"]}
    blocks = [_block(kind, values, owners) for kind, *values in report["blocks"]]
    return {**report, **records, "blocks": blocks}


def _block(kind: str, values: list[Any], owners: dict[str, str]) -> Data:
    if kind == "Event":
        return {"block": kind, **_event(owners, *values)}
    if kind == "StatusTable":
        title, headers, rows = values
        return {
            "block": kind,
            "title": {"sentence": title},
            "headers": headers,
            "rows": [_row(owners, *r) for r in rows],
        }
    owner = values[1] if kind == "Line" else ""
    return {"block": kind, "text": {"sentence": values[0]}, "owner": {"party": owner}}


def _row(owners: dict[str, str], owner: str, cells: list[str], note: str) -> Data:
    first, *others = cells
    marked = [{"unit": first} if first in owners else {"sentence": first}, *({"sentence": cell} for cell in others)]
    return {"owner": {"party": owner}, "cells": marked, "note": {"sentence": note}}


def _event(
    owners: dict[str, str],
    unit: str,
    kind: str,
    text: str,
    target: str,
    secret: str,
    path: list[str],
    others: list[str],
) -> Data:
    """`text` was public, and `secret`, if any, was what the Log said instead."""

    def name(name: str) -> Data:
        return {"party": name} if name in owners.values() and name not in owners else {"unit": name}

    def saying(sentence: str, **more: Any) -> Data:
        label = "Void: " if sentence.startswith("Void: ") else ""
        return {
            "what": {"kind": kind, "full": label + "{text}"},
            "fields": {**fields, **more},
            "details": {"text": {"sentence": sentence.removeprefix(label)}},
        }

    fields = {
        "unit": name(unit),
        "owner": {"party": owners.get(unit, unit)},
        "target": name(target),
        "others": [name(other) for other in others],
        "path": path,
    }
    if not secret:
        return saying(text)
    event = saying(secret, known_to=[])
    if text:
        event["cover"] = saying(text)
    return event


_STEPS: dict[int, Callable[[str, Data], Data]] = {1: _from_format_1}
