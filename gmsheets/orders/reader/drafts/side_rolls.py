"""A sentence that only gives the dice for initiative, a repair or a missile in flight, however it is worded."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.clause import narrowed
from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.context import units_called
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past
from gmsheets.orders.reader.drafts.interpreting import Interpreter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.game_words import IN_FLIGHT_TERM, ROLL, SECOND_ROLL_TERM, SIDE_ROLL_TERMS


def as_side_rolls(sentence: Sentence, statements: Sequence[Statement], page: Page) -> list[Statement]:
    """A plain statement for each unit's dice. Empty for any other sentence."""
    dice = [each for each in sentence.mentions if each.roll]
    if (
        not dice
        or sentence.is_question
        or sentence.find(Part.PLACE)
        or any(_orders_a_deed(each, page) for each in statements)
    ):
        return []
    purpose = _missile_in_flight(sentence, page) or _side_roll_term(sentence, page)
    if not purpose:
        return []
    rolls = [_roll(unit, purpose, own, sentence, page) for unit, own in _dice_by_unit(dice, sentence, page)]
    return [each for each in rolls if each] if all(rolls) else []


def _orders_a_deed(statement: Statement, page: Page) -> bool:
    has_deed = any(not verb.is_everyday for verb in page.battlefield.verbs_of(statement.verbs))
    return has_deed and not statement.is_subordinate and not is_past(statement)


def _missile_in_flight(sentence: Sentence, page: Page) -> list[Mention]:
    """The words that tell of one, with its target. It was fired in an earlier turn, and is rolled for in this."""
    weapons = sentence.find(Part.WEAPON)
    second_roll = sentence.find(Part.TERM, SECOND_ROLL_TERM)
    if len(weapons) > 1 or "first roll" in sentence.text.lower():
        return []
    is_old = bool(sentence.find(Part.TIME, "past") or sentence.find(Part.TERM, IN_FLIGHT_TERM))
    is_rolled_for = is_old and page.section is not Section.RECAP and _is_about_a_weapon(sentence)
    return [*weapons, *second_roll, *_enemies(sentence, page)] if second_roll or is_rolled_for else []


def _is_about_a_weapon(sentence: Sentence) -> bool:
    """As 'The missile that Pike fired rolls 59' is, unlike 'Pike fired missiles (59)'."""
    first = next((each for each in sentence.mentions if each.part in (Part.WEAPON, Part.VERB)), None)
    has_own_dice = any(each.roll and not each.is_aside for each in sentence.mentions)
    return first is not None and first.part is Part.WEAPON and has_own_dice


def _side_roll_term(sentence: Sentence, page: Page) -> list[Mention]:
    """It may stand earlier in the line: 'Initiative! Pike got a 9.'"""
    is_of_another_time = page.section is Section.RECAP or sentence.find(Part.TIME, "past", "later")
    if is_of_another_time or sentence.find(Part.WEAPON) or _enemies(sentence, page):
        return []
    words = sentence.mentions
    if not page.in_line:
        words = [each for each in page.battlefield.mentions(page.line.text, page.owner) if each.start < sentence.end]
    terms = [each for each in map(_as_term, words) if each.means(Part.TERM, *SIDE_ROLL_TERMS)]
    return terms[:1] if len({each.value for each in terms}) == 1 else []


def _as_term(word: Mention) -> Mention:
    """'Repair' may have been taken for a verb."""
    is_term = word.part is Part.VERB and word.text.title() in SIDE_ROLL_TERMS
    return replace(word, part=Part.TERM, values=(word.text.title(),)) if is_term else word


def _enemies(sentence: Sentence, page: Page) -> list[Mention]:
    return [each for each in sentence.find(Part.UNIT) if not page.may_own(each)]


def _dice_by_unit(dice: list[Mention], sentence: Sentence, page: Page) -> list[tuple[Mention | None, list[Mention]]]:
    units = [each for each in sentence.find(Part.UNIT) if page.may_own(each)]
    if len({each.values for each in units}) <= 1:
        return [(next(iter(units), None), dice)]
    if len(units) == len(dice):
        return [(unit, [each]) for unit, each in zip(units, dice, strict=True)]
    return []


def _roll(
    unit: Mention | None, purpose: list[Mention], dice: list[Mention], sentence: Sentence, page: Page
) -> Statement | None:
    """If no unit is named, it is for the only one that could make such a roll, or else for the last to act."""

    def statement_for(name: str) -> Statement:
        return Statement(units_called([name]), details=[*purpose, *dice], words=[*dice, *purpose], time="now")

    def is_roll(name: str) -> bool:
        statement = statement_for(name)
        drafts = Interpreter.on(page, sentence.text, statement).interpret(statement).drafts
        return bool(drafts) and all(each.action == ROLL for each in drafts)

    names = [name for name in (unit.values if unit else page.battlefield.units) if page.owns(name) and is_roll(name)]
    if not unit:
        names = narrowed(names, lambda name: name in page.context.actors)
    is_sure = len(names) == 1 and not (unit and unit.is_misspelt)
    return statement_for(names[0]) if is_sure else None
