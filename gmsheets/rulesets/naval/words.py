"""How players of Naval Combat write. To teach gmsheets a verb, add it to a list here."""

from gmsheets.core.dialect import (
    ATTACKING,
    GOING,
    HOLDING_FIRE,
    IDLING,
    LAUNCHING,
    MOVING,
    RECOVERING,
    SENDING_OUT,
    STAYING,
    TAKING_ABOARD,
    UNCHANGED,
    Dialect,
    Verb,
    hold,
    kinds_of,
    only_for_the_gm,
    plain,
)
from gmsheets.core.phrases import phrases
from gmsheets.core.speech import Cast
from gmsheets.core.tables import State
from gmsheets.rulesets.naval import read_fire, read_hangars, read_orders, read_squadrons
from gmsheets.rulesets.naval.tables import FIGHTER_TYPES, LOCATIONS, SHIPS, SQUADRONS, WEAPONS, Status

_HYPERSPACE = "hyperspace/hyper/lightspeed/hs"
_RUN = "bombing/bomb/torpedo/attack"
_LAUNCHING = f"{LAUNCHING}, field, disgorge, get airborne, empty hangar/hangars/bay/bays, fighters/birds away"
_LEAVING = f"""
    enter/jump/go/escape/flee/retreat/withdraw/run/leave [to/into/for/via] {_HYPERSPACE}, {_HYPERSPACE},
    jump [out/away], hyper/warp/bug out, engage/spool/punch hyperdrive, leave/flee battle/system/field, outta here
"""
_RECHARGING = """
    recharge [shield/shields], regenerate/regen/restore/raise/rebuild/replenish/charge/boost/reinforce shield/shields,
    top/bring/get [back] up shields, regen, power to shields, shields [back] up, recover/repair shields
"""
_ARRIVING = f"""
    exit/leave/depart {_HYPERSPACE},
    drop/come/jump/fall/pop/emerge/return/revert/arrive/out [back] [out] of/from {_HYPERSPACE},
    drop/jump/warp/hyper in/out, arrive, emerge, show/turn up,
    revert [to] [realspace], exit, enter/join battle/system/fight/fray
"""
_GOING_HOME = "return to base/hangar/carrier, come/go/head/fly home"
_RETURNING = "return, back, come/go/head/fly [back]"
_PREPARING = f"""
    prepare/prep/ready [for/to] [{_RUN}] [run/runs], bombing/bomb prep, line/set up [for] [{_RUN}] [run/runs],
    get ready to [drop] bomb/bombs
"""
_BOMBING = "bomb, release/drop/deliver bombs/payload, bombs away, complete/finish [bombing] run"
_HUNTING = """
    dogfight, dog fight, df, intercept, chase [down], hunt [down], pursue, tangle, bounce, jump, swarm, pounce, harry,
    duel, tie up, join [in] [dogfight/fight/furball/fray], pile in/on/into, mix it up, take care of, deal with, dive on
"""
_STAYING_ABOARD = "[stay/remain] in hangar/hangars/bay/bays, stay/remain aboard/onboard/docked, stay/remain on board"
_HIDING = "stay/remain/keep hidden/cloaked/concealed/unseen/dark, stay/remain in hiding, lie low, lie in wait"
_SHOWING = "decloak, uncloak, drop cloak, reveal/show herself/itself/themselves, come out of hiding, break cover"

VERBS = (
    Verb("Self-destruct", plain("Self-destruct"), "self destruct, scuttle, blow herself/itself up"),
    Verb("Abandon ship", read_orders.abandon_ship, "abandon ship, evacuate, abandon, [to] escape pods, lifeboats"),
    Verb("Blockade", plain("Blockade"), "blockade, set up blockade"),
    Verb("Exit hyperspace", read_orders.exit_hyperspace, _ARRIVING, is_arrival=True),
    Verb("Enter hyperspace", read_orders.enter_hyperspace, _LEAVING),
    Verb("Recharge", plain("Recharge"), _RECHARGING),
    Verb("Tow", read_orders.let_go, "release/drop/cut/end/slip tow/towline, let go, cast off, stop towing"),
    Verb("Tow", read_orders.tow, "tow, in/under tow, tractor, haul, tow line, hook [up/onto], drag"),
    Verb(
        "Disengage",
        read_squadrons.disengage,
        "disengage, break/peel off/away, leave/exit/quit dogfight/fight, [get] out of dogfight/fight",
    ),
    Verb(
        "Disengage", read_squadrons.flee_dogfight, "break, pull/get/bug out, withdraw, retreat, flee", is_everyday=True
    ),
    Verb("Prepare bombing", read_squadrons.prepare_bombing, _PREPARING),
    Verb("Bomb", read_squadrons.bomb, _BOMBING),
    Verb("Bomb", read_squadrons.bombing_run, f"{_RUN} run/runs, begin/start/make run"),
    Verb("Strafe", read_squadrons.strafe, "strafe, strafing/gun run/runs/pass, fly by"),
    Verb("Launch", read_hangars.launch, _LAUNCHING),
    Verb("Launch", read_hangars.take_off, _LAUNCHING, is_arrival=True),
    Verb("Recover", read_hangars.recover, f"{RECOVERING}, {_GOING_HOME}"),
    Verb("Recover", read_hangars.take_aboard, TAKING_ABOARD, is_everyday=True),
    Verb("Launch", read_hangars.send_out, SENDING_OUT, is_everyday=True, is_unspoken=True, is_arrival=True),
    Verb("Dogfight", read_squadrons.dogfight, _HUNTING),
    Verb("Fire", read_orders.attack, ATTACKING, is_unspoken=True),
    Verb(
        "Fire",
        read_orders.attack,
        "launch, release, drop, deploy, train, turn, direct, level, intercept",
        is_everyday=True,
    ),
    Verb("Bomb", read_squadrons.release, "release, drop", is_everyday=True),
    Verb("Fire", read_fire.guns_go, "go", is_everyday=True),
    Verb("Move", read_orders.move, MOVING, is_unspoken=True),
    Verb("Move", read_orders.move, GOING, is_everyday=True),
    Verb("Recover", read_hangars.return_to_ship, _RETURNING, is_everyday=True, is_unspoken=True),
    Verb("Exit hyperspace", read_orders.arrive_at, GOING, is_everyday=True, is_unspoken=True, is_arrival=True),
    Verb("Hold", hold("Exit hyperspace"), f"stay/remain/wait/hold/sit/still in {_HYPERSPACE}", is_everyday=True),
    Verb("Hold", read_hangars.stay_aboard, _STAYING_ABOARD, is_everyday=True),
    Verb("Hold", hold("Move"), STAYING, is_everyday=True),
    Verb("Hold", hold("Fire", "Strafe", "Bomb"), HOLDING_FIRE, is_everyday=True),
    Verb("Hold", read_fire.hold_guns, "hold", is_everyday=True),
    Verb("Hold", hold(), IDLING, is_everyday=True),
    Verb("Hold", hold("Reveal"), _HIDING, is_everyday=True),
    Verb("Reveal", read_orders.reveal, _SHOWING),
    Verb("Hold", hold("Hold"), UNCHANGED, is_everyday=True),
    Verb("Repair", only_for_the_gm("Repair"), "repair", is_everyday=True),
)

TERMS = {
    "everything": """
        everything [she/it/they/we/i] [has/have/got], everything shes/its/theyve/weve/ive got,
        all [her/its] weapons/guns/batteries/armament, every gun/weapon,
        weapons, guns, full broadside/salvo/volley/armament/spread, all in, the lot, both barrels,
        alpha strike, shots
    """,
    "main guns": "main/big/heavy/primary guns/batteries/battery/weapons/armament, point defence/defense, flak, pd",
    "1/2": "half, one half",
    "1/3": "third of, one third",
    "2/3": "two thirds",
    "1/4": "quarter, one quarter",
    "3/4": "three quarters",
    "evenly": "evenly, equally, split, splitting, splits, divided, divides",
    "1": "section/sector/side/sec/zone 1",
    "2": "section/sector/side/sec/zone 2",
}


def _cast(state: State) -> Cast:
    cast = Cast()
    types = state.named(FIGHTER_TYPES)
    for ship in state.rows(SHIPS):
        cast.kinds[ship.name] = ["ship", "capital ship", "capital", "warship", "vessel", *kinds_of(ship.class_)]
        cast.positions[ship.name] = ship.location if ship.status != Status.HYPERSPACE else ""
    for squadron in state.rows(SQUADRONS):
        role = "bomber" if read_squadrons.is_bomber(squadron) else "fighter"
        own = [kind for kind in kinds_of(squadron.type) if kind.lower() != "fighter"]
        own += types[squadron.type].also_called
        cast.kinds[squadron.name] = ["squadron", "squad", "sqn", "wing", "flight", "starfighter", role, *own]
        cast.positions[squadron.name] = squadron.location if squadron.status != Status.DOCKED else ""
    for weapon in state.rows(WEAPONS):
        cast.weapons[weapon.name] = _weapon_names(weapon.name.lower())
    for location in LOCATIONS:
        cast.places[location] = _location_names(location.lower())
    return cast


def _location_names(location: str) -> list[str]:
    """'Medium range', 'med 2', 'M2'."""
    band, _, section = location.partition(" ")
    section = section or "1/2"
    short = {"medium": "med/mid", "extreme": "ext", "short": "close"}.get(band, band)
    return phrases(f"""
        {band}/{short} range, {band}, {band}/{short}/{band[0]} {section}, {band}/{short} [range] [section] {section}
    """)


def _weapon_names(weapon: str) -> list[str]:
    """A Turbolaser Battery is a 'TL', a 'TLB' or a 'turbo battery'."""
    mount = weapon.split()[-1]
    names = {
        "turbolaser": ["tl", f"tl{mount[0]}", "turbo", "laser"],
        "quadlaser": ["ql", "laser"],
        "torpedo": ["torp"],
    }
    found = [name for word, others in names.items() if word in weapon for name in others]
    return found + [f"{name} {mount}" for name in found]


DIALECT = Dialect(
    verbs=VERBS,
    terms=TERMS,
    cast=_cast,
    contradicts=read_orders.contradicts,
    spoils=read_orders.spoils,
    review=read_orders.review,
)
