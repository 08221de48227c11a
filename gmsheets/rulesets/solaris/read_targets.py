"""Shares out the details of a clause that has several targets: 'lasers on Lance (72) and missiles on Pike (41)'."""

from itertools import groupby

from gmsheets.core.clause import Clause
from gmsheets.core.speech import Draft, Mention, Part, Roll
from gmsheets.rulesets.solaris.stats import all_stats


def most_targets(clause: Clause) -> int:
    return all_stats(clause.state)[clause.unit].targets


def shares(targets: list[Mention], details: list[Mention]) -> dict[Mention, list[Mention]]:
    """The run of details that goes with each target: the one before it if a detail comes first, or else the one after.

    Targets that stand side by side share a run. Nothing is shared out if a run would be left over.
    """
    words = sorted([*targets, *details], key=lambda word: word.start)
    if words[0] in targets:
        words.reverse()
    if words[-1] not in targets:
        return {}
    found: dict[Mention, list[Mention]] = {}
    run: list[Mention] = []
    for are_targets, group in groupby(words, key=lambda word: word in targets):
        if are_targets:
            found |= dict.fromkeys(group, run)
        else:
            run = sorted(group, key=lambda word: word.start)
    return found


def claim_dice(clause: Clause, drafts: dict[Draft, Mention]) -> None:
    """Each draft, given with the mention of its target, claims the dice that go with that target."""
    dice = [each for each in clause.find(Part.DICE) if each.roll]
    runs = shares(list(drafts.values()), dice)
    for draft, target in drafts.items():
        run = runs.get(target, [])
        sharers = [other for other, its_target in drafts.items() if runs.get(its_target) is run]
        rolls = [each.roll for each in run if each.roll]
        has_one_each = len(rolls) == len(sharers) > 1 and all(map(_is_one_d100, rolls))
        draft.claimed = [rolls[sharers.index(draft)]] if has_one_each else rolls


def _is_one_d100(roll: Roll) -> bool:
    return roll.sides == 100 and len(roll.faces) == 1
