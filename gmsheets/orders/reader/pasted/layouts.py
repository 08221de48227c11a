"""Tables, forms and wrapped lines, rewritten as one plain line for each order."""

import re
from dataclasses import replace

from gmsheets.orders.reader.pasted.labels import DETAIL_LABELS, UNIT_LABEL, filled_in, says_nothing, template_for
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.pasted.tables import rows_as_lines
from gmsheets.orders.reader.pasted.wrapping import MOST_JOINED, joined_to, unwrapped

_WHEREABOUTS = ("location", "position", "hex", "square", "system", "shields", "hull", "sp", "hp", "type", "class")
_FIELD = re.compile(r"(?P<label>[A-Za-z ]{2,20})(?:\(s\))? ?[:=] ?(?P<value>.*)")
_XENFORO_DICE = re.compile(r".{1,40} threw (\d+) (\d+)-faced dic?e\.? (?:Reason: ?)?(.{0,80}?) ?Total: (\d+).*", re.I)
_RPOL_DICE = re.compile(
    r".{1,60} rolled (?P<total>\d+) using (?P<dice>\d+d\d+(?:[-+]\d+)?)"
    r"(?: with rolls of (?P<faces>[\d, ]+))?\.? *(?P<reason>.{0,80}?)\.?"
)


def plain_lines(lines: list[PastedLine]) -> list[PastedLine]:
    lines = _xenforo_dice_read(list(rows_as_lines(_without_numbering(lines))))
    lines = list(map(_rpol_dice_read, lines))
    return unwrapped(_forms_joined(lines))


def _without_numbering(lines: list[PastedLine]) -> list[PastedLine]:
    """For a list that is numbered with no stops: '1 both ships fire', '2 Copper lands'."""
    numbered: list[PastedLine] = []
    for line in lines:
        if line.text.startswith(f"{len(numbered) + 1} ") and not line.bullet and not line.withdrawn:
            numbered.append(line)
    if len(numbered) < 2:
        return lines
    items = {line: replace(line, bullet="- ", text=line.text.partition(" ")[2]) for line in numbered}
    return [items.get(line, line) for line in lines]


def _rpol_dice_read(line: PastedLine) -> PastedLine:
    """RPoL's roller gives the total first, and what the dice are for last."""
    thrown = _RPOL_DICE.fullmatch(line.text) if " using " in line.text else None
    if not thrown:
        return line
    result = f"[{thrown['faces']}]" if thrown["faces"] else f"= {thrown['total']}"
    return replace(line, text=f"{thrown['reason']}: {thrown['dice']} {result}", said=line.text)


def _xenforo_dice_read(lines: list[PastedLine]) -> list[PastedLine]:
    """XenForo's roller tells of its dice in a sentence, which would pass for story. Their faces may stand beneath."""
    read = list(lines)
    for at, line in enumerate(lines):
        thrown = _XENFORO_DICE.fullmatch(line.text) if "-faced" in line.text.lower() else None
        if not thrown:
            continue
        result = f"= {thrown[4]}"
        if faces := _faces_beneath(lines[at + 1 : at + 2], int(thrown[1][:3])):
            result = f"[{', '.join(faces)}]"
            read[at + 1] = replace(lines[at + 1], is_label=True)
        read[at] = replace(line, text=thrown.expand(r"\3: \1d\2 ") + result, said=line.text)
    return read


def _faces_beneath(lines: list[PastedLine], count: int) -> list[str]:
    """Each may be copied twice, from its picture and its caption."""
    faces = [word for line in lines for word in line.text.replace(",", " ").split()]
    if len(faces) == 2 * count and faces[::2] == faces[1::2]:
        faces = faces[::2]
    return faces if len(faces) == count and all(map(str.isdecimal, faces)) else []


def _forms_joined(lines: list[PastedLine]) -> list[PastedLine]:
    """'Target: Reaver' completes the line above it."""
    joined: list[PastedLine] = []
    for line in lines:
        field = _FIELD.fullmatch(line.text) if line.is_content else None
        above = joined[-1] if joined else PastedLine(0)
        if not field or not field["value"]:
            joined.append(line)
        elif completed := _completed(above, line, field["label"], field["value"]):
            joined[-1] = completed
        else:
            joined.append(_lone_field(above, line, field["label"], field["value"]))
    return joined


def _completed(above: PastedLine, line: PastedLine, label: str, value: str) -> PastedLine | None:
    if len(above.joined) >= MOST_JOINED:
        return None
    template = template_for(label)
    label = label.lower().strip()
    if template in DETAIL_LABELS and above.is_content:
        is_next_step = label == "target" and above.text.lower().startswith("move")
        verb = "- attack " if is_next_step else ""
        return joined_to(above, line, verb + filled_in(template, value))
    if label in _WHEREABOUTS and above.is_heading and not above.is_label:
        return replace(joined_to(above, line, f"({value})"), is_heading=True)
    if label in ("square", "hex") and above.text.lower().startswith(("action", "order")):
        return joined_to(above, line, f"at {value}")
    return None


def _lone_field(above: PastedLine, line: PastedLine, label: str, value: str) -> PastedLine:
    """'Unit: Avenger' is a heading, and 'Special: none' is passed over."""
    template = template_for(label)
    if template == UNIT_LABEL:
        return replace(line, text=f"{value}:", said=line.text, is_heading=True)
    if says_nothing(value) and (template or above.text):
        return replace(line, is_label=True)
    return line
