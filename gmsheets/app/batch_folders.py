"""The folder beside a battle in which its turn sheets arrive and its posts are left. See docs/turn-sheets.md."""

import re
from collections import Counter
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.map import draw_maps, save_maps
from gmsheets.app.posting import past_report, write_post
from gmsheets.app.private import correction_for
from gmsheets.core.names import Index
from gmsheets.core.problems import Findings, Place, Problem, Refusal
from gmsheets.core.report import Report, viewer_for
from gmsheets.core.values import listed
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.files.names import storable_apart
from gmsheets.files.safekeeping import write_whole
from gmsheets.history.timeline import EntryKind
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.receiving import read_table, read_text, receive_post
from gmsheets.orders.turn_sheet import TurnSheet, files_in
from gmsheets.posts.render import render

_TURN_FOLDER = re.compile(r"(?:turn)?[ _-]*([0-9]{1,5})", re.IGNORECASE)


def turn_folders(home: Path) -> dict[int, Path]:
    """By turn."""
    if not home.is_dir():
        return {}
    folders: dict[int, Path] = {}
    for folder in sorted(filter(Path.is_dir, home.iterdir())):
        if named := _TURN_FOLDER.fullmatch(folder.name.strip()):
            first = folders.setdefault(int(named[1]), folder)
            if first != folder:
                raise Refusal(f"Both '{first.name}' and '{folder.name}' are for one turn. Keep one folder.")
    if loose := [file.name for file in files_in(home)]:
        advice = f"Move each into one, such as '{home.name}/Turn 1'."
        raise Refusal(f"These are in no turn's folder: {listed(loose)}. {advice}")
    return folders


def refuse_late_sheets(battle: Battlebook, folders: dict[int, Path]) -> None:
    advice = "Undo that turn to take it in, or move it to the next turn's folder, or delete it."
    late = [
        Problem(Place(f"{folder.name}/{path.name}"), f"it came or changed after turn {turn} was resolved. {advice}")
        for turn, folder in folders.items()
        if turn <= battle.memory.turn
        for path in files_in(folder)
        if _was_missed(battle, TurnSheet(path), turn)
    ]
    if late:
        raise Refusal(late)


def _was_missed(battle: Battlebook, sheet: TurnSheet, turn: int) -> bool:
    """Whether it has orders that the turn was resolved without."""
    findings = Findings()
    if not sheet.is_post:
        source, digest = read_table(sheet, battle.ruleset, findings)
        return bool(source.records or findings.problems) and battle.memory.has_missed(turn, digest)
    _, digest = read_text(sheet, findings)
    if not battle.memory.has_missed(turn, digest):
        return False
    rosters = battle.read()
    owners = Index(battle.ruleset.owners(rosters.state).values())
    situation = Situation(battle.ruleset, rosters.state, turn)
    return bool(receive_post(sheet, situation, rosters.names, owners, [], findings).records)


def write_missing_posts(battle: Battlebook, folder: Path, turns: set[int]) -> None:
    """So a run that was stopped just after saving loses no post. A re-run has files of its own, and replaces none."""
    plays = Counter(entry.turn for entry in battle.timeline.entries if entry.kind is EntryKind.TURN)
    for turn in sorted(turn for turn in turns if 0 < turn <= battle.memory.turn):
        name = f"Turn {turn}" if plays[turn] == 1 else f"Turn {turn} re-run {plays[turn] - 1}"
        if not (folder / f"{name} post.txt").exists():
            _write_posts(battle, turn, folder, name)


def _write_posts(battle: Battlebook, turn: int, folder: Path, name: str) -> None:
    """The public post comes last, since it is the sign that all are there."""
    report = battle.timeline.past(turn).report
    for owner, stem in storable_apart(sorted({unit.owner for unit in report.standings})).items():
        viewer = viewer_for(owner, report.standings)
        if _knows_more(battle, turn, viewer):
            _write_view(battle, turn, viewer, folder / f"PRIVATE for {stem}", name)
    _write_view(battle, turn, PUBLIC, folder, name)


def _knows_more(battle: Battlebook, turn: int, viewer: Viewer) -> bool:
    def text(whose: Viewer) -> str:
        return str(render(past_report(battle, turn, whose), "", viewer=whose))

    return text(viewer) != text(PUBLIC)


def _write_view(battle: Battlebook, turn: int, viewer: Viewer, folder: Path, name: str) -> None:
    def write(kind: str, report: Report) -> None:
        write_whole(folder / f"{name} {kind}.txt", f"{write_post(battle, report, viewer=viewer)}\n".encode())

    entry = battle.timeline.turns[turn - 1]
    if battle.ruleset.scenes:
        save_maps(draw_maps(battle, turn, viewer), folder, f"{name} map")
    if entry.past.correction:
        write("correction", correction_for(viewer, battle, entry))
    write("post", past_report(battle, turn, viewer))
