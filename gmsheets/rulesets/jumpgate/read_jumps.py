"""Reads the ways into hyperspace, and destinations. For a unit that is there already, the same words are an exit."""

from dataclasses import replace

from gmsheets.core.clause import Clause, fit, narrowed, required
from gmsheets.core.speech import Draft, Part
from gmsheets.rulesets.jumpgate.read_exits import exit_
from gmsheets.rulesets.jumpgate.read_units import DEPARTURES, gates_near, is_in_hyperspace, square_of, vessel_of
from gmsheets.rulesets.jumpgate.tables import SHIPS, open_points

_SECRET = r"secret\w*|e?-?mail\w*|dm\w*|pm\w*|privat\w+|undisclosed|inbox|unknown|later|classified|withheld"


def gate(clause: Clause) -> list[Draft]:
    if is_in_hyperspace(clause):
        return exit_(clause)
    gates = gates_near(clause, vessel_of(clause).system, square_of(clause))
    drafts = _depart(clause, "Gate")
    has_move = clause.last("Move") or drafts[0].action == "Move"
    if has_move or not gates or _is_on_gate(clause):
        return drafts
    if not clause.says("mov(?:es?|ing)|heads?|fl(?:y|ies)|runs?|go(?:es)?"):
        clause.ask(f"{clause.unit} is not on a gate. Does it first move to {gates[0]}?")
    return [clause.order("Move", str(gates[0])), *drafts]


def go_through(clause: Clause) -> list[Draft]:
    """Through whatever is on its square."""
    if is_in_hyperspace(clause):
        return exit_(clause)
    fit(not any(each.link in ("", "through") for each in clause.find(Part.PLACE)))  # passes through C5
    if earlier := clause.last(*DEPARTURES):
        return _depart(clause, earlier.action)
    if _is_on_gate(clause):
        return _depart(clause, "Gate")
    fit(_has_point_to_follow(clause))
    return follow(clause)


def go_on(clause: Clause) -> list[Draft]:
    """'Moves to the gate, and on to Vega'."""
    fit(any(each.link in ("to", "for") for each in clause.find(Part.SYSTEM)) and not is_in_hyperspace(clause))
    fit(clause.last(*DEPARTURES) or (_is_on_gate(clause) and (clause.is_sequel or not vessel_of(clause).jump_engine)))
    return go_through(clause)


def jump(clause: Clause) -> list[Draft]:
    """'Jumps' is whichever way in the unit has."""
    if is_in_hyperspace(clause):
        return exit_(clause)
    has_engine = vessel_of(clause).jump_engine
    if _is_on_gate(clause) and not clause.says("point|jp"):
        if has_engine and not clause.says("gate|jumpgate"):
            clause.ask(f"{clause.unit} is on a gate. Does it take the gate, or open a jump point?")
        return _depart(clause, "Gate")
    if not has_engine and _has_point_to_follow(clause):
        return follow(clause)
    if not has_engine and _is_beside_an_engine(clause):
        return _depart(clause, "Follow")  # Hermes and the tender jump
    return _depart(clause, "Jump point")


def _is_beside_an_engine(clause: Clause) -> bool:
    return any(square_of(clause, name) == square_of(clause) for name in _with_engines(clause))


def _with_engines(clause: Clause) -> list[str]:
    """Those of the units that are given this order."""
    return [each.name for each in clause.state.rows(SHIPS) if each.jump_engine and each.name in clause.actors]


def leave(clause: Clause) -> list[Draft]:
    """'Opens a jump point and leaves', 'leaves for Vega'."""
    fit(not is_in_hyperspace(clause) and not clause.says("(?:exit|leave)s? hyper(?:space)?"))
    if "gate" in clause.verb:
        return gate(clause)
    fit(not clause.find(Part.PLACE))  # 'will exit near D8' is about the far end
    if earlier := clause.last(*DEPARTURES):
        return _depart(clause, earlier.action)
    fit(clause.find(Part.SYSTEM) or "system" in clause.verb)
    has_way_in = vessel_of(clause).jump_engine or _is_on_gate(clause) or _has_point_to_follow(clause)
    fit(has_way_in, "It has no way into hyperspace from its square.")
    return jump(clause)


def follow(clause: Clause) -> list[Draft]:
    leaders = clause.take_units(clause.is_friend)
    if is_in_hyperspace(clause):
        return exit_(clause)
    enemies = clause.take_units(clause.is_hostile)
    fit(leaders or not enemies, "It can follow only a friend, into hyperspace.")
    if not _has_point_to_follow(clause) and not clause.says("point|through|hyperspace"):
        fit(not clause.find(Part.PLACE))  # 'follows Hermes to C5' is a move
        fit(not leaders, "No friend has opened a jump point on its square.")
    if clause.find(Part.TERM, "gate") or clause.says("through the (?:jump ?)?gate"):
        return gate(clause)
    drafts = _depart(clause, "Follow")
    if not drafts[-1].target and clause.says("same|too|also|as well"):
        drafts[-1].target = _latest_destination(clause, "Jump point")
    return drafts


def destination(clause: Clause) -> list[Draft]:
    """It completes a departure in the same post, or else it is an order of its own."""
    systems = clause.find(Part.SYSTEM)
    earlier = clause.last(*DEPARTURES)
    if not earlier and systems and (corrected := _corrected_departure(clause)):
        return [clause.order(corrected.action, required(_bound_for(clause), "It is in that system already."))]
    if not earlier:
        fit(systems, "It names no system.")
        fit(is_in_hyperspace(clause) or "dest" in clause.verb)
        fit(not clause.last("Exit"))
        meant = narrowed(clause.take(Part.SYSTEM), lambda each: each.link != "not")
        is_status_line = clause.verb.endswith("bound") and meant[0].value == vessel_of(clause).destination
        if is_status_line:
            return [clause.no_order()]
        return [clause.order("Destination", clause.one_of(meant))]
    leaders = _latest_destination(clause, *DEPARTURES)
    if leaders and not systems and clause.says("same"):
        clause.take(Part.PLACE)
        return [replace(earlier, target=leaders, continues=earlier)]
    fit(systems or clause.says(_SECRET), "It names no system.")
    return [replace(earlier, target=_bound_for(clause) or earlier.target, continues=earlier)]


def _corrected_departure(clause: Clause) -> Draft | None:
    own = (each for each in reversed(clause.amended) if each.unit == clause.unit)
    return next((each for each in own if each.action in DEPARTURES), None)


def _is_on_gate(clause: Clause) -> bool:
    return square_of(clause) in gates_near(clause, vessel_of(clause).system, None)


def _has_point_to_follow(clause: Clause) -> bool:
    """On its square: one that is open, or one that this post opens."""
    leaders = [each.unit for each in clause.earlier if each.action == "Jump point" and each.unit != clause.unit]
    squares = [square_of(clause, name) for name in leaders]
    squares += [point.square for point in open_points(clause.state) if point.kind == "Entry"]
    return square_of(clause) in squares


def _latest_destination(clause: Clause, *actions: str) -> str:
    """Of any unit's that has left in one of those ways in this post."""
    return next((each.target for each in reversed(clause.earlier) if each.action in actions and each.target), "")


def _depart(clause: Clause, action: str) -> list[Draft]:
    """Further words complete a departure that has been read: 'opens a point, and jumps to Vega'."""
    earlier = clause.last(*DEPARTURES)
    system = _bound_for(clause)
    if not system and clause.says("same (?:place|system|dest\\w*)"):
        clause.take(Part.PLACE)
        system = _latest_destination(clause, *DEPARTURES)
    if not earlier or (earlier.target and not clause.is_sequel):
        return [*_move_to_the_way_in(clause), clause.order(action, system)]
    names_the_way_in = action == "Gate" or clause.says("point|follows?")
    if earlier.action == "Follow" or not names_the_way_in:
        action = earlier.action
    return [replace(earlier, action=action, target=system or earlier.target, continues=earlier)]


def _move_to_the_way_in(clause: Clause) -> list[Draft]:
    """'Takes the gate at N13' has a move in it, if the unit is elsewhere."""
    places = [each for each in clause.find(Part.PLACE) if each.link != "from"]
    elsewhere = [each for each in places if each.value != str(square_of(clause))]
    clause.taken.update(each for each in places if each not in elsewhere)
    if not elsewhere or clause.last("Move"):
        return []
    clause.taken.add(elsewhere[-1])
    return [clause.order("Move", elsewhere[-1].value)]


def _bound_for(clause: Clause) -> str:
    """Blank if the clause names no system."""
    here = vessel_of(clause).system
    systems = [each for each in clause.take(Part.SYSTEM) if each.link not in ("from", "in", "at", "not")]
    if any(each.values == (here,) and each.link == "to" for each in systems):
        clause.ask(f"{clause.unit} is in {here} already. Where is it bound?")
    systems = [each for each in systems if each.values != (here,)]
    if systems:
        return clause.one_of(systems)
    if _names_unknown_system(clause) and not clause.says(_SECRET):
        clause.ask("It is not clear which system is meant. Type it in Target, or leave that blank if it is secret.")
    return ""


def _names_unknown_system(clause: Clause) -> bool:
    """'To Narnia', 'for the home system'."""
    is_named = any(each.link in ("to", "for") and not each.article for each in clause.find(Part.UNKNOWN))
    return is_named or clause.says(r"(?:to|for) (?!(?:the )?same )(?:\w+ ){0,2}(?:system|sector)")
