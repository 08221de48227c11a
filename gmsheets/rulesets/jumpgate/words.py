"""How players of the jumpgate game write. To teach gmsheets a verb, add it to a list here."""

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
)
from gmsheets.core.speech import Cast
from gmsheets.core.tables import State
from gmsheets.rulesets.jumpgate import (
    read_attacks,
    read_exits,
    read_groups,
    read_hangars,
    read_jumps,
    read_moves,
    read_orders,
)
from gmsheets.rulesets.jumpgate.tables import GROUND_FORCES, PLAYERS, SHIPS, SYSTEMS, Status

_GATE = "gate/jumpgate"
_POINT = "jump/entry/exit point, jp"
_ARRIVING = """
    exit/leave [hyperspace/hyper], come/drop/jump/pop/emerge/return [back] out/from/of [hyperspace/hyper], arrive,
    emerge, come/drop/jump out of hyperspace/hyper, jump/drop in, out of hyperspace, appear,
    come/exit/arrive/emerge through/via/by gate
"""
_GATING = f"""
    enter/use/take/transit/activate/hop/hit/ride/cross/jump/into/through/via {_GATE}, {_GATE} [out], gate transit/jump,
    go/fly/head/hop in/into {_GATE}
"""
_GOING_THROUGH = """
    go/pass/head/slip/fly through, through, transit, enter, take/use it, in/through she/it/they/we go/goes
"""
_FOLLOWING = "follow [through/in/out], use/take/through/into/enter jump point, use/through point"
_JUMPING = f"""
    {_POINT}, open/form/create/generate [own] [jump/exit] point, jump [out/away], portal, on own jump point,
    enter/into/to hyperspace/hyper, spin/fire/power/spool/engage/use/activate [up] jump drive/drives/engine/engines
"""
_KEEPING_COURSE = "no/without turn/turning/rotation/rotating, no/without change/changing [of] facing/heading"
_SPLITTING = """
    split [off/up], detach, divide, peel/break off, break away, separate, fighters/craft split/peel/break off/away
"""
_TRAVELLING = f"{MOVING}, {GOING}"

VERBS = (
    Verb("Exit", read_exits.exit_, _ARRIVING, is_arrival=True),
    Verb("Gate", read_jumps.gate, _GATING),
    Verb("Exit", read_exits.exit_, f"through/via {_GATE}, on own jump point", is_arrival=True),
    Verb("Follow", read_jumps.follow, _FOLLOWING),
    Verb("Jump point", read_jumps.jump, _JUMPING),
    Verb("Jump point", read_jumps.leave, "leave/exit/depart [system], exit through/via/by gate"),
    Verb("Gate", read_jumps.go_through, _GOING_THROUGH, is_everyday=True),
    Verb("Destination", read_jumps.destination, "destination, dest, desto, set destination"),
    Verb(
        "Destination",
        read_jumps.destination,
        "bound, inbound, set course, course, en route, next stop",
        is_everyday=True,
    ),
    Verb("Launch", read_hangars.launch, LAUNCHING),
    Verb("Launch", read_hangars.take_off, LAUNCHING, is_arrival=True),
    Verb("Recover", read_hangars.recover, RECOVERING),
    Verb("Recover", read_hangars.take_aboard, TAKING_ABOARD, is_everyday=True),
    Verb("Exit", read_exits.arrive_at, "out, turn/show up", is_everyday=True, is_arrival=True),
    Verb("Launch", read_hangars.send_out, SENDING_OUT, is_everyday=True, is_unspoken=True, is_arrival=True),
    Verb("Split", read_groups.split, _SPLITTING),
    Verb("Split", read_groups.split, "become, form, call, call new group, name them, designate", is_everyday=True),
    Verb("Merge", read_groups.merge, "merge, join [up], rejoin, combine, fold, absorb, regroup, unite, form/link up"),
    Verb("Move", read_moves.turn, "turn, rotate, pivot, come/swing/bring round/around, reverse course/heading/facing"),
    Verb("Move", read_moves.turn_about, "do/does/pull/make 180, about face/turn, u turn"),
    Verb("Move", read_moves.turn, "alter/change/adjust course/heading/facing"),
    Verb(
        "Move",
        read_moves.turn,
        "wheel, yaw, veer, bank, spin, come, swing, hang, look, steer, set course",
        is_everyday=True,
    ),
    Verb("Move", read_moves.set_course, "course", is_everyday=True),
    Verb("Move", read_moves.move, MOVING, is_unspoken=True),
    Verb(
        "Move",
        read_moves.move,
        f"{GOING}, stop, finish, follow, join, gather, assemble, form up, rendezvous, picket, patrol, cap, accompany",
        is_everyday=True,
    ),
    Verb("Recover", read_hangars.go_inside, _TRAVELLING, is_everyday=True, is_unspoken=True),
    Verb("Gate", read_jumps.go_on, _TRAVELLING, is_everyday=True, is_unspoken=True),
    Verb("Exit", read_exits.arrive_at, _TRAVELLING, is_everyday=True, is_unspoken=True, is_arrival=True),
    Verb("Destination", read_jumps.destination, _TRAVELLING, is_everyday=True, is_unspoken=True, is_arrival=True),
    Verb("Attack", read_attacks.attack, f"{ATTACKING}, strafe, ram, bomb, dogfight, ambush", is_everyday=True),
    Verb("Attack", read_attacks.use_weapons, "launch, release, drop, turn", is_everyday=True),
    Verb("Attack", read_attacks.use_weapons, "fire, open fire, attack, shoot", is_unspoken=True),
    Verb("Hold", read_orders.stay_away, "stay/remain/wait/hold in hyperspace/hyper/transit, stay/remain docked/aboard"),
    Verb("Hold", read_orders.stay_away, "still in hyperspace/hyper, [still] in transit", is_everyday=True),
    Verb("Hold", hold("Hold"), _KEEPING_COURSE, is_everyday=True),
    Verb("Hold", read_moves.stay, STAYING, is_everyday=True),
    Verb("Hold", hold("Attack"), HOLDING_FIRE, is_everyday=True),
    Verb("Hold", read_moves.stay, IDLING, is_everyday=True),
    Verb("Hold", hold("Hold"), UNCHANGED, is_everyday=True),
    Verb("Repair", only_for_the_gm("Repair"), "repair", is_everyday=True),
)

TERMS = {
    "N": "n, north, northward, northwards, due north, 000",
    "E": "e, east, eastward, eastwards, due east, 090",
    "S": "s, south, southward, southwards, due south, heading/bearing/course/facing 180",
    "W": "w, west, westward, westwards, due west, heading/bearing/course/facing 270",
    "diagonal": "north/south east/west, ne, nw, se, sw, diagonally",
    "left": "left, port, counterclockwise, anticlockwise, ccw, turn/turns l, left/port [hand] turn",
    "right": "right, starboard, stbd, clockwise, cw, turn/turns r, right/starboard [hand] turn",
    "about": "about, around, round, 180 [degrees], about face, u turn",
    "forward": "forward, forwards, fwd, ahead, straight [on/ahead]",
    "facing": """
        facing, face, faces, heading, pointing, points, bearing, hdg, fcg, nose, bow, bows, prow,
        final/new facing/heading [is]
    """,
    "gate": f"{_GATE} [square]",
    "on guard": f"guard/guards/guarding/watch/watches/watching/block/blocks/blocking/cover/covers/covering {_GATE}",
    "engine": "jump engine/engines/drive",
    "secret": """
        desto by/via/in mail/email/dm/pm,
        email/mail/dm/pm/send/emailed/emailing/sent/sending [you/gm] destination/dest,
        destination/dest [is/by/via/in] secret/private/classified/withheld/undisclosed/email/emailed/dm/pm/sent,
        destination/dest [is] by/via/in/under separate/private signal/message/cover/mail/email/note,
        destination/dest [is] in [your] inbox/dms/pms/messages,
        destination/dest is going to [the] gm, destination/dest to follow/come, destination/dest tbc/tba/tbd,
        destination/dest to/will be advised/emailed/sent/confirmed/given
    """,
    "half": "half",
    "90": "90, ninety",
    "twice": "twice",
}


def _cast(state: State) -> Cast:
    cast = Cast(has_grid=True)
    for ship in state.rows(SHIPS):
        groups = ["fighter", "fighter group", "group", "squadron", "flight", "wing"]
        cast.kinds[ship.name] = groups if ship.is_group else ["ship", "capital ship", "vessel", f"{ship.class_} ship"]
        cast.kinds[ship.name] = [*cast.kinds[ship.name], *kinds_of(ship.type)]
        cast.positions[ship.name] = str(ship.square or "") if ship.status == Status.ACTIVE else ""
    for force in state.rows(GROUND_FORCES):
        cast.kinds[force.name] = ["ground force", "troop", "ground troop"]
        cast.positions[force.name] = str(force.square or "")
    cast.systems = {system.name: [] for system in state.rows(SYSTEMS)}
    cast.handles = {player.email: player.name for player in state.rows(PLAYERS) if player.email}
    return cast


DIALECT = Dialect(
    verbs=VERBS,
    terms=TERMS,
    cast=_cast,
    contradicts=read_orders.contradicts,
    spoils=read_orders.spoils,
    new_names=read_groups.new_names,
    lists_positions=True,
)
