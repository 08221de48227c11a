"""The orders in a player's post. Story is skipped; whatever looks like an order is either read or reported."""

import re
from contextlib import suppress

from gmsheets.core import limits
from gmsheets.core.names import UNITS, Index, Names, fold, look_up, nearest
from gmsheets.core.problems import Findings, Origin, Place, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.times import read_time
from gmsheets.core.values import Value, quoted
from gmsheets.turnsheets.markup import BareLine, bare, bare_lines
from gmsheets.turnsheets.order_lines import OrderReader
from gmsheets.turnsheets.sources import Source

_TURN = re.compile(r"(?:orders,? (?:for )?)?turn:? ([0-9]{1,5})(?: orders)?:?", re.IGNORECASE)
_POSTED = re.compile(
    r"(?:« )?(?:(?:posted|sent|date)(?: on| at)?:? |(?:post|reply)\b.* on:? )(?P<time>.*?)(?: »)?", re.IGNORECASE
)
_MARK = re.compile(r" ?(?::|->|=>|→|[–—]| -+ ) ?")
_NOT_AN_ORDER = re.compile(
    r"""["“‘'«]|\[|\(?(?:s|h|shields?|hull|sp|hp|status)\b:? ?[0-9]|[A-Z][0-9]+\b|[^:]+, [A-Z][0-9]+\b""", re.IGNORECASE
)
_LONGEST_LINE = 500


def read_post(post: str, name: str, ruleset: Ruleset, names: Names, findings: Findings) -> Source:
    reader = _PostReader(name, ruleset, names, findings)
    for line in bare_lines(post, name, findings):
        with findings.reading(Place(name, line.number)):
            reader.read(line)
    ordered = {(record.text("Unit"), record.text("Action")) for record in reader.records}
    for line, unit, action, readable in reader.sentences:
        if (unit, action) not in ordered:
            advice = f"If it is an order, write it as {quoted(f'{unit}: {action.lower()} ...')}"
            if readable:
                findings.problem(
                    Place(name, line.number), f"{quoted(line.text)} may be story. {advice}; if not, delete it."
                )
            else:
                findings.warn(Place(name, line.number), f"{quoted(line.text)} is skipped as story. {advice}.")
    return Source(reader.records, reader.labels)


class _PostReader:
    def __init__(self, name: str, ruleset: Ruleset, names: Names, findings: Findings) -> None:
        self.name, self.timed, self.findings = name, ruleset.posts == "timed", findings
        self.units = Index(names[UNITS].names.values())
        self.orders = OrderReader(ruleset, {**names, UNITS: self.units})
        self.actions = ruleset.all_actions
        self.bare_units = {fold(bare(unit)): unit for unit in self.units.names.values()}
        self.records: list[Record] = []
        self.labels: dict[str, Value] = {}
        self.sentences: list[tuple[BareLine, str, str, bool]] = []  # 'Avenger fires at Reaver.'
        self.subject = self.posted = ""

    def read(self, line: BareLine) -> None:
        subject, self.subject = self.subject, ""
        if self._is_label(line.text):
            return
        unit, rest = self._unit(line.text)
        text = line.text if unit else line.item or line.text
        unit, rest = self._unit(text)
        mark = _MARK.match(rest)
        rest = rest[mark.end() :] if mark else rest.lstrip(", ")
        if unit and not rest:
            self.subject = unit  # its orders follow, one a line
        elif unit and (mark or line.item):
            if self.orders.verb(rest) or not _NOT_AN_ORDER.match(rest):
                self._add(line, unit, rest)
        elif unit and (verb := self.orders.verb(rest)):
            self.sentences.append((line, unit, verb[0].name, self._is_readable(rest)))
        elif subject and (line.item or self.orders.verb(text)):
            self.subject = subject
            if not _NOT_AN_ORDER.match(text):
                self._add(line, subject, text)
        else:
            self._report_if_order(line, text)

    def _is_label(self, text: str) -> bool:
        if turn := _TURN.fullmatch(text):
            if self.labels.setdefault("Turn", int(turn[1])) != int(turn[1]):
                raise Unreadable("the post names a second turn. Give each turn a post of its own.")
            return True
        if self.timed and len(text) < _LONGEST_LINE:
            posted = _POSTED.fullmatch(text)
            if posted and re.search("[0-9]:[0-9]{2}", text):
                read_time(posted["time"])
                self.posted = posted["time"]
                return True
            with suppress(Unreadable):
                read_time(text)
                self.posted = text
                return True
        return False

    def _unit(self, text: str) -> tuple[str, str]:
        """The longest name that the text begins with, and the rest."""
        ends = [word.start() for word in re.finditer(r"[\s:,–—→]|->|=>|$", text[: limits.NAME_LENGTH + 20])]
        for end in reversed(ends):
            for name in (text[:end], re.sub("^the ", "", text[:end], flags=re.IGNORECASE)):
                if unit := self.units.find(name) or self.bare_units.get(fold(name)):
                    return unit, re.sub(r"^ ?\([^)]*\)(?= ?:)", "", text[len(text[:end].rstrip()) :])
        return "", text

    def _is_readable(self, text: str) -> bool:
        with suppress(Unreadable):
            return len(text) < _LONGEST_LINE and bool(self.orders.read(text))
        return False

    def _add(self, line: BareLine, unit: str, text: str) -> None:
        if len(text) > _LONGEST_LINE:
            raise Unreadable(f"{quoted(text)} is too long for an order. Put the story on a line of its own.")
        for cells in self.orders.read(text):
            if self.actions[cells["Action"]].creates_unit and "Target" in cells:
                self.units.add(cells["Target"])
            posted = {"Posted": self.posted} if self.posted else {}
            self.records.append(Record({"Unit": unit, **cells, **posted}, Origin(self.name, line.number)))

    def _report_if_order(self, line: BareLine, text: str) -> None:
        """A line that begins with no unit's name still looks like an order if an action follows a name or a bullet."""
        head, *tail = _MARK.split(text[:_LONGEST_LINE], maxsplit=1)
        headed = any(tail) and len(head.split()) <= 6 and not _NOT_AN_ORDER.match(tail[0])
        if headed and (self.orders.verb(tail[0]) or nearest(head, self.units.names.values(), 85)):
            look_up(head, "unit", self.units, advice="Begin an order with its unit's name.")
        words = text.split()
        if line.item and any(
            self.orders.verb(" ".join(words[start : start + 6])) for start in range(min(6, len(words)))
        ):
            raise Unreadable(
                f"{quoted(text)} looks like an order, but does not begin with a unit's name. Add or mend it."
            )
        if line.item:
            self.findings.warn(Place(self.name, line.number), f"{quoted(text)} is skipped as story.")
        elif self.orders.verb(text) and len(words) > 1 and self._is_readable(text):
            raise Unreadable(f"{quoted(text)} looks like an order, but names no unit. Put its name and a colon first.")
