"""What stat sheets call things. Commas part the phrases, 'a/b' is either word, and a word in [brackets] is optional."""

from typing import NamedTuple

NAME = "Name"
CRAFT = "Craft"
CARRIER = "Carrier"
LENGTH = "Length"
TROOPS = "Troops"
CLASSES = ("Type", "Class")
OWNERS = ("Side", "Player")
SHARED = (*OWNERS, "Faction", "System", "Location")  # the head of a fleet's list may give these for all of its ships

# These are no columns. Their items become troops, or units that are docked in the ship.
COMPLEMENT = "Complement"
FIGHTERS = "Fighters"
SQUADRONS = "Squadrons"
CARRIED = (COMPLEMENT, FIGHTERS, SQUADRONS)

_ALLEGIANCE = "affiliation, allegiance, faction, nation, nationality, loyalty, empire, government, navy"
_WEAPONS = "weapons, armament, weaponry, weapon systems/loadout, guns, loadout, arsenal"

OTHER_LABELS = {
    NAME: "name of [the] ship/vessel/unit",
    "Side": f"{_ALLEGIANCE}, team",
    "Faction": _ALLEGIANCE,
    "Player": "owner, played/owned/controlled by, player name, writer",
    "Class": "type, class name",
    "Type": "class, class name, fighter/craft/starfighter type, type of fighter/craft",
    LENGTH: "overall/total/hull length, length overall, loa",
    "Armament": _WEAPONS,
    "Weapons": _WEAPONS,
    TROOPS: "troop/marine/ground/infantry complement, troop capacity, marines, soldiers, infantry, ground troops",
    CRAFT: "number of craft/fighters, squadron/group/wing size/strength, fighter/craft count",
    CARRIER: "mothership, mother/home/parent/base ship, docked in/on/at/aboard, carried by, embarked on",
    "Capabilities": "upgrades, special capabilities, caps",
    "Admiral": "command value/rating/bonus, admiral bonus/rating/value",
    "Hex": "starting/start hex",
    "Square": "starting/start/grid square",
    "System": "star system",
    "Jump engine": "jump drive/capable/capability",
    "Max SP": "sp, hp, structural/structure/hit/hull points, maximum sp",
    "SP": "hp, structural/structure/hit/hull points, max/maximum sp",
    "HP": "hit/hull points",
    "DF": "direct fire",
    "IF": "indirect fire",
    "AD": "active defence/defense",
    "PD": "passive defence/defense",
    "Movement": "fm",
    "Speed": "fs",
    "Initiative": "fi",
    "Slots": "weapon slots",
    "Population": "pop, colonists, civilians, people/souls [aboard]",
    "Also called": "nickname, alias, aka, also known as, callsign",
    COMPLEMENT: "hangar/hanger [bay/complement], [embarked/carried/onboard/support/auxiliary/small] craft, carries",
    FIGHTERS: "starfighters, fighter/starfighter complement/wing/bay, air wing/group, strike craft, fighters carried",
    SQUADRONS: "fighter/starfighter squadrons",
}
"""By header. A label goes to the first of these that the table has, unless it is a header of that table itself."""


class Loose(NamedTuple):
    labels: str
    sign: str = ""  # a pattern that the value must have in it


_A_LENGTH = r"\d ?(?:k|kilo)?(?:m|meters?|metres?)\b"
_MODEL = Loose("model, classification, design, hull type/class")
_MORE_WEAPONS = Loose("point defence/defense, ordnance, missiles, torpedoes, batteries, turrets, defences, defenses")

LOOSE_LABELS = {
    "Player": Loose("captain, commander, commanding officer, co, character, admiral, leader"),
    "Class": _MODEL,
    "Type": _MODEL,
    LENGTH: Loose("size, dimensions", _A_LENGTH),
    CRAFT: Loose("size, strength", r"\d (?:fighters?|craft)\b"),
    CARRIER: Loose("ship, base, assigned to, based on/aboard, stationed on/aboard, aboard"),
    "Armament": _MORE_WEAPONS,
    "Weapons": _MORE_WEAPONS,
    "Capabilities": Loose("special [abilities/features/rules/equipment], abilities, features, equipment, traits"),
    "Admiral": Loose("command, commander, captain, leader"),
    "Location": Loose("[starting] position, starting location, range, deployment"),
    "Hex": Loose("[starting] position/location, deployment, start, coordinates"),
    "Square": Loose("[starting] position/location, grid, coordinates"),
    "System": Loose("[starting] position/location"),
    "Facing": Loose("heading, direction, [starting] position/location"),
    "Jump engine": Loose("hyperdrive, jump, ftl"),
    "ATK": Loose("attack, att"),
    "DEF": Loose("defence, defense"),
    "PRP": Loose("propulsion, prop"),
    "Tech": Loose("tech level/bonus, technology"),
    "Shield percent": Loose("shields, shielding, shield strength", "%"),
    "Status": Loose("status"),
}
"""These often mean something else. One counts only if its value suits the column, and nothing surer fills that."""

NAMES_OF_CLASSES = "class, type, model, class name"  # in a catalogue
SHIP_WORDS = "ship, ships, starship, vessel, unit"  # 'Ship class' is 'Class'
WEAPON_WORDS = "weapon, armament, weaponry"  # 'Secondary weapons' is 'Weapons'
WEIGHTS = "light, medium, heavy"  # 'Class: Heavy' names no type
NOTHING = "none, no, nil, nothing, unarmed"
UNKNOWN = "na, unknown, tbd, tba, classified, not applicable"

PROSE = "description, history, background, notes, note, lore, overview, bio, backstory, appearance, trivia, summary"
USELESS = f"""
    {PROSE}, crew, minimum/skeleton crew, gunners, passengers, cargo [capacity], consumables, cost, price, speed, mass,
    width, height, beam, manufacturer, builder, role, motto, image, engines, reactor, power, sensors, shields, hull,
    systems, armor, armour, hyperdrive, vehicles, shuttles, decks, ships, registry, captain, commander, ammo,
    ammunition, strengths, weaknesses, maneuverability, manoeuvrability, acceleration, year, era, production,
    weapons, armament, armaments, weaponry, complement, hangar, abilities, equipment
"""
"""Labels that are never a ship's name or an item of a list, though a game may have a column for one."""

SECTIONS = """
    [general/basic/technical/production/combat/ship/other/additional/ooc]
    information/info/data/stats/statistics/specifications/specs/details/characteristics/ratings/systems,
    general, basics, profile, technical, tactical, engineering, personnel, performance, usage, misc, miscellaneous,
    other, offence, offense, combat, stat sheet/block, attributes, defences, defenses, dimensions, spoiler
"""
MOUNTINGS = "primary/secondary/tertiary/main/heavy/medium/light [battery/batteries], anti fighter/ship/starfighter"
TITLE_WORDS = "fleet, navy, armada, roster, ships, forces, list, order, battle, empire, republic, sheets"
