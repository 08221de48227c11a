"""The buttons that are not needed in every turn. Each imports its command only when it is clicked."""

from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.buttons.screen import Screen
from gmsheets.core.names import by_name
from gmsheets.core.problems import NeedsConsent, NeedsGoAhead, Place
from gmsheets.core.values import either
from gmsheets.files.names import storable
from gmsheets.files.safekeeping import write_whole
from gmsheets.history.memory import read_memory
from gmsheets.posts.render import Post
from gmsheets.workbook.layout import MAP, ODDS, POST, REPORT


def turn_sheets(screen: Screen) -> None:
    from gmsheets.app.commands.sheets import write_turn_sheets

    path = screen.book.path
    screen.tell_result(write_turn_sheets(screen.book, path.with_name(f"{path.stem} turn sheets")))


def post_again(screen: Screen) -> None:
    from gmsheets.app.commands.post import post

    last = read_memory(screen.book).turn
    turn = screen.ask_turn(f"Which turn's post? The last is {last}, and 0 is the opening status.", last) if last else 0
    if turn is not None:
        screen.show_posts(POST, post(screen.book, turn).posts)


def private_post(screen: Screen) -> None:
    """It stays off the Post and Map sheets, from which it could be posted by mistake."""
    from gmsheets.app.commands.map import write_maps
    from gmsheets.app.commands.post import post
    from gmsheets.app.private import sides_now

    sides = sides_now(Battlebook(screen.book))
    hint = f" Type {either(sides)}, or a player's name." if sides else ""
    owner = screen.desk.ask(f"For which player or side? They get all that their side knows.{hint}")
    if not owner:
        return
    (written,) = post(screen.book, private=owner).posts
    has_map = Battlebook(screen.book).ruleset.scenes
    on_map = [f"Their map is in {_files(write_maps(screen.book, owner))}"] if has_map else []
    screen.show_lines(REPORT, str(written).splitlines())
    _copy_in_parts(screen, written, f"It is PRIVATE: send it to {owner} alone.", *on_map)


def remind_players(screen: Screen) -> None:
    from gmsheets.app.commands.remind import remind

    (written,) = remind(screen.book).posts
    _copy_in_parts(screen, written, *str(written).split("\n\n"))


def _copy_in_parts(screen: Screen, written: Post, *lines: str) -> None:
    *earlier, last = written.parts
    for number, part in enumerate(earlier, 1):
        screen.desk.copy(part)
        screen.tell(f"Part {number} of {len(written.parts)} is on the clipboard. Paste it, and then click OK.", *lines)
    screen.desk.copy(last)
    screen.tell("The last part is on the clipboard." if earlier else "The post is on the clipboard.", *lines)


def show_map(screen: Screen) -> None:
    from gmsheets.app.commands.map import write_maps

    paths = write_maps(screen.book)
    screen.desk.show_pictures(screen.sheet(MAP), paths)
    screen.go_to(Place(MAP))
    lines = [f"To attach to your post, the map is also in {_files(paths)}"]
    battle = Battlebook(screen.book)
    if any(unit.seen_by for unit in battle.ruleset.roll_call(battle.read_sound().state)):
        lines.append("It has only what every side can see. Private post gives one side's map, or all of it for GM.")
    screen.tell(*lines)


def _files(paths: list[Path]) -> str:
    first, *others = paths
    if not others:
        return f"this file: {first}"
    return f"{len(paths)} files, one for each system. The first is {first}"


def show_odds(screen: Screen) -> None:
    from gmsheets.app.commands.odds import odds

    def progress(done: int, total: int) -> None:
        screen.desk.show_progress(f"gmsheets has played {done:,} of {total:,} times", done / total)

    to_the_end = _wants_whole_battle(screen)
    try:
        screen.show_posts(ODDS, odds(screen.book, to_the_end=to_the_end, progress=progress).posts)
    finally:
        screen.desk.show_progress("")


def _wants_whole_battle(screen: Screen) -> bool:
    """The GM is asked only if both kinds of odds can be given."""
    battle = Battlebook(screen.book)
    if not battle.ruleset.policy or not battle.orders.records:
        return bool(battle.ruleset.policy)
    meaning = "Yes gives each side's chance of winning. No gives the odds for the orders on the Orders sheet."
    return screen.confirm([meaning], "Do you want the odds for the whole battle?")


def show_statistics(screen: Screen) -> None:
    from gmsheets.app.commands.stats import stats

    screen.show_posts(POST, stats([screen.book]).posts)
    screen.tell("The statistics are on the Post sheet, ready for Copy post. Post again brings the turn's post back.")


def show_history(screen: Screen) -> None:
    from gmsheets.app.commands.history import history

    screen.show_lines(REPORT, history(screen.book).summary)


def reveal_dice(screen: Screen) -> None:
    """The seed goes to a file, and never to a sheet, from which it could be posted by mistake."""
    from gmsheets.app.commands.reveal import WARNING, reveal

    record = reveal(screen.book)
    if screen.confirm([WARNING], "Is the battle over?"):
        path = screen.book.path.with_name(f"{screen.book.path.stem} dice.txt")
        write_whole(path, f"{record}\n".encode())
        screen.tell(f"The seed and every roll are in this file, to attach to your last post: {path}")


def paste_stat_sheets(screen: Screen) -> None:
    from gmsheets.app.commands.paste_ships import catalogue_meant, paste_ships, roster_title

    text = screen.desk.paste()
    title = catalogue_meant(screen.book, text)
    meaning = f"These stat sheets do not say whose ships they are. Yes adds them to {title}, and No to the battle."
    if title and not screen.confirm([meaning], "Are they classes of ship?"):
        title = ""
    try:
        result = paste_ships(screen.book, text, title)
    except NeedsGoAhead as doubt:
        if not screen.confirm(doubt.problems, "Add them anyway?"):
            return
        result = paste_ships(screen.book, text, title, go_on=True)
    screen.go_to(Place(title or roster_title(screen.book)))
    screen.tell_result(result)


def import_tables(screen: Screen) -> None:
    paths = sorted(screen.desk.pick_files("Import tables, such as Ships.csv"), key=lambda path: by_name(path.name))
    if paths:
        _import(screen, paths)


def _import(screen: Screen, paths: list[Path], *, again: bool = False, go_on: bool = False) -> None:
    from gmsheets.app.commands.import_ import import_files

    try:
        screen.tell_result(import_files(screen.book, paths, again=again, go_on=go_on))
    except NeedsConsent as doubt:
        if screen.confirm(doubt.problems, "Import it anyway?"):
            _import(screen, paths, again=True, go_on=isinstance(doubt, NeedsGoAhead))


def rename_something(screen: Screen) -> None:
    from gmsheets.app.commands.rename import rename

    old = screen.desk.ask("Which unit, player or side has the wrong name?")
    new = old and screen.desk.ask(f"What should {old} be called?", old)
    if new:
        screen.tell_result(rename(screen.book, old, new))


def start_next_battle(screen: Screen) -> None:
    from gmsheets.app.commands.next import next_battle

    name = screen.desk.ask("What is the next battle called? It gets a new workbook, beside this one.")
    if not name:
        return
    meaning = "The survivors can start it with their lasting damage, or with all of it mended."
    repair = screen.confirm([meaning], "Repair them first?")
    old = screen.book.path
    path = old.parent / f"{storable(name.removesuffix(old.suffix))}{old.suffix}"
    result = next_battle(screen.book, path, repair=repair)
    screen.tell(*result.summary, "Open it. Its Post sheet says who goes on, and who was lost.", *result.notes)
