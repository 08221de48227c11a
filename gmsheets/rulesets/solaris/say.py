"""The words of Solaris Combat's posts. `core/wording.py` explains the braces."""

from gmsheets.core.events import OWED, Happening
from gmsheets.core.facts import Wording
from gmsheets.core.presentation import Headline, Presentation

# Headings. A brief post is one list until the resolution.
THE_GM = Wording("The GM", "")
ALL_ATTEMPTS = Wording("", "Attempts")  # a brief post has this one heading, and none for each owner
ATTEMPTS_BY = Wording("Attempts by {owner}", "")
EARLIER_MISSILES = Wording("Missiles from earlier turns", "")
RESOLUTION = Wording("Resolution")
END_OF_COMBAT = Wording("End of combat")
DEFEAT = Wording("Defeat")

# Attempts
ATTEMPT = Wording("{die} (needs over {number})")
HIT = Wording("hit")
MISS = Wording("miss")
ATTACKS = Happening(
    "Attack",
    "{unit} attacks {target} with {weapon}, {working}: {outcome}.",
    "{unit} fires {weapon} at {target}: {outcome}.",
)
MISS_SPENDS_FLANK = Wording("miss, and its flank bonus is spent", "miss, flank bonus spent")
LAUNCHED = Wording("in flight, to roll again next turn", "in flight")
FLANKS = Happening("Flank", "{unit} flanks, {working}: {outcome}.", "{unit} {outcome}.")
GAINS_FLANK = Wording("its next attack adds its ATK of {atk}", "flanks: next attack +{atk}")
FAILS_TO_FLANK = Wording("fails", "fails to flank")
PASSES_AND_KEEPS_FLANK = Wording("passes, and keeps the one flank bonus that it has", "keeps its flank bonus")
FAILS_AND_KEEPS_FLANK = Wording("fails, and keeps the one flank bonus that it has", "keeps its flank bonus")
DEFENDS = Happening(
    "Defend", "{unit} defends: {working} makes {outcome} this turn.", "{unit} defends with DEF {outcome}."
)
DEF_RAISED = Wording("DEF {own} x 1.5")
SUPPORTS = Happening(
    "Support",
    "{unit} supports {target}, which has DEF {outcome:+} this turn.",
    "{unit} supports {target}: DEF {outcome:+}.",
)
RAMS = Happening("Ram", "{unit} rams {target}, {working}: {outcome}.", "{unit} rams {target}: {outcome}.")
HOLDS = Happening("Hold", "{unit} holds.")

# Missiles in flight
INTERCEPTS = Happening(
    "Intercept",
    "{unit} intercepts {target}'s {weapon} bound for {others}, {working}: {outcome}.",
    "{unit} fires at {target}'s {weapon}: {outcome}.",
)
DESTROYED = Wording("destroyed")
MISSILE_ROLLS = Happening(
    "Missile",
    "{unit}'s {weapon} bound for {target}, {working}: {outcome}.",
    "{unit}'s {weapon} bound for {target}: {outcome}.",
)
STILL_IN_FLIGHT = Wording("still in flight")
MISSILE_IS_GONE = Happening("Missile", "{unit}'s {weapon} bound for {target}: {outcome}.")
SHOT_DOWN = Wording("shot down")
LOST = Wording("lost, because {reason}")
REMOVED = Wording("removed")

# Retreat
ORDERS_FLEET_RETREAT = Happening("Fleet retreat", "Fleet retreat, ordered by {owner}.")
BEGINS_RETREAT = Happening(
    "Retreat",
    "{unit} begins to retreat, {working}: {outcome:lower}. It rolls again next turn.",
    "{unit} begins to retreat: first roll {outcome:lower}.",
)
ENDS_RETREAT = Happening("Retreat", "{unit} makes its second retreat roll, {working}: {outcome}.", "{unit} {outcome}.")
PASSED_BOTH = Wording("passed both rolls, so it jumps after this turn's damage", "is ready to jump")
PASSED_SECOND = Wording(
    "passed after a failed first roll, so it jumps blind after this turn's damage", "is ready to jump blind"
)
FAILED_SECOND = Wording("failed, so it stays", "fails to retreat")
FAILED_BOTH = Wording("failed both rolls, so it stays and takes a critical", "fails both retreat rolls, and stays")
RETREAT_IS_OFF = Happening("Retreat", "{unit}'s retreat is called off.")
RETREATS = Happening("Retreated", "{unit} jumps to the rendezvous: retreated.")
SCATTERS = Happening("Scattered", "{unit} jumps far from the rendezvous: scattered.")
CANNOT_JUMP = Happening("Retreat", "{reason}, and cannot jump.")

# Damage and repair
TAKES_VOLLEY = Happening(
    "Volley",
    "Volley by {owner} on {unit}. {working}: {points} damage. {outcome}.",
    "{unit} takes {points} from {others:and}: {outcome}.",
)
IS_RAMMED = Happening(
    "Rammed",
    "Ram by {others} on {unit}. {working}: {points} damage. {outcome}.",
    "{unit} takes {points} from {others}'s ram: {outcome}.",
)
COLLIDES = Happening(
    "Collision",
    "{unit} is hurt by its own ram. {working}: {points} damage. {outcome}.",
    "{unit} takes {points} from its own ram: {outcome}.",
)
TAKES_DAMAGE = Happening("Damage", "{unit} takes {points} damage: {outcome}.")
IS_DERELICT = Happening("Derelict", "{unit} is derelict.")
REPAIRS = Happening("Repair", "{unit} repairs {working}: {outcome}.", "{unit} repairs: {outcome}.")
IS_REPAIRED = Happening("Repair", "{unit} is repaired by {points}: {outcome}.")
IS_REVIVED = Happening("Repair", "{unit} is repaired by {points}: {outcome}. It is now {status:lower}.")
SP_CHANGES = Wording("SP {before} -> {after}")
SP_FILLS = Wording("SP {before} -> {after} (full)")
SP_STAYS = Wording("SP stays at {sp}")

# The working of damage
ONE_DIE_OF_DAMAGE = Wording("{ship}'s {weapon} {die}")
SUM_OF_DAMAGE = Wording("{ship}'s {weapon} {terms: } = {points}")
DICE = Wording("{dice: + }")
PLUS = Wording("+ {points}")
MINUS = Wording("- {points}")
PLUS_TECH = Wording("+ tech {points}")
PLUS_ATK = Wording("+ ATK {points}")
PLUS_FLANK = Wording("+ flank {points}")
RAM_DAMAGE = Wording("{die} + PRP {prp}, unmitigated")
IMPACT = Wording("Impact {points}")
TOGETHER = Wording("{rolls:and} make {points}")
SUBTOTAL = Wording("{damage} = {points}")
IN_ALL = Wording("{subtotals:; }; in all {points}")
LESS_SHIELDS = Wording("{damage}, shields {percent}% -{stopped}")
SHIELDS_OFFLINE = Wording("{damage}, shields offline -0")
LESS_PERCENT = Wording("{damage}, {stat} {percent}% -{stopped}")
LESS_POINTS = Wording("{damage}, {stat} -{points}")
LESS_THAN_NOTHING = Wording("{damage}, {stat} -{points} (not below 0)")
PRP = Wording("PRP")
DEF = Wording("DEF")
DEF_DEFENDING = Wording("DEF (defending)")
DEF_SUPPORTED = Wording("DEF ({own} + support {support})")
DEF_DEFENDING_AND_SUPPORTED = Wording("DEF ({own} defending + support {support})")

# Criticals
TAKES_CRITICAL = Happening(
    "Critical",
    "{unit} takes a critical, {working}: {outcome}. {effect}.",
    "{unit} takes a critical: {outcome}. {effect}.",
)
TAKES_CRITICAL_FOR = Happening(
    "Critical",
    "{unit} takes a critical {why}, {working}: {outcome}. {effect}.",
    "{unit} takes a critical {why}: {outcome}. {effect}.",
)
FOR_RAMMING = Wording("for ramming")
FOR_FAILED_RETREAT = Wording("for its failed retreat")
BRIDGE_LOST = Wording("It is disabled until combat ends")
COMMS_LOST = Wording("It cannot be supported, and its craft get no orders")
SHIELDS_LOST = Wording("Its shields are offline")
WEAPONS_LOST = Wording("It cannot launch missiles")
PROPULSION_LOST = Wording("It cannot flank")
STAT_CHANGE = Wording("{stat} {points:+}")
HAS_CHANGES = Wording("It has {changes:and}")
BAN_AND_CHANGES = Wording("{effect}, and has {changes:and}")
EFFECT_AND_CHANGES = Wording("{effect}. It has {changes:and}")
NO_STAT_CHANGES = Wording("Its stats stay as they are")
LOST_ALREADY = Wording("It has that one already, so nothing changes", "It had one already")
NOBODY_ABOARD = Wording("It has no population to lose")
PEOPLE_DIE = Wording("{die}: {percent}% die, which is {killed}. {change}", "{change}")
POPULATION_CHANGES = Wording("Population {before} -> {after}")

# The end of combat
COMBAT_ENDS = Happening("End combat", "Combat is over.")
RECOVERS = Happening("Recovered", "{unit} has a new bridge crew, and is active again.")
IS_SEARCHED = Happening(
    "Survivors", "{unit} is searched, {working}. {outcome}.", "{unit} is searched for survivors. {outcome}."
)
SHARE_SURVIVES = Wording("{die}: {percent}% survive")
IS_DEFEATED = Happening("Defeat", "Defeat for {unit}: a population of {people} is below {fewest}.")

# The dice owed after the attempts
DICE_OWED = Wording("Dice owed")
DICE_OWED_BY = Wording("Dice owed by {owner}")
DICE_OWED_IN_SECRET = Wording("Dice owed by {owner} for hidden ships")
OWES = Happening(OWED, "{unit}: {dice} {purpose:lower}.")
OWES_FOR = Happening(OWED, "{unit}: {dice} {purpose:lower}, {why}.")
ONE_DIE = Wording("d{sides}")
SEVERAL_DICE = Wording("{count}d{sides}")
FOR_HIT = Wording("for its {weapon} on {target}")
FOR_RAM = Wording("for its ram on {target}")
IF_VOLLEY_IS_HEAVY = Wording("if the volley by {owner} does {points} or more and leaves it any SP")
IF_RAM_IS_HEAVY = Wording("if {rammer}'s ram does {points} or more and leaves it any SP")
AND_MAYBE_POPULATION = Wording("{why} (on a {face}, also d100 population)")
IF_UNHURT = Wording("if it loses no SP")
FOR_SURVIVORS = Wording("for its survivors")
FOR_SURVIVORS_IF_DERELICT = Wording("for its survivors, if it is left derelict")
HOW_TO_POST = Wording('Post each die on a line such as "Ship: roll damage 4". gmsheets rolls any that are not posted.')
NOTHING_OWED = Wording("Nobody owes any dice.")

# Why an order is void
HAS_STATUS = Wording("{unit} is {status:lower}")
HAS_RETREATED = Wording("{unit} has retreated")
IS_RETREATING = Wording("{unit} is retreating")
HAS_ACTED = Wording("{unit} has had its one action this turn")
HAS_ALL_TARGETS = Wording("{unit} has attacked its {targets} targets this turn")
HAS_ATTACKED = Wording("{unit} has already attacked {target} this turn")
WAS_HIDDEN = Wording("{unit} was hidden as the attempts began")
IS_CUT_OFF = Wording("its carrier {carrier} has a Comms critical")
HAS_CRITICAL = Wording("{unit} has a {system} critical")
CARRIES_NO = Wording("{unit} carries no {weapon}")
TOO_SMALL_FOR_WEAPON = Wording("{unit} ({type}) is too small a target for {weapon}")
TOO_SMALL_TO_RAM = Wording("{unit} ({type}) is too small to ram")
SUPPORTS_ITSELF = Wording("a ship cannot support itself")
IS_NO_FRIEND = Wording("{unit} is not on its side")
CANNOT_INTERCEPT = Wording("its type, {type}, cannot intercept")
HAS_NO_MISSILE = Wording("{unit} has no missile in flight from an earlier turn")
HAS_FRIENDLY_MISSILE = Wording("the missile that {unit} launched is not hostile")
HAS_THAT_ORDER = Wording("{unit} already has that order")
ALREADY_ORDERED = Wording("that order has been given already")
NO_ACTIVE_SHIP = Wording("the fleet has no active ship")
NO_RETREAT = Wording("retreat is not allowed in this battle")
ALREADY_ENDING = Wording("combat is already ending")

# The status
SHIP_HEADERS = ("Ship", "Type", "SP", "ATK", "DEF", "PRP", "Shields", "Status")
PLAYERS_FLEET = Wording("{side}: {owner}")
OUT_OF = Wording("{left}/{full}")
PERCENT = Wording("{percent}%")
FATE_UNKNOWN = Wording("{people} aboard, fate unknown")
HIDDEN = Wording("Hidden")
TARGETS = Wording("Attacks up to {targets} targets", "")
CRITICALS = Wording("Criticals: {systems}")
FLANKING = Wording("Flanking: next attack +{atk}")
RETREATING = Wording("Retreat: {first_roll:lower} once, next needs over {number}", "Retreat: needs over {number}")
GETS_NO_ORDERS = Wording("No orders reach it from {carrier}")
MISSILES_IN_FLIGHT = Wording("Missiles in flight")
MISSILE_HEADERS = ("From", "Target", "Needs", "Damage")
OVER = Wording("over {number}")
DICE_AND_BONUS = Wording("{dice} + {bonus}")
MISSILE_NUMBER = Wording("Missile #{number}")
STILL_BELONGS_TO = Wording("Launched for {owner}")
ROLLS_TO_GO = Wording("{rolls} rolls to go")
POPULATION = Wording("Population")
POPULATION_HEADERS = ("Owner", "People")
DEFEATED = Wording("Defeated: under {fewest}")

ARE_REHOUSED = Wording("{unit}'s {people:# survivor} are rehoused in the rest of the fleet.")
HAVE_NO_HOME = Wording("{owner} has no ship left to take in {unit}'s {people:# survivor}.")

PRESENTATION = Presentation(
    headlines=(
        Headline(IS_DEFEATED.kind, "Defeated"),
        Headline(IS_DERELICT.kind, "Derelict"),
        Headline(TAKES_CRITICAL.kind, "Criticals", particular=lambda event: event.outcome),
        Headline(RETREATS.kind, "Retreated"),
        Headline(SCATTERS.kind, "Scattered"),
    ),
    phrases={
        "Type": "{}",
        "SP": "SP {}",
        "ATK": "ATK {}",
        "DEF": "DEF {}",
        "PRP": "PRP {}",
        "Shields": "shields {}",
        "Status": "{}",
        "Target": "bound for {}",
        "Needs": "needs {}",
        "Damage": "damage {}",
    },
    beside_bar=("SP", "Type"),
    unspoken=("Active",),
    not_in_brief=("Type",),
)
