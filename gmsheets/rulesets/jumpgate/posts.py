"""A turn: the GM's untimed orders, and then all else in time order, with posts under the eight-hour rule."""

from datetime import datetime, timedelta
from functools import partial

from gmsheets.core.facts import Fact
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings
from gmsheets.core.tables import State
from gmsheets.core.turn import Turn
from gmsheets.core.wording import unmarked
from gmsheets.rulesets.jumpgate import deadlines, formation, points, say, secrecy, travel
from gmsheets.rulesets.jumpgate.actions import NULL_POST, RULES
from gmsheets.rulesets.jumpgate.battle import Battle, PostSoFar
from gmsheets.rulesets.jumpgate.schedule import GM_ACTIONS, Dispatch, Schedule
from gmsheets.rulesets.jumpgate.tables import CLOCK, JUMP_POINTS, SHIPS, Clock, Player, Ship, Status, game_clock

LONGEST_PAUSE = timedelta(days=21)
CLOSED_POINTS_KEPT = timedelta(hours=24)  # for a post that the GM enters a turn late


def check_orders(state: State, orders: list[Order], findings: Findings) -> None:
    Schedule(state, orders, findings)
    vessels = {vessel.name: vessel for vessel in state.rows(SHIPS)}
    for order in orders:
        if order.action in GM_ACTIONS and (vessel := vessels.get(order.unit)):
            if order.count is None:
                findings.problem(order.cell("Count"), "Count is empty. Damage needs the points, or a group's craft.")
            elif vessel.is_group and order.count % 1:
                findings.problem(order.cell("Count"), "a fighter group has whole craft. Round the number.")


def play(state: State, orders: list[Order], turn: Turn) -> None:
    battle = Battle(state, turn)
    schedule = Schedule(state, orders, turn.findings)
    for order in orders:
        if player := schedule.player_of(order):
            turn.forces.owners.setdefault(order.unit, player)  # a group is its player's even if its Split proves void
    _obey_the_gm(battle, schedule.untimed)
    for order in schedule.ownerless:
        if order.action != "Hold":
            turn.make_void(order, secrecy.unless_emailed(order, say.NEVER_FORMED(unit=order.unit)))
    clock = game_clock(state)
    latest = clock
    for dispatch in schedule.dispatches:
        _check_time(battle, dispatch, clock, latest)
        latest = max(dispatch.time, latest or dispatch.time)
        deadlines.pass_time(battle, dispatch.time, dispatch.rows[0].cell("Posted"))
        if dispatch.player:
            _receive(battle, dispatch)
        else:
            _obey_the_gm(battle, dispatch.rows)
    secrecy.keep_for_the_gm(turn, schedule.disputed)
    _write_back(battle, state, latest)
    deadlines.warn_of_losses(battle, state)


def _check_time(battle: Battle, dispatch: Dispatch, clock: datetime | None, latest: datetime | None) -> None:
    """A mistyped year or month would lose every ship in hyperspace, and make the player's later posts null."""
    place = dispatch.rows[0].cell("Posted")
    findings = battle.turn.findings
    when = battle.settings.when
    if latest and abs(dispatch.time - latest) > LONGEST_PAUSE:
        days = abs(dispatch.time - latest).days
        way = "after" if dispatch.time > latest else "before"
        text = f"{when(dispatch.time)} is {days} days {way} the game's last time, {when(latest)}. Is it right?"
        findings.doubt(place, unmarked(text))
    elif clock and dispatch.time < clock and dispatch.player:
        text = f"this is earlier than the game's clock, {unmarked(when(clock))}."
        findings.warn(place, f"{text} To resolve it in its place, undo and add it to the earlier turn.")


def _obey_the_gm(battle: Battle, rows: list[Order]) -> None:
    battle.turn.heading(say.THE_GM)
    for order in rows:
        _obey(battle, order)


def _receive(battle: Battle, dispatch: Dispatch) -> None:
    player = battle.players[dispatch.player]
    post = [order for order in dispatch.rows if order.action != "Destination"]
    battle.post = PostSoFar(player.name)
    if post:
        battle.turn.heading(say.POST_OF(player=player.name))
    if post and _rule_on_post(battle, player, post):
        _find_scattered_fighters(battle, dispatch.rows)
        for order in dispatch.rows:
            _obey(battle, order)
        points.recharge(battle)
    else:
        _obey_only_emails(battle, dispatch.rows)


def _obey_only_emails(battle: Battle, rows: list[Order]) -> None:
    for order in rows:
        if order.action == "Destination":
            _obey(battle, order)
        elif order.action not in ("Hold", NULL_POST.name):
            battle.turn.make_void(order, secrecy.discreet(battle, order, say.NULL_POST(), public=say.NULL_POST()))


def _rule_on_post(battle: Battle, player: Player, post: list[Order]) -> bool:
    """Tells whether the post is valid or null, and returns True if it is valid."""
    nullings = [order for order in post if order.action == NULL_POST.name]
    overrides = [order for order in post if order.override]
    too_soon = _too_soon(battle, player)
    if nullings == post:
        text = f"{player.name} has no orders with this time in this turn, so none is void."
        battle.turn.findings.warn(post[0].cell("Posted"), f"{text} To null a post of an earlier turn, undo that turn.")
    if nullings:
        _tell_of_null_post(battle, player, nullings[0], say.LACKS_CONTENT())
        return False
    if too_soon and not overrides:
        _tell_of_null_post(battle, player, post[0], too_soon)
        return False
    _accept_post(battle, player)
    if too_soon:
        battle.turn.tell(say.POST_IS_ALLOWED, overrides[0].unit, player=player.name, reason=too_soon)
    return True


def _too_soon(battle: Battle, player: Player) -> Fact | None:
    """How a post at this time breaks the eight-hour rule, if it does."""
    last = player.last_post
    wait = battle.settings.posting_buffer
    if not last or battle.now >= last + wait:
        return None
    if battle.now < last:
        return say.CAME_BEFORE_LAST(wait=travel.duration(wait))
    return say.CAME_TOO_SOON(gap=travel.duration(battle.now - last), wait=travel.duration(wait))


def _accept_post(battle: Battle, player: Player) -> None:
    player.last_post = max(battle.now, player.last_post or battle.now)
    battle.turn.tell(say.POSTED, player.name, time=battle.settings.when(battle.now))


def _tell_of_null_post(battle: Battle, player: Player, order: Order, reason: Fact) -> None:
    when = battle.settings.when
    again = say.AT_ONCE()
    if player.last_post and _too_soon(battle, player):
        again = say.FROM_TIME(time=when(player.last_post + battle.settings.posting_buffer))
    battle.turn.tell(
        say.POST_IS_NULL, order.unit, player=player.name, time=when(battle.now), reason=reason, again=again
    )


def _find_scattered_fighters(battle: Battle, rows: list[Order]) -> None:
    """A fighter move depends on those after it, so the post is rehearsed until no more of them prove void."""
    if not _moves_fighters(battle, rows):
        return
    while True:
        with battle.rehearsal():
            for order in rows:
                _obey(battle, order)
            found = formation.scattered(battle)
        if found.keys() <= battle.post.scattered.keys():
            return
        battle.post.scattered |= found


def _moves_fighters(battle: Battle, rows: list[Order]) -> bool:
    new_groups = {fold(order.target) for order in rows if order.action == "Split"}

    def is_group(name: str) -> bool:
        unit = battle.find(name)
        return unit.is_group if isinstance(unit, Ship) else fold(name) in new_groups

    return any(order.action == "Move" and is_group(order.unit) for order in rows)


def _obey(battle: Battle, order: Order) -> None:
    battle.turn.obey(order, partial(_carry_out, battle))


def _carry_out(battle: Battle, order: Order) -> None:
    unit = battle.find(order.unit)
    needs_owner = order.action not in (*GM_ACTIONS, "Hold")
    if unit and needs_owner and unit.player != battle.post.player:  # two players gave a new group the same name
        raise secrecy.unless_emailed(order, say.BELONGS_TO(unit=unit.name, player=unit.player))
    RULES[order.action](battle, order)


def _write_back(battle: Battle, state: State, clock: datetime | None) -> None:
    vessels = [unit for unit in battle.units.values() if isinstance(unit, Ship)]
    state.rows(SHIPS)[:] = [vessel for vessel in vessels if vessel.status is not Status.MERGED]
    if not clock:
        return
    recent = [point for point in battle.points.values() if clock <= point.closes + CLOSED_POINTS_KEPT]
    recent.sort(key=lambda point: (point.location, point.kind, state.first_name(point.side)))
    state.rows(JUMP_POINTS)[:] = recent
    _set_clock(state, clock)


def _set_clock(state: State, time: datetime) -> None:
    if not state.rows(CLOCK):
        state.rows(CLOCK).append(Clock(name="Game clock"))
    for row in state.rows(CLOCK):
        row.time = time
