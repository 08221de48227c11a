"""A pasted thread as rows for the Orders sheet, each with whose it is, their words, and any question."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from gmsheets.core import limits
from gmsheets.core.names import UNITS, Index, Names
from gmsheets.core.order_reading import read_orders
from gmsheets.core.orders import FROM, OTHERWISE, QUESTION, REPEAT, SAID
from gmsheets.core.problems import Findings, Origin, Place, Problem, Refusal
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.speech import draft_of
from gmsheets.core.tables import Role
from gmsheets.core.values import Value, listed, plural
from gmsheets.orders.gms_figures import ask_for_counts
from gmsheets.orders.reader.drafts.candidates import QUEUED, Candidate
from gmsheets.orders.reader.messages.owners import handle_question
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.reader.thread import Thread, read_thread
from gmsheets.orders.reader.verdicts import Ruling, Verdict

_LONGEST_EXCERPT = 70  # in characters


@dataclass
class Pasted:
    """What a thread comes to."""

    records: list[Record] = field(default_factory=list)
    replaced: dict[Record, Record | None] = field(default_factory=dict)  # waiting orders, and what takes each place
    digests: list[str] = field(default_factory=list)  # of its posts
    verdicts: list[tuple[str, Problem]] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    repeats: bool = False  # it has orders or posts that have been given before


def read_pasted(
    text: str, name: str, situation: Situation, names: Names, waiting: Sequence[Record], findings: Findings
) -> Pasted:
    """`waiting` are the rows that are queued already."""
    _check_length(text, name)
    queued = _as_candidates(waiting, situation, names)
    thread = read_thread(text, replace(situation, queued=list(queued)))
    pasted = Pasted(digests=[message.digest for message in thread.messages if message.has_orders])
    rows = {each: _row(each, thread, name, queued) for each in thread.orders}
    pasted.records = list(rows.values())
    for unknown, records in _by_knowledge(rows, thread).items():
        known = _without(unknown, names, situation.ruleset)
        _ask_about_unreadable(records, [*waiting, *pasted.records], situation, known)
    pasted.replaced = _replaced(queued, rows)
    ask_for_counts(pasted.records, situation.ruleset)
    pasted.verdicts = _verdicts(thread, text, name, rows)
    pasted.summary = _summary(thread, name, list(queued))
    pasted.repeats = thread.repeats
    for line, note in thread.notes:
        findings.warn(Place(name, line), note)
    return pasted


def _check_length(text: str, name: str) -> None:
    if len(text) > limits.POST_BYTES or len(text.splitlines()) > limits.POST_LINES:
        limit = f"{limits.POST_LINES:,} lines or {limits.POST_BYTES:,} characters"
        raise Refusal([Problem(Place(name), f"it is longer than the limit of {limit}. Give only this turn's posts.")])


def _as_candidates(waiting: Sequence[Record], situation: Situation, names: Names) -> dict[Candidate, Record]:
    """The players' orders among the rows. One with a question counts too, since a later post may answer it."""
    orders = read_orders(situation.ruleset, list(waiting), names, situation.turn, Findings())
    owners = situation.ruleset.owners(situation.state)
    candidates = {}
    for record, order in orders.items():
        if order.unit and not situation.ruleset.is_gms(order):
            draft = replace(draft_of(order), roll=order.roll, question=order.question)
            candidate = Candidate(draft, PastedLine(record.origin.row), order.said, turn=order.turn)
            candidate.posted = record.text("Posted")
            candidate.is_typed = not order.from_
            about_handle = handle_question(order.from_, owners.get(order.unit, ""))
            candidate.doubts_only_handle = order.question == about_handle
            candidates[candidate] = record
    return candidates


def _row(candidate: Candidate, thread: Thread, name: str, queued: dict[Candidate, Record]) -> Record:
    draft = candidate.draft
    cells: dict[str, Value] = {
        "Unit": draft.unit,
        "Action": draft.action,
        "Target": draft.target,
        "With": draft.with_,
        "Count": draft.count,
        "Roll": " ".join(map(str, draft.roll)),
        OTHERWISE: ", ".join(draft.otherwise),
        REPEAT: "Yes" if draft.repeat else "",
        SAID: candidate.said[: limits.TEXT_LENGTH // 10],
        QUESTION: draft.question,
    }
    line = candidate.line
    if candidate.post == QUEUED:
        cells = {**queued[candidate].cells, **cells}
        line = candidate.other_lines[-1] if candidate.other_lines else PastedLine(0)  # the one that added to it
    else:
        message = thread.messages[candidate.post]
        cells |= {"Turn": candidate.turn, "Posted": message.posted, FROM: message.author}
    filled = {header: cell for header, cell in cells.items() if cell not in (None, "")}
    return Record(filled, Origin(name, line.number))


def _replaced(queued: dict[Candidate, Record], rows: dict[Candidate, Record]) -> dict[Record, Record | None]:
    changed = (each for each in queued if each.withdrawn or each in rows)
    return {queued[each]: rows.get(each) or rows.get(each.successor or each) for each in changed}


def _by_knowledge(rows: dict[Candidate, Record], thread: Thread) -> dict[frozenset[str], list[Record]]:
    """The rows, by the units that are unknown to their authors."""
    grouped = defaultdict(list)
    for candidate, record in rows.items():
        grouped[thread.unknown[candidate]].append(record)
    return grouped


def _without(unknown: frozenset[str], names: Names, ruleset: Ruleset) -> Names:
    if not unknown:
        return names
    return names | {title: names[title].without(set(unknown)) for title in (UNITS, *ruleset.titles(Role.ROSTER))}


def _ask_about_unreadable(records: list[Record], queue: list[Record], situation: Situation, names: Names) -> None:
    """The GM never edits a player's text, so what would be a problem in a cell is a question instead."""
    ruleset = situation.ruleset
    sure = [record for record in records if QUESTION not in record.cells]
    readable = read_orders(ruleset, queue, names, situation.turn, Findings())
    known = Index([*names[UNITS].names.values(), *(order.target for order in readable.values() if order.target)])
    for record in sure:
        if record not in readable:
            found = Findings()
            read_orders(ruleset, [record], {**names, UNITS: known}, situation.turn, found)
            text = " ".join(problem.text for problem in found.problems) or "This order cannot be read."
            record.cells[QUESTION] = text[0].upper() + text[1:]


def _verdicts(thread: Thread, text: str, name: str, rows: dict[Candidate, Record]) -> list[tuple[str, Problem]]:
    lines = text.splitlines()
    late = {  # the questions that arose only when the rows were read
        row.origin.row: row.text(QUESTION) for each, row in rows.items() if row.text(QUESTION) != each.draft.question
    }
    shown = []
    for run in _runs(thread.verdicts):
        first = run[0]
        last = run[-1]
        if last.line in late:
            last = Verdict(last.line, Ruling.QUESTION, late[last.line])
        words = _excerpt(lines[first.line - 1])
        if len(run) > 1:
            words += f" (to line {last.line})"
        if last.detail:
            words += f"  => {last.detail}"
        shown.append((last.ruling.name.capitalize(), Problem(Place(name, first.line), words)))
    return shown


def _runs(verdicts: Sequence[Verdict]) -> Iterator[list[Verdict]]:
    """Lines of story, or lines that are withdrawn for one reason, are shown together by the first of them."""
    for (ruling, _), run in groupby(verdicts, key=lambda verdict: (verdict.ruling, verdict.detail)):
        if ruling in (Ruling.STORY, Ruling.WITHDRAWN):
            yield list(run)
        else:
            yield from ([verdict] for verdict in run)


def _excerpt(line: str) -> str:
    words = " ".join(line.split())
    return words if len(words) <= _LONGEST_EXCERPT else f"{words[: _LONGEST_EXCERPT - 3]}..."


def _summary(thread: Thread, name: str, queued: Sequence[Candidate]) -> list[str]:
    orders = Counter(thread.messages[each.post].owner for each in thread.orders if each.post != QUEUED)
    given = listed([f"{plural(number, 'order')} from {owner}" for owner, number in orders.items()], 30)
    withdrawn = [_what_became_of(old) for old in (*queued, *thread.replaced) if old.withdrawn]
    return [f"{name}: {given or 'no new orders'}.{_other_lines(thread)}", *withdrawn]


def _other_lines(thread: Thread) -> str:
    rulings = Counter(verdict.ruling for verdict in thread.verdicts)
    skipped = [f"{rulings[each]:,} {each.name.lower()}" for each in (Ruling.STORY, Ruling.WITHDRAWN) if rulings[each]]
    return f" Other lines: {listed(skipped)}." if skipped else ""


def _what_became_of(old: Candidate) -> str:
    return f"{old.draft} is replaced by {old.successor.draft}." if old.successor else f"{old.draft} is taken back."
