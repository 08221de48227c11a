"""Tells the reasons, remarks and requests that order nothing from those that may."""

import re

from gmsheets.core.speech import Part
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.tense import is_present
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import HOLD, RECOVER

_REQUEST = re.compile(r"@?([\w ]+?)[,:] (?:i need|i want|i['’]?d like|can|could|would|will) (?:you|your|u)\b", re.I)


def is_request_to_an_ally(sentence: Sentence, page: Page) -> bool:
    """As in 'Ana, I need your carrier at M11', which names none of the author's own units."""
    request = _REQUEST.match(sentence.text)
    if not request or any(page.may_own(each) and not each.is_kind for each in sentence.find(Part.UNIT)):
        return False
    units = page.battlefield.units.values()
    sides = {unit.side for unit in units if unit.owner == page.owner}
    allies = {unit.owner.lower() for unit in units if unit.side in sides and unit.owner != page.owner}
    return any(ally.startswith(request[1].lower()) for ally in allies)


def is_mere_talk(fit: Fit, page: Page) -> bool:
    """As in 'so that Pike can withdraw'."""
    statement = fit.statement
    if statement.is_condition:
        return not fit.is_clean and not _is_what_follows(fit, page)
    if statement.is_wish_in_a_reason or is_wanted_in_a_reason(fit, page):
        return False
    return _is_mere_reason(fit)


def _is_what_follows(fit: Fit, page: Page) -> bool:
    """As in 'if the Reaver runs Pike shoots', where no comma ends the condition."""
    statement = fit.statement
    is_own_deed = fit.has_own_subject and bool(statement.verbs) and not page.are_foreign(fit.actors)
    return is_own_deed and not statement.has(Part.CONDITION)


def is_wanted_in_a_reason(fit: Fit, page: Page) -> bool:
    """As in 'as I would like her to recharge', or 'Pike holds her fire so that she can recharge'."""
    statement = fit.statement
    if not statement.has(Part.REASON) or not fit.is_clean or statement.is_negated or statement.is_elsewhen:
        return False
    if statement.has(Part.HELPER, "modal"):
        is_now = statement.has(Part.TIME, "now")
        return statement.words[0].text.lower().startswith("so") and (_only_holds(fit, page) or _recovers(fit) or is_now)
    return statement.is_wish_in_a_reason


def _recovers(fit: Fit) -> bool:
    """As in 'Gold flies to C5 so that the Avenger can pick them up'."""
    return any(draft.action == RECOVER for draft in fit.drafts)


def _only_holds(fit: Fit, page: Page) -> bool:
    """Whether the line has so far told its units only what not to do."""
    return {each.draft.action for each in page.in_line if each.draft.unit in fit.actors} == {HOLD}


def _is_mere_reason(fit: Fit) -> bool:
    statement = fit.statement
    if statement.is_reason and statement.has(Part.REASON, "why", "as") and not statement.has(Part.DICE):
        return not _may_order_in_passing(fit)
    if statement.is_reason and _is_wordy_tail(fit):
        return True
    is_reason = statement.is_reason or statement.has(Part.REASON)
    return is_reason and (statement.has(Part.HELPER, "modal") or statement.is_negated)


def _may_order_in_passing(fit: Fit) -> bool:
    """As in 'because Pike is moving to Long 1'."""
    statement = fit.statement
    is_possibility = statement.has(Part.HELPER, "modal") or statement.has(Part.HEDGE) or statement.has(Part.BEING)
    is_direct = fit.has_own_subject and is_present(statement) and not statement.strange_lead
    return fit.is_clean and is_direct and not is_possibility and not statement.is_negated


def _is_wordy_tail(fit: Fit) -> bool:
    """As in 'so that it counts as one volley and DEF comes off only once'."""
    statement = fit.statement
    is_purpose = any(verb.link == "to" for verb in statement.verbs)
    has_matter = statement.things or statement.has(Part.DICE) or fit.has_own_subject
    return len(statement.strange_words) > 1 and not is_purpose and not has_matter
