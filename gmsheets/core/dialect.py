"""What a game supplies so that its players' posts can be read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gmsheets.core.clause import NO_TARGET, Clause, Reader, fit, required
from gmsheets.core.orders import Action
from gmsheets.core.speech import Cast, Draft, Part, Roll
from gmsheets.core.tables import State

ATTACKING = """
    fire, open fire/up, return/concentrate/focus/continue/resume/shift/switch fire, shoot, attack, atk, att, engage,
    target, hit, strike, blast, pound, hammer, rake, pummel, batter, bombard, barrage, unload, unleash, loose, volley,
    salvo, broadside, let fly/loose/rip, light up, lay/tear/rip into, go/come after, go for, take on/out,
    take shot/potshot/swing/swipe,
    take aim, aim, focus, concentrate, kill, destroy, finish [off], smash, slam, nuke, zap, pew [pew], snipe, assault,
    pour, dump, lob, hurl, spit, discharge, empty, pepper, spray, shell, swat, smack, punish, maul, savage, gun down,
    retarget, follow up, have/has go/crack/pop, belt, chuck, sling, return favour/favor/compliment
"""
MOVING = """
    move, mv, mov, movement, advance, proceed, travel, reposition, relocate, redeploy, close, approach, withdraw,
    retreat, retire, flee, fall/pull/back/draw/drop back/away/off/out, make for, take [up] position/station/place, march
"""
GOING = """
    go, head, fly, sail, steam, cruise, glide, drift, slide, slip, shift, manoeuvre, maneuver, push, press, charge,
    rush, race, dash, dart, sprint, run, burn, boost, swing, sweep, creep, crawl, limp, edge, inch, ease, step, come,
    cross, continue, climb, descend, dive, drop, pull, return, accelerate, speed, zoom, surge, lumber, end [up], back,
    meet, converge, station, hide, reverse, set course, carry on, skip, nip, trot, scurry, stroll, wander, amble
"""
STAYING = """
    hold/keep/maintain [current] position/station/ground/line/course, hold still/steady/fast/here/at, stay [put/still],
    remain [stationary/still], stationary, no move/movement, sit [tight/still], stand fast/still/firm/ground, halt,
    park, fight on, keep fighting, stay in fight, not/isnt/arent going anywhere,
    dig in, keep/stand watch/guard, stay/remain/hold/sit where she/it/they/he is/are
"""
HOLDING_FIRE = "hold/cease/check fire, no attack/attacks/fire/firing/shot/shots/shooting, weapons hold/tight/cold"
IDLING = """
    hold, wait, pass, idle, skip, stand by/down, standby, [do] nothing, [do] nothing at all,
    no action/actions/order/orders, take no action, stay/keep out of it/this, stay behind/home, sit [this] [one] out,
    bide time, dont/doesnt/wont do anything, chill, vibe
"""
UNCHANGED = """
    unchanged, no [other] change/changes [otherwise], no change/changes to/for,
    order/orders stand, carry on as they/she/it are/is, keep at it,
    stay/remain/is/are same,
    have/has/having [wee/little] rest/breather
"""
LAUNCHING = "launch, scramble, deploy, take/fly off, undock, sortie, release"
SENDING_OUT = "kick, let out, out, up, in/into air"
RECOVERING = "recover, recall, retrieve, dock, land, rtb, pick/scoop up, collect"
TAKING_ABOARD = """
    [take] [back] aboard/onboard, take [both/all] [back] on board, pick, scoop, gather,
    into hangar/hangars/bay/bays, back in hangar/hangars/bay/bays
"""
PLACING = "put|putting|want|like"  # as a pattern, for 'I want Lance on C5'
TOO_MANY_DICE = "There are more dice here than the order takes. Which count? Leave only those in Roll."

_SENT_OUT = (
    r"(?:send|let|kick|get|put|bring|throw|turf|boot)\w* (?:[\w'’-]+ ){0,4}(?:out|loose|go|up|space|air|airborne)"
)
_FROM_THE_HANGAR = r"(?:from|out of) (?:\w+ ){0,2}(?:bay|hangar|tube|deck)s?"


def plain(action: str) -> Reader:
    """For an action that takes nothing."""
    return lambda clause: [clause.order(action)]


def hold(*forgoes: str) -> Reader:
    return lambda clause: [clause.hold(*forgoes)]


def only_for_the_gm(action: str) -> Reader:
    def read(clause: Clause) -> list[Draft]:
        numbers = required(clause.take(Part.NUMBER))
        clause.ask(f"Only the GM may order {action}. Delete this row, unless you allow it.")
        return [clause.order(action, count=int(numbers[0].value))]

    return read


def kinds_of(*names: str) -> list[str]:
    """What a unit of that class or type may be called: 'Sith Bomber' is a bomber too."""
    return [kind for name in names if name for kind in (name, name.split()[-1])]


def is_sent_out(clause: Clause) -> bool:
    """'Kick Gold out', 'Gold tumbles from the bay'."""
    is_kept_in = clause.says(r"stays?|remains?|keeps?(?! (?:on )?\w+ing)|still|later")
    is_let_out = clause.verb.endswith(("out", "air", "up")) or clause.says(_SENT_OUT) or clause.says(_FROM_THE_HANGAR)
    return is_let_out and not is_kept_in


def is_taken_aboard(clause: Clause) -> bool:
    """'Brings Gold aboard', unlike 'Gold is aboard'."""
    return clause.says(r"tak(?:es?|ing)|took|br(?:ing|ought)\w*|gets?|comes?|welcomes?|gathers? them|scoop\w*|back|up")


def recovery_by(carrier: str, clause: Clause) -> Draft:
    """The carrier's order, for fighters that are told to dock."""
    if clause.units[carrier].owner != clause.units[clause.unit].owner:
        clause.ask(f"Recover is an order to the carrier, and {carrier} is another player's. Do they agree?")
    return Draft(carrier, "Recover", clause.unit)


class Verb(NamedTuple):
    """Some phrases, and how a clause with one of them is read. A phrase may be in several verbs: the first to fit wins.

    A verb that `is_everyday` is common in story and in other verbs' company: 'moves in to defend'. By itself, with
    nothing to act on, it is no sign of an order.
    """

    action: str
    read: Reader
    phrases: str
    is_everyday: bool = False
    is_unspoken: bool = False  # it is tried for a clause that has no verb: 'Avenger -> Reaver'
    is_arrival: bool = False  # 'all ships' means those that are away, not those on the field
    needs_unit: bool = True


def _same_action(one: Draft, other: Draft) -> bool:
    return one.action == other.action


@dataclass(frozen=True, kw_only=True)
class Dialect:
    verbs: Sequence[Verb] = ()
    terms: Mapping[str, str] = field(default_factory=dict)  # each term's phrases
    cast: Callable[[State], Cast] = lambda state: Cast()

    contradicts: Callable[[Draft, Draft], bool] = _same_action
    """Whether a player cannot mean both of these orders, which are for one unit. Neither is a Hold or a Roll."""

    spoils: Callable[[Draft, Draft], bool] = lambda one, other: False
    """Whether one of two such orders would make the other void. A later post replaces these too."""

    review: Callable[[State, list[Draft]], list[Draft]] = lambda state, drafts: drafts
    """Settles what depends on a post's other orders."""

    side_rolls: Reader | None = None
    """Reads a clause about dice that belong to no order, such as initiative, as a Roll order. It is tried first."""

    enter_dice: Callable[[State, Draft, list[Roll]], list[Draft]] | None = None
    """Puts the dice into their order. Returns any Roll orders for those that cannot go there."""

    new_names: Callable[[str], list[str]] = lambda line: []
    """The names that a line gives to units that its orders form."""

    lists_positions: bool = False
    """Whether a post must list its forces' positions, so that a changed one may be meant as a move."""


def bare_dialect(actions: Sequence[Action]) -> Dialect:
    """Each action is called by its name, and may take a unit and a number."""
    verbs = [Verb(action.name, _bare_reader(action), action.name.lower()) for action in actions if not action.gm]
    return Dialect(verbs=verbs)


def _bare_reader(action: Action) -> Reader:
    def read(clause: Clause) -> list[Draft]:
        draft = clause.order(action.name)
        if action.target:
            targets = clause.take_units(lambda name: name != clause.unit)
            fit(targets or not action.target.required, NO_TARGET)
            draft.target = clause.one_of(targets) if targets else ""
        if action.count and (counts := clause.take(Part.NUMBER)):
            draft.count = int(counts[0].value)
        return [draft]

    return read
