"""The wait between a player's posts.

A post that orders only hidden units is secret. Only hidden units must wait after it, or a null post would betray it.
"""

from datetime import datetime

from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Detail, Fact
from gmsheets.core.orders import Order
from gmsheets.rulesets.jumpgate import points, say, travel
from gmsheets.rulesets.jumpgate.actions import NULL_POST
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.tables import Player


def rule_on_post(battle: Battle, player: Player, post: list[Order]) -> bool:
    """Tells whether the post is valid or null, and returns True if it is valid."""
    nullings = [order for order in post if order.action == NULL_POST.name]
    overrides = [order for order in post if order.override]
    too_soon = _too_soon(battle, _last_post(battle, player, post))
    if nullings:
        _null_for_content(battle, player, post, nullings)
        return False
    if too_soon and not overrides:
        _tell_of_null_post(battle, player, post, post[0], too_soon)
        return False
    battle.post.notice = _tell(battle, post, say.POSTED, player.name, time=battle.settings.when(battle.now))
    if too_soon:
        unit = _unit_to_name(battle, post, overrides[0])
        _tell(battle, post, say.POST_IS_ALLOWED, unit, player=player.name, reason=too_soon)
    if not overrides:
        battle.post.hidden_must_wait = _too_soon(battle, player.last_post_of_any_kind)
    return True


def end_post(battle: Battle, player: Player, post: list[Order]) -> None:
    """Restarts the wait after a valid post. One that has revealed a unit is no longer secret."""
    in_secret = battle.are_secret(post)
    if in_secret:
        player.last_hidden_post = max(battle.now, player.last_hidden_post or battle.now)
    else:
        player.last_post = max(battle.now, player.last_post or battle.now)
        assert battle.post.notice
        battle.post.notice.known_to = None
    points.recharge(battle, in_secret=in_secret)


def _last_post(battle: Battle, player: Player, post: list[Order]) -> datetime | None:
    """The one that this post must wait for."""
    return player.last_post_of_any_kind if battle.are_secret(post) else player.last_post


def _too_soon(battle: Battle, last: datetime | None) -> Fact | None:
    """How a post at this time breaks the eight-hour rule, if it does."""
    wait = battle.settings.posting_buffer
    if not last or battle.now >= last + wait:
        return None
    if battle.now < last:
        return say.CAME_BEFORE_LAST(wait=travel.duration(wait))
    return say.CAME_TOO_SOON(gap=travel.duration(battle.now - last), wait=travel.duration(wait))


def _null_for_content(battle: Battle, player: Player, post: list[Order], nullings: list[Order]) -> None:
    if nullings == post:
        text = f"{player.name} has no orders with this time in this turn, so none is void."
        battle.turn.findings.warn(post[0].cell("Posted"), f"{text} To null a post of an earlier turn, undo that turn.")
    _tell_of_null_post(battle, player, post, nullings[0], say.LACKS_CONTENT())


def _tell_of_null_post(battle: Battle, player: Player, post: list[Order], order: Order, reason: Fact) -> None:
    when = battle.settings.when
    last = _last_post(battle, player, post)
    again = say.AT_ONCE()
    if last and _too_soon(battle, last):
        again = say.FROM_TIME(time=when(last + battle.settings.posting_buffer))
    unit = _unit_to_name(battle, post, order)
    _tell(battle, post, say.POST_IS_NULL, unit, player=player.name, time=when(battle.now), reason=reason, again=again)


def _unit_to_name(battle: Battle, post: list[Order], order: Order) -> str:
    """That order's, unless it is hidden and another in the post is not."""
    return next((each.unit for each in (order, *post) if not battle.is_secret(each)), order.unit)


def _tell(battle: Battle, post: list[Order], what: Happening, unit: str, **details: Detail) -> Event:
    event = Event(what, unit, battle.post.player, details=details)
    if battle.are_secret(post):
        event.known_to = (battle.post.player,)
    battle.turn.report.blocks.append(event)
    return event
