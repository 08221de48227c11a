"""The words of Fleet Action's posts. `core/wording.py` explains the braces."""

from gmsheets.core.events import Happening
from gmsheets.core.facts import Wording
from gmsheets.core.presentation import Headline, Presentation

# Headings. A brief post is one list until the end of the turn.
THE_GM = Wording("The GM", "")
ABILITIES = Wording("Abilities", "")
INITIATIVE_OF = Wording("{unit}, initiative {working}", "")
INITIATIVE = Wording("Initiative", "")
MOVES_AND_ATTACKS = Wording("Moves and attacks", "")
ALL_MOVES = Wording("Moves", "")
ALL_ATTACKS = Wording("Attacks", "")
OUT_OF_THE_BATTLE = Wording("Out of the battle", "")
END_OF_TURN = Wording("End of turn")

# Sums
TERMS = Wording("{terms: }")
EQUATION = Wording("{terms: } = {total}")
BRACKETED = Wording("({terms: })")
PLUS = Wording("+ {label} {amount}")
MINUS = Wording("- {label} {amount}")
DOUBLED = Wording("x 2 {why}")
RATING = Wording("{name} {rating}")
LINKED_RATING = Wording("linked {name} {rating}")

# What a sum calls its terms, and its reasons for doubling
FI = "FI"
ADMIRAL = "admiral"
BRACKETING = "bracketing"
ONSLAUGHT = "onslaught"
TO_HIT = "to hit"
INTENSIFIED = "intensified"
ALPHA_STRIKE = "alpha strike"
DEFLECTORS = "deflectors"
CRITICAL = "critical"
HALF_INTEGRITY = "half integrity"

# Initiative, where units have no headings of their own
HAS_INITIATIVE = Happening("Initiative", "{unit}: {working}.", "")

# An order to fire
FIRES_DIRECTLY = Happening(
    "Direct fire", "{unit}: direct fire at {target}, range {gap}. {working}.", "{unit} fires at {target}: {outcome}."
)
FIRES_INDIRECTLY = Happening(
    "Indirect fire",
    "{unit}: indirect fire at {target}, range {gap}. {working}. {spent: }",
    "{unit} fires indirectly at {target}: {outcome}.",
)
POOL_AND_DV = Wording("Pool: {pool}. DV: {dv}")
POOL_AND_NEGATIVE_DV = Wording("Pool: {pool}. DV: {dv}, so 0")
AMMO_SPENT = Wording("Ammo {before} -> {after}.")
INTERCEPTOR_SPENT = Wording("{unit}'s interceptors {before} -> {after}.")
NO_HITS = Wording("no hits")
SOME_HITS = Wording("{hits:# hit}, HP {before} -> {after}")
SOME_CRITICAL_HITS = Wording("{hits:# hit} ({criticals} critical), HP {before} -> {after}")

# Each weapon's attack. A brief post has only what the whole order came to.
MISSES = Happening("Miss", "{working}: miss.", "")
HITS = Happening("Hit", "{working}. {outcome}.", "")
HITS_CRITICALLY = Happening("Critical hit", "{working}. {outcome}.", "")
ONE_SUCCESS = Wording("{weapon: }, {dice}. 1 success vs DV {dv}")
SUCCESSES = Wording("{weapon: }, {dice}. {successes} successes vs DV {dv}")
HIT_FOR = Wording("{roll}: hit for {damage}")
MODIFIER = Wording("({label} {amount:+})")
DICE = Wording("{size}d10: {faces}")
NO_DICE = Wording("no dice")
BASIC_ARMAMENT = Wording("Basic armament")
WEAPONS_TOGETHER = Wording("{weapons} weapons together")

# Damage and repair
HP_CHANGES = Wording("HP {before} -> {after}")
TAKES_DAMAGE = Happening("Damage", "{unit} takes {points} damage: {outcome}.")
IS_REPAIRED = Happening("Repair", "{unit} is repaired by {points}: {outcome}.")
IS_DESTROYED = Happening("Destroyed", "{unit} is destroyed.")
IS_DESTROYED_EARLY = Happening(
    "Destroyed", "{unit} is destroyed. {target}'s other weapons hold fire.", "{unit} is destroyed."
)

# Moves
HOLDS = Happening("Hold", "{unit} holds.")
MOVES = Happening("Move", "{unit} moves {hexes:# hex}: {start} -> {end}.", "{unit} moves to {end}.")
SCOOTS = Happening("Shoot and scoot", "{unit} scoots {hexes:# hex}: {start} -> {end}.", "{unit} scoots to {end}.")
COMES_TO_RANGE = Happening(
    "Move", "{unit} moves {hexes:# hex}: {start} -> {end}, at {bearing}.", "{unit} moves to {end}."
)
KEEPS_RANGE = Happening("Move", "{unit} stays in {end}, at {bearing}.", "{unit} stays in {end}.")
RANGE_OF = Wording("range {gap} from {mark}")
WHERE_LAST_SEEN = Wording("where {unit} was last seen")
WITHDRAWS = Happening("Withdraw", "{unit} withdraws from the battle at {hex}.", "{unit} withdraws.")

# Sensors
SIGHTS = Happening("Contact", "{unit} sights {target} at {hex}.")
IS_ATTACKED = Happening("Attacked", "{unit} is attacked from out of sight. Result: {outcome}.")
ATTACKS_THE_UNSEEN = Happening("Attack", "{unit} attacks something out of sight.")

# Abilities
MAKES_ALPHA_STRIKE = Happening(
    "Alpha strike", "{unit} makes its alpha strike: IF is doubled this turn.", "{unit} makes its alpha strike."
)
POWERS_DEFLECTORS = Happening(
    "All power to deflectors",
    "{unit} puts all power to deflectors: AD and PD are doubled this turn.",
    "{unit} puts all power to deflectors.",
)
INTENSIFIES = Happening(
    "Intensify forward firepower",
    "{unit} intensifies forward firepower: DF is doubled this turn.",
    "{unit} intensifies forward firepower.",
)
LINKS = Happening("Data-link", "{unit} links with {target}.")
SHARE_RATINGS = Happening("Linked", "{group:and} each have {working} this turn, before capabilities.", "")
RATINGS = Wording("DF {df}, IF {if_}, AD {ad} and PD {pd}")
STRIKES_AT_FORMATION = Happening(
    "Formation strike",
    "{unit} strikes at {target}'s formation: {working}. {outcome}.",
    "{unit} strikes at {target}'s formation: {outcome}.",
)
OPPOSED_ROLLS = Wording("{attack} against {defence}")
FORMATION_HOLDS = Wording("The formation holds", "it holds")
INTEGRITY_HALVED = Wording("{unit}'s integrity is halved: {before} -> {after}", "integrity {before} -> {after}")

# Integrity and morale
INTEGRITY_CHANGES = Wording("integrity {before} -> {after}")
INTEGRITY_STAYS = Wording("integrity stays {integrity}")
IS_DISRUPTED = Happening(
    "Disruption",
    "{unit} lost {lost} of {full} HP, at least {percent}%, and is disrupted. It rolls {working}: {outcome}.",
    "{unit} is disrupted: {outcome}.",
)
REFORMS = Happening("Reform", "{unit} reforms: {outcome}.")
REGAINS_INTEGRITY = Happening("Integrity regained", "{unit}'s {capability} restores order: {outcome}.")
STANDS = Happening("Morale", "{unit} checks morale: {working}. It stands.", "{unit} wavers, but stands.")
ROUTS = Happening("Routed", "{unit} checks morale: {working}. It routs.", "{unit} routs.")
MORALE_ROLL = Wording("{die} against integrity {integrity}")

# Why an order is void
HAS_STATUS = Wording("{unit} is {status:lower}")
BEYOND_REPAIR = Wording("{unit} is destroyed, and beyond repair")
IS_REFORMING = Wording("{unit} is reforming")
HAS_REFORMED = Wording("{unit} has already reformed this turn")
HAS_MOVED = Wording("{unit} has already moved this turn")
HAS_ATTACKED = Wording("{unit} has already attacked this turn")
OFF_THE_MAP = Wording("{hex} is off the {size} map")
TOO_FAR_TO_MOVE = Wording("{end} is {hexes:# hex} from {start} and its Movement is {movement}")
MOVE_TO_ITSELF = Wording("a unit cannot take its range from itself")
NOT_ON_EDGE = Wording("{hex} is not on the map's edge")
ATTACKED_THIS_TURN = Wording("{unit} has attacked this turn")
IS_UNSEEN = Wording("{side} cannot see {unit}")
OUT_OF_RANGE = Wording("{unit} is {gap:# hex} away and the range is {least} to {most}")
HAS_NO_AMMO = Wording("{unit} has no ammo left")
LACKS_ABILITY = Wording("{unit}'s type, {type}, lacks that ability")
USED_IN_THIS_BATTLE = Wording("{unit} has already used it in this battle")
USED_THIS_TURN = Wording("{unit} has already used it this turn")
COOLING_DOWN = Wording("{unit} cannot use it again until turn {turn}")
LINK_WITH_ITSELF = Wording("a unit cannot link with itself")
IS_HOSTILE = Wording("{unit} is hostile")
LINK_ALREADY_ORDERED = Wording("{unit} has already ordered that link")
TOO_FAR_TO_LINK = Wording("{unit} is {gap:# hex} away and a link reaches {reach}")

# The status
UNIT_HEADERS = ("Unit", "Hex", "HP", "Integrity", "Ammo", "Bracketing", "Move")
TYPE_AND_RATINGS = Wording("{type}{admiral}, DF {df}, IF {if_}, AD {ad}, PD {pd}, speed {speed}")
WITH_ADMIRAL = Wording(", admiral {admiral}")
SEVERAL_WEAPONS = Wording("{count:# {weapon}}")
HIDDEN = Wording("Hidden")
SHAKEN = Wording("Takes double damage")
WAVERING = Wording("Takes double damage and checks morale")
INTERCEPTORS_LEFT = Wording("{interceptors:# interceptor} left")
READY = Wording("Ready: {abilities}", "")
READY_AGAIN = Wording("{ability} again on turn {turn}", "")
USED_UP = Wording("{ability} used", "")
OUT_OF_SIGHT = Wording("Out of sight")
CONTACT_HEADERS = ("Unit", "Side", "Last seen", "Turn")
DECLARATION_ORDER = Wording("Turn {turn}: declare in this order (the last acts first)")
DECLARATION_HEADERS = ("", "Unit", "Owner", "Initiative", "Roll")

# A side's private status
RANGES = Wording("Ranges to the enemies in sight")
RANGE_HEADERS = ("Unit", "Hex")
ENEMY_AT = Wording("{unit} at {gap}")
MORE_ENEMIES = Wording("and {count} more at {gap} or beyond")
POOLS = Wording("Dice for turn {turn}, before links and interceptors")
POOL_HEADERS = ("Unit", "Direct", "Indirect")
DIRECT_POOLS = Wording("Direct: {pools}")
INDIRECT_POOLS = Wording("Indirect: {pools}")
NO_AMMO = Wording("No ammo")
ONE_POOL = Wording("{weapon} ({dice}d10)")
LIKE_POOLS = Wording("{count} x {weapon} ({dice}d10 each)")
ABILITY_ADDS = Wording("{ability} adds {dice} to each")
BRACKETING_AT_STAKE = Wording("If it is attacked first, each pool loses {dice}")

PRESENTATION = Presentation(
    headlines=(
        Headline(IS_DESTROYED.kind, "Destroyed"),
        Headline(ROUTS.kind, "Routed"),
        Headline(WITHDRAWS.kind, "Withdrawn"),
        Headline(IS_DISRUPTED.kind, "Disrupted"),
        Headline(HITS_CRITICALLY.kind, "Critically hit", subject=lambda event: event.target),
        Headline(SIGHTS.kind, "Sighted", subject=lambda event: event.target),
    ),
    phrases={
        "Hex": "{}",
        "HP": "HP {}",
        "Integrity": "integrity {}",
        "Ammo": "ammo {}",
        "Bracketing": "bracketing {}",
        "Move": "move {}",
        "Side": "{}",
        "Last seen": "last seen at {}",
        "Turn": "on turn {}",
        "Owner": "{}",
        "Initiative": "initiative {}",
        "Roll": "from {}",
    },
    beside_bar=("Hex", "HP"),
    unspoken=("+0",),
    not_in_brief=("Move", "Initiative", "Roll"),
)
