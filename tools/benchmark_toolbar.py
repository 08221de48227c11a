"""Times the Resolve button in a real LibreOffice against the command line: python -m tools.benchmark_toolbar [REPEATS]

The toolbar is installed in a profile of its own. A click is timed until the post is shown and the workbook saved.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from gmsheets.api import Battle
from gmsheets.rulesets import GAMES
from tests.calc.office import Office, own_profile
from tools.benchmark import GMSHEETS, run
from tools.benchmark_battles import battles


def example(folder: Path, game: str) -> Path:
    """Without the orders that would be void, since those would wait for an answer."""
    import openpyxl

    made = Battle.new(game, folder / f"{game}.xlsx")
    void_rows = [problem.place.row for problem in made.check().void]
    if void_rows:
        book = openpyxl.load_workbook(made.path)
        for row in sorted(void_rows, reverse=True):
            book["Orders"].delete_rows(row)
        book.save(made.path)
    return made.path


def click(office: Office, original: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copyfile(original, Path(scratch, original.name)))
        seconds: float = office.open(copy).drive("dispatch_command", "service:org.gmsheets.Toolbar?resolve")
        if Battle(copy).turn != Battle(original).turn + 1:
            sys.exit(f"{original.name} was not resolved")
        return seconds


def main(repeats: str = "3") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run(
            [*GMSHEETS, "toolbar"], env={**os.environ, **own_profile(folder)}, check=True, capture_output=True
        )
        office = Office(folder)
        print("| Battle | Click | Command line | Ratio |\n|---|---|---|---|")
        try:
            for game in GAMES:
                (folder / game).mkdir()
                (long_battle,) = battles(folder / game, game, 200, [50])
                sizes = {"example": example(folder, game), "200 units, 50 turns": long_battle}
                for size, path in sizes.items():
                    rounds = [
                        (click(office, path), run([*GMSHEETS, "resolve"], path).seconds) for _ in range(int(repeats))
                    ]
                    clicked, typed = map(statistics.median, zip(*rounds, strict=True))
                    print(f"| {game}, {size} | {clicked:.2f} s | {typed:.2f} s | {clicked / typed:.1f} |", flush=True)
        finally:
            office.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
