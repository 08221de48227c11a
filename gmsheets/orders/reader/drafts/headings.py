"""A line that lends its unit, its verb or its target to the lines beneath it."""

import re
from dataclasses import replace

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.pronouns import resolved
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import Misgiving
from gmsheets.orders.reader.drafts.doubts import forbids_what_follows
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.status import news_in, note_positions
from gmsheets.orders.reader.vocabulary.game_words import MAIN_GUNS_TERM, SIDE_ROLL_TERMS

_MOST_STRANGE_WORDS = 2
_LONGEST_LABEL = 3  # in words


def take_heading(sentence: Sentence, statement: Statement, page: Page) -> bool:
    """For a line that has only this statement. False if it is no heading."""
    if _says_too_much(sentence, statement):
        return False
    is_styled = sentence.awaits_more or page.line.is_heading
    if statement.subjects and all(map(page.may_own, statement.subjects)):
        is_heading = _is_unit_heading(sentence, statement, page, is_styled)
        take = _head_with_units
    else:
        is_heading = _is_verb_heading(sentence, statement, page, is_styled)
        take = _head_with_verb
    if is_heading:
        take(statement, page)
    return is_heading


def _says_too_much(sentence: Sentence, statement: Statement) -> bool:
    if statement.is_condition or statement.is_negated or statement.has(Part.SAME) or sentence.find(Part.CHANGE):
        return True
    has_dice = any(each.roll for each in sentence.mentions) or sentence.mentions[0].part is Part.DICE
    return has_dice or forbids_what_follows(sentence) or len(statement.strange_words) > _MOST_STRANGE_WORDS


def _is_unit_heading(sentence: Sentence, statement: Statement, page: Page, is_styled: bool) -> bool:
    if _gives_an_order(sentence, statement, page):
        return False
    if is_styled or statement.has(Part.FIGURE, "status"):
        return True
    if statement.has(Part.CAUSE):  # Pike sends out Gold
        return False
    is_under_verb = page.context.verb_heading is not None
    return not is_under_verb and (not statement.strange_words or statement.has(Part.FIGURE))


def _gives_an_order(sentence: Sentence, statement: Statement, page: Page) -> bool:
    if statement.verbs or news_in(statement, page) or sentence.says_too or sentence.says_only_again:
        return True
    return any(each.part is Part.PLACE and each.link == "to" for each in statement.details)  # Pike (C4 > C5)


def _is_verb_heading(sentence: Sentence, statement: Statement, page: Page, is_styled: bool) -> bool:
    """'Movement', 'Attacking the Reaver:', or an enemy's name with its attackers beneath."""
    if statement.subjects:
        return is_styled and not statement.verbs and not statement.things
    if _only_names_side_rolls(statement):
        return not statement.verbs
    if statement.is_empty or _is_field_or_title(sentence, statement, page):
        return False
    if page.battlefield.is_fleet_retreat(statement.verbs):
        return sentence.awaits_more
    if sentence.text.lower().startswith("target:") and not page.context.actors:
        return True
    if [each.part for each in statement.words] == [Part.WEAPON]:
        return is_styled or _heads_a_list_of_attackers(page)
    return is_styled or not (statement.strange_words or _is_whole_sentence(statement, page) or _has_unit_to_obey(page))


def _heads_a_list_of_attackers(page: Page) -> bool:
    """For a weapon on a line of its own. Beneath a unit's name or an order with no weapon, it is that unit's."""
    last = page.in_paragraph[-1:]
    awaits_a_weapon = any(not each.draft.with_ for each in last) and not page.context.verb_heading
    return not page.context.unit_heading and not page.line.bullet and not awaits_a_weapon


def _only_names_side_rolls(statement: Statement) -> bool:
    return bool(statement.things) and all(each.means(Part.TERM, *SIDE_ROLL_TERMS) for each in statement.things)


def _is_field_or_title(sentence: Sentence, statement: Statement, page: Page) -> bool:
    """'Action: recharge' is a field. A heading in large type that names a unit is the post's title."""
    is_field = statement.words[0].joint == "mark" and not sentence.awaits_more
    is_title = page.line.is_heading and not sentence.awaits_more
    return is_field or (is_title and bool(statement.things_of(Part.UNIT)))


def _is_whole_sentence(statement: Statement, page: Page) -> bool:
    needs_no_unit = any(not verb.needs_unit for verb in page.battlefield.verbs_of(statement.verbs))  # fleet retreat
    is_addressed = statement.has_any(Part.SPEAKER, Part.CAUSE, Part.HELPER)
    return bool(statement.things) or needs_no_unit or is_addressed or page.line.text[-1] in ".!"


def _has_unit_to_obey(page: Page) -> bool:
    context = page.context
    if context.verb_heading or not context.inherited(is_in_line=False):
        return False
    awaits_orders = not any(each.draft.unit in context.actors for each in page.recent)
    return awaits_orders or context.actors_are_near or bool(page.line.bullet)


def _head_with_units(statement: Statement, page: Page) -> None:
    context = page.context
    statement = resolved(statement, context)
    note_positions(statement, set(), page)
    context.unit_heading = statement.subjects
    if len(statement.subjects) > 1 and re.search(r"[|\t]|\S {2,}\S", page.line.spaced):
        page.doubt = Misgiving("This table has a column for each unit. Is each order in the right unit's row?")
    context.note_actors(page.own_names(statement.subjects))
    context.actors_are_near = False


def _head_with_verb(statement: Statement, page: Page) -> None:
    page.context.verb_heading = replace(statement, details=[*statement.details, *statement.subjects])
    page.context.actors_are_near = False
    page.heading_is_used = False


def without_label(mentions: list[Mention], page: Page) -> list[Mention]:
    """Under a unit's name, 'Flight ops: launch Gold' is that unit's order. 'Fighters: attack Fang' is not."""
    colons = (at for at, each in enumerate(mentions[: _LONGEST_LABEL + 1]) if each.means(Part.MARK, ":"))
    colon = next(colons, 0)
    label = mentions[:colon]
    rest = mentions[colon:]
    if not page.context.unit_heading or len(rest) < 2 or not all(map(_may_label, label)):
        return mentions
    return mentions if _is_subject(label, rest, page) else rest


def _is_subject(label: list[Mention], rest: list[Mention], page: Page) -> bool:
    names_own_unit = any(each.part is Part.UNIT and page.may_own(each) for each in rest)
    return all(each.part is Part.UNIT for each in label) and not names_own_unit


def _may_label(word: Mention) -> bool:
    is_kind = word.part is Part.UNIT and word.is_kind
    return is_kind or word.part in (Part.UNKNOWN, Part.FILLER, Part.OTHER) or word.means(Part.TERM, MAIN_GUNS_TERM)
