"""The last defence against a lost order: among a post's orders, every word that matters must be accounted for."""

import re
from collections.abc import Sequence

from gmsheets.core.dialect import Verb
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Remark, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.judging.lost_attacks import lost_attack, question_about
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.vocabulary.game_words import HOLD, MOVE, ROLL, SUPPORT

_LARGEST_SMALL_NUMBER = 10  # which may count anything
_STILL_ABOARD = re.compile(r" (?:still |safely )?(?:aboard|on ?board|docked)\b", re.IGNORECASE)
_DIE = re.compile(r"d\d+|die", re.IGNORECASE)
_MERE_SETTING = ("from", "not", "except", "near", "of", "by")


def audit(page: Page) -> list[Candidate]:
    """Returns a question for each sentence that has such a word, and no question yet."""
    standing = [each for each in page.candidates if each.stands]
    auditor = _Auditor(page, standing)
    asked = {_sentence_of(each) for each in standing if each.draft.question}
    questions = []
    for remark in page.remarks:
        if _sentence_of(remark.blank) in asked:
            continue
        draft = auditor.question_for(remark) if auditor.is_among_orders(remark) else None
        if draft := draft or lost_attack(remark, page):
            questions.append(remark.blank.with_draft(draft, Clue.WORD))
            asked.add(_sentence_of(remark.blank))
    return questions


def _sentence_of(candidate: Candidate) -> tuple[PastedLine, int]:
    return candidate.line, candidate.sentence


class _Auditor:
    def __init__(self, page: Page, standing: Sequence[Candidate]) -> None:
        field = self.field = page.battlefield
        self.owner = page.owner
        self.runs_on = page.runs_on
        deeds = [each for each in standing if each.draft.action != HOLD]
        self.deeds = [each.draft for each in deeds]
        self.lines = {each.line for each in standing}
        self.lines_with_dice = _lines_that_take_dice(deeds, field)
        self.paragraphs_with_dice = {each.paragraph for each in deeds if each.line in self.lines_with_dice}
        self.facts = _named_in(standing)
        self.positions = set(field.cast.positions.values())
        self.has_list = any(each.voice is Voice.LISTED for each in standing)
        self.is_all_told = all(each.voice >= Voice.TOLD for each in deeds)

    def is_among_orders(self, remark: Remark) -> bool:
        voice = remark.blank.voice
        if voice is Voice.TOLD and not self.is_all_told and self.has_list:
            return False
        if remark.blank.is_foreign:  # as 'the old lady launches Gold' is, if the enemy has a Pale Lady
            return not remark.has_order and any(
                self._is_waiting_in_vain(each, remark) for each in remark.statement.things
            )
        is_near = remark.blank.line in self.lines or (remark.blank.is_terse and (bool(self.deeds) or self.runs_on))
        if is_near or voice is Voice.LISTED:
            return True
        return not self.has_list and (bool(self.deeds) or self._speaks_of_own_unit(remark))

    def _speaks_of_own_unit(self, remark: Remark) -> bool:
        names_own = any(self._is_own(word) and not word.is_kind for word in remark.statement.words)
        return names_own and remark.blank.voice <= Voice.WORDY

    def _is_own(self, word: Mention) -> bool:
        return word.part is Part.UNIT and all(self.field.units[name].owner == self.owner for name in word.values)

    def question_for(self, remark: Remark) -> Draft | None:
        """About the first of its words that is not accounted for."""
        used = remark.taken if remark.has_order else set()
        for word in remark.statement.words:
            if word not in used and _may_matter(word) and (draft := self._guess_from(word, remark)):
                draft.question = question_about(word)
                return draft
        return None

    def _guess_from(self, word: Mention, remark: Remark) -> Draft | None:
        """The order that the word hints at, if it is missing."""
        if word.part is Part.VERB:
            action = "" if remark.has_order else self._missing_action(word, remark.statement)
            return Draft(remark.blank.draft.unit, action) if action else None
        if not self.facts.isdisjoint(word.values):
            return None
        if word.part is Part.UNIT:
            return self._guess_from_unit(word, remark)
        return self._guess_from_detail(word, remark)

    def _guess_from_unit(self, word: Mention, remark: Remark) -> Draft | None:
        if self._is_waiting_in_vain(word, remark):
            return Draft(word.value)
        if self._is_spared(word, remark.statement):
            return Draft(remark.blank.draft.unit, target=word.value)
        return None

    def _guess_from_detail(self, word: Mention, remark: Remark) -> Draft | None:
        unit = remark.blank.draft.unit
        if word.part is Part.PLACE and self._is_destination(word, remark.statement, unit):
            return Draft(unit, MOVE, word.value)
        if word.part is Part.NUMBER and self._may_be_die(word, remark):
            return Draft(unit, ROLL)
        if word.part is Part.SYSTEM and word.link in ("to", "for", "toward") and unit:
            return Draft(unit, target=word.value)
        if word.part is Part.WEAPON and self._is_aimed_in_vain(word, remark):
            return Draft(unit, with_=word.value)
        return None

    def _missing_action(self, word: Mention, statement: Statement) -> str:
        """For a verb of the rulebook's, which story seldom uses."""
        verbs = [self.field.dialect.verbs[int(value)] for value in word.values]
        if any(verb.is_everyday or verb.is_unspoken for verb in verbs) or _is_only_talked_of(word, statement):
            return ""
        action = verbs[0].action
        if not _is_in_earnest(word, action, statement) or self._is_ordered(verbs, statement.subject_names):
            return ""
        return action

    def _is_ordered(self, verbs: Sequence[Verb], subjects: set[str]) -> bool:
        own = (draft for draft in self.deeds if not subjects or _involves(draft, subjects))
        return any(verb.action.lower() in f"{draft.action} {draft.with_}".lower() for draft in own for verb in verbs)

    def _is_destination(self, place: Mention, statement: Statement, unit: str) -> bool:
        if statement.has(Part.FIGURE, "sum") and not statement.subjects and not statement.verbs:  # A1 to B1 is 8 + 8
            return False
        if place.link == "to":
            return self.field.cast.positions.get(unit) not in place.values
        is_described = statement.has(Part.BEING) and place is not statement.words[-1]  # unlike 'her new hex is D4'
        is_bare_square = place.text[-1].isdigit() and not place.link and not statement.has_any(Part.UNIT, Part.VERB)
        is_someones = not self.positions.isdisjoint(place.values) and not is_bare_square
        return not place.about and not is_described and not is_someones

    def _may_be_die(self, number: Mention, remark: Remark) -> bool:
        if not self._is_where_dice_go(number, remark.blank):
            return False
        if not number.text.isdecimal() or number.about or number.link:
            return False
        face = int(number.value)
        is_likely = face > _LARGEST_SMALL_NUMBER or _speaks_of_dice(remark.statement)
        return is_likely and not _is_part_of_dice(face, remark.statement) and face <= self.field.ruleset.largest_die

    def _is_where_dice_go(self, number: Mention, said: Candidate) -> bool:
        """In the line of an order that takes dice, or at the end of a line beneath it: 'my app says 71'."""
        ends_line = said.line.text.rstrip(".!").endswith(f" {number.text}")
        is_among_dice = ends_line or (said.statement.has(Part.DICE) and int(number.value) > _LARGEST_SMALL_NUMBER)
        return said.line in self.lines_with_dice or (is_among_dice and said.paragraph in self.paragraphs_with_dice)

    def _is_waiting_in_vain(self, word: Mention, remark: Remark) -> bool:
        """A unit that is docked or away is seldom named, except to bring it in."""
        statement = remark.statement
        if not self._is_own(word) or not _is_called(word, statement):
            return False
        if _STILL_ABOARD.match(remark.blank.line.text, word.end):
            return False
        units = [self.field.units[name] for name in word.values]
        is_away = not any(unit.targetable or unit.lost for unit in units)
        is_bare = statement.is_reason and not statement.strange_words and not statement.verbs
        return is_away or is_bare

    def _is_spared(self, word: Mention, statement: Statement) -> bool:
        """An enemy that a weapon or a verb points at, and no order does."""
        is_enemy = not word.is_kind and not any(self.field.units[name].owner == self.owner for name in word.values)
        is_pointed_at = statement.has(Part.WEAPON) or (bool(statement.verbs) and word.link in ("", "at"))
        return is_enemy and is_pointed_at and word not in statement.subjects and not statement.is_reason

    def _is_aimed_in_vain(self, weapon: Mention, remark: Remark) -> bool:
        """For a weapon that no order uses, and that is pointed at a unit or chosen: 'that is with the ions'."""
        if any(draft.unit == remark.blank.draft.unit and not draft.with_ for draft in self.deeds):
            is_meant = weapon.link == "with" and remark.blank.is_terse
        else:
            is_meant = any(word.part is Part.UNIT and word.link == "at" for word in remark.statement.words)
            is_meant |= weapon.link == "with" and remark.statement.joint == "and" and remark.blank.line in self.lines
        return is_meant and not remark.has_order


def _may_matter(word: Mention) -> bool:
    is_goal = word.part is Part.PLACE and word.link == "to"  # Pike (C4 > C5)
    is_mere_aside = word.is_aside and word.part is not Part.NUMBER and not is_goal
    return word.part is not Part.UNKNOWN and not (is_mere_aside or word.is_misspelt or word.link in _MERE_SETTING)


def _is_described(verb: Mention, statement: Statement) -> bool:
    """As in 'deflectors are on cooldown'."""
    following = [each for each in statement.words if each.start > verb.start]
    return len(following) > 1 and following[0].part is Part.BEING and following[1].part in (Part.UNKNOWN, Part.NOT)


def _telling_words(verb: Mention) -> list[str]:
    """The last may tell more than the first: 'general retreat'."""
    first, *others = verb.text.lower().split()
    return [first, *(word for word in others[-1:] if len(word) > 4)]


def _involves(draft: Draft, units: set[str]) -> bool:
    return draft.unit in units or (draft.target in units and draft.action != SUPPORT)


def _lines_that_take_dice(orders: Sequence[Candidate], field: Battlefield) -> set[PastedLine]:
    return {each.line for each in orders if field.takes_dice(each.draft.action)}


def _named_in(orders: Sequence[Candidate]) -> set[str]:
    """Their units, targets and weapons."""
    drafts = (each.draft for each in orders)
    return {name for each in drafts for name in (each.unit, each.target, *each.otherwise, each.with_)}


def _is_only_talked_of(verb: Mention, statement: Statement) -> bool:
    is_noun_in_story = verb.article in ("the", "a") and len(statement.strange_words) > 2
    is_mere_reason = statement.is_reason and not statement.is_wish_in_a_reason
    return is_mere_reason or _is_described(verb, statement) or is_noun_in_story


def _is_in_earnest(verb: Mention, action: str, statement: Statement) -> bool:
    """Whether the verb is the action's own name or is said of a unit, and is not put to another player."""
    if any(each.text.lower() in ("you", "u") for each in statement.words[:2]):
        return False
    if any(part[:4] in action.lower() for part in _telling_words(verb)):
        return True
    has_unit = any(each.part is Part.UNIT for each in (*statement.words, *statement.subjects))
    return has_unit and not statement.has(Part.SPEAKER)


def _speaks_of_dice(statement: Statement) -> bool:
    return statement.has(Part.DICE) or any(_DIE.fullmatch(word.text) for word in statement.strange_words)


def _is_part_of_dice(number: int, statement: Statement) -> bool:
    """Whether it is a face of the statement's dice, or how many there are."""
    return any(number in (*each.roll.faces, len(each.roll.faces)) for each in statement.words if each.roll)


def _is_called(unit: Mention, statement: Statement) -> bool:
    """By its bare name, and not merely described."""
    return not (unit.is_kind or unit.link or unit.is_possessive or statement.has(Part.BEING))
