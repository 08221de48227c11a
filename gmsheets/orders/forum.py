"""The orders in a player's post. Story is skipped; whatever looks like an order is either read or reported."""

import re
from contextlib import suppress

from gmsheets.core import limits
from gmsheets.core.names import UNITS, Index, Names, fold, look_up, nearest
from gmsheets.core.problems import Findings, Origin, Place, Problem, Refusal, Unreadable
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.times import read_time
from gmsheets.core.values import Value, quoted
from gmsheets.orders.markup import BareLine, bare, bare_lines
from gmsheets.orders.order_lines import ROLLED, OrderReader
from gmsheets.orders.sources import Source

_TURN = re.compile(r"(?:orders,? (?:for )?)?turn:? ([0-9]{1,5})(?: orders)?:?", re.IGNORECASE)
_POSTED = re.compile(
    r"(?:« )?(?:(?:posted|sent|date)(?: on| at)?:? |(?:post|reply)\b.* on:? )(?P<time>.*?)(?: »)?", re.IGNORECASE
)
_MARK = re.compile(r" ?(?::|->|=>|→|[–—;]| -+ ) ?")
_NOT_AN_ORDER = re.compile(
    r"""["“‘'«]|\[|\(?(?:s|h|shields?|hull|sp|hp|status)\b:? ?[0-9]|[A-Z][0-9]+\b|[^:]+, [A-Z][0-9]+\b""", re.IGNORECASE
)
_DICE = re.compile(
    r"\(?(?:i )?(?:rolled|rolls?|rolling|dice|damage)(?: an?)?:? [0-9]|\(?[0-9]*d[0-9]+\b", re.IGNORECASE
)
_LONGEST_LINE = 500


def read_post(post: str, name: str, ruleset: Ruleset, names: Names, findings: Findings) -> Source:
    reader = _PostReader(name, ruleset, names, findings)
    if len(post) > limits.POST_BYTES or post.count("\n") > limits.POST_LINES:
        limit = f"{limits.POST_LINES:,} lines or {limits.POST_BYTES:,} characters"
        raise Refusal([Problem(Place(name), f"it is longer than the limit of {limit}. Give only the post.")])
    skipped = []
    for line in bare_lines(post, name, findings):
        with findings.reading(Place(name, line.number)):
            if not reader.read(line):
                skipped.append(line)
    for line in skipped:
        reader.doubt(line)
    return Source(reader.records, reader.labels)


class _PostReader:
    def __init__(self, name: str, ruleset: Ruleset, names: Names, findings: Findings) -> None:
        self.name, self.timed, self.findings = name, ruleset.posts == "timed", findings
        self.units = Index(names[UNITS].names.values())
        self.orders = OrderReader(ruleset, {**names, UNITS: self.units})
        self.actions, self.has_dice = ruleset.all_actions, bool(ruleset.largest_die)
        self.bare_units = {fold(bare(unit)): unit for unit in self.units.names.values()}
        self.records: list[Record] = []
        self.labels: dict[str, Value] = {}
        self.subject = self.posted = ""

    def read(self, line: BareLine) -> bool:
        """False if the line is skipped."""
        subject, self.subject = self.subject, ""
        if self._is_label(line.text) or self._is_dice(line):
            return True
        text = line.text if self._unit(line.text)[0] else line.item or line.text
        unit, rest = self._unit(text)
        mark = _MARK.match(rest)
        rest = rest[mark.end() :] if mark else rest.lstrip(", ")
        if unit and not rest:
            self.subject = unit  # its orders follow, one a line
            return True
        if not unit and subject and (line.item or self.orders.verb(text)):
            unit, rest, self.subject = subject, text, subject
        elif not unit:
            self._refuse_if_order(line, text)
        if unit and mark and rest[:1] in '"“' and self._try(rest.strip('"“”.!')):
            rest = rest.strip('"“”.!')
        if (
            not unit
            or not (mark or line.item or self.subject)
            or (_NOT_AN_ORDER.match(rest) and not self.orders.verb(rest))
        ):
            return False
        self._add(line, unit, rest)
        return True

    def doubt(self, line: BareLine) -> None:
        """Report a skipped line that ends in an order, or has a unit acting, unless it tells of what is ordered."""
        text = re.sub(r'["“][^"”]*["”]', "", line.text).replace("|", " ").strip(" .!")[-_LONGEST_LINE:]
        place, advice = Place(self.name, line.number), "If it is an order, write it as 'Unit: action ...'"
        named = self._units_in(text)
        suspect = bool(line.item and not named) or (
            len(named) > 1 and len(text.split()) <= 8 and not self._is_ordered(named)
        )
        for word in re.finditer(r"(?<![^\s:;,])\w", text):
            lead, tail = text[: word.start()].strip(), text[word.start() :]
            if not (verb := self.orders.verb(tail)):
                continue
            cells, actors = self._try(tail), self._units_in(lead)[-1:]
            alike = [each for each in self._orders_for(actors) if each.text("Action") == verb[0].name]
            if any(each.text("Target") == cells.get("Target", "") if cells else actors for each in alike):
                return
            is_terse = not lead or bool(nearest(lead, self.units.names.values(), 85))
            if cells and (is_terse or (actors and len(lead.split()) <= 6)):
                self.findings.problem(place, f"{quoted(line.text)} may be story. {advice}; if not, delete it.")
                return
            suspect |= bool(lead and is_terse) or "Target" in (cells or ())
        if suspect:
            self.findings.warn(place, f"{quoted(line.text)} is skipped as story. {advice}.")

    def _units_in(self, text: str) -> list[str]:
        found = (self._unit(text[word.start() :])[0] for word in re.finditer(r"\b\w", text))
        return list(dict.fromkeys(filter(None, found)))

    def _is_ordered(self, units: list[str]) -> bool:
        return any(record.text("Target") in units for record in self._orders_for(units))

    def _orders_for(self, units: list[str]) -> list[Record]:
        """With no units, all of the post's."""
        return [record for record in self.records if not units or record.cells["Unit"] in units]

    def _is_dice(self, line: BareLine) -> bool:
        """'Rolled 72' on a line of its own belongs to the order just above it."""
        text = line.item or line.text
        if not self.has_dice or not _DICE.match(text):
            return False
        rolled, last = ROLLED.fullmatch(text.rstrip(".!")), self.records[-1] if self.records else None
        if not rolled or not last or "Roll" in last.cells or last.origin.row < line.number - 2:
            raise Unreadable(
                f"{quoted(text)} looks like dice. Put them at the end of their order's line, as 'rolled 72'."
            )
        last.cells["Roll"] = rolled["dice"].replace(" and ", " ")
        return True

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
        ends = [word.start() for word in re.finditer(r"[\s:;,–—→]|->|=>|$", text[: limits.NAME_LENGTH + 20])]
        for end in reversed(ends):
            for name in (text[:end], re.sub("^the ", "", text[:end], flags=re.IGNORECASE)):
                if unit := self.units.find(name) or self.bare_units.get(fold(name)):
                    return unit, re.sub(r"^ ?\([^)]*\)(?= ?:)", "", text[len(text[:end].rstrip()) :])
        return "", text

    def _try(self, text: str) -> dict[str, str] | None:
        with suppress(Unreadable):
            return self.orders.read(text)[0]
        return None

    def _add(self, line: BareLine, unit: str, text: str) -> None:
        if len(text) > _LONGEST_LINE:
            raise Unreadable(f"{quoted(text)} is too long for an order. Put the story on a line of its own.")
        for cells in self.orders.read(text):
            if self.actions[cells["Action"]].creates_unit and "Target" in cells:
                self.units.add(cells["Target"])
            posted = {"Posted": self.posted} if self.posted else {}
            self.records.append(Record({"Unit": unit, **cells, **posted}, Origin(self.name, line.number)))

    def _refuse_if_order(self, line: BareLine, text: str) -> None:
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
