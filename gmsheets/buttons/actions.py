"""The action behind each button."""

from collections.abc import Callable

from gmsheets.buttons import extras, turn
from gmsheets.buttons.screen import Screen
from gmsheets.buttons.self_test import self_test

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
    "post_again": extras.post_again,
    "private_post": extras.private_post,
    "remind": extras.remind_players,
    "statistics": extras.show_statistics,
    "history": extras.show_history,
    "reveal_dice": extras.reveal_dice,
    "paste_ships": extras.paste_stat_sheets,
    "import_tables": extras.import_tables,
    "rename": extras.rename_something,
    "next_battle": extras.start_next_battle,
    "self_test": self_test,
}
