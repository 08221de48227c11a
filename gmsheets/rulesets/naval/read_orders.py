"""Reads the orders of Naval Combat, other than attacks, from a player's post."""

from gmsheets.core.clause import Clause, fit
from gmsheets.core.dialect import KEPT_IN, SENT_OUT, TAKEN_ABOARD
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.naval.read_fire import ship_of, squadron_of
from gmsheets.rulesets.naval.tables import SQUADRONS

_SQUADRON_ACTIONS = ("Dogfight", "Disengage", "Strafe", "Prepare bombing", "Bomb")
_WHOLE_POST = ("Enter hyperspace", "Exit hyperspace")


def _location(clause: Clause, places: list[Mention]) -> str:
    """A range with no section is in the section where the unit is."""
    unit = ship_of(clause) or squadron_of(clause)
    assert unit
    stated = [each.value for each in clause.take(Part.TERM, "1", "2")]
    numbers = [each for each in clause.find(Part.NUMBER, "1", "2") if each.start > places[-1].start and each.is_aside]
    section = (
        stated or [each.value for each in numbers] or [unit.location[-1] if unit.status != "Hyperspace" else ""]
    )[0]
    is_path = all(each.link in ("to", "via", "through") for each in places[1:])
    ends = [each for each in places if each.link not in ("via", "through")] or places
    clause.taken.update(places if is_path else places[:1])
    return clause.choose(ends[-1] if is_path else places[0], lambda name: name[-1] == section)


def _destinations(clause: Clause) -> list[Mention]:
    places = [each for each in clause.find(Part.PLACE) if each.link not in ("from", "not") and not each.about]
    return [each for each in places if not each.is_aside] or places


def _is_in_hyperspace(clause: Clause) -> bool:
    return clause.units[clause.unit].status == "Hyperspace"


def move(clause: Clause) -> list[Draft]:
    places = _destinations(clause)
    fit(places and not _is_in_hyperspace(clause), "It does not say where to.")
    fit(clause.verb or not any(each.link in ("at", "in", "near") for each in places))
    if places[-1].link == "toward":
        clause.ask(f"Does {clause.unit} go all the way to {places[-1].value}?")
    unit, location = ship_of(clause) or squadron_of(clause), _location(clause, places)
    if unit and unit.location == location and not clause.amended:
        return [Draft(clause.unit, "Hold", forgoes=("Move",))]
    return [clause.order("Move", location)]


def exit_hyperspace(clause: Clause) -> list[Draft]:
    is_clear = clause.says("hyper|hyperspace|lightspeed") and not clause.says("(?:to|into) hyper(?:space)?")
    fit(_is_in_hyperspace(clause) or (is_clear and clause.verb[-3:] != "out"))
    places = _destinations(clause) or [each for each in clause.find(Part.PLACE) if each.link != "from"]
    draft = clause.order("Exit hyperspace", _location(clause, places) if places else "")
    draft.continues = clause.last("Exit hyperspace") if clause.is_sequel and places else None
    return [draft]


def arrive_at(clause: Clause) -> list[Draft]:
    fit(_is_in_hyperspace(clause) and clause.find(Part.PLACE))
    return exit_hyperspace(clause)


def enter_hyperspace(clause: Clause) -> list[Draft]:
    fit(ship_of(clause) and not clause.says("(?:stays?|remains?|waits?|holds?|still) in hyperspace"))
    if _is_in_hyperspace(clause) and clause.says("in hyper(?:space)?") and not clause.find(Part.PLACE):
        return [Draft(clause.unit, "Hold", forgoes=("Exit hyperspace",))]
    if _is_in_hyperspace(clause):
        fit(clause.verb.startswith("jump") and clause.find(Part.PLACE))
        return exit_hyperspace(clause)
    return [clause.order("Enter hyperspace")]


def _hangar_orders(clause: Clause, action: str, status: tuple[str, ...]) -> list[Draft]:
    """For a carrier. 'All fighters' is every squadron that it can take."""

    def is_squadron(name: str) -> bool:
        return clause.is_friend(name) and bool(squadron_of(clause, name))

    def is_ready(name: str) -> bool:
        return clause.units[name].status in status

    def is_its_own(name: str) -> bool:
        squadron = squadron_of(clause, name)
        return bool(squadron and squadron.carrier == clause.unit)

    fit(not clause.find(Part.WEAPON) or clause.take_units(is_squadron))
    mentions = clause.take_units(is_squadron)
    own = [each.name for each in clause.state.rows(SQUADRONS) if is_its_own(each.name) and is_ready(each.name)]
    fit(own or not clause.is_for_group)
    counts = [each for each in clause.find(Part.NUMBER) if not each.is_aside or not mentions]
    is_vague = all(
        each.is_kind
        and each.text.lower().startswith(("fighter", "squad", "starf", "wing", "flight"))
        and not each.named
        for each in mentions
    )
    if is_vague and (not mentions or mentions[0].is_plural or counts):
        is_all = bool(mentions or counts or clause.take(Part.TERM))
        fit(is_all or (action == "Launch" and own and not clause.find(Part.UNKNOWN)), "It names no squadron.")
        clause.taken.update(counts[:1])
        return [clause.order(action, count=int(counts[0].value) if counts else None)]
    names = (name for each in mentions for name in clause.choose_all(each, is_squadron, is_ready, is_its_own))
    return [clause.order(action, name) for name in dict.fromkeys(names)]


def launch(clause: Clause) -> list[Draft]:
    fit(ship_of(clause))
    return _hangar_orders(clause, "Launch", ("Docked",))


def _carrier(clause: Clause) -> str:
    squadron = squadron_of(clause)
    fit(squadron and not clause.find(Part.WEAPON))
    assert squadron
    ships = clause.take_units(lambda name: clause.is_friend(name) and bool(ship_of(clause, name)))
    ships = [each for each in ships if not each.is_kind or squadron.carrier not in each.values]
    fit(ships or squadron.carrier, "It names no carrier.")
    return clause.one_of(ships, clause.is_friend) if ships else squadron.carrier


def take_off(clause: Clause) -> list[Draft]:
    fit(clause.units[clause.unit].status == "Docked" or not clause.find(Part.UNIT))
    return [Draft(_carrier(clause), "Launch", clause.unit)]


def send_out(clause: Clause) -> list[Draft]:
    fit(clause.units[clause.unit].status == "Docked" and (clause.verb == "out" or clause.says(SENT_OUT)) and not clause.says(KEPT_IN))
    return take_off(clause)


def take_aboard(clause: Clause) -> list[Draft]:
    fit(clause.says(TAKEN_ABOARD))
    return recover(clause)


def recover(clause: Clause) -> list[Draft]:
    if ship_of(clause):
        return _hangar_orders(clause, "Recover", ("Flying", "Dogfighting"))
    carrier = _carrier(clause)
    if clause.units[carrier].owner != clause.units[clause.unit].owner:
        clause.ask(f"Recover is an order to the carrier, and {carrier} is another player's. Do they agree?")
    return [Draft(carrier, "Recover", clause.unit)]


def return_to_ship(clause: Clause) -> list[Draft]:
    """'Gold returns to the Avenger', or 'Avenger takes Gold aboard'."""
    fit(squadron_of(clause) and any(each.link in ("to", "in", "at") for each in clause.find(Part.UNIT)))
    fit(
        any(clause.is_friend(name) and ship_of(clause, name) for each in clause.find(Part.UNIT) for name in each.values)
    )
    if not clause.says("returns?|back|inside|home"):
        clause.ask(f"Does {clause.unit} dock, or only fly there?")
    return recover(clause)


def disengage(clause: Clause) -> list[Draft]:
    fit(squadron_of(clause))
    fit(
        clause.units[clause.unit].status == "Dogfighting"
        or not (clause.is_for_group or clause.verb.startswith("break"))
    )
    clause.taken.update(each for each in clause.find(Part.UNIT) if each.link in ("from", "with", ""))
    return [clause.order("Disengage")]


def flee_dogfight(clause: Clause) -> list[Draft]:
    fit(clause.units[clause.unit].status == "Dogfighting" and not _destinations(clause))
    return disengage(clause)


def tow(clause: Clause) -> list[Draft]:
    others = clause.take_units(lambda name: name != clause.unit)
    fit(others, "It names no ship to tow.")
    other = clause.one_of(others, lambda name: clause.units[name].status == "Adrift")
    if others[0].link == "by":  # the Tug takes the Hulk in tow
        return [Draft(other, "Tow", clause.unit)]
    return [clause.order("Tow", other)]


def let_go(clause: Clause) -> list[Draft]:
    ship = ship_of(clause)
    fit(ship and ship.towing)
    clause.take(Part.UNIT)
    return [clause.order("Tow")]


def contradicts(one: Draft, other: Draft) -> bool:
    if one.action in _SQUADRON_ACTIONS and other.action in _SQUADRON_ACTIONS:
        return True
    if one.action != other.action or one.action in ("Launch", "Recover"):
        return False
    if one.action == "Fire":
        is_shared = one.count or other.count or "rest" in one.marks | other.marks
        return one.with_ == other.with_ and not is_shared
    return True


def spoils(one: Draft, other: Draft) -> bool:
    actions = {one.action, other.action}
    if actions == {"Fire"}:
        return not one.with_ or not other.with_ or (one.with_ == other.with_ and "rest" not in other.marks)
    is_squadrons = "Move" in actions and not actions.isdisjoint(_SQUADRON_ACTIONS)
    return actions == {"Fire", "Recharge"} or is_squadrons or not actions.isdisjoint(_WHOLE_POST)
