"""Turn sheets as they arrive: whose each one is, which turn it is for, and what it may order."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from gmsheets.core import limits
from gmsheets.core.kinds import Whole
from gmsheets.core.names import Index, Names, by_name, fold, look_up
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings, Place, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import as_text, listed, quoted, tidy
from gmsheets.files.safekeeping import read_file
from gmsheets.orders.sources import ISSUED_TO, Source, decode, read_source
from gmsheets.workbook.layout import ORDERS

if TYPE_CHECKING:  # the reader is loaded only when there is a post to read
    from gmsheets.orders.reader.situation import Situation
    from gmsheets.orders.threads import Pasted

_NUMBERING = re.compile(r"^(?:turn[ _-]*)?[0-9]+[ _.)-]*|[ _-]*(?:turn[ _-]*[0-9]+|\([0-9]+\))$", re.IGNORECASE)


@dataclass(frozen=True)
class TurnSheet:
    """A .csv or .xlsx table, or a post: a .txt file, or `text` from the clipboard."""

    path: Path
    owner: str = ""  # as the GM names it; 'GM' for the GM's own
    text: str | None = None
    turn: int | None = None  # that of its folder, in a batch
    posted: str = ""
    collected: bool = False  # from a folder or by the button, so a player's unless it is named as the GM's

    @property
    def is_post(self) -> bool:
        return self.text is not None or self.path.suffix.lower() in (".txt", ".md")


def files_in(folder: Path) -> list[Path]:
    """In order of name, without hidden files or those that Office and the operating system leave about."""
    files = (path for path in folder.iterdir() if path.is_file() and not path.name.startswith((".", "~$")))
    return sorted(
        (path for path in files if path.name.lower() not in ("thumbs.db", "desktop.ini")),
        key=lambda path: by_name(path.name),
    )


def gather(sheets: Iterable[TurnSheet]) -> list[TurnSheet]:
    """Each folder is replaced by the files in it."""
    found: list[TurnSheet] = []
    for sheet in sheets:
        if sheet.text is None and sheet.path.is_dir():
            found += (replace(sheet, path=path, collected=True) for path in files_in(sheet.path))
        else:
            found.append(sheet)
    return found


@dataclass
class Received:
    name: str
    records: list[Record] = field(default_factory=list)
    is_players: bool = False
    owner: str = ""  # blank until its orders show whose it is
    digest: str = ""
    battle: str = ""  # that it was issued for
    pasted: "Pasted | None" = None  # if it is a post or a thread

    @property
    def is_dated(self) -> bool:
        """Whether it says which turn it is for."""
        return all("Turn" in record.cells for record in self.records)


def receive_table(sheet: TurnSheet, ruleset: Ruleset, owners: Index, findings: Findings) -> Received:
    source, digest = read_table(sheet, ruleset, findings)
    received, place = Received(sheet.path.name, source.records, digest=digest), Place(sheet.path.name)
    turn = sheet.turn
    with findings.reading(place):
        if "Turn" in source.labels:
            turn = Whole(1, limits.TURN).read(source.labels["Turn"], {})
            if sheet.turn not in (None, turn):
                raise Unreadable(f"it is for turn {turn}, but is in the folder of turn {sheet.turn}. Move it.")
    for record in source.records:
        if turn and str(record.cells.setdefault("Turn", turn)).strip() != str(turn):
            findings.problem(record.origin.cell("Turn"), f"this sheet is for turn {turn}. Clear the cell.")
    untimed = _before_first_time(source.records, ruleset) if ruleset.posts == "timed" else []
    if untimed and sheet.posted:
        for record in untimed:
            record.cells["Posted"] = sheet.posted
    elif untimed and all("Posted" not in record.cells for record in source.records):
        findings.problem(place, "the time of the post is missing. Put it under Posted.")
    with findings.reading(place):
        received.battle = as_text(source.labels.get("Battle"))
        received.is_players, received.owner = _whose(sheet, _issued_to(source), owners)
    return received


def receive_post(
    sheet: TurnSheet, situation: "Situation", names: Names, owners: Index, waiting: list[Record], findings: Findings
) -> Received:
    from gmsheets.orders.threads import read_pasted

    name = sheet.path.name
    text, digest = read_text(sheet, findings)
    received = Received(name, digest=digest)
    with findings.reading(Place(name)):
        is_players, received.owner = _whose(sheet, "", owners)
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


def _issued_to(source: Source) -> str:
    """A turn sheet says so in its Owner cell, and again where a player will not come across it."""
    typed, hidden = (as_text(source.labels.get(label)) for label in ("Owner", ISSUED_TO))
    if typed and hidden and fold(typed) != fold(hidden):
        raise Unreadable(f"it was issued to {hidden}, but its Owner cell says {typed}. Find out whose it is.")
    return hidden or typed


def _whose(sheet: TurnSheet, issued_to: str, owners: Index) -> tuple[bool, str]:
    """Whether it is a player's, and whose. A table that the GM gives by name, and that names no owner, is the GM's."""
    if fold(sheet.owner) == "gm" and not owners.find("gm"):
        return False, ""
    stem = sheet.path.stem
    unnumbered = _NUMBERING.sub("", stem)
    if sheet.owner:
        named = [look_up(sheet.owner, "owner", owners)]
    elif exact := owners.find(stem) or owners.find(unnumbered):
        named = [exact]
    else:
        named = [] if sheet.is_post else _owners_in(stem, owners)
    issued_to = issued_to and look_up(issued_to, "owner", owners)
    if named and issued_to and issued_to not in named:
        text = f"it says that it was issued to {issued_to}, but it is named as {named[0]}'s."
        raise Unreadable(f"{text} Find out which is so.")
    owner = issued_to or (named[0] if len(named) == 1 else "")
    return bool(owner) or sheet.is_post or (sheet.collected and fold(unnumbered) != "gm"), owner


def _owners_in(name: str, owners: Index) -> list[str]:
    """As in 'Turn 1 - Sith filled'. 'Red' is not meant by 'Red Fleet', if that is an owner too."""

    def words(text: str) -> str:
        return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])

    found = [owner for owner in owners.names.values() if words(owner) in words(name) and not owner.isdecimal()]
    return [one for one in found if not any(one != other and words(one) in words(other) for other in found)]


def check_rights(
    sheet: Received, orders: list[Order], ruleset: Ruleset, owners: Mapping[str, str], findings: Findings
) -> None:
    """A player's sheet orders one owner's units, and uses none of the GM's powers."""
    ordered = sorted({owners[order.unit] for order in orders if order.unit in owners})
    if not sheet.owner and len(ordered) > 1:
        advice = "Name the file after its owner, or GM if it is your own."
        findings.problem(
            Place(sheet.name), f"it orders units of {listed(ordered)}, but may be only one owner's. {advice}"
        )
    sheet.owner = sheet.owner or (ordered[0] if len(ordered) == 1 else "")
    for order in orders:
        action = ruleset.all_actions[order.action]
        if sheet.owner and owners.get(order.unit, sheet.owner) != sheet.owner:
            text = (
                f"{quoted(order.unit)} is {owners[order.unit]}'s, and this sheet is {sheet.owner}'s. Delete the order."
            )
            findings.problem(order.cell("Unit"), text)
        powers = {
            "Action": action.gm,
            "Override": order.override,
            "Count": order.count is not None and action.count and action.count.gm,
        }
        for header in (header for header, used in powers.items() if used):
            what = f"order {action.name}" if header == "Action" else f"fill in {header} for {action.name}"
            advice = "Delete it or, if this file is your own, name it GM."
            findings.problem(order.cell(header), f"only the GM may {what}. {advice}")
