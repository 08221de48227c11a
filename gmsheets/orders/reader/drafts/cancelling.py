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
    units = page.own_names(named) if named else list(filter(page.owns, page.battlefield.units))
    sentence = line.sentence_of(cancellation.span)
    is_ambiguous = any(len(each.values) > 1 and not each.is_plural for each in named)
    is_in_doubt = is_ambiguous or bool(page.doubt or page.line.doubt or _qualifies(line.within(sentence)))
    yet_to_stand = {each.draft.unit for each in nearby.orders_among(page.recent_before) if each.draft.repeat}
    for unit in units:
        if unit in yet_to_stand or page.battlefield.standing_orders(unit):
            hold = page.add(Draft(unit, HOLD, marks={CANCELS}))
            hold.is_for_rest = unit not in yet_to_stand
            if is_in_doubt or unit in yet_to_stand:
                hold.draft.ask(f"The player says {quoted(line.said(sentence))}. Does {unit} stop, and hold?")


def _qualifies(words: Sequence[Mention]) -> bool:
    return any(each.part in _QUALIFYING and not each.means(Part.TIME, "now") for each in words)
