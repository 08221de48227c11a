"""What must hold of every report. Each turn that a test plays on the tabletop is checked for it."""

import re
from itertools import dropwhile

from gmsheets.core.events import Event
from gmsheets.core.facts import with_texts_changed
from gmsheets.core.names import PartyName, UnitName
from gmsheets.core.report import Line, StatusTable
from gmsheets.core.wording import words
from gmsheets.history.reports import report_from_json, report_to_json
from gmsheets.posts.render import render
from gmsheets.workbook.packing import pack, unpack


def details_of(block):
    if isinstance(block, Event):
        return [block.fact, *(details_of(block.cover) if block.cover else ())]
    if isinstance(block, StatusTable):
        return [block.title, *([row.owner, row.cells, row.note] for row in block.rows)]
    return [block.text]


def is_narration(block):
    """The GM's own text, at the head of a report, may name anybody."""
    return isinstance(block, Line) and isinstance(block.text, str)


def unmarked_names(report):
    """The texts that have a unit's or an owner's name in them, and that a rename could not follow."""
    names = {name for unit in report.standings for name in (unit.name, unit.side, unit.owner)}
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    found = []

    def look_at(text):
        if not isinstance(text, UnitName | PartyName) and pattern.search(text):
            found.append(text)
        return text

    with_texts_changed([details_of(block) for block in dropwhile(is_narration, report.blocks)], look_at)
    return found


def check_facts(report):
    assert not unmarked_names(report)
    stored = report_from_json(unpack(pack(report_to_json(report))))
    assert render(stored, "Title") == render(report, "Title")
    for event in report.events:
        brief = words(event.fact, brief=True)
        assert len(brief) <= len(words(event.fact))
        assert not words(event.working) or words(event.working) not in brief
