"""verify: check the rolls that a GM has published, without the workbook."""

import re
from pathlib import Path

from gmsheets.app.dice_record import HEADER, Pool, is_header, read_pool
from gmsheets.app.result import Result
from gmsheets.core import limits
from gmsheets.core.dice import ENTERED_MARK, derive, fingerprint
from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.core.values import plural
from gmsheets.files.safekeeping import read_file
from gmsheets.orders.sources import decode

_SEED = re.compile(r"seed: ?([0-9a-f]{64})\b", re.IGNORECASE)
_FINGERPRINT = re.compile(r"fingerprint: ?([0-9a-f-]+)", re.IGNORECASE)


def verify(path: Path, posted_fingerprint: str = "") -> Result:
    findings = Findings()
    text = decode(path, read_file(path, limits.TURN_SHEET_BYTES), findings)
    found = _SEED.search(text)
    if not found:
        raise Refusal(f"{path.name} has no line 'Seed: ...'. Save all of what the GM published.")
    seed = found[1]
    _check_fingerprints(seed, [posted_fingerprint, *_FINGERPRINT.findall(text)], Place(path.name), findings)
    pools = _read_pools(text, path.name, findings)
    _check_pools(seed, pools, findings)
    findings.refuse_problems()
    if not pools:
        raise Refusal(f"{path.name} lists no rolls. Save all of what the GM published.")
    faces = [face for pool in pools.values() for face in pool.faces]
    entered = sum(face.endswith(ENTERED_MARK) for face in faces)
    derived = plural(len(faces) - entered, "roll")
    compare = "as you gave it" if posted_fingerprint else "which must be the one on the battle's posts"
    return Result(
        summary=[
            f"All {derived} by gmsheets follow from the seed. Players made {entered} more themselves.",
            f"The seed's fingerprint is {fingerprint(seed)}, {compare}.",
        ]
    )


def _check_fingerprints(seed: str, claims: list[str], place: Place, findings: Findings) -> None:
    actual = fingerprint(seed)
    for claimed in filter(None, claims):
        if re.sub(r"[\s-]", "", claimed).lower() != actual.replace("-", ""):
            findings.problem(place, f"the seed's fingerprint is {actual}, not {claimed}. It is another seed.")


def _read_pools(text: str, name: str, findings: Findings) -> dict[Place, Pool]:
    pools = {}
    for number, line in enumerate(text.splitlines(), 1):
        if pool := read_pool(line):
            pools[Place(name, number)] = pool
        elif "|" in line and not is_header(line):
            findings.problem(Place(name, number), f"this is not a line of rolls, which has the form '{HEADER}'.")
    return pools


def _check_pools(seed: str, pools: dict[Place, Pool], findings: Findings) -> None:
    seen = set()
    for place, pool in pools.items():
        rolled_for = (pool.turn, pool.unit, pool.purpose)
        if pool.first > 1 and (rolled_for, pool.first - 1) not in seen:
            findings.problem(place, f"die {pool.first - 1} for this unit and purpose is missing, so one was skipped.")
        for number, face in enumerate(pool.faces, pool.first):
            seen.add((rolled_for, number))
            true = derive(seed, pool.turn, pool.unit, pool.purpose, number, pool.sides)
            if ENTERED_MARK not in face and int(face) != true:
                findings.problem(place, f"die {number} is given as {face}, but the seed gives {true}.")
