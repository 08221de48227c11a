"""Looks at a post's orders together: which cannot stand side by side, and what one of them settles for another."""

from gmsheets.core.clause import narrowed
from gmsheets.core.grid import Position, read_position
from gmsheets.core.names import UnitName
from gmsheets.core.speech import Draft
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet.attacks import DIRECT_RANGE, INDIRECT_RANGE
from gmsheets.rulesets.fleet.hexes import distance, is_on_edge, nearest_to_range
from gmsheets.rulesets.fleet.movement import USUAL_RANGE
from gmsheets.rulesets.fleet.read_fire import ANY_MODE
from gmsheets.rulesets.fleet.read_orders import AFTER_ATTACK, MAY_ONLY_FALL_BACK, SCOOT
from gmsheets.rulesets.fleet.read_units import ATTACKS, DIRECT, INDIRECT, modes_of, unit_in_sight
from gmsheets.rulesets.fleet.tables import ALPHA_STRIKE, DATA_LINK, INTENSIFY, UNITS, Unit

_RANGES = {DIRECT: DIRECT_RANGE, INDIRECT: INDIRECT_RANGE}
_DOUBLED_BY = {DIRECT: INTENSIFY.name, INDIRECT: ALPHA_STRIKE.name}


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in ATTACKS and other.action in ATTACKS:
        return True
    if one.action != other.action or one.action == DATA_LINK.name:
        return False
    return bool(one.target and other.target)


def spoils(one: Draft, other: Draft) -> bool:
    actions = {one.action, other.action}
    if "Withdraw" in actions:
        return not actions.isdisjoint(ATTACKS)
    return "Reform" in actions and not actions.isdisjoint(("Move", SCOOT, *ATTACKS))


def review(state: State, drafts: list[Draft]) -> list[Draft]:
    for draft in filter(_has_only_a_range, drafts):
        _range_from_its_target(draft, drafts)
    kept: list[Draft] = []
    for draft in drafts:
        own = [each for each in drafts if each.unit == draft.unit and each is not draft]
        unit = unit_in_sight(state, draft.unit)
        if not unit:
            kept.append(draft)
        elif not _is_said_already(draft, own, kept) and not _only_falls_back(state, unit, draft, own):
            _settle(state, unit, draft, own)
            kept.append(draft)
    return kept


def _settle(state: State, unit: Unit, draft: Draft, own: list[Draft]) -> None:
    if draft.action == SCOOT and not draft.target:
        draft.ask(f"Where does {draft.unit}'s second move end? Type the hex in Target.")
    elif draft.action in _RANGES:
        _settle_fire(state, unit, draft, own)
    elif draft.action == "Withdraw":
        _doubt_withdrawal(state, unit, draft, own)


def _has_only_a_range(draft: Draft) -> bool:
    return draft.action == "Move" and not draft.target and draft.count is not None


def _range_from_its_target(move: Draft, drafts: list[Draft]) -> None:
    """For 'closes to range 3 and fires at the Wolf'."""
    attack = next((each for each in drafts if each.unit == move.unit and each.action in ATTACKS), None)
    if attack and attack.target:
        move.target = attack.target
        move.otherwise = attack.otherwise
    else:
        move.ask(f"Range {move.count} from which unit? Type it in Target.")


def _only_falls_back(state: State, unit: Unit, draft: Draft, own: list[Draft]) -> bool:
    """As in 'withdraws, moving to D7', where D7 is not on the edge."""
    move = _move_among(own)
    if MAY_ONLY_FALL_BACK not in draft.marks or not move:
        return False
    return not is_on_edge(_end_of(state, unit, move), state.settings.map_size)


def _doubt_withdrawal(state: State, unit: Unit, draft: Draft, own: list[Draft]) -> None:
    end = _end_of(state, unit, _move_among(own))
    if not is_on_edge(end, state.settings.map_size):
        draft.ask(f"A unit leaves the battle only from the map's edge, and {end} is not on it. Is a Move meant?")
    elif any(each.action in ATTACKS for each in own):
        draft.ask(f"A unit cannot both attack and leave the battle. Which does {draft.unit} do?")


def _end_of(state: State, unit: Unit, move: Draft | None) -> Position:
    """Where the unit would end its move, if no other moved first. A move by a unit out of sight cannot be foretold."""
    if not move:
        return unit.hex
    if other := state.named(UNITS).get(move.target):
        wanted = USUAL_RANGE if move.count is None else move.count
        return nearest_to_range(unit.hex, other.hex, wanted, unit.movement, state.settings.map_size)
    return unit.hex if isinstance(move.target, UnitName) else read_position(move.target)


def _is_said_already(draft: Draft, own: list[Draft], kept: list[Draft]) -> bool:
    """A scoot with no hex is, by the unit's other scoot. So is a data link that both its units order."""
    if draft.action == SCOOT:
        return not draft.target and any(each.action == SCOOT for each in own)
    return draft.action == DATA_LINK.name and any(_is_reverse(draft, each) for each in kept)


def _is_reverse(link: Draft, other: Draft) -> bool:
    return (other.action, other.unit, other.target) == (link.action, link.target, link.unit)


def _settle_fire(state: State, unit: Unit, attack: Draft, own: list[Draft]) -> None:
    """`own` are the unit's other orders."""
    target = state.named(UNITS).get(attack.target)
    if not target:
        if ANY_MODE in attack.marks:
            attack.ask(f"Is this direct or indirect fire? {attack.target} is out of sight, so no range can tell.")
        return
    move = _move_among(own)
    end = _end_of(state, unit, move)
    before = distance(unit.hex, target.hex)
    after = distance(end, target.hex)
    later_move = move if move and AFTER_ATTACK in move.marks else None  # the player wants to fire first
    if ANY_MODE in attack.marks:
        _choose_mode(state, attack, own, after, meant_from=before if later_move else after)
    reach = _RANGES[attack.action]
    if later_move and before in reach and after not in reach:
        later_move.ask(f"A unit moves before it fires, and from {end} {target.name} is out of range. Does it move?")


def _move_among(orders: list[Draft]) -> Draft | None:
    return next((each for each in orders if each.action == "Move" and each.target), None)


def _choose_mode(state: State, attack: Draft, own: list[Draft], hexes: int, meant_from: int) -> None:
    """The unit fires at a range of `hexes`, though a player who has it fire first is thinking of another."""
    armed = modes_of(state, attack.unit).values()
    modes = narrowed(
        (DIRECT, INDIRECT),
        lambda mode: any(each.action == _DOUBLED_BY[mode] for each in own),
        lambda mode: mode in armed and (hexes in _RANGES[mode] or meant_from in _RANGES[mode]),
        lambda mode: hexes in _RANGES[mode],
        lambda mode: mode in armed,
    )
    attack.action = modes[0]
    if len(modes) > 1:
        attack.ask(
            f"Is this direct or indirect fire? At {hexes} {'hex' if hexes == 1 else 'hexes'} it could be either."
        )
