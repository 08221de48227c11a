"""Reads the orders of the jumpgate game, other than moves, from a player's post."""

import re
from dataclasses import replace

from gmsheets.core.clause import Clause, fit
from gmsheets.core.dialect import KEPT_IN, SENT_OUT, TAKEN_ABOARD
from gmsheets.core.speech import Draft, Part
from gmsheets.core.values import listed
from gmsheets.rulesets.jumpgate.read_moves import gates_near, square_of, unit_named
from gmsheets.rulesets.jumpgate.squares import FACINGS
from gmsheets.rulesets.jumpgate.tables import SHIPS, Ship, open_points

_DEPARTURES = ("Gate", "Jump point", "Follow")
_SECRET = r"secret\w*|e?-?mail\w*|dm\w*|pm\w*|privat\w+|undisclosed|inbox|unknown|later|classified|withheld"
_SPLITTING = re.compile(r"\b(?:split|detach|divid|peel|separat|breaks? off|two groups|become(?= a new))", re.IGNORECASE)
_NEW_NAME = re.compile(
    r"(?:\b(?:into|as|named|called|becomes?|becoming|form|forms|forming|designated|call (?:it|them)|name is|the name|call ?sign|name,|new group:)|->|→) "
    r"(?!(?:a |the )?new\b|two\b|\d+ |an? )(?:the )?[\"“']?(?P<name>[^\s,.;:()\"”]+(?: [^\s,.;:()\"”]+){0,3}?)"
    r"(?=['\"”]?(?:$|[,.;:()\"”]| (?:with|and|which|then|of|at|on|to|[-–—])\b| [-–—(]))",
    re.IGNORECASE,
)


def new_names(line: str) -> list[str]:
    splitting = _SPLITTING.search(line)
    names = _NEW_NAME.finditer(line, splitting.end()) if splitting else ()
    found = [name["name"] for name in names if not re.fullmatch(r"[a-z]-?\d+", name["name"], re.IGNORECASE)]
    return [name.title() if line.islower() else name for name in found[:1]]


def _vessel(clause: Clause, name: str = "") -> Ship:
    vessel = unit_named(clause, name)
    fit(isinstance(vessel, Ship))
    assert isinstance(vessel, Ship)
    return vessel


def _is_group(clause: Clause, name: str) -> bool:
    vessel = unit_named(clause, name)
    return isinstance(vessel, Ship) and vessel.is_group


def _is_in_hyperspace(clause: Clause) -> bool:
    return clause.units[clause.unit].status == "Hyperspace"


def _bound_for(clause: Clause) -> str:
    here = _vessel(clause).system
    systems = [
        each for each in clause.take(Part.SYSTEM) if each.link not in ("from", "in", "at") and each.values != (here,)
    ]
    is_secret = clause.says(_SECRET)
    is_bound_somewhere = any(each.link in ("to", "for") and not each.article for each in clause.find(Part.UNKNOWN))
    is_bound_somewhere = is_bound_somewhere or clause.says(r"(?:to|for) (?:\w+ ){0,2}(?:system|sector)")
    if not systems and not is_secret and is_bound_somewhere:
        clause.ask("It is not clear which system is meant. Type it in Target, or leave that blank if it is secret.")
    return clause.one_of(systems) if systems else ""


def _depart(clause: Clause, action: str) -> list[Draft]:
    """'Goes to the gate at N13 and through' has a move in it. Further words complete a departure already read."""
    earlier = clause.last(*_DEPARTURES)
    draft = clause.order(action, _bound_for(clause))
    if earlier and (clause.is_sequel or not earlier.target):
        is_vaguer = action != "Gate" and not clause.says("point|follows?")
        return [
            replace(
                earlier,
                action=earlier.action if is_vaguer or earlier.action == "Follow" else action,
                target=draft.target or earlier.target,
                continues=earlier,
            )
        ]
    places = [each for each in clause.find(Part.PLACE) if each.link != "from" and each.value != str(square_of(clause))]
    clause.taken.update(each for each in clause.find(Part.PLACE) if each not in places and each.link != "from")
    if places and not clause.last("Move"):
        clause.taken.update(places[-1:])
        return [clause.order("Move", places[-1].value), draft]
    return [draft]


def gate(clause: Clause) -> list[Draft]:
    if _is_in_hyperspace(clause):
        return exit_(clause)
    square = square_of(clause)
    gates = gates_near(clause, _vessel(clause).system, square)
    drafts = _depart(clause, "Gate")
    if len(drafts) == 1 and gates and square not in gates and not clause.last("Move"):
        if not clause.says("mov(?:es?|ing)|heads?|fl(?:y|ies)|runs?|go(?:es)?"):
            clause.ask(f"{clause.unit} is not on a gate. Does it first move to {gates[0]}?")
        drafts.insert(0, clause.order("Move", str(gates[0])))
    return drafts


def go_through(clause: Clause) -> list[Draft]:
    """Through whatever is on its square."""
    if _is_in_hyperspace(clause):
        return exit_(clause)
    vessel, square = _vessel(clause), square_of(clause)
    fit(not any(each.link in ("", "through") for each in clause.find(Part.PLACE)))
    if earlier := clause.last(*_DEPARTURES):
        return _depart(clause, earlier.action)
    if square in gates_near(clause, vessel.system, square):
        return _depart(clause, "Gate")
    fit(_has_point_to_follow(clause))
    return follow(clause)


def _has_point_to_follow(clause: Clause) -> bool:
    square = square_of(clause)
    leaders = [each.unit for each in clause.earlier if each.action == "Jump point" and each.unit != clause.unit]
    points = [point.square for point in open_points(clause.state) if point.kind == "Entry"]
    return square in (*points, *(square_of(clause, name) for name in leaders))


def jump(clause: Clause) -> list[Draft]:
    if _is_in_hyperspace(clause):
        return exit_(clause)
    vessel, square = _vessel(clause), square_of(clause)
    is_vague = not clause.says("point|jp")
    if is_vague and square in gates_near(clause, vessel.system, square):
        if vessel.jump_engine and not clause.says("gate|jumpgate"):
            clause.ask(f"{clause.unit} is on a gate. Does it take the gate, or open a jump point?")
        return _depart(clause, "Gate")
    if not vessel.jump_engine and _has_point_to_follow(clause):
        return follow(clause)
    return _depart(clause, "Jump point")


def follow(clause: Clause) -> list[Draft]:
    leaders = clause.take_units(clause.is_friend)
    if _is_in_hyperspace(clause):
        return exit_(clause)
    fit(not clause.take_units(clause.is_hostile) or leaders, "It can follow only a friend, into hyperspace.")
    if (
        not _has_point_to_follow(clause)
        and not clause.says("point|through|hyperspace")
        and (leaders or clause.find(Part.PLACE))
    ):
        fit(not clause.find(Part.PLACE))
        fit(False, "No friend has opened a jump point on its square.")
    if clause.find(Part.TERM, "gate") or clause.says("through the (?:jump ?)?gate"):
        return gate(clause)
    drafts = _depart(clause, "Follow")
    led = [each for each in clause.earlier if each.action == "Jump point" and each.target]
    if led and not drafts[-1].target:
        drafts[-1].target = led[-1].target if clause.says("same|too|also|as well") else ""
    return drafts


def destination(clause: Clause) -> list[Draft]:
    led = [each.target for each in clause.earlier if each.action in _DEPARTURES and each.target]
    if led and (earlier := clause.last(*_DEPARTURES)) and not clause.find(Part.SYSTEM) and clause.says("same"):
        return [replace(earlier, target=led[-1], continues=earlier)]
    if earlier := clause.last(*_DEPARTURES):
        fit(clause.find(Part.SYSTEM) or clause.says(_SECRET), "It names no system.")
        return [replace(earlier, target=_bound_for(clause) or earlier.target, continues=earlier)]
    fit(clause.find(Part.SYSTEM), "It names no system.")
    fit(_is_in_hyperspace(clause) or "dest" in clause.verb)
    fit(not clause.last("Exit"))
    return [clause.order("Destination", clause.one_of(clause.take(Part.SYSTEM)))]


def exit_(clause: Clause) -> list[Draft]:
    fit(_is_in_hyperspace(clause) or clause.says("(?:exit|leave)s? hyperspace"))
    vessel, earlier = _vessel(clause), clause.last("Exit")
    places = [each for each in clause.take(Part.PLACE) if each.link != "not"]
    facings = [each.value for each in clause.take(Part.TERM, *FACINGS)]
    clause.take(Part.SYSTEM)
    led = [each for each in clause.earlier if each.action == "Exit"]
    gates = gates_near(clause, vessel.destination, None) if clause.says("gate|jumpgate") else []
    if places:
        square = clause.one_of(places)
    elif earlier or (led and (clause.take_units(clause.is_friend) or clause.says("follow\\w*|same|behind|through"))):
        square = (earlier or led[-1]).target
    else:
        square = str(gates[0]) if len(gates) == 1 else ""
    fit(square, "It does not say on which square.")
    clause.take_units(clause.is_friend)
    model = earlier or (led[-1] if led and clause.says("same (?:square and )?(?:facing|heading|way)") else None)
    facing = facings[-1] if facings else model.with_ if model else ""
    is_same_exit = earlier is not None and (clause.is_sequel or not places)
    return [Draft(clause.unit, "Exit", square, facing, continues=earlier if is_same_exit else None)]


def arrive_at(clause: Clause) -> list[Draft]:
    fit(_is_in_hyperspace(clause) and (clause.find(Part.PLACE) or clause.last("Exit")))
    return exit_(clause)


def stay(clause: Clause) -> list[Draft]:
    """A unit that is away needs no order to stay so."""
    clause.take(Part.UNIT)
    return [Draft(clause.unit, "Hold", forgoes=("Exit",))]


def _groups(clause: Clause, status: str) -> list[str]:
    def is_ready(name: str) -> bool:
        return clause.is_friend(name) and _is_group(clause, name) and clause.units[name].status == status

    def is_at_hand(name: str) -> bool:
        if status == "Docked":
            return getattr(unit_named(clause, name), "carrier", "") == clause.unit
        return square_of(clause, name) == square_of(clause)

    mentions = clause.take_units(lambda name: clause.is_friend(name) and _is_group(clause, name))
    at_hand = [each.name for each in clause.state.rows(SHIPS) if is_ready(each.name) and is_at_hand(each.name)]
    fit(at_hand or not clause.is_for_group)
    clause.taken.update(
        each
        for each in clause.find(Part.NUMBER)
        if any(mention.is_kind for mention in mentions) and int(each.value) == len(at_hand)
    )
    if not mentions:
        fit(
            at_hand and (len(at_hand) == 1 or "them" in clause.verb or clause.take(Part.TERM, "all", "rest")) and not clause.find(Part.UNKNOWN),
            "It names no fighter group.",
        )
        return at_hand
    named = [each for each in mentions if not each.is_kind or each.named] or mentions
    return list(dict.fromkeys(name for each in named for name in clause.choose_all(each, is_ready, is_at_hand)))


def launch(clause: Clause) -> list[Draft]:
    fit(not _vessel(clause).is_group)
    return [clause.order("Launch", name) for name in _groups(clause, "Docked")]


def _carrier(clause: Clause) -> str:
    group = _vessel(clause)
    fit(group.is_group)
    ships = clause.take_units(lambda name: clause.is_friend(name) and not _is_group(clause, name))
    fit(ships or group.carrier, "It names no carrier.")
    return clause.one_of(ships, clause.is_friend, group.carrier.__eq__) if ships else group.carrier


def take_off(clause: Clause) -> list[Draft]:
    fit(clause.units[clause.unit].status == "Docked")
    return [Draft(_carrier(clause), "Launch", clause.unit)]


def send_out(clause: Clause) -> list[Draft]:
    fit((clause.verb == "out" or clause.says(SENT_OUT)) and not clause.says(KEPT_IN))
    return take_off(clause)


def take_aboard(clause: Clause) -> list[Draft]:
    fit(clause.says(TAKEN_ABOARD))
    return recover(clause)


def go_inside(clause: Clause) -> list[Draft]:
    fit(
        clause.says("inside|back (?:in|into|to)|returns? to|home")
        and _vessel(clause).is_group
        and clause.find(Part.UNIT)
    )
    return recover(clause)


def recover(clause: Clause) -> list[Draft]:
    if _vessel(clause).is_group:
        carrier = _carrier(clause)
        if clause.units[carrier].owner != clause.units[clause.unit].owner:
            clause.ask(f"Recover is an order to the carrier, and {carrier} is another player's. Do they agree?")
        return [*_move_first(clause), Draft(carrier, "Recover", clause.unit)]
    return [clause.order("Recover", name) for name in _groups(clause, "Active")]


def _move_first(clause: Clause) -> list[Draft]:
    """'Docks with the Endurance at D12' is also a move, if it is not there."""
    places = [each for each in clause.find(Part.PLACE) if each.link in ("at", "in", "to")]
    clause.taken.update(places)
    is_elsewhere = bool(places) and places[-1].value != str(square_of(clause)) and not clause.last("Move")
    return [clause.order("Move", places[-1].value)] if is_elsewhere else []


def split(clause: Clause) -> list[Draft]:
    group = _vessel(clause)
    new = [name for each in clause.take_units(lambda name: not clause.units[name].status) for name in each.values]
    new = [name for name in (*new, *new_names(clause.text)) if name in clause.units and not clause.units[name].status]
    fit(group.is_group and new and new[0] != clause.unit, "It does not name the new group.")
    counts = [int(each.value) for each in clause.take(Part.NUMBER)]
    counts += [
        int(number)
        for number in re.findall(r"(\d+) (?:craft|fighters|of)\b|\b(\d+)/\d+", clause.text)
        for number in number
        if number
    ]
    if clause.take(Part.TERM, "half") or clause.says("in two|evenly"):
        counts = [group.craft // 2] if group.craft % 2 == 0 else counts
    earlier = clause.last("Split")
    count = counts[0] if counts else earlier.count if earlier else None
    fit(count, "It does not say how many craft.")
    if len(set(counts)) > 1 and not clause.says(f"(?:split|detach)\\w* (?:off )?{count}"):
        clause.ask(
            f"Which of {listed([str(each) for each in dict.fromkeys(counts)])} is the number of craft in {new[0]}?"
        )
    return [
        Draft(
            clause.unit,
            "Split",
            new[0],
            count=count,
            continues=earlier if earlier and earlier.target == new[0] else None,
        )
    ]


def merge(clause: Clause) -> list[Draft]:
    fit(_vessel(clause).is_group)
    others = clause.take_units(lambda name: clause.is_friend(name) and _is_group(clause, name))
    others = [each for each in others if not each.is_kind or each.named] or others
    if not others:
        fit(len(clause.actors) == 2, "It names no group to join.")
        first, second = clause.actors
        clause.ask(f"Which name does the merged group keep, {first} or {second}? That one goes in Target.")
        return [Draft(second, "Merge", first)]
    other = clause.one_of(others[-1:] if others[-1].link == "at" else others, clause.is_friend)
    if clause.verb.startswith("absorb"):
        return [Draft(other, "Merge", clause.unit)]
    return [*_move_first(clause), clause.order("Merge", other)]


def attack(clause: Clause) -> list[Draft]:
    target = clause.enemy()
    clause.take(Part.NUMBER)
    clause.ask(f"{clause.unit} attacks {target}. Enter any Damage on a row of your own, and then clear this cell.")
    return [Draft(clause.unit, "Hold", forgoes=("Hold",))]


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in _DEPARTURES and other.action in _DEPARTURES:
        return True
    return one.action == other.action and one.action not in ("Launch", "Recover", "Split")
