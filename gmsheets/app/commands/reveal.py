"""reveal: the secret seed and every roll, to publish when the battle is over."""

from collections.abc import Iterator
from itertools import groupby

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.dice_record import HEADER, Pool, inert
from gmsheets.app.result import Result
from gmsheets.core.dice import ENTERED_MARK, Seeded, fingerprint
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.report import Report
from gmsheets.workbook.port import Book

_HOW_TO_CHECK = "To check them, save this as dice.txt and run: gmsheets verify dice.txt."
WARNING = "Whoever has the seed can foresee every later die. Publish it only once the battle is over."


def reveal(book: Book) -> Result:
    battle = Battlebook(book)
    if not battle.ruleset.largest_die or not battle.memory.turn:
        raise Refusal("No dice have been rolled in this battle.")
    dice = battle.dice()
    battle.findings.warn(Place(), WARNING)
    return battle.result(
        f"The dice of {inert(battle.settings.battle_name)}",
        f"Seed: {dice.seed}",
        f"Fingerprint: {fingerprint(dice.seed)}",
        f"{_HOW_TO_CHECK} {ENTERED_MARK} marks a player's own roll.",
        "",
        HEADER,
        *(str(pool) for entry in battle.timeline.turns for pool in _pools(entry.past.report, dice)),
    )


def _pools(report: Report, dice: Seeded) -> Iterator[Pool]:
    for (unit, purpose, sides), group in groupby(
        sorted(report.own_dice), lambda die: (die.unit, die.purpose, die.sides)
    ):
        pool = list(group)
        yield Pool(report.turn, dice.name(unit), purpose, pool[0].number, sides, [die.face for die in pool])
