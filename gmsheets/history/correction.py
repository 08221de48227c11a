"""The post that follows a replay: what differs between each turn as it was posted and as it was played again."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Detail, Wording
from gmsheets.core.report import Block, Heading, Line, Report
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.core.wording import words

CORRECTION = "correction"
_WITHDRAWN = Happening("Correction", "Withdrawn: {event}")
_NOW = Happening("Correction", "Now: {event}")
_DIFFERS = Happening("Correction", "{subject}: {outcome:; }.")
_CELL_CHANGE = Wording("{header} was {before}, and is now {after}")
_NOW_LISTED = Wording("now listed under {headers}")
_NO_LONGER_LISTED = Wording("no longer listed under {headers}")
_HEADERS_NAMED = 3


class Rerun(NamedTuple):
    posted: Report
    replayed: Report


class _Listing(NamedTuple):
    """A row of a status table."""

    subject: Detail  # the unit that it is about, or else its first cell
    headers: tuple[str, ...]
    cells: dict[str, Detail]


def correction(reruns: list[Rerun], viewer: Viewer = PUBLIC) -> Report:
    """It compares only what the viewer may know."""
    changes = [block for rerun in reruns for block in changes_in(rerun, viewer)]
    return correction_from(changes, reruns[-1], viewer)


def changes_in(rerun: Rerun, viewer: Viewer = PUBLIC) -> Iterator[Block]:
    posted = rerun.posted.seen_by(viewer).events
    replayed = rerun.replayed.seen_by(viewer).events
    yield Heading(f"Turn {rerun.replayed.turn}")
    yield from (_restated(_WITHDRAWN, event) for event in _without(posted, replayed))
    yield from (_restated(_NOW, event) for event in _without(replayed, posted))


def correction_from(changes: list[Block], last_rerun: Rerun, viewer: Viewer = PUBLIC) -> Report:
    """`changes` are those in all of the turns."""
    last = last_rerun.replayed.seen_by(viewer)
    blocks = [*changes, Heading(f"Status after turn {last.turn}")]
    blocks += _status_differences(Rerun(last_rerun.posted.seen_by(viewer), last))
    if not any(isinstance(block, Event) for block in blocks):
        blocks = [Line("Nothing differs from what was posted.")]
    return Report(last.turn, blocks, last.standings, label=CORRECTION)


def _without(events: list[Event], others: list[Event]) -> Iterator[Event]:
    """Events are the same if they read the same, since that is all that players saw."""
    unmatched = Counter(map(_as_read, others))
    for event in events:
        key = _as_read(event)
        if unmatched[key]:
            unmatched[key] -= 1
        else:
            yield event


def _as_read(event: Event) -> tuple[str, str]:
    """Brackets do not count, since format 1 wrote the same sums with fewer."""
    return event.unit, words(event.fact).replace("(", "").replace(")", "")


def _restated(what: Happening, event: Event) -> Event:
    return Event(what, event.unit, event.owner, event.target, event.others, details={"event": event.fact})


def _status_differences(rerun: Rerun) -> Iterator[Event]:
    units = {unit.name for report in rerun for unit in report.standings}
    was = _listings(rerun.posted, units)
    now = _listings(rerun.replayed, units)
    for key in {**now, **was}:
        listing = now.get(key) or was[key]
        if differences := _differences(was.get(key), now.get(key)):
            unit = listing.subject if isinstance(listing.subject, str) else ""
            yield Event(_DIFFERS, unit, outcome=differences, details={"subject": listing.subject})


def _listings(report: Report, units: set[str]) -> dict[tuple[str, tuple[str, ...]], _Listing]:
    listings = {}
    for table in report.tables:
        for row in table.rows:
            subject = next((cell for cell in row.cells[:2] if words(cell) in units), row.cells[0])
            cells = dict(zip(table.headers, row.cells, strict=True))
            listings[words(subject), table.headers] = _Listing(subject, table.headers, {**cells, "Notes": row.note})
    return listings


def _differences(was: _Listing | None, now: _Listing | None) -> list[Detail]:
    if was and now:
        changed = [header for header, cell in now.cells.items() if header and words(cell) != words(was.cells[header])]
        return [
            _CELL_CHANGE(header=header, before=_or_dash(was.cells[header]), after=_or_dash(now.cells[header]))
            for header in changed
        ]
    if now:
        return [_NOW_LISTED(headers=now.headers[:_HEADERS_NAMED])]
    assert was
    return [_NO_LONGER_LISTED(headers=was.headers[:_HEADERS_NAMED])]


def _or_dash(cell: Detail) -> Detail:
    return cell if words(cell) else "-"
