"""The action behind each button."""

from collections.abc import Callable

from gmsheets.buttons import extras, turn
from gmsheets.buttons.screen import Screen

ACTIONS: dict[str, Callable[[Screen], None]] = {
    "paste_orders": turn.paste_orders,
    "load_turn_sheet": turn.load_turn_sheets,
    "check": turn.check_orders,
    "attempt": turn.post_attempts,
    "resolve": turn.resolve_turn,
    "copy_post": turn.copy_post,
    "undo": turn.undo_turn,
    "turn_sheets": extras.turn_sheets,
    "map": extras.show_map,
    "odds": extras.show_odds,
    "self_test": lambda screen: screen.desk.self_test(),
}
