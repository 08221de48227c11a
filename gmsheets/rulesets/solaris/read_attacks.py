"""Reads a ship's attacks from a player's post: one, or as many as its Targets."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from gmsheets.core.clause import TARGET_LINKS, Clause, distinct
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.tables import State
from gmsheets.core.values import either
from gmsheets.rulesets.solaris.combat import DEFAULT_WEAPON
from gmsheets.rulesets.solaris.read_orders import type_of
from gmsheets.rulesets.solaris.read_targets import claim_dice, most_targets, shares
from gmsheets.rulesets.solaris.stats import all_stats

_LISTING_LINKS = ("", "at", "to", "after", "for")
_ALSO = "also|too|as well|in addition|(?:second|third|other|next) (?:target|attack|shot)"
_INSTEAD = r"instead|make (?:that|it)|chang\w+|switch\w*|meant?"

# The marks on a Draft.
_FOR_GROUP = "for a group"
_ON_TOP = "on top of its other attacks"


def attack(clause: Clause) -> list[Draft]:
    """It may come in two halves: 'Target the Tyrant. Use missiles.'"""
    aimed = clause.last("Attack")
    if aimed and not aimed.with_ and _names_only_a_weapon(clause):
        return _second_halves(clause, aimed)
    if most_targets(clause) == 1:
        return [_one_attack(clause)]
    drafts = _several_attacks(clause) or [_one_attack(clause)]
    _doubt_unsaid_weapon(clause, drafts[0])
    _mark_salvo(clause, drafts)
    return drafts


def _second_halves(clause: Clause, aimed: Draft) -> list[Draft]:
    """The weapon is for that attack, and for any others of its salvo that lack one."""
    weapon = _weapon(clause)
    others = [each for each in _earlier_attacks(clause) if _goes_with(each, aimed) and not each.with_]
    return [replace(each, with_=weapon, continues=each) for each in [*others, aimed]]


def _one_attack(clause: Clause) -> Draft:
    aimed = clause.last("Attack")
    draft = clause.order("Attack", clause.enemy(), _weapon(clause))
    if not clause.find(Part.UNIT) and (corrected := clause.corrected()):  # 'Pike still fires'
        draft.with_ = draft.with_ or corrected.with_
    if aimed and clause.is_sequel and _are_halves(aimed, draft):
        draft.with_ = draft.with_ or aimed.with_
        draft.continues = aimed
    return draft


def _several_attacks(clause: Clause) -> list[Draft]:
    """'Lasers on Lance and Pike'. Empty unless the clause plainly lists targets."""
    mentions = clause.take_units(clause.is_hostile, TARGET_LINKS)
    if not _is_list(clause, mentions):
        return []
    targets: dict[str, Mention] = {}
    for mention in mentions:
        for name in clause.choose_all(mention, clause.is_hostile, clause.is_targetable):
            targets.setdefault(name, mention)
    if len(targets) == 1:
        return []
    _doubt_list(clause, targets, mentions)
    weapons = _weapons_for(clause, mentions)
    drafts = {clause.order("Attack", name, weapons[mention]): mention for name, mention in targets.items()}
    claim_dice(clause, drafts)
    return list(drafts)


def _is_list(clause: Clause, targets: list[Mention]) -> bool:
    """'Lance and Pike' is one. 'Lance or Pike' and 'Lance for what Pike did' are not."""
    for before, word in pairwise(clause.details):
        is_next_item = word.is_jointed or before.part in (Part.WEAPON, Part.DICE)
        if word in targets[1:] and not (is_next_item and word.link in _LISTING_LINKS):
            return False
    return bool(targets) and not clause.says("or|else|otherwise")


def _doubt_list(clause: Clause, targets: dict[str, Mention], mentions: list[Mention]) -> None:
    if len(set(targets.values())) < len(mentions):
        clause.ask("A target is named twice. Check each attack's weapon and dice.")
    if len(clause.actors) == len(targets) and not clause.says("each|both|all"):
        clause.ask("Does each ship attack all of these, or one of them? Delete any rows that are not meant.")


def _weapons_for(clause: Clause, targets: list[Mention]) -> dict[Mention, str]:
    named = clause.find(Part.WEAPON)
    runs = shares(targets, named)
    if not named:
        return dict.fromkeys(targets, _weapon(clause))
    if not all(runs.get(target) for target in targets):
        clause.ask("Which weapon is meant for which target?")
    clause.take(Part.WEAPON)
    others = [each for each in clause.details if each not in named]
    return {target: _weapon(replace(clause, details=[*others, *runs.get(target, [])])) for target in targets}


def _doubt_unsaid_weapon(clause: Clause, draft: Draft) -> None:
    """As in 'fires missiles at Lance, and hits Pike too'."""
    before = clause.last_in_line("Attack")
    if before and not draft.with_ and before.with_ not in ("", DEFAULT_WEAPON):
        clause.ask(f"Is this attack with {before.with_} too, or with {DEFAULT_WEAPON}?")


def _earlier_attacks(clause: Clause) -> list[Draft]:
    return [each for each in clause.earlier if each.unit == clause.unit and each.action == "Attack"]


def _mark_salvo(clause: Clause, drafts: list[Draft]) -> None:
    """Notes on each attack which others of the ship's it is meant to stand beside."""
    marks = {_beside(each.target) for each in drafts}
    if clause.is_for_group:
        marks.add(_FOR_GROUP)
    elif clause.says(_ALSO):
        marks.add(_ON_TOP)
    elif not clause.amended:
        marks.update(_beside(each.target) for each in _earlier_attacks(clause) if _FOR_GROUP not in each.marks)
    elif len(drafts) == 1:
        _doubt_correction(clause, drafts[0])
    for draft in drafts:
        draft.marks |= marks


def _doubt_correction(clause: Clause, draft: Draft) -> None:
    attacks = [each for each in clause.amended if each.unit == clause.unit and each.action == "Attack"]
    targets = distinct(each.target for each in attacks)
    is_plain = clause.says("not|instead of|rather than") or (len(targets) == 1 and clause.says(_INSTEAD))
    if targets and draft.target not in targets and not is_plain:
        clause.ask(f"{clause.unit} may attack several ships. Does this replace an attack, or come on top?")


def _beside(target: str) -> str:
    return f"beside {target}"


def _goes_with(one: Draft, later: Draft) -> bool:
    """Whether they are two attacks of one salvo."""
    is_meant_beside = _beside(one.target) in later.marks or _ON_TOP in later.marks
    return one.action == later.action and one.target != later.target and is_meant_beside


def _names_only_a_weapon(clause: Clause) -> bool:
    return bool(clause.find(Part.WEAPON)) and not clause.take_units(clause.is_hostile)


def _are_halves(one: Draft, other: Draft) -> bool:
    return one.target == other.target and not (one.with_ and other.with_)


def _weapon(clause: Clause) -> str:
    """Blank if none is named."""
    clause.take(Part.NUMBER, "1")  # fires one missile
    stated = [each for each in clause.take(Part.WEAPON) if each.link != "except"]
    meant = [each for each in stated if not each.is_aside] or stated[:1]
    weapons = distinct(clause.weapon(each, type_of(clause).weapons) for each in meant)
    clause.doubt_strange_weapon()
    if len(weapons) > 1:
        clause.ask(f"An attack is with one weapon. Is it {either(weapons)}?")
    if not weapons:
        _doubt_lasers(clause)
    return weapons[0] if weapons else ""


def _doubt_lasers(clause: Clause) -> None:
    """A blank weapon is Lasers, which a player who 'bombs' or 'fires everything' hardly means."""
    carried = list(type_of(clause).weapons)
    is_bombing = "bomb" in clause.verb
    is_everything = any(clause.says_before(each, "all|all of") for each in clause.find(Part.TERM, "guns"))
    is_ruled_out = bool(clause.find(Part.WEAPON))  # not the lasers
    if len(carried) > 1 and (is_bombing or is_ruled_out or is_everything or clause.says("(?:fires?|with) everything")):
        clause.ask(f"An attack is with one weapon. Is it {either(carried)}?")


def contradicts(one: Draft, later: Draft) -> bool:
    """A ship has one action, which may be several attacks, and a fleet retreat comes on top of it."""
    if _goes_with(one, later):
        return False
    return (one.action == "Fleet retreat") == (later.action == "Fleet retreat")


def review(state: State, drafts: list[Draft]) -> list[Draft]:
    """Asks about each attack that is beyond its ship's Targets."""
    stats = all_stats(state)
    counts = Counter[str]()
    for draft in drafts:
        if draft.action == "Attack" and draft.unit in stats:
            counts[draft.unit] += 1
            most = stats[draft.unit].targets
            if 1 < most < counts[draft.unit]:
                draft.ask(f"{draft.unit} can attack only {most} ships in a turn. Which are meant? Delete the others.")
    return drafts
