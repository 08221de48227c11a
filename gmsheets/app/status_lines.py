"""A report's status in the form that the Status line setting gives."""

from collections.abc import Iterator
from dataclasses import replace

from gmsheets.core.report import Block, Report, StatusRow, StatusTable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.status_line import ACTIONS, NOTES, filled_in, form_for
from gmsheets.core.tables import Role
from gmsheets.core.turn import carried_out
from gmsheets.core.views import View
from gmsheets.core.wording import words


def with_status_lines(report: Report, setting: str, ruleset: Ruleset, view: View, *, brief: bool) -> Report:
    """Only a unit that has a row in the report gets a line, and its columns are as the view has them."""
    rosters = report.rosters
    notes = {row.unit: words(row.note, brief=brief) for table in rosters for row in table.rows}
    lines = _lines(setting, ruleset, view, notes)
    blocks: list[Block] = []
    for block in report.blocks:
        if isinstance(block, StatusTable) and block in rosters:
            blocks += _as_lines(block, lines)
        else:
            blocks.append(block)
    return replace(report, blocks=blocks)


def _lines(setting: str, ruleset: Ruleset, view: View, notes: dict[str, str]) -> dict[str, str]:
    """By unit, for each of those in `notes` that a form fits."""
    actions = carried_out(view.events, ruleset.actions)
    lines = {}
    for roster in (table for table in ruleset.tables if table.role is Role.ROSTER):
        form = form_for(setting, roster)
        for unit in view.state.rows(roster):
            if form and unit.name in notes:
                extras = {ACTIONS: words(actions[unit.name]), NOTES: notes[unit.name]}
                lines[unit.name] = filled_in(form, roster.columns, unit, extras)
    return lines


def _as_lines(table: StatusTable, lines: dict[str, str]) -> Iterator[StatusTable]:
    """The units that no form fits stay in their table, beneath the others."""
    formed = tuple(StatusRow(row.owner, (row.unit, lines[row.unit])) for row in table.rows if row.unit in lines)
    others = tuple(row for row in table.rows if row.unit not in lines)
    yield StatusTable(table.title, (), formed)
    yield StatusTable("" if formed else table.title, table.headers, others)
