"""A turn: the GM's untimed orders, and then all else in time order, with posts under the eight-hour rule."""

from datetime import datetime, timedelta

from gmsheets.core.events import Event
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.turn import Forbidden, Turn
from gmsheets.core.wording import unmarked
from gmsheets.rulesets.jumpgate import deadlines, fighters, hyperspace, travel
from gmsheets.rulesets.jumpgate.actions import NULL_POST, RULES
from gmsheets.rulesets.jumpgate.battle import MERGED, Battle, Post
from gmsheets.rulesets.jumpgate.schedule import GM_ACTIONS, Message, Schedule, schedule
from gmsheets.rulesets.jumpgate.tables import CLOCK, JUMP_POINTS, SHIPS, Clock, Player, Ship, game_clock

LONGEST_PAUSE = timedelta(days=21)
CLOSED_POINTS_KEPT = timedelta(hours=24)  # for a post that the GM enters a turn late


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    schedule(state, orders, findings)
    vessels = {vessel.name: vessel for vessel in state.rows(SHIPS)}
    for order in orders:
        if order.action in GM_ACTIONS and (vessel := vessels.get(order.unit)):
            if order.count is None:
                findings.problem(order.cell("Count"), "Count is empty. Damage needs the points, or a group's craft.")
            elif vessel.is_group and order.count % 1:
                findings.problem(order.cell("Count"), "a fighter group has whole craft. Round the number.")


def play(state: State, orders: list[Order], turn: Turn) -> None:
    battle = Battle(state, turn)
    plan = schedule(state, orders, turn.findings)
    clock = latest = game_clock(state)
    turn.heading("The GM")
    for order in plan.untimed:
        _obey(battle, order)
    for order in plan.ownerless:
        if order.action != "Hold":
            public = "" if order.action == "Destination" else None
            turn.make_void(order, Forbidden(f"no Split has formed {order.unit}", public=public))
    for message in plan.messages:
        _check_time(battle, message, clock, latest)
        latest = max(message.time, latest or message.time)
        deadlines.pass_time(battle, message.time, message.rows[0].cell("Posted"))
        if message.player:
            _receive(battle, message)
        else:
            turn.heading("The GM")
            for order in message.rows:
                _obey(battle, order)
    _write_back(battle, state, latest)
    _credit_vanished_groups(battle, plan)
    deadlines.warn_of_losses(battle, state)


def _check_time(battle: Battle, message: Message, clock: datetime | None, latest: datetime | None) -> None:
    """A mistyped year or month would lose every ship in hyperspace, and make the player's later posts null."""
    place = message.rows[0].cell("Posted")
    findings = battle.turn.findings
    if latest and abs(message.time - latest) > LONGEST_PAUSE:
        gap = message.time - latest
        way = "after" if gap.days > 0 else "before"
        times = [unmarked(battle.settings.when(each)) for each in (message.time, latest)]
        findings.doubt(
            place, f"{times[0]} is {abs(gap).days} days {way} the game's last time, {times[1]}. Is it right?"
        )
    elif clock and message.time < clock and message.player:
        text = f"this is earlier than the game's clock, {unmarked(battle.settings.when(clock))}."
        findings.warn(place, f"{text} To resolve it in its place, undo and add it to the earlier turn.")


def _receive(battle: Battle, message: Message) -> None:
    player, turn = battle.players[message.player], battle.turn
    post = [order for order in message.rows if order.action != "Destination"]
    battle.post = Post(player.name)
    if post:
        turn.heading(f"{player.name}'s post")
    if post and _stands(battle, player, post):
        _find_scattered_fighters(battle, message.rows)
        for order in message.rows:
            _obey(battle, order)
        hyperspace.recharge(battle)
        return
    for order in message.rows:
        if order.action == "Destination":
            _obey(battle, order)
        elif order.action not in ("Hold", NULL_POST.name):
            turn.make_void(order, hyperspace.discreet(battle, order, "the post is null", "the post is null"))


def _stands(battle: Battle, player: Player, post: list[Order]) -> bool:
    """Tells whether the post is valid or null, and when the player may post again."""
    when, buffer, last = battle.settings.when, battle.settings.posting_buffer, player.last_post
    early, again = "", "at once"
    if last and battle.now < last + buffer:
        gap = f"{travel.duration(battle.now - last)} after" if battle.now >= last else "before"
        early = f"it came {gap} their last valid post, and the wait is {travel.duration(buffer)}"
        again = f"from {when(last + buffer)}"
    nulled = next((order for order in post if order.action == NULL_POST.name), None)
    allowed = next((order for order in post if order.override), None)
    name = f"{player.name}'s post of {when(battle.now)}"
    if nulled and all(order.action == NULL_POST.name for order in post):
        text = f"{player.name} has no orders with this time in this turn, so none is void."
        battle.turn.findings.warn(nulled.cell("Posted"), f"{text} To null a post of an earlier turn, undo that turn.")
    if nulled or (early and not allowed):
        why = "the GM found that it lacks required content" if nulled else early
        text = f"{name} is null: {why}. {player.name} may post again {again}."
        battle.turn.tell_sentence((nulled or post[0]).unit, NULL_POST.name, text)
        return False
    player.last_post = max(battle.now, last or battle.now)
    battle.turn.tell_sentence(player.name, "Post", f"{player.name} posted at {when(battle.now)}.")
    if early and allowed:
        battle.turn.tell_sentence(allowed.unit, "Override", f"The GM allowed {player.name}'s post, although {early}.")
    return True


def _find_scattered_fighters(battle: Battle, rows: list[Order]) -> None:
    """A fighter move depends on those after it, so the post is rehearsed until no more of them prove void."""
    new_groups = {fold(order.target) for order in rows if order.action == "Split"}

    def is_flight(order: Order) -> bool:
        unit = battle.units.get(fold(order.unit))
        return order.action == "Move" and (unit.is_group if isinstance(unit, Ship) else fold(order.unit) in new_groups)

    while any(map(is_flight, rows)):
        with battle.rehearsal():
            for order in rows:
                _obey(battle, order)
            found = fighters.scattered(battle)
        if found.keys() <= battle.post.scattered.keys():
            return
        battle.post.scattered |= found


def _obey(battle: Battle, order: Order) -> None:
    with battle.turn.obeying(order):
        unit = battle.units.get(fold(order.unit))
        if unit and order.action not in (*GM_ACTIONS, "Hold") and unit.player != battle.post.player:
            public = "" if order.action == "Destination" else None  # two players gave a new group the same name
            raise Forbidden(f"{unit.name} is {unit.player}'s", public=public)
        RULES[order.action](battle, order)


def _write_back(battle: Battle, state: State, clock: datetime | None) -> None:
    state.rows(SHIPS)[:] = [unit for unit in battle.units.values() if isinstance(unit, Ship) and unit.status != MERGED]
    if clock:
        points = (battle.points[key] for key in sorted(battle.points))
        state.rows(JUMP_POINTS)[:] = [point for point in points if clock <= point.closes + CLOSED_POINTS_KEPT]
        if not state.rows(CLOCK):
            state.rows(CLOCK).append(Clock(name="Game clock"))
        for row in state.rows(CLOCK):
            row.time = clock


def _credit_vanished_groups(battle: Battle, plan: Schedule) -> None:
    """A group that is on no roster at the end still belongs in its player's own post."""
    blocks = battle.turn.report.blocks
    for block in blocks:
        if isinstance(block, Event) and (player := plan.players.get(fold(block.unit))):
            unit = battle.units.get(fold(block.unit))
            if not unit or unit.status == MERGED:
                block.others = (*block.others, player)
