"""Turns that were undone play again as they did, with the GM's hand edits where they were made."""

from collections import Counter, defaultdict

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.problems import Place
from gmsheets.core.reading import Record
from gmsheets.core.report import Block, Event, Heading, Line, Report, StatusTable
from gmsheets.core.values import Formula
from gmsheets.history import snapshots


def _edits_before(battle: Battlebook, turn: int) -> list[snapshots.Change]:
    if turn > battle.memory.rerun_until or turn == battle.memory.restored:
        return []
    return battle.timeline.hand_edits(battle.timeline.latest[turn])


def repeat_hand_edits(battle: Battlebook, turn: int) -> None:
    if edits := _edits_before(battle, turn):
        snapshots.apply(battle.ruleset, battle.sheets, edits)
        battle.memory.restored = turn
        for edit in edits:
            battle.findings.warn(Place(), f"Your edit before turn {turn} was made again: {edit}.")


def reinforcements(battle: Battlebook) -> dict[str, list[Record]]:
    """The rows that will come back in later turns of a replay, so that the orders of those turns may name them."""
    arriving = defaultdict(list)
    for turn in range(battle.memory.turn + 2, battle.memory.rerun_until + 1):
        for edit in _edits_before(battle, turn):
            if edit.after and not edit.before:
                arriving[edit.table].append(as_record(edit.after))
    return arriving


def as_record(saved: snapshots.Saved) -> Record:
    return Record({header: cell.value if isinstance(cell, Formula) else cell for header, cell in saved.cells.items()})


def as_records(snapshot: snapshots.Snapshot) -> dict[str, list[Record]]:
    return {title: [as_record(saved) for saved in rows.values()] for title, rows in snapshot.items()}


def correction(pairs: list[tuple[Report, Report]]) -> Report:
    """What differs between each turn as it was posted and as it was played again. It compares only what is public."""
    blocks: list[Block] = []
    for old, new in pairs:
        was, now = (Counter(report.public().events) for report in (old, new))
        blocks.append(Heading(f"Turn {new.turn}"))
        blocks += (event._replace(text=f"Withdrawn: {event.text}") for event in (was - now).elements())
        blocks += (event._replace(text=f"Now: {event.text}") for event in (now - was).elements())
    old, new = pairs[-1]
    blocks += [Heading(f"Status after turn {new.turn}"), *_status_differences(old.public(), new.public())]
    if not any(isinstance(block, Event) for block in blocks):
        blocks = [Line("Nothing differs from what was posted.")]
    return Report(new.turn, blocks, new.standings, label="correction")


def _status_differences(old: Report, new: Report) -> list[Event]:
    def rows(report: Report) -> dict[tuple[str, str], dict[str, str]]:
        tables = (block for block in report.blocks if isinstance(block, StatusTable))
        return {
            (table.headers[0], row.cells[0]): dict(zip((*table.headers, "Note"), (*row.cells, row.note), strict=True))
            for table in tables
            for row in table.rows
        }

    was, now, events = rows(old), rows(new), []
    for key in {**now, **was}:
        if key in was and key in now:
            pairs = ((header, was[key].get(header, ""), cell) for header, cell in now[key].items())
            text = "; ".join(
                f"{header} {cell or 'none'} (was {then or 'none'})" for header, then, cell in pairs if then != cell
            )
        else:
            text = "now listed" if key in now else "no longer listed"
        if text:
            events.append(Event(key[1], "Correction", f"{key[1]}: {text}."))
    return events
