"""What comes of a statement that is denied."""

from collections.abc import Sequence

from gmsheets.core.clause import distinct, narrowed
from gmsheets.core.dialect import Verb
from gmsheets.core.speech import Draft, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import REFUSAL, Clue
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.interpreting import Interpreter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import HOLD, MOVE


def refusal(statement: Statement, interpreter: Interpreter, before: Statement | None) -> Fit:
    """'Does not fire' is a Hold that forgoes firing. 'Does not fire at the wreck' forgoes nothing."""
    if _may_deny_something_else(statement) and (fit := interpreter.interpret(statement)).is_clean:
        fit.is_loose = True
        return fit
    page = interpreter.page
    names = page.own_names(statement.subjects)
    forgone = _forgone(page.battlefield.verbs_of(statement.verbs))
    if statement.has(Part.NOT, "rather") or _follows_rather(before):  # supports Pike instead of defending
        chosen = {each.draft.action for each in page.in_line if each.draft.unit in names}
        forgone = tuple(action for action in forgone if action not in chosen)
    is_refusal = bool(forgone) and (_is_flat_refusal(statement, page, before) or _stops_standing_order(statement, page))
    fit = Fit(statement, actors=names)
    if is_refusal or statement.has(Part.CHANGE, "cancel"):
        fit.drafts = [Draft(name, HOLD, forgoes=forgone, marks={REFUSAL}) for name in names]
    if len(names) != len(statement.subjects):
        fit.grouped = set(names)
    return fit


def _follows_rather(before: Statement | None) -> bool:
    return before is not None and before.words[-1].means(Part.NOT, "rather")


def _forgone(verbs: Sequence[Verb]) -> tuple[str, ...]:
    """'Does not go' is about moving, and 'no launches' about fighters, though guns may go and be launched too."""
    actions = tuple(distinct(verb.action for verb in narrowed(verbs, lambda verb: not verb.is_everyday)))
    return (MOVE,) if MOVE in actions and all(verb.is_everyday for verb in verbs) else actions


def _is_flat_refusal(statement: Statement, page: Page, before: Statement | None) -> bool:
    """Whether it is clear who refuses, and the verb has no object."""
    has_strange_object = any(each.article for each in statement.strange_words)
    has_object = has_strange_object or any(each.part is not Part.TERM for each in statement.things)
    if statement.words[0].text.lower() in ("nobody", "no one"):  # nobody else moves
        return False
    is_addressed = before or page.context.unit_heading or statement.subjects[0] in statement.words
    return bool(is_addressed or _denies_the_last_order(statement, page)) and not has_object


def _denies_the_last_order(statement: Statement, page: Page) -> bool:
    """As in 'Pike takes the gate. On second thoughts, no gate.'"""
    denied = {verb.action for verb in page.battlefield.verbs_of(statement.verbs)}
    last = (each.draft for each in page.recent[-1:] if each.clue is Clue.WHOLE)
    return any(draft.action in denied and draft.unit in statement.subject_names for draft in last)


def _stops_standing_order(statement: Statement, page: Page) -> bool:
    """As 'Pike stops firing at the Reaver' does, if that is what she does every turn."""
    standing = (
        order for name in page.own_names(statement.subjects) for order in page.battlefield.standing_orders(name)
    )
    return any(order.target in unit.values for order in standing for unit in statement.things_of(Part.UNIT))


def _may_deny_something_else(statement: Statement) -> bool:
    """As in 'Pike needs no encouragement to fire at the Reaver'."""
    denials = [each for each in statement.words if each.part is Part.NOT]
    if not denials:  # keeps her fire on the Reaver
        return bool(statement.things) and any(each.text.lower().startswith("keep") for each in statement.words)
    if not statement.things or not any(each in statement.words for each in statement.subjects):
        return False
    return any(each.start > denials[-1].start and each.text != "longer" for each in statement.strange_lead)
