"""Who posts under which name. The GM teaches it by clearing a question, and it is kept in the Handles setting."""

from collections import defaultdict
from collections.abc import Mapping

from gmsheets.app.battlebook import Battlebook, Reading
from gmsheets.core.names import UNITS, Index, fold
from gmsheets.core.orders import FROM, QUESTION


def known_handles(battle: Battlebook, reading: Reading, owners: Mapping[str, str]) -> dict[str, str]:
    """`owners` is by unit. Those in the setting come first, and then those whose questions have been cleared."""
    index = Index(owners.values())
    handles = {handle: index.find(owner) or owner for handle, owner in reading.state.settings.handles}
    taken = {"gm", *map(fold, handles)}
    answered: dict[str, set[str]] = defaultdict(set)
    for record in battle.orders.records:
        handle = " ".join(record.text(FROM).translate(str.maketrans(",;=", "   ")).split())
        unit = reading.names[UNITS].find(record.text("Unit")) or ""
        is_new = handle and fold(handle) not in taken and not index.find(handle)
        if is_new and unit in owners and QUESTION not in record.cells:
            answered[handle].add(owners[unit])
    return handles | {handle: found.pop() for handle, found in answered.items() if len(found) == 1}


def remember_handles(battle: Battlebook, reading: Reading, handles: Mapping[str, str]) -> None:
    if len(handles) > len(reading.state.settings.handles):
        battle.set_setting("handles", tuple(handles.items()))
