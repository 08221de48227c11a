"""The buttons: what each is called, and where it goes in Excel and in LibreOffice."""

from enum import StrEnum
from typing import NamedTuple

from gmsheets.core.ruleset import Ruleset
from gmsheets.workbook.layout import MAP, ODDS, ORDERS, POST, PROBLEMS


class Group(StrEnum):
    TURN = "Each turn"
    PLAYERS = "For the players"
    STUDY = "Study the battle"
    SET_UP = "Set up and mend"


class Button(NamedTuple):
    """Excel has each on the Overview, and on its other `sheets`. LibreOffice has each in a menu."""

    caption: str
    action: str
    group: Group
    sheets: tuple[str, ...] = ()

    @property
    def macro(self) -> str:
        """Its Sub in macros/Gmsheets.bas."""
        return "Gm" + self.action.title().replace("_", "")


BUTTONS = (
    Button("Paste orders", "paste_orders", Group.TURN, (ORDERS,)),
    Button("Check", "check", Group.TURN, (ORDERS, PROBLEMS)),
    Button("Attempt post", "attempt", Group.TURN, (ORDERS,)),
    Button("Resolve", "resolve", Group.TURN, (ORDERS, PROBLEMS)),
    Button("Copy post", "copy_post", Group.TURN, (POST,)),
    Button("Undo", "undo", Group.TURN, (ORDERS, POST)),
    Button("Map", "map", Group.PLAYERS, (POST, MAP)),
    Button("Turn sheets", "turn_sheets", Group.PLAYERS, (POST,)),
    Button("Load turn sheet", "load_turn_sheet", Group.PLAYERS, (ORDERS,)),
    Button("Post again", "post_again", Group.PLAYERS, (POST,)),
    Button("Private post", "private_post", Group.PLAYERS, (POST,)),
    Button("Remind", "remind", Group.PLAYERS, (ORDERS,)),
    Button("Odds", "odds", Group.STUDY, (ODDS,)),
    Button("Statistics", "statistics", Group.STUDY),
    Button("History", "history", Group.STUDY),
    Button("Reveal dice", "reveal_dice", Group.STUDY),
    Button("Paste ships", "paste_ships", Group.SET_UP),
    Button("Import", "import_tables", Group.SET_UP),
    Button("Rename", "rename", Group.SET_UP),
    Button("Next battle", "next_battle", Group.SET_UP),
    Button("Self-test", "self_test", Group.SET_UP),
)


def buttons_of(ruleset: Ruleset) -> list[Button]:
    """Without those that the game has no use for."""
    is_useful = {"attempt": ruleset.attempt, "map": ruleset.scenes, "reveal_dice": ruleset.largest_die}
    return [button for button in BUTTONS if is_useful.get(button.action, True)]


def buttons_on(sheet: str, ruleset: Ruleset) -> list[Button]:
    """Those in the row at the top of a sheet other than the Overview."""
    return [button for button in buttons_of(ruleset) if sheet in button.sheets]
