"""Times whole processes side by side, and prints a Markdown table: python tools/benchmark.py [GAME] [REPEATS]

The baseline is openpyxl loading and saving the same workbook. It needs Linux or macOS, for the memory figures.
"""

import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

GMSHEETS = [shutil.which("gmsheets", path=Path(sys.executable).parent) or "gmsheets"]
BASELINE = "import sys, openpyxl; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[1])"
SIZES = ((200, 0), (200, 10), (200, 50), (200, 99), (2000, 10))  # units, and turns of history
Rows = list[dict[str, object]]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def forces(game: str, units: int) -> dict[str, Rows]:
    """Two sides, sturdy enough that every unit acts in every turn."""
    if game == "jumpgate":
        ship = {"Length": 900, "Square": "H8"}
        return {
            "Players": [{"Name": name, "Email": f"{name}@example.org"} for name in "AB"],
            "Systems": [{"Name": name, "Sector": "A1"} for name in "AB"],
            "Ships": [
                {"Name": f"Unit {n}", "Player": "AB"[n % 2], "System": "AB"[n % 2], **ship} for n in range(units)
            ],
        }
    title, unit = {
        "naval": ("Ships", {"Length": 90_000, "Armament": "60 Turbolaser Batteries, 20 Ion Cannons"}),
        "solaris": ("Ships", {"Type": "Battleship", "Max SP": 9000, "DEF": 1, "Shield percent": 20}),
        "fleet": (
            "Units",
            {"Type": "Cruiser Task Force", "Hex": "C3", "Weapons": "Laser Array Battery", "Capabilities": "CIC"},
        ),
    }[game]
    sturdier = {"Unit types": [{"Name": "Cruiser Task Force", "HP": 9000}]} if game == "fleet" else {}
    return {title: [{"Name": f"Unit {n}", "Side": "AB"[n % 2], **unit} for n in range(units)], **sturdier}


def orders(game: str, units: int, turn: int) -> Rows:
    if game == "jumpgate":
        move = {"Posted": datetime(2030, 1, 1) + timedelta(days=turn), "Action": "Move", "Target": f"H{8 - turn % 2}"}
        return [{"Turn": turn, "Unit": f"Unit {n}", **move} for n in range(units)]
    action = {"naval": "Fire", "solaris": "Attack", "fleet": "Direct fire"}[game]
    return [{"Turn": turn, "Unit": f"Unit {n}", "Action": action, "Target": f"Unit {n ^ 1}"} for n in range(units)]


def write(path: Path, rows: Rows) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def battle(folder: Path, game: str, units: int, history: int) -> Path:
    """With that many turns resolved, and the next one's orders on its Orders sheet."""
    from gmsheets.api import Battle

    made = Battle.new(game, folder / f"{units} units, {history} turns.xlsx", empty=True)
    made.import_(*(write(folder / f"{title}.csv", rows) for title, rows in forces(game, units).items()))
    for turn in range(1, history + 1):
        made.resolve(write(folder / "Orders.csv", orders(game, units, turn)))
    made.import_(write(folder / "Orders.csv", orders(game, units, history + 1)))
    return made.path


def run(command: list[str], original: Path | None) -> Cost:
    """On a fresh copy of `original`, whose path ends the command."""
    with tempfile.TemporaryDirectory() as scratch:
        if original:
            copy = shutil.copytree if original.is_dir() else shutil.copyfile
            command = [*command, str(copy(original, Path(scratch, original.name)))]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def prepare(folder: Path, game: str) -> None:
    for units, history in SIZES:
        battle(folder, game, units, history)
    for number in range(20):
        write(
            folder / "batch" / f"Battle {number}" / "Turn 11" / "GM.csv",
            [{"Action": "Narrate", "Unit": "", "Note": "Dawn."}],
        )
        shutil.copyfile(folder / "200 units, 10 turns.xlsx", folder / "batch" / f"Battle {number}.xlsx")


def story(lines: int) -> list[str]:
    """Different in every line. One in ten names a unit."""
    people = ("The captain", "A young ensign", "The chief engineer", "Her oldest friend", "Nobody on the bridge")
    deeds = ("watched the stars wheel past", "thought of the farm at home", "turned a cold cup round and round")
    endings = ("while the deck hummed", "and said nothing at all about it", "as the lights dimmed for the night")
    dice = random.Random(1)
    places = (f"aboard Unit {dice.randrange(8)}" if at % 10 == 0 else f"on deck {at}" for at in range(lines))
    return [f"{dice.choice(people)} {dice.choice(deeds)} {place}, {dice.choice(endings)}." for place in places]


def prepare_posts(folder: Path, game: str) -> None:
    from gmsheets.api import Battle

    made = Battle.new(game, folder / "skirmish.xlsx", empty=True)
    made.import_(*(write(folder / f"{title}.csv", rows) for title, rows in forces(game, 8).items()))
    order = "Unit {} moves to H7." if game == "jumpgate" else "Unit {} fires at Unit 1."
    post = ["Posted: 2030-01-01 12:00 UTC", order.format(0), order.format(2)]
    (folder / "short.txt").write_text("\n".join(post), encoding="utf-8")
    (folder / "long.txt").write_text("\n".join([post[0], *story(500), *post[1:]]), encoding="utf-8")


def main(game: str = "naval", repeats: str = "5") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, resolve, baseline = Path(scratch), [*GMSHEETS, "resolve"], [sys.executable, "-c", BASELINE]
        # In a process of its own, since a child's peak memory is never reported as less than its parent's.
        subprocess.run([sys.executable, __file__, "--prepare", scratch, game], check=True)
        files = {(units, history): folder / f"{units} units, {history} turns.xlsx" for units, history in SIZES}
        work = {f"resolve {key}": (resolve, path) for key, path in files.items()}
        work |= {f"baseline {key}": (baseline, files[key]) for key in ((200, 50), (2000, 10))}
        work |= {f"batch {jobs}": ([*GMSHEETS, "batch", "--jobs", jobs], folder / "batch") for jobs in "12"}
        for length in ("short", "long"):
            work[f"{length} post"] = ([*resolve, "--from", "A", f"{folder}/{length}.txt"], folder / "skirmish.xlsx")
        others = {"help": [*GMSHEETS, "--help"], "import": [sys.executable, "-c", "import openpyxl"]}
        jobs = [
            *((name, *job) for name, job in work.items()),
            *((name, command, None) for name, command in others.items()),
        ]
        rounds = [{name: run(command, path) for name, command, path in jobs} for _ in range(int(repeats))]
    cost = {
        name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True))) for name in rounds[0]
    }
    print("| Work | Against | Time | Ratio | Memory | Ratio |\n|---|---|---|---|---|---|")
    for label, against, one, other in (
        ("Resolve: 200 units, 50 turns of history", "the baseline", "resolve (200, 50)", "baseline (200, 50)"),
        ("Resolve: 2,000 units, 10 turns of history", "the baseline", "resolve (2000, 10)", "baseline (2000, 10)"),
        ("Turn 100, 200 units", "turn 1", "resolve (200, 99)", "resolve (200, 0)"),
        ("2,000 units", "200 units", "resolve (2000, 10)", "resolve (200, 10)"),
        ("A post with 500 lines of story", "its two orders alone", "long post", "short post"),
        ("`gmsheets --help`", "`import openpyxl`", "help", "import"),
        ("Batch of 20 battles, 1 core", "2 cores", "batch 1", "batch 2"),
    ):
        (seconds, memory), (other_seconds, other_memory) = cost[one], cost[other]
        times = f"{seconds:.2f} s, {other_seconds:.2f} s | {seconds / other_seconds:.2f}"
        memories = (
            f"{memory:.0f} MB, {other_memory:.0f} MB | {memory / other_memory:.2f}" if "resolve" in one else " | "
        )
        print(f"| {label} | {against} | {times} | {memories} |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--prepare"]:
        prepare(Path(sys.argv[2]), sys.argv[3])
        prepare_posts(Path(sys.argv[2]), sys.argv[3])
    else:
        main(*sys.argv[1:])
