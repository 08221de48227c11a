"""Every phrase that means something in one battle, with all that it could mean."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gmsheets.core.dialect import Verb
from gmsheets.core.phrases import phrases
from gmsheets.core.short_names import ARTICLES, name_keys, short_names
from gmsheets.core.speech import Cast, Part
from gmsheets.core.words import ROMAN, Word, joined, keys_of, plural_of, singular_of
from gmsheets.orders.reader.mentions.clipped_names import clipped_names, half_clipped_names
from gmsheets.orders.reader.mentions.phrasebook import CLIPPED, FULL, KIND, SHORT, Phrasebook, Sense, common_words
from gmsheets.orders.reader.vocabulary.grammar import EVERYBODY, WHOLE_FLEET

_SKIPPED_WORDS = ARTICLES | {"them", "it", "him", "that"}
_EVERYBODY = phrases(EVERYBODY)
_WHOLE_FLEET = phrases(WHOLE_FLEET)


@dataclass(slots=True)
class Match:
    end: int  # the place of the word after it
    senses: list[Sense]
    is_possessive: bool = False  # it is a name with 's added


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
        self.common = common_words(tuple(verbs), tuple(terms.items()))
        self.names = Phrasebook()
        self.spellings: dict[str, list[Sense]] = defaultdict(list)  # the words that a misspelling is compared with
        self.numbered: dict[str, dict[int, str]] = defaultdict(dict)  # Talon 1, Talon 2... by what they share
        self.stems: dict[str, str] = {}
        self._words: dict[str, list[Sense]] = {}  # those that have been looked up
        self._slips: dict[str, list[Sense]] = {}  # likewise
        for unit in units:
            self.add_unit(unit, nicknames.get(unit, ()))
        for part, things in ((Part.WEAPON, cast.weapons), (Part.SYSTEM, cast.systems)):
            for name, others in things.items():
                self._add_name(part, name, nicknames.get(name, ()))
                self.add_kinds(part, name, others)
        for place, others in cast.places.items():
            for phrase in (place, *others):
                self.names.add(keys_of(phrase), Sense(Part.PLACE, place))

    def add_unit(self, name: str, nicknames: Sequence[str] = ()) -> None:
        self._words.clear()
        self._slips.clear()
        self._add_name(Part.UNIT, name, nicknames)
        self.add_kinds(Part.UNIT, name, self.cast.kinds.get(name, ()))
        is_ship = "ship" in self.cast.kinds.get(name, ["ship"])
        wholes = _EVERYBODY + _WHOLE_FLEET if is_ship else _EVERYBODY
        for phrase in wholes:
            self.names.add(name_keys(phrase), Sense(Part.UNIT, name, KIND, is_plural=True))
        *stem, number = name_keys(name) or [""]
        number = ROMAN.get(number, number)
        self.stems[name] = "".join(stem if number.isdecimal() else [*stem, number])
        if stem and number.isdecimal():
            self.numbered[self.stems[name]][int(number)] = name

    def _add_name(self, part: Part, name: str, nicknames: Sequence[str]) -> None:
        for spelling in (name, *nicknames):
            self.names.add(keys_of(spelling), Sense(part, name))
            self._add_both_numbers(name_keys(spelling), Sense(part, name))
            self.spellings["".join(name_keys(spelling))].append(Sense(part, name))
        keys = name_keys(name)
        for short in short_names(keys, is_unit=part is Part.UNIT):
            is_mere_adjective = part is Part.WEAPON and len(short) == 1 and short[0] != keys[-1]
            self._add_both_numbers(short, Sense(part, name, CLIPPED if is_mere_adjective else SHORT))
            if not is_mere_adjective:
                self.spellings["".join(short)].append(Sense(part, name))
        for clipped in clipped_names(keys, part):
            self._add_both_numbers(clipped, Sense(part, name, CLIPPED))
        if part is Part.UNIT:
            for clipped in half_clipped_names(keys):
                self.names.add(clipped, Sense(part, name, SHORT))

    def add_kinds(self, part: Part, name: str, kinds: Iterable[str]) -> None:
        for kind in kinds:
            self._add_both_numbers(name_keys(kind), Sense(part, name, KIND))

    def _add_both_numbers(self, keys: Sequence[str], sense: Sense) -> None:
        """A unit's name in the plural is a short name at best: 'Raiders' is Raider and Raider 2."""
        if not keys:
            return
        *first, last = keys
        self.names.add(keys, sense._replace(is_plural=sense.naming != FULL and singular_of(last) != last))
        other = sense._replace(naming=max(sense.naming, SHORT)) if sense.part is Part.UNIT else sense
        if last.isalpha() and singular_of(last) == last:
            for plural in (plural_of(last), f"{last}s"):  # 'Mercys' may have lost its apostrophe
                self.names.add([*first, plural], other._replace(is_plural=True))
        elif last.isalpha():
            for singular in (singular_of(last), last.removesuffix("s")):  # Selkie, for Selkie's Promise
                self.names.add([*first, singular], other)
        elif first:  # Talons 1 and 2
            self.names.add([*first[:-1], plural_of(first[-1]), last], other)

    def longest(self, words: Sequence[Word], start: int) -> Match:
        """The longest phrase that begins there. A word that begins none is a match with no senses."""
        first = words[start]
        if not self._may_go_on(words, start) and not first.is_possessive:
            return Match(start + 1, self._senses_of_word(first.key))
        best = Match(start + 1, [])
        paths = {""}  # the keys of the phrase so far, with and without each word that may be skipped
        for position in range(start, len(words)):
            longer = {joined(path, words[position].key) for path in paths}
            best = self._match(sorted(longer), words[position], start, position + 1) or best
            longer = set(filter(self._begins_a_phrase, longer))
            if position > start and _may_be_skipped(words, position):
                longer |= paths
            paths = longer
            if not paths:
                break
        return best

    def _senses_of_word(self, key: str) -> list[Sense]:
        if key not in self._words:
            self._words[key] = self._senses(key, is_phrase=False)
        return self._words[key]

    def _begins_a_phrase(self, key: str) -> bool:
        return key in self.names.starts or key in self.common.starts

    def _may_go_on(self, words: Sequence[Word], start: int) -> bool:
        """For most words it cannot, which spares the search."""
        key = words[start].key
        if start + 1 == len(words) or not self._begins_a_phrase(key):
            return False
        after = words[start + 1]
        return self._begins_a_phrase(joined(key, after.key)) or after.is_possessive or _may_be_skipped(words, start + 1)

    def _match(self, keys: Sequence[str], last: Word, start: int, end: int) -> Match | None:
        is_phrase = end > start + 1
        if is_phrase and last.key == "s":
            keys = list(filter(self._may_end_in_lone_s, keys))
        senses = [sense for key in keys for sense in self._senses(key, is_phrase=is_phrase)]
        if last.is_possessive and not _is_units_full_name(senses) and (owners := self._possessors(keys)):
            return Match(end, owners, is_possessive=True)
        return Match(end, senses) if senses else None

    def _may_end_in_lone_s(self, key: str) -> bool:
        """'Face S' is not 'faces'."""
        return len(key) < 4 or not key.isalpha() or bool(self.names.look_up(key))

    def _senses(self, key: str, is_phrase: bool) -> list[Sense]:
        """Several words never make up a clipped name by chance: 'to a' is not 'Toa'."""
        names = self.names.look_up(key)
        if is_phrase and not key[-1].isdigit() and not key[0].isdigit():
            names = [sense for sense in names if sense.naming != CLIPPED]
        return names + self.common.look_up(key)

    def _possessors(self, keys: Iterable[str]) -> list[Sense]:
        senses = (sense for key in keys for sense in self.names.look_up(key[:-1]))
        return [sense for sense in senses if sense.part is Part.UNIT and sense.naming != CLIPPED]

    def misspelt(self, text: str) -> list[Sense]:
        """The names that it is a slip or two away from."""
        key = "".join(name_keys(text))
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
    if word.key in _SKIPPED_WORDS:
        return True
    is_attached = word.text == "-" or (word.text == "." and len(before.key) <= 2 and before.key.isalpha())
    return is_attached and word.start == before.end


def _is_units_full_name(senses: Sequence[Sense]) -> bool:
    """A name that looks possessive may be, as for a ship called Hell's."""
    return any(sense.naming == FULL and sense.part is Part.UNIT for sense in senses)
