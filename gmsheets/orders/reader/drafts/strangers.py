"""An order whose subject is a name that no unit has."""

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.context import Context
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.vocabulary.game_words import MOVE

_MOST_SQUARES = 20  # that a move may be counted in
_LONGEST_NAME = 2  # in words


def _opens_with_unknown_number(stated: Statement) -> bool:
    """As in '617 to C5', where it is too large to count squares."""
    first = stated.words[0]
    is_large = first.part is Part.NUMBER and int(first.value) > _MOST_SQUARES
    return is_large and not first.link and bool(stated.things_of(Part.PLACE)) and not stated.things_of(Part.UNIT)


def ask_about_stranger(fit: Fit, stated: Statement) -> None:
    fit.is_guess = True
    if _opens_with_unknown_number(stated):
        for draft in fit.drafts:
            draft.question = f"No unit is called {quoted(stated.words[0].text)}. Is {draft.unit} meant?"
        return
    name = " ".join(word.text for word in stated.strange_lead)
    question = f"No unit is called {quoted(name)}. Is {fit.actors[0]} meant?"
    if stated.strange_lead[0].article == "the":  # the captain fires
        fit.ask(question)
    else:
        fit.ask_about_spelling(question)


def _has_unknown_subject(fit: Fit, stated: Statement, follows_order: bool) -> bool:
    """As in 'Old Tub shoots the Reaver', where no unit has that nickname."""
    lead = stated.strange_lead
    if not stated.verbs or not 0 < len(lead) <= _LONGEST_NAME or stated.has(Part.SPEAKER) or stated.is_subordinate:
        return False
    is_aimed = any(each.part in (Part.UNIT, Part.PLACE) and not each.is_kind for each in fit.taken)
    return is_aimed and _follows_its_subject(stated.verbs[0]) and _may_be_name(lead[0], follows_order)


def is_for_a_stranger(fit: Fit, stated: Statement, context: Context, follows_order: bool) -> bool:
    if _opens_with_unknown_number(stated) or _has_unknown_subject(fit, stated, follows_order):
        return True
    is_steered = not context.unit_heading and _steers_a_stranger(fit, stated)
    return is_steered or _has_unknown_group(stated) or _sends_a_stranger(stated)


def _steers_a_stranger(fit: Fit, stated: Statement) -> bool:
    """As in 'Zorblax: forward 2' or 'Zorblax turns right'."""
    lead = stated.strange_lead
    if not 0 < len(lead) <= _LONGEST_NAME or stated.words[: len(lead)] != stated.strange_words or stated.joint:
        return False
    is_told_how = stated.has(Part.NUMBER) or any(verb.text.lower().startswith("turn") for verb in stated.verbs)
    return fit.drafts[0].action == MOVE and stated.has(Part.TERM) and is_told_how


def _sends_a_stranger(stated: Statement) -> bool:
    """As in 'Pike to C4, Zorblax to C5'."""
    if stated.verbs or len(stated.words) < 2:
        return False
    name, place = stated.words[:2]
    is_name = name.part is Part.UNKNOWN and name.text.istitle() and name.is_jointed and not name.link
    return is_name and place.part is Part.PLACE and place.link == "to"


def _has_unknown_group(stated: Statement) -> bool:
    """As in 'both friggies fire'."""
    return any(each.is_pair for each in stated.strange_lead[:1])


def _follows_its_subject(verb: Mention) -> bool:
    return verb.joint == "mark" or (verb.form is Form.SINGULAR and not verb.article and not verb.link)


def _may_be_name(word: Mention, follows_order: bool) -> bool:
    if word.article == "its":
        return False
    return word.text[0].isupper() or word.article in ("the", "my") or not follows_order
