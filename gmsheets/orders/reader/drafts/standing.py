"""Gives Repeat to orders, with a question wherever the rules cannot do just what the player says."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmsheets.core.clause import narrowed
from gmsheets.core.speech import Draft
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.durations import Duration, Ending
from gmsheets.orders.reader.drafts import nearby
from gmsheets.orders.reader.drafts.candidates import REFUSAL, Candidate, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import HANGAR_ACTIONS, HOLD, KINDS_OF_GOING, MOVE

_MAY_NOT_BE_MEANT = "Is it to be given every turn? If not, clear Repeat."
_CANNOT_END = "Repeat goes on until the order is void or the unit gets another. If that will not do, clear Repeat."


@dataclass
class Repeating:
    """What one duration does to orders. `said` are its words."""

    duration: Duration
    said: str
    page: Page

    def give(self, orders: Sequence[Candidate], *, is_sure: bool = True) -> None:
        for order in lasting(orders, self.page):
            if order.draft.action != HOLD:
                self._repeat(nearby.taken_up(order, self.said, self.page), is_sure)
            elif is_sure and self._is_plain_hold(order.draft):
                order.draft.repeat = True

    def ask_about(self, orders: Sequence[Candidate]) -> None:
        """For those that the words may cover, and more likely do not."""
        for order in orders:
            is_open = not order.draft.repeat and order.post == self.page.post
            if is_open and not is_for_once(order, self.page) and self.page.battlefield.ruleset.has_standing_orders:
                order.draft.ask(f"Is {quoted(self.said)} for this order too? If so, type Yes in Repeat.")

    def _is_plain_hold(self, hold: Draft) -> bool:
        """A unit holds anyway, so no Hold is worth a question."""
        is_for_good = self.duration.ending is Ending.NONE and self.page.battlefield.ruleset.has_standing_orders
        return is_for_good and REFUSAL not in hold.marks

    def _repeat(self, order: Candidate, is_sure: bool) -> None:
        draft = order.draft
        if not self.page.battlefield.ruleset.has_standing_orders:
            draft.ask(
                f"The player says {quoted(self.said)}, but this game has no standing orders. Is it for this post?"
            )
            return
        draft.repeat = True
        if not self._ends_by_the_rules(draft):
            self._add_question(draft, _CANNOT_END)
        elif not is_sure or order.voice >= Voice.TOLD:
            self._add_question(draft, _MAY_NOT_BE_MEANT)

    def _ends_by_the_rules(self, draft: Draft) -> bool:
        """A standing order ends once it is void, as it is when its unit or all of its targets are lost."""
        if self.duration.ending is not Ending.LOSS:
            return self.duration.ending is Ending.NONE
        lost = {name for each in self.duration.lost for name in each.values}
        return not lost or not lost.isdisjoint((draft.unit, draft.target, *draft.otherwise))

    def _add_question(self, draft: Draft, question: str) -> None:
        """Whatever else the GM is asked, they must hear that Repeat is a guess."""
        if question not in draft.question:
            draft.ask(f"The player says {quoted(self.said)}.")
            draft.question += f" {question}"


def is_for_once(order: Candidate, page: Page) -> bool:
    """As a move to a place is, or a launch."""
    draft = order.draft
    if draft.action == MOVE:
        return draft.target not in page.battlefield.units
    return draft.action in (HOLD, *HANGAR_ACTIONS) or draft.action.startswith(KINDS_OF_GOING)


def lasting(orders: Sequence[Candidate], page: Page) -> list[Candidate]:
    """'Moves to C5 and fires every turn' moves once. An order 'for this turn' is never repeated."""
    undated = (each for each in orders if each.statement.time != "now")
    return narrowed(undated, lambda each: not is_for_once(each, page))
