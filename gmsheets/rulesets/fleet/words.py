"""How players of Fleet Action write. To teach gmsheets a verb, add it to a list here."""

from gmsheets.core.clause import hold, only_for_the_gm, plain
from gmsheets.core.dialect import ATTACKING, GOING, HOLDING_FIRE, IDLING, MOVING, STAYING, Dialect, Verb
from gmsheets.core.speech import Cast
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet import read_dice, read_orders
from gmsheets.rulesets.fleet.read_orders import DIRECT, INDIRECT
from gmsheets.rulesets.fleet.tables import (
    ALPHA_STRIKE,
    DATA_LINK,
    DEFLECTORS,
    FORMATION_STRIKE,
    INTENSIFY,
    SHOOT_AND_SCOOT,
    UNIT_TYPES,
    UNITS,
    WEAPONS,
)

VERBS = (
    Verb(ALPHA_STRIKE.name, read_orders.doubling(ALPHA_STRIKE, INDIRECT), "alpha [strike], double missiles/salvo"),
    Verb(
        INTENSIFY.name,
        read_orders.doubling(INTENSIFY, DIRECT),
        "intensify [forward/fwd] [firepower/fire/batteries], iff, forward firepower",
    ),
    Verb(
        DEFLECTORS.name,
        plain(DEFLECTORS.name),
        "[all/full] power to/into deflectors/deflector/shields, [raise] deflectors [up], aptd, apd, raise shields, shields up",
    ),
    Verb(FORMATION_STRIKE.name, read_orders.formation_strike, "formation strike/attack"),
    Verb(DATA_LINK.name, read_orders.data_link, "data link/links, link [up] [data] [link/links], network, sync, dl"),
    Verb(SHOOT_AND_SCOOT.name, read_orders.scoot, "scoot, shoot and/n/& scoot, sns, s&s, second move"),
    Verb(
        "Reform",
        plain("Reform"),
        "reform [line/lines/formation], regroup, rally, defensive mode, restore/recover/regain integrity/formation",
    ),
    Verb(INDIRECT, read_orders.fire(INDIRECT), "indirect [fire/attack], indirectly, if, idf, fire indirect/indirectly"),
    Verb(DIRECT, read_orders.fire(DIRECT), "direct [fire/attack], directly, df, fire direct/directly"),
    Verb(DIRECT, read_orders.fire(""), ATTACKING, is_unspoken=True),
    Verb(INDIRECT, read_orders.fire(""), f"{ATTACKING}, launch, scramble, deploy", is_everyday=True),
    Verb("Move", read_orders.move, MOVING, is_unspoken=True),
    Verb("Move", read_orders.move, f"{GOING}, disengage, break off/away, duck, get out", is_everyday=True),
    Verb("Hold", hold("Move"), STAYING, is_everyday=True),
    Verb("Hold", hold(DIRECT, INDIRECT), HOLDING_FIRE, is_everyday=True),
    Verb("Hold", hold(), IDLING, is_everyday=True),
    Verb("Repair", only_for_the_gm("Repair"), "repair", is_everyday=True),
)

TERMS = {
    "Initiative": "initiative, init, ini",
    "Disruption": "disruption [check]",
    "Morale": "morale [check]",
    "guns": "guns, weapons, everything, shots, salvos, volleys, successes, hexes",
}


def _cast(state: State) -> Cast:
    cast, types = Cast(has_grid=True), state.named(UNIT_TYPES)
    for unit in state.rows(UNITS):
        first, _, formation = unit.type.partition(" ")
        names = [unit.type, formation, f"{first} group", f"{first} force", f"{first} ship", first]
        cast.kinds[unit.name] = ["ship", "group", "formation", *filter(None, names), *types[unit.type].also_called]
        cast.positions[unit.name] = str(unit.hex)
    for weapon in state.rows(WEAPONS):
        name = weapon.name.lower()
        others = [kind for word, kind in _WEAPON_KINDS.items() if word in name]
        cast.weapons[weapon.name] = others + (["fighter", "strike craft", "wing", "bomber"] if weapon.fighter else [])
    return cast


_WEAPON_KINDS = {"missile": "missile", "ipbm": "missile", "torpedo": "torp", "laser": "laser", "lance": "lance"}

DIALECT = Dialect(
    verbs=VERBS,
    terms=TERMS,
    cast=_cast,
    contradicts=read_orders.contradicts,
    spoils=read_orders.spoils,
    review=read_orders.review,
    side_rolls=read_dice.side_roll,
    enter_dice=read_dice.enter_dice,
)
