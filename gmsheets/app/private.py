"""A past turn as one side knows it. The History keeps every event, and only the public status."""

from dataclasses import replace
from itertools import takewhile

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.names import Index, fold, look_up
from gmsheets.core.problems import refusing_unreadable
from gmsheets.core.report import Report, Standing, viewer_for
from gmsheets.core.viewers import GM, PUBLIC, Viewer
from gmsheets.core.views import View
from gmsheets.history.correction import Rerun, correction
from gmsheets.history.timeline import Entry, EntryKind
from gmsheets.history.turns import PastTurn


def find_viewer(battle: Battlebook, name: str, turn: int) -> Viewer:
    """The public for a blank name, and for 'GM' one who knows all. An owner has the side that they had in that turn."""
    if not name:
        return PUBLIC
    standings = _standings_now_and_in(battle, turn)
    parties = _parties_of(standings)
    if fold(name) == "gm" and not parties.find(name):
        return GM
    with refusing_unreadable():
        return viewer_for(look_up(name, "player or side", parties), standings)


def has_taken_part(battle: Battlebook, name: str) -> bool:
    """Whether that player or side has a unit, or had one after the last turn."""
    return bool(_parties_of(_standings_now_and_in(battle, battle.memory.turn)).find(name))


def sides_now(battle: Battlebook) -> list[str]:
    return sorted({unit.side for unit in _standings_now(battle)})


def _parties_of(standings: list[Standing]) -> Index:
    return Index(party for unit in standings for party in (unit.owner, unit.side))


def _standings_now_and_in(battle: Battlebook, turn: int) -> list[Standing]:
    standings = _standings_now(battle)
    if turn:
        standings += battle.timeline.past(turn).report.standings
    return standings


def _standings_now(battle: Battlebook) -> list[Standing]:
    rosters = battle.read()
    return [] if rosters.findings.problems else battle.ruleset.standings(rosters.state)


def with_status_for(viewer: Viewer, battle: Battlebook, past: PastTurn) -> Report:
    report = past.report
    if viewer == PUBLIC:
        return report
    view = View(battle.ruleset, battle.read_sound(past.after).state, viewer, report.events)
    status = view.status_report(report.turn, battle.dice())
    return replace(report, blocks=[*report.story, *status.blocks])


def correction_for(viewer: Viewer, battle: Battlebook, last: Entry) -> Report:
    """`last` is the turn with which a replay ended."""
    assert last.past.correction
    if viewer == PUBLIC:
        return last.past.correction
    reruns = []
    for entry in _replayed_with(battle, last):
        posted = with_status_for(viewer, battle, _replaced_by(battle, entry).past)
        reruns.append(Rerun(posted, with_status_for(viewer, battle, entry.past)))
    return correction(reruns, viewer)


def _entries_before(battle: Battlebook, entry: Entry) -> list[Entry]:
    """The latest comes first."""
    return list(takewhile(lambda each: each is not entry, battle.timeline.entries))[::-1]


def _replayed_with(battle: Battlebook, last: Entry) -> list[Entry]:
    """A replay's turns follow an undo, or an earlier replay that stopped with a correction of its own."""
    earlier = takewhile(
        lambda entry: entry.kind is EntryKind.TURN and not entry.past.correction, _entries_before(battle, last)
    )
    return [last, *earlier][::-1]


def _replaced_by(battle: Battlebook, rerun: Entry) -> Entry:
    turns = (entry for entry in _entries_before(battle, rerun) if entry.kind is EntryKind.TURN)
    return next(entry for entry in turns if entry.turn == rerun.turn)
