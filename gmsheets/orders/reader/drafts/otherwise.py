"""Gives a fallback's targets to the orders that it is about, if the rules' Otherwise can do what it asks."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.clause import distinct
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either, listed, quoted
from gmsheets.orders.reader.clauses.choices import Choices
from gmsheets.orders.reader.clauses.context import units_called
from gmsheets.orders.reader.clauses.fallbacks import Fallback
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts import nearby
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.interpreting import Interpreter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import ANY_MODE, EVERY_WEAPON, KINDS_OF_FIRE


class Placing:
    """Of one fallback, once its line has been read. `said` are its words."""

    def __init__(self, fallback: Fallback, choices: Choices, said: str, page: Page) -> None:
        self.fallback = fallback
        self.choices = choices
        self.said = said
        self.page = page
        self.in_line = [each for each in nearby.orders_among(page.in_line) if self._comes_before(each)]

    def place(self) -> bool:
        """False if it fits no order, or asks for another action. Nothing is then changed."""
        orders = self._orders()
        stand_ins = {order: self._stand_ins(order) for order in orders}
        if not orders or not all(stand_ins.values()):
            return False
        for order in self._left_in_doubt(orders):
            order.draft.ask(f"Is {quoted(self.said)} for {order.draft.unit} too? If so, fill in Otherwise.")
        for order, drafts in stand_ins.items():
            is_correction = order.post != self.page.post or self.page.change > order.change
            draft = nearby.taken_up(order, self.said, self.page).draft
            if draft.otherwise and is_correction:
                draft.ask(
                    f"Does {quoted(self.said)} take the place of {listed(list(draft.otherwise))}? Check Otherwise."
                )
                draft.otherwise = ()
            _add(drafts, draft)
        return True

    def _comes_before(self, order: Candidate) -> bool:
        return nearby.place_of_target(order) < self.fallback.span.start

    def _orders(self) -> list[Candidate]:
        """Those that it is about."""
        earlier = [*nearby.above(self.page), *self.in_line]
        is_about_target = self.fallback.is_about_target
        if self.choices.says_whose:
            addressed = nearby.of_units(earlier, self.choices.subjects, self.page)
            pool = addressed if is_about_target else self._last_of_each_unit(addressed)
        elif self.fallback.opens_sentence and is_about_target:
            pool = self.in_line or earlier
        else:
            pool = self._last_aimed(earlier if self.fallback.opens_sentence else self.in_line)
        return self._aimed_at_the_lost(pool, earlier)

    def _aimed_at_the_lost(self, orders: Sequence[Candidate], earlier: Sequence[Candidate]) -> list[Candidate]:
        """Where its condition names no unit, it is about the last target of the `earlier` orders."""
        named = {name for each in self.fallback.lost for name in each.values}
        lost = named or {_last_choice(each) for each in self._last_aimed(earlier)}
        if not named and not self.fallback.is_about_target:
            return list(orders)
        return [each for each in orders if _last_choice(each) in lost]

    def _last_aimed(self, orders: Sequence[Candidate]) -> list[Candidate]:
        """The orders at the last target of the last to act: a group's, or one ship's for each of her guns."""
        own = nearby.of_last_actors(orders)
        if not own or own[-1].clue is not Clue.WHOLE:
            return []
        aimed = nearby.in_last_line(list(filter(self._is_aimed, own)))
        last = max(aimed, key=nearby.place_of_target, default=None)
        return [each for each in aimed if last and each.draft.target == last.draft.target]

    def _last_of_each_unit(self, orders: Sequence[Candidate]) -> list[Candidate]:
        units = distinct(each.draft.unit for each in orders)
        own = ([each for each in orders if each.draft.unit == unit] for unit in units)
        return [each for group in own for each in self._last_aimed(group)]

    def _is_aimed(self, order: Candidate) -> bool:
        return order.draft.target in self.page.battlefield.units

    def _left_in_doubt(self, orders: Sequence[Candidate]) -> list[Candidate]:
        """'Otherwise Malice', standing by itself beneath several units' orders, may be for all or for the last."""
        if self.fallback.is_about_target or self.choices.says_whose or not self.fallback.opens_sentence:
            return []
        units = {each.draft.unit for each in orders}
        neighbours = self.in_line or nearby.in_last_paragraph(nearby.above(self.page))
        return [each for each in neighbours if each.draft.unit not in units and self._could_take_it(each)]

    def _could_take_it(self, order: Candidate) -> bool:
        return self._is_aimed(order) and not order.draft.otherwise

    def _stand_ins(self, order: Candidate) -> list[Draft]:
        """The same order against each of the fallback's targets. None at all, if any would be another order."""
        if order.is_conditional and not self.fallback.is_about_target:  # it is the other half of that condition
            return []
        drafts = [self._stand_in(order, target) for target in self.choices.targets]
        return [each for each in drafts if each] if all(drafts) else []

    def _stand_in(self, order: Candidate, target: Mention) -> Draft | None:
        fit = self._as_an_order(order, target)
        same = [each for each in fit.drafts if each.target in target.values and self._is_same(order.draft, each)]
        if not same or (self.choices.verbs and not fit.is_clean):
            return None
        names = distinct(each.target for each in same)
        if len(names) > 1:
            same[0].question = f"{quoted(target.text)} could be {either(names)}. Which is meant for Otherwise?"
        return same[0]

    def _as_an_order(self, order: Candidate, target: Mention) -> Fit:
        """The game reads the fallback as an order of its own, with the first order's verbs and guns if it has none."""
        guns = self.choices.guns or order.statement.things_of(Part.WEAPON)
        statement = Statement(
            subjects=units_called([order.draft.unit]),
            verbs=self.choices.verbs or order.statement.verbs,
            details=[*guns, _other_than(order.draft, target)],
        )
        return Interpreter(self.page, self.said, earlier=(), amended=(), in_line=set()).interpret(statement)

    def _is_same(self, order: Draft, stand_in: Draft) -> bool:
        return _is_same_action(order, stand_in) and (not self.choices.guns or _has_same_guns(order, stand_in))


def _last_choice(order: Candidate) -> str:
    return (order.draft.target, *order.draft.otherwise)[-1]


def _other_than(order: Draft, target: Mention) -> Mention:
    """'The other cruiser' is not the one that is lost."""
    others = tuple(name for name in target.values if name not in (order.target, *order.otherwise))
    return replace(target, values=others or target.values)


def _is_same_action(order: Draft, stand_in: Draft) -> bool:
    if ANY_MODE in stand_in.marks:
        return order.action in KINDS_OF_FIRE
    return order.action == stand_in.action


def _has_same_guns(order: Draft, stand_in: Draft) -> bool:
    is_unsaid = not stand_in.with_ and EVERY_WEAPON not in stand_in.marks
    return (is_unsaid or stand_in.with_ == order.with_) and stand_in.count in (None, order.count)


def _add(stand_ins: Sequence[Draft], order: Draft) -> None:
    targets = distinct((*order.otherwise, *(each.target for each in stand_ins)))
    order.otherwise = tuple(name for name in targets if name != order.target)
    for each in stand_ins:
        order.ask(each.question)
