"""The command line. It imports the rest of gmsheets only once the arguments are understood, so that help is instant."""

import gc
import io
import sys

from gmsheets.cli.arguments import parser

# At Python's own 700, a large battle spends much of its time in searches for garbage that find next to none.
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = parser().parse_args(argv)

    from gmsheets.cli.running import run

    return run(arguments)
