"""Who is behind a handle: an owner, the GM or a dice bot."""

import re
from collections.abc import Iterable, Mapping

from gmsheets.core.names import fold
from gmsheets.core.words import keys_of

_GMS = ("gm", "thegm", "gamemaster", "referee", "dm")
# How the handles of dice bots begin. How their dice are written is in mentions/dice.py.
_BOTS = ("avrae", "dicemaiden", "rollem", "dicebot", "diceparser", "sidekick", "rollme", "u/rollme")


EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]*\w")


class Authors:
    """Matches a handle to an owner. `handles` are other names and addresses that owners are known by."""

    def __init__(self, owners: Iterable[str], handles: Mapping[str, str]) -> None:
        self.owners = {owner: _words(owner) for owner in owners}
        self.known = {fold(handle): owner for handle, owner in handles.items() if owner in self.owners}
        self.known |= {fold(owner): owner for owner in self.owners}

    def exactly(self, handle: str) -> str:
        return self.known.get(fold(handle.removeprefix("u/").removeprefix("@")), "")

    def owner(self, handle: str) -> str:
        """'Captain Dara Whitlock' and 'Whitlock' are both Dara Whitlock."""
        for spelling in (handle, *EMAIL.findall(handle), EMAIL.sub("", handle).strip(' <>()"')):
            if owner := self.exactly(spelling):
                return owner
        alike = self._owners_named_like(re.sub(r"@[\w.-]+", "", handle))
        return alike[0] if len(alike) == 1 else ""

    def _owners_named_like(self, handle: str) -> list[str]:
        """Those whose whole name is in the handle, or else those whose name has the whole handle in it."""
        words = _words(handle)
        within = [owner for owner, own in self.owners.items() if own and own <= words]
        if within or all(len(word) <= 2 for word in words):
            return within
        return [owner for owner, own in self.owners.items() if words <= own]

    def is_gm(self, handle: str) -> bool:
        return not self.exactly(handle) and (fold(handle) in _GMS or "gm" in _words(handle))


def _words(name: str) -> set[str]:
    return {key for key in keys_of(name) if key.isalnum()}


def is_bot(handle: str) -> bool:
    return fold(handle).startswith(_BOTS) or handle.endswith((" APP", " BOT", "Bot"))
