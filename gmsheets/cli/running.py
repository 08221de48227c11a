"""Runs a command, and turns whatever stops it into a sentence and an exit status."""

import sys
from argparse import Namespace

from gmsheets.cli import output
from gmsheets.cli.commands import COMMANDS
from gmsheets.core.problems import Refusal
from gmsheets.files.safekeeping import explained

_DONE = 0
_REFUSED = 1
_INTERRUPTED = 130


def run(arguments: Namespace) -> int:
    try:
        result = COMMANDS[arguments.command](arguments)
        if isinstance(result, int):
            return result
        output.show(result, arguments.out)
        if arguments.copy:
            output.copy_posts(result)
    except Refusal as refusal:
        output.explain(refusal, arguments.command)
        return _REFUSED
    except BrokenPipeError:
        sys.stdout = None  # or closing it fails too
    except OSError as error:
        output.say(f"{error.filename or 'A file'} cannot be used: {explained(error)}")
        return _REFUSED
    except KeyboardInterrupt:
        output.say("Stopped. A workbook is saved whole or not at all, so nothing is lost.")
        return _INTERRUPTED
    return _DONE
