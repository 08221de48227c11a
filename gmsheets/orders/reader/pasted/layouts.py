"""Tables, forms and wrapped lines, rewritten as one plain line for each order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gmsheets.core.speech import phrases
from gmsheets.core.values import tidy
from gmsheets.orders.reader.pasted.markup import Line

_LABELS = {
    "{}:": "unit, ship, name, vessel, squadron, who, force, formation, group, flotilla, unit/ship name, attacker",
    ", {}": "action, actions, order, orders, ability, abilities, special, attempt, mode, attack type, special ability, "
    "this turn",
    " ": "last/previous turn/post/order/orders",
    ", attack {}": "attack, attacks, fire, firing, combat",
    ", move {}": "move, moves, movement, move to, manoeuvre, maneuver",
    "at {}": "target, targets, tgt, at, on, vs, against",
    "with {}": "weapon, weapons, with, wpn, using, system used",
    "x {}": "count, qty, quantity, number, guns, no, amount",
    "from {}": "from, start, origin, start/starting/current hex/square/position",
    "to {}": "to, end, dest, destination, end/new/final hex/square/position/location",
    "facing {}": "facing, face, heading, new/final/end facing",
    "rolled {}": "roll, rolls, dice, d100, to hit, hit roll, to hit roll, attack roll, rolled",
    "damage {}": "damage, dmg, damage roll/die",
    "({})": """
        note, notes, remark, remarks, comment, comments, reason, range, status, shields, hull, systems, sp, hp, integrity,
        location, position, pos, hex, square, system, type, class, ammo, craft, result, outcome, successes, pool, expected,
        need, needs, needed, target number, tn, distance, total
    """,
}
_TEMPLATES = {label: template for template, labels in _LABELS.items() for label in phrases(labels)}
_UNIT, _REMARK = "{}:", "({})"
_DETAILS = ("at {}", "with {}", "x {}", "from {}", "to {}", "facing {}")
_WHEREABOUTS = ("location", "position", "hex", "square", "system", "shields", "hull", "sp", "hp", "type", "class")
_NOTHING = re.compile(r"[-–—.x]*|(?:none|n/?a|nil)(?: this turn)?\.?|no|\(none\)", re.IGNORECASE)
_FIELD = re.compile(r"(?P<label>[A-Za-z ]{2,20})(?:\(s\))? ?[:=] ?(?P<value>.*)")
_UNFINISHED = re.compile(r"(?:\b(?:at|to|with|the|and|on|her|its|of|from|then)|,)$")
_AWAITS_DICE = re.compile(r"\b\d*d\d+(?: ?[-+] ?\d+)?[)\]]?(?: [\w ]{1,30})?:?$", re.IGNORECASE)
_GIVES_DICE = re.compile(r"[(\[{]\d|\d+(?:[ ,+]+\d+)*$|(?:results?|rolled|rolls?|dice)\b[: ]*[(\[]?\d+(?!d)\b", re.I)
_XENFORO_DICE = re.compile(r".{1,40} threw (\d+) (\d+)-faced dic?e\.? (?:Reason: ?)?(.{0,80}?) ?Total: (\d+).*")
_WRAPPED_LENGTH = 50


def plain_lines(lines: list[Line]) -> list[Line]:
    lines = [_roller_read(line) for line in _tables_read(_without_numbering(lines))]
    return _unwrapped(_forms_joined(lines))


def _without_numbering(lines: list[Line]) -> list[Line]:
    """For a list that is numbered with no stops: '1 both ships fire', '2 Copper lands'."""
    numbered: list[Line] = []
    for line in lines:
        if line.text.startswith(f"{len(numbered) + 1} ") and not line.bullet and not line.withdrawn:
            numbered.append(line)
    if len(numbered) < 2:
        return lines
    items = {line: replace(line, bullet="- ", text=line.text.partition(" ")[2]) for line in numbered}
    return [items.get(line, line) for line in lines]


def _roller_read(line: Line) -> Line:
    thrown = _XENFORO_DICE.fullmatch(line.text) if "-faced" in line.text else None
    return replace(line, text=thrown.expand(r"\3: \1d\2 = \4"), said=line.text) if thrown else line


def _template(label: str) -> str:
    return _TEMPLATES.get(" ".join(re.findall(r"[a-z\d]+", label.lower().partition("/")[0].partition("(")[0])), "")


def _phrase(template: str, value: str) -> str:
    is_figure = template == _REMARK and not re.search(r"[^\W\d]", value)  # it might pass for a die
    if _NOTHING.fullmatch(value) or is_figure:
        return ""
    if template in ("rolled {}", "damage {}") and re.search(r"d\d", value):
        return f", {template.removeprefix('rolled ').format(value)}"
    return template.format(value)


def _cells(line: Line) -> list[str]:
    if "|" in line.spaced:
        return [tidy(cell) for cell in line.spaced.removeprefix("|").removesuffix("|").split("|")]
    return [tidy(cell) for cell in re.split("\t" if "\t" in line.spaced else " {2,}", line.spaced)]


def _tables_read(lines: list[Line]) -> Iterator[Line]:
    templates: list[str] = []
    for line in lines:
        cells = _cells(line)
        if len(cells) < 2 or line.is_label or line.withdrawn:
            templates = templates if line.is_blank else []
            yield line
        elif line.is_blank:
            continue  # the rule beneath a table's header
        elif _is_table_header(cells):
            templates = [_template(cell) or ("" if cell in ("#", "") else "{}") for cell in cells]
            yield replace(line, is_label=True)
        elif templates and (len(cells) == len(templates) or "|" in line.spaced or "\t" in line.spaced):
            yield replace(line, text=_row(templates, cells), bullet="- ", said=line.text)
        else:
            yield replace(line, text=f"{cells[0]}: {' '.join(cells[1:])}", said=line.text) if _is_row(line) else line


def _is_row(line: Line) -> bool:
    return line.spaced.startswith("|") and line.spaced.endswith("|")


def _is_table_header(cells: Sequence[str]) -> bool:
    templates = [_template(cell) for cell in cells]
    return _UNIT in templates and 2 * sum(map(bool, templates)) > len(cells)


def _row(templates: Sequence[str], cells: Sequence[str]) -> str:
    pairs = sorted(zip(templates, cells, strict=False), key=lambda pair: pair[0] != _UNIT)
    return " ".join(filter(None, (_phrase(template, cell) for template, cell in pairs if template)))


def _forms_joined(lines: list[Line]) -> list[Line]:
    """'Target: Reaver' completes the line above it."""
    joined: list[Line] = []
    for line in lines:
        field = None if line.is_label or line.withdrawn else _FIELD.fullmatch(line.text)
        template = _template(field["label"]) if field else ""
        above = joined[-1] if joined else Line(0)
        if field and field["value"] and not template and _NOTHING.fullmatch(field["value"]) and above.text:
            joined.append(replace(line, is_label=True))
        elif not field or not field["value"] or not template:
            joined.append(line)
        elif template == _UNIT:
            joined.append(replace(line, text=f"{field['value']}:", said=line.text, is_heading=True))
        elif template in _DETAILS and above.text and not above.is_label and not above.withdrawn:
            joined[-1] = _joined(above, line, _phrase(template, field["value"]))
        elif field["label"].lower().strip() in _WHEREABOUTS and above.is_heading and not above.is_label:
            joined[-1] = replace(_joined(above, line, f"({field['value']})"), is_heading=True)
        elif field["label"].lower().strip() in ("square", "hex") and above.text.lower().startswith(("action", "order")):
            joined[-1] = _joined(above, line, f"at {field['value']}")
        elif _NOTHING.fullmatch(field["value"]):
            joined.append(replace(line, is_label=True))
        else:
            joined.append(line)
    return joined


def _joined(above: Line, line: Line, text: str) -> Line:
    said = f"{above.said or above.text} {line.whole}"
    return replace(above, text=f"{above.text} {text}", said=said, joined=[*above.joined, line.number], is_heading=False)


def _unwrapped(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    previous = Line(0)
    for line in lines:
        if _continues(previous, line, joined[-1] if joined else previous):
            joined[-1] = _joined(joined[-1], line, line.whole)
        else:
            joined.append(line)
        previous = line
    return joined


def _continues(above: Line, line: Line, paragraph: Line) -> bool:
    if any(each.is_blank or each.is_label or each.withdrawn for each in (above, line)):
        return False
    if _GIVES_DICE.match(line.text) and _AWAITS_DICE.search(above.text[-60:]):
        return True
    if line.bullet and (paragraph.bullet or not re.fullmatch(r"(?!1\.)\d+\. ", line.bullet)):
        return False
    if _UNFINISHED.search(above.text[-6:]):
        return len(above.text) > _WRAPPED_LENGTH // 2
    is_cut_short = _WRAPPED_LENGTH <= len(above.text) <= 2 * _WRAPPED_LENGTH and above.text[-1].isalnum()
    is_prose = paragraph.text[0].isupper() and not re.search("[>→|]", above.text) and not above.said
    ends_sentence = bool(re.match(r"(?:\S+ ){0,2}\S*\.(?: |$)", line.whole))
    runs_on = line.text[0].islower() and (
        "." in line.text or (len(line.text) >= _WRAPPED_LENGTH and "." in paragraph.text)
    )
    is_mid_paragraph = ". " in paragraph.text and "." in line.text and ":" not in line.text[:30]
    return is_cut_short and is_prose and (ends_sentence or runs_on or is_mid_paragraph)
