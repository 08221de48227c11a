"""Lists in a post, cut short where they would run on."""

from collections.abc import Sequence

from gmsheets.core.facts import Detail, Fact
from gmsheets.rulesets.jumpgate import say

_GROUPS_LISTED = 12


def shortened(items: Sequence[Detail], most: int) -> list[Detail]:
    """At most that many items. The last one counts any that are left out."""
    if len(items) <= most:
        return list(items)
    shown = items[: most - 1]
    return [*shown, say.MORE(count=len(items) - len(shown))]


def carrying(groups: list[str]) -> Fact | None:
    return say.CARRYING(groups=shortened(groups, _GROUPS_LISTED)) if groups else None
