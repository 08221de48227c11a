"""Reads how fighter groups split and merge."""

import re
from dataclasses import replace

from gmsheets.core.clause import Clause, distinct, fit, narrowed, required
from gmsheets.core.speech import Draft, Part
from gmsheets.core.values import listed
from gmsheets.core.words import keys_of
from gmsheets.rulesets.jumpgate.read_moves import move_to_meet
from gmsheets.rulesets.jumpgate.read_units import is_friendly_group, is_group, vessel_of

_NUMBER = r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|half)"
_SPLITTING = re.compile(
    r"\b(?:split|detach|divid|peel|separat|breaks? (?:off|away)|two groups|(?:become|form|mak)\w*(?= (?:a )?new group)"
    rf"|(?:takes? {_NUMBER}|{_NUMBER} (?:of|fighters|craft))\b"  # take 6, and call them Wasps
    r"(?=[^.]*\b(?:call them|name them|become)))",
    re.IGNORECASE,
)
_NAMING = (
    r"into|as|named|called|becomes?|becoming|form|forms|forming|designated|styled|dubbed|christened|call ?sign"
    r"|(?:call|calls|calling|name|naming) (?:it|them|em|the new \w+)"
    r"|name is|new \w+ is|(?:the|with) name|name,|new group[:,]?"
)
_AFTER_A_NAME = "with|and|which|then|of|from|at|on|to|(?:go|goe|move|head|fly|flie|proceed|advance)s?"
_NEW_NAME = re.compile(
    rf"(?:\b(?:{_NAMING})|->|→) "
    r"(?!(?:a |the )?new\b|(?:two|called|named|which|to|with)\b|\d\d? |an? )"  # 'into two groups' names nothing
    r"(?:the )?[\"“']?"
    r"(?P<name>(?:No\. )?\w[\w'’#/-]*?(?: \w[\w'’#/-]*?){0,3}?)"  # up to four words, as far as a mark or a link
    rf"(?=['\"”]?(?:$|[,.;:?!()\"”]| (?:{_AFTER_A_NAME})\b| [^\w\s]))",
    re.IGNORECASE,
)
_SQUARE = re.compile(r"[a-z]-?\d+", re.IGNORECASE)
_CRAFT_IN_LINE = re.compile(r"\b\d+(?= (?:\( \d+ \) )?(?:craft|fighters|of)\b)|(?<=split )\d+")
_CRAFT = re.compile(r"\b\d+(?= (?:craft|fighters|of)\b|/\d)")  # '6 craft', '8/4'


def new_names(line: str) -> list[str]:
    """The name that the line gives to a group that it splits off, if it does."""
    splitting = _SPLITTING.search(line)
    if not splitting:
        return []
    names = [found["name"] for found in _NEW_NAME.finditer(line, splitting.end())]
    old = line[: splitting.start()]  # Delta splits: 7 stay as Delta
    names = [name for name in names if not _SQUARE.fullmatch(name) and not re.search(rf"\b{re.escape(name)}\b", old)]
    return [name.title() if line.islower() else name for name in names[:1]]


def split(clause: Clause) -> list[Draft]:
    names = _new_groups(clause)
    if formed := next((each for each in clause.earlier if each.action == "Split" and each.target in names[:1]), None):
        return [_split_again(clause, formed)]
    if names[:1] == [clause.unit] and len(clause.actors) > 1:  # 'to form a new group, Echo Wing'
        return [clause.no_order()]
    fit(vessel_of(clause).is_group and names and names[0] != clause.unit, "It does not name the new group.")
    return [clause.order("Split", names[0], count=_craft(clause, names[0]))]


def _split_again(clause: Clause, formed: Draft) -> Draft:
    """For more words about a split that has been read: '..., calling the new group Echo Wing'."""
    fit(clause.unit in (formed.unit, formed.target))
    count = _craft(clause, formed.target) if clause.unit == formed.unit else formed.count
    return replace(formed, count=count, continues=formed)


def _new_groups(clause: Clause) -> list[str]:
    def is_new(name: str) -> bool:
        return name in clause.units and not clause.units[name].status

    mentioned = [name for each in clause.take_units(is_new) for name in each.values]
    return list(filter(is_new, mentioned + new_names(clause.text) + new_names(clause.line)))


def _craft(clause: Clause, new_group: str) -> int:
    """How many go to the new group."""
    counts = [int(each.value) for each in clause.take(Part.NUMBER)]
    counts += map(int, _CRAFT.findall(clause.text))
    named = re.search(
        rf"(?:,|\band|\bother) (\d+) (?:craft |fighters )?(?:{_NAMING}) {re.escape(new_group)}", clause.text
    )
    if named:  # 8 stay, and 6 become Echo Wing
        return int(named[1])
    whole = vessel_of(clause).craft
    if _take_halving(clause) and whole % 2 == 0:
        counts = [whole // 2]
    earlier = clause.last("Split")
    if not counts and earlier and earlier.count:
        return earlier.count
    counts = counts or list(map(int, _CRAFT_IN_LINE.findall(" ".join(keys_of(clause.line)))))
    count = required(next(iter(counts), 0), "It does not say how many craft.")
    if len(set(counts)) > 1 and not clause.says(rf"(?:split|detach)\w* (?:off )?{count}"):
        clause.ask(f"Which of {listed(distinct(map(str, counts)))} is the number of craft in {new_group}?")
    return count


def _take_halving(clause: Clause) -> bool:
    """Whether the group is to split in half."""
    return bool(clause.take(Part.TERM, "half") or clause.says("in two|evenly"))


def merge(clause: Clause) -> list[Draft]:
    fit(is_group(clause))
    if numbered := _merge_by_numbers(clause):
        return [numbered]
    if named := _merge_as_named(clause):
        return [named]
    others = clause.take_units(lambda name: is_friendly_group(clause, name))
    if not others:
        return [_merge_the_actors(clause)]
    others = narrowed(others, lambda each: each.is_by_name)
    if others[-1].link == "at":
        others = others[-1:]
    other = clause.one_of(others, clause.is_friend)
    if clause.verb.startswith("absorb"):
        return [Draft(other, "Merge", clause.unit)]
    return [*move_to_meet(clause, other), clause.order("Merge", other)]


def _merge_by_numbers(clause: Clause) -> Draft | None:
    """For 'merge 2 into 1', or 'Viper 2 merges into 1'."""
    numbers = clause.find(Part.NUMBER)
    stem = clause.unit.rpartition(" ")[0]
    sisters = {keys_of(name)[-1]: name for name in clause.units if stem and name.rpartition(" ")[0] == stem}
    if not 1 <= len(numbers) <= 2 or numbers[-1].link != "at" or any(each.value not in sisters for each in numbers):
        return None
    *joining, kept = (sisters[each.value] for each in clause.take(Part.NUMBER))
    return Draft(joining[0] if joining else clause.unit, "Merge", kept)


def _merge_as_named(clause: Clause) -> Draft | None:
    """'Merge Alpha into Beta' is Alpha's order, whoever was spoken of before."""
    groups = [each for each in clause.find(Part.UNIT) if len(each.values) == 1 and is_group(clause, each.value)]
    if len(groups) != 2 or groups[0].link or groups[1].link != "at" or clause.is_hostile(groups[0].value):
        return None
    clause.taken.update(groups)
    return Draft(groups[0].value, "Merge", groups[1].value)


def _merge_the_actors(clause: Clause) -> Draft:
    """'Alpha and Beta merge.'"""
    fit(len(clause.actors) == 2, "It names no group to join.")
    first, second = clause.actors
    clause.ask(f"Which name does the merged group keep, {first} or {second}? That one goes in Target.")
    return Draft(second, "Merge", first)
