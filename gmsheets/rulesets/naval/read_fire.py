"""Reads a ship's fire: which guns, and how many of them, at each target."""

from itertools import pairwise
from math import ceil, floor

from gmsheets.core.clause import NO_TARGET, Clause, distinct, fit, narrowed, required
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.values import either, listed, quoted
from gmsheets.rulesets.naval.read_salvos import HALF, AimedGuns, Guns, is_held_back, salvos_in
from gmsheets.rulesets.naval.read_units import ship_of, squadron_of
from gmsheets.rulesets.naval.tables import WEAPONS, Ship

# Marks on a Fire order
REST = "rest"  # 'the rest at Fang'
_EVERYTHING = "everything"  # the player asked for all guns, and did not merely name none
_AIM_ONLY = "aim only"  # 'targets the Reaver', whose guns may be named next

_SOME = (
    r"(?:some|most|part|several|many|few|couple|handful|portion|\d+ ?(?:%|percent|per cent)|\d+/\d\d)(?: of)?"
    r"|all but \w+"
)


def fire(clause: Clause) -> list[Draft]:
    ship = required(ship_of(clause))
    salvos = _aimed_salvos(clause)
    clause.take(Part.TERM, "all")  # all her ions, 6 each
    clause.doubt_strange_weapon()
    if _is_tangled(salvos):
        clause.ask("It is not clear which guns fire at which target. Are these rows right?")
    drafts: list[Draft] = []
    for salvo in salvos:
        fit(salvo.targets, "It names no target for some of the guns.")
        before = drafts[-1] if drafts else _fire_before(clause, salvo)
        drafts += _orders(clause, ship, salvo, before)
    aimed = clause.last_in_line("Fire")
    if aimed and _AIM_ONLY in aimed.marks and aimed.target == drafts[0].target:
        drafts[0].continues = aimed
    return drafts


def guns_go(clause: Clause) -> list[Draft]:
    """'The quads go on Fang.'"""
    fit(clause.find(Part.WEAPON) or clause.find(Part.NUMBER))
    return fire(clause)


def hold_guns(clause: Clause) -> list[Draft]:
    """'Holds the ions back' needs no order, once the guns that do fire have been named."""
    held = {name for each in required(clause.take(Part.WEAPON)) for name in each.values}
    fired = {each.with_ for each in clause.earlier if each.unit == clause.unit and each.action == "Fire"}
    fit(fired and fired.isdisjoint({"", *held}))
    return [clause.no_order()]


def _fire_before(clause: Clause, salvo: AimedGuns) -> Draft | None:
    """'The other 20' may have a line of their own."""
    is_rest = any(each.is_rest and each.count for each in salvo.guns)
    return clause.last("Fire") if is_rest else clause.last_in_line("Fire")


def _aimed_salvos(clause: Clause) -> list[AimedGuns]:
    """A correction may leave its target unsaid: 'ions instead'."""
    salvos = required(salvos_in(clause), NO_TARGET)
    if not any(salvo.targets for salvo in salvos):
        target = required(clause.corrected(), NO_TARGET).target
        salvos[0].targets = [Mention(Part.UNIT, target, (target,))]
    return salvos


def _is_tangled(salvos: list[AimedGuns]) -> bool:
    """'At the Reaver, ions, quads at Fang': the ions could be for either. So could '30-10' at two targets."""
    if any(len(each.targets) > 1 and sum(guns.count is not None for guns in each.guns) > 1 for each in salvos):
        return True
    if len(salvos) < 2 or salvos[0].guns:
        return False
    return any(each.weapon and each.weapon.joint == "comma" for each in salvos[1].guns[1:])


def _orders(clause: Clause, ship: Ship, salvo: AimedGuns, before: Draft | None) -> list[Draft]:
    targets = distinct(
        name for each in salvo.targets for name in clause.choose_all(each, clause.is_hostile, clause.is_targetable)
    )
    drafts = []
    for guns in [*_guns_listed_beside(clause, ship, salvo, targets[0]), *_meant_guns(salvo)]:
        if guns.weapon and clause.says_before(guns.weapon, _SOME):
            clause.ask(f"Only some of the {guns.weapon.text} are to fire. How many? Type that in Count.")
        for weapon in _weapons(clause, ship, guns, targets[0], before) or [""]:
            count = _count(clause, ship, guns, weapon, targets)
            for target in targets:
                draft = clause.order("Fire", target, weapon, count)
                draft.marks = _marks(clause, guns)
                drafts.append(draft)
    return drafts


def _guns_listed_beside(clause: Clause, ship: Ship, salvo: AimedGuns, target: str) -> list[Guns]:
    """The weapons that the first words of 'all batteries and the ions' add to those that are named."""
    vague = _vague_item(salvo)
    if not vague:
        return []
    named = {name for each in salvo.guns if each.weapon for name in each.weapon.values}
    others = [name for name in _useful_weapons(clause, ship, target) if name not in named]
    if "batter" in vague.text.lower():
        others = narrowed(others, lambda name: "batter" in name.lower())
    elif len(others) > 1:
        clause.ask(f"{quoted(vague.text)} could be {either(others)}. Delete the rows that are not meant.")
    return [Guns(Mention(Part.WEAPON, name, (name,))) for name in others]


def _vague_item(salvo: AimedGuns) -> Mention | None:
    """Unnamed guns that an 'and' parts from named ones, unlike those of 'a broadside of ions and quads'."""
    meant = _meant_guns(salvo)
    for one, other in pairwise(salvo.guns):
        if other.weapon and other.weapon.joint == "and":
            if one not in meant:
                return one.weapon
            if other not in meant:
                return other.weapon
    return None


def _meant_guns(salvo: AimedGuns) -> list[Guns]:
    """In 'a full broadside of ions', the broadside is only the ions."""
    names_weapon = any(each.names_weapon for each in salvo.guns)
    counts_others = any(each.count for each in salvo.guns if not each.names_weapon)
    if names_weapon and not counts_others:
        return [each for each in salvo.guns if each.names_weapon or each.is_rest]
    return salvo.guns or [Guns()]


def _marks(clause: Clause, guns: Guns) -> set[str]:
    marks = set()
    if guns.is_rest:
        marks.add(REST)
    if guns.weapon and not guns.names_weapon:
        marks.add(_EVERYTHING)
    if not guns.weapon and clause.verb.startswith(("target", "aim", "take aim")):
        marks.add(_AIM_ONLY)
    return marks


def _weapons(clause: Clause, ship: Ship, guns: Guns, target: str, before: Draft | None) -> list[str]:
    """Empty for all of them. `before` is the ship's previous Fire in the line."""
    useful = _useful_weapons(clause, ship, target)
    mention = guns.weapon
    if mention and guns.names_weapon:
        return _named_weapons(clause, ship, mention, guns.count, useful)
    if held_back := _take_held_back(clause):
        return [name for name in useful if name not in held_back]
    if mention and mention.value == "main guns" and len(useful) > 1:
        batteries = [name for name in useful if "batter" in name.lower() and "batter" in mention.text.lower()]
        if len(batteries) == 1:
            return batteries
        clause.ask(f"{quoted(mention.text)} could be {either(useful)}. Which is meant?")
        return useful[:1]
    return _unnamed_weapons(clause, ship, guns, useful, before)


def _take_held_back(clause: Clause) -> list[str]:
    return [name for each in clause.take(Part.WEAPON) if is_held_back(clause, each) for name in each.values]


def _unnamed_weapons(clause: Clause, ship: Ship, guns: Guns, useful: list[str], before: Draft | None) -> list[str]:
    """Those that a count or a share is of. Empty for all of them."""
    is_everything = guns.weapon is not None and guns.count is None
    if before and before.count and not is_everything:  # 30 ions at the Reaver and 10 at Fang
        return [before.with_]
    if guns.count:
        return _counted_weapon(clause, ship, guns.count, useful)
    is_shared_evenly = bool(clause.find(Part.TERM, "evenly")) and len(useful) == 1
    return useful if guns.share or is_shared_evenly else []


def _carried(ship: Ship) -> list[str]:
    return distinct(name for _, name in ship.armament)


def _useful_weapons(clause: Clause, ship: Ship, target: str) -> list[str]:
    """Those that can hurt the target."""
    catalogue = clause.state.named(WEAPONS)
    if squadron_of(clause, target):
        return [name for name in _carried(ship) if catalogue[name].percent_vs_fighters]
    return [name for name in _carried(ship) if catalogue[name].damage]


def _named_weapons(clause: Clause, ship: Ship, mention: Mention, count: int | None, useful: list[str]) -> list[str]:
    """'Turbolasers' is both her Turbolaser Batteries and her Turbolaser Cannons."""
    carried = _carried(ship)
    own = [name for name in mention.values if name in carried]
    if _is_family_name(mention, own) and mention.is_plural and not count:
        return narrowed(own, lambda name: name in useful)
    enough = {name for number, name in ship.armament if number >= (count or 0)}
    return [clause.weapon(mention, carried, lambda name: name in useful, lambda name: name in enough)]


def _is_family_name(mention: Mention, weapons: list[str]) -> bool:
    family = mention.text.lower().rstrip("s")
    return len(weapons) > 1 and all(family in name.lower().split() for name in weapons)


def _counted_weapon(clause: Clause, ship: Ship, count: int, useful: list[str]) -> list[str]:
    """'All 40 at the Reaver' is the weapon of which she has 40."""
    matching = [name for number, name in ship.armament if number == count]
    if len(useful) > 1 and (len(matching) != 1 or clause.says(r"(?<!all )\w+ of th(?:em|ose|ese)")):
        clause.ask(f"{count} of which weapon? {ship.name} has {listed(useful)}.")
    return (matching or useful)[:1]


def _count(clause: Clause, ship: Ship, guns: Guns, weapon: str, targets: list[str]) -> int | None:
    """How many fire at each target. None is all."""
    mounted = sum(number for number, name in ship.armament if name == weapon)
    if len(targets) > 1:
        return _count_for_each(clause, guns, mounted, targets)
    if not guns.share or not mounted:
        return guns.count
    count = mounted * guns.share
    if guns.is_rest:  # the other half
        return floor(count) or None
    if count.denominator > 1:
        share = "Half" if guns.share == HALF else guns.share
        clause.ask(f"{share} of {mounted} {weapon} is no whole number. How many fire at {targets[0]}?")
    return ceil(count)


def _count_for_each(clause: Clause, guns: Guns, mounted: int, targets: list[str]) -> int | None:
    if guns.count and clause.says("each|apiece"):
        return guns.count
    total = guns.count or mounted
    is_even = guns.share == HALF or clause.take(Part.TERM, "evenly")
    if not is_even or not total or total % len(targets):
        clause.ask(f"How are the guns shared between {listed(targets)}? Give each row a weapon or a Count.")
    return total // len(targets) or None
