"""Which orders a duration is about: those of its clause, its sentence, or the sentence before."""

from collections.abc import Sequence

from gmsheets.core.speech import Draft, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.choices import PAUSES
from gmsheets.orders.reader.clauses.durations import Duration, Ending
from gmsheets.orders.reader.clauses.remainder import Remainder, Span
from gmsheets.orders.reader.drafts import nearby
from gmsheets.orders.reader.drafts.candidates import Candidate, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.standing import Repeating, is_for_once

_DOUBTING = (Part.UNKNOWN, Part.NOT, Part.HEDGE, Part.CONDITION, Part.EXCEPT, Part.TIME)
_BESIDE_A_BARE_DURATION = (*PAUSES, Part.BRACKET, Part.FILLER, Part.FIGURE, Part.ARTICLE, Part.EVERY, Part.LINK)
_OF_A_SUBJECT = (Part.UNIT, Part.PRONOUN, Part.HELPER, Part.SAME, Part.CHANGE)
_MOST_STRANGE_WORDS = 3  # between an order and words that may still be about it


class Covering:
    """Finds the orders that a duration is about, once its line has been read."""

    def __init__(self, duration: Duration, line: Remainder, page: Page) -> None:
        self.duration = duration
        self.line = line
        self.page = page
        self.repeating = Repeating(duration, line.said(duration.span), page)
        self.sentence = line.sentence_of(duration.span)
        self.words = line.within(self.sentence)
        self.in_line = nearby.orders_among(page.in_line)

    def cover(self) -> bool:
        """False if it is about no order."""
        span = self.duration.span
        before = self._orders_in(Span(self.sentence.start, span.start))
        after = self._orders_in(Span(span.start, self.sentence.end))
        if after and (not before or self._opens_a_clause()):
            return self._cover_what_follows(after)
        if before:
            return self._cover_what_precedes(before)
        return self._cover_earlier_sentence()

    def is_heading(self) -> bool:
        """As 'Standing orders:' is, or 'Pike, until further notice:'."""
        if self.page.in_line or self.duration.ending is Ending.EVENT or self.duration.is_only_spoken_of:
            return False
        if len(self.line.within(Span(0, len(self.line.text)), Part.UNKNOWN)) > _MOST_STRANGE_WORDS:
            return False
        if self.line.whole.endswith(":") or self.page.line.is_heading:
            return True
        is_unfinished = self.line.whole[-1].isalpha() and not self.duration.points_back
        return is_unfinished and self._is_bare() and not nearby.in_this_paragraph(self.page)

    def _orders_in(self, span: Span) -> list[Candidate]:
        return [each for each in self.in_line if span.start <= nearby.extent_of(each).start < span.end]

    def _opens_a_clause(self) -> bool:
        """As in ', and from now on Pike fires'."""
        span = self.duration.span
        is_parted_from_next = any(each.part in (Part.JOINT, Part.BRACKET) for each in self.line.after(span)[:1])
        follows_then = any(each.means(Part.JOINT, "and", "then", "while") for each in self.line.before(span)[-1:])
        return follows_then or (not is_parted_from_next and self.line.before(span)[-1].part in PAUSES)

    def _cover_what_follows(self, orders: list[Candidate]) -> bool:
        """At the head of a sentence it covers all of it, and before a colon all of the line."""
        span = self.duration.span
        if self.duration.ending is Ending.EVENT or self._is_mere_condition(orders):
            return False
        if any(each.start < span.start for each in orders[0].statement.subjects if each in self.words):
            orders = [each for each in orders if each.statement.subject_names == orders[0].statement.subject_names]
        elif self.line.text[span.end :].lstrip().startswith(":"):
            orders = self._orders_in(Span(span.start, len(self.line.text)))
        return self._cover_across(Span(span.end, nearby.extent_of(orders[0]).start), orders)

    def _cover_what_precedes(self, orders: list[Candidate]) -> bool:
        """It covers the orders of the last to act. At the end of a sentence, it may be meant for the others too."""
        span = self.duration.span
        of_actors = nearby.of_last_actors(orders)
        own = [each for each in orders if each in of_actors or self._shares_the_loss(each, orders[-1])]
        if self._is_mere_condition(own) or not self._cover_across(
            Span(nearby.extent_of(orders[-1]).end, span.start), own
        ):
            return False
        if not self._orders_in(Span(span.start, self.sentence.end)) and self.duration.ending is Ending.NONE:
            self.repeating.ask_about(orders)
        return True

    def _shares_the_loss(self, order: Candidate, last: Candidate) -> bool:
        """As in 'Pike fires at Spite and Dart strafes her, until she is destroyed'."""
        return self.duration.ending is Ending.LOSS and order.draft.target == last.draft.target

    def _is_mere_condition(self, orders: Sequence[Candidate]) -> bool:
        """In 'waits until...' or 'advances until...', the 'until' is a mere condition."""
        is_until = self.duration.ending in (Ending.LOSS, Ending.EVENT)
        return is_until and all(is_for_once(each, self.page) for each in orders)

    def _cover_across(self, gap: Span, orders: list[Candidate]) -> bool:
        """The words in the gap may show that it is about something else: 'because she hits us every turn'."""
        strange = len(self.line.within(gap, *_DOUBTING, Part.BEING))
        if self.line.within(gap, Part.REASON) or strange > _MOST_STRANGE_WORDS:
            return False
        is_sure = not strange and self._is_said_of_orders(gap)
        if self.duration.ending is Ending.EVENT and not (is_sure and orders[-1].voice <= Voice.PLAIN):
            return False
        self.repeating.give(orders, is_sure=is_sure)
        return True

    def _is_said_of_orders(self, gap: Span) -> bool:
        """Unlike 'I roll every turn', 'as per her standing orders' and 'every turn, starting next turn'."""
        is_of_speaker = gap.end == self.duration.span.start and bool(self.line.within(gap, Part.SPEAKER))
        starts_later = any(each.means(Part.TIME, "later") for each in self.words)
        return not (is_of_speaker or starts_later or self.duration.is_only_spoken_of)

    def _cover_earlier_sentence(self) -> bool:
        """As 'Do this every turn' does, and 'Keep firing until she is destroyed'."""
        is_bare = self._is_bare()
        earlier = self._earlier_orders()
        if self.duration.is_only_spoken_of or not (is_bare or self._may_point_back(earlier)):
            return False
        if not earlier or self._is_mere_condition(earlier):
            return False
        nearest = earlier if self._says_whose() else self._nearest(earlier)
        self.repeating.give(nearest, is_sure=is_bare or self._says_it_again(nearest))
        self.repeating.ask_about(earlier)
        return True

    def _earlier_orders(self) -> list[Candidate]:
        """Those of the units that it names, or else of its line, or else of the paragraph above it."""
        above = nearby.above(self.page)
        if units := [each for each in self.words if each.part is Part.UNIT]:
            return nearby.of_units([*above, *self.in_line], units, self.page)
        return self._orders_in(Span(0, self.sentence.start)) or nearby.in_last_paragraph(above)

    def _nearest(self, orders: list[Candidate]) -> list[Candidate]:
        """The orders of the last sentence."""
        last_line = nearby.in_last_line(orders)
        return [each for each in last_line if each.sentence == last_line[-1].sentence]

    def _says_whose(self) -> bool:
        """As in 'for Pike', 'all of this' or 'these orders'."""
        said = self.repeating.said.lower().split()
        return any(each.part in (Part.UNIT, Part.EVERY) for each in self.words) or not {"these", "those"}.isdisjoint(
            said
        )

    def _is_bare(self) -> bool:
        """Whether its sentence says nothing else, unless whom it is for."""
        allowed = [*_BESIDE_A_BARE_DURATION, *_OF_A_SUBJECT, Part.DICE]
        if self.duration.points_back:
            allowed += (Part.SPEAKER, Part.CAUSE, Part.BEING)
        return not self._names_enemy() and all(each.part in allowed for each in self.words)

    def _may_point_back(self, orders: Sequence[Candidate]) -> bool:
        is_terse = len(self.line.within(self.sentence, Part.UNKNOWN)) <= _MOST_STRANGE_WORDS
        if not is_terse or self._names_enemy() or self.line.within(self.sentence, Part.NOT):
            return False
        return self.duration.points_back or self._has_verb_of(orders)

    def _names_enemy(self) -> bool:
        return any(each.part is Part.UNIT and not self.page.may_own(each) for each in self.words)

    def _has_verb_of(self, orders: Sequence[Candidate]) -> bool:
        verbs = self.page.battlefield.verbs_of(self.line.within(self.sentence, Part.VERB))
        actions = {verb.action for verb in verbs if not verb.is_everyday}
        return any(each.draft.action in actions for each in orders)

    def _says_it_again(self, orders: Sequence[Candidate]) -> bool:
        """As 'Keep firing every turn' does, after an order to fire."""
        is_plain = not self.line.within(self.sentence, *_DOUBTING, Part.BEING, Part.SPEAKER, Part.QUOTE)
        return is_plain and self._has_verb_of(orders)

    def ask_about_missing_order(self) -> None:
        """For 'Pike: same every turn', in a post that gives Pike no order."""
        units = self.page.own_names([each for each in self.words if each.part is Part.UNIT])
        is_meant = self.duration.points_back or bool(units)
        if is_meant and self._is_bare() and not self.page.in_line and not self.duration.is_only_spoken_of:
            question = f"The post says {quoted(self.repeating.said)}, and no order goes with it. Should one?"
            self.page.add(Draft(next(iter(units), ""), question=question))
