"""The command line. It imports the rest of gmsheets only once the arguments are understood, so that help is instant."""

import io
import sys

from gmsheets.cli.arguments import parser


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = parser().parse_args(argv)

    from gmsheets.cli.running import run

    return run(arguments)
