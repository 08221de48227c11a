"""Reads a pasted thread, or a single post: every step, in order."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from gmsheets.core.orders import Order
from gmsheets.core.problems import Refusal
from gmsheets.core.referee import play_turn
from gmsheets.core.speech import Draft, Part
from gmsheets.core.times import write_time
from gmsheets.core.values import either, quoted
from gmsheets.orders.reader.clauses.context import Context
from gmsheets.orders.reader.drafts.candidates import QUEUED, Candidate, Claim, Clue, Finding, Throw
from gmsheets.orders.reader.drafts.drafting import Drafter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.judging.audit import audit
from gmsheets.orders.reader.judging.weighing import weigh
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.pasted.authors import Authors
from gmsheets.orders.reader.pasted.layouts import plain_lines
from gmsheets.orders.reader.pasted.markup import bare_lines
from gmsheets.orders.reader.pasted.posts import PastedPost, split_posts
from gmsheets.orders.reader.pasted.sections import Passage, passages
from gmsheets.orders.reader.pasted.stamps import stated_time, usual_zone
from gmsheets.orders.reader.settling.amending import amend
from gmsheets.orders.reader.settling.rolls import enter_dice, give_dice, lost_dice
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.reader.verdicts import Verdict, verdicts


@dataclass(eq=False)
class Message:
    """A post, as it has been understood."""

    pasted: PastedPost
    passages: list[Passage]
    digest: str
    owner: str = ""
    posted: str = ""
    doubt: str = ""  # the question that each of its orders raises
    has_orders: bool = False

    @property
    def author(self) -> str:
        is_unknown = self.pasted.handle and not self.pasted.owner and self.doubt
        return self.pasted.handle if is_unknown else self.owner


@dataclass
class Thread:
    messages: list[Message] = field(default_factory=list)
    orders: list[Candidate] = field(default_factory=list)  # with those of Orders that have gained dice or a question
    replaced: list[Candidate] = field(default_factory=list)  # by a later post in the thread
    notes: list[tuple[int, str]] = field(default_factory=list)  # by line
    verdicts: list[Verdict] = field(default_factory=list)


def read_thread(text: str, situation: Situation) -> Thread:
    return _Reader(text, situation).read()


class _Reader:
    def __init__(self, text: str, situation: Situation) -> None:
        self.situation = situation
        self.zone = usual_zone(text)
        self.field = Battlefield(situation.ruleset, situation.state, situation.last_turn)
        self.is_timed = situation.ruleset.posts == "timed"
        self.thread = Thread()
        self.findings: dict[str, list[Finding]] = defaultdict(list)  # by owner
        self.contexts: dict[tuple[str, int], Context] = {}  # by owner and post
        self.candidates: list[Candidate] = []
        owners = {unit.owner for unit in self.field.units.values()}
        authors = Authors(sorted(owners), {**self.field.cast.handles, **situation.handles})
        title = situation.state.settings.battle_name
        self.posts = self._in_order(split_posts(bare_lines(text), authors, self.field.is_unit, title))

    def _in_order(self, posts: list[PastedPost]) -> list[PastedPost]:
        """Some forums show the newest first."""
        times = {post: post.stamp.moment(self.zone) if post.stamp else None for post in posts if post.has_body}
        if not all(times.values()):
            return posts
        return sorted(posts, key=lambda post: _instant(times.get(post)))

    def read(self) -> Thread:
        if self.is_timed:
            self._play([(each.draft, each.posted) for each in self.situation.queued])
        else:
            for queued in self.situation.queued:
                if queued.draft.unit in self.field.units:
                    self.findings[self.field.units[queued.draft.unit].owner].append(queued)
        for pasted in self.posts:
            self._read_post(pasted)
        for owner in list(self.findings):
            self._settle(owner)
        self.thread.orders.sort(key=self._place_in_turn)
        read = [passage.line for message in self.thread.messages for passage in message.passages]
        self.thread.verdicts = verdicts(read, self.candidates)
        return self.thread

    def _place_in_turn(self, order: Candidate) -> int:
        """An owner who corrects their orders keeps the place of their first post."""
        if self.is_timed or order.post == QUEUED:
            return order.post
        owner = self.thread.messages[order.post].owner
        own = (at for at, message in enumerate(self.thread.messages) if message.owner == owner and message.has_orders)
        return next(own, order.post)

    def _read_post(self, pasted: PastedPost) -> None:
        message = Message(pasted, list(passages(plain_lines(pasted.lines), self.field)), self._digest(pasted))
        number = len(self.thread.messages)
        self.thread.messages.append(message)
        seen_in = self.situation.seen.get(message.digest, 0)
        is_old = bool(seen_in) and (seen_in >= self.situation.turn or bool(pasted.stamp and pasted.stamp.clock))
        if seen_in and not is_old and len(self.posts) > 1:
            message.doubt = f"This is word for word a post of turn {seen_in}. Is it meant again?"
        if pasted.is_turn_post or is_old:
            for passage in message.passages:
                passage.line.withdrawn = "read before" if is_old else "a post of gmsheets' own"
            return
        message.owner = self.situation.owner or pasted.owner
        if self.situation.is_gms:
            self._read_for_everyone(message, number)
            return
        if not message.owner:
            self._find_owner(message, number)
        before = [each for each in self.findings[message.owner] if isinstance(each, Candidate)]
        findings = self._draft(message, message.owner, number, before)
        self._doubt_post(message, number)
        candidates = [each for each in findings if isinstance(each, Candidate)]
        self._withdraw_other_turns(candidates)
        for candidate in candidates:
            candidate.draft.ask(message.doubt)
        message.has_orders = any(each.stands for each in candidates)
        self.findings[message.owner] += findings
        if self.is_timed:
            self._play([(each.draft, message.posted) for each in self._settle(message.owner)])

    def _read_for_everyone(self, message: Message, number: int) -> None:
        """The GM's own text may order any owner's units."""
        self._doubt_post(message, number)
        for owner in self._owners_named(message):
            before = [each for each in self.findings[owner] if isinstance(each, Candidate)]
            findings = self._draft(message, owner, number, before)
            others = [
                each for each in findings if isinstance(each, Candidate) and (each.is_foreign or not each.draft.unit)
            ]
            theirs = [each for each in findings if isinstance(each, Throw) and each.beside and each.beside[0] in others]
            self.findings[owner] += (each for each in findings if each not in (*others, *theirs))
            for candidate in (each for each in findings if isinstance(each, Candidate)):
                candidate.draft.ask(message.doubt)
        message.owner = "GM"
        message.has_orders = True

    def _owners_named(self, message: Message) -> list[str]:
        lines = (each.line.text for each in message.passages if not each.line.withdrawn)
        named = (
            each
            for text in lines
            if self.field.names_a_unit(text)
            for each in self.field.mentions(text)
            if each.part is Part.UNIT
        )
        return list(dict.fromkeys(self.field.units[name].owner for each in named for name in each.values))

    def _digest(self, post: PastedPost) -> str:
        """Blind to 'Today' becoming 'Yesterday', and to a forum's buttons and counters."""
        named = [line.text for line in post.body if self.field.names_a_unit(line.text)]
        content = "\n".join([post.handle, post.stamp.clock if post.stamp else "", *named])
        return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:12]

    def _draft(self, message: Message, owner: str, number: int, before: Sequence[Candidate]) -> list[Finding]:
        page = self._new_page(owner, number, before)
        drafter = Drafter(page)
        for passage in message.passages:
            if passage.line.text and not passage.line.withdrawn:
                self.field.expect(passage.line.text, owner)
            drafter.read(passage)
        weigh(page)
        return [*page.findings, *audit(drafter.remarks, page.candidates, self.field, owner)]

    def _new_page(self, owner: str, number: int, before: Sequence[Candidate]) -> Page:
        last = self.contexts.get((owner, number - 1))
        context = last.for_next_message() if last else Context(lambda name: self.field.units[name].owner == owner)
        self.contexts[owner, number] = context
        return Page(self.field, owner, number, before, context)

    def _find_owner(self, message: Message, number: int) -> None:
        """A post with no known author is the owner's whose units it orders."""
        owners = self._owners_named(message)
        scores = {}
        for owner in owners or sorted({unit.owner for unit in self.field.units.values()})[:1]:
            found = (each for each in self._draft(message, owner, number, ()) if isinstance(each, Candidate))
            own = [each for each in found if each.stands and not each.is_foreign and each.draft.unit]
            sure = [each for each in own if each.clue is Clue.WHOLE and not each.draft.question]
            scores[owner] = (
                -min((each.voice for each in sure), default=9),
                len({each.line for each in sure}),
                len(own),
            )
        message.owner = max(scores, key=lambda owner: scores[owner], default="")
        rivals = [owner for owner, score in scores.items() if score[1] and score[:2] == scores[message.owner][:2]]
        handle = message.pasted.handle
        if len(rivals) > 1:
            message.doubt = f"This post does not say whose it is, and could be from {either(rivals)}. Does it stand?"
        elif message.pasted.is_gms:
            message.doubt = "This is from the GM's own post, and no post has a GM's powers. Is it an order?"
        elif handle:
            message.doubt = (
                f"Is {quoted(handle)} {message.owner}? If so, clear this cell, and gmsheets will remember it."
            )

    def _doubt_post(self, message: Message, number: int) -> None:
        stamp = message.pasted.stamp or (
            stated_time(line.text for line in message.pasted.body) if self.is_timed else None
        )
        if any(post.is_turn_post for post in self.posts[number + 1 :]) and not any(
            each.turn for each in message.passages
        ):
            message.doubt = message.doubt or "This was posted before the last turn's results. Is it for this turn?"
        if not self.is_timed:
            return
        if stamp and (moment := stamp.moment(self.zone)):
            message.posted = write_time(moment)
        elif self.situation.posted and len([post for post in self.posts if post.has_body]) == 1:
            message.posted = self.situation.posted
        else:
            message.posted = stamp.text if stamp else "?"
            fault = f"{quoted(stamp.text)} does not give its full date and time" if stamp else "It has no time"
            message.doubt = (
                message.doubt or f"When was this posted? {fault}. Type it under Posted, like 2026-03-02 08:00."
            )

    def _withdraw_other_turns(self, candidates: Sequence[Candidate]) -> None:
        """What is labelled with a turn that has been played is a recap, unless it is all that was pasted."""
        coming = self.situation.turn
        is_all_old = len(self.posts) == 1 and all(
            each.turn and each.turn < coming for each in candidates if each.stands
        )
        for candidate in candidates:
            if candidate.turn and candidate.turn < coming and not is_all_old:
                candidate.withdrawn = f"for turn {candidate.turn}, which has been played"

    def _settle(self, owner: str) -> list[Candidate]:
        findings = self.findings.pop(owner)
        queued = {
            each: (each.draft.question, each.draft.roll)
            for each in findings
            if isinstance(each, Candidate) and each.post == QUEUED
        }
        orphans = give_dice(findings, self.field)
        candidates = [each for each in findings if isinstance(each, Candidate)]
        settled: list[Candidate] = []
        for turn in dict.fromkeys(each.turn or self.situation.turn for each in candidates):
            amend(
                [
                    each
                    for each in findings
                    if not isinstance(each, Candidate) or (each.turn or self.situation.turn) == turn
                ],
                self.field.dialect,
            )
            standing = [each for each in candidates if each.stands and (each.turn or self.situation.turn) == turn]
            drafts = self.field.dialect.review(self.field.state, [each.draft for each in standing])
            by_draft = {each.draft: each for each in standing}
            for draft in set(by_draft) - set(drafts):
                by_draft[draft].is_story = by_draft[draft].is_idle_hold = True
            settled += (each for draft in drafts for each in enter_dice(by_draft[draft], self.field))
        orders = [
            each
            for each in (*settled, *orphans)
            if each.stands and queued.get(each) != (each.draft.question, each.draft.roll)
        ]
        orders += lost_dice(candidates)
        claims = [each for each in findings if isinstance(each, Claim)]
        orders += self._check_claims(claims, orders, owner)
        self.thread.orders += orders
        self.thread.replaced += (
            each for each in candidates if each.successor and QUEUED != each.post != each.successor.post
        )
        self.candidates += (each for each in (*candidates, *orders) if each.post != QUEUED)
        return orders

    def _check_claims(self, claims: Sequence[Claim], orders: Sequence[Candidate], owner: str) -> list[Candidate]:
        """A player may give a position as it was before their orders, or as it will be after them."""
        questions = []
        for unit, places, line in claims:
            actual = self.field.cast.positions.get(unit)
            own = [each for each in orders if unit in (each.draft.unit, each.draft.target)]
            if not actual or any(place in places for place in (actual, *(each.draft.target for each in own))):
                continue
            text = f"The post puts {unit} at {either(list(places))}, but the sheet has {actual}."
            if not self.field.dialect.lists_positions or self.field.units[unit].owner != owner:
                self.thread.notes.append((line.number, text))
            elif own:
                own[0].draft.ask(f"{text} Does the order stand?")
            else:
                draft = Draft(unit, "Move", places[0], question=f"{text} Is that meant as a move?")
                draft.ask(self.thread.messages[-1].doubt)
                questions.append(Candidate(draft, line, line.text, post=len(self.thread.messages) - 1))
        return questions

    def _play(self, drafts: Sequence[tuple[Draft, str]]) -> None:
        """Moves the battle on, so that 'forward 2' in a later post starts from the right square."""
        from gmsheets.core.times import read_time

        with suppress(Refusal, ValueError, LookupError):
            orders = [
                Order(
                    turn=self.situation.turn,
                    posted=read_time(posted),
                    unit=draft.unit,
                    action=draft.action,
                    target=draft.target,
                    with_=draft.with_,
                    count=draft.count,
                )
                for draft, posted in drafts
                if not draft.question or draft.question.startswith("Is '")
            ]
            if orders:
                outcome = play_turn(
                    self.situation.ruleset, self.field.state, orders, self.situation.turn, lambda *die: 1, status=False
                )
                self.field.move_on(outcome.state)


def _instant(moment: datetime | None) -> datetime:
    moment = moment or datetime.min
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
