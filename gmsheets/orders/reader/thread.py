"""Reads a pasted thread, or a single post: every step, in order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from gmsheets.orders.reader.drafts.candidates import QUEUED, Candidate, Finding, StatedPosition, Throw, candidates_among
from gmsheets.orders.reader.judging.judge import Judge
from gmsheets.orders.reader.mentions.fog import Fog
from gmsheets.orders.reader.messages.message import Message, message_from, passages_of, recognise
from gmsheets.orders.reader.messages.owners import find_owner, owners_named
from gmsheets.orders.reader.messages.times import (
    doubt_corrections,
    doubt_turn,
    find_time,
    in_order,
    joined_with_follow_ups,
    withdraw_played_turns,
)
from gmsheets.orders.reader.pasted.authors import Authors
from gmsheets.orders.reader.pasted.markup import bare_lines
from gmsheets.orders.reader.pasted.posts import split_posts
from gmsheets.orders.reader.pasted.stamps import usual_zone
from gmsheets.orders.reader.settling.playing import play_ahead
from gmsheets.orders.reader.settling.positions import Note, Positions
from gmsheets.orders.reader.settling.settle import settle
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.reader.verdicts import Ruling, Verdict, verdicts


@dataclass
class Thread:
    messages: list[Message] = field(default_factory=list)
    orders: list[Candidate] = field(default_factory=list)  # with those of Orders that have gained dice or a question
    replaced: list[Candidate] = field(default_factory=list)  # by a later post in the thread
    notes: list[Note] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    unknown: dict[Candidate, frozenset[str]] = field(default_factory=dict)  # the units, to each order's author
    repeats: bool = False  # it has orders or posts that have been given before


def read_thread(text: str, situation: Situation) -> Thread:
    return _Reader(text, situation).read()


class _Reader:
    def __init__(self, text: str, situation: Situation) -> None:
        self.situation = situation
        self.fog = Fog(situation)
        self.field = self.fog.whole
        self.judge = Judge(self.fog)
        self.is_timed = situation.ruleset.posts == "timed"
        self.thread = Thread()
        self.unsettled: dict[str, list[Finding]] = defaultdict(list)  # by owner
        self.ordered: dict[str, list[Candidate]] = defaultdict(list)  # the candidates among those
        self.settled: list[Candidate] = []  # whatever became of them

        authors = Authors(self.field.owners, {**self.field.cast.handles, **situation.handles})
        known = self.fog.known_to(situation.owner) if situation.owner else self.field
        posts = split_posts(bare_lines(text), authors, known, situation.state.settings.battle_name)
        if self.is_timed:
            posts = joined_with_follow_ups(posts)
        self.zone = usual_zone(text)
        self.posts = in_order(posts, self.zone)
        self.last_results = max((number for number, post in enumerate(self.posts) if post.is_turn_post), default=-1)
        has_one_body = sum(post.has_body for post in posts) == 1
        self.given_time = situation.posted if has_one_body else ""

    def read(self) -> Thread:
        thread = self.thread
        self._take_queued()
        for number, post in enumerate(self.posts):
            thread.messages.append(message_from(post, number, self.field))
            self._read_message(thread.messages[-1])
        for owner in list(self.unsettled):
            self._settle(owner)
        if self.is_timed:
            thread.orders.sort(key=lambda order: order.post)
        else:
            _keep_first_places(thread)
        lines = [passage.line for message in thread.messages for passage in message.passages]
        thread.verdicts = verdicts(lines, self.settled)
        thread.repeats = self._repeats()
        return thread

    def _take_queued(self) -> None:
        if self.is_timed:
            play_ahead(self.situation.queued, self.fog, self.situation.turn)
            return
        for queued in self.situation.queued:
            if unit := self.field.units.get(queued.draft.unit):
                self._keep(unit.owner, [queued])

    def _keep(self, owner: str, findings: Sequence[Finding]) -> None:
        self.unsettled[owner] += findings
        self.ordered[owner] += candidates_among(findings)

    def _read_message(self, message: Message) -> None:
        recognise(message, self.situation, is_alone=len(self.posts) == 1)
        if message.was_read:
            return
        if message.pasted.is_turn_post:
            message.withdraw("a post of gmsheets' own")
        elif self.situation.is_gms:
            self._read_gms(message)
        else:
            self._read_players(message)

    def _date(self, message: Message) -> None:
        if message.number < self.last_results:
            doubt_turn(message)
        if self.is_timed:
            find_time(message, self.zone, self.given_time)

    def _read_players(self, message: Message) -> None:
        message.owner = self.situation.owner or message.pasted.owner
        if not message.owner:
            find_owner(message, self.judge)
        if (known := self.fog.known_to(message.owner)) is not self.field:
            message.passages = passages_of(message.pasted, known)
        self._date(message)
        findings = self.judge.read(message.passages, message.owner, message.number, self.ordered[message.owner])
        candidates = candidates_among(findings)
        withdraw_played_turns(candidates, self.situation.turn, is_alone=len(self.posts) == 1)
        message.cast_doubt(candidates)
        message.has_orders = any(each.stands for each in candidates)
        self._keep(message.owner, findings)
        if self.is_timed:  # each post stands alone, and the next is read against what it leaves
            earlier = [*self.situation.queued, *self.thread.orders]
            orders = self._settle(message.owner)
            doubt_corrections(orders, earlier)
            for order in orders:
                order.posted = message.posted
            play_ahead(orders, self.fog, self.situation.turn)

    def _read_gms(self, message: Message) -> None:
        """The GM's own text may order any owner's units, so it is read as each owner's in turn."""
        self._date(message)
        for owner in owners_named(message.passages, self.field):
            findings = self.judge.read(message.passages, owner, message.number, self.ordered[owner])
            message.cast_doubt(candidates_among(findings))
            self._keep(owner, [each for each in findings if not _is_for_another(each)])
        message.owner = "GM"
        message.has_orders = True

    def _settle(self, owner: str) -> list[Candidate]:
        thread = self.thread
        findings = self.unsettled.pop(owner)
        candidates = self.ordered.pop(owner)
        known = self.fog.known_to(owner)
        orders = settle(findings, known, self.situation.turn)
        if claims := [each for each in findings if isinstance(each, StatedPosition)]:
            questions, notes = Positions(known, owner, orders).check(claims, thread.messages[-1])
            orders = orders + questions
            thread.notes += notes
        thread.orders += orders
        thread.unknown |= dict.fromkeys(orders, known.unknown)
        thread.replaced += filter(_is_replaced_by_later_post, candidates)
        self.settled += (each for each in (*candidates, *orders) if each.post != QUEUED)
        return orders

    def _repeats(self) -> bool:
        withdrawn = {verdict.line for verdict in self.thread.verdicts if verdict.ruling is Ruling.WITHDRAWN}
        repeats_an_order = any(each.is_repeat and each.line.number in withdrawn for each in self.settled)
        return repeats_an_order or any(message.was_read for message in self.thread.messages)


def _is_for_another(finding: Finding) -> bool:
    if isinstance(finding, Throw):
        return bool(finding.beside) and _is_for_another(finding.beside[0])
    return isinstance(finding, Candidate) and (finding.is_foreign or not finding.draft.unit)


def _is_replaced_by_later_post(old: Candidate) -> bool:
    return old.successor is not None and old.post not in (QUEUED, old.successor.post)


def _keep_first_places(thread: Thread) -> None:
    """Sorts the orders by post, but an owner who corrects their orders keeps the place of their first."""
    first: dict[str, int] = {}
    for message in thread.messages:
        if message.has_orders:
            first.setdefault(message.owner, message.number)
    places = {message.number: first.get(message.owner, message.number) for message in thread.messages}
    thread.orders.sort(key=lambda order: places.get(order.post, QUEUED))
