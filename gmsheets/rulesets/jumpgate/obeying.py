"""Carries out the rows that came at one time: a player's post and emails, or the GM's orders."""

from functools import partial

from gmsheets.core.facts import Fact
from gmsheets.core.names import fold
from gmsheets.core.orders import Order
from gmsheets.core.turn import Forbidden
from gmsheets.rulesets.jumpgate import formation, posting, say, secrecy
from gmsheets.rulesets.jumpgate.actions import NULL_POST, RULES
from gmsheets.rulesets.jumpgate.battle import Battle
from gmsheets.rulesets.jumpgate.post_so_far import PostSoFar
from gmsheets.rulesets.jumpgate.schedule import Dispatch
from gmsheets.rulesets.jumpgate.tables import Ship


def obey_the_gm(battle: Battle, rows: list[Order]) -> None:
    battle.post = PostSoFar()
    battle.turn.heading(say.THE_GM)
    for order in rows:
        _obey(battle, order)


def receive(battle: Battle, dispatch: Dispatch) -> None:
    player = battle.players[dispatch.player]
    post = [order for order in dispatch.rows if order.action != "Destination"]
    battle.post = PostSoFar(player.name, guessed=dispatch.guessed)
    heading = say.POST_OF if post else say.EMAIL_OF
    battle.turn.heading(heading(player=player.name))
    if post and posting.rule_on_post(battle, player, post):
        _find_scattered_fighters(battle, dispatch.rows)
        for order in dispatch.rows:
            _obey(battle, order)
        posting.end_post(battle, player, post)
    else:
        _obey_only_emails(battle, dispatch.rows)


def _obey_only_emails(battle: Battle, rows: list[Order]) -> None:
    for order in rows:
        if order.action == "Destination":
            _obey(battle, order)
        elif order.action != NULL_POST.name:
            make_void(battle, order, say.NULL_POST())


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
    unit = battle.find(order.unit)
    if unit and battle.post.player not in ("", unit.player):
        make_void(battle, order, say.BELONGS_TO(unit=unit.name, player=unit.player))
        return
    battle.post.row = order
    with secrecy.for_its_sender(battle, order):
        battle.turn.obey(order, partial(_carry_out, battle))


def _carry_out(battle: Battle, order: Order) -> None:
    too_soon = battle.post.hidden_must_wait
    if too_soon and order.action not in ("Hold", "Destination") and battle.is_secret(order):
        raise Forbidden(say.HIDDEN_MUST_WAIT(too_soon=too_soon))
    RULES[order.action](battle, order)


def make_void(battle: Battle, order: Order, reason: Fact) -> None:
    """For an order that never comes to its rule. A Hold is never void, and is passed over."""
    if order.action != "Hold":
        with secrecy.for_its_sender(battle, order):
            battle.turn.make_void(order, secrecy.whatever_its_action(battle, order, reason))
