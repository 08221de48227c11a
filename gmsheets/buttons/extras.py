"""The buttons that are not needed in every turn. Each imports its command only when it is clicked."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.buttons.screen import Screen
from gmsheets.core.problems import Place
from gmsheets.workbook.headers import require_sheet
from gmsheets.workbook.layout import MAP, ODDS


def turn_sheets(screen: Screen) -> None:
    from gmsheets.app.commands.sheets import write_turn_sheets

    path = screen.book.path
    screen.tell_result(write_turn_sheets(screen.book, path.with_name(f"{path.stem} turn sheets")))


def show_map(screen: Screen) -> None:
    from gmsheets.app.commands.map import write_map

    path = write_map(screen.book)
    screen.go_to(Place(MAP))
    screen.desk.show_picture(require_sheet(screen.book, MAP), path)
    screen.tell(f"The map is also in this file, to attach to your post: {path}")


def show_odds(screen: Screen) -> None:
    from gmsheets.app.commands.odds import odds

    def progress(done: int, total: int) -> None:
        screen.desk.show_progress(f"gmsheets has played {done:,} of {total:,} times")

    meaning = "Yes gives each side's chance of winning. No gives the odds for the orders on the Orders sheet."
    can_play_on = bool(Battlebook(screen.book).ruleset.policy)
    to_the_end = can_play_on and screen.confirm([meaning], "Play the battle to its end?")
    try:
        screen.show_posts(ODDS, odds(screen.book, to_the_end=to_the_end, progress=progress).posts)
    finally:
        screen.desk.show_progress("")
