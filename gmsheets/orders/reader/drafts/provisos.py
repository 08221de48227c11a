"""Lifts the fallbacks and durations out of each line before it is read, and gives them to its orders afterwards."""

from collections.abc import Container
from dataclasses import dataclass

from gmsheets.core.speech import Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses import durations
from gmsheets.orders.reader.clauses.choices import PAUSES
from gmsheets.orders.reader.clauses.durations import Cancellation, Duration, Ending
from gmsheets.orders.reader.clauses.fallbacks import Fallback, fallbacks_in
from gmsheets.orders.reader.clauses.remainder import Remainder, Span
from gmsheets.orders.reader.drafts import nearby
from gmsheets.orders.reader.drafts.cancelling import cancel
from gmsheets.orders.reader.drafts.candidates import Candidate, Misgiving
from gmsheets.orders.reader.drafts.covering import Covering
from gmsheets.orders.reader.drafts.otherwise import Placing
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.standing import Repeating, is_for_once
from gmsheets.orders.reader.drafts.story import is_wordy
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.game_words import HOLD
from gmsheets.orders.reader.vocabulary.provisos import is_for_this_turn

_SMALL_WORDS = (*PAUSES, Part.BRACKET, Part.LINK, Part.FILLER, Part.VERB, Part.BEING, Part.CHANGE)
_LONGEST_NAME = 2  # in words


@dataclass
class _Heading:
    """As 'Standing orders:' is, over the lines beneath it."""

    repeating: Repeating
    units: list[Mention]  # those that it names, if any
    paragraph: int | None = None  # that of the first order beneath it


class Provisos:
    """For one post. A line is `misread` if a condition was lifted out of it that no order could take.

    The post must then be read again with that line among the `literal` ones, whose conditions are left to the GM.
    """

    def __init__(self, page: Page, literal: Container[int]) -> None:
        self.page = page
        self.literal = literal
        self.misread: set[int] = set()
        self._heading: _Heading | None = None
        self._follows_condition = False  # the line above has one that was not lifted

        # Of the line that is being read:
        self._line = Remainder("", [])
        self._cancellations: list[Cancellation] = []
        self._durations: list[Duration] = []
        self._fallbacks: list[Fallback] = []

    def end_heading(self) -> None:
        self._heading = None

    def lift(self) -> str:
        """Returns what is left of the line."""
        page = self.page
        line = self._line = Remainder(page.line.text, page.battlefield.mentions(page.line.text))
        self._cancellations = durations.lift_cancellations(line)
        self._durations = durations.lift_durations(line)
        self._fallbacks = fallbacks_in(line, page.may_own)
        if page.line.number not in self.literal:
            self._lift_conditions()
        self._durations += durations.other_endings(line)
        return line.text

    def _lift_conditions(self) -> None:
        line = self._line
        readable = [each for each in self._fallbacks if each.choices]
        for fallback in readable:
            line.lift(fallback.span)
            self._note_topic(fallback.lost)
            if fallback.premise:
                line.lift(fallback.premise)
        losses = durations.lift_losses(line)
        self._durations += losses
        for loss in losses:
            self._note_topic(loss.lost)

    def _note_topic(self, lost: list[Mention]) -> None:
        """In 'Until Spite is dead, fire at her', the words that 'her' points to have been lifted."""
        if lost and not self._line.within(Span(0, lost[0].start), Part.VERB):
            self.page.context.note_mentions(lost)

    def attach(self) -> None:
        page = self.page
        for fallback in self._fallbacks:
            self._place(fallback)
        self._cover_beneath_heading()
        for duration in self._durations:
            self._cover(duration)
        for order in page.in_line:
            if order.model:
                _copy_provisos(order, page)
        if page.section not in (Section.RECAP, Section.PLANS, Section.SIGNATURE):
            for cancellation in self._cancellations:
                cancel(cancellation, self._line, page)
        self._follows_condition = self._has_condition(Span(0, len(page.line.text)))

    def _has_condition(self, span: Span) -> bool:
        return bool(self._line.within(span, Part.CONDITION))

    def _place(self, fallback: Fallback) -> None:
        page = self.page
        said = self._line.said(fallback.span)
        if not fallback.choices or page.line.number in self.literal:
            self._ask_about(fallback)
        elif self._answers_a_condition(fallback) or not Placing(fallback, fallback.choices, said, page).place():
            self.misread.add(page.line.number)

    def _answers_a_condition(self, fallback: Fallback) -> bool:
        """As the 'otherwise' does that follows 'if she surrenders'."""
        is_below_one = self._follows_condition and not self.page.in_line
        return not fallback.is_about_target and (is_below_one or self._has_condition(Span(0, fallback.span.start)))

    def _ask_about(self, fallback: Fallback) -> None:
        """Read as plain words, it must neither pass for a sure order nor be passed over."""
        page = self.page
        sentence = self._line.sentence_of(fallback.span)
        orders = [each for each in page.in_line if sentence.start <= nearby.extent_of(each).start < sentence.end]
        if self._may_name_a_target(fallback) and not nearby.orders_among(orders):
            earlier = [each for each in nearby.in_this_paragraph(page) if not is_for_once(each, page)]
            orders += earlier[-1:]
        said = quoted(self._line.said(Span(fallback.span.start, sentence.end)))
        question = f"The player goes on: {said}. Does this order stand? Put any second choice of target in Otherwise."
        for order in orders:
            if order.draft.action != HOLD:
                order.ask(Misgiving(question, is_condition=True))

    def _may_name_a_target(self, fallback: Fallback) -> bool:
        """'If she is gone, Zorblax' may. 'If she is gone I shall be so happy' does not."""
        words = [each for each in self._line.after(fallback.span) if not _is_small(each)]
        if fallback.choices or any(each.part is Part.UNIT for each in words):
            return not is_wordy(self._line.within(self._line.sentence_of(fallback.span)))
        is_strange_name = 0 < len(words) <= _LONGEST_NAME and all(each.part is Part.UNKNOWN for each in words)
        return fallback.opens_sentence and is_strange_name

    def _cover(self, duration: Duration) -> None:
        covering = Covering(duration, self._line, self.page)
        if covering.is_heading():
            units = self._line.within(covering.sentence, Part.UNIT)
            self._heading = _Heading(covering.repeating, units)
        elif covering.cover():
            return
        elif duration.ending is Ending.LOSS:
            self.misread.add(self.page.line.number)
        elif duration.ending is not Ending.EVENT:
            covering.ask_about_missing_order()

    def _cover_beneath_heading(self) -> None:
        """After a blank line, the heading may no longer hold."""
        page = self.page
        if self._heading and _is_another_heading(page):
            self.end_heading()
        heading = self._heading
        orders = nearby.of_units(nearby.orders_among(page.in_line), heading.units, page) if heading else []
        if not heading or not orders or is_for_this_turn(self._line.text):
            return
        if heading.paragraph in (None, page.paragraph):
            heading.paragraph = page.paragraph
            heading.repeating.give([each for each in orders if not is_for_once(each, page)])
        else:
            heading.repeating.ask_about(orders)


def _is_small(word: Mention) -> bool:
    return word.part in _SMALL_WORDS or word.means(Part.ARTICLE, "the")


def _is_another_heading(page: Page) -> bool:
    """As 'One-offs:' is. A unit's name, or 'Attacks:', is only a part of the list."""
    text = page.line.text
    is_styled = text.endswith(":") or page.line.is_heading
    is_of_orders = any(each.part in (Part.UNIT, Part.VERB) for each in page.battlefield.mentions(text))
    return is_styled and (not is_of_orders or is_for_this_turn(text))


def _copy_provisos(copy: Candidate, page: Page) -> None:
    """'Dart does the same' has Pike's second choices too, and stands as long."""
    draft = copy.draft
    models = (each.draft for each in reversed(page.recent) if each.draft.unit == copy.model and each is not copy)
    model = next((each for each in models if (each.action, each.target) == (draft.action, draft.target)), None)
    if model and model.adds_to(draft):
        draft.otherwise = draft.otherwise or model.otherwise
        draft.repeat |= model.repeat
        draft.ask(model.question)
