"""How players of Solaris Combat write. To teach gmsheets a verb, add it to a list here."""

from gmsheets.core.dialect import (
    ATTACKING,
    HOLDING_FIRE,
    IDLING,
    STAYING,
    UNCHANGED,
    Dialect,
    Verb,
    hold,
    kinds_of,
    only_for_the_gm,
    plain,
)
from gmsheets.core.speech import Cast
from gmsheets.core.tables import State
from gmsheets.rulesets.solaris import read_attacks, read_dice, read_missiles, read_orders
from gmsheets.rulesets.solaris.stats import all_stats
from gmsheets.rulesets.solaris.tables import WEAPONS

_SUPPORTING = "[lend] support, cover, escort, assist, protect, guard, screen, shield, shelter, help, back up"
_DEFENDING = "defend [itself/herself/self], defence, defense, def"
_RETREATING = """
    retreat, withdraw, flee, escape, disengage, jump [away/out], run [away], run for it, bug/pull/get out,
    get/slip/break away, make run for it, outta here, fall back,
    break off, spool [up] [drive/drives/ftl], spin up drive/drives/ftl, leave battle/fight/field,
    charge/spool/spin [up] jump/ftl drive/drives
"""

VERBS = (
    Verb(
        "Fleet retreat",
        read_orders.fleet_retreat,
        """
        [full/general] fleet/general/full retreat/withdrawal, fleet wide retreat, retreat/withdraw fleet, sound retreat,
        [pull/get] everyone/everybody out, pull/get all ships out, pull/get [whole] fleet out, fleet is leaving
        """,
        needs_unit=False,
    ),
    Verb("Retreat", read_orders.retreat, _RETREATING, needs_unit=False),
    Verb(
        "Intercept",
        read_missiles.intercept,
        "intercept, interception, shoot/knock/bring/swat down, point defence/defense, pd",
    ),
    Verb(
        "Intercept",
        read_missiles.attack_missile,
        f"{ATTACKING}, stop, catch, chase, take care of, deal with, handle",
        is_everyday=True,
        is_unspoken=True,
    ),
    Verb(
        "Ram",
        read_orders.ram,
        "ram, ramming speed/attack/run, collide, collision course, crash, plough/plow/smash/slam into",
    ),
    Verb(
        "Flank",
        read_orders.flank,
        """
        flank, outflank, flanking manoeuvre/maneuver/position/move/attempt,
        get/go/slip/sneak/swing/circle behind/round/around/wide
        """,
    ),
    Verb(
        "Support",
        read_orders.support,
        f"{_SUPPORTING}, {_DEFENDING}",
    ),
    Verb(
        "Defend",
        read_orders.defend,
        f"""
        {_DEFENDING}, solo/self defence/defense/defend, brace, [go] [on] defensive [stance/posture/mode], turtle [up],
        hunker [down], dig in, evade, evasive [action/manoeuvres/maneuvers], button up, batten down,
        protect/guard itself/herself/self, raise shields, shields up, dodge
        """,
    ),
    Verb(
        "Attack",
        read_attacks.attack,
        f"{ATTACKING}, launch, bombing/strafing/attack run, make run on/at",
        is_unspoken=True,
    ),
    Verb("Attack", read_attacks.attack, "release, drop, strafe, bomb, train, lock, dive, cover", is_everyday=True),
    Verb(
        "Ram", read_orders.cost_of_ram, "eat, accept, choose, pick, opt for, prefer", is_everyday=True, is_unspoken=True
    ),
    Verb("Hold", hold("Attack"), HOLDING_FIRE, is_everyday=True),
    Verb("Hold", plain("Hold"), f"{STAYING}, {IDLING}", is_everyday=True),
    Verb("Hold", hold("Hold"), UNCHANGED, is_everyday=True),
    Verb("Repair", only_for_the_gm("Repair"), "repair", is_everyday=True),
)

TERMS = {
    "Critical": "critical [hit], crit",
    "Damage": "damage, dmg",
    "Population": "population, pop, survivors, casualties",
    "Repair": "repair, repairs",
    "bonus": "flank/flanking bonus, from [the] flank, cash/cashes/cashing in flank, spend/spends/spending flank",
    "the GM's dice": "retreat rolls, roll retreats",
    "second roll": "second/2nd roll, follow up roll, i/we fired/launched last turn/round",
    "meanwhile": "while we/drives/engines [are] spool/spooling/spin/spinning/charge/charging/warm/warming [up]",
    "guns": "guns, weapons, shots, salvos, volleys",
    "incoming": "incoming, inbound, in flight",
    "solo": "solo, alone",
}


def _cast(state: State) -> Cast:
    cast = Cast()
    for name, stats in all_stats(state).items():
        is_craft = stats.type.size == "Craft"
        general = ["craft", "small craft", "strike craft"] if is_craft else ["capital ship", "capital"]
        cast.kinds[name] = ["ship", "vessel", *general, *kinds_of(stats.type.name), *stats.type.also_called]
    for weapon in state.rows(WEAPONS):
        cast.weapons[weapon.name] = ["missile", "msl", "rocket", "warhead", "bird"] if weapon.is_missile else []
    return cast


DIALECT = Dialect(
    verbs=VERBS,
    terms=TERMS,
    cast=_cast,
    contradicts=read_attacks.contradicts,
    review=read_attacks.review,
    side_rolls=read_dice.side_roll,
    enter_dice=read_dice.enter_dice,
)
