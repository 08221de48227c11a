"""The words of Jumpgate's posts. `core/wording.py` explains the braces."""

from typing import NamedTuple

from gmsheets.core.events import OVERRIDE, Happening
from gmsheets.core.facts import Wording
from gmsheets.core.presentation import Headline, Presentation


class Departure(NamedTuple):
    """One way into hyperspace, for a post that names the destination and for one that does not."""

    announced: Happening
    unannounced: Happening


def _departure(kind: str, opening: str) -> Departure:
    bound = opening + " It is bound for {destination}"
    return Departure(
        announced=Happening(kind, bound + ": {working}{outcome}.", bound + "{outcome}."),
        unannounced=Happening(kind, opening + " Its destination is due by {due}."),
    )


# Headings
THE_GM = "The GM"
POST_OF = Wording("{player}'s post")
EMAIL_OF = Wording("{player}'s email")
LOST_IN_HYPERSPACE = "Lost in hyperspace"
OPEN_JUMP_POINTS = "Open jump points"

# Lengths of time
DURATION = Wording("{parts: }")
HOURS = Wording("{count:# hour}")
MINUTES = Wording("{count:# minute}")
SECONDS = Wording("{count:# second}")

# Posting
POSTED = Happening("Post", "{unit} posted at {time}.")
POST_IS_NULL = Happening("Null post", "{player}'s post of {time} is null: {reason}. {player} may post again {again}.")
POST_IS_ALLOWED = Happening(OVERRIDE, "The GM allowed {player}'s post, although {reason}.")
LACKS_CONTENT = Wording("the GM found that it lacks required content")
CAME_TOO_SOON = Wording("it came {gap} after their last valid post, and the wait is {wait}")
CAME_BEFORE_LAST = Wording("it came before their last valid post, and the wait is {wait}")
AT_ONCE = Wording("at once")
FROM_TIME = Wording("from {time}")

# Movement
HOLDS = Happening("Hold", "{unit} holds.")
SAILS = Happening("Move", "{unit} moves: {outcome} ({working}).", "{unit} moves: {outcome}.")
COURSE = Wording("{start} facing {faced} -> {end} facing {facing}")
SQUARES_AND_TURNS = Wording("{squares:# square}, {turns:# turn}")
TURNS = Happening("Move", "{unit} turns on {square}: {outcome}.")
SHIP_STAYS = Happening("Move", "{unit} stays on {square}, facing {facing}.")
FLIES = Happening("Move", "{unit} flies: {outcome} ({working}).", "{unit} flies: {outcome}.")
ROUTE = Wording("{squares: -> }")
STEPS = Wording("{steps:# step}")
GROUP_STAYS = Happening("Move", "{unit} stays on {square}.")
MARCHES = Happening("Move", "{unit} moves: {outcome}.")
FORCE_STAYS = Happening("Move", "{unit} stays where it is.")

# Fighter groups
LAUNCHES = Happening("Launch", "{unit} launches {target} ({craft:# craft}) on {square}.")
RECOVERS = Happening("Recover", "{unit} recovers {target} ({craft:# craft}).")
SPLITS = Happening("Split", "{unit} splits off {craft} as {target}: {outcome}.")
MERGES = Happening("Merge", "{unit} joins {target}: {outcome}.")

# Hyperspace
ENTERS_BY_GATE = _departure("Gate", "{unit} enters hyperspace by the gate at {location}{carrying}.")
OPENS_POINT = _departure("Jump point", "{unit} opens a jump point at {location} and enters hyperspace{carrying}.")
FOLLOWS = _departure("Follow", "{unit} follows into hyperspace through the jump point at {location}{carrying}.")
CARRYING = Wording(", with {groups:and} aboard")
MORE = Wording("{count} more")
IS_SECRETLY_BOUND = Happening(
    "Destination",
    "{unit} is secretly bound for {destination}: {working}{outcome}.",
    "{unit} is secretly bound for {destination}{outcome}.",
)
LEAST_TIME = Wording("8 + 8 x {lines:# sector line} = {least}")
MAY_EXIT_FROM = Wording(", so it may exit from {time}", ", and may exit from {time}")
EXITS = Happening("Exit", "{unit} exits hyperspace by {way} at {location}{facing}{trip}{carrying}.")
THE_GATE = Wording("the gate")
FRIENDS_POINT = Wording("a friend's jump point")
OWN_POINT = Wording("its own jump point")
FACING = Wording(" facing {facing}")
FROM_SYSTEM = Wording(" from {system}")
AFTER_LEAVING = Wording(", {duration} after it left {system}")
IS_LOST = Happening("Lost", "{unit} is lost: {reason}.")
IS_LOST_WITH_CARRIER = Happening("Lost", "{unit} is lost with {carrier}.")
TIME_RAN_OUT = Wording("its {longest} in hyperspace ran out at {deadline}")
HAD_NO_DESTINATION = Wording("it had no destination by {deadline}")

# Attacks
HITS_SHIP = Happening("Attack", "{unit} attacks {target}{weapons} for {points} damage: {outcome}.")
HITS_GROUP = Happening("Attack", "{unit} attacks {target}{weapons} and hits {points:# craft}: {outcome}.")
HITS_FORCE = Happening("Attack", "{unit} attacks {target}{weapons} for {points} damage.")
MISSES = Happening("Attack", "{unit} attacks {target}{weapons} and misses.")
WITH_WEAPONS = Wording(" with {weapons}")

# Damage and repair
TAKES_DAMAGE = Happening("Damage", "{unit} takes {points} damage: {outcome}.")
LOSES_CRAFT = Happening("Damage", "{unit} loses {points:# craft}: {outcome}.")
FORCE_TAKES_DAMAGE = Happening("Damage", "{unit} takes {points} damage.")
FORCE_IS_ATTACKED = Happening("Damage", "{unit} is attacked.")
IS_REPAIRED = Happening("Repair", "{unit} is repaired by {points}: {outcome}.")
NO_EFFECT = Wording("no effect")
AT_FULL_STRENGTH = Wording("it is at full strength already")
IS_JAMMED = Happening("Jammed", "{unit} is jammed, and cannot call for help.")
CALLS_FOR_HELP = Happening("Distress call", "{unit} sends a distress call from {place: }.")
CALLS_FROM_HYPERSPACE = Happening("Distress call", "{unit} sends a distress call from hyperspace.")
IS_DESTROYED = Happening("Destroyed", "{unit} is destroyed.")
IS_DESTROYED_IN_HANGAR = Happening("Destroyed", "{unit} is destroyed in {carrier}'s hangar.")

# Why any order is void
NULL_POST = Wording("the post is null")
HIDDEN_MUST_WAIT = Wording("the post is too early for hidden units: {too_soon}")
NEVER_FORMED = Wording("no Split has formed {unit}")
BELONGS_TO = Wording("{unit} is {player}'s")
HAS_STATUS = Wording("{unit} is {status:lower}")
IS_IN_NORMAL_SPACE = Wording("{unit} is in normal space")
IS_IN_HYPERSPACE = Wording("{unit} is in hyperspace")
HAS_MERGED = Wording("{unit} has joined another group")
IS_GROUND_FORCE = Wording("{unit} is a ground force")
IS_NOT_A_SHIP = Wording("{unit} is a fighter group, not a ship")
IS_NOT_A_GROUP = Wording("{unit} is a ship, not a fighter group")
OFF_THE_MAP = Wording("{square} is off the {size} map")

# Why a move is void
IS_HALTED = Wording("{unit} {deed} in this post")
HAS_HALTED_CRAFT = Wording("{unit} has craft whose group {deed} in this post")
HAS_MOVED = Wording("has already moved")
WAS_LAUNCHED = Wording("was launched")
LEFT_HYPERSPACE = Wording("left hyperspace")
HOSTILE_ON_SQUARE = Wording("the hostile {hostile} is on {square}")
HOSTILE_IN_THE_WAY = Wording("the hostile {hostile} is in the way, on {square}")
NOT_IN_LINE = Wording("a ship moves in one straight run, and {end} is not in line with {start}")
BEYOND_ITS_CLASS = Wording("that takes {needed}, and a {ship_class} ship has {allowed:, or }")
MANOEUVRE = Wording("{squares:# square} and {turns:# turn}")
WITH_CHOICES = Wording("{fault}. From {start} facing {facing} it could have ended on {choices: or }")
CHOICE = Wording("{square} facing {facings:/}")
TOO_FAR_TO_FLY = Wording("{end} is {gap} steps away, and fighters move {most} steps at most")
WAYS_ARE_BARRED = Wording("hostile ships bar the short ways to {end}, and fighters move {most} steps at most")
WITH_NEAREST = Wording("{fault}. The nearest square that it could have reached is {square}")
TOO_FEW_TOGETHER = Wording(
    "{square} would hold {held} of the {flying} fighters that {player} has flying in {system}, "
    "and a move must end with at least {least} together, or all"
)

# Why an attack is void
IS_FRIENDLY = Wording("{unit} is on the same side")
IN_OTHER_SYSTEMS = Wording("{one} is in {here} and {other} is in {there}")

# Why an order about fighter groups is void
NOT_DOCKED_IN = Wording("{unit} is not docked in {carrier}")
IS_HOSTILE = Wording("{unit} is hostile")
ARE_APART = Wording("{one} is at {here} and {other} is at {there}")
NAME_IS_TAKEN = Wording("there is already a unit named {name}")
MUST_KEEP_ONE = Wording("{unit} has {craft:# craft}, and must keep at least 1")
CANNOT_JOIN_ITSELF = Wording("a group cannot join itself")
NOT_TOGETHER = Wording("the groups are neither on one square nor in one carrier")

# Why an order about hyperspace is void
IN_PRIVATE = Wording("of a rule that the GM can explain in private")
GATES_ARE_ELSEWHERE = Wording("{location} has no gate ({system}'s gates: {gates:and})")
SYSTEM_HAS_NO_GATE = Wording("{location} has no gate (the system has none)")
HAS_NO_JUMP_ENGINE = Wording("{unit} has no jump engine")
NO_ENTRY_POINT = Wording("no friend has an entry point open at {location}")
POINT_HAS_CLOSED = Wording("the {kind:lower} point at {location} closed at {time}")
IN_GRAVITY_WELL = Wording("no jump point opens in the gravity well, which covers {location}")
HOSTILE_TOO_CLOSE = Wording("the hostile {hostile} is closer than {clearance} squares to {location}")
NOT_RECHARGED = Wording(
    "its jump engine needs {needed} valid posts between jump points, and {left} of them had yet to be made"
)
TOO_FAR_FOR_FIGHTERS = Wording("{system} is {lines} sector lines away, and undocked fighters cross {most} at most")
ALREADY_BOUND = Wording("{unit} is already bound for {destination}, and that cannot be changed")
HAS_NO_DESTINATION = Wording("{unit} has no destination yet")
TRIP_IS_NOT_OVER = Wording("the trip to {system} takes {least}, until {time}")
HOSTILE_AT_ARRIVAL = Wording("the hostile {hostile} is at {location}")
NO_WAY_OUT = Wording("it has no jump engine, no friend's point is open, and {no_gate}")

# The status
HEADERS = ("Unit", "System", "Square", "Facing", "Shields", "Hull or craft")
FORCES_OF = Wording("{player}'s forces")
FORCES_OF_SIDE = Wording("{player}'s forces ({side})")
GROUND = "ground"
HULL_LEFT = Wording("{left}/{full}")
CRAFT_LEFT = Wording("{left}/{full} craft")
ACTIONS = Wording("Actions: {actions}")
DOCKED_IN = Wording("Docked in {carrier}")
JAMMED = "Jammed"
HIDDEN = "Hidden"
RECHARGING = Wording("Recharging for {posts:# more post}")
MAY_POST_FROM = Wording("{player} ({email}) may post again from {time}.")
MAY_POST_NOW = Wording("{player} ({email}) may post at any time.")
MAY_ORDER_HIDDEN_FROM = Wording("{player} may order hidden units again from {time}.")
NO_EMAIL = "no email given"
POINT_IS_OPEN = Wording("{side}'s {kind:lower} point at {location} is open until {time}.")

# The status of a voyage. Where the GM has left Departed blank, it has no times.
HAS_LEFT_FOR = Wording("{unit} has left {system} for {destination}.")
HAS_LEFT_IN_SECRET = Wording("{unit} has left {system}, secretly bound for {destination}. It may exit at any time.")
HAS_LEFT_UNANNOUNCED = Wording("{unit} has left {system} for an unannounced destination.")
LEFT_FOR = Wording("{unit} left {system} for {destination}. It may exit from {earliest}, and must exit by {latest}.")
LEFT_IN_SECRET = Wording(
    "{unit} left {system}, secretly bound for {destination}. It may exit from {earliest}, and must exit by {latest}."
)
LEFT_UNANNOUNCED = Wording("{unit} left {system} for an unannounced destination{reminder}. It must exit by {latest}.")
GM_MUST_HAVE_IT = Wording(", which the GM must have by {due}")

PRESENTATION = Presentation(
    headlines=(
        Headline(IS_DESTROYED.kind, "Destroyed"),
        Headline(IS_LOST.kind, LOST_IN_HYPERSPACE),
        Headline(CALLS_FOR_HELP.kind, "Calling for help"),
        Headline(EXITS.kind, "Out of hyperspace"),
    ),
    phrases={"System": "{}", "Square": "{}", "Facing": "facing {}", "Shields": "shields {}", "Hull or craft": "{}"},
    beside_bar=("Hull or craft",),
)
