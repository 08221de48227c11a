"""Reads a ship's fire, and a squadron's attacks, from a player's post."""

from dataclasses import dataclass, field

from gmsheets.core.clause import TARGET_LINKS, Clause, fit
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.tables import State
from gmsheets.core.values import either, listed, quoted
from gmsheets.rulesets.naval.tables import FIGHTER_TYPES, SHIPS, SQUADRONS, WEAPONS, Ship, Squadron


@dataclass
class Guns:
    """'Half of her turbolasers', '20 ions', 'the rest'."""

    weapon: Mention | None = None
    count: int | None = None
    is_half: bool = False
    is_rest: bool = False
    is_jointed: bool = field(default=False, compare=False)  # a comma or 'and' leads to them


@dataclass
class Salvo:
    guns: list[Guns] = field(default_factory=list)
    targets: list[Mention] = field(default_factory=list)
    names_target_first: bool = False


def squadron_of(clause: Clause, name: str = "") -> Squadron | None:
    return next((each for each in clause.state.rows(SQUADRONS) if each.name == (name or clause.unit)), None)


def ship_of(clause: Clause, name: str = "") -> Ship | None:
    return next((each for each in clause.state.rows(SHIPS) if each.name == (name or clause.unit)), None)


def is_bomber(state: State, squadron: Squadron) -> bool:
    return "bomber" in squadron.type.lower()


def _has_torpedoes(state: State, squadron: Squadron) -> bool:
    armament = squadron.armament or next(
        each.armament for each in state.rows(FIGHTER_TYPES) if each.name == squadron.type
    )
    torpedoes = {weapon.name for weapon in state.rows(WEAPONS) if weapon.torpedo}
    return any(name in torpedoes for _, name in armament)


def attack(clause: Clause) -> list[Draft]:
    """A ship fires. A squadron does whatever suits its target."""
    squadron = squadron_of(clause)
    if not squadron:
        return _fire(clause)
    weapons = clause.take(Part.WEAPON)
    torpedoes = {weapon.name for weapon in clause.state.rows(WEAPONS) if weapon.torpedo}
    if any(torpedoes.issuperset(each.values) for each in weapons):
        return bombing_run(clause)
    target = clause.enemy()
    if squadron_of(clause, target):
        return [clause.order("Dogfight", target)]
    if not weapons and squadron.bombing_run == target and clause.verb.startswith(("drop", "release")):
        return [clause.order("Bomb", target)]
    if not weapons and squadron.bombing_run == target:
        clause.ask(f"{squadron.name} has prepared a bombing run on {target}. Does it bomb, or strafe?")
        return [clause.order("Bomb", target)]
    if not weapons and is_bomber(clause.state, squadron) and _has_torpedoes(clause.state, squadron):
        clause.ask(f"{squadron.name} are bombers. Do they strafe {target}, or prepare a bombing run?")
    return [clause.order("Strafe", target)]


def guns_go(clause: Clause) -> list[Draft]:
    """'The quads go on Fang.'"""
    fit(ship_of(clause) and (clause.find(Part.WEAPON) or clause.find(Part.NUMBER)))
    return _fire(clause)


def dogfight(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause))
    if clause.units[clause.unit].status == "Dogfighting" and not clause.find(Part.UNIT):  # it fights on
        return [Draft(clause.unit, "Hold", forgoes=("Move",))]
    target = clause.enemy(lambda name: bool(squadron_of(clause, name)))
    fit(squadron_of(clause, target) or "dogfight" in clause.verb, f"{target} is no squadron.")
    clause.take_units(clause.is_friend)  # whose dogfight it joins
    return [clause.order("Dogfight", target)]


def _ship_to_attack(clause: Clause) -> str:
    clause.take(Part.WEAPON)
    return clause.enemy(lambda name: not squadron_of(clause, name))


def strafe(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause) or not clause.is_for_group)
    return [clause.order("Strafe", _ship_to_attack(clause))]


def prepare_bombing(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause))
    fit(not clause.says("strafe|strafing"))
    return [clause.order("Prepare bombing", _ship_to_attack(clause))]


def bomb(clause: Clause) -> list[Draft]:
    squadron = squadron_of(clause)
    fit(squadron and (squadron.bombing_run or not clause.is_for_group))
    assert squadron
    if clause.verb.endswith("bombing") and not squadron.bombing_run:
        return prepare_bombing(clause)
    clause.take(Part.WEAPON)
    names_target = clause.take_units(clause.is_hostile, TARGET_LINKS)
    target = clause.one_of(names_target, squadron.bombing_run.__eq__) if names_target else ""
    fit(target or squadron.bombing_run, "It names no target.")
    return [clause.order("Bomb", target)]


def bombing_run(clause: Clause) -> list[Draft]:
    """The words are the same for both halves of a run, so it is whichever half is due."""
    squadron = squadron_of(clause)
    fit(squadron)
    assert squadron
    targets = [name for each in clause.find(Part.UNIT) for name in each.values if clause.is_hostile(name)]
    is_due = bool(squadron.bombing_run) and (not targets or squadron.bombing_run in targets)
    return bomb(clause) if is_due else prepare_bombing(clause)


def _fire(clause: Clause) -> list[Draft]:
    ship = ship_of(clause)
    assert ship
    salvos = _salvos(clause)
    if not any(salvo.targets for salvo in salvos):
        corrected = clause.corrected()
        fit(corrected and salvos, "It names no target.")
        assert corrected
        salvos[0].targets = [Mention(Part.UNIT, corrected.target, (corrected.target,))]
    clause.doubt_strange_weapon()
    if (
        len(salvos) > 1
        and not salvos[0].guns
        and any(each.weapon and each.weapon.joint == "comma" for each in salvos[1].guns[1:])
    ):
        clause.ask("It is not clear which guns fire at which target. Are these rows right?")
    drafts: list[Draft] = []
    for salvo in salvos:
        fit(salvo.targets, "It names no target for some of the guns.")
        drafts += _orders(clause, ship, salvo, drafts)
    aimed = clause.last("Fire") if clause.is_sequel else None
    if aimed and "aim only" in aimed.marks and aimed.target == drafts[0].target:
        drafts[0].continues = aimed
    return drafts


def _salvos(clause: Clause) -> list[Salvo]:
    """Pairs the guns with their targets, whichever is named first."""
    targets = clause.take_units(clause.is_hostile, TARGET_LINKS)
    salvos = [Salvo()]
    waiting = Guns()
    details = [each for each in clause.details if each.link != "except"]
    for detail, following in zip(details, [*details[1:], None], strict=False):
        salvo = salvos[-1]
        if detail.joint not in ("", "mark") and waiting.count and detail.part is not Part.UNIT:
            clause.ask(f"It is not clear what the {waiting.count} counts. Is Count right?")
        waiting.is_jointed |= detail.joint not in ("", "mark") and detail not in targets
        if detail in targets:
            if waiting != Guns():
                salvo = _add_guns(salvos, waiting, has_target_ahead=True)
            if salvo.names_target_first and salvo.guns:
                salvos.append(salvo := Salvo())
            salvo.names_target_first |= not salvo.guns
            salvo.targets.append(detail)
            waiting = Guns()
        elif detail.part is Part.NUMBER and waiting != Guns() and detail.link == "of":
            pass  # 25 of her 40
        elif detail.part is Part.NUMBER and _counts_the_last(detail, following, salvo):
            salvo.guns[-1].count = int(detail.value)
        elif detail.part is Part.NUMBER and (not detail.is_aside or _is_guns(following)):
            waiting.count, waiting.is_rest = int(detail.value), detail.is_rest
        elif detail.means(Part.TERM, "half", "rest"):
            waiting.is_half, waiting.is_rest = detail.value == "half", detail.is_rest
        elif _is_guns(detail):
            is_restated = detail.is_aside and any(each.weapon for each in salvo.guns)
            waiting.weapon, waiting.is_rest = detail, waiting.is_rest or detail.is_rest
            has_target_ahead = detail.link != "with" and any(each.start > detail.start for each in targets)
            if not is_restated:
                _add_guns(salvos, waiting, has_target_ahead)
            waiting = Guns()
        else:
            continue
        clause.taken.add(detail)
    if waiting.count or waiting.is_half:
        salvos[-1].guns.append(waiting)
    return [salvo for salvo in salvos if salvo.guns or salvo.targets]


def _is_guns(detail: Mention | None) -> bool:
    return bool(detail and (detail.part is Part.WEAPON or detail.means(Part.TERM, "everything", "main guns")))


def _counts_the_last(number: Mention, following: Mention | None, salvo: Salvo) -> bool:
    """As in 'turbolasers x30', 'ions (20)' or 'turbolasers: 20 at Reaver'."""
    is_for_next = _is_guns(following) and following is not None and not following.joint and not following.link
    is_uncounted = bool(salvo.guns) and salvo.guns[-1].count is None and bool(salvo.guns[-1].weapon)
    is_apart = number.joint not in ("", "mark") and bool(salvo.targets) and following is not None
    is_remark = following is not None and following.part is Part.UNKNOWN and not following.joint
    return is_uncounted and not is_for_next and not is_apart and not is_remark


def _add_guns(salvos: list[Salvo], guns: Guns, has_target_ahead: bool) -> Salvo:
    salvo = salvos[-1]
    if salvo.targets and has_target_ahead and (not salvo.names_target_first or guns.is_jointed):
        salvos.append(salvo := Salvo())
    salvo.guns.append(guns)
    return salvo


def _orders(clause: Clause, ship: Ship, salvo: Salvo, earlier: list[Draft]) -> list[Draft]:
    targets = [
        name for each in salvo.targets for name in clause.choose_all(each, clause.is_hostile, clause.is_targetable)
    ]
    targets = list(dict.fromkeys(targets))
    named = [each for each in salvo.guns if each.weapon and each.weapon.part is Part.WEAPON]
    is_restated = bool(named) and all(not each.count for each in salvo.guns if each not in named)
    wanted = [each for each in salvo.guns if each in named or each.is_rest] if is_restated else salvo.guns
    drafts = []
    for guns in wanted or [Guns()]:
        for weapon in _weapons(clause, ship, guns, targets[0], earlier) or [""]:
            counts = _counts(clause, ship, guns, weapon, targets)
            for target, count in zip(targets, counts, strict=False):
                drafts.append(draft := clause.order("Fire", target, weapon, count))
                draft.marks |= _marks(clause, guns)
    return drafts


def _marks(clause: Clause, guns: Guns) -> set[str]:
    marks = {"rest"} if guns.is_rest else set()
    if guns.weapon and guns.weapon.part is Part.TERM:
        marks.add("everything")
    if not guns.weapon and clause.verb.startswith(("target", "aim", "take aim")):
        marks.add("aim only")
    return marks


def _weapons(clause: Clause, ship: Ship, guns: Guns, target: str, earlier: list[Draft]) -> list[str]:
    """Empty for all of them."""
    carried = list(dict.fromkeys(name for _, name in ship.armament))
    catalogue = {weapon.name: weapon for weapon in clause.state.rows(WEAPONS)}
    is_squadron = bool(squadron_of(clause, target))
    useful = [
        name for name in carried if (catalogue[name].percent_vs_fighters if is_squadron else catalogue[name].damage)
    ]
    mention = guns.weapon
    if mention and mention.part is Part.WEAPON:
        own = [name for name in mention.values if name in carried]
        is_family = all(mention.text.lower().rstrip("s") in name.lower().split() for name in own)
        if len(own) > 1 and mention.is_plural and not guns.count and is_family:
            return [name for name in own if name in useful] or own
        enough = {name for number, name in ship.armament if number >= (guns.count or 0)}
        return [clause.weapon(mention, carried, useful.__contains__, enough.__contains__)]
    if excepted := [each for each in clause.take(Part.WEAPON) if each.link == "except"]:
        return [name for name in useful if not any(name in each.values for each in excepted)]
    if mention and mention.value == "main guns" and len(useful) > 1:
        clause.ask(f"{quoted(mention.text)} could be {either(useful)}. Which is meant?")
        return useful[:1]
    before = earlier[-1] if earlier else clause.last("Fire") if clause.is_sequel else None
    if before and before.count and not (mention and guns.count is None):
        return [before.with_]
    if guns.count or guns.is_half or (clause.find(Part.TERM, "evenly") and len(useful) == 1):
        counted = [name for number, name in ship.armament if number == guns.count]
        if guns.count and len(useful) > 1 and len(counted) != 1:
            clause.ask(f"{guns.count} of which weapon? {ship.name} has {listed(useful)}.")
        return (counted or useful)[:1] if guns.count else useful
    return []


def _counts(clause: Clause, ship: Ship, guns: Guns, weapon: str, targets: list[str]) -> list[int | None]:
    """For each target."""
    mounted = sum(number for number, name in ship.armament if name == weapon)
    if len(targets) > 1 and guns.count and clause.says("each|apiece"):
        return [guns.count] * len(targets)
    if len(targets) > 1:
        total = guns.count or mounted
        is_even = guns.is_half or clause.take(Part.TERM, "evenly")
        if not is_even or not total or total % len(targets):
            clause.ask(f"How are the guns shared between {listed(targets)}? Give each row a weapon or a Count.")
        return [total // len(targets) or None] * len(targets)
    if guns.is_half and not guns.is_rest and mounted:
        if mounted % 2:
            clause.ask(f"Half of {mounted} {weapon} is no whole number. How many fire at {targets[0]}?")
        return [(mounted + 1) // 2]
    if guns.is_half and mounted:
        return [mounted // 2 or None]
    return [guns.count]


def named_guns_first(state: State, drafts: list[Draft]) -> list[Draft]:
    """'Everything at the Reaver, and the quads at Fang' keeps the quads back."""
    ordered = list(drafts)
    for broadside in (each for each in drafts if each.action == "Fire" and not each.with_):
        named = [each for each in ordered if each.unit == broadside.unit and each.action == "Fire" and each.with_]
        if named and ordered.index(named[-1]) > ordered.index(broadside):
            ordered.remove(broadside)
            ordered.insert(ordered.index(named[-1]) + 1, broadside)
    return ordered
