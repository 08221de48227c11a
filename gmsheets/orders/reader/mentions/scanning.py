"""A line as mentions: units, weapons, places, numbers, dice and verbs, each with every thing that it could mean."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gmsheets.core.short_names import has_in_name
from gmsheets.core.speech import Mention, Part, Roll
from gmsheets.core.words import ARROW, Word, split_words
from gmsheets.orders.reader.mentions.bare_dice import with_bare_dice
from gmsheets.orders.reader.mentions.dice import match_dice
from gmsheets.orders.reader.mentions.figures import match_figure
from gmsheets.orders.reader.mentions.lexicon import Lexicon
from gmsheets.orders.reader.mentions.naming import with_whole_names
from gmsheets.orders.reader.mentions.pet_names import pet_name
from gmsheets.orders.reader.mentions.phrase import NAMES, Company, Phrase
from gmsheets.orders.reader.mentions.phrasebook import CLIPPED, FULL, KIND, SHORT, Sense
from gmsheets.orders.reader.mentions.senses import choose_part, evident_part
from gmsheets.orders.reader.mentions.spelling import in_plain_spelling

_PUNCTUATION = {
    **{mark: Sense(Part.STOP, mark) for mark in ".!?;"},
    **{mark: Sense(Part.JOINT, "comma") for mark in ",/|…"},
    **{mark: Sense(Part.MARK, mark) for mark in (":", "-", "=", ARROW)},
    **{mark: Sense(Part.BRACKET, "open") for mark in "([{"},
    **{mark: Sense(Part.BRACKET, "close") for mark in ")]}"},
    '"': Sense(Part.QUOTE, ""),
}
_POSITION = re.compile(r"(?P<column>[A-Za-z]|[A-C][A-Z])-?(?P<row>\d{1,3})(?![\w'’])")
_SPACED_POSITION = re.compile(r"(?:(?<=to )|(?<=at )|(?<=that ))(?P<column>[A-Zb-z]) (?P<row>\d\d?)\b(?! ?sq)")
_END_OF_A_FIGURE = re.compile(r"[\d%]|\bfull\b", re.IGNORECASE)  # shields full
_TIMES = re.compile(r"[x×]?(\d{1,7})[x×]?")
_ABBREVIATIONS = ("vs", "v", "approx", "incl", "dest", "fwd", "sec", "sqn", "capt", "lt", "cmdr", "adm", "st")
_MEANINGFUL_EMOJI = "🎲⚔🎯"  # they stand within an order, and do not break it
_OBJECTS = {"it": "one", "her": "one", "him": "one", "them": "many"}
_PARTICLES = ("up", "in", "under", "aboard", "onboard", "back", "on", "its", "their", "her", "his")
_AFTER_A_SUBJECT = re.compile(r" ?:| [a-z]+s ")
_ROLL_FOR = re.compile(r"\broll\w* (?:for )?$", re.IGNORECASE)
_OF_THE_POST = ("item", "items", "line", "lines")
_BEFORE_A_DITTO_MARK = re.compile(r'^[^"“”]*[:|–—-] +$')
_GOES_ON_AS_AN_ORDER = re.compile(r" +(?!not\b|facing|instead|then|and)(?:[a-z]{2}|[a-z]\d|-*>|→)", re.IGNORECASE)
_EDGE = Phrase("", 0, 0, [Sense(Part.STOP, "")])


def mentions_in(text: str, lexicon: Lexicon, largest_die: int, own: Sequence[str] = ()) -> list[Mention]:
    """`own` are the units that may go by a pet name."""
    text = in_plain_spelling(text, lexicon)
    found = [*_phrases(text, lexicon, bool(largest_die)), _EDGE, _EDGE]
    is_cased = not text.isupper() and any(_is_capitalised_name(phrase, text) for phrase in found)
    mentions = [Mention(Part.STOP, "")]
    for phrase, after, next_but_one in zip(found, found[1:], found[2:], strict=False):
        company = Company(mentions[-3:], after, next_but_one, is_cased)
        pet = pet_name(phrase, company, own) if phrase.is_unknown else None
        mentions.append(pet or _mention(phrase, evident_part(phrase) or choose_part(phrase, company)))
    mentions = with_whole_names(mentions[1:], lexicon)
    _settle_that_case(mentions)
    return with_bare_dice(mentions, text, largest_die) if largest_die else mentions


def _settle_that_case(mentions: Sequence[Mention]) -> None:
    """'In that case' only answers someone, unless its line has supposed something: 'She might run. In that case...'"""
    is_supposing = False
    for mention in mentions:
        if mention.part is Part.CONDITION and "so" in mention.values and not is_supposing:
            mention.part = Part.FILLER
        is_supposing |= mention.part in (Part.CONDITION, Part.HEDGE)


def _is_capitalised_name(phrase: Phrase, text: str) -> bool:
    """One that has its capital for no other reason."""
    if phrase.text.islower() or phrase.text.isupper():
        return False
    if not phrase.may_be(Part.UNIT) or phrase.naming(Part.UNIT) > SHORT:
        return False
    is_first = text[: phrase.start].rstrip()[-1:] in ".!?"
    has_inner_capital = phrase.text[1:] != phrase.text[1:].lower()
    return has_inner_capital or (phrase.text[0].isupper() and not is_first)


def _phrases(text: str, lexicon: Lexicon, has_dice: bool) -> Iterator[Phrase]:
    words = split_words(text)
    end_of_figures = max((each.end() for each in _END_OF_A_FIGURE.finditer(text)), default=0)
    end = 0
    for position, word in enumerate(words):
        if word.start < end:
            continue
        match = lexicon.longest(words, position)
        end = words[match.end - 1].end
        phrase = Phrase(text[word.start : end], word.start, end, match.senses, match.is_possessive)
        may_be_numeric = word.start < end_of_figures or word.key.isdecimal()
        numeric = _numeric(text, word, lexicon, has_dice) if may_be_numeric else None
        if numeric and _is_short_for_a_unit(phrase, numeric, text, lexicon):
            numeric = None
        phrase = _best_phrase(phrase, numeric, words, position, text)
        if phrase.senses or word.key[:1].isalnum():
            yield phrase
        if match.end > position + 2 and phrase.may_be(Part.VERB):
            yield from _pronouns_within(words[position : match.end], phrase)
        end = phrase.end


def _best_phrase(known: Phrase, numeric: Phrase | None, words: Sequence[Word], position: int, text: str) -> Phrase:
    """What begins at this word: a number of some kind, a phrase of the lexicon's, or punctuation."""
    if numeric and _outranks(numeric, known) and not _is_unit_not_square(known, text):
        return numeric
    word = words[position]
    if known.senses or word.key[:1].isalnum():
        return known
    is_ditto_mark = word.key == '"' and word is words[-1] and _BEFORE_A_DITTO_MARK.search(text, 0, word.start)
    senses = [Sense(Part.SAME, "")] if is_ditto_mark else _punctuation(words, position)
    return Phrase(word.text, word.start, word.end, senses)


def _pronouns_within(words: Sequence[Word], verb: Phrase) -> Iterator[Phrase]:
    """'Backs it up' is read as 'backs up it'."""
    for word, after in pairwise(words[1:]):
        if word.key in _OBJECTS and after.key in _PARTICLES:
            yield Phrase(word.text, verb.end, verb.end, [Sense(Part.PRONOUN, _OBJECTS[word.key])])


def _is_short_for_a_unit(phrase: Phrase, square: Phrase, text: str, lexicon: Lexicon) -> bool:
    """'W2 to K12' is about Warg 2, if nothing stands on W2."""
    if not phrase.may_be(Part.UNIT) or not square.may_be(Part.PLACE):
        return False
    is_opening = text[: phrase.start].strip().lower() in ("", "edit:")
    is_vacant = square.senses[0].value not in lexicon.cast.positions.values()
    return is_opening and is_vacant and bool(_GOES_ON_AS_AN_ORDER.match(text, phrase.end))


def _is_unit_not_square(phrase: Phrase, text: str) -> bool:
    """In 'D6: hold' or 'D6 fires', D6 is a unit if there is one of that name."""
    opens_clause = text[: phrase.start].rstrip()[-1:] in ("", ",", ".", ";")
    return phrase.may_be(Part.UNIT) and opens_clause and bool(_AFTER_A_SUBJECT.match(text, phrase.end))


def _outranks(numeric: Phrase, phrase: Phrase) -> bool:
    if numeric.end == phrase.end:
        return phrase.is_unknown
    return numeric.end > phrase.end


def _numeric(text: str, word: Word, lexicon: Lexicon, has_dice: bool) -> Phrase | None:
    start = word.start

    def phrase(end: int, part: Part, value: str, roll: Roll | None = None) -> Phrase:
        return Phrase(text[start:end], start, end, [Sense(part, value)], roll=roll)

    if has_dice and (dice := match_dice(text, start)):
        return phrase(dice.end, Part.DICE, "", dice.roll)
    if lexicon.cast.has_grid and (square := _match_square(text, start)):
        return phrase(square.end(), Part.PLACE, f"{square['column'].upper()}{int(square['row'])}")
    may_be_rolled = has_dice and word.key.isalpha() and word.key not in _OF_THE_POST
    is_rolled_for = may_be_rolled and _ROLL_FOR.search(text, max(0, start - 12), start)
    if not is_rolled_for and (figure := match_figure(text, start)):  # 'roll population 37' is no figure
        return phrase(figure.end, Part.FIGURE, figure.kind)
    if number := _TIMES.fullmatch(word.key):
        return phrase(word.end, Part.NUMBER, str(int(number[1])))
    return None


def _match_square(text: str, start: int) -> re.Match[str] | None:
    """'C5' is one, but 'x5' is a count."""
    square = _POSITION.match(text, start) or _SPACED_POSITION.match(text, start)
    return square if square and not _TIMES.fullmatch(square[0]) else None


def _punctuation(words: Sequence[Word], position: int) -> list[Sense]:
    """An emoji is a pause. A hyphen within a word, or the stop of an abbreviation, is nothing."""
    word = words[position]
    before = words[max(0, position - 1)]
    after = words[min(len(words) - 1, position + 1)]
    if _ends_abbreviation(before, word, after) or _is_inner_hyphen(before, word, after):
        return []
    if word.key in _PUNCTUATION:
        return [_PUNCTUATION[word.key]]
    is_emoji = word.text >= "\u2600" and before.end < word.start and word.text not in _MEANINGFUL_EMOJI
    return [_PUNCTUATION[","]] if is_emoji else []


def _ends_abbreviation(before: Word, word: Word, after: Word) -> bool:
    is_short_form = before.key in _ABBREVIATIONS or (before.key == "no" and after.key.isdecimal())
    return word.text == "." and is_short_form and after is not word


def _is_inner_hyphen(before: Word, word: Word, after: Word) -> bool:
    return word.text == "-" and before.end == word.start and word.end == after.start and _are_one_word(before, after)


def _are_one_word(first: Word, second: Word) -> bool:
    """As in 'self-destruct' and 'seventy-one', and unlike 'Talon one-three'."""
    is_tens = first.text.lower().endswith("ty") and second.text.isalpha()
    return is_tens or (first.key.isalpha() and second.key.isalpha())


def _mention(phrase: Phrase, part: Part) -> Mention:
    mention = Mention(part, phrase.text, (), phrase.start, phrase.end, roll=phrase.roll)
    if part is Part.UNKNOWN:
        return mention
    senses = [sense for sense in phrase.senses if sense.part is part]
    if part in NAMES:
        mention.is_possessive = phrase.is_possessive
        _give_names(mention, _likeliest(sorted(senses, key=lambda sense: sense.naming), phrase))
        return mention
    mention.values = _values(senses)
    if part is Part.VERB:
        mention.form = min((sense.form for sense in senses), key=lambda form: form.value)
    return mention


def _values(senses: Sequence[Sense]) -> tuple[str, ...]:
    return tuple({sense.value: None for sense in senses})


def _give_names(mention: Mention, senses: Sequence[Sense]) -> None:
    """`senses` has the best way of naming first."""
    best = senses[0]
    worst = senses[-1]
    mention.values = _values(senses)
    mention.is_kind = best.naming != FULL if mention.part is Part.WEAPON else worst.naming == KIND
    mention.is_plural = best.is_plural or worst.is_plural
    if mention.part is not Part.UNIT:
        return
    named = tuple(name for name in mention.values if has_in_name(name, mention.text))
    if mention.is_kind:
        mention.named = named
    elif named == mention.values:
        mention.is_plural = False  # 'the Pandas' is one of the Red Pandas and the Trash Pandas


def _likeliest(senses: list[Sense], phrase: Phrase) -> list[Sense]:
    """A full name shuts out the others that it is a part of. A weapon is chosen later, from those that are carried."""
    if senses[0].part in (Part.WEAPON, Part.PLACE):
        return senses
    if senses[0].naming == FULL:
        return [sense for sense in senses if sense.naming == FULL]
    if phrase.may_be(Part.VERB) and phrase.text.islower():  # 'the fire lot' may be the Fire Ants or the Fireflies
        return senses
    return [sense for sense in senses if sense.naming != CLIPPED] or senses
