"""The buttons of an .xlsm workbook, and where they go."""

from typing import NamedTuple

from gmsheets.core.ruleset import Ruleset
from gmsheets.workbook.layout import MAP, ODDS, ORDERS, OVERVIEW, POST, PROBLEMS


class Button(NamedTuple):
    caption: str
    action: str
    sheets: tuple[str, ...]

    @property
    def macro(self) -> str:
        """Its Sub in macros/Gmsheets.bas."""
        return "Gm" + self.action.title().replace("_", "")


BUTTONS = (
    Button("Check", "check", (OVERVIEW, ORDERS, PROBLEMS)),
    Button("Attempt post", "attempt", (ORDERS,)),
    Button("Resolve", "resolve", (OVERVIEW, ORDERS, PROBLEMS)),
    Button("Copy post", "copy_post", (OVERVIEW, POST)),
    Button("Undo", "undo", (OVERVIEW, ORDERS, POST)),
    Button("Paste orders", "paste_orders", (ORDERS,)),
    Button("Load turn sheet", "load_turn_sheet", (ORDERS,)),
    Button("Turn sheets", "turn_sheets", (OVERVIEW, POST)),
    Button("Map", "map", (OVERVIEW, POST, MAP)),
    Button("Odds", "odds", (OVERVIEW, ORDERS, ODDS)),
    Button("Self-test", "self_test", (OVERVIEW,)),
)


def buttons_on(sheet: str, ruleset: Ruleset) -> list[Button]:
    lacking = {"attempt": not ruleset.attempt, "map": not ruleset.scenes}
    return [button for button in BUTTONS if sheet in button.sheets and not lacking.get(button.action)]
