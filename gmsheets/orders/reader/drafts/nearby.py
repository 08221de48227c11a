"""The orders that a fallback or a duration may be about, and where their words stand in the line."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gmsheets.core.speech import Mention
from gmsheets.orders.reader.clauses.remainder import Span
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import ROLL


def orders_among(candidates: Iterable[Candidate]) -> list[Candidate]:
    own = (each for each in dict.fromkeys(candidates) if each.stands and not each.is_foreign)
    return [each for each in own if each.draft.action != ROLL and _is_order(each)]


def _is_order(candidate: Candidate) -> bool:
    """An unclear one counts, as 'fires at Zorblax' does. 'Keep firing' only speaks of another."""
    has_object = bool(candidate.draft.target or candidate.statement.strange_words)
    return candidate.clue is Clue.WHOLE or (candidate.clue >= Clue.VERB and candidate.has_subject and has_object)


def in_this_paragraph(page: Page) -> list[Candidate]:
    return [each for each in orders_among(page.recent) if each.paragraph == page.paragraph]


def extent_of(order: Candidate) -> Span:
    """From the first to the last of the words that it comes from, leaving out its subject."""
    words = order.used or order.statement.words
    return Span(min((each.start for each in words), default=0), max((each.end for each in words), default=0))


def place_of_target(order: Candidate) -> int:
    """Where its target is named, or else where its words begin."""
    named = (each.start for each in order.used if order.draft.target in each.values)
    return next(named, extent_of(order).start)


def above(page: Page) -> list[Candidate]:
    """The orders of the lines above. Beneath a unit's name they are only that unit's."""
    orders = [each for each in orders_among(page.recent) if each not in page.in_line]
    if not page.recent:
        orders = _latest_of_each_unit(orders_among(page.recent_before))
    return of_units(orders, page.context.unit_heading, page)


def _latest_of_each_unit(orders: Sequence[Candidate]) -> list[Candidate]:
    """Earlier posts have yet to be settled, so some of their orders may have been replaced."""
    latest = {each.draft.unit: each.post for each in orders}
    return [each for each in orders if each.post == latest[each.draft.unit]]


def of_units(orders: Sequence[Candidate], units: Sequence[Mention], page: Page) -> list[Candidate]:
    """With no units named, all of them."""
    names = page.own_names(units)
    return [each for each in orders if not names or each.draft.unit in names]


def of_last_actors(orders: Sequence[Candidate]) -> list[Candidate]:
    """All the orders of the unit or group whose order is the last."""
    actors = {each.draft.unit for each in orders if each.statement is orders[-1].statement}
    return [each for each in orders if each.draft.unit in actors]


def in_last_line(orders: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in orders if each.line is orders[-1].line]


def in_last_paragraph(orders: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in orders if each.paragraph == orders[-1].paragraph]


def taken_up(order: Candidate, words: str, page: Page) -> Candidate:
    """The order, ready to gain what those words add. One of an earlier post's is given afresh, to replace it."""
    if order.post != page.post:
        earlier = order
        order = page.add(replace(earlier.draft, roll=(), marks=set(earlier.draft.marks)))
        order.said = earlier.said
        order.turn = earlier.turn
        order.statement = earlier.statement
    elif order.line is not page.line and page.line not in order.other_lines:
        order.other_lines.append(page.line)
    if words not in order.said:
        order.said += f" / {words}"
    return order
