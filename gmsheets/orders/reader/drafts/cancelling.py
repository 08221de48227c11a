"""What comes of 'cancel my standing orders'."""

from collections.abc import Sequence

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.durations import Cancellation
from gmsheets.orders.reader.clauses.remainder import Remainder
from gmsheets.orders.reader.drafts import nearby
from gmsheets.orders.reader.drafts.candidates import CANCELS
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import HOLD

_QUALIFYING = (Part.CONDITION, Part.EXCEPT, Part.HEDGE, Part.TIME, Part.NOT)


def cancel(cancellation: Cancellation, line: Remainder, page: Page) -> None:
    """Any new order ends a unit's standing orders, so only a unit that gets no other needs a Hold."""
    named = cancellation.units or page.context.unit_heading
    sentence = line.sentence_of(cancellation.span)
    is_in_doubt = _is_ambiguous(named) or _is_qualified(line.within(sentence), page)
    for unit in _units(named, page):
        is_waiting = _has_waiting_repeat(unit, page)
        if is_waiting or page.battlefield.standing_orders(unit):
            hold = page.add(Draft(unit, HOLD, marks={CANCELS}))
            hold.is_for_rest = not is_waiting
            if is_in_doubt or is_waiting:
                hold.draft.ask(f"The player says {quoted(line.said(sentence))}. Does {unit} stop, and hold?")


def _units(named: Sequence[Mention], page: Page) -> list[str]:
    return page.own_names(named) if named else list(filter(page.owns, page.battlefield.units))


def _has_waiting_repeat(unit: str, page: Page) -> bool:
    """Such an order has yet to be carried out once, which the player may still want."""
    return any(each.draft.repeat and each.draft.unit == unit for each in nearby.orders_among(page.recent_before))


def _is_ambiguous(named: Sequence[Mention]) -> bool:
    return any(len(each.values) > 1 and not each.is_plural for each in named)


def _is_qualified(words: Sequence[Mention], page: Page) -> bool:
    qualifies = any(each.part in _QUALIFYING and not each.means(Part.TIME, "now") for each in words)
    return qualifies or bool(page.doubt or page.line.doubt)
