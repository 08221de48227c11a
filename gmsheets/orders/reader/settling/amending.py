"""Settles one author's orders among themselves: edits, later posts, orders to a whole group, and contradictions."""

from collections import defaultdict
from collections.abc import Sequence

from gmsheets.core.dialect import Dialect
from gmsheets.core.speech import Draft
from gmsheets.core.values import listed, quoted
from gmsheets.orders.reader.drafts.candidates import QUEUED, Candidate, Change, Clue, Finding, Retraction
from gmsheets.orders.reader.drafts.doubts import CONDITIONAL


def amend(findings: Sequence[Finding], dialect: Dialect) -> None:
    """Withdraws the candidates that give way to others, and asks where it cannot tell which should."""
    amender = _Amender(dialect)
    _leave_the_rest([each for each in findings if isinstance(each, Candidate) and each.stands])
    for finding in findings:
        if isinstance(finding, Retraction):
            amender.retract(finding)
        elif isinstance(finding, Candidate) and finding.stands:
            amender.add(finding)
    amender.finish()


def _leave_the_rest(candidates: Sequence[Candidate]) -> None:
    """'Everyone else' is those who have no order of their own."""
    ordered = {each.draft.unit for each in candidates if not each.is_for_rest and each.draft.action != "Roll"}
    for candidate in candidates:
        if candidate.is_for_rest and candidate.clue is Clue.WHOLE and candidate.draft.unit in ordered:
            candidate.is_story = True


class _Amender:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.by_unit: dict[str, list[Candidate]] = defaultdict(list)
        self.all: list[Candidate] = []
        self.retractions: list[tuple[Retraction, list[Candidate]]] = []

    def retract(self, retraction: Retraction) -> None:
        standing = [each for each in self.all if each.stands and not each.is_typed]
        if retraction.is_total:
            for candidate in [each for each in standing if each.post < retraction.post] or standing:
                candidate.withdrawn = f"taken back in line {retraction.line.number}"
        elif standing:
            last = [each for each in standing if each.line is standing[-1].line]
            self.retractions.append((retraction, [*last, *(each for each in standing if each not in last)]))

    def add(self, new: Candidate) -> None:
        own = [each for each in self.by_unit[new.draft.unit] if each.stands]
        self.by_unit[new.draft.unit].append(new)
        self.all.append(new)
        if new.post == QUEUED or new.draft.action == "Roll" or not new.draft.action or new.clue is Clue.WORD:
            return
        own = [each for each in own if each.draft.action != "Roll" and each.clue is not Clue.WORD]
        if twin := next((each for each in own if _is_twin(each, new)), None):
            self._merge(twin, new)
            return
        clashes = [each for each in own if self._clash(each, new)]
        if new.rejects:
            clashes = [
                each for each in own if each.draft.target in new.rejects and each.draft.action == new.draft.action
            ] or clashes
        others = [each for each in own if each.line is not new.line and each.draft.action != "Hold"]
        is_first_of_line = not any(each.line is new.line for each in own)
        if new.change is Change.INSTEAD and not clashes and others and is_first_of_line and not new.draft.forgoes:
            clashes = others if len(others) == 1 and not others[0].is_typed else []
        if new.change is Change.INSTEAD and not clashes and others and is_first_of_line and not new.draft.forgoes:
            new.draft.ask(f"The player changes their mind. Does this replace {_named(others)}? If so, delete that row.")
        for old in clashes:
            self._settle(old, new, is_alone=len(clashes) == 1)

    def _merge(self, old: Candidate, new: Candidate) -> None:
        """An order that is said twice is given once."""
        if old.post != new.post and not old.is_typed and (new.rolls or old.draft.question):
            new.rolls = new.rolls or old.rolls
            self._replace(old, new)
            return
        if old.rolls and new.rolls and old.rolls != new.rolls:
            old.draft.ask("This order is given twice, with different dice. Which stand?")
        old.rolls = old.rolls or new.rolls
        old.draft.with_ = old.draft.with_ or new.draft.with_
        if new.draft.question.startswith(CONDITIONAL) and old.post == new.post:
            old.draft.ask(new.draft.question)
        old.is_for_group &= new.is_for_group
        old.other_lines.append(new.line)
        new.withdrawn = "already ordered"

    def _clash(self, old: Candidate, new: Candidate) -> bool:
        is_later = old.post != new.post or (new.change is not Change.NONE and old.line is not new.line)
        for hold, other in ((old.draft, new.draft), (new.draft, old.draft)):
            if hold.action == "Hold":
                is_afterthought = (
                    hold is new.draft and new.has_subject and (old.line, old.sentence) != (new.line, new.sentence)
                )
                is_later |= is_afterthought and old.is_for_group == new.is_for_group
                is_qualified = hold is old.draft and old.line is new.line and "Move" not in (hold.forgoes or ("Move",))
                is_arrived = old.line is new.line and not new.has_subject and new.change is Change.NONE
                is_qualified |= is_arrived and "refusal" not in hold.marks
                return _forbids(hold, other, is_later) and not is_qualified
        if self.dialect.contradicts(old.draft, new.draft):
            return True
        is_addition = old.post == new.post and new.change is Change.EDIT and "also" in new.said.lower()
        gives_way = (is_later and not is_addition) or old.is_for_group != new.is_for_group
        return gives_way and self.dialect.spoils(old.draft, new.draft)

    def _settle(self, old: Candidate, new: Candidate, *, is_alone: bool) -> None:
        is_change = new.change is not Change.NONE or bool(new.rejects)
        if old.is_typed:
            new.draft.ask(f"You typed {old.draft} on Orders, and both cannot stand. Delete one of the rows.")
        elif old.post == new.post and old.is_for_group != new.is_for_group and not is_change:
            (old if old.is_for_group else new).is_story = True
        elif new.draft.question and not old.draft.question:
            new.draft.question += f" If it stands, delete the row of {old.draft}."
        elif new.draft.action == "Hold" and not new.has_subject:
            new.draft.ask(f"Does this take back {old.draft}? If so, delete that row.")
        elif old.post != new.post or is_change:
            if is_change:
                _inherit(old.draft, new.draft, is_alone)
            self._replace(old, new)
        else:
            new.draft.ask(f"The post also has {old.draft}, and both cannot stand. Delete one of the rows.")

    def _replace(self, old: Candidate, new: Candidate) -> None:
        old.withdrawn = f"replaced by line {new.line.number}"
        old.successor = new
        if (old.rolls or old.draft.roll) and not new.rolls:
            new.draft.ask(
                f"This replaces {old.draft}, for which the player had rolled. Do those dice stand? They were in {quoted(old.said)}."
            )

    def finish(self) -> None:
        for retraction, earlier in self.retractions:
            if all(each.stands for each in earlier):
                for candidate in (each for each in earlier if each.line is earlier[0].line):
                    candidate.draft.ask(f"The player goes on: {quoted(retraction.said)}. Does this order stand?")
        for candidates in self.by_unit.values():
            standing = [each for each in candidates if each.stands and each.post != QUEUED]
            is_busy = any(each.stands and each.draft.action not in ("Hold", "Roll") for each in candidates)
            holds = [each for each in standing if each.draft.action == "Hold" and not each.draft.question]
            for hold in holds if is_busy else holds[1:]:
                hold.is_story = hold.is_idle_hold = True


def _is_twin(old: Candidate, new: Candidate) -> bool:
    one = old.draft
    other = new.draft
    is_same = (one.action, one.target, one.with_, one.count) == (other.action, other.target, other.with_, other.count)
    is_vaguer = (one.action, one.target) == (other.action, other.target) and not (one.with_ and other.with_)
    is_same = is_same or (is_vaguer and one.action != "Fire" and old.post == new.post)
    is_same = is_same or (one.action == other.action == "Bomb" and not (one.target and other.target))
    is_more_guns = old.line is new.line and bool(one.count) and old.is_for_group == new.is_for_group
    return is_same and one.forgoes == other.forgoes and not is_more_guns


def _forbids(hold: Draft, other: Draft, is_later: bool) -> bool:
    """Within a post, a bare 'hold' may mean only 'do not move'. A turn on the spot is no move."""
    if other.action == "Hold":
        return False
    if not hold.forgoes and is_later:
        return True
    return other.action in (hold.forgoes or ("Move",)) and (other.action != "Move" or bool(other.target))


def _inherit(old: Draft, new: Draft, is_alone: bool) -> None:
    """'Fires at Spite instead' keeps the weapon."""
    if old.action != new.action or not old.with_ or new.with_ or "everything" in new.marks:
        return
    if is_alone:
        new.with_ = old.with_
        new.count = old.count
    else:
        new.ask("This changes more than one earlier order. Is it meant to replace them all?")


def _named(candidates: Sequence[Candidate]) -> str:
    return listed([str(each.draft) for each in candidates])
