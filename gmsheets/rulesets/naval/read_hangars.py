"""Reads launches and recoveries. Each is the order of the unit that was told, the carrier or the squadron."""

from typing import NamedTuple

from gmsheets.core.clause import Clause, distinct, fit, required
from gmsheets.core.dialect import is_sent_out, is_taken_aboard
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.core.tables import State
from gmsheets.rulesets.naval.read_units import ship_of, squadron_of
from gmsheets.rulesets.naval.tables import SQUADRONS, Squadron, Status

_READY_FOR = {"Launch": (Status.DOCKED,), "Recover": (Status.FLYING, Status.DOGFIGHTING)}
SQUADRONS_OWN = "squadron's own"  # marks an order whose Unit is the squadron
_SUBSTITUTE = "substitute"  # marks an order that may be meant in place of another squadron's
_ANY_SQUADRON = ("fighter", "squad", "starf", "wing", "flight")


def launch(clause: Clause) -> list[Draft]:
    fit(ship_of(clause))
    return _carriers_orders(clause, "Launch")


def take_off(clause: Clause) -> list[Draft]:
    fit(clause.status == Status.DOCKED or not clause.find(Part.UNIT))
    carrier = _carrier(clause)
    if any(each.unit == carrier and each.action == "Launch" for each in clause.amended):  # so that it can replace that
        return [Draft(carrier, "Launch", clause.unit)]
    is_its_own = carrier == required(squadron_of(clause)).carrier
    return [_squadrons_order(clause, "Launch", "" if is_its_own else carrier)]


def send_out(clause: Clause) -> list[Draft]:
    fit(clause.status == Status.DOCKED and is_sent_out(clause))
    return take_off(clause)


def stay_aboard(clause: Clause) -> list[Draft]:
    fit(clause.status == Status.DOCKED)
    return [clause.hold("Move", "Launch")]


def recover(clause: Clause) -> list[Draft]:
    if ship_of(clause):
        return _carriers_orders(clause, "Recover")
    if clause.status == Status.DOCKED and clause.verb == "docked":  # a line of a status block
        return [clause.no_order()]
    return [_squadrons_order(clause, "Recover", _carrier(clause))]


def take_aboard(clause: Clause) -> list[Draft]:
    fit(is_taken_aboard(clause))
    return recover(clause)


def return_to_ship(clause: Clause) -> list[Draft]:
    """'Gold returns to the Avenger.'"""
    units = clause.find(Part.UNIT)
    is_called_in = any(each.link == "by" for each in units) and clause.says(r"home|back in")  # calls Gold home
    fit(squadron_of(clause) and (is_called_in or any(each.link in ("to", "in", "at") for each in units)))
    fit(any(_is_friendly_ship(clause, name) for each in units for name in each.values))
    if not clause.says("returns?|back|inside|home"):
        clause.ask(f"Does {clause.unit} dock, or only fly there?")
    return recover(clause)


def _is_friendly_ship(clause: Clause, name: str) -> bool:
    return clause.is_friend(name) and bool(ship_of(clause, name))


def _carrier(clause: Clause) -> str:
    """The ship that the clause names, or else the squadron's own."""
    own = required(squadron_of(clause)).carrier
    fit(not clause.find(Part.WEAPON))
    ships = clause.take_units(lambda name: _is_friendly_ship(clause, name))
    ships = [each for each in ships if not each.is_kind or own not in each.values]
    if ships:
        return clause.one_of(ships, clause.is_friend)
    return required(own, "It names no carrier.")


def _squadrons_order(clause: Clause, action: str, ship: str) -> Draft:
    draft = clause.order(action, ship)
    draft.marks.add(SQUADRONS_OWN)
    _mark_substitute(clause, draft)
    return draft


def _mark_substitute(clause: Clause, draft: Draft) -> None:
    if any(each.action == draft.action for each in clause.amended) and not clause.says("also|too|as well"):
        draft.marks.add(_SUBSTITUTE)


class _Squadrons(NamedTuple):
    """The names of those that a carrier's order may mean."""

    friendly: set[str]
    ready: set[str]  # to be launched, or to be recovered
    own: set[str]

    @property
    def has_own_ready(self) -> bool:
        return bool(self.own & self.ready)


def _squadrons_for(clause: Clause, action: str) -> _Squadrons:
    friendly = [each for each in clause.state.rows(SQUADRONS) if clause.is_friend(each.name)]
    return _Squadrons(
        friendly={each.name for each in friendly},
        ready={each.name for each in friendly if each.status in _READY_FOR[action]},
        own={each.name for each in friendly if each.carrier == clause.unit},
    )


def _carriers_orders(clause: Clause, action: str) -> list[Draft]:
    squadrons = _squadrons_for(clause, action)
    mentions = clause.take_units(lambda name: name in squadrons.friendly)
    fit(mentions or not clause.find(Part.WEAPON))  # launches torpedoes
    fit(squadrons.has_own_ready or not clause.is_for_group)
    if not mentions and (numbered := _called_by_number(clause, squadrons)):
        return [clause.order(action, name) for name in numbered]
    count = _count_of_squadrons(clause, mentions)
    if not mentions and not count:
        return [_order_for_all(clause, action, squadrons)]
    if clause.take(Part.TERM, "1/2"):
        clause.ask("Which squadrons make up the half? Give each a row, or type a Count.")
    if unnamed := _order_for_unnamed(clause, action, mentions, count):
        return [unnamed]
    return _orders_for_named(clause, action, mentions, squadrons)


def _called_by_number(clause: Clause, squadrons: _Squadrons) -> list[str]:
    """'Launches 2 and 3' means her own squadrons of those numbers. One number alone is a count."""
    numbers = clause.find(Part.NUMBER)
    if len(numbers) < 2 or any(each.is_aside for each in numbers):
        return []
    names = []
    for number in numbers:
        fitting = [name for name in squadrons.own & squadrons.ready if name.endswith(f" {number.value}")]
        if len(fitting) != 1:
            return []
        names += fitting
    clause.take(Part.NUMBER)
    return names


def _count_of_squadrons(clause: Clause, mentions: list[Mention]) -> Mention | None:
    """A number in brackets is one only if no squadron is mentioned."""
    return next((each for each in clause.find(Part.NUMBER) if not each.is_aside or not mentions), None)


def _order_for_all(clause: Clause, action: str, squadrons: _Squadrons) -> Draft:
    """For 'launches everything', or a bare 'launches'."""
    is_bare_launch = action == "Launch" and squadrons.has_own_ready and not clause.find(Part.UNKNOWN)
    fit(clause.take(Part.TERM) or is_bare_launch, "It names no squadron.")
    if clause.text.endswith(":"):
        clause.ask("Does this mean all of its squadrons, or those that are listed beneath? Give each a row.")
    return clause.order(action)


def _order_for_unnamed(clause: Clause, action: str, mentions: list[Mention], count: Mention | None) -> Draft | None:
    """For 'two squadrons' or 'all fighters'."""
    if not all(map(_is_any_squadron, mentions)) or clause.has_exception():
        return None
    if count:
        clause.taken.add(count)
        return clause.order(action, count=int(count.value))
    return clause.order(action) if mentions[0].is_plural else None


def _only_introduces_a_list(mentions: list[Mention]) -> bool:
    """As the first words do in 'two squadrons, Red and Gold'."""
    first, *others = mentions
    is_list = bool(others) and others[0].joint != "and" and not any(each.is_kind for each in others)
    return is_list and first.is_kind and all(each.value in first.values for each in others)


def _orders_for_named(clause: Clause, action: str, mentions: list[Mention], squadrons: _Squadrons) -> list[Draft]:
    tests = (
        lambda name: name in squadrons.friendly,
        lambda name: name in squadrons.ready,
        lambda name: name in squadrons.own,
    )
    if _only_introduces_a_list(mentions):
        mentions = mentions[1:]
    names = distinct(name for each in mentions for name in clause.choose_all(each, *tests))
    elsewhere = [name for name in names if name in squadrons.ready - squadrons.own]
    if action == "Launch" and elsewhere:
        clause.ask(f"{elsewhere[0]} is aboard another ship. Which launches it?")
    drafts = [clause.order(action, name) for name in names]
    for draft in drafts:
        _mark_substitute(clause, draft)
    return drafts


def _is_any_squadron(mention: Mention) -> bool:
    """'Fighters' is, and 'bombers' is not."""
    return not mention.is_by_name and mention.text.lower().startswith(_ANY_SQUADRON)


def review(state: State, drafts: list[Draft]) -> list[Draft]:
    squadrons = state.named(SQUADRONS)
    drafts = [each for each in drafts if not _is_said_by_its_carrier(each, squadrons, drafts)]
    _doubt_substitutes(drafts)
    _doubt_second_recovery(drafts)
    _doubt_recovery_of_those_left_behind(squadrons, drafts)
    docked = [each for each in squadrons.values() if each.status == Status.DOCKED]
    if any(each.action == "Launch" for each in drafts):
        _doubt_launch_of_held(docked, drafts)
        _doubt_launch_of_those_staying(drafts)
    else:
        _doubt_orders_of_docked(docked, drafts)
    return drafts


def _is_said_by_its_carrier(draft: Draft, squadrons: dict[str, Squadron], drafts: list[Draft]) -> bool:
    """'The Avenger launches Gold. Gold takes off' is one launch."""
    if draft.action not in _READY_FOR or draft.unit not in squadrons or draft.question:
        return False
    carrier = draft.target or squadrons[draft.unit].carrier
    return any(each.unit == carrier and each.action == draft.action and each.target == draft.unit for each in drafts)


def _doubt_substitutes(drafts: list[Draft]) -> None:
    """'Red launches instead' is another unit's order than 'Gold launches', so it has not replaced that."""
    firsts = [each for each in drafts if _SUBSTITUTE not in each.marks]
    for draft in (each for each in drafts if _SUBSTITUTE in each.marks):
        for first in (each for each in firsts if each.action == draft.action):
            if SQUADRONS_OWN in draft.marks | first.marks:
                draft.ask(f"Is this in place of {first}? If so, delete that row.")


def _doubt_second_recovery(drafts: list[Draft]) -> None:
    recoveries = [each for each in drafts if each.action == "Recover"]
    for draft in recoveries:
        if other := next((each for each in recoveries if each.target == draft.unit), None):
            draft.ask(f"The post also has {other}. With which ship does it dock? Delete one of the rows.")


def _doubt_recovery_of_those_left_behind(squadrons: dict[str, Squadron], drafts: list[Draft]) -> None:
    """Moves come before recoveries, in whatever order a post gives them."""
    moves = {each.unit: each.target for each in drafts if each.action == "Move"}
    for draft in (each for each in drafts if each.action == "Recover"):
        squadron = squadrons.get(draft.unit) or squadrons.get(draft.target)
        if not squadron or squadron.name in moves:
            continue
        ship = _recovering_ship(draft, squadron)
        if moves.get(ship) not in (None, squadron.location):
            draft.ask(f"{ship} moves before {squadron.name} can dock. Delete one order, or give the squadron a Move.")


def _recovering_ship(recovery: Draft, squadron: Squadron) -> str:
    if recovery.unit == squadron.name:
        return recovery.target or squadron.carrier
    return recovery.unit


def _doubt_launch_of_held(docked: list[Squadron], drafts: list[Draft]) -> None:
    """As in 'launch the fighters, Gold stays aboard'."""
    held = {each.unit for each in drafts if each.action == "Hold"}
    kept = {each.carrier: each.name for each in docked if each.name in held}
    for draft in drafts:
        if draft.action == "Launch" and not draft.target and draft.unit in kept:
            draft.ask(f"{kept[draft.unit]} is told to hold. Which squadrons launch? Give each a row.")


def _doubt_launch_of_those_staying(drafts: list[Draft]) -> None:
    staying_aboard = {each.unit for each in drafts if "Launch" in each.forgoes}
    for draft in drafts:
        if draft.action == "Launch" and draft.target in staying_aboard:
            draft.ask(f"{draft.target} is also told to stay aboard. If it does, delete this row.")


def _doubt_orders_of_docked(docked: list[Squadron], drafts: list[Draft]) -> None:
    names = {each.name for each in docked}
    for draft in drafts:
        if draft.unit in names and draft.action != "Hold":
            draft.ask(f"{draft.unit} is docked, and the post launches nothing. Is this order right?")
