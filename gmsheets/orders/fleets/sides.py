"""Fans spell a side at length or in short, and two spellings would be two enemies."""

from collections.abc import Sequence

from gmsheets.core.parties import gist
from gmsheets.core.problems import Findings
from gmsheets.core.reading import Record
from gmsheets.core.short_names import has_in_name, name_keys
from gmsheets.core.values import quoted

_SIDE = "Side"
_MOST_SIDES = 100


def doubt_longer_names(records: Sequence[Record], known: Sequence[Record], findings: Findings) -> None:
    """A new side whose name has another's in it, or is in another's: Galactic Republic and Republic."""
    sides = {gist(row.text(_SIDE)): row.text(_SIDE) for row in known if _SIDE in row.cells}
    for record in records:
        side = record.text(_SIDE)
        if not name_keys(side) or gist(side) in sides or len(sides) > _MOST_SIDES:
            continue
        for other in filter(name_keys, sides.values()):
            if has_in_name(side, other) or has_in_name(other, side):
                text = f"{quoted(side)} and {quoted(other)} count as two hostile sides. Is that right?"
                findings.doubt(record.origin.cell(_SIDE), text)
        sides[gist(side)] = side
