"""The commands and their flags."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from gmsheets import __version__, rulesets

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_FORMATS = ("plain", "bbcode", "markdown", "discord")
_EPILOG = """To begin in Excel:        gmsheets new naval battle.xlsm
To begin in LibreOffice:  gmsheets toolbar
For a command's own help:  gmsheets resolve --help
Exit status: 0 when done, 1 for a problem in your files, 2 for wrong usage."""


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"give a whole number of {least} or more")
        return int(text)

    return whole_number


def _file(text: str) -> Path:
    from gmsheets.files.names import expanded

    first, *others = expanded(text)
    if others:
        raise argparse.ArgumentTypeError(f"'{text}' fits {len(others) + 1} files, and just one is wanted")
    return first


def _destination(text: str) -> Path:
    """A * or ? in it is not expanded, or whichever file it fitted would be overwritten."""
    from gmsheets.files.names import from_home

    return from_home(text)


class _Files(argparse.Action):
    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        from gmsheets.files.names import expanded

        setattr(namespace, self.dest, [path for text in values for path in expanded(text)])


def _add_out(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--out", type=_destination, metavar="FILE", help="write it to a file, in UTF-8, rather than print it"
    )


def _game(text: str) -> str:
    if not rulesets.is_installed(text.lower()):
        raise argparse.ArgumentTypeError(f"there is no game '{text}'; choose from {', '.join(rulesets.all_games())}")
    return text.lower()


def _add_intake(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "sheets",
        nargs="*",
        action=_Files,
        metavar="TURN_SHEET",
        help="a .csv or .xlsx file, a post or thread as .txt, or a folder of them",
    )
    add(
        "--from",
        nargs=2,
        action="append",
        default=[],
        dest="named",
        metavar=("OWNER", "TURN_SHEET"),
        help="a turn sheet, and whose it is (GM for your own)",
    )
    add(
        "--first", action="append", default=[], metavar="OWNER", help="whose post comes first; repeat it for the second"
    )
    add("--again", action="store_true", help="accept a sheet whose orders really are the same as an earlier turn's")
    add("--posted", default="", metavar="TIME", help="jumpgate: when a post that gives no time was made")
    for flag, keeps in (("keep", True), ("drop", False)):
        summary = f"in a replay, {flag} your hand edits that no longer fit"
        add(f"--{flag}-edits", action="store_const", const=keeps, dest="keep_edits", help=summary)


def _add_style(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--format", type=str.lower, choices=_FORMATS, default="", help="instead of the Post format setting")
    add("--limit", type=_at_least(500), metavar="CHARACTERS", help="instead of the Post limit setting")
    add("--copy", action="store_true", help="put the post on the clipboard, one part at a time")


def _add_length(command: argparse.ArgumentParser) -> None:
    summary = "instead of the Post style setting; brief leaves out the dice and the sums"
    command.add_argument("--style", type=str.lower, choices=("full", "brief"), default="", help=summary)


def _add_private(command: argparse.ArgumentParser) -> None:
    summary = "all that this player's side knows, for their eyes only (GM shows everything)"
    command.add_argument("--private", default="", metavar="OWNER", help=summary)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="gmsheets",
        description="Runs a play-by-post space battle from an Excel workbook, and writes the posts.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    root.add_argument("--version", action="version", version=f"gmsheets {__version__}")
    root.set_defaults(copy=False, go_on=False, owner="", style="", out=None)  # for the commands that lack these flags
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND", title="commands")
    _add_setting_up(commands)
    _add_playing(commands)
    _add_mending(commands)
    _add_campaign(commands)
    _add_extras(commands)
    return root


def _command(commands: Commands, name: str, summary: str, *, file: bool = True) -> argparse.ArgumentParser:
    made = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    if file:
        made.add_argument("file", type=_file, metavar="FILE", help="the battle's workbook")
    return made


def _add_setting_up(commands: Commands) -> None:
    made = _command(commands, "toolbar", "install the buttons in LibreOffice", file=False)
    add = made.add_mutually_exclusive_group().add_argument
    add("--remove", action="store_true", help="take them out again")
    add(
        "--out",
        dest="extension",
        type=_destination,
        metavar="FILE.oxt",
        help="only write the extension, to install by hand",
    )

    add = _command(
        commands, "demo", "play the example battles, and leave their workbooks and posts", file=False
    ).add_argument
    add(
        "folder",
        nargs="?",
        type=_destination,
        default=Path("gmsheets-demo"),
        metavar="DIR",
        help="default: gmsheets-demo",
    )
    add("--game", type=_game, help="only this game")

    add = _command(commands, "new", "make a workbook, with the example battle in it", file=False).add_argument
    add("game", type=_game, metavar="RULESET", help=", ".join(rulesets.GAMES))
    add("file", type=_destination, metavar="FILE", help="an .xlsm for Excel's buttons, or an .xlsx for LibreOffice's")
    add("--empty", action="store_true", help="with empty rosters")

    add = _command(commands, "import", "add or update rows from .csv or .xlsx files, or stat sheets").add_argument
    add("sources", nargs="+", action=_Files, metavar="SOURCE", help="a file named after its table, such as Ships.csv")
    add("--table", default="", help="the table, if the files are not named after it")
    add("--again", action="store_true", help="add orders even if the same ones are on the Orders sheet")
    add("--go-on", action="store_true", help="even if two sides or players have nearly the same name")


def _add_campaign(commands: Commands) -> None:
    made = _command(commands, "next", "start a new battle from this one's survivors, and print who goes on")
    made.add_argument("new", type=_destination, metavar="NEW", help="the new workbook, an .xlsx or an .xlsm")
    made.add_argument("--repair", action="store_true", help="with all of their damage mended")
    _add_private(made)
    _add_style(made)


def _add_playing(commands: Commands) -> None:
    _add_intake(_command(commands, "check", "list every problem, and the orders that would be void"))
    _add_intake(_command(commands, "load", "put the orders of turn sheets on the Orders sheet"))

    made = _command(commands, "resolve", "resolve the queued turns, save, and print the posts")
    _add_intake(made)
    _add_style(made)
    _add_length(made)
    made.add_argument(
        "--go-on", action="store_true", help="even if the turn has only early orders, or a doubtful time or name"
    )
    made.add_argument("--dry-run", action="store_true", help="print the posts, but save nothing")

    made = _command(commands, "attempt", "solaris: post who hit and which dice are owed, before resolving")
    _add_intake(made)
    _add_style(made)
    _add_length(made)

    made = _command(commands, "post", "print a post again")
    _add_out(made)
    _add_style(made)
    _add_length(made)
    made.add_argument("--turn", type=_at_least(0), metavar="N", help="default: the latest; 0 is the opening status")
    made.add_argument("--for", dest="owner", default="", help="only what concerns this player or side; still public")
    _add_private(made)
    made.add_argument("--correction", action="store_true", help="what changed when undone turns were played again")

    made = _command(commands, "remind", "print a short post on who has posted, and who is awaited")
    _add_style(made)


def _add_mending(commands: Commands) -> None:
    add = _command(commands, "undo", "go back a turn or more; the orders return to the Orders sheet").add_argument
    add("--to", type=_at_least(0), metavar="TURN", help="the last turn to keep; 0 is the start")
    add("--force", action="store_true", help="even if it overwrites cells that you have edited since, or drops rows")
    add("--forget", action="store_true", help="discard the undone turns, rather than play them again")

    add = _command(commands, "rename", "correct the name of a unit, player or side everywhere").add_argument
    add("old", metavar="OLD", help="its name now")
    add("new", metavar="NEW", help="its right name")

    _command(commands, "upgrade", "add what an older workbook lacks: columns, settings, help and buttons")
    add = _command(commands, "rebuild", "move a battle, with its history and dice, into a new workbook").add_argument
    add("new", type=_destination, metavar="NEW", help="an .xlsm for Excel's buttons, or an .xlsx for LibreOffice's")
    _add_out(_command(commands, "export", "print the battle's tables as JSON, secrets included"))
    _command(commands, "history", "list the turns, undos and renames, and your edits between them")


def _add_extras(commands: Commands) -> None:
    add = _command(commands, "sheets", "write each owner a turn sheet for the coming turn").add_argument
    add("folder", type=_destination, metavar="DIR", help="where to put them")

    add = _command(
        commands, "batch", "bring every battle in a folder up to date from its turn sheets", file=False
    ).add_argument
    add("folder", type=_file, metavar="DIR", help="the sheets for DIR/Name.xlsx go in 'DIR/Name/Turn 1' and so on")
    add(
        "--go-on",
        action="store_true",
        help="resolve without waiting for every owner, or for a doubtful time",
    )
    add("--jobs", type=_at_least(1), default=0, metavar="N", help="cores to use; default: all")

    _add_private(_command(commands, "map", "draw the map, as a PNG beside the workbook"))

    made = _command(commands, "odds", "play the pending orders many times, to see what is likely")
    _add_intake(made)
    made.add_argument("--to-the-end", action="store_true", help="play on until one side is left")
    made.add_argument("--runs", type=_at_least(2), default=0, metavar="N", help="more runs make the error smaller")
    made.add_argument("--jobs", type=_at_least(1), default=0, metavar="N", help="cores to use; default: all")

    made = _command(commands, "stats", "write an after-action report of a battle or a campaign", file=False)
    made.add_argument("files", nargs="+", action=_Files, metavar="FILE", help="one workbook, or all of a campaign's")
    made.add_argument("--workbook", type=_destination, metavar="NEW.xlsx", help="write it as a workbook with a chart")
    _add_private(made)
    _add_out(made)
    _add_style(made)

    _add_out(_command(commands, "reveal", "print the secret seed and every roll, to publish when the battle is over"))

    add = _command(commands, "verify", "check the rolls that a GM has published", file=False).add_argument
    add("record", type=_file, metavar="DICE.txt", help="what 'gmsheets reveal' printed")
    add("--fingerprint", default="", help="the one at the foot of the battle's posts")

    add = _command(commands, "doctor", "find what stops the buttons from working", file=False).add_argument
    add("file", nargs="?", type=_file, metavar="FILE", help="a battle's workbook")
    add("--fix", action="store_true", help="link the workbook and the toolbar to this Python")
