"""Brings what an older gmsheets wrote in the History up to today's format, one version at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from gmsheets.core.names import fold
from gmsheets.core.reading import SETTINGS
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.tables import Column, columns_of
from gmsheets.core.values import is_blank
from gmsheets.history.snapshots import (
    Saved,
    Snapshot,
    add_later_settings,
    as_record,
    key_headers,
    key_of_setting,
    saved_rows,
    setting_cells,
)
from gmsheets.workbook.absent_sheet import AbsentSheet

FORMAT = 2

Data = dict[str, Any]


class OldText(str):
    """Finished text from format 1, in which nothing marks the names."""


def up_to_date(kind: str, data: Data, version: int) -> Data:
    for older in range(version, FORMAT):
        data = _STEPS[older](kind, data)
    return data


def former_defaults(ruleset: Ruleset, version: int) -> list[Column]:
    """The settings for which a blank means `formerly` in that format."""
    return [setting for setting in columns_of(ruleset.settings) if version == 1 and setting.formerly is not None]


def complete(ruleset: Ruleset, snapshot: Snapshot, version: int) -> None:
    """Adds the tables and settings that the game has gained since, as a workbook that lacks them is read."""
    for table in ruleset.tables:
        if table.title not in snapshot:
            snapshot[table.title] = saved_rows(AbsentSheet(table, table.title), key_headers(ruleset)[table.title])
    for setting in former_defaults(ruleset, version):
        _keep_former_default(setting, snapshot)
    add_later_settings(ruleset, snapshot)


def _keep_former_default(setting: Column, snapshot: Snapshot) -> None:
    key = key_of_setting(snapshot, setting) or fold(setting.header)
    saved = snapshot[SETTINGS].get(key) or Saved(0, setting_cells(setting, None))
    if is_blank(as_record(saved).cells.get("Value")):
        snapshot[SETTINGS][key] = Saved(saved.row, {**saved.cells, "Value": setting.write(setting.formerly)})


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
    "Event": ("unit", "kind", "text", "target", "secret", "path", "others"),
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
        return {"block": kind, **_event(_named(kind, values), owners)}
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


def _event(old: Data, owners: dict[str, str]) -> Data:
    """Its `text` was public, and its `secret`, if any, was what the Log said instead."""
    fields = {
        "unit": _reference(old["unit"], owners),
        "owner": {"party": owners.get(old["unit"], old["unit"])},
        "target": _reference(old["target"], owners),
        "others": [_reference(other, owners) for other in old["others"]],
        "path": old["path"],
    }
    public = _saying(old["kind"], old["text"], fields)
    if not old["secret"]:
        return public
    secret = _saying(old["kind"], old["secret"], {**fields, "known_to": []})
    return {**secret, "cover": public} if old["text"] else secret


def _reference(name: str, owners: dict[str, str]) -> Data:
    is_owner = name in owners.values() and name not in owners
    return {"party": name} if is_owner else {"unit": name}


def _saying(kind: str, sentence: str, fields: Data) -> Data:
    """The label of a void order is kept apart, so that a rename cannot take it for a ship called Void."""
    label = "Void: " if sentence.startswith("Void: ") else ""
    return {
        "what": {"kind": kind, "full": label + "{text}"},
        "fields": fields,
        "details": {"text": {"sentence": sentence.removeprefix(label)}},
    }


_STEPS: dict[int, Callable[[str, Data], Data]] = {1: _from_format_1}
