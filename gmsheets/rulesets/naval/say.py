"""The words of Naval Combat's posts. `core/wording.py` explains the braces."""

from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Detail, Wording
from gmsheets.core.presentation import Headline, Presentation

# Headings
THE_GM = "The GM"
POST_OF = Wording("{owner}'s post")

# Attacks
FIRES = Happening("Fire", "{unit} fires at {target}{shortfall}. {working: }", "{unit} fires at {target}: {outcome}.")
FIRES_FLAK = Happening(
    "Fire", "{unit} fires at {target}{shortfall}. {working}: {outcome}.", "{unit} fires at {target}: {outcome}."
)
STRAFES = Happening("Strafe", "{unit} strafes {target}. {working: }", "{unit} strafes {target}: {outcome}.")
BOMBS = Happening("Bomb", "{unit} bombs {target}. {working: }", "{unit} bombs {target}: {outcome}.")
PREPARES_BOMBING = Happening("Prepare bombing", "{unit} prepares a bombing run on {target}.")
TOO_FEW_GUNS = Wording(" ({ordered} guns ordered, {available} available)")
HALF_WEAPONS = Wording(" with half of its weapons")
SHIPS_HITS = Wording("{guns:# {weapon}} x {damage} = {points}: {changes}.")
CRAFTS_HITS = Wording("{craft} craft x {guns:# {weapon}} x {damage} = {points}: {changes}.")
NO_EFFECT = Wording("no effect")
NO_HULL_LEFT = Wording("no hull is left")
FLAK = Wording("{terms: + } = {total}")
FLAK_ROUNDED = Wording("{terms: + } = {total}, rounded down to {hits}")
FLAK_OF_GUNS = Wording("{guns:# {weapon}} x {percent}%")
FLAK_LEFT_OVER = Wording("{share} left from its earlier fire")

# Dogfights
STARTS_DOGFIGHT = Happening("Dogfight", "{unit} starts a dogfight with {target}.")
JOINS_DOGFIGHT = Happening("Dogfight", "{unit} joins the dogfight against {target}.")
DISENGAGES = Happening("Disengage", "{unit} disengages.")
EXCHANGE = Happening(
    "Exchange", "Dogfight, {side}: {working}, so {kills:# kill}{outcome}.", "Dogfight, {side}: {kills:# kill}{outcome}."
)
LOSSES = Wording(": {losses}")
LOSS = Wording("{squadron} ({change})")
STRENGTHS = Wording("{terms: + } = {total}")
STRENGTH = Wording("{squadron} ({rating} x {craft}/12)")
TOO_WEAK = Wording("{squadron} ({rating} x {craft}/12) (below 0.5, so 0)")
SURPRISED = Wording("{strengths}, x 0.75 for being attacked = {total}")
NO_ENEMY_LEFT = Happening("Dogfight ends", "{unit}'s dogfight is over: no enemy is left in it.")
STANDOFF = Happening("Dogfight ends", "{unit}'s dogfight is over: neither side has the strength to kill.")

# Damage and repair
TAKES_DAMAGE = Happening("Damage", "{unit} takes {points} {kind:lower} damage: {outcome}.")
LOSES_CRAFT = Happening("Damage", "{unit} loses {craft:# craft}: {outcome}.")
IS_REPAIRED = Happening("Repair", "{unit} is repaired by {points}: {outcome}.")
# A brief post has only the lowest threshold, in its headline, and the effects in the status.
CROSSES_THRESHOLD = Happening("Threshold", "{unit} is at or below {percent}% systems: {news}.{outcome}", "")
TROOPS_DIE = Wording(" Troops {troops} -> 0.")
IS_DESTROYED = Happening("Destroyed", "{unit} is destroyed.")
IS_DESTROYED_IN_HANGAR = Happening("Destroyed", "{unit} is destroyed in {carrier}'s hangar.")

# Manoeuvres
HOLDS = Happening("Hold", "{unit} holds.")
MOVES = Happening("Move", "{unit} moves from {start} to {end}.", "{unit} moves to {end}.")
ENTERS_HYPERSPACE = Happening("Enter hyperspace", "{unit} enters hyperspace.")
EXITS_HYPERSPACE = Happening("Exit hyperspace", "{unit} exits hyperspace at {location}.")
RECHARGES = Happening("Recharge", "{unit} recharges {working}: {outcome}.", "{unit} recharges: {outcome}.")
SHARE_OF_LENGTH = Wording("{percent}% of {length} = {points}")
GMS_POINTS = Wording("the GM's {points}")
TAKES_IN_TOW = Happening("Tow", "{unit} takes {target} in tow.")
LETS_GO = Happening("Tow", "{unit} no longer tows {target}.")
IS_TOWED = Happening("Towed", "{unit} is towed to {end}.")
SELF_DESTRUCTS = Happening("Self-destruct", "{unit} self-destructs: {outcome}.")
IS_ABANDONED = Happening("Abandon ship", "{unit}'s crew abandons ship.")
BLOCKADES = Happening("Blockade", "{unit} declares a blockade for {side}.")
LAUNCHES = Happening("Launch", "{unit} launches {others:and}.")
DROPS_OUT_OF_SIGHT = Happening("Out of sight", "{unit} drops out of sight.")
RECOVERS = Happening("Recover", "{unit} recovers {others:and}.")

# Why an order is void
IS_NOT_A = Wording("{unit} is not a {kind}")
HAS_STATUS = Wording("{unit} is {status:lower}")
IS_IN_HYPERSPACE = Wording("{unit} is in hyperspace")
IS_IN_DOGFIGHT = Wording("{unit} is in a dogfight")
BEYOND_REPAIR = Wording("{unit} is destroyed, and beyond repair")
BELOW_THRESHOLD = Wording("{unit} is at or below {percent}% systems, so {news}")
HAS_DONE_SO = Wording("{unit} has done so in this post")
HAS_ACTED = Wording("{unit} has had its one action in this post")
IS_ENTERING = Wording("{unit} enters hyperspace in this post, and can do nothing else")
IS_EXITING = Wording("{unit} exits hyperspace in this post, and can do nothing else")
HAS_JUST_ARRIVED = Wording("{unit} has exited hyperspace in this turn, and can do nothing else")
IS_LAUNCHING = Wording("{unit} launches in this post, and can do nothing else")
OUT_OF_REACH = Wording("{unit} is {gap:# step} away and its reach is {reach}")
TOO_FAR_TO_MOVE = Wording("it is {gap:# step} from {start} and the reach is {reach}")
IS_ELSEWHERE = Wording("{unit} is at {location}, not {wanted}")
CARRIES_NO = Wording("{unit} carries no {weapon}")
CARRIES_NO_WEAPONS = Wording("{unit} carries no weapons")
CARRIES_NO_TORPEDOES = Wording("{unit} carries no torpedoes")
CARRIES_NO_GUNS = Wording("{unit} carries no guns that can hurt a ship")
CANNOT_HURT = Wording("{weapon} cannot hurt a {kind}")
NONE_CAN_HURT = Wording("its weapons cannot hurt a {kind}")
ALREADY_FIRED = Wording("all such guns that work have already fired in this post")
ALL_KEPT_BACK = Wording("all guns that could fire are kept for the orders that name them")
PREPARED_NO_RUN = Wording("it prepared no run in {owner}'s previous post")
PREPARED_OTHER_RUN = Wording("it prepared its run on {prepared} in {owner}'s previous post")
IN_NO_DOGFIGHT = Wording("{unit} is in no dogfight")
NOT_IN_HYPERSPACE = Wording("{unit} is not in hyperspace")
ADRIFT_IN_HYPERSPACE = Wording("{unit} is adrift in hyperspace")
IS_FIRING = Wording("{unit} fires in this post")
WAS_DAMAGED = Wording("{unit} has been damaged since {owner}'s previous post")
TOWS_NOTHING = Wording("{unit} is towing nothing")
NOT_ADRIFT = Wording("{unit} is not adrift")
ALREADY_TOWING = Wording("{unit} is already towing {hulk}")
ALREADY_TOWED = Wording("another ship is towing {unit}")
CANNOT_BE_UNSEEN = Wording("{unit} is hidden, and this cannot be done unseen")
HOSTILES_ACTIVE = Wording("hostile ships are still active: {ships:some}")
NOT_DOCKED_IN = Wording("{unit} is not docked in {carrier}")
HAS_NO_CARRIER = Wording("{unit} has no carrier, and the order names none")
HANGAR_EMPTY = Wording("no squadron is docked in {carrier}")
IS_HOSTILE = Wording("{unit} is hostile")
NONE_TO_RECOVER = Wording("no friendly squadron is flying free at {location}")
LAUNCH_LIMIT = Wording("a ship launches at most {most} squadrons a post")
RECOVERY_LIMIT = Wording("a ship recovers at most {most} squadrons a post")

# The status
SHIPS_OF = Wording("{side} ships")
SQUADRONS_OF = Wording("{side} squadrons")
FIGHTERS_DOCKED = Wording("{craft} fighters docked")
TOWING = Wording("Towing {hulk}")
FIGHTING = Wording("Fighting {foes:some}")
READY_TO_BOMB = Wording("Ready to bomb {ship}")
IMPLIED_EFFECTS = Wording("{effects}", "")

_SYSTEMS_LEFT = Wording("{percent}% or below: {news}")


def _threshold(event: Event) -> Detail:
    return _SYSTEMS_LEFT(**event.details) if "percent" in event.details else None


PRESENTATION = Presentation(
    headlines=(
        Headline(IS_DESTROYED.kind, "Destroyed"),
        Headline(IS_ABANDONED.kind, "Abandoned"),
        Headline(CROSSES_THRESHOLD.kind, "Systems failing", particular=_threshold, is_last_enough=True),
        Headline(EXITS_HYPERSPACE.kind, "Out of hyperspace"),
        Headline(ENTERS_HYPERSPACE.kind, "Into hyperspace"),
    ),
    phrases={
        "Shields": "shields {}",
        "Hull": "hull {}",
        "Systems": "systems {}",
        "Craft": "craft {}",
        "Rating": "rating {}",
        "Where": "{}",
        "Status": "{}",
        "Actions": "actions: {}",
    },
    beside_bar=("Hull", "Craft"),
    unspoken=("Flying",),
    not_in_brief=("Rating",),
)
