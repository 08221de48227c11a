"""Units that are told apart by a number: 'Talon 1-3', 'Talons 1, 2 and 4', 'the second Ash squadron'."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.core.words import ARROW, key_of
from gmsheets.orders.reader.mentions.lexicon import Lexicon

_RANGES = ("-", "–", "—", "to", "through", "thru", "..", "...", "…")
_LISTS = ("and", "&", "+", "n")
_COUNTED = (Part.WEAPON, Part.TERM, Part.FIGURE)
_SLIP_IN_A_RANGE = 2  # how far past the last unit it may run. The 91 of 'Talon 1 - 91' is a die
_MOST_DIGITS = 7


Series = dict[int, str]  # the name that goes with each number


def _series(unit: Mention, lexicon: Lexicon) -> Series:
    """The numbered units that share its name. Raider is the first of Raider and Raider 2."""
    for name in unit.values:
        if series := lexicon.numbered.get(lexicon.stems[name]):
            unnumbered = [each for each in unit.values if each not in series.values()]
            is_first = unnumbered and lexicon.stems[unnumbered[0]] == lexicon.stems[name]
            return {1: unnumbered[0], **series} if is_first else series
    return {}


def with_numbers(unit: Mention, mentions: Sequence[Mention], start: int, lexicon: Lexicon) -> tuple[Mention, int]:
    """The unit with the numbers that follow it from `start`, and the place after them."""
    series = _series(unit, lexicon)
    if not series:
        return unit, start
    numbers = [number for number, name in series.items() if unit.values == (name,)]
    at = start
    if not numbers or _is_bare_stem(unit):
        if not _numbers_a_unit(mentions, at):
            return unit, start
        numbers = [int(mentions[at].value)]
        at += 1
    while at < len(mentions):
        gap = _length_of_sign(mentions, at)
        awaits_more = len(numbers) == 1 and _is_in_the_plural(unit, series)
        is_surely_unit = awaits_more or _is_tight_range(mentions, at) or _lists_subjects(mentions, start, at)
        if not is_surely_unit and _is_counted(mentions, at + gap + 1):
            break
        more = _more_numbers(numbers[-1], mentions, at, gap, series)
        if not more:
            break
        numbers += more
        at += gap + 1
    if at == start:
        return unit, start
    return _as_units([unit, *mentions[start:at]], numbers, series), at


def _is_tight_range(mentions: Sequence[Mention], at: int) -> bool:
    """As in 'Talon 1-2 lasers', and unlike 'Talon 1 - 2 lasers'."""
    before, sign, *after = mentions[at - 1 : at + 2]
    return sign.text in ("-", "–") and any(before.end + 1 == each.start for each in after)


def _lists_subjects(mentions: Sequence[Mention], start: int, at: int) -> bool:
    """As in 'Talon 1 and 2 lasers at Fang'."""
    is_first = start == 1 or mentions[start - 2].part is Part.STOP
    return is_first and mentions[at].text.lower() in _LISTS


def _is_bare_stem(unit: Mention) -> bool:
    """As 'Talon' is, unlike 'Talon 1'."""
    return not unit.text[-1].isdigit() and len(unit.text.split()) == 1


def _is_in_the_plural(unit: Mention, series: Series) -> bool:
    """As 'Talons 1' is, which another number must follow."""
    stem = unit.text.split()[0].lower()
    return stem.endswith("s") and not any(stem in name.lower() for name in series.values())


def _as_units(words: Sequence[Mention], numbers: Sequence[int], series: Series) -> Mention:
    names = tuple(series[number] for number in numbers if number in series) or tuple(series.values())
    units = Mention(Part.UNIT, " ".join(each.text for each in words), names, words[0].start, words[-1].end)
    units.is_plural = len(numbers) > 1
    units.is_misspelt = any(number not in series for number in numbers)
    return units


def _numbers_a_unit(mentions: Sequence[Mention], at: int) -> bool:
    return at < len(mentions) and mentions[at].part is Part.NUMBER and not _is_counted(mentions, at + 1)


def _is_counted(mentions: Sequence[Mention], at: int) -> bool:
    """As 'lasers' is in 'Talon 1, 2 lasers'."""
    if at >= len(mentions):
        return False
    return mentions[at].part in _COUNTED or mentions[at].text.lower() in ("x", "square", "squares")


def _length_of_sign(mentions: Sequence[Mention], at: int) -> int:
    """How many mentions stand before the next number: none in '1 2', one in '1-2', two in '1, and 2'."""
    if mentions[at].part in (Part.NUMBER, Part.FIGURE):
        return 0
    is_comma_and = [each.text.lower() for each in mentions[at : at + 2]] == [",", "and"]
    return 2 if is_comma_and else 1


def _more_numbers(last: int, mentions: Sequence[Mention], at: int, gap: int, series: Series) -> list[int]:
    if at + gap >= len(mentions):
        return []
    word = mentions[at + gap]
    sign = mentions[at].text.lower() if gap else ""
    if word.part is Part.NUMBER:
        return _listed_or_spanned(last, sign, int(word.value), series)
    if sign == "/" and word.means(Part.FIGURE, "status") and "/" in word.text:
        return _numbers_within(word.text, "/", series)
    if word.part is Part.FIGURE and word.text.startswith("+"):
        return _numbers_within(word.text, "+", series)
    return []


def _numbers_within(figure: str, sign: str, series: Series) -> list[int]:
    """For the '2/3' of 'Talon 1/2/3', and the '+ 2' of 'Talon 1 + 2'."""
    numbers = [int(part) for part in figure.split(sign) if part.strip().isdecimal()]
    return numbers if set(numbers) <= series.keys() else []


def _listed_or_spanned(last: int, sign: str, number: int, series: Series) -> list[int]:
    """What the 'and 4' or the 'to 4' adds, in 'Talon 1 and 4' or 'Talon 1 to 4'."""
    if sign in _RANGES and last < number <= max(series) + _SLIP_IN_A_RANGE:
        return [*(each for each in sorted(series) if last < each < number), number]
    if sign in ("", ",", "/"):  # these may as well lead to a count or a die
        return [number] if number in series else []
    return [number] if sign in _LISTS and number <= max(series) + _SLIP_IN_A_RANGE else []


def by_ordinal(before: Mention, unit: Mention, lexicon: Lexicon) -> Mention | None:
    """'The second Ash squadron' is Ash 2."""
    if before.part not in (Part.UNKNOWN, Part.FILLER) or len(unit.values) < 2:
        return None
    ordinal = key_of(before.text).removesuffix("th")
    if not ordinal.isdecimal() or len(ordinal) > _MOST_DIGITS:
        return None
    name = _series(unit, lexicon).get(int(ordinal))
    return replace(unit, values=(name,), start=before.start) if name else None


def as_sister(number: Mention, before: Sequence[Mention], after: Mention, lexicon: Lexicon) -> Mention:
    """'Talon 1 attacks Gold, and 2 attacks Blue.' A large number needs no name before it: '21 to G3'."""
    is_definite = [each.text.lower() for each in before] == ["the"] and after.form is Form.SINGULAR  # the 3 stays
    opens_clause = not before or before[-1].part in (Part.JOINT, Part.STOP) or is_definite
    is_subject = opens_clause and number.text != "one" and _acts(number, after)
    is_left_out = any(each.part is Part.EXCEPT for each in before[-1:]) and after.part not in _COUNTED
    if not is_subject and not is_left_out and not _is_the_mistake(before, after):
        return number
    names = _units_numbered(int(number.value), before, lexicon)
    return replace(number, part=Part.UNIT, values=names) if names else number


def _is_the_mistake(before: Sequence[Mention], after: Mention) -> bool:
    """For the last number of 'Talon 3, not 1'."""
    words = [each for each in before[-3:] if each.part is not Part.JOINT][-2:]
    follows_name = [each.part for each in words] == [Part.UNIT, Part.NOT] and words[0].text[-1].isdigit()
    return follows_name and after.part in (Part.STOP, Part.JOINT, Part.BRACKET)


def with_sisters(mentions: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """'1 moves to C4 and 2 moves to C5' needs no name before it. One such number alone may be a count."""
    acting = [each for at, each in enumerate(mentions) if _heads_a_clause(mentions, at)]
    numbers = {int(each.value) for each in acting}
    choices = [series for series in lexicon.numbered.values() if numbers <= series.keys()]
    if len(numbers) < 2 or not choices:
        return list(mentions)
    return [_as_one_of(choices, each) if each in acting else each for each in mentions]


def _heads_a_clause(mentions: Sequence[Mention], at: int) -> bool:
    """As in '2 attacks Gold', unlike '2 attacks on Gold' or '2 hits'."""
    if mentions[at].part is not Part.NUMBER or at + 2 >= len(mentions):
        return False
    is_first = at == 0 or mentions[at - 1].part in (Part.JOINT, Part.STOP)
    verb = mentions[at + 1]
    after = mentions[at + 2]
    is_aimed = after.part in (Part.UNIT, Part.PLACE, Part.ARTICLE) or after.text.lower() in ("to", "at")
    return is_first and verb.part is Part.VERB and verb.form is Form.SINGULAR and is_aimed


def _as_one_of(choices: Sequence[Series], number: Mention) -> Mention:
    return replace(number, part=Part.UNIT, values=tuple(series[int(number.value)] for series in choices))


def _units_numbered(number: int, before: Sequence[Mention], lexicon: Lexicon) -> tuple[str, ...]:
    choices = [_series(unit, lexicon) for unit in before if unit.part is Part.UNIT]
    if not choices and (number > 10 or [each.part for each in before] == [Part.ARTICLE]):
        choices = list(lexicon.numbered.values())
    return tuple(dict.fromkeys(series[number] for series in choices if number in series))


def _acts(number: Mention, after: Mention) -> bool:
    """Whether it is followed as a unit's name would be."""
    if after.part is Part.DICE:  # 2 rolled 64
        return after.text[0].isalpha() and not after.text.lower().startswith(("d", "to"))
    if after.part is Part.NUMBER:  # Two 64
        return number.text.istitle()
    if after.text.lower() in ("+", "and", "&") and int(number.value) > 9:  # 21 and 22
        return True
    return after.part in (Part.VERB, Part.PLACE) or after.means(Part.MARK, ":", ARROW) or after.means(Part.LINK, "to")
