"""A text of stat blocks, read as rows of one table."""

from itertools import islice
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.problems import Findings, Place, Problem, Refusal
from gmsheets.core.short_names import has_in_name
from gmsheets.core.tables import Role
from gmsheets.core.values import listed
from gmsheets.orders.fleets.blocks import Block, read_blocks
from gmsheets.orders.fleets.labels import plain
from gmsheets.orders.fleets.lines import Line, read_lines
from gmsheets.orders.fleets.rows import Entry, RowMaker, fill, is_unknown
from gmsheets.orders.fleets.stats import Stat, read_stats
from gmsheets.orders.fleets.terms import Terms
from gmsheets.orders.fleets.vocabulary import CARRIED, NAME, SHARED

_NO_NAME = "these stats have no name. Put it on a line above them, or add a line such as 'Name: Avenger'."
_NO_STATS = "no stats were found. Each goes on a line of its own beneath the ship's name, such as 'Side: Republic'."
_MOST_LISTED = 40


class StatSheet(NamedTuple):
    source: str  # what to call it in a problem
    title: str  # of the table that it is for
    text: str


class Reading(NamedTuple):
    entries: list[Entry]
    summary: list[str]


def too_long(source: str) -> Refusal:
    limit = f"{limits.POST_LINES:,} lines or {limits.POST_BYTES:,} characters"
    return Refusal([Problem(Place(source), f"stat sheets are limited to {limit} at a time. Take them in parts.")])


def read_stat_sheet(sheet: StatSheet, terms: Terms, findings: Findings) -> Reading:
    found = read_stats(_lines(sheet, terms), terms)
    blocks = read_blocks([each for each in found if _may_count(each, terms)], terms)
    maker = RowMaker(sheet.source, terms, findings)
    entries = _with_shared_cells({block: maker.entry(block) for block in blocks}, terms)
    named = _named(entries, sheet, findings)
    summary = [
        f"read {listed([entry.record.text(NAME) for entry in named])}.",
        *_on_other_labels(maker.used),
        *_on_skipped_labels(_skipped(found, maker.used), terms),
        *_on_skipped_lines(found, blocks),
    ]
    return Reading(named, [f"{sheet.source}: {line}" for line in summary])


def _named(entries: list[Entry], sheet: StatSheet, findings: Findings) -> list[Entry]:
    """Each of the others is a problem."""
    if not entries:
        findings.problem(Place(sheet.source), _NO_STATS)
    for entry in entries:
        if NAME not in entry.record.cells:
            findings.problem(entry.record.origin.cell(NAME), _NO_NAME)
    return [entry for entry in entries if NAME in entry.record.cells]


def _skipped(found: list[Stat | Line], used: list[tuple[Line, str]]) -> list[Stat]:
    read = {line for line, _ in used}
    return [each for each in found if isinstance(each, Stat) and each.line not in read and not is_unknown(each.text)]


def _lines(sheet: StatSheet, terms: Terms) -> list[Line]:
    if len(sheet.text) > limits.POST_BYTES or len(sheet.text.splitlines()) > limits.POST_LINES:
        raise too_long(sheet.source)
    most = 2 * limits.POST_LINES  # markup can make many lines of one
    lines = list(islice(read_lines(sheet.text, terms.labels), most + 1))
    if len(lines) > most:
        raise too_long(sheet.source)
    return lines


def _may_count(found: Stat | Line, terms: Terms) -> bool:
    return isinstance(found, Line) or (bool(terms.labels.meanings(found.label)) and not is_unknown(found.text))


def _with_shared_cells(entries: dict[Block, Entry], terms: Terms) -> list[Entry]:
    """A side that is given once, above a fleet's ships, is theirs as far as the next fleet's title."""
    blocks = list(entries)
    ships = []
    head = None
    for at, (block, entry) in enumerate(entries.items()):
        if at + 1 < len(blocks) and _heads_a_fleet(block, entry, entries[blocks[at + 1]], terms):
            head = block
            continue
        if block.titles and blocks[at - 1] is not head:
            head = None
        if head:
            _share(entries[head], entry)
        ships.append(entry)
    return ships


def _heads_a_fleet(block: Block, entry: Entry, following: Entry, terms: Terms) -> bool:
    headers = entry.record.cells.keys() - {NAME}
    if terms.table.role is not Role.ROSTER or entry.complement or not headers <= set(SHARED):
        return False
    if NAME not in entry.record.cells:
        return True
    is_labelled_name = any(terms.labels.header_of(stat.label) == NAME for stat in block.stats)
    is_a_unit = is_labelled_name or terms.is_unit(entry.record.text(NAME))
    return not is_a_unit and not headers <= following.record.cells.keys()


def _share(head: Entry, ship: Entry) -> None:
    for header, value in head.record.cells.items():
        if header != NAME:
            fill(ship.record, header, value, head.record.origin.cell(header))


def _each_once(labels: list[str]) -> str:
    return listed(list({plain(label): label for label in labels}.values()), _MOST_LISTED)


def _on_other_labels(used: list[tuple[Line, str]]) -> list[str]:
    columns = [(line.label, header) for line, header in used if header not in (NAME, *CARRIED)]
    others = [f"{label} as {header}" for label, header in columns if not has_in_name(plain(label), header)]
    return [f"took {_each_once(others)}."] if others else []


def _on_skipped_labels(stats: list[Stat], terms: Terms) -> list[str]:
    lines = [f"skipped {_each_once([stat.label for stat in stats])}."] if stats else []
    figures = (stat.label for stat in stats if stat.text[0].isdigit())
    if total := next(filter(terms.labels.is_running_total, figures), ""):
        lines.append(f"the game works out full {total}. To start with less, write 'Current {total}'.")
    return lines


def _on_skipped_lines(found: list[Stat | Line], blocks: list[Block]) -> list[str]:
    lines = [each for each in found if isinstance(each, Line)]
    read = {line for block in blocks for line in (block.heading, block.subtitle)}
    numbers = list(dict.fromkeys(str(line.number) for line in lines if line not in read))
    if not numbers:
        return []
    return [f"found no stats on {'line' if len(numbers) == 1 else 'lines'} {listed(numbers)}."]
