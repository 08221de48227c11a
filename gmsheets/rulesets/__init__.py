"""The games. Each is a package that imports only `gmsheets.core` and defines RULESET."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gmsheets.core.ruleset import Ruleset

GAMES = ("naval", "solaris", "fleet", "jumpgate")


def load(name: str) -> "Ruleset":
    ruleset: Ruleset = import_module(f"{__name__}.{name}").RULESET
    return ruleset
