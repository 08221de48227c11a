"""Reads moves, hyperspace and tows, and says which orders of Naval Combat cannot stand together."""

from gmsheets.core.clause import Clause, fit, narrowed, required
from gmsheets.core.dialect import PLACING
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.tables import State
from gmsheets.rulesets.naval import read_fire, read_hangars, read_squadrons
from gmsheets.rulesets.naval.actions import RULES
from gmsheets.rulesets.naval.read_units import ship_of, squadron_of
from gmsheets.rulesets.naval.tables import SHIPS, Status

_SQUADRON_ACTIONS = ("Dogfight", "Disengage", "Strafe", "Prepare bombing", "Bomb")
_NO_SECTION = "no section"  # marks a move to 'Long', which is taken to be on the unit's own side
_WHOLE_POST = ("Enter hyperspace", "Exit hyperspace")


def attack(clause: Clause) -> list[Draft]:
    if squadron_of(clause):
        return read_squadrons.attack(clause)
    return read_fire.fire(clause)


def move(clause: Clause) -> list[Draft]:
    places = clause.destinations()
    fit(places and clause.status != Status.HYPERSPACE, "It does not say where to.")
    fit(clause.verb or clause.says(PLACING) or not any(each.link in ("at", "in", "near") for each in places))
    if places[-1].link == "toward":
        clause.ask(f"Does {clause.unit} go all the way to {places[-1].value}?")
    location = _location(clause, places)
    if location == _present_location(clause) and not clause.amended:
        return [clause.hold("Move")]
    draft = clause.order("Move", location)
    if len(places[-1].values) > 1 and not any(each.part in (Part.TERM, Part.NUMBER) for each in clause.details):
        draft.marks.add(_NO_SECTION)
    return [draft]


def _present_location(clause: Clause) -> str:
    if clause.status == Status.HYPERSPACE:
        return ""
    return required(ship_of(clause) or squadron_of(clause)).location


def _location(clause: Clause, places: list[Mention]) -> str:
    """The end of a path such as 'to Long 1 via Medium 1', or else the first of the places."""
    is_path = all(each.link in ("to", "via", "through") for each in places[1:])
    path = places if is_path else places[:1]
    clause.taken.update(path)
    end = narrowed(path, lambda each: each.link not in ("via", "through"))[-1]
    section = _section(clause, places[-1])
    return clause.choose(end, lambda name: name[-1] == section)


def _section(clause: Clause, place: Mention) -> str:
    """'Long range, section 2' or 'long range (2)'. If none is given, the one where the unit is."""
    stated = clause.take(Part.TERM, "1", "2")
    stated += [each for each in clause.find(Part.NUMBER, "1", "2") if each.is_aside and each.start > place.start]
    if stated:
        return stated[0].value
    if clause.says("(?:enemy|enemy['’]s|their|your) (?:side|section)"):
        return ""
    present = _present_location(clause)[-1:]
    if clause.says("(?:other|far|opposite) (?:side|section)"):
        return {"1": "2", "2": "1"}.get(present, "")
    return present


def exit_hyperspace(clause: Clause) -> list[Draft]:
    is_leaving = clause.says("(?:to|into) hyper(?:space)?") or clause.verb.endswith("out")
    fit(clause.status == Status.HYPERSPACE or (clause.says("hyper|hyperspace|lightspeed") and not is_leaving))
    draft = clause.order("Exit hyperspace")
    places = clause.destinations() or [each for each in clause.find(Part.PLACE) if each.link != "from"]
    if places:
        draft.target = _location(clause, places)
        draft.continues = clause.last_in_line("Exit hyperspace")
    else:
        draft.target = _hinted_location(clause)
    return [draft]


def _hinted_location(clause: Clause) -> str:
    """For an arrival 'in section 2' or 'beside the Avenger'. Blank leaves it to the rules."""
    if sections := clause.take(Part.TERM, "1", "2"):
        return f"Extreme {sections[0].value}"
    others = clause.take_units(clause.is_targetable, ("near",))
    if not others:
        return ""
    name = clause.one_of(others, clause.is_targetable)
    location = required(ship_of(clause, name) or squadron_of(clause, name)).location
    clause.ask(f"Does {clause.unit} arrive at {location}, where {name} is?")
    return location


def arrive_at(clause: Clause) -> list[Draft]:
    """A ship in hyperspace 'comes in at Long 2'."""
    fit(clause.status == Status.HYPERSPACE and clause.find(Part.PLACE))
    return exit_hyperspace(clause)


def enter_hyperspace(clause: Clause) -> list[Draft]:
    fit(ship_of(clause) and not clause.says("(?:stays?|remains?|waits?|holds?|still) in hyperspace"))
    if clause.says(r"prepar\w+ (?:to|for)"):
        clause.ask(f"Does {clause.unit} jump this turn, or only prepare to?")
    if clause.status != Status.HYPERSPACE:
        return [clause.order("Enter hyperspace")]
    if clause.find(Part.PLACE):  # jumps to Long 2
        fit(clause.verb.startswith("jump"))
        return exit_hyperspace(clause)
    fit(clause.says("in hyper(?:space)?"))
    return [clause.hold("Exit hyperspace")]


def abandon_ship(clause: Clause) -> list[Draft]:
    """'Abandons its run' is something else."""
    fit(ship_of(clause) and not clause.says(r"abandon\w* (?:the|its|her|their) (?!ship)\w+"))
    return [clause.order("Abandon ship")]


def tow(clause: Clause) -> list[Draft]:
    others = required(clause.take_units(lambda name: name != clause.unit), "It names no ship to tow.")
    other = clause.one_of(others, lambda name: clause.units[name].status == Status.ADRIFT)
    if others[0].link in ("by", "from"):  # the Hulk is towed by the Tug
        return [Draft(other, "Tow", clause.unit)]
    ship = ship_of(clause)
    if ship and ship.towing == other and clause.destinations():  # tows the Hulk to Long 1
        return move(clause)
    return [clause.order("Tow", other)]


def let_go(clause: Clause) -> list[Draft]:
    fit(required(ship_of(clause)).towing)
    clause.take(Part.UNIT)
    return [clause.order("Tow")]


def reveal(clause: Clause) -> list[Draft]:
    """'Decloaks and fires' needs no Reveal, which the review then leaves out."""
    fit(required(ship_of(clause) or squadron_of(clause)).hidden)
    clause.ask("Only the GM may order Reveal. Delete this row, unless you allow it.")
    return [clause.order("Reveal")]


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in _SQUADRON_ACTIONS and other.action in _SQUADRON_ACTIONS:
        return True
    if one.action != other.action:
        return False
    if one.action in ("Launch", "Recover"):
        return read_hangars.SQUADRONS_OWN in one.marks | other.marks
    if one.action == "Fire":
        is_shared = one.count or other.count or read_fire.REST in one.marks | other.marks
        return one.with_ == other.with_ and not is_shared
    return True


def spoils(one: Draft, other: Draft) -> bool:
    actions = {one.action, other.action}
    if actions == {"Fire"}:
        has_broadside = not one.with_ or not other.with_
        return has_broadside or (one.with_ == other.with_ and read_fire.REST not in other.marks)
    if "Recover" in actions and not actions.isdisjoint(_SQUADRON_ACTIONS):
        return True
    if "Move" in actions and not actions.isdisjoint(_SQUADRON_ACTIONS):
        return True
    return actions == {"Fire", "Recharge"} or not actions.isdisjoint(_WHOLE_POST)


def review(state: State, drafts: list[Draft]) -> list[Draft]:
    _doubt_sections(state, drafts)
    return read_hangars.review(state, _without_needless_reveals(drafts))


def _without_needless_reveals(drafts: list[Draft]) -> list[Draft]:
    revealed = {each.unit for each in drafts if each.action in RULES and RULES[each.action].reveals}
    return [each for each in drafts if each.action != "Reveal" or each.unit not in revealed]


def _doubt_sections(state: State, drafts: list[Draft]) -> None:
    """'Moves to Long and fires on the Reaver', which is at the other Long."""
    locations = {ship.name: ship.location for ship in state.rows(SHIPS)}
    for draft in (each for each in drafts if _NO_SECTION in each.marks):
        for there in (locations.get(each.target, "") for each in drafts if each.unit == draft.unit):
            if there != draft.target and there[:-1] == draft.target[:-1]:
                draft.ask(f"Is this {draft.target}, or {there}, where the target is?")
