"""Names that take several mentions: 'the cruiser Avenger', 'Talon 1-3', and those that are misspelt."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.mentions.lexicon import Lexicon, Sense, has_in_name
from gmsheets.orders.reader.vocabulary.words import key_of

_RANGES = ("-", "–", "—", "to", "through", "thru")
_LISTS = (",", "and", "&", "/", "+", "n")
_COUNTED = (Part.WEAPON, Part.TERM, Part.FIGURE)
_MOST_IN_A_RANGE = 200


def with_whole_names(mentions: list[Mention], lexicon: Lexicon) -> list[Mention]:
    whole: list[Mention] = []
    position = 0
    while position < len(mentions):
        mention = mentions[position]
        position += 1
        if mention.part is Part.UNIT:
            mention, position = _numbered(mention, mentions, position, lexicon)
            ordinal = (
                key_of(whole[-1].text).removesuffix("th")
                if whole and whole[-1].part in (Part.UNKNOWN, Part.FILLER)
                else ""
            )
            if (
                ordinal.isdecimal()
                and len(mention.values) > 1
                and (name := _series(mention, lexicon).get(int(ordinal)))
            ):
                mention = replace(mention, values=(name,), start=whole.pop().start)  # the first Ash squadron
        elif mention.part is Part.NUMBER:
            mention = _sister(mention, whole, mentions[position : position + 1], lexicon)
        elif mention.part is Part.UNKNOWN:
            mention = _misspelt(mention, whole, mentions[position : position + 1], lexicon)
        if whole and (both := _as_one(whole[-1], mention)):
            whole[-1] = both
        else:
            whole.append(mention)
    return whole


def _as_one(first: Mention, second: Mention) -> Mention | None:
    if first.part is not second.part or second.start - first.end > 1 or first.is_possessive:
        return None
    both = replace(first, text=f"{first.text} {second.text}", end=second.end, is_possessive=second.is_possessive)
    if first.part is Part.NUMBER and first.text.isalpha() and first.value[1:] == "0" and len(second.value) == 1:
        return replace(both, values=(first.value[0] + second.value,))  # forty eight
    shared = tuple(value for value in first.values if value in second.values)
    if first.part not in (Part.UNIT, Part.WEAPON) or not shared:
        return None
    is_kind = first.is_kind and second.is_kind
    return replace(both, values=shared, is_kind=is_kind, is_plural=second.is_plural or first.is_plural)


def _series(unit: Mention, lexicon: Lexicon) -> dict[int, str]:
    """The numbered units that share its name. Raider is the first of Raider and Raider 2."""
    for name in unit.values:
        if series := lexicon.numbered.get(lexicon.stems[name]):
            unnumbered = [each for each in unit.values if each not in series.values()]
            is_first = unnumbered and lexicon.stems[unnumbered[0]] == lexicon.stems[name]
            return {1: unnumbered[0], **series} if is_first else series
    return {}


def _is_count(following: Sequence[Mention]) -> bool:
    return any(each.part in _COUNTED or each.text.lower() in ("x", "square", "squares") for each in following[:1])


def _numbered(unit: Mention, mentions: Sequence[Mention], at: int, lexicon: Lexicon) -> tuple[Mention, int]:
    """The mention with the numbers that follow it, and where they end."""
    series = _series(unit, lexicon)
    numbers = [number for number, name in series.items() if unit.values == (name,)]
    is_open = bool(series) and (not numbers or (not unit.text[-1].isdigit() and len(unit.text.split()) == 1))
    start = at
    if is_open and at < len(mentions) and mentions[at].part is Part.NUMBER and not _is_count(mentions[at + 1 : at + 2]):
        numbers = [int(mentions[at].value)]
        at += 1
    elif is_open or not numbers:
        return unit, at
    while at + 1 < len(mentions):
        gap = 0 if mentions[at].part is Part.NUMBER else 2 if _is_comma_and(mentions[at : at + 2]) else 1
        more = _more_numbers(numbers[-1], mentions[at:][: gap + 2], gap, series)
        if not more:
            break
        numbers += more
        at += gap + 1
    if at == start:
        return unit, at
    text = " ".join([unit.text, *(each.text for each in mentions[start:at])])
    is_missing = any(number not in series for number in numbers)
    names = tuple(series[number] for number in numbers if number in series) or tuple(series.values())
    end = mentions[at - 1].end
    return Mention(Part.UNIT, text, names, unit.start, end, is_plural=len(numbers) > 1, is_misspelt=is_missing), at


def _is_comma_and(mentions: Sequence[Mention]) -> bool:
    return [each.text.lower() for each in mentions] == [",", "and"]


def _more_numbers(last: int, mentions: Sequence[Mention], gap: int, series: dict[int, str]) -> list[int]:
    if len(mentions) <= gap or _is_count(mentions[gap + 1 :]):
        return []
    number, sign = mentions[gap], mentions[0].text.lower()
    if number.means(Part.FIGURE, "status") and "/" in number.text:  # Talon 1/2/3
        listed = [int(part) for part in number.text.split("/") if part.strip().isdecimal()]
        return listed if sign == "/" and set(listed) <= series.keys() else []
    if number.part is not Part.NUMBER:
        return []
    if gap and sign in _RANGES and last < int(number.value) <= last + _MOST_IN_A_RANGE:
        within = [each for each in range(last + 1, int(number.value)) if each in series]
        return [*within, int(number.value)]
    is_listed = not gap or sign in _LISTS
    return (
        [int(number.value)]
        if is_listed
        and (int(number.value) in series or sign not in (",", "/"))
        and (gap or int(number.value) in series)
        else []
    )


def _sister(number: Mention, before: Sequence[Mention], following: Sequence[Mention], lexicon: Lexicon) -> Mention:
    """'Talon 1 attacks Gold, and 2 attacks Blue.' A large number needs no name before it: '21 to G3'."""
    after = following[0] if following else Mention(Part.STOP, "")
    is_rolling = after.part is Part.DICE and after.text[0].isalpha() and not after.text.lower().startswith(("d", "to"))
    is_rolling = is_rolling or (after.part is Part.NUMBER and number.text.istitle())
    is_paired = after.text.lower() in ("+", "and", "&") and int(number.value) > 9
    acts = (
        is_paired
        or after.part in (Part.VERB, Part.PLACE)
        or after.means(Part.MARK, ":", "→")
        or after.means(Part.LINK, "to")
        or is_rolling
    )
    if not acts or (before and before[-1].part not in (Part.JOINT, Part.STOP)) or number.text == "one":
        return number
    named = [_series(unit, lexicon) for unit in before if unit.part is Part.UNIT]
    every = list(lexicon.numbered.values()) if int(number.value) > 10 else []
    names = tuple(series[int(number.value)] for series in named or every if int(number.value) in series)
    return replace(number, part=Part.UNIT, values=tuple(dict.fromkeys(names))) if names else number


def _misspelt(word: Mention, before: list[Mention], following: Sequence[Mention], lexicon: Lexicon) -> Mention:
    """Only a word that stands where a name would is compared with the names."""
    last = before[-1] if before else Mention(Part.STOP, "")
    may_be_first_word = last.part in (Part.UNIT, Part.WEAPON) or (last.text[1:].isupper() and not word.text.isupper())
    if may_be_first_word and len(word.text) > 3 and (senses := lexicon.misspelt(f"{last.text} {word.text}")):
        before.pop()
        word = replace(word, text=f"{last.text} {word.text}", start=last.start)
        return replace(word, part=senses[0].part, values=_names(senses), is_misspelt=True)
    leading = next((each for each in reversed(before[-2:]) if each.part is not Part.ARTICLE), Mention(Part.STOP, ""))
    is_object = leading.part in (Part.VERB, Part.MARK, Part.NUMBER) or leading.means(Part.LINK, "at", "to", "with")
    is_subject = leading.part in (Part.STOP, Part.JOINT) and any(
        each.part in (Part.VERB, Part.MARK, Part.NUMBER, Part.HELPER) for each in following
    )
    is_listed = leading.part is Part.JOINT and word.text[0].isupper()
    may_be_name = len(word.text) > 4 or word.text[0].isupper()
    if may_be_name and (is_object or is_subject or is_listed) and (senses := lexicon.misspelt(word.text)):
        is_exact = any(has_in_name(name, word.text) for name in _names(senses))
        return word if is_exact else replace(word, part=senses[0].part, values=_names(senses), is_misspelt=True)
    return word


def _names(senses: Sequence[Sense]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sense.value for sense in senses if sense.part is senses[0].part))
