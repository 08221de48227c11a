"""How players of Fleet Action write. To teach gmsheets a verb, add it to a list here."""

from gmsheets.core.dialect import (
    ATTACKING,
    GOING,
    HOLDING_FIRE,
    IDLING,
    MOVING,
    STAYING,
    UNCHANGED,
    Dialect,
    Verb,
    hold,
    only_for_the_gm,
    plain,
)
from gmsheets.core.speech import Cast
from gmsheets.core.tables import State
from gmsheets.rulesets.fleet import read_dice, read_fire, read_orders, read_ranges, read_review
from gmsheets.rulesets.fleet.read_units import DIRECT, INDIRECT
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
    Verb(ALPHA_STRIKE.name, read_fire.doubling(ALPHA_STRIKE, INDIRECT), "alpha [strike], double missiles/salvo"),
    Verb(
        INTENSIFY.name,
        read_fire.doubling(INTENSIFY, DIRECT),
        "intensify [forward/fwd] [firepower/fire/batteries], iff, forward firepower",
    ),
    Verb(
        DEFLECTORS.name,
        plain(DEFLECTORS.name),
        """
        [all/full] power to/into deflectors/deflector/shields, [raise] deflectors [up], aptd, apd, raise shields,
        shields up, double shields/deflectors
        """,
    ),
    Verb(FORMATION_STRIKE.name, read_fire.formation_strike, "formation strike/attack"),
    Verb(
        DATA_LINK.name,
        read_orders.data_link,
        "data link/links, link [up] [data] [link/links], network, sync, dl, share [targeting] data",
    ),
    Verb(SHOOT_AND_SCOOT.name, read_orders.scoot, "scoot, shoot and/n/& scoot, sns, s&s, second move"),
    Verb(
        "Reform",
        plain("Reform"),
        """
        reform [line/lines/formation], regroup, reorganise, reorganize, rally, defensive mode,
        restore/recover/regain integrity/formation
        """,
    ),
    Verb(
        INDIRECT,
        read_fire.fire(INDIRECT),
        "indirect [fire/attack/shot], indirectly, if, idf, fire/open indirect/indirectly [fire]",
    ),
    Verb(
        DIRECT,
        read_fire.fire(DIRECT),
        "direct [fire/attack/shot], directly, point blank, df, fire/open direct/directly [fire]",
    ),
    Verb(DIRECT, read_fire.fire(""), ATTACKING, is_unspoken=True),
    Verb(INDIRECT, read_fire.fire(""), f"{ATTACKING}, launch, scramble, deploy", is_everyday=True),
    Verb(INDIRECT, read_fire.guns_go, "go", is_everyday=True),
    Verb(
        "Withdraw",
        read_orders.withdraw,
        """
        withdraw, leave/exit/quit/flee map/board/battle/field/battlefield,
        retreat/retire/flee/disengage/escape/move/fly/run/go off/from map/board/battle/field/battlefield
        """,
    ),
    Verb("Move", read_orders.move, f"{MOVING}, close/move/advance [in] to point blank [range]", is_unspoken=True),
    Verb(
        "Move", read_orders.move, f"{GOING}, disengage, break off/away, duck, get out, turn/show up", is_everyday=True
    ),
    Verb(
        "Move",
        read_orders.move,
        """
        chase, pursue, follow, shadow, keep/maintain [at] range/distance, keep/stay away/clear, keep within, open range
        """,
        is_everyday=True,
    ),
    Verb("Hold", read_ranges.or_keeping_range(hold("Move")), STAYING, is_everyday=True),
    Verb("Hold", hold(DIRECT, INDIRECT), HOLDING_FIRE, is_everyday=True),
    Verb("Hold", read_ranges.or_keeping_range(hold()), IDLING, is_everyday=True),
    Verb("Hold", hold("Hold"), UNCHANGED, is_everyday=True),
    Verb("Repair", only_for_the_gm("Repair"), "repair", is_everyday=True),
)

TERMS = {
    "Initiative": "initiative, init, ini, who goes/moves/acts first",
    "Disruption": "disruption [check]",
    "Morale": "morale [check]",
    "guns": "guns, weapons, everything, shots, salvos, volleys, successes, hexes",
    "N": "[due] north",
    "NE": "northeast, north east",
    "SE": "southeast, south east",
    "S": "[due] south",
    "SW": "southwest, south west",
    "NW": "northwest, north west",
}

_WEAPON_KINDS = {"missile": "missile", "ipbm": "missile", "torpedo": "torp", "laser": "laser", "lance": "lance"}


def _cast(state: State) -> Cast:
    cast = Cast(has_grid=True)
    types = state.named(UNIT_TYPES)
    for unit in state.rows(UNITS):
        first, _, formation = unit.type.partition(" ")
        names = [unit.type, formation, f"{first} group", f"{first} force", f"{first} ship", first]
        if "carrier" not in unit.type.lower():  # 'the cruisers' leaves out a carrier of that size
            size = types[unit.type].size
            names += [size, f"{size} ship"]
        cast.kinds[unit.name] = ["ship", "group", "formation", *filter(None, names), *types[unit.type].also_called]
        cast.positions[unit.name] = str(unit.hex)
    for weapon in state.rows(WEAPONS):
        name = weapon.name.lower()
        cast.weapons[weapon.name] = [kind for word, kind in _WEAPON_KINDS.items() if word in name]
        if weapon.fighter:
            cast.weapons[weapon.name] += ["fighter", "strike craft", "wing", "bomber"]
    return cast


DIALECT = Dialect(
    verbs=VERBS,
    terms=TERMS,
    cast=_cast,
    contradicts=read_review.contradicts,
    spoils=read_review.spoils,
    review=read_review.review,
    side_rolls=read_dice.side_roll,
    enter_dice=read_dice.enter_dice,
)
