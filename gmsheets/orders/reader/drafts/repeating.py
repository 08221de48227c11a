"""Orders that are given by pointing at others: 'ditto', 'goes with her', 'same as last turn'."""

import re
from dataclasses import replace
from itertools import pairwise

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.orders.reader.clauses.context import Context, units_called
from gmsheets.orders.reader.clauses.details import copies_in_its_turn
from gmsheets.orders.reader.clauses.pronouns import resolved
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import Revision
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.interpreting import Interpreter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.vocabulary.game_words import HOLD, MOVE

NO_LAST_ATTACK = "It made no one attack last turn."
_STAYING = re.compile(
    r"\b(?:from (?:her|his|its|their) (?:present|current|own)|where (?:she|he|it|they)\b|in place(?! of)|on the spot"
    r"|(?:without|not|n['’]?t|no) mov(?:e|ing|ement)|(?:stay|remain|hold)(?:s|ing)? (?:put|still|here|there|position))",
    re.IGNORECASE,
)


def is_copy(statement: Statement, sentence: Sentence, context: Context) -> bool:
    has_subject = statement.subjects or context.unit_heading or _goes_on_with_a_unit(statement.words[0], context)
    if statement.verbs or statement.time == "past" or not has_subject:
        return False
    if statement.has(Part.SAME, "target") and statement.has(Part.PLACE):  # to C5, same target, same mode
        return False
    if statement.strange_lead and statement.things and not statement.has_mark:
        return False
    return statement.has(Part.SAME, "", "along") or (_is_bare_name(statement) and sentence.says_too)


def _goes_on_with_a_unit(first: Mention, context: Context) -> bool:
    """As in 'and does the same', or 'Action: same' after a unit's name and position."""
    return copies_in_its_turn(first) or (first.joint == "mark" and bool(context.line_actors))


def _is_bare_name(statement: Statement) -> bool:
    """As in 'Pike too', or 'Pike will too'."""
    is_bare = all(word.part in (Part.UNIT, Part.HELPER) for word in statement.words) and not statement.things
    return is_bare and bool(statement.subjects)


def copies(stated: Statement, interpreter: Interpreter) -> list[Fit]:
    """'Malice: same', or 'same as Spite, but with ions'."""
    context = interpreter.page.context
    statement = resolved(stated, context)
    statement.subjects = statement.subjects or context.unit_heading or context.inherited(is_in_line=True)
    models = [each for each in statement.details if each.part is Part.UNIT and each.value in context.orders]
    model = _model_for(statement, models, interpreter.page)
    if statement.subject_names == {model} and _says_as_above(statement) and not statement.things:
        return [Fit(statement, [Draft(model, HOLD, forgoes=(HOLD,))], actors=[model], has_own_subject=True)]
    originals = _originals(statement, model, interpreter)
    fits: list[Fit] = []
    for original in originals:
        copy = _copy_of(original, statement, models)
        if original is not originals[-1]:  # its dice are for the last
            copy.words = [each for each in copy.words if each.part is not Part.DICE]
        fit = replace(interpreter, text=f"{interpreter.text}. {original.text}").interpret(copy)
        fits.append(replace(fit, has_own_subject=True, model=model))
        interpreter = interpreter.after(fits[-1])
    return fits


def _originals(statement: Statement, model: str, interpreter: Interpreter) -> list[Statement]:
    """The steps of the order that is copied, or one empty step if there is none."""
    originals = interpreter.page.context.orders.get(model, [])
    if statement.has(Part.SAME, "along") or _goes_likewise(statement):
        originals = [each for each in originals if each.has(Part.PLACE)]
    elif _stays(statement, interpreter.text):
        originals = _without_moves(originals, interpreter.page)
    return originals or [Statement()]


def _goes_likewise(statement: Statement) -> bool:
    """As in 'will likewise proceed to Short', which copies only the move."""
    pairs = pairwise(statement.words)
    return any(one.text.lower() == "likewise" and other.link == "to" and not other.joint for one, other in pairs)


def _stays(statement: Statement, text: str) -> bool:
    """As in 'does likewise from her present hex'."""
    is_from_a_place = any(each.link == "from" for each in statement.things_of(Part.PLACE))
    return is_from_a_place or bool(_STAYING.search(text))


def _without_moves(steps: list[Statement], page: Page) -> list[Statement]:
    kept = []
    for step in steps:
        verbs = [each for each in step.verbs if not _may_mean_move(each, page)]
        details = [each for each in step.details if each.part is not Part.PLACE]
        is_aimed = any(not page.may_own(each) for each in step.things_of(Part.UNIT))
        if verbs or is_aimed:
            kept.append(replace(step, verbs=verbs, details=details))
    return kept


def _may_mean_move(verb: Mention, page: Page) -> bool:
    return any(each.action == MOVE for each in page.battlefield.verbs_of([verb]))


def _copy_of(original: Statement, statement: Statement, models: list[Mention]) -> Statement:
    """The statement with the original's verbs, and with those of its details that it does not change."""
    details = [each for each in statement.details if each not in models]
    changed = {Part.DICE, *(each.part for each in details if not each.is_aside)}
    lent = [each for each in original.details if each.part not in changed]
    if statement.has(Part.SAME, "along"):
        lent = [each for each in lent if each.part is Part.PLACE]
    return replace(statement, verbs=original.verbs, details=[*lent, *details], has_mark=True, text=original.text)


def _says_as_above(statement: Statement) -> bool:
    return any(each.text.lower().endswith(("above", "before")) for each in statement.words)


def _model_for(statement: Statement, named: list[Mention], page: Page) -> str:
    """In a correction, 'Gold: same as above' leaves Gold's own order as it was."""
    if named:
        return named[0].value
    ordered = [name for name in statement.subject_names if name in page.context.orders]
    if ordered and (page.change is not Revision.NONE or _says_as_above(statement)):
        return min(ordered)
    others = (unit for unit, _ in reversed(page.context.aims) if unit not in statement.subject_names)
    is_own = page.context.last_ordered in statement.subject_names
    return next(others, page.context.last_ordered) if is_own else page.context.last_ordered


def as_last_turn(stated: Statement, interpreter: Interpreter, is_in_line: bool) -> Fit:
    """Only an attack is repeated, since a move or a launch would not be the same."""
    page = interpreter.page
    statement = resolved(replace(stated, time=""), page.context)
    statement.subjects = statement.subjects or page.context.inherited(is_in_line)
    fit = Fit(statement, actors=page.own_names(statement.subjects), has_own_subject=True)
    for name in fit.actors:
        if _has_order_that_stands(name, stated, page):
            fit.drafts.append(Draft(name, HOLD, forgoes=(HOLD,)))
        else:
            _repeat_attack(name, fit, interpreter)
    if not fit.drafts:
        fit.lack = NO_LAST_ATTACK
    return fit


def _has_order_that_stands(name: str, stated: Statement, page: Page) -> bool:
    """'Pike as before' speaks of this turn, if an earlier post has ordered her."""
    is_ordered = any(each.stands and each.draft.unit == name for each in page.recent_before)
    return is_ordered and not stated.has(Part.TIME, "past") and "last" not in page.line.text.lower()


def _repeat_attack(name: str, fit: Fit, interpreter: Interpreter) -> None:
    field = interpreter.field
    orders = field.last_turn(name)
    attacks = [each for each in orders if _is_attack(each, field)]
    if fit.statement.verbs:
        fit.drafts += _at_same_target(name, attacks, fit.statement, interpreter)
    elif not fit.statement.things:
        fit.drafts += attacks
        if attacks != orders:
            fit.ask(f"{name} did more than attack last turn. Is the attack all that it repeats?")


def _at_same_target(name: str, attacks: list[Draft], statement: Statement, interpreter: Interpreter) -> list[Draft]:
    """For 'attacks the same ship as last turn'."""
    targets = list({each.target for each in attacks})
    if len(targets) != 1:
        return []
    details = [each for each in statement.details if each.part not in (Part.UNIT, Part.SAME)]
    own = replace(statement, subjects=units_called([name]), details=[*units_called(targets), *details])
    drafts = interpreter.interpret(own).drafts
    for draft in drafts:
        if draft.action == attacks[0].action:
            draft.otherwise = attacks[0].otherwise
    return drafts


def _is_attack(order: Draft, battlefield: Battlefield) -> bool:
    units = battlefield.units
    return order.target in units and units[order.target].side != units[order.unit].side
