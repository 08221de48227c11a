"""One order as a player writes it: 'fire 30 turbolaser batteries at Reaver'. Every word must be accounted for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from gmsheets.core.kinds import Name
from gmsheets.core.names import Names, stem
from gmsheets.core.orders import Action, Slot
from gmsheets.core.problems import Unreadable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import quoted

_FILLER = re.compile(
    "at|to|on|onto|upon|with|using|use|the|a|an|its|my|our|all|of|for|x|and|against|into|in|from|as|by|towards?"
    "|facing|face|heading|via|named|called|squadrons?|craft|fighters|weapons|guns|everything|hex|square|-|->|=>|→",
    re.IGNORECASE,
)
_WORD = re.compile(r"(?:[^\s,;:()]|(?<=\d),(?=\d{3}\b))+")
_COUNT = re.compile(r"[x×]?([0-9][0-9,.]*)[x×]?", re.IGNORECASE)
_DICE = r"(?P<dice>[0-9]+(?:(?:,| |, | and )[0-9]+)*)\)?$"
ROLLED = re.compile(rf"[(,;]? ?\b(?:rolled|rolling|rolls?|dice)(?: an?)?:? {_DICE}", re.IGNORECASE)
_LONGEST_NAME, _LONGEST_ORDER = 8, 30  # in words

Reading = frozenset[tuple[str, str]]


class OrderReader:
    def __init__(self, ruleset: Ruleset, names: Names) -> None:
        self.names = names
        self._verbs: dict[str, Action] = {}
        for action in ruleset.all_actions.values():
            for verb in (action.name, *action.verbs):
                first, _, rest = verb.partition(" ")
                self._verbs[stem(verb)] = action
                self._verbs.setdefault(stem(f"{first.removesuffix('e')}ing {rest}"), action)

    def verb(self, text: str) -> tuple[Action, str] | None:
        """The action that the text begins with, and the rest of the text."""
        text = re.sub(r"^will ", "", text, flags=re.IGNORECASE)
        for word in reversed(list(_WORD.finditer(text[:200]))[:5]):
            if action := self._verbs.get(stem(text[: word.end()].rstrip(".!"))):
                return action, text[word.end() :].strip(" .!")
        return None

    def read(self, text: str) -> list[dict[str, str]]:
        """The cells of each order in the text, of which there may be several: 'move to Short, then fire at Reaver'."""
        try:
            return [self._read_one(text)]
        except Unreadable:
            for joint in re.finditer(r"(?:[,;.]? (?:and then|and|then)|[,;.]) ", text, re.IGNORECASE):
                following = self.verb(text[joint.end() :])
                if following and following[0].name != "Roll":
                    return [self._read_one(text[: joint.start()]), *self.read(text[joint.end() :])]
            raise

    def _read_one(self, text: str) -> dict[str, str]:
        verb = self.verb(text)
        if not verb:
            actions = ", ".join(dict.fromkeys(action.name for action in self._verbs.values() if not action.gm))
            raise Unreadable(f"{quoted(text)} does not begin with an action. Use one of: {actions}.")
        action, rest = verb
        cells = {"Action": action.name}
        if rolled := ROLLED.search(rest) or (action.name == "Roll" and re.search(_DICE, rest)):
            cells["Roll"], rest = rolled["dice"].replace(" and ", " "), rest[: rolled.start()]
        phrase = _Phrase(action, rest, self.names)
        readings = set(phrase.readings(0, frozenset()))
        if len(readings) > 1:
            raise Unreadable(f"{quoted(text)} can be read in more than one way. Reword it, or enter it on Orders.")
        if not readings:
            raise Unreadable(f"{quoted(text)} cannot be read: {phrase.fault()}")
        return cells | dict(readings.pop())


class _Phrase:
    """What follows the verb: filler words, and at most one each of Target, With and Count, in any order."""

    def __init__(self, action: Action, text: str, names: Names) -> None:
        self.action, self.text, self.names = action, text, names
        self.words = list(_WORD.finditer(text))
        if len(self.words) > _LONGEST_ORDER:
            raise Unreadable(f"{quoted(text)} is too long for an order. Put the story on a line of its own.")
        slots = {"Target": action.target, "With": action.with_, "Count": action.count}
        self.slots = {header: slot for header, slot in slots.items() if slot}
        self.fill = cache(self._fill)

    def _span(self, start: int, end: int) -> str:
        return self.text[self.words[start].start() : self.words[end - 1].end()]

    def _is_filler(self, position: int) -> bool:
        return bool(_FILLER.fullmatch(self.words[position][0]))

    def _fill(self, header: str, start: int, end: int) -> str | None:
        text, slot = self._span(start, end), self.slots[header]
        if header == "Count":
            return count[1] if (count := _COUNT.fullmatch(text)) else None
        if isinstance(slot.kind, Name):  # any text would do, so a new name must be announced and run to its end
            announced = start > 0 and self.words[start - 1][0].lower() in ("as", "into", "named", "called")
            ended = end == len(self.words) or self.words[end][0].lower() == "with"
            return text.strip("\"'") if announced and ended and " with " not in text.lower() else None
        for spelling in (text, f"{text})", f"{text}.", text.strip("\"'")):
            with suppress(Unreadable):
                return str(slot.kind.write(slot.kind.read(spelling, self.names)))
        return None

    def readings(self, start: int, found: Reading) -> Iterator[Reading]:
        if start == len(self.words):
            yield found
            return
        if self._is_filler(start):
            yield from self.readings(start + 1, found)
        for header in self.slots.keys() - dict(found).keys():
            for end in range(start + 1, min(start + _LONGEST_NAME, len(self.words)) + 1):
                if value := self.fill(header, start, end):
                    yield from self.readings(end, found | {(header, value)})

    def fault(self) -> str:
        """Why the first words that fit nowhere do not fit."""
        free, stray, position = dict(self.slots), list[int](), 0
        while position < len(self.words):
            spans = ((header, end) for end in range(len(self.words), position, -1) for header in free)
            fit = next(
                ((h, end) for h, end in spans if end - position <= _LONGEST_NAME and self.fill(h, position, end)), None
            )
            if fit:
                del free[fit[0]]
            elif not self._is_filler(position) and (not stray or stray[-1] == position - 1):
                stray.append(position)
            position = fit[1] if fit else position + 1
        words = self._span(stray[0], stray[-1] + 1) if stray else self.text
        faults = [self._complaint(slot, words) for header, slot in free.items() if header != "Count"]
        takes = "; ".join(slot.help for slot in self.slots.values()) or "nothing more"
        likeliest = max(filter(None, faults), key=lambda fault: "Did you mean" in fault, default=None)
        return likeliest or f"{quoted(words)} has no place in it. {self.action.name} takes {takes}."

    def _complaint(self, slot: Slot, words: str) -> str:
        try:
            slot.kind.read(words, self.names)
        except Unreadable as error:
            return str(error)
        return ""
