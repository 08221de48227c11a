"""Publishing a battle's seed and rolls, and checking them without the workbook."""

import re
from itertools import groupby
from pathlib import Path
from urllib.parse import quote, unquote

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.core import limits
from gmsheets.core.dice import ENTERED_MARK, derive, fingerprint
from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.core.values import plural, tidy
from gmsheets.files.safekeeping import read_file
from gmsheets.orders.sources import decode
from gmsheets.workbook.port import Book

_HEADER = "Turn | Unit | Purpose | First | Die | Faces"
_SEED = re.compile(r"seed: ?([0-9a-f]{64})\b", re.IGNORECASE)
_ROLLS = re.compile(
    rf"([0-9]{{1,5}})\|([^|]*)\|([^|]+)\|([0-9]{{1,5}})\|d([1-9][0-9]{{0,5}})\|((?:[0-9]{{1,6}}{ENTERED_MARK}? ?)+)"
)


def _inert(text: str) -> str:
    """Whatever a forum could take for markup is written as in a web address."""
    return re.sub(
        r"[^\w ,.'()-]|_",
        lambda match: "%5F" if match[0] == "_" else quote(match[0], safe="").replace("~", "%7E"),
        text,
    )


def reveal(book: Book) -> Result:
    battle = Battlebook(book)
    if not battle.ruleset.largest_die or not battle.memory.turn:
        raise Refusal("No dice have been rolled in this battle.")
    dice, lines = battle.dice(), []
    for entry in battle.timeline.turns:
        report = entry.past.report
        rolled = sorted(die for die in report.dice if die.turn == report.turn)
        for (unit, purpose, sides), pool in groupby(rolled, lambda die: (die.unit, die.purpose, die.sides)):
            first, *rest = pool
            faces = " ".join(die.face for die in (first, *rest))
            lines.append(
                f"{report.turn} | {_inert(dice.name(unit))} | {_inert(purpose)} | {first.number} | d{sides} | {faces}"
            )
    heading = [
        f"The dice of {_inert(battle.settings.battle_name)}",
        f"Seed: {dice.seed}",
        f"Fingerprint: {fingerprint(dice.seed)}",
    ]
    how = (
        "To check them, save this as dice.txt and run: gmsheets verify dice.txt. "
        f"{ENTERED_MARK} marks a player's own roll."
    )
    battle.findings.warn(
        Place(), "Whoever has the seed can foresee every later die. Publish it only once the battle is over."
    )
    return battle.result(*heading, how, "", _HEADER, *lines)


def verify(path: Path, posted_fingerprint: str = "") -> Result:
    findings = Findings()
    text = decode(path, read_file(path, limits.TURN_SHEET_BYTES), findings)
    if not (seed := _SEED.search(text)):
        raise Refusal(f"{path.name} has no line 'Seed: ...'. Save all of what the GM published.")
    actual = fingerprint(seed[1])
    for claimed in filter(None, (posted_fingerprint, *re.findall(r"(?i)fingerprint: ?([0-9a-f-]+)", text))):
        if re.sub(r"[\s-]", "", claimed).lower() != actual.replace("-", ""):
            findings.problem(
                Place(path.name), f"the seed's fingerprint is {actual}, not {claimed}. It is another seed."
            )
    checked, entered, seen = 0, 0, set[tuple[int, str, str, int]]()
    for number, line in enumerate(text.splitlines(), 1):
        place, cells = Place(path.name, number), [tidy(cell) for cell in line.split("|")]
        if match := _ROLLS.fullmatch("|".join(cells)):
            turn, unit, purpose, sides = int(match[1]), unquote(match[2]), unquote(match[3]), int(match[5])
            for index, face in enumerate(match[6].split(), int(match[4])):
                if index > 1 and (turn, unit, purpose, index - 1) not in seen:
                    findings.problem(
                        place, f"die {index - 1} for this unit and purpose is missing, so one was skipped."
                    )
                seen.add((turn, unit, purpose, index))
                entered += face.endswith(ENTERED_MARK)
                checked += not face.endswith(ENTERED_MARK)
                if ENTERED_MARK not in face and int(face) != (
                    true := derive(seed[1], turn, unit, purpose, index, sides)
                ):
                    findings.problem(place, f"die {index} is given as {face}, but the seed gives {true}.")
        elif cells[1:] and " | ".join(cells) != _HEADER:
            findings.problem(place, f"this is not a line of rolls, which has the form '{_HEADER}'.")
    findings.refuse_problems()
    if not seen:
        raise Refusal(f"{path.name} lists no rolls. Save all of what the GM published.")
    summary = [
        f"All {plural(checked, 'roll')} by gmsheets follow from the seed. Players made {entered} more themselves."
    ]
    compare = "as you gave it" if posted_fingerprint else "which must be the one on the battle's posts"
    return Result(summary=[*summary, f"The seed's fingerprint is {actual}, {compare}."])
