"""Reads a turn sheet or a post into rows, with whose it is and which turn it is for."""

import hashlib
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

from gmsheets.core import limits
from gmsheets.core.kinds import Whole
from gmsheets.core.names import Index, Names, fold
from gmsheets.core.problems import Findings, Place, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import as_text, tidy
from gmsheets.files.safekeeping import read_file
from gmsheets.orders import rights
from gmsheets.orders.gms_figures import set_counts_aside
from gmsheets.orders.sources import Source, decode, read_source
from gmsheets.orders.turn_sheet import Received, TurnSheet
from gmsheets.workbook.layout import ORDERS

if TYPE_CHECKING:  # the reader is loaded only when there is a post to read
    from gmsheets.orders.reader.situation import Situation


def receive_table(sheet: TurnSheet, ruleset: Ruleset, owners: Index, findings: Findings) -> Received:
    source, digest = read_table(sheet, ruleset, findings)
    received = Received(sheet.path.name, source.records, digest=digest)
    with findings.reading(Place(received.name)):
        _fill_in_turn(source.records, _turn_of(sheet, source), findings)
    if ruleset.posts == "timed":
        _fill_in_time(sheet, source.records, ruleset, findings)
    with findings.reading(Place(received.name)):
        received.battle = as_text(source.labels.get("Battle"))
        received.is_players, received.owner = rights.whose(sheet, rights.issued_to(source.labels), owners)
    if received.is_players:
        set_counts_aside(received.records, ruleset)
    return received


def _turn_of(sheet: TurnSheet, source: Source) -> int | None:
    if "Turn" not in source.labels:
        return sheet.turn
    turn = Whole(1, limits.TURN).read(source.labels["Turn"], {})
    if sheet.turn not in (None, turn):
        raise Unreadable(f"it is for turn {turn}, but is in the folder of turn {sheet.turn}. Move it.")
    return turn


def _fill_in_turn(records: list[Record], turn: int | None, findings: Findings) -> None:
    if not turn:
        return
    for record in records:
        record.cells.setdefault("Turn", turn)
        if record.text("Turn") != str(turn):
            findings.problem(record.origin.cell("Turn"), f"this sheet is for turn {turn}. Clear the cell.")


def _fill_in_time(sheet: TurnSheet, records: list[Record], ruleset: Ruleset, findings: Findings) -> None:
    untimed = _before_first_time(records, ruleset)
    if sheet.posted:
        for record in untimed:
            record.cells["Posted"] = sheet.posted
    elif untimed and not any("Posted" in record.cells for record in records):
        findings.problem(Place(sheet.path.name), "the time of the post is missing. Put it under Posted.")


def receive_post(
    sheet: TurnSheet, situation: "Situation", names: Names, owners: Index, waiting: list[Record], findings: Findings
) -> Received:
    from gmsheets.orders.threads import read_pasted

    name = sheet.path.name
    text, digest = read_text(sheet, findings)
    received = Received(name, digest=digest)
    with findings.reading(Place(name)):
        is_players, received.owner = rights.whose(sheet, "", owners)
        situation = replace(situation, owner=received.owner, posted=sheet.posted, is_gms=not is_players)
        received.pasted = read_pasted(text, name, situation, names, waiting, findings)
        received.records = received.pasted.records
    for record in received.records:
        if sheet.turn and (turn := record.cells.setdefault("Turn", sheet.turn)) != sheet.turn:
            findings.problem(Place(name), f"it is for turn {turn}, but is in the folder of turn {sheet.turn}. Move it.")
    return received


def _before_first_time(records: list[Record], ruleset: Ruleset) -> list[Record]:
    """Without a time they would pass for part of the player's previous post. The GM's orders need none."""
    gms = Index((name for name, action in ruleset.all_actions.items() if action.gm), loose=True)
    untimed = takewhile(lambda record: "Posted" not in record.cells, records)
    return [record for record in untimed if not gms.find(record.text("Action"))]


def read_table(sheet: TurnSheet, ruleset: Ruleset, findings: Findings) -> tuple[Source, str]:
    source = read_source(sheet.path, ORDERS, ruleset.turn_sheet_columns, ("Unit", "Action"), findings)
    rows = ([(h, fold(record.text(h))) for h in sorted(record.cells) if h != "Turn"] for record in source.records)
    return source, _digest(repr(list(rows)) + sheet.posted)


def read_text(sheet: TurnSheet, findings: Findings) -> tuple[str, str]:
    text = sheet.text
    if text is None:
        text = decode(sheet.path, read_file(sheet.path, limits.POST_BYTES), findings)
    return text, _digest(tidy(text) + sheet.posted)


def _digest(content: str) -> str:
    """It is of what a sheet says, so that saving it again or renaming it does not disguise it."""
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:12]
