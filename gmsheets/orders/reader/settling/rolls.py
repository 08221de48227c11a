"""Gives each throw of the dice to the order that it belongs to. None is ever dropped."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.speech import Draft
from gmsheets.core.values import either, quoted
from gmsheets.orders.reader.drafts.candidates import QUEUED, Candidate, Clue, Finding, Throw, Voice
from gmsheets.orders.reader.mentions.battlefield import Battlefield


def give_dice(findings: Sequence[Finding], field: Battlefield) -> list[Candidate]:
    """`findings` are one author's, in order. Returns a question for each throw that has no order at all."""
    actions = field.ruleset.all_actions
    takers = [
        each
        for each in findings
        if isinstance(each, Candidate)
        and each.stands
        and each.draft.action in actions
        and actions[each.draft.action].dice
    ]
    orphans: list[Candidate] = []
    since: list[Candidate] = []  # the orders since the last throw
    last: Candidate | None = None
    for finding in findings:
        if isinstance(finding, Candidate) and finding in takers:
            since.append(finding)
        elif (isinstance(finding, Throw) and not all(each.withdrawn for each in finding.beside or [None] if each)) or (
            isinstance(finding, Throw) and not finding.beside
        ):
            owners = _owners(finding, takers, since, last)
            if owners:
                last = _give(finding, owners)
            else:
                orphans.append(_orphan(finding))
            since = [] if not finding.labels or finding.beside else [each for each in since if each is not last]
    return orphans


def _owners(throw: Throw, takers: list[Candidate], since: list[Candidate], last: Candidate | None) -> list[Candidate]:
    """The orders that it may belong to, likeliest first."""
    if beside := [each for each in throw.beside if each in takers]:
        return [each for each in beside if not each.rolls and not throw.roll.is_damage] or beside[-1:]
    labels = throw.labels or tuple(each.draft.unit for each in throw.beside)
    if labels:
        own = [each for each in takers if each.draft.unit in labels]
        own = [each for each in own if each.clue is Clue.WHOLE and each.voice is not Voice.PASSING] or own
        own = [each for each in own if each.post == max(other.post for other in own)]
        return (
            [each for each in own if each.draft.action != "Roll" or not each.rolls][-1:]
            if len(set(labels)) == 1
            else own
        )
    waiting = [each for each in since if not each.rolls and not each.draft.roll]
    in_post = [each for each in waiting if each.post == throw.post]
    in_paragraph = [each for each in in_post if each.paragraph == throw.paragraph]
    if not waiting and last:
        return [last]
    return in_paragraph or in_post or waiting or [each for each in takers if each.post == throw.post and not each.rolls]


def _give(throw: Throw, owners: list[Candidate]) -> Candidate:
    owner = owners[0]
    if len(owners) > 1:
        choices = either([str(each.draft) for each in owners])
        owner.draft.ask(f"The dice {quoted(throw.text)} could be for {choices}. Put them in the right row's Roll.")
    if throw.roll.fault:
        owner.draft.ask(f"The dice {quoted(throw.text)} {throw.roll.fault}. Type their faces in Roll.")
    owner.rolls.append(throw.roll)
    if throw.line is not owner.line:
        owner.other_lines.append(throw.line)
        owner.said += f" / {throw.line.text[:200]}"
    return owner


def _orphan(throw: Throw) -> Candidate:
    question = (
        f"The dice {quoted(throw.text)} fit no order. Type them in the Roll of the right row, and delete this one."
    )
    draft = Draft(throw.labels[0] if throw.labels else "", "Roll", roll=throw.roll.faces, question=question)
    return Candidate(draft, throw.line, throw.line.text[:600], post=throw.post)


def lost_dice(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A question for each order that has given way and taken its dice with it."""
    kept = {id(roll) for each in candidates if each.stands or each.successor for roll in each.rolls}
    questions = []
    for candidate in candidates:
        if faces := tuple(face for roll in candidate.rolls if id(roll) not in kept for face in roll.faces):
            question = "These dice were for an order that does not stand. If they count, move them to the right row."
            draft = Draft(candidate.draft.unit, "Roll", roll=faces, question=question)
            questions.append(Candidate(draft, candidate.line, candidate.said, post=candidate.post))
    return [each for each in questions if each.post != QUEUED]


def enter_dice(candidate: Candidate, field: Battlefield) -> list[Candidate]:
    """Puts its throws in its Roll. Returns it, with any Roll orders for dice that cannot go there."""
    draft = candidate.draft
    enter = field.dialect.enter_dice
    if not candidate.rolls:
        is_mere_talk = draft.action == "Roll" and not draft.roll and not draft.question and candidate.post != QUEUED
        candidate.is_story = candidate.is_idle_hold = is_mere_talk
        return [candidate]
    if not enter:
        draft.roll += tuple(face for roll in candidate.rolls for face in roll.faces)
        return [candidate]
    others = enter(field.state, draft, candidate.rolls)
    return [candidate, *(replace(candidate, draft=other, rolls=[]) for other in others)]
