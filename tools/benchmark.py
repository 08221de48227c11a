"""Times whole processes side by side, and prints the table of docs/speed.md: python tools/benchmark.py [GAME ...]

The baseline is openpyxl loading and saving the same workbook. It needs Linux or macOS, for the memory figures.
This process imports nothing of gmsheets, since a child's peak memory is never reported as less than its parent's.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

GAMES = ("naval", "solaris", "fleet", "jumpgate")
GMSHEETS = [shutil.which("gmsheets", path=Path(sys.executable).parent) or "gmsheets"]
BASELINE = [sys.executable, "-c", "import sys, openpyxl; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[1])"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Line(NamedTuple):
    """A line of the table: the cost of one job against another's."""

    work: str
    target: str
    job: str
    other: str
    in_memory: bool = False

    def cell(self, costs: dict[str, Cost]) -> str:
        one = costs[self.job]
        other = costs[self.other]
        if self.in_memory:
            return f"{one.megabytes:.0f} / {other.megabytes:.0f} = **{one.megabytes / other.megabytes:.2f}**"
        return f"{one.seconds:.2f} / {other.seconds:.2f} = **{one.seconds / other.seconds:.2f}**"


LINES = (
    Line("Resolve 200 units after 50 turns, against the baseline", "at most 0.4", "turn 51", "baseline 200"),
    Line("Resolve 2,000 units after 10 turns, against the baseline", "at most 0.4", "2000 units", "baseline 2000"),
    Line("The same, in peak MB", "at most 1", "2000 units", "baseline 2000", in_memory=True),
    Line("Turn 100 against turn 1, 200 units", "at most 1.3", "turn 100", "turn 1"),
    Line("The same, in peak MB", "at most 1.3", "turn 100", "turn 1", in_memory=True),
    Line("Turn 100, straight after a replay of 99 turns, against turn 1", "at most 1.3", "after replay", "turn 1"),
    Line("The same, in peak MB", "at most 1.3", "after replay", "turn 1", in_memory=True),
    Line(
        "Replaying 99 turns against resolving turn 100, in peak MB", "at most 3", "replay", "turn 100", in_memory=True
    ),
    Line("Undo in turn 100 against turn 11, in peak MB", "at most 2", "undo 99", "undo 10", in_memory=True),
    Line("Rename, likewise", "at most 2", "rename 99", "rename 10", in_memory=True),
    Line("History, likewise", "at most 2", "history 99", "history 10", in_memory=True),
    Line("2,000 units against 200", "at most 10", "2000 units", "turn 11"),
    Line("The same, in peak MB", "at most 10", "2000 units", "turn 11", in_memory=True),
    Line("A post with 500 lines of story, against its two orders alone", "at most 2", "long post", "short post"),
    Line("Batch of 20 battles, 1 core against 2", "at least 1.6", "batch 1", "batch 2"),
    Line("`gmsheets --help` against `import openpyxl`", "", "help", "import"),
)


def measure(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def run(command: list[str], original: Path, *after: str) -> Cost:
    """On a fresh copy of `original`, whose path follows the command."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree if original.is_dir() else shutil.copyfile
        return measure([*command, str(copy(original, Path(scratch, original.name))), *after])


def after_turns(folder: Path, history: int, units: int = 200) -> Path:
    return folder / f"{units} units, {history} turns.xlsx"


def prepare(folder: Path) -> dict[str, Cost]:
    """Builds the battles of the game that the folder is named after, and runs the jobs of which only memory counts."""
    building = [sys.executable, "-m", "tools.benchmark_battles", str(folder), folder.name]
    subprocess.run(building, check=True, cwd=Path(__file__).parent.parent)
    replayed = str(shutil.copyfile(after_turns(folder, 99), folder / "replayed.xlsx"))
    measure([*GMSHEETS, "undo", replayed, "--to", "0"])
    costs = {"replay": measure([*GMSHEETS, "resolve", replayed])}
    for history in (10, 99):
        battle = after_turns(folder, history)
        costs[f"undo {history}"] = run([*GMSHEETS, "undo"], battle)
        costs[f"rename {history}"] = run([*GMSHEETS, "rename"], battle, "Unit 3", "Kestrel")
        costs[f"history {history}"] = run([*GMSHEETS, "history"], battle)
    return costs


def one_round(folder: Path) -> dict[str, Cost]:
    resolve = [*GMSHEETS, "resolve"]
    costs = {f"turn {history + 1}": run(resolve, after_turns(folder, history)) for history in (0, 10, 50, 99)}
    costs["after replay"] = run(resolve, folder / "replayed.xlsx")
    costs["baseline 200"] = run(BASELINE, after_turns(folder, 50))
    costs["2000 units"] = run(resolve, after_turns(folder, 10, 2000))
    costs["baseline 2000"] = run(BASELINE, after_turns(folder, 10, 2000))
    for length in ("short", "long"):
        costs[f"{length} post"] = run([*resolve, "--from", "A", f"{folder}/{length}.txt"], folder / "skirmish.xlsx")
    for jobs in "12":
        costs[f"batch {jobs}"] = run([*GMSHEETS, "batch", "--jobs", jobs], folder / "batch")
    costs["help"] = measure([*GMSHEETS, "--help"])
    costs["import"] = measure([sys.executable, "-c", "import openpyxl"])
    return costs


def timed(folder: Path, rounds: int) -> dict[str, Cost]:
    print(f"Timing {folder.name}", file=sys.stderr)
    results = [one_round(folder) for _ in range(rounds)]
    return {job: median([costs[job] for costs in results]) for job in results[0]}


def median(costs: list[Cost]) -> Cost:
    seconds = statistics.median(cost.seconds for cost in costs)
    return Cost(seconds, statistics.median(cost.megabytes for cost in costs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, game) for game in arguments.games]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            untimed = dict(zip(folders, pool.map(prepare, folders), strict=True))
        columns = [untimed[folder] | timed(folder, arguments.rounds) for folder in folders]
    print(f"| Work | Target | {' | '.join(arguments.games)} |")
    print("|---" * (2 + len(columns)) + "|")
    for line in LINES:
        print(f"| {line.work} | {line.target} | {' | '.join(map(line.cell, columns))} |")


if __name__ == "__main__":
    main()
