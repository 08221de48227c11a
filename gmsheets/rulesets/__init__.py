"""The games. Each is a package that imports only `gmsheets.core`, defines RULESET, and has a folder of templates.

Another distribution adds one through the entry point group `gmsheets.games`: see docs/adding-a-game.md.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from gmsheets.core.problems import Refusal
from gmsheets.resources import TEMPLATES

if TYPE_CHECKING:
    from types import ModuleType

    from gmsheets.core.ruleset import Ruleset

GAMES = ("naval", "solaris", "fleet", "jumpgate")


def added_games() -> dict[str, str]:
    """The name of each one's package. Looking for them is slow, so it is done only for a name that is not ours."""
    from importlib.metadata import entry_points

    return {each.name: each.module for each in entry_points(group="gmsheets.games") if each.name not in GAMES}


def all_games() -> list[str]:
    return [*GAMES, *sorted(added_games())]


def is_installed(game: str) -> bool:
    return game in GAMES or game in added_games()


def load(game: str) -> "Ruleset":
    ruleset: Ruleset = _package(game).RULESET
    return ruleset


def templates(game: str) -> Path:
    """The folder with its catalogues and its example battle, one CSV file a table."""
    if game in GAMES:
        return TEMPLATES / game
    return Path(_package(game).__file__ or "").with_name("templates")


def _package(game: str) -> "ModuleType":
    if game in GAMES:
        return import_module(f"{__name__}.{game}")
    name = added_games().get(game)
    if not name:
        raise Refusal(f"The game '{game}' is not installed. Install the package that adds it to gmsheets.")
    try:
        return import_module(name)
    except Exception as error:  # another's code can fail in any way
        raise Refusal(f"The game '{game}' cannot be loaded ({error}). Install its package again.") from None
