"""Moves, and leaving the map. Nothing blocks a way, and units may share a hex."""

from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Fact
from gmsheets.core.grid import Position, read_position
from gmsheets.core.kinds import Kind
from gmsheets.core.names import UNITS, Names, UnitName, look_up
from gmsheets.core.orders import Order
from gmsheets.core.problems import Unreadable
from gmsheets.core.turn import require
from gmsheets.core.values import Value, as_text
from gmsheets.rulesets.fleet import say
from gmsheets.rulesets.fleet.abilities import require_ready
from gmsheets.rulesets.fleet.battle import Battle
from gmsheets.rulesets.fleet.hexes import distance, is_on_edge, nearest_to_range
from gmsheets.rulesets.fleet.tables import SHOOT_AND_SCOOT, Status, Unit

USUAL_RANGE = 1
_COLUMNS_OF_ONE_LETTER = 26


class HexOrUnit(Kind):
    """K9 is a hex even if a unit has that name. CV 1 is the unit, if there is one."""

    tables = (UNITS,)
    refers = True

    def read(self, value: Value, names: Names) -> Position | str:
        text = as_text(value)
        try:
            hex = read_position(text)
        except Unreadable:
            return look_up(text, "hex or unit", names[UNITS], advice="Type a hex, such as C5, or a unit's name.")
        if hex.column <= _COLUMNS_OF_ONE_LETTER:
            return hex
        return names[UNITS].find(text) or hex


def move(battle: Battle, order: Order) -> None:
    if isinstance(order.target, UnitName):
        _come_to_range(battle, order)
    else:
        _travel(battle, order, _mover(battle, order), say.MOVES)
    battle.moved.add(battle.units[order.unit])


def _mover(battle: Battle, order: Order) -> Unit:
    unit = battle.active(order.unit)
    battle.turn.limit(order, unit not in battle.moved, say.HAS_MOVED(unit=unit.name))
    return unit


def _come_to_range(battle: Battle, order: Order) -> None:
    """It steers by where the other unit is or, if that is out of sight, by where it was last seen."""
    other = battle.units[order.target]
    memory = battle.fog.memory_of(other, battle.units[order.unit].side) if battle.fog else None
    unit = _mover(battle, order)
    require(other is not unit, say.MOVE_TO_ITSELF())
    goal = memory.hex if memory else battle.active(other.name).hex
    battle.not_reforming(order, unit)

    wanted = USUAL_RANGE if order.count is None else int(order.count)
    start = unit.hex
    end = nearest_to_range(start, goal, wanted, unit.movement, battle.settings.map_size)
    bare = _go(battle, unit, end, say.MOVES)
    mark = say.WHERE_LAST_SEEN(unit=other.name) if memory else other.name
    what = say.KEEPS_RANGE if end == start else say.COMES_TO_RANGE
    event = _add_bearing(battle, bare, what, other, say.RANGE_OF(gap=distance(end, goal), mark=mark))
    if memory:
        event.known_to = (unit.side,)
    elif battle.fog:
        battle.fog.note_sighting(other, unit.side)


def _add_bearing(battle: Battle, bare: Event, what: Happening, other: Unit, bearing: Fact) -> Event:
    """Tells a move again, with the unit that it steered by. Whoever may not know of that unit gets the bare move."""
    battle.turn.report.blocks.pop()
    event = battle.turn.tell(what, bare.unit, target=other.name, path=bare.path, bearing=bearing)
    event.details = {**bare.details, **event.details}
    event.cover = bare
    return event


def shoot_and_scoot(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    require_ready(battle, order, unit, SHOOT_AND_SCOOT)
    _travel(battle, order, unit, say.SCOOTS)
    battle.used.add((unit, SHOOT_AND_SCOOT))


def hold(battle: Battle, order: Order) -> None:
    unit = battle.units[order.unit]
    if unit.active:
        battle.turn.tell(say.HOLDS, unit.name)


def withdraw(battle: Battle, order: Order) -> None:
    unit = battle.active(order.unit)
    turn = battle.turn
    turn.limit(order, is_on_edge(unit.hex, battle.settings.map_size), say.NOT_ON_EDGE(hex=unit.hex))
    turn.limit(order, not battle.attacks_made[unit], say.ATTACKED_THIS_TURN(unit=unit.name))
    battle.take_out(unit, Status.WITHDRAWN)
    turn.tell(say.WITHDRAWS, unit.name, hex=unit.hex)


def _travel(battle: Battle, order: Order, unit: Unit, how: Happening) -> None:
    start = unit.hex
    end = read_position(order.target)
    hexes = distance(start, end)
    map_size = battle.settings.map_size
    battle.not_reforming(order, unit)
    require(map_size.holds(end), say.OFF_THE_MAP(hex=end, size=map_size))
    too_far = say.TOO_FAR_TO_MOVE(start=start, end=end, hexes=hexes, movement=unit.movement)
    battle.turn.limit(order, hexes <= unit.movement, too_far)
    _go(battle, unit, end, how)


def _go(battle: Battle, unit: Unit, end: Position, how: Happening) -> Event:
    start = unit.hex
    if battle.fog:
        battle.fog.move(unit, end)
    else:
        unit.hex = end
    path = (str(start), str(end))
    return battle.turn.tell(how, unit.name, path=path, start=start, end=end, hexes=distance(start, end))
