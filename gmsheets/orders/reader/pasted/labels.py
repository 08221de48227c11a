"""The labels of a form's fields and a table's columns, each with the plain words that it stands for."""

import re

from gmsheets.core.phrases import phrases

UNIT_LABEL = "{}:"
_REMARK = "({})"
_ROLLED = "rolled {}"
_DAMAGE = "damage {}"
DETAIL_LABELS = ("at {}", "with {}", "x {}", "from {}", "to {}", "facing {}")
_LABELS = {
    UNIT_LABEL: """
        unit, ship, name, vessel, squadron, who, force, formation, group, flotilla, unit/ship name, attacker,
        firing unit/ship
    """,
    ", {}": """
        action, actions, order, orders, ability, abilities, special, attempt, mode, attack type, special ability,
        this turn
    """,
    " ": "last/previous turn/post/order/orders",
    ", attack {}": "attack, attacks, fire, firing, combat",
    ", move {}": "move, moves, movement, move to, manoeuvre, maneuver",
    "at {}": "target, targets, tgt, at, on, vs, against",
    "with {}": "weapon, weapons, with, wpn, using, system used, cost, ram cost",
    "x {}": "count, qty, quantity, number, guns, no, amount",
    "from {}": "from, start, origin, start/starting/current hex/square/position",
    "to {}": "to, end, dest, destination, end/new/final hex/square/position/location",
    "facing {}": "facing, face, heading, new/final/end facing",
    ", otherwise {}": "otherwise, else, backup/fallback [target], secondary/alternate/alternative target",
    ", repeat: {}": "repeat, repeats, every/each turn, standing [order]",
    _ROLLED: "roll, rolls, dice, d100, to hit, hit roll, to hit roll, attack roll, rolled",
    _DAMAGE: "damage, dmg, damage roll/die",
    _REMARK: """
        note, notes, remark, remarks, comment, comments, reason, range, status, shields, hull, systems, sp, hp,
        integrity, location, position, pos, hex, square, system, type, class, ammo, craft, result, outcome, successes,
        pool, expected, need, needs, needed, target number, tn, distance, total
    """,
}
_TEMPLATES = {label: template for template, labels in _LABELS.items() for label in phrases(labels)}
_NOTHING = re.compile(r"[-–—.x]*|(?:none|n/?a|nil)(?: this turn)?\.?|no|\(none\)", re.IGNORECASE)


def template_for(label: str) -> str:
    """'Target(s)' gives 'at {}'. It is blank for a label that is not known."""
    first = label.lower().partition("/")[0].partition("(")[0]
    return _TEMPLATES.get(" ".join(re.findall(r"[a-z\d]+", first)), "")


def says_nothing(value: str) -> bool:
    return bool(_NOTHING.fullmatch(value))


def filled_in(template: str, value: str) -> str:
    is_figure = template == _REMARK and not re.search(r"[^\W\d]", value)  # it might pass for a die
    has_no_die = template == _DAMAGE and not re.search(r"\d", value)  # miss
    if says_nothing(value) or is_figure or has_no_die:
        return ""
    if template in (_ROLLED, _DAMAGE) and re.search(r"d\d", value):
        return f", {template.removeprefix('rolled ').format(value)}"
    return template.format(value)
