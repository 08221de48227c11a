"""Builds the battles that the benchmark times: python -m tools.benchmark_battles FOLDER GAME"""

import compileall
import csv
import random
import shutil
import sys
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

import gmsheets
from gmsheets.api import Battle

Rows = list[dict[str, object]]
SYSTEMS = ("Sol", "Vega")


def forces(game: str, units: int) -> dict[str, Rows]:
    """Two sides, sturdy enough that every unit acts in every turn."""
    if game == "jumpgate":
        ship = {"Length": 900, "Square": "H8"}
        return {
            "Players": [{"Name": name, "Email": f"{name}@example.org"} for name in "AB"],
            "Systems": [{"Name": name, "Sector": "A1"} for name in SYSTEMS],
            "Ships": [
                {"Name": f"Unit {n}", "Player": "AB"[n % 2], "System": SYSTEMS[n % 2], **ship} for n in range(units)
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


def opening(path: Path, game: str, units: int) -> Battle:
    made = Battle.new(game, path, empty=True)
    made.import_(*(write(path.with_name(f"{title}.csv"), rows) for title, rows in forces(game, units).items()))
    return made


def battles(folder: Path, game: str, units: int, histories: Sequence[int]) -> list[Path]:
    """Copies of one battle, each with that many turns resolved and the next one's orders on its Orders sheet."""
    made = opening(folder / f"{units} units.xlsx", game, units)
    copies = []
    for history in histories:
        while made.turn < history:
            made.resolve(write(folder / "Orders.csv", orders(game, units, made.turn + 1)))
        copy = shutil.copyfile(made.path, folder / f"{units} units, {history} turns.xlsx")
        Battle(copy).import_(write(folder / "Orders.csv", orders(game, units, history + 1)))
        copies.append(copy)
    return copies


def prepare_batch(folder: Path) -> None:
    narration: Rows = [{"Action": "Narrate", "Unit": "", "Note": "Dawn."}]
    for number in range(20):
        write(folder / "batch" / f"Battle {number}" / "Turn 11" / "GM.csv", narration)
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
    opening(folder / "skirmish.xlsx", game, 8)
    order = "Unit {} moves to H7." if game == "jumpgate" else "Unit {} fires at Unit 1."
    post = ["Posted: 2030-01-01 12:00 UTC", order.format(0), order.format(2)]
    (folder / "short.txt").write_text("\n".join(post), encoding="utf-8")
    (folder / "long.txt").write_text("\n".join([post[0], *story(500), *post[1:]]), encoding="utf-8")


def prepare(folder: Path, game: str) -> None:
    compileall.compile_dir(Path(gmsheets.__file__).parent, quiet=1)  # as installing it would
    battles(folder, game, 200, (0, 10, 50, 99))
    battles(folder, game, 2000, (10,))
    prepare_batch(folder)
    prepare_posts(folder, game)


if __name__ == "__main__":
    prepare(Path(sys.argv[1]), sys.argv[2])
