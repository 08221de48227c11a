"""Who is looking at a battle. Nothing that is shown to a viewer may depend on what they cannot know."""

from collections.abc import Iterable
from typing import NamedTuple


class Viewer(NamedTuple):
    """`owners` are one side and its players, who share all that they know. The public has none."""

    side: str = ""
    owners: frozenset[str] = frozenset()
    is_gm: bool = False

    @property
    def name(self) -> str:
        return "the GM" if self.is_gm else self.side

    def is_among(self, owners: Iterable[str]) -> bool:
        """Whether this viewer shares a secret of those owners."""
        return self.is_gm or not self.owners.isdisjoint(owners)


PUBLIC = Viewer()
GM = Viewer(is_gm=True)
