"""Lists of things with their counts, as stat sheets write them: 'Ion Cannons (24) [fore], two Quad Lasers'."""

import re
from collections.abc import Callable
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.phrases import phrases
from gmsheets.core.problems import Unreadable
from gmsheets.core.values import as_number, quoted, show, tidy
from gmsheets.core.words import NUMBERS

IsName = Callable[[str], object]
"""Whether a text is the whole name of a catalogue entry."""

_ARCS = """
    fore, forward, forwards, fwd, front, frontal, bow, prow, nose, chin, aft, rear, back, stern, tail, port, portside,
    starboard, stbd, left, right, side, sides, broadside, broadsides, flank, flanks, lateral, dorsal, ventral, top,
    bottom, spinal, turret, turrets, turreted, fixed, omnidirectional, retractable, concealed, linked, arc, arcs,
    degrees
"""
_BETWEEN_ARCS = """
    and, or, the, to, on, in, x, all, any, both, each, per, only, fire, firing, facing, mount, mounts, mounted, round
"""
_ARC_WORDS = frozenset(phrases(_ARCS))
_ALL_WORDS = _ARC_WORDS | frozenset(phrases(_BETWEEN_ARCS))
# Most turns need few of these patterns, so the larger ones are compiled only when they are used.
_INITIALS = r"[FAPS](?: ?[/,]? ?[FAPS]){0,3}"  # of fore, aft, port and starboard
_ANGLE = re.compile(r"\d+ ?-?(?:°|deg\w*)|\b360\b(?= (?:fir\w+ )?arc)", re.IGNORECASE)
_FOR_EACH = re.compile(r"\b(?:each|per)\b", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[{](?P<inside>[^()\[\]{}]{1,200})[)\]}]")
_NUMBER = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+")
_JUST_A_COUNT = rf"(?i)[x×]? ?(?P<count>{_NUMBER.pattern}) ?(?:[x×]|total|in all)?"
_JOINT = re.compile(r" (?:and|plus|[&+/|•·]) ", re.IGNORECASE)
_EDGES = " ,:=|-–—"
_PLAIN_FORMS = (
    r"(?i)(?P<count>[0-9][0-9,]*) ?[x×*] (?P<name>.+)",
    r"(?P<count>[0-9][0-9,]*) ?(?P<name>[^0-9,.].*)",
    r"(?i)(?P<name>.+?) ?(?:[x×*:(]|\(x) ?(?P<count>[0-9][0-9,]*)\)?",
)
_LOOSE_FORMS = (
    rf"[x×]?(?P<count>{_NUMBER.pattern})(?: ?[xX×*] | ?[x×](?=[A-Z][a-z])|:? )(?P<name>.+)",
    rf"(?P<name>.+?)(?: [-–—] | ?[:=|×*] ?| )[xX×] ?(?P<count>{_NUMBER.pattern})",
    rf"(?P<name>.+?)(?: [-–—] | ?[:=|×*] ?| ?\.{{2,}} ?)(?P<count>{_NUMBER.pattern})[xX×]?",
)
_IN_WORDS = (
    rf"(?ia)(?:an? )?(?P<first>{'|'.join(NUMBERS)})(?:(?<=ty)[- ](?P<ones>{'|'.join(NUMBERS)}))? (?P<name>.+)"
    r"|an? (?P<only>.+)"
)


class Tally(NamedTuple):
    """One item of a list, taken apart."""

    name: str
    counts: tuple[str, ...] = ()  # each time that it says how many
    arcs: str = ""


def is_arcs(text: str) -> bool:
    """Whether it says only where guns are mounted, and perhaps how many: '10 port, 10 starboard'."""
    words = set(re.findall(r"[^\W\d_]+", _ANGLE.sub(" degrees ", text).lower()))
    return words <= _ALL_WORDS and bool(words & _ARC_WORDS)


def items_in(text: str, separator: re.Pattern[str], is_name: IsName) -> list[str]:
    """Nothing in brackets parts the items, and arcs that stand alone belong to the item before them."""
    items: list[str] = []
    for part in _parts(text, separator):
        for item in _parted_at_joints(part, is_name):
            if items and is_arcs(item) and not is_name(tally(item, is_name).name):
                items[-1] += f", {item}"
            else:
                items.append(item)
    return items


def trimmed(item: str) -> str:
    """Without its bullet, its full stop, or the 'and' of a list's last item."""
    return tidy(item).strip("-*•. ").removeprefix("and ").removesuffix(" and")


def with_brackets_masked(text: str) -> str:
    """As long as it was, but with nothing in its brackets that could part it."""
    return _BRACKETS.sub(lambda brackets: "_" * len(brackets[0]), text)


def _parts(text: str, separator: re.Pattern[str]) -> list[str]:
    masked = with_brackets_masked(text)
    start = 0
    parts = []
    for gap in separator.finditer(masked):
        parts.append(text[start : gap.start()])
        start = gap.end()
    parts.append(text[start:])
    return list(filter(None, map(trimmed, parts)))


def _parted_at_joints(part: str, is_name: IsName) -> list[str]:
    if not _JOINT.search(part) or is_name(tally(part, is_name).name):
        return [part]
    return _parts(part, _JOINT)


def tally(text: str, is_name: IsName) -> Tally:
    """A catalogue's own spelling comes first, since a name may have a number, brackets or an arc in it."""
    if len(text) >= 2 * limits.NAME_LENGTH or is_name(text):
        return Tally(text)
    plain = _counted(text, _PLAIN_FORMS)
    if is_name(plain.name):
        return plain
    item = _without_brackets(text)
    item = _without_arcs(item, is_name)
    item = _without_count(item, is_name)
    item = _without_arcs(item, is_name)  # those that follow the count: 10 port Ion Cannons
    return item if item.name else Tally(text)


def _counted(text: str, forms: tuple[str, ...]) -> Tally:
    for form in forms:
        if match := re.fullmatch(form, text):
            return Tally(match["name"], (match["count"],))
    return Tally(text)


def _without_brackets(text: str) -> Tally:
    """Brackets that hold neither a count nor arcs stay in the name."""
    counts = []
    arcs = []
    for brackets in _BRACKETS.finditer(text):
        inside = brackets["inside"].strip()
        if count := re.fullmatch(_JUST_A_COUNT, inside):
            counts.append(count["count"])
        elif is_arcs(inside) or re.fullmatch(_INITIALS, inside):
            arcs.append(inside)
        else:
            continue
        text = text.replace(brackets[0], " ", 1)
    return Tally(tidy(text).strip(_EDGES), tuple(counts), ", ".join(arcs))


def _without_count(item: Tally, is_name: IsName) -> Tally:
    if is_name(item.name):
        return item
    found = _counted(item.name, _LOOSE_FORMS)
    if not found.counts:
        found = _counted_in_words(item.name)
    return Tally(found.name.strip(_EDGES), (*item.counts, *found.counts), item.arcs)


def _counted_in_words(text: str) -> Tally:
    match = re.fullmatch(_IN_WORDS, text)
    if not match:
        return Tally(text)
    if match["only"]:
        return Tally(match["only"], ("1",))
    count = sum(int(NUMBERS[word.lower()]) for word in match.group("first", "ones") if word)
    return Tally(match["name"], (str(count),))


def _without_arcs(item: Tally, is_name: IsName) -> Tally:
    """Those before the name, as in 'Port: Ion Cannon', or after it."""
    if is_name(item.name) or is_name(_counted(item.name, _LOOSE_FORMS).name):
        return item
    words = item.name.split()
    start = 0
    while start < len(words) - 1 and _begins_with_arc(words[: start + 1]) and not is_name(" ".join(words[start:])):
        start += 1
    tails = (at for at in range(start + 1, len(words)) if _is_tail_of_arcs(words, at))
    end = next(tails, len(words))
    arcs = " ".join([item.arcs, *words[:start], *words[end:]]).strip()
    return Tally(" ".join(words[start:end]).strip(_EDGES), item.counts, arcs)


def _begins_with_arc(words: list[str]) -> bool:
    """A number there is the item's own count."""
    text = " ".join(words)
    return is_arcs(text) and not _NUMBER.search(text)


def _is_tail_of_arcs(words: list[str], at: int) -> bool:
    """In 'Ion Cannon x20, 10 fore, 10 aft' and 'Ion Cannon: 20, 10 fore, 10 aft', the 20 is no part of it."""
    is_set_apart = words[at].endswith((",", ":")) or words[at - 1].lower() in ("x", "×")
    is_count = is_set_apart and re.fullmatch(_JUST_A_COUNT, words[at].rstrip(",:"))
    is_sign = not _NUMBER.search(words[at]) and words[at].lower().strip(_EDGES) in ("", "x")
    return not is_count and not is_sign and is_arcs(" ".join(words[at:]))


def count_of(item: Tally) -> str:
    """How many it is, or blank if it does not say. Raises Unreadable if it could be either of two numbers."""
    in_arcs = _NUMBER.findall(_ANGLE.sub("", item.arcs))
    counts = list(item.counts)
    if _FOR_EACH.search(item.arcs):
        if not (counts and in_arcs):
            raise Unreadable(f"{quoted(item.arcs)} leaves the number of {quoted(item.name)} in doubt. Give the total.")
    elif in_arcs:
        counts.append(show(sum(map(as_number, in_arcs))))
    if len({count.replace(",", "") for count in counts}) > 1:
        raise Unreadable(f"{quoted(item.name)} is counted as {' and as '.join(counts)}. Give just the total.")
    return counts[0] if counts else ""
