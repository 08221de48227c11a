"""The last defence against a lost order: among a post's orders, every word that matters must be accounted for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Voice
from gmsheets.orders.reader.mentions.battlefield import Battlefield

_MERE_SETTING = ("from", "not", "except", "near", "of", "by")


@dataclass
class Remark:
    """A statement about this turn. `blank` is a candidate for it, with no order in it."""

    statement: Statement
    blank: Candidate
    made: list[Candidate]
    taken: set[Mention]


def audit(
    remarks: Sequence[Remark], candidates: Sequence[Candidate], field: Battlefield, owner: str
) -> list[Candidate]:
    """Returns a question for each line that has such a word, and no question yet."""
    standing = [each for each in candidates if each.stands]
    auditor = _Auditor(field, owner, standing)
    asked = {each.line for each in standing if each.draft.question}
    questions = []
    for remark in remarks:
        if remark.blank.line in asked or not auditor.is_among_orders(remark):
            continue
        for word, draft in auditor.unaccounted(remark):
            draft.question = f"The post says {quoted(word.text)}, and no order comes of it. Should one?"
            questions.append(remark.blank.with_draft(draft, Clue.WORD))
            asked.add(remark.blank.line)
            break
    return questions


class _Auditor:
    def __init__(self, field: Battlefield, owner: str, standing: Sequence[Candidate]) -> None:
        self.field = field
        self.owner = owner
        self.deeds = [each for each in standing if each.draft.action != "Hold"]
        self.lines = {each.line for each in standing}
        drafts = [each.draft for each in standing]
        self.facts = {fact for draft in drafts for fact in (draft.unit, draft.target, draft.with_)}
        self.positions = set(field.cast.positions.values())
        self.has_list = any(each.voice is Voice.LISTED for each in standing)
        self.is_all_told = all(each.voice >= Voice.TOLD for each in self.deeds)

    def is_among_orders(self, remark: Remark) -> bool:
        voice = remark.blank.voice
        if voice is Voice.TOLD and not self.is_all_told:
            return False
        if remark.blank.line in self.lines or voice is Voice.LISTED:
            return True
        names_own = any(self._is_own(word) and not word.is_kind for word in remark.statement.words)
        return not self.has_list and (bool(self.deeds) or (names_own and voice <= Voice.WORDY))

    def _is_own(self, word: Mention) -> bool:
        return word.part is Part.UNIT and all(self.field.units[name].owner == self.owner for name in word.values)

    def unaccounted(self, remark: Remark) -> Iterator[tuple[Mention, Draft]]:
        statement = remark.statement
        unit = remark.blank.draft.unit
        used = remark.taken if any(each.stands for each in remark.made) else set()
        for word in statement.words:
            if (
                word in used
                or (word.is_aside and word.part is not Part.NUMBER)
                or word.is_misspelt
                or word.link in _MERE_SETTING
            ):
                continue
            if (
                word.part is Part.VERB
                and (action := self._missing_action(word, statement))
                and not any(each.stands for each in remark.made)
            ):
                yield word, Draft(unit, action)
            elif not self.facts.isdisjoint(word.values):
                continue
            elif word.part is Part.PLACE and self._is_destination(word, statement, unit):
                yield word, Draft(unit, "Move", word.value)
            elif word.part is Part.NUMBER and self._may_be_die(word, remark):
                yield word, Draft(unit, "Roll")
            elif word.part is Part.SYSTEM and word.link in ("to", "for", "toward"):
                yield word, Draft(unit, target=word.value)
            elif word.part is Part.UNIT and self._is_waiting_in_vain(word, statement):
                yield word, Draft(word.value)
            elif word.part is Part.UNIT and self._is_spared(word, statement):
                yield word, Draft(unit, target=word.value)
            elif (
                word.part is Part.WEAPON and self._is_aimed(statement) and not any(each.stands for each in remark.made)
            ):
                if not any(each.draft.unit == unit and not each.draft.with_ for each in self.deeds):
                    yield word, Draft(unit, with_=word.value)

    def _missing_action(self, word: Mention, statement: Statement) -> str:
        """For a verb of the rulebook's, which story seldom uses."""
        if statement.is_reason or (word.article in ("the", "a") and len(statement.strange_words) > 2):
            return ""
        verbs = [self.field.dialect.verbs[int(value)] for value in word.values]
        is_common = any(verb.is_everyday or verb.is_unspoken for verb in verbs)
        subjects = {name for each in statement.subjects for name in each.values}
        own = [each.draft for each in self.deeds if not subjects or {each.draft.unit, each.draft.target} & subjects]
        own = [each for each in own if not subjects or each.unit in subjects or each.action != "Support"]
        is_ordered = any(verb.action.lower() in f"{each.action} {each.with_}".lower() for verb in verbs for each in own)
        is_own_name = word.text.lower()[:4] in verbs[0].action.lower()
        has_unit = any(each.part is Part.UNIT for each in (*statement.words, *statement.subjects))
        is_common = is_common or not (is_own_name or (has_unit and not statement.has(Part.SPEAKER)))
        return "" if is_common or is_ordered else verbs[0].action

    def _is_destination(self, place: Mention, statement: Statement, unit: str) -> bool:
        if place.link == "to":
            return self.field.cast.positions.get(unit) not in place.values
        return not place.about and not statement.has(Part.BEING) and self.positions.isdisjoint(place.values)

    def _may_be_die(self, number: Mention, remark: Remark) -> bool:
        in_line = [each.draft for each in self.deeds if each.line is remark.blank.line]
        takes_dice = any(self.field.ruleset.all_actions[each.action].dice for each in in_line if each.action)
        return (
            takes_dice
            and not any(each.roll and int(number.value) in each.roll.faces for each in remark.statement.words)
            and number.text.isdecimal()
            and not number.about
            and not number.link
            and (int(number.value) > 10 or remark.statement.has(Part.DICE))
            and int(number.value) <= self.field.ruleset.largest_die
        )

    def _is_waiting_in_vain(self, word: Mention, statement: Statement) -> bool:
        """A unit that is docked or away is seldom named, except to bring it in."""
        units = [self.field.units[name] for name in word.values]
        is_away = self._is_own(word) and not any(unit.targetable or unit.lost for unit in units)
        is_bare = self._is_own(word) and statement.is_reason and not statement.strange_words and not statement.verbs
        return (is_away or is_bare) and not word.is_kind and not word.link and not statement.has(Part.BEING)

    def _is_spared(self, word: Mention, statement: Statement) -> bool:
        """An enemy that a weapon or a verb points at, and no order does."""
        is_enemy = not word.is_kind and not any(self.field.units[name].owner == self.owner for name in word.values)
        is_pointed_at = statement.has(Part.WEAPON) or (bool(statement.verbs) and word.link in ("", "at"))
        return is_enemy and is_pointed_at and word not in statement.subjects and not statement.is_reason

    def _is_aimed(self, statement: Statement) -> bool:
        return any(word.part is Part.UNIT and word.link == "at" for word in statement.words)
