"""Bring every battle in a folder up to date from the turn sheets beside it. docs/turn-sheets.md gives the layout."""

import re
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.check import idle
from gmsheets.app.commands.map import draw_map
from gmsheets.app.commands.resolve import load, resolve
from gmsheets.app.parallel import Progress, in_parallel, quietly
from gmsheets.app.posting import write_post
from gmsheets.app.queue import Intake, read_queue
from gmsheets.core.names import Index, by_name
from gmsheets.core.problems import EditsInDoubt, Findings, NeedsGoAhead, Place, Problem, Refusal, Unanswered
from gmsheets.core.values import listed, plural
from gmsheets.files.safekeeping import write_whole
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.receiving import TurnSheet, files_in, read_table, read_text, receive_post
from gmsheets.workbook.xlsx.book import MemoryBook, editing


class Verdict(NamedTuple):
    battle: str
    outcome: Literal["resolved", "waiting", "up to date", "failed"]
    details: list[str]
    has_fault: bool = False  # though the battle itself was saved


def batch(folder: Path, *, go_on: bool = False, workers: int = 0, progress: Progress = quietly) -> list[Verdict]:
    files = files_in(folder) if folder.is_dir() else []
    battles = [path for path in files if path.suffix.lower() in (".xlsx", ".xlsm")]
    if not battles:
        raise Refusal(f"{folder} is not a folder with battles (.xlsx or .xlsm) in it.")
    verdicts: list[Verdict] = []
    for verdict in in_parallel(partial(_judge, go_on=go_on), battles, workers):
        verdicts.append(verdict)
        progress(len(verdicts), len(battles))
    homes = {path.stem.casefold() for path in battles}
    for stray in (each for each in folder.iterdir() if each.is_dir() and each.name.casefold() not in homes):
        if any(stray.glob("[Tt]urn*/*")):
            verdicts.append(
                Verdict(stray.name, "failed", ["This folder has turn sheets, but no workbook has its name."])
            )
    return sorted(verdicts, key=lambda verdict: by_name(verdict.battle))


def _judge(path: Path, go_on: bool) -> Verdict:
    try:
        return _bring_up_to_date(path, go_on)
    except Refusal as refusal:
        return Verdict(path.name, "failed", [str(problem) for problem in refusal.problems])
    except Exception as error:  # one battle must not stop the others
        return Verdict(path.name, "failed", [f"{type(error).__name__}: {error}"])


def _bring_up_to_date(path: Path, go_on: bool) -> Verdict:
    """All of the turns are played in memory, so that a problem in any leaves the workbook untouched."""
    folders, posts = _turn_folders(path.with_suffix("")), path.with_suffix("") / "Posts"
    with editing(path) as file:
        book, resolved, notes = MemoryBook(file.path, file.data), list[int](), list[str]()
        battle = Battlebook(book)
        _refuse_late_sheets(battle, folders)
        turn, waiting = battle.memory.turn + 1, ""
        while turn <= max([battle.memory.rerun_until, *folders]):
            sheets = [TurnSheet(folders[turn], turn=turn)] if turn in folders else []
            intake = Intake(sheets, next_turn_only=True, skip_queued=True, go_on=go_on)
            try:
                if waiting := _awaited(Battlebook(book), intake, go_on):
                    break
                result = resolve(book, intake)
                notes += (*result.whose, *map(str, result.notes))
            except Unanswered as unanswered:
                if not unanswered.are_loaded:
                    load(book, intake)
                questions = plural(len(unanswered.problems), "question")
                waiting = f"Turn {turn} waits for you to answer {questions} on Orders."
                notes += (problem.text for problem in unanswered.problems)
                break
            except NeedsGoAhead as doubt:
                waiting = f"Turn {turn} waits for you. If all is as it should be, use --go-on."
                notes += map(str, doubt.problems)
                break
            except EditsInDoubt as doubt:
                waiting = f"Turn {turn} waits for you to run 'gmsheets resolve' with --keep-edits or --drop-edits."
                notes += map(str, doubt.problems)
                break
            except Refusal as refusal:
                raise Refusal([Problem(Place(), f"In turn {turn}:"), *refusal.problems]) from None
            resolved.append(turn)
            turn += 1
        if book.data is not file.data:
            file.replace(book.data)
        faults = []
        try:
            _write_missing_posts(Battlebook(book), posts, {*folders, *resolved})
        except (Refusal, OSError) as error:
            faults.append(f"Its posts are not all written yet: {error} The next batch will write them.")
    done = [f"Resolved turn{'s' * bool(resolved[1:])} {listed([str(turn) for turn in resolved])}."] if resolved else []
    outcome: Literal["resolved", "waiting", "up to date"] = (
        "resolved" if resolved else "waiting" if waiting else "up to date"
    )
    return Verdict(path.name, outcome, [*done, *filter(None, [waiting]), *faults, *dict.fromkeys(notes)], bool(faults))


def _turn_folders(home: Path) -> dict[int, Path]:
    folders: dict[int, Path] = {}
    for each in sorted(home.iterdir()) if home.is_dir() else ():
        match = re.fullmatch(r"(?:turn)?[ _-]*([0-9]{1,5})", each.name.strip(), re.IGNORECASE)
        if match and each.is_dir() and folders.setdefault(int(match[1]), each) != each:
            raise Refusal(f"Both '{folders[int(match[1])].name}' and '{each.name}' are for one turn. Keep one folder.")
    if home.is_dir() and (loose := [each.name for each in files_in(home)]):
        raise Refusal(
            f"These are in no turn's folder: {listed(loose)}. Move each into one, such as '{home.name}/Turn 1'."
        )
    return folders


def _refuse_late_sheets(battle: Battlebook, folders: dict[int, Path]) -> None:
    late = []
    for turn, folder in folders.items():
        for path in files_in(folder) if turn <= battle.memory.turn else ():
            if _was_missed(battle, TurnSheet(path), turn):
                advice = "Undo that turn to take it in, or move it to the next turn's folder, or delete it."
                late.append(
                    Problem(
                        Place(f"{folder.name}/{path.name}"),
                        f"it came or changed after turn {turn} was resolved. {advice}",
                    )
                )
    if late:
        raise Refusal(late)


def _was_missed(battle: Battlebook, sheet: TurnSheet, turn: int) -> bool:
    """Whether it has orders that the turn was resolved without."""
    findings = Findings()
    if not sheet.is_post:
        source, digest = read_table(sheet, battle.ruleset, findings)
        return bool(source.records or findings.problems) and battle.memory.has_missed(turn, digest)
    if not battle.memory.has_missed(turn, read_text(sheet, findings)[1]):
        return False
    reading = battle.read()
    owners = Index(unit.owner for unit in battle.ruleset.standings(reading.state))
    situation = Situation(battle.ruleset, reading.state, turn)
    return bool(receive_post(sheet, situation, reading.names, owners, [], findings).records)


def _awaited(battle: Battlebook, intake: Intake, go_on: bool) -> str:
    queue, turn = read_queue(battle, intake), battle.memory.turn + 1
    if not queue.turns:
        return f"Turn {turn} has no orders yet."
    owners, _ = idle(battle, queue)
    patient = battle.ruleset.posts == "simultaneous" and not go_on and turn > battle.memory.rerun_until
    return (
        f"Turn {turn} waits for {listed(owners)}. Use --go-on to resolve it without them." if patient and owners else ""
    )


def _write_missing_posts(battle: Battlebook, folder: Path, turns: set[int]) -> None:
    """So a run that was stopped just after saving loses no post. A re-run has files of its own, and replaces none."""
    plays = Counter(entry.turn for entry in battle.timeline.entries if entry.kind == "turn")
    for turn in sorted(turn for turn in turns if 0 < turn <= battle.memory.turn):
        name = f"Turn {turn}" if plays[turn] == 1 else f"Turn {turn} re-run {plays[turn] - 1}"
        if not (post := folder / f"{name} post.txt").exists():
            past = battle.timeline.turns[turn - 1].past
            if battle.ruleset.scenes:
                write_whole(folder / f"{name} map.png", draw_map(battle, turn))
            if past.correction:
                write_whole(folder / f"{name} correction.txt", f"{write_post(battle, past.correction)}\n".encode())
            write_whole(post, f"{write_post(battle, past.report)}\n".encode())
