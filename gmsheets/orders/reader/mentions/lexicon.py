"""Every phrase that means something in one battle, with all that it could mean."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

from gmsheets.core.dialect import Verb
from gmsheets.core.speech import Cast, Form, Part, phrases
from gmsheets.orders.reader.vocabulary.grammar import EVERYBODY, GRAMMAR, ROMAN, WHOLE_FLEET
from gmsheets.orders.reader.vocabulary.words import Word, inflections, joined, keys_of, plural_of, singular_of

ARTICLES = frozenset(("the", "a", "an", "her", "his", "its", "their", "my", "our"))
FULL, SHORT, CLIPPED, KIND = range(4)
"""How a name is given, best first: 'RNS Steadfast', 'Steadfast', 'Stead', 'the cruiser'."""

_SMALL_WORDS = ARTICLES | {"of", "and", "in", "on", "to", "for", "at"}
_PARTICLES = ("back", "up", "out", "away", "off", "down")
_LONGEST_NAME, _SHORTEST_CLIP = 5, 3  # in words, and in letters


class Sense(NamedTuple):
    part: Part
    value: str
    naming: int = FULL
    form: Form = Form.BASE
    is_plural: bool = False


class Phrasebook:
    def __init__(self) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.starts: set[str] = set()

    def add(self, keys: Sequence[str], sense: Sense) -> None:
        key = reduce(joined, keys, "")
        if key and sense not in self.senses[key]:
            self.senses[key].append(sense)
            self.starts.update(key[:end] for end in range(1, len(key) + 1))


@cache
def _common_words(verbs: tuple[Verb, ...], terms: tuple[tuple[str, str], ...]) -> Phrasebook:
    book = Phrasebook()
    for number, verb in enumerate(verbs):
        for phrase in phrases(verb.phrases):
            first, *rest = _bare(keys_of(phrase))
            for spelling, form in inflections(first).items():
                book.add([spelling, *rest], Sense(Part.VERB, str(number), form=form))
            if rest:  # as in 'direct fires'
                for spelling, form in inflections(rest[-1]).items():
                    book.add([first, *rest[:-1], spelling], Sense(Part.VERB, str(number), form=form))
    for phrase in (phrase for verb in verbs for phrase in phrases(verb.phrases)):
        first, *rest = _bare(keys_of(phrase))
        if len(rest) == 1 and rest[0] in _PARTICLES:  # 'go back' is a way to go, whatever else it is
            for spelling in inflections(first):
                for sense in list(book.senses.get(spelling, ())):
                    book.add([spelling, *rest], sense)
    for term, text in terms:
        for phrase in phrases(text):
            book.add(_bare(keys_of(phrase)), Sense(Part.TERM, term))
    for (part, value), text in GRAMMAR.items():
        for phrase in phrases(text):
            book.add(keys_of(phrase), Sense(part, value))
    return book


def _bare(keys: list[str]) -> list[str]:
    return [key for key in keys if key.isalnum() and key not in ARTICLES] or keys


class Lexicon:
    def __init__(
        self,
        verbs: Sequence[Verb],
        terms: Mapping[str, str],
        cast: Cast,
        units: Iterable[str],
        nicknames: Mapping[str, Sequence[str]],
    ) -> None:
        self.cast = cast
        self.common = _common_words(tuple(verbs), tuple(terms.items()))
        self.names = Phrasebook()
        self.spellings: dict[str, list[Sense]] = defaultdict(list)  # the words that a misspelling is compared with
        self.numbered: dict[str, dict[int, str]] = defaultdict(dict)  # Talon 1, Talon 2... by what they share
        self.stems: dict[str, str] = {}
        self._slips: dict[str, list[Sense]] = {}
        for unit in units:
            self.add_unit(unit, nicknames.get(unit, ()))
        for part, things in ((Part.WEAPON, cast.weapons), (Part.SYSTEM, cast.systems)):
            for name, others in things.items():
                self._add_name(part, name, nicknames.get(name, ()))
                self._add_kinds(part, name, others)
        for place, others in cast.places.items():
            for phrase in (place, *others):
                self.names.add(keys_of(phrase), Sense(Part.PLACE, place))

    def add_unit(self, name: str, nicknames: Sequence[str] = ()) -> None:
        self._add_name(Part.UNIT, name, nicknames)
        self._add_kinds(Part.UNIT, name, self.cast.kinds.get(name, ()))
        wholes = phrases(EVERYBODY)
        if "ship" in self.cast.kinds.get(name, ["ship"]):
            wholes += phrases(WHOLE_FLEET)
        for phrase in wholes:
            self.names.add(_keys(phrase), Sense(Part.UNIT, name, KIND, is_plural=True))
        *stem, number = _keys(name) or [""]
        number = ROMAN.get(number, number)
        self.stems[name] = "".join(stem if number.isdecimal() else [*stem, number])
        if stem and number.isdecimal():
            self.numbered[self.stems[name]][int(number)] = name

    def _add_name(self, part: Part, name: str, nicknames: Sequence[str]) -> None:
        for spelling in (name, *nicknames):
            self.names.add(keys_of(spelling), Sense(part, name))
            self._add_both_numbers(_keys(spelling), Sense(part, name))
            self.spellings["".join(_keys(spelling))].append(Sense(part, name))
        keys = _keys(name)
        variants = [keys]
        if len(keys) > 1 and keys[-1] in ROMAN:
            variants.append((*keys[:-1], ROMAN[keys[-1]]))
        if part is Part.UNIT and len(keys) > 1 and keys[0][0] not in "ai" and keys[1].isalpha():
            variants.append((keys[0][0], *keys[1:]))  # W. Rook
        for short in (short for variant in variants for short in _short_names(variant)):
            is_mere_adjective = part is Part.WEAPON and len(short) == 1 and short[0] != keys[-1]
            self._add_both_numbers(short, Sense(part, name, CLIPPED if is_mere_adjective else SHORT))
            self.spellings["".join(short)].append(Sense(part, name))
        for clipped in _clipped_names(keys, part):
            self._add_both_numbers(clipped, Sense(part, name, CLIPPED))

    def _add_kinds(self, part: Part, name: str, kinds: Iterable[str]) -> None:
        for kind in kinds:
            self._add_both_numbers(_keys(kind), Sense(part, name, KIND))

    def _add_both_numbers(self, keys: Sequence[str], sense: Sense) -> None:
        """A unit's name in the plural is a short name at best: 'Raiders' is Raider and Raider 2."""
        if not keys:
            return
        *first, last = keys
        self.names.add(keys, sense._replace(is_plural=sense.naming != FULL and singular_of(last) != last))
        other = sense._replace(naming=max(sense.naming, SHORT)) if sense.part is Part.UNIT else sense
        if last.isalpha() and singular_of(last) == last:
            self.names.add([*first, plural_of(last)], other._replace(is_plural=True))
        elif last.isalpha():
            self.names.add([*first, singular_of(last)], other)
        elif first:  # Talons 1 and 2
            self.names.add([*first[:-1], plural_of(first[-1]), last], other)

    def longest(self, words: Sequence[Word], start: int) -> tuple[int, list[Sense], bool]:
        """The longest phrase from there: where it ends, its senses, and whether it is a name with 's added."""
        best: tuple[int, list[Sense], bool] = (start + 1, [], False)
        paths = {""}
        for position in range(start, len(words)):
            word = words[position]
            longer = {joined(path, word.key) for path in paths}
            senses = [sense for key in sorted(longer) for sense in self._senses(key, position > start)]
            if word.is_possessive and (owners := self._possessors(longer)):
                named_so = any(sense.naming == FULL and sense.part is Part.UNIT for sense in senses)
                best = (position + 1, senses, False) if named_so else (position + 1, owners, True)
            elif senses:
                best = (position + 1, senses, False)
            longer = {key for key in longer if key in self.names.starts or key in self.common.starts}
            if position > start and _may_be_skipped(words, position):
                longer |= paths
            paths = longer
            if not paths:
                break
        return best

    def _senses(self, key: str, is_phrase: bool) -> list[Sense]:
        """Several words never make up a clipped name by chance: 'to a' is not 'Toa'."""
        names = self.names.senses.get(key, [])
        if is_phrase and not key[-1].isdigit():
            names = [sense for sense in names if sense.naming != CLIPPED]
        return names + self.common.senses.get(key, [])

    def _possessors(self, keys: Iterable[str]) -> list[Sense]:
        senses = (sense for key in sorted(keys) for sense in self.names.senses.get(key[:-1], ()))
        return [sense for sense in senses if sense.part is Part.UNIT and sense.naming != CLIPPED]

    def misspelt(self, text: str) -> list[Sense]:
        """The names that it is a slip or two away from."""
        key = "".join(_keys(text))
        if len(key) >= 4 and key not in self._slips:
            self._slips[key] = self._near(key)
        return self._slips.get(key, [])

    def _near(self, key: str) -> list[Sense]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = 1 if len(key) < 8 else 2
        near = process.extract(key, list(self.spellings), scorer=OSA.distance, score_cutoff=slips, limit=4)
        return [sense for spelling, gap, _ in near if gap == near[0][1] for sense in self.spellings[spelling]]


def _may_be_skipped(words: Sequence[Word], position: int) -> bool:
    """Within a phrase: 'takes the gate', 'self-destruct'."""
    word = words[position]
    before = words[position - 1]
    is_attached = word.text == "-" or (word.text == "." and len(before.key) <= 2 and before.key.isalpha())
    return (is_attached and word.start == before.end) or word.key in ARTICLES or word.key in ("them", "it", "that")


def has_in_name(name: str, text: str) -> bool:
    return set(_keys(text)) <= set(_keys(name))


@lru_cache(maxsize=1 << 12)
def _keys(name: str) -> tuple[str, ...]:
    keys = [key for key in keys_of(name) if key.isalnum()]
    return tuple(keys[1:] if len(keys) > 1 and keys[0] == "the" else keys)


def _short_names(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    """Any of its words, in their order; and its initials."""
    if len(keys) > _LONGEST_NAME:
        keys = [key for key in keys if key not in _SMALL_WORDS][-_LONGEST_NAME:]
    for length in range(1, len(keys) + 1):
        for short in combinations(keys, length):
            has_name = any(len(key) > 1 + key.isdecimal() and key not in _SMALL_WORDS for key in short)
            has_name = has_name and short != ("no",)
            if has_name and short[0] not in _SMALL_WORDS and (short[-1] not in _SMALL_WORDS or short[-1] == keys[-1]):
                yield short


def _clipped_names(keys: Sequence[str], part: Part) -> Iterator[Sequence[str]]:
    """Initials, with or without a class prefix; and the start of a word, as in 'Imp' or 'quads'."""
    number = [keys[-1]] if len(keys) > 1 and keys[-1].isdecimal() else []
    words = keys[: len(keys) - len(number)]
    for start in (0, 1):
        for chosen in (words[start:], [word for word in words[start:] if word not in _SMALL_WORDS]):
            if len(chosen) + len(number) > 1 and chosen:
                yield ["".join(word if word[0].isdigit() else word[0] for word in chosen), *number]
    if part is not Part.SYSTEM:
        for word in filter(str.isalpha, words):
            for end in range(_SHORTEST_CLIP, len(word) - 1):
                yield [word[:end], *number]
            for start in range(3, len(word) - 3) if part is Part.UNIT else ():
                yield [word[start:], *number]
