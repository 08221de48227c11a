"""Reads the orders of Fleet Action from a player's post."""

from gmsheets.core.clause import TARGET_LINKS, Clause, Reader, fit
from gmsheets.core.grid import Position, read_position
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.attacks import DIRECT_RANGE, INDIRECT_RANGE
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.tables import (
    ALPHA_STRIKE,
    DATA_LINK,
    FORMATION_STRIKE,
    INTENSIFY,
    SHOOT_AND_SCOOT,
    UNIT_TYPES,
    UNITS,
    WEAPONS,
    Ability,
    Unit,
)

DIRECT, INDIRECT = "Direct fire", "Indirect fire"
ATTACKS = (DIRECT, INDIRECT, FORMATION_STRIKE.name)
_MODES = {"DF": DIRECT, "IF": INDIRECT}
_RANGES = {DIRECT: DIRECT_RANGE, INDIRECT: INDIRECT_RANGE}
_SCOOT = SHOOT_AND_SCOOT.name


def unit_named(state: State, name: str) -> Unit:
    return next(unit for unit in state.rows(UNITS) if unit.name == name)


def modes_of(state: State, unit: Unit) -> dict[str, str]:
    """The action that fires each of its weapons."""
    modes = {weapon.name: weapon.mode for weapon in state.rows(WEAPONS)}
    return {name: _MODES[modes[name]] for _, name in unit.weapons if modes[name] in _MODES}


def _has(clause: Clause, ability: Ability, name: str = "") -> bool:
    kind = unit_named(clause.state, name or clause.unit).type
    return any(ability.name in each.abilities for each in clause.state.rows(UNIT_TYPES) if each.name == kind)


def fire(stated: str) -> Reader:
    """With no mode `stated`, the weapon tells it; or failing that, `review` does."""

    def read(clause: Clause) -> list[Draft]:
        target = clause.enemy()
        modes = modes_of(clause.state, unit_named(clause.state, clause.unit))
        weapons = [each for each in clause.take(Part.WEAPON) if each.link != "except"]
        carried = {modes[name] for each in weapons for name in each.values if name in modes}
        if weapons and not carried and not stated:
            clause.weapon(weapons[0], list(modes))
        if stated and carried and stated not in carried:
            clause.ask(f"That weapon is not for {stated.lower()}. Which kind of fire is meant?")
        if not stated:
            clause.doubt_strange_weapon()
        clause.taken.update(_counts_of_weapons(clause))
        action = stated or (next(iter(carried)) if len(carried) == 1 else "")
        draft = clause.order(action or DIRECT, target)
        earlier = clause.last(*ATTACKS) if clause.is_sequel else None
        if earlier and earlier.target == target and (not action or "any mode" in earlier.marks):
            draft.action, draft.continues = action or earlier.action, earlier
            action = action or ("" if "any mode" in earlier.marks else earlier.action)
        draft.marks |= set() if action else {"any mode"}
        return [draft]

    return read


def _counts_of_weapons(clause: Clause) -> list[Mention]:
    pairs = zip(clause.details, clause.details[1:], strict=False)
    return [one for one, other in pairs if one.part is Part.NUMBER and other.part in (Part.WEAPON, Part.TERM)]


def doubling(ability: Ability, action: str) -> Reader:
    """'Alpha strike on Red Maw' orders the fire too."""

    def read(clause: Clause) -> list[Draft]:
        fit(_has(clause, ability) or not clause.is_for_group)
        has_target = clause.take_units(clause.is_hostile, TARGET_LINKS)
        return [clause.order(ability.name), *(fire(action)(clause) if has_target else ())]

    return read


def formation_strike(clause: Clause) -> list[Draft]:
    clause.take(Part.WEAPON)
    return [clause.order(FORMATION_STRIKE.name, clause.enemy())]


def data_link(clause: Clause) -> list[Draft]:
    """'Lance and Vigil link up' is one order."""
    partners = clause.take_units(clause.is_friend)
    if partners:
        fit(_has(clause, DATA_LINK) or len(partners) == 1)
        tests = (clause.is_friend, lambda name: _has(clause, DATA_LINK, name))
        names = dict.fromkeys(name for each in partners for name in clause.choose_all(each, *tests))
        if clause.verb == "link" and not partners[0].link and clause.says("link .+ (?:with|to)"):  # link Lance to Vigil
            return [Draft(name, DATA_LINK.name, clause.unit) for name in names]
        return [clause.order(DATA_LINK.name, name) for name in names]
    fit(len(clause.actors) > 1, "It names no cruiser to link with.")
    if clause.unit == clause.actors[-1]:
        return [Draft(clause.unit, "Hold", forgoes=("Hold",))]
    return [clause.order(DATA_LINK.name, clause.actors[clause.actors.index(clause.unit) + 1])]


def _destination(clause: Clause) -> str:
    """The end of a path such as 'H11 > H10 > I10'."""
    places = [each for each in clause.find(Part.PLACE) if each.link not in ("from", "not") and not each.about]
    places = [each for each in places if not each.is_aside] or [each for each in places if clause.verb]
    path = places[:1]
    for place in places[1:]:
        if place.link in ("to", "via", "through") or place.joint == "mark" or path[-1].link in ("via", "through"):
            path.append(place)
    ends = [each for each in path if each.link not in ("via", "through")]
    clause.taken.update(path)
    clause.taken.update(each for each in clause.find(Part.NUMBER) if clause.says(rf"{each.text} (?:hex|hexes|to)"))
    if ends and ends[-1].link == "toward":
        clause.ask(f"Does {clause.unit} go all the way to {ends[-1].value}?")
    return ends[-1].value if ends else ""


def move(clause: Clause) -> list[Draft]:
    end = _destination(clause)
    fit(end, "It names no hex.")
    fit(clause.verb or not any(each.link in ("at", "in", "near") for each in clause.taken))
    draft = clause.order("Move", end)
    attack, moved, announced = clause.last(*ATTACKS), clause.last("Move"), clause.last(_SCOOT)
    is_after_attack = attack is not None and (
        moved is None or clause.earlier.index(moved) < clause.earlier.index(attack)
    )
    is_told_after = is_after_attack and (clause.joint == "then" or clause.says("afterwards?|after (?:firing|that)"))
    can_scoot = _has(clause, SHOOT_AND_SCOOT)
    if is_after_attack and can_scoot and (moved or is_told_after or (announced and not announced.target)):
        draft.action = _SCOOT
    elif is_told_after:
        clause.ask(
            f"A unit moves before it fires, and only a scout can move afterwards. Does {clause.unit} move first?"
        )
    elif moved and clause.is_sequel and not attack:
        draft.continues = moved
    elif end == str(unit_named(clause.state, clause.unit).hex) and not clause.amended:
        return [Draft(clause.unit, "Hold", forgoes=("Move",) if clause.verb else ("Hold",))]
    draft.marks |= {"after attack"} if is_after_attack else set()
    return [draft]


def scoot(clause: Clause) -> list[Draft]:
    """With no hex, it only announces the ability, and `review` looks for the second move."""
    end = _destination(clause)
    is_first_move = bool(end) and clause.verb.endswith(("move", "moves")) and not clause.last(*ATTACKS, "Move")
    if is_first_move and "second" not in clause.verb:
        return [clause.order(_SCOOT), clause.order("Move", end)]
    return [clause.order(_SCOOT, end)]


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in ATTACKS and other.action in ATTACKS:
        return True
    return one.action == other.action != DATA_LINK.name and bool(one.target and other.target)


def spoils(one: Draft, other: Draft) -> bool:
    actions = {one.action, other.action}
    return "Reform" in actions and not actions.isdisjoint(("Move", _SCOOT, *ATTACKS))


def review(state: State, drafts: list[Draft]) -> list[Draft]:
    kept: list[Draft] = []
    for draft in drafts:
        own = [each for each in drafts if each.unit == draft.unit and each is not draft]
        if draft.action == _SCOOT and not draft.target:
            if any(each.action == _SCOOT for each in own):
                continue
            draft.ask(f"Where does {draft.unit}'s second move end? Type the hex in Target.")
        if draft.action == DATA_LINK.name and any(_is_reverse(draft, each) for each in kept):
            continue
        if draft.action in _RANGES:
            _settle_fire(state, draft, own)
        kept.append(draft)
    return kept


def _is_reverse(link: Draft, other: Draft) -> bool:
    return (other.action, other.unit, other.target) == (link.action, link.target, link.unit)


def _settle_fire(state: State, draft: Draft, own: list[Draft]) -> None:
    unit = unit_named(state, draft.unit)
    target = next((each for each in state.rows(UNITS) if each.name == draft.target), None)
    moved = next((each for each in own if each.action == "Move" and each.target), None)
    if not target:
        return
    start: Position = read_position(moved.target) if moved else unit.hex
    hexes = distance(start, target.hex)
    if "any mode" in draft.marks:
        _choose_mode(state, draft, own, hexes)
    could_have_hit = distance(unit.hex, target.hex) in _RANGES[draft.action]
    if moved and "after attack" in moved.marks and could_have_hit and hexes not in _RANGES[draft.action]:
        moved.ask(f"A unit moves before it fires, and from {start} {target.name} is out of range. Does it move?")


def _choose_mode(state: State, draft: Draft, own: list[Draft], hexes: int) -> None:
    doubled = [{ALPHA_STRIKE.name: INDIRECT, INTENSIFY.name: DIRECT}.get(each.action) for each in own]
    armed = set(modes_of(state, unit_named(state, draft.unit)).values())
    modes = [DIRECT, INDIRECT]
    for is_likely in (doubled.__contains__, lambda mode: hexes in _RANGES[mode], armed.__contains__):
        modes = list(filter(is_likely, modes)) or modes
    draft.action = modes[0]
    if len(modes) > 1:
        draft.ask(f"Is this direct or indirect fire? At {hexes} hexes it could be either.")
