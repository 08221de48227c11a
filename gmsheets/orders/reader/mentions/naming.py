"""Names that take several mentions: 'the cruiser Avenger', 'Talon 1-3', and those that are misspelt."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.short_names import has_in_name
from gmsheets.core.speech import Mention, Part
from gmsheets.core.words import key_of
from gmsheets.orders.reader.mentions.lexicon import Lexicon
from gmsheets.orders.reader.mentions.numbering import as_sister, by_ordinal, with_numbers, with_sisters
from gmsheets.orders.reader.mentions.phrasebook import Sense

_BEFORE_AN_OBJECT = (Part.VERB, Part.MARK, Part.NUMBER)
_AFTER_A_SUBJECT = (Part.VERB, Part.MARK, Part.NUMBER, Part.HELPER)
_EDGE = Mention(Part.STOP, "")


def with_whole_names(mentions: list[Mention], lexicon: Lexicon) -> list[Mention]:
    whole: list[Mention] = []
    position = 0
    while position < len(mentions):
        mention = mentions[position]
        position += 1
        after = mentions[position] if position < len(mentions) else _EDGE
        if mention.part is Part.UNKNOWN:
            mention = _misspelt_pair(mention, whole, lexicon) or _misspelt_word(mention, whole, after, lexicon)
        elif mention.part is Part.NUMBER:
            mention = as_sister(mention, whole, _after_a_list(mentions[position : position + 3]) or after, lexicon)
        elif mention.part is Part.UNIT:
            mention, position = with_numbers(mention, mentions, position, lexicon)
            if whole and (nth := by_ordinal(whole[-1], mention, lexicon)):
                whole.pop()
                mention = nth
        _append_or_join(_muddled(mention, whole) or mention, whole)
    return with_sisters(whole, lexicon)


def _after_a_list(following: Sequence[Mention]) -> Mention | None:
    """The verb of '1 and 2 fire', for the 1."""
    is_listed = [each.part for each in following] == [Part.JOINT, Part.NUMBER, Part.VERB]
    return following[-1] if is_listed and following[0].value == "and" else None


def _muddled(end: Mention, before: list[Mention]) -> Mention | None:
    """'Shield of Dawn', where there are a Shield of Dusk and a Sword of Dawn. Its start is taken out of `before`."""
    if len(before) < 2 or before[-1].text != "of" or before[-2].part is not Part.UNIT or end.part is not Part.UNIT:
        return None
    start = before[-2]
    names = (*start.values, *end.values)
    if start.is_kind or end.is_kind or len(set(names)) < 2 or not all(" of " in name for name in names):
        return None
    del before[-2:]
    return replace(end, text=f"{start.text} of {end.text}", start=start.start, values=names, is_misspelt=True)


def _append_or_join(mention: Mention, whole: list[Mention]) -> None:
    if whole and (both := _as_one(whole[-1], mention)):
        whole[-1] = both
    else:
        whole.append(mention)


def _as_one(first: Mention, second: Mention) -> Mention | None:
    """Two neighbours as one mention, if they name the same thing or spell one number."""
    if first.part is not second.part or first.part not in (Part.UNIT, Part.WEAPON, Part.NUMBER):
        return None
    if second.start - first.end > 1 or first.is_possessive:
        return None
    both = replace(first, text=f"{first.text} {second.text}", end=second.end, is_possessive=second.is_possessive)
    if first.part is Part.NUMBER:
        return _as_one_number(first, second, both)
    shared = tuple(filter(set(second.values).__contains__, first.values))
    if not shared:
        return None
    is_kind = first.is_kind and second.is_kind
    return replace(both, values=shared, is_kind=is_kind, is_plural=second.is_plural or first.is_plural)


def _as_one_number(tens: Mention, ones: Mention, both: Mention) -> Mention | None:
    """For 'forty eight'."""
    if tens.text.isalpha() and tens.value[1:] == "0" and len(ones.value) == 1:
        return replace(both, values=(tens.value[0] + ones.value,))
    return None


def _misspelt_pair(word: Mention, before: list[Mention], lexicon: Lexicon) -> Mention | None:
    """As in 'Dawn Harold', 'RNS Stedfast' or 'ion canons'. The first word is taken out of `before`."""
    last = before[-1] if before else _EDGE
    if len(word.text) <= 3 or not _may_begin_a_name(last, word, lexicon):
        return None
    text = f"{last.text} {word.text}"
    senses = lexicon.misspelt(text)
    if not senses:
        return None
    before.pop()
    return replace(word, text=text, start=last.start, part=senses[0].part, values=_names(senses), is_misspelt=True)


def _may_begin_a_name(first: Mention, second: Mention, lexicon: Lexicon) -> bool:
    may_be_prefix = first.text[1:].isupper() and not second.text.isupper()
    if may_be_prefix or first.part in (Part.UNIT, Part.WEAPON):
        return True
    return first.part is Part.UNKNOWN and bool(lexicon.names.look_up(key_of(first.text)))


def _misspelt_word(word: Mention, before: Sequence[Mention], after: Mention, lexicon: Lexicon) -> Mention:
    may_be_name = word.text[0].isupper() or (len(word.text) > 4 and not word.text.endswith("ing"))
    if not may_be_name or not _stands_as_name(word, before, after):
        return word
    senses = lexicon.misspelt(word.text)
    if not senses:
        return word
    if any(has_in_name(name, word.text) for name in _names(senses)):  # it is spelt well, and was found to be no name
        return word
    return replace(word, part=senses[0].part, values=_names(senses), is_misspelt=True)


def _stands_as_name(word: Mention, before: Sequence[Mention], after: Mention) -> bool:
    leading = next((each for each in reversed(before[-2:]) if each.part is not Part.ARTICLE), _EDGE)
    is_object = leading.part in _BEFORE_AN_OBJECT or leading.means(Part.LINK, "at", "to", "with")
    is_subject = after.part in _AFTER_A_SUBJECT and leading.part in (Part.STOP, Part.JOINT)
    is_listed = leading.part is Part.JOINT and word.text[0].isupper()
    return is_object or is_subject or is_listed


def _names(senses: Sequence[Sense]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sense.value for sense in senses if sense.part is senses[0].part))
