"""The names of actions, terms and marks that the reader shares with the games' `words.py` and `read_*.py`."""

# Actions that mean the same in every game that has them.
HOLD = "Hold"
MOVE = "Move"
ROLL = "Roll"  # dice that belong to no other order
NO_DEEDS = (HOLD, ROLL)

# Actions of particular games.
FIRE = "Fire"  # naval: a ship may fire at one target twice, with different guns
ATTACK = "Attack"
BOMB = "Bomb"  # naval: it may leave out the target of a run that has been prepared
KINDS_OF_FIRE = ("Direct fire", "Indirect fire")  # fleet: 'fires at' may be either
SUPPORT = "Support"  # fleet: to be its target is not to have an order
FLEET_RETREAT = "Fleet retreat"  # solaris: the ship that gives it still has its own action
SPLIT = "Split"  # jumpgate: 'the rest' is then what remains of the group
SENDING_OUT = ("Launch", SPLIT)  # after these, 'they' are the craft that went out
TOW = "Tow"  # naval
RECOVER = "Recover"
HANGAR_ACTIONS = ("Launch", RECOVER)  # where the craft are tells which is meant, so they need no verb
# The first words of actions that a verb of motion may announce.
KINDS_OF_GOING = ("Exit", "Enter", "Gate", "Jump", "Follow", "Recover", "Merge", "Disengage", "Shoot")

# Terms, as a Dialect names them.
SIDE_ROLL_TERMS = ("Repair", "Initiative")  # solaris and fleet: their dice are never those of the order before
CHECK_TERMS = ("Morale", "Disruption")  # fleet: nor are these, once they open a sentence
SECOND_ROLL_TERM = "second roll"  # solaris: for a missile in flight, whose ship need not be named
IN_FLIGHT_TERM = "incoming"  # solaris
COMPASS_TERMS = ("N", "NE", "SE", "S", "SW", "NW")  # fleet: a number after one is a distance
TURN_TERMS = ("left", "right")  # jumpgate: 'right turn' is an order, though it has no verb
DAMAGE_TERM = "Damage"  # solaris
MAIN_GUNS_TERM = "main guns"  # naval: it may label a line, as in 'Main guns: Reaver'

# Marks that a game puts on a Draft.
ANY_MODE = "any mode"  # fleet: the player did not say whether the fire is direct
EVERY_WEAPON = "everything"  # naval: 'fires everything'

PERCENTILE_DIE = 100  # solaris: a d100 to hit is followed by a small die for damage
