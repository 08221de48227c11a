"""Fighter groups: launching, docking, splitting and merging."""

from dataclasses import replace

from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Origin
from gmsheets.core.turn import require
from gmsheets.core.wording import CHANGE
from gmsheets.rulesets.jumpgate import formation, say
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.post_so_far import Halt
from gmsheets.rulesets.jumpgate.tables import Ship, Status


def launch(battle: Battle, order: Order) -> None:
    carrier = battle.ship(order.unit, Status.ACTIVE)
    group = battle.group(order.target, Status.DOCKED, Status.ACTIVE)
    require(group in battle.hangars[carrier.name], say.NOT_DOCKED_IN(unit=group.name, carrier=carrier.name))
    battle.reveal(carrier)
    battle.reveal(group)
    with battle.changing(group):
        group.status = Status.ACTIVE
        group.system = carrier.system
        group.square = carrier.square
    battle.post.halted[group.name] = Halt(say.WAS_LAUNCHED())
    battle.turn.tell(say.LAUNCHES, carrier.name, target=group.name, craft=group.craft, square=carrier.square)


def recover(battle: Battle, order: Order) -> None:
    carrier = battle.ship(order.unit, Status.ACTIVE)
    group = battle.group(order.target, Status.ACTIVE)
    require(battle.side(group) == battle.side(carrier), say.IS_HOSTILE(unit=group.name))
    _require_same_square(battle, order, carrier, group)
    if not group.hidden:
        battle.reveal(carrier)
    formation.leave_square(battle, group)
    with battle.changing(group):
        group.status = Status.DOCKED
        group.carrier = carrier.name
        group.square = None
    battle.turn.tell(say.RECOVERS, carrier.name, target=group.name, craft=group.craft)


def _require_same_square(battle: Battle, order: Order, one: Ship, other: Ship) -> None:
    apart = say.ARE_APART(one=one.name, here=one.location, other=other.name, there=other.location)
    require(one.system == other.system, apart)
    battle.turn.limit(order, one.square == other.square, apart)


def split(battle: Battle, order: Order) -> None:
    group = battle.group(order.unit, Status.ACTIVE, Status.DOCKED)
    craft = int(order.count or 0)
    namesake = battle.find(order.target)
    require(not namesake or namesake.status is Status.MERGED, say.NAME_IS_TAKEN(name=order.target))
    require(craft < group.craft, say.MUST_KEEP_ONE(unit=group.name, craft=group.craft))
    change = CHANGE(what="craft", before=group.craft, after=group.craft - craft)
    # It starts out as merged, which is what undoing a rehearsal must leave it.
    new = replace(group, origin=Origin(), name=order.target, craft=craft, full_craft=craft, status=Status.MERGED)
    battle.units[fold(new.name)] = new
    battle.turn.forces.enlist(new, battle.side(new))
    with battle.changing(group), battle.changing(new):
        new.status = group.status
        group.craft -= craft
        group.full_craft -= craft
    battle.post.halted.pop(new.name, None)
    _share_halt(battle, group, new)
    battle.turn.tell(say.SPLITS, group.name, target=new.name, craft=craft, outcome=change)


def merge(battle: Battle, order: Order) -> None:
    group = battle.group(order.unit, Status.ACTIVE, Status.DOCKED)
    host = battle.group(order.target, Status.ACTIVE, Status.DOCKED)
    require(host is not group, say.CANNOT_JOIN_ITSELF())
    require(host.player == group.player, say.BELONGS_TO(unit=host.name, player=host.player))
    if Status.DOCKED in (group.status, host.status):
        require(group.status is host.status and group.carrier == host.carrier, say.NOT_TOGETHER())
    else:
        _require_same_square(battle, order, group, host)
    if battle.is_hidden(group) != battle.is_hidden(host):
        battle.reveal(group)
        battle.reveal(host)
    change = CHANGE(what="craft", before=host.craft, after=host.craft + group.craft)
    battle.take_out(group, Status.MERGED)
    with battle.changing(host):
        host.craft += group.craft
        host.full_craft += group.full_craft
        host.jump_engine &= group.jump_engine
    _share_halt(battle, group, host)
    battle.turn.tell(say.MERGES, group.name, target=host.name, outcome=change)


def _share_halt(battle: Battle, source: Ship, group: Ship) -> None:
    """Craft do not earn a second move by changing groups."""
    if halt := battle.post.halted.get(source.name):
        battle.post.halted.setdefault(group.name, Halt(halt.deed, inherited=True))
