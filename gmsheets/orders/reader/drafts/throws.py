"""Notes the dice in a statement, with all that tells whose they are."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gmsheets.core.speech import Mention, Part, Roll, faces_of
from gmsheets.core.words import is_ordinal
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Throw, Voice
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.labelled_dice import labelled_orders
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.pasted.fences import QUOTED
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.game_words import PERCENTILE_DIE

_DICE_TALK = re.compile(r"\b(?:roll(?:ed|s|ing|er)?|threw|d\d+|(?<!\d )dice)\b|\bdie(?: ?:| (?:is|was)\b)|🎲", re.I)
_HAS_ROLLED = re.compile(r"\b(?:rolled|threw)\b", re.IGNORECASE)
_OF_DICE = re.compile(r"(?<!\d )(?<!no )\b(?:dice|die|roller|my rolls?|the rolls?)\b", re.IGNORECASE)
_LARGE_FACE = re.compile(r"[1-9]\d")
_IS_FRESH = re.compile(r"(?:second|2nd|follow-up) roll|\brolls (?:an? )?\d|\broll is|\balready\b", re.IGNORECASE)
_FOR_THE_LAST = re.compile(r"\b(?:for|on) (?:it|that|this)\b", re.IGNORECASE)
_SCORE = re.compile(r"\d-\d+\W*$")
_BOTS_LABEL = re.compile(r"\breason:", re.IGNORECASE)
_BOTS_TRIMMING = re.compile(r"\W*(?:@.{1,40}|total\W*\d+|[!/]r(?:oll)? .{1,60}|.{0,30} (?:APP|BOT)\b.*)", re.IGNORECASE)
_WORDS_WITHIN = re.compile(r"d\d+(?: ?[-+] ?\d+)?\W+([^\W\d][^:=(\[]*)", re.IGNORECASE)
_LONE_DAMAGE = re.compile(r"(\d|10) (?:damage|dmg)\.?", re.IGNORECASE)
_ROLLER = re.compile(r"(\w+) (?:rolled|got|threw) ", re.IGNORECASE)
_RECENT = 20  # findings
_UNREADABLE = Roll((), fault="are not written in a way that gmsheets can read")


class DiceWatcher:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.announced: tuple[str, ...] = ()  # whom a line such as '!roll 1d100 for Lance' has named
        self.is_in_quotation = False

    def reclaim(self, line: PastedLine) -> None:
        """Some players set their own dice off as a quotation, beneath the order."""
        if line.withdrawn == QUOTED and not self.is_in_quotation and self._is_own_dice(line):
            line.withdrawn = ""
        if line.withdrawn == QUOTED:
            self.is_in_quotation |= not _BOTS_TRIMMING.fullmatch(line.text)
        elif not line.is_blank:
            self.is_in_quotation = False

    def _is_own_dice(self, line: PastedLine) -> bool:
        page = self.page
        follows_order = any(each.paragraph >= page.paragraph - 1 for each in page.recent)
        if not page.battlefield.has_dice or not follows_order:
            return False
        mentions = page.battlefield.mentions(line.text)
        has_dice = any(each.part is Part.DICE and not (each.roll and each.roll.is_bare) for each in mentions)
        return has_dice and all(page.may_own(each) for each in mentions if each.part is Part.UNIT)

    def note_labelled(self, sentence: Sentence, statements: Sequence[Statement]) -> bool:
        """For a sentence that only gives dice for orders above it, each under its verb or weapon. False for others."""
        page = self.page
        if page.section is Section.RECAP or any(each.subjects or each.things_of(Part.UNIT) for each in statements):
            return False
        orders = labelled_orders(sentence, page)
        for dice, order in orders.items():
            assert dice.roll
            self._throw(dice.roll, dice.text, [order], ())
        return bool(orders)

    def note(self, fit: Fit, sentence: Sentence, made: Sequence[Candidate]) -> None:
        statement = fit.statement
        if not self.page.battlefield.has_dice or self._is_of_another_time(statement, sentence, made):
            return
        if not made and self._note_respectively(statement, sentence):
            return
        labels = self._labels(fit)
        beside = self._beside(labels, made, sentence)
        if not labels and not beside:
            labels = self._implied_labels(statement)
        dice = self._dice_in(statement, sentence, is_beside_order=bool(beside))
        for each in dice:
            self._note_throw(each, statement, beside, labels)
        if (damage := _LONE_DAMAGE.fullmatch(self.page.line.text)) and not dice and self._follows_a_d100():
            self._throw(Roll((int(damage[1]),), is_damage=True), sentence.text, [], labels)
        is_talk_of_dice = not made and _has_unread_dice(fit, sentence, self._faces)
        if self.page.section is not Section.SIGNATURE and (is_talk_of_dice or _has_unread_result(statement, sentence)):
            self._throw(_UNREADABLE, sentence.text, beside, labels)
        self._note_announcement(sentence, labels, is_answered=bool(dice or made))

    def _follows_a_d100(self) -> bool:
        """Whether the last thing in this paragraph is a d100 with no damage die."""
        last = self.page.findings[-1] if self.page.findings else None
        if not isinstance(last, Throw) or self.page.battlefield.ruleset.largest_die != PERCENTILE_DIE:
            return False
        return last.paragraph == self.page.paragraph and len(last.roll.faces) == 1 and not last.roll.is_damage

    def _note_respectively(self, statement: Statement, sentence: Sentence) -> bool:
        """For 'Pike, Dart and Lance respectively: 58, 23, 91'. False for any other sentence."""
        dice = [each for each in statement.words if each.roll]
        units = self.page.own_names(sentence.find(Part.UNIT))
        faces = faces_of(each.roll for each in dice if each.roll)
        if "respectively" not in sentence.text.lower() or len(dice) != 1 or not 1 < len(units) == len(faces):
            return False
        for unit, face in zip(units, faces, strict=True):
            self._throw(Roll((face,)), dice[0].text, [], (unit,))
        return True

    @property
    def _faces(self) -> set[int]:
        """Those that the post has given so far, which it may speak of again."""
        return {face for each in self.page.findings[-_RECENT:] if isinstance(each, Throw) for face in each.roll.faces}

    def _is_of_another_time(self, statement: Statement, sentence: Sentence, made: Sequence[Candidate]) -> bool:
        """As the dice of a recap are, and those of a signature: 'lost to a natural 100'."""
        page = self.page
        if page.section is Section.RECAP and statement.time != "now":
            return bool(made or page.in_line) or is_past(statement)
        if not made and (self._is_last_turns(statement) or self._is_anothers(sentence)):
            return True
        return page.section is Section.SIGNATURE and not _DICE_TALK.search(sentence.text)

    def _is_last_turns(self, statement: Statement) -> bool:
        """As in 'last turn I rolled a 3', which names no unit and no weapon that could be rolling now."""
        says_last = any(each.part is Part.TIME and each.text.lower().startswith("last") for each in statement.words)
        return says_last and statement.time == "past" and not statement.has_any(Part.UNIT, Part.WEAPON, Part.TERM)

    def _is_anothers(self, sentence: Sentence) -> bool:
        """As in 'you rolled 95', or 'Tobias rolled 95' in a post that is not Tobias's."""
        roller = _ROLLER.match(sentence.text)
        if not roller or sentence.find(Part.UNIT):
            return False
        names_its_die = "d" in sentence.text[roller.end() :][:5]  # rolled 1d100
        if names_its_die:
            return False
        others = {owner.lower() for owner in self.page.battlefield.owners if owner != self.page.owner}
        return roller[1].lower() in others or (roller[1].lower() == "you" and bool(sentence.find(Part.TIME, "past")))

    def _dice_in(self, statement: Statement, sentence: Sentence, *, is_beside_order: bool) -> list[Mention]:
        return [each for each in statement.words if each.roll and self._are_dice(each, sentence, is_beside_order)]

    def _note_announcement(self, sentence: Sentence, labels: tuple[str, ...], *, is_answered: bool) -> None:
        if is_answered:
            self.announced = ()
        elif _DICE_TALK.search(sentence.text):
            self.announced = labels or self.announced

    def _note_throw(
        self, dice: Mention, statement: Statement, beside: list[Candidate], labels: tuple[str, ...]
    ) -> None:
        assert dice.roll
        if named := self._label_of(dice, statement):
            labels = named
            beside = [order for order in beside if order.draft.unit in named]
        elif not labels and not beside:
            labels = self.announced
        if _are_all_withdrawn(beside) and _IS_FRESH.search(self.page.line.text):
            self._throw(dice.roll._replace(fault="may be for this turn, or the last"), dice.text, [], labels)
        else:
            throw = self._throw(dice.roll, dice.text, list(beside), labels)
            throw.corrects = _rejected_faces(dice, statement)

    def _throw(self, roll: Roll, text: str, beside: list[Candidate], labels: tuple[str, ...]) -> Throw:
        page = self.page
        throw = Throw(roll, text, page.line, page.post, page.paragraph, beside, labels)
        page.findings.append(throw)
        return throw

    def _labels(self, fit: Fit) -> tuple[str, ...]:
        """The author's unit that is named with the dice, or each that its name could mean."""
        opening = fit.statement.words[0]
        if opening.link == "for" and opening.text.lower() in ("her", "him", "them"):
            return tuple(self.page.context.actors)
        first = next(filter(self.page.may_own, self._units_named(fit)), None)
        return tuple(self.page.own_names([first])) if first else ()

    def _units_named(self, fit: Fit) -> list[Mention]:
        page = self.page
        if _BOTS_LABEL.search(page.line.text):
            return [each for each in page.battlefield.mentions(page.line.text) if each.part is Part.UNIT]
        named = [each for each in fit.statement.words if _is_label(each, fit.statement)]
        is_afterthought = bool(page.in_line) and not fit.has_own_subject
        return [each for each in named if not each.link] if is_afterthought else named

    def _implied_labels(self, statement: Statement) -> tuple[str, ...]:
        """For 'her dice are...', and for dice among the lines beneath a unit's name."""
        page = self.page
        if any(word.article == "its" or word.text.lower() == "her" for word in statement.words[:1]):
            return tuple(page.context.actors)
        headed = page.own_names(page.context.unit_heading)
        last = [each.draft.unit for each in page.recent[-1:] if each.paragraph == page.paragraph]
        follows_its_order = last == headed
        return tuple(headed) if follows_its_order and not self.announced else ()

    def _label_of(self, dice: Mention, statement: Statement) -> tuple[str, ...]:
        """The units that these very dice are said to be for."""
        label = self._label_within(dice) or _label_beside(dice, statement)
        return tuple(self.page.own_names([label])) if label else ()

    def _label_within(self, dice: Mention) -> Mention | None:
        """As in '1d100 for the Stick: 58'."""
        inner = _WORDS_WITHIN.search(dice.text)
        words = self.page.battlefield.mentions(inner[1]) if inner else []
        names = (word for word in words if word.part is Part.UNIT and not word.is_kind)
        return next(filter(self.page.may_own, names), None)

    def _beside(self, labels: tuple[str, ...], made: Sequence[Candidate], sentence: Sentence) -> list[Candidate]:
        orders = [each for each in dict.fromkeys(self.page.in_line) if each.clue is Clue.WHOLE]
        drafts = {each.draft for each in made}
        just_made = [each for each in orders if each.draft in drafts]
        takers = just_made or [each for each in orders if _may_take_dice(each, labels)]
        return takers[-1:] if not just_made and _FOR_THE_LAST.search(sentence.text) else takers

    def _are_dice(self, dice: Mention, sentence: Sentence, is_beside_order: bool) -> bool:
        """A bare number is a die only where one would be looked for."""
        assert dice.roll
        if not dice.roll.is_bare or len(dice.roll.faces) > 2:
            return True
        if self.page.section is Section.STATUS or dice.link == "not" or self._repeats_the_bot(dice.roll):
            return False
        if sentence.is_question and len(sentence.mentions) == 1 and set(dice.roll.faces) <= self._faces:  # 17??
            return False
        return self._is_announced(dice, sentence) or self._is_among_orders(sentence, is_beside_order)

    def _is_announced(self, dice: Mention, sentence: Sentence) -> bool:
        """By talk of dice, by brackets in a tale, by a name ('45 for Pike'), or by a colon ('all I got: 77')."""
        if _DICE_TALK.search(sentence.text) or (self.page.tone.is_told and dice.is_aside):
            return True
        if any(one is dice and self._is_for_own_unit(other) for one, other in pairwise(sentence.mentions)):
            return bool(self.page.in_line)
        follows_colon = dice.joint == "mark" and not _SCORE.search(sentence.text)
        return follows_colon and dice is sentence.mentions[-1] and bool(self.page.candidates)

    def _is_for_own_unit(self, word: Mention) -> bool:
        return word.part is Part.UNIT and word.link == "for" and self.page.may_own(word)

    def _is_among_orders(self, sentence: Sentence, is_beside_order: bool) -> bool:
        page = self.page
        is_terse = len(sentence.find(Part.UNKNOWN)) <= 2
        if is_beside_order and (is_terse or any(each.sentence == sentence.start for each in page.in_line)):
            return True
        if self._tells_of_an_attack(sentence):
            return True
        return is_terse and not page.tone.is_amid_story and (self._is_in_a_list() or not page.tone.unknown_words)

    def _tells_of_an_attack(self, sentence: Sentence) -> bool:
        """It names a weapon and an enemy, and ends in its dice."""
        enemies = [each for each in sentence.find(Part.UNIT) if not self.page.may_own(each)]
        is_now = not self.page.tone.is_told and not self.page.tone.is_amid_story
        return is_now and bool(enemies and sentence.find(Part.WEAPON)) and sentence.mentions[-1].part is Part.DICE

    def _repeats_the_bot(self, roll: Roll) -> bool:
        """Some rollers print the face again, on a line of its own."""
        last = self.page.findings[-1] if self.page.findings else None
        is_same = isinstance(last, Throw) and bool(last.roll.sides) and last.roll.faces == roll.faces
        return is_same and not any(map(str.isalpha, self.page.line.text))

    def _is_in_a_list(self) -> bool:
        """Of orders, or of dice."""
        page = self.page
        is_under_order = any(each.paragraph == page.paragraph and each.voice < Voice.TOLD for each in page.recent)
        is_under_dice = any(isinstance(each, Throw) and each.paragraph == page.paragraph for each in page.findings[-1:])
        return is_under_order or is_under_dice or (any(map(str.isdecimal, page.line.bullet)) and bool(page.candidates))


def _rejected_faces(dice: Mention, statement: Statement) -> tuple[int, ...]:
    rejected = (each.roll for each in statement.words if each.link == "not" and each.start > dice.start)
    return next((roll.faces for roll in rejected if roll), ())


def _is_label(word: Mention, statement: Statement) -> bool:
    """'Second array: 8d10' does not name the Second Scouts."""
    if word.part is not Part.UNIT or word.is_kind:
        return False
    following = (each for each in statement.words if each.start == word.end + 1)
    return not (is_ordinal(word.text) and any(each.part in (Part.WEAPON, Part.UNKNOWN) for each in following))


def _has_unread_dice(fit: Fit, sentence: Sentence, known: set[int]) -> bool:
    """As in 'the dice gods gave me 71 tonight'."""
    numbers = [each for each in fit.statement.details if each.part is Part.NUMBER and each not in fit.taken]
    numbers = [each for each in numbers if int(each.value) not in known]
    has_rolled = _HAS_ROLLED.search(sentence.text) and any(each in fit.statement.things for each in numbers)
    may_be_d100 = _OF_DICE.search(sentence.text) and any(_LARGE_FACE.fullmatch(each.text) for each in numbers)
    return bool(has_rolled or may_be_d100) and not sentence.find(Part.DICE)


def _has_unread_result(statement: Statement, sentence: Sentence) -> bool:
    """Dice are named, and the sum that follows them is in a form that is not known."""
    named = [each for each in statement.words if each.part is Part.DICE and not each.roll]
    if not named:
        return False
    following = [each for each in sentence.mentions if each.start > named[0].start]
    is_answered = any(each.roll for each in following)
    return any(map(_is_result, following[:1])) or (any(map(_is_total, following)) and not is_answered)


def _is_result(word: Mention) -> bool:
    is_sum = word.means(Part.FIGURE, "sum") and "=" in word.text
    return is_sum and (word.text[0] == "=" or (word.text[0].isdigit() and not word.is_jointed))


def _is_total(word: Mention) -> bool:
    return word.means(Part.FIGURE, "sum") and any(label in word.text.lower() for label in ("total", "result", "sum"))


def _label_beside(dice: Mention, statement: Statement) -> Mention | None:
    """As in '(Dart: 58)', '(Dart 58)', or '58 for the Stick'."""
    for one, other in pairwise(statement.words):
        is_set_off = one.is_aside or (not one.link and _follows_dice(one, statement))
        if other is dice and dice.joint in ("mark", "") and is_set_off and _is_label(one, statement):
            return one
        if one is dice and other.link == "for" and _is_label(other, statement):
            return other
    return None


def _follows_dice(word: Mention, statement: Statement) -> bool:
    return any(each.roll and each.start < word.start for each in statement.words)


def _may_take_dice(order: Candidate, labels: tuple[str, ...]) -> bool:
    return not order.withdrawn and (not labels or order.draft.unit in labels)


def _are_all_withdrawn(orders: Sequence[Candidate]) -> bool:
    return bool(orders) and all(each.withdrawn for each in orders)
