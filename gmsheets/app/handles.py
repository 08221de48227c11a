"""Who posts under which name. The GM teaches it by clearing a question, and it is kept in the Handles setting."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from gmsheets.core.list_kinds import as_in_handles
from gmsheets.core.names import UNITS, Index, fold
from gmsheets.core.orders import FROM, QUESTION
from gmsheets.core.reading import Record
from gmsheets.history.working_copy import Rosters


def known_handles(rosters: Rosters, owners: Mapping[str, str], waiting: Sequence[Record]) -> dict[str, str]:
    """The owner behind each handle: first those in the setting, then those whose questions have been cleared."""
    index = Index(owners.values())
    for owner in set(owners.values()):
        index.add_nickname(as_in_handles(owner), owner)
    handles = {handle: index.find(owner) or owner for handle, owner in rosters.state.settings.handles}
    taken = {"gm", *map(fold, handles)}
    for handle, ordered in _owners_ordered_by(rosters, owners, waiting).items():
        is_new = fold(handle) not in taken and not index.find(handle)
        if is_new and len(ordered) == 1:
            handles[handle] = ordered.pop()
    return handles


def _owners_ordered_by(rosters: Rosters, owners: Mapping[str, str], waiting: Sequence[Record]) -> dict[str, set[str]]:
    """For each handle, whose units it orders in rows that have no question."""
    ordered = defaultdict(set)
    for record in waiting:
        handle = as_in_handles(record.text(FROM))
        unit = rosters.names[UNITS].find(record.text("Unit")) or ""
        if handle and unit in owners and QUESTION not in record.cells:
            ordered[handle].add(owners[unit])
    return ordered
