"""Fighter groups: launching, docking, splitting and merging, and the rule that they fly six together."""

from collections import Counter
from dataclasses import replace

from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Origin
from gmsheets.core.turn import require
from gmsheets.core.values import plural, show
from gmsheets.rulesets.jumpgate.battle import MERGED, Battle
from gmsheets.rulesets.jumpgate.tables import Location, Ship

FLY_TOGETHER = 6


def launch(battle: Battle, order: Order) -> None:
    carrier = battle.ship(order.unit, "Active")
    group = battle.group(order.target, "Docked", "Active")
    require(group in battle.hangars[carrier.name], f"{group.name} is not docked in {carrier.name}")
    with battle.changing(group):
        group.status, group.system, group.square = "Active", carrier.system, carrier.square
    battle.post.halted[group.name] = "was launched"
    text = f"{carrier.name} launches {group.name} ({plural(group.craft, 'craft')}) on {carrier.square}."
    battle.turn.tell_sentence(carrier.name, "Launch", text, target=group.name)


def recover(battle: Battle, order: Order) -> None:
    carrier, group = battle.ship(order.unit, "Active"), battle.group(order.target, "Active")
    require(battle.side(group) == battle.side(carrier), f"{group.name} is hostile")
    _same_square(battle, order, carrier, group)
    leave_square(battle, group)
    with battle.changing(group):
        group.status, group.carrier, group.square = "Docked", carrier.name, None
    text = f"{carrier.name} recovers {group.name} ({plural(group.craft, 'craft')})."
    battle.turn.tell_sentence(carrier.name, "Recover", text, target=group.name)


def _same_square(battle: Battle, order: Order, one: Ship, other: Ship) -> None:
    apart = f"{one.name} is at {one.location} and {other.name} is at {other.location}"
    require(one.system == other.system, apart)
    battle.turn.limit(order, one.square == other.square, apart)


def split(battle: Battle, order: Order) -> None:
    group, craft = battle.group(order.unit, "Active", "Docked"), int(order.count or 0)
    namesake = battle.units.get(fold(order.target))
    require(not namesake or namesake.status == MERGED, f"there is already a unit named {order.target}")
    require(craft < group.craft, f"{group.name} has {plural(group.craft, 'craft')}, and must keep at least 1")
    new = replace(group, origin=Origin(), name=order.target, craft=craft, full_craft=craft, status=MERGED)
    battle.units[fold(new.name)] = new
    with battle.changing(group), battle.changing(new):
        new.status = group.status
        group.craft, group.full_craft = group.craft - craft, group.full_craft - craft
    battle.post.halted.pop(new.name, None)
    _share_halt(battle, group, new)
    text = f"{group.name} splits off {show(craft)} as {new.name}: craft {show(group.craft + craft)} -> "
    battle.turn.tell_sentence(group.name, "Split", f"{text}{show(group.craft)}.", target=new.name)


def merge(battle: Battle, order: Order) -> None:
    group, host = battle.group(order.unit, "Active", "Docked"), battle.group(order.target, "Active", "Docked")
    require(host is not group, "a group cannot join itself")
    require(host.player == group.player, f"{host.name} is {host.player}'s")
    if "Docked" in (group.status, host.status):
        together = group.status == host.status and group.carrier == host.carrier
        require(together, "the groups are neither on one square nor in one carrier")
    else:
        _same_square(battle, order, group, host)
    text = f"{group.name} joins {host.name}: craft {show(host.craft)} -> {show(host.craft + group.craft)}."
    with battle.changing(group), battle.changing(host):
        group.status = MERGED
        host.craft, host.full_craft = host.craft + group.craft, host.full_craft + group.full_craft
        host.jump_engine &= group.jump_engine
    _share_halt(battle, group, host)
    battle.turn.tell_sentence(group.name, "Merge", text, target=host.name)


def _share_halt(battle: Battle, source: Ship, group: Ship) -> None:
    """Craft do not earn a second move by changing groups."""
    if why := battle.post.halted.get(source.name):
        battle.post.halted.setdefault(
            group.name, why if why.startswith("has craft") else f"has craft whose group {why}"
        )


def leave_square(battle: Battle, vessel: Ship) -> None:
    """Fighters that meet on a square and then dock or jump have still flown together."""
    if vessel.is_group and vessel.location in battle.post.flights:
        battle.post.left[vessel] = vessel.location, vessel.craft


def scattered(battle: Battle) -> dict[Order, str]:
    """Those of the post's fighter moves that end with too few together, and why. Ask once all have been made."""
    post, space = battle.post, battle.space
    held = Counter({end: space.fighters_at[post.player, end] for end in post.flights})
    flying = Counter({end.system: space.fighters_in[post.player, end.system] for end in post.flights})
    for group, (location, craft) in post.left.items():
        if group.player == post.player and group.status != "Active":
            held[location] += craft
            flying[location.system] += craft

    def is_short(end: Location) -> bool:
        return held[end] < min(FLY_TOGETHER, flying[end.system])

    faults: dict[Order, str] = {}
    short = [flight for flights in post.flights.values() for flight in flights]
    while short := [flight for flight in short if flight.order not in faults and is_short(flight.end)]:
        # A group whose move is void stays put, and may so make up the six of a group that flies to its square.
        may_gain = {flight.start for flight in short if not flight.order.override}
        failing = [flight for flight in short if flight.end not in may_gain] or short
        for order, _, end, _ in failing:
            faults[order] = (
                f"{end.square} would hold {held[end]} of the {show(flying[end.system])} fighters that {post.player} "
                f"has flying in {end.system}, and a move must end with at least {FLY_TOGETHER} together, or all"
            )
        for order, start, _, craft in failing:
            held[start] += 0 if order.override else craft
    return faults
