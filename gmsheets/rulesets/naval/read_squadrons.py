"""Reads a squadron's action: dogfights, strafing and bombing."""

from gmsheets.core.clause import NO_TARGET, TARGET_LINKS, Clause, fit, required
from gmsheets.core.speech import Draft, Part
from gmsheets.core.tables import State
from gmsheets.rulesets.naval.read_units import squadron_of
from gmsheets.rulesets.naval.tables import SQUADRONS, WEAPONS, Squadron, Status


def is_bomber(squadron: Squadron) -> bool:
    return "bomber" in squadron.type.lower()


def _torpedoes(state: State) -> set[str]:
    return {weapon.name for weapon in state.rows(WEAPONS) if weapon.torpedo}


def _has_torpedoes(state: State, squadron: Squadron) -> bool:
    return any(name in _torpedoes(state) for _, name in squadron.armament)


def attack(clause: Clause) -> list[Draft]:
    """Whichever action suits the weapon and the target."""
    squadron = required(squadron_of(clause))
    weapons = clause.take(Part.WEAPON)
    carried = {name for _, name in squadron.armament}
    fit(not clause.is_for_group or all(carried.intersection(each.values) for each in weapons))
    if any(_torpedoes(clause.state).issuperset(each.values) for each in weapons):
        return bombing_run(clause)
    target = clause.enemy()
    if squadron_of(clause, target):
        return [clause.order("Dogfight", target)]
    if weapons:
        return [clause.order("Strafe", target)]
    if squadron.bombing_run == target:
        if not clause.verb.startswith(("drop", "release")):
            clause.ask(f"{squadron.name} has prepared a bombing run on {target}. Does it bomb, or strafe?")
        return [clause.order("Bomb", target)]
    if is_bomber(squadron) and _has_torpedoes(clause.state, squadron):
        clause.ask(f"{squadron.name} are bombers. Do they strafe {target}, or prepare a bombing run?")
    return [clause.order("Strafe", target)]


def dogfight(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause))
    if clause.status == Status.DOGFIGHTING and not clause.find(Part.UNIT):  # it fights on
        return [clause.hold("Move")]
    if clause.verb.startswith("join") and not clause.find(Part.UNIT):
        return [clause.order("Dogfight", _enemy_in_the_only_dogfight(clause))]
    target = clause.enemy(lambda name: bool(squadron_of(clause, name)))
    fit(squadron_of(clause, target) or "dogfight" in clause.verb, f"{target} is no squadron.")
    clause.take_units(clause.is_friend)  # whose dogfight it joins
    return [clause.order("Dogfight", target)]


def _enemy_in_the_only_dogfight(clause: Clause) -> str:
    """'Gold joins the dogfight.'"""
    enemies = [each for each in clause.state.rows(SQUADRONS) if each.dogfight and clause.is_hostile(each.name)]
    fit(clause.says("dog ?fight|furball") and len({each.dogfight for each in enemies}) == 1, NO_TARGET)
    return enemies[0].name


def disengage(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause))
    if clause.is_for_group or clause.verb.startswith("break"):
        fit(clause.status == Status.DOGFIGHTING)
    clause.take_units(clause.is_hostile, ("from", "with", ""))
    return [clause.order("Disengage")]


def flee_dogfight(clause: Clause) -> list[Draft]:
    """'Gold pulls out', with nowhere to go."""
    fit(clause.status == Status.DOGFIGHTING and not clause.destinations())
    return disengage(clause)


def _ship_to_attack(clause: Clause) -> str:
    clause.take(Part.WEAPON)
    return clause.enemy(lambda name: not squadron_of(clause, name))


def strafe(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause) or not clause.is_for_group)
    return [clause.order("Strafe", _ship_to_attack(clause))]


def prepare_bombing(clause: Clause) -> list[Draft]:
    fit(not clause.says("(?<!no )(?<!not )(?:strafe|strafing)"))
    if required(squadron_of(clause)).bombing_run and clause.says("(?:the|its|her|their) prepared"):
        return bomb(clause)
    return [clause.order("Prepare bombing", _ship_to_attack(clause))]


def bomb(clause: Clause) -> list[Draft]:
    prepared = required(squadron_of(clause)).bombing_run
    fit(prepared or not clause.is_for_group)
    is_getting_ready = clause.verb.endswith("bombing") or clause.says(r"position|ready|(?:begin|start|set)s?|lin\w+ up")
    if is_getting_ready and not prepared:  # starts bombing the Reaver
        return prepare_bombing(clause)
    clause.take(Part.WEAPON)
    targets = clause.take_units(clause.is_hostile, TARGET_LINKS)
    if targets:
        return [clause.order("Bomb", clause.one_of(targets, lambda name: name == prepared))]
    fit(prepared, NO_TARGET)
    return [clause.order("Bomb")]


def release(clause: Clause) -> list[Draft]:
    """A bare 'release' is of bombs, if a run has been prepared."""
    fit(required(squadron_of(clause)).bombing_run)
    return bomb(clause)


def bombing_run(clause: Clause) -> list[Draft]:
    """The words are the same for both halves of a run, so it is whichever half is due."""
    prepared = required(squadron_of(clause)).bombing_run
    targets = [name for each in clause.find(Part.UNIT) for name in each.values if clause.is_hostile(name)]
    if prepared and (not targets or prepared in targets):
        return bomb(clause)
    return prepare_bombing(clause)
