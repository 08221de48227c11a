"""A weapon and an enemy that are named together are an attack, whatever the verb, unless the GM says otherwise."""

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import Candidate, Remark, Voice
from gmsheets.orders.reader.drafts.page import Page


def question_about(word: Mention) -> str:
    return f"The post says {quoted(word.text)}, and no order comes of it. Should one?"


def lost_attack(remark: Remark, page: Page) -> Draft | None:
    """A question, if no order of that line's or that unit's is against the enemy."""
    said = remark.blank
    enemies = _enemies_under_fire(remark.statement, page)
    if not enemies:
        return None
    beside = [each for each in page.candidates if _shares_its_sentence(each, said)]
    if not beside and (said.is_foreign or said.voice > Voice.PLAIN):
        return None
    unit = beside[-1].draft.unit if beside and said.is_foreign else said.draft.unit
    if _is_any_a_target(enemies, unit, said, page):
        return None
    return Draft(unit, target=enemies[0].value, question=question_about(enemies[0]))


def _is_any_a_target(enemies: list[Mention], unit: str, said: Candidate, page: Page) -> bool:
    orders = [each for each in page.candidates if each.stands and (each.draft.unit == unit or each.line is said.line)]
    targets = {name for each in orders for name in (each.draft.target, *each.draft.otherwise)}
    return any(targets.intersection(each.values) for each in enemies)


def _shares_its_sentence(order: Candidate, said: Candidate) -> bool:
    """A recap counts, since a deed may follow it."""
    is_in_sentence = order.line is said.line and order.sentence == said.sentence
    return is_in_sentence and not order.is_foreign and (order.stands or order.is_elsewhen)


def _enemies_under_fire(statement: Statement, page: Page) -> list[Mention]:
    weapons = [each for each in statement.things_of(Part.WEAPON) if each.link in ("", "with")]
    if not weapons or statement.has(Part.BEING):
        return []
    units = statement.things_of(Part.UNIT)
    if _is_given(weapons[0], statement):
        units += statement.subjects
    return [each for each in units if _is_aimed_at(each) and not page.may_own(each)]


def _is_given(weapon: Mention, statement: Statement) -> bool:
    """As in 'Fang gets the lasers'."""
    return statement.has(Part.CAUSE) and not statement.has(Part.VERB) and weapon.article in ("the", "its", "their")


def _is_aimed_at(unit: Mention) -> bool:
    return unit.is_by_name and not unit.is_possessive and unit.link in ("", "at", "after")
