"""load: put the orders of turn sheets on the Orders sheet, to be resolved later."""

from dataclasses import replace

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.orders_sheet import keep_queue
from gmsheets.app.queue import Intake
from gmsheets.app.queue_reading import read_arrivals
from gmsheets.app.result import Result
from gmsheets.core.orders import QUESTION
from gmsheets.core.problems import HOW_TO_ANSWER, Refusal
from gmsheets.core.values import plural
from gmsheets.workbook.port import Book


def load(book: Book, intake: Intake) -> Result:
    battle = Battlebook(book)
    queue = read_arrivals(battle, intake)
    if all(sheet.is_empty for sheet in queue.received):
        raise Refusal("No orders were found. An order names a unit and what it does: 'Avenger fires at Reaver'.")
    battle.findings.warnings += queue.warnings
    battle.refill(queue.rosters)
    keep_queue(battle, queue)
    battle.save(queue.rosters.state)
    summary = queue.summary()
    if asked := [record for record in battle.orders.records if QUESTION in record.cells]:
        summary += [
            f"{plural(len(asked), 'question')} to answer, from {asked[0].origin.cell(QUESTION)}.",
            HOW_TO_ANSWER,
        ]
    return replace(battle.result(*summary), verdicts=queue.verdicts)
