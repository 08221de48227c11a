"""reveal: the secret seed and every roll, to publish when the battle is over."""

from collections.abc import Iterator
from itertools import groupby

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.dice_record import HEADER, Pool, inert
from gmsheets.app.result import Result
from gmsheets.core.dice import ENTERED_MARK, Seeded, fingerprint
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.report import Report
from gmsheets.core.values import listed
from gmsheets.workbook.port import Book

_HOW_TO_CHECK = "To check them, save this as dice.txt and run: gmsheets verify dice.txt."
WARNING = "Whoever has the seed can foresee every later die. Publish it only once the battle is over."


def reveal(book: Book) -> Result:
    battle = Battlebook(book)
    if not battle.ruleset.largest_die or not battle.memory.turn:
        raise Refusal("No dice have been rolled in this battle.")
    dice = battle.dice()
    reports = [entry.past.report for entry in battle.timeline.turns]
    secret = _never_seen(reports)
    battle.findings.warn(Place(), WARNING)
    if secret:
        battle.findings.warn(
            Place(), f"The dice of {listed(sorted(secret))} are left out: no other side has seen them."
        )
    return battle.result(
        f"The dice of {inert(battle.settings.battle_name)}",
        f"Seed: {dice.seed}",
        f"Fingerprint: {fingerprint(dice.seed)}",
        f"{_HOW_TO_CHECK} {ENTERED_MARK} marks a player's own roll.",
        "",
        HEADER,
        *(str(pool) for report in reports for pool in _pools(report, dice, secret)),
    )


def _never_seen(reports: list[Report]) -> set[str]:
    """The units that have rolled dice, and that only their own side has ever known of."""
    units = [unit for report in reports for unit in report.standings]
    known = {unit.name for unit in units if unit.known_to != (unit.side,)}
    rolled = {die.unit for report in reports for die in report.own_dice}
    return {unit.name for unit in units if unit.name in rolled} - known


def _pools(report: Report, dice: Seeded, secret: set[str]) -> Iterator[Pool]:
    shown = sorted(die for die in report.own_dice if die.unit not in secret)
    for (unit, purpose, sides), group in groupby(shown, lambda die: (die.unit, die.purpose, die.sides)):
        pool = list(group)
        yield Pool(report.turn, dice.name(unit), purpose, pool[0].number, sides, [die.face for die in pool])
