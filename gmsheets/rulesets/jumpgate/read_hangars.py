"""Reads launches and recoveries. They are a carrier's orders, though a player may give them to the fighters."""

from gmsheets.core.clause import Clause, distinct, fit, narrowed, required
from gmsheets.core.dialect import is_sent_out, is_taken_aboard, recovery_by
from gmsheets.core.speech import Draft, Part
from gmsheets.rulesets.jumpgate.read_moves import move_to_meet
from gmsheets.rulesets.jumpgate.read_units import is_friendly_group, is_group, square_of, vessel_of
from gmsheets.rulesets.jumpgate.tables import SHIPS, Status


def launch(clause: Clause) -> list[Draft]:
    fit(not vessel_of(clause).is_group)
    aboard = [each.name for each in clause.state.rows(SHIPS) if each.carrier == clause.unit]
    groups = _groups(clause, Status.DOCKED, aboard)
    elsewhere = [name for name in groups if name not in aboard and clause.units[name].status == Status.DOCKED]
    fit(not elsewhere or clause.last("Recover"), "That group is aboard another ship.")
    return [clause.order("Launch", name) for name in groups]


def take_off(clause: Clause) -> list[Draft]:
    fit(clause.status == Status.DOCKED)
    return [Draft(_carrier(clause), "Launch", clause.unit)]


def send_out(clause: Clause) -> list[Draft]:
    fit(is_sent_out(clause))
    return take_off(clause)


def recover(clause: Clause) -> list[Draft]:
    if clause.verb == "docked" and clause.status == Status.DOCKED:
        clause.take_units(clause.is_friend)
        return [clause.no_order()]
    if vessel_of(clause).is_group:
        carrier = _carrier(clause)
        return [*move_to_meet(clause, carrier), recovery_by(carrier, clause)]
    square = square_of(clause)
    alongside = [name for name in clause.units if square_of(clause, name) == square]
    return [clause.order("Recover", name) for name in _groups(clause, Status.ACTIVE, alongside)]


def take_aboard(clause: Clause) -> list[Draft]:
    fit(is_taken_aboard(clause))
    return recover(clause)


def go_inside(clause: Clause) -> list[Draft]:
    """'Alpha returns to the Endurance.'"""
    fit(is_group(clause) and clause.find(Part.UNIT))
    fit(clause.says("inside|back (?:in|into|to|on|onto)|returns? to|home"))
    return recover(clause)


def _carrier(clause: Clause) -> str:
    """The ship that the clause names, or else the group's own."""
    fit(is_group(clause))
    own = vessel_of(clause).carrier
    ships = clause.take_units(lambda name: clause.is_friend(name) and not is_group(clause, name))
    if ships:
        return clause.one_of(ships, clause.is_friend, lambda name: name == own)
    friends = (name for name in clause.units if clause.is_friend(name) and not is_group(clause, name))
    alongside = [name for name in friends if square_of(clause, name) == square_of(clause)]
    return required(own or (alongside[0] if len(alongside) == 1 else ""), "It names no carrier.")


def _groups(clause: Clause, status: Status, at_hand: list[str]) -> list[str]:
    """Those that the carrier is to launch or recover. Where the words leave a choice, those `at_hand`."""

    def is_ready(name: str) -> bool:
        return is_friendly_group(clause, name) and clause.units[name].status == status

    ready = list(filter(is_ready, at_hand))
    fit(ready or not clause.is_for_group)
    mentions = clause.take_units(lambda name: is_friendly_group(clause, name))
    if not mentions:
        return _unnamed_groups(clause, ready)
    if any(each.is_kind for each in mentions):
        clause.take(Part.NUMBER, str(len(ready)))  # her two squadrons
    named = narrowed(mentions, lambda each: each.is_by_name)
    return distinct(name for each in named for name in clause.choose_all(each, is_ready, lambda name: name in at_hand))


def _unnamed_groups(clause: Clause, ready: list[str]) -> list[str]:
    """All that are ready, if there is only one or the post says 'all', 'both' or 'them'."""
    are_both = len(ready) == 2 and clause.says("both")
    is_clear = len(ready) == 1 or are_both or "them" in clause.verb or clause.take(Part.TERM, "all", "rest")
    fit(ready and is_clear and not clause.find(Part.UNKNOWN), "It names no fighter group.")
    return ready
