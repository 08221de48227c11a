"""What can be wrong with the queue as a whole."""

from gmsheets.app.queue import Queue, Turns
from gmsheets.core.dice import lowest_face
from gmsheets.core.orders import QUESTION, SAID, Order
from gmsheets.core.problems import Findings, Place, Problem, Refusal, Unanswered
from gmsheets.core.reading import Record
from gmsheets.core.referee import play_turn
from gmsheets.core.values import quoted
from gmsheets.history.working_copy import WorkingCopy


def refuse_past_turns(battle: WorkingCopy, turns: Turns, findings: Findings) -> None:
    """One problem for each such turn of each sheet or file."""
    for turn, orders in turns.items():
        if turn >= battle.coming_turn:
            return
        advice = f"The next is turn {battle.coming_turn}; to change turn {turn}, undo it first."
        first_of_each = {order.origin.sheet: order for order in reversed(orders.values())}
        for sheet, order in first_of_each.items():
            place = order.cell("Turn") if "Turn" in order.origin.columns else Place(sheet)
            findings.problem(place, f"turn {turn} is already resolved. {advice}")


def refuse_gaps(battle: WorkingCopy, turns: Turns, findings: Findings) -> None:
    expected = battle.coming_turn
    for turn, orders in turns.items():
        if turn > expected:
            first = next(iter(orders.values()))
            advice = "Mend the number, or order a Hold in that turn."
            findings.problem(
                first.cell("Turn"), f"this is for turn {turn}, but turn {expected} has no orders. {advice}"
            )
        expected = max(expected, turn + 1)


def look_further(battle: WorkingCopy, queue: Queue, findings: Findings) -> None:
    """Some problems show only in play, such as a 7 for a d6. So the readable orders are played, to find those too."""
    tables = {sheet.sheet for sheet in battle.sheets.values() if sheet is not battle.orders}
    if any(problem.place.sheet in tables for problem in findings.problems):
        return
    orders = [order for order in queue.orders_of(battle.coming_turn) if not order.unit or order.unit in queue.owners]
    findings.problems += _problems_in_play(battle, queue, [order for order in orders if not order.question])


def _problems_in_play(battle: WorkingCopy, queue: Queue, orders: list[Order]) -> list[Problem]:
    """An order may depend on one that could not be read: for its unit, or for its time. That is no new problem."""
    try:
        play_turn(battle.ruleset, queue.rosters.state, orders, battle.coming_turn, lowest_face, status=False)
    except LookupError:
        return []
    except Refusal as refusal:
        blank_times = {order.cell("Posted") for order in orders if not order.posted}
        return [problem for problem in refusal.problems if problem.place not in blank_times]
    return []


def as_problem(question: Record) -> Problem:
    said = f"{quoted(question.text(SAID))}: " if SAID in question.cells else ""
    return Problem(question.origin.cell(QUESTION), said + question.text(QUESTION))


def before_questions(battle: WorkingCopy, queue: Queue, findings: Findings) -> Turns:
    """The turns that can be played before the first question. Raises Unanswered if there are none."""
    questions = queue.questions
    if not questions:
        return queue.turns
    first_turn = min(_turn_of(question, battle.coming_turn) for question in questions)
    are_loaded = queue.on_sheet.issuperset(questions)
    if first_turn <= battle.coming_turn or not are_loaded:
        raise Unanswered(map(as_problem, questions), are_loaded=are_loaded)
    findings.warn(questions[0].origin.cell(QUESTION), f"turn {first_turn} waits for your answer.")
    return {turn: orders for turn, orders in queue.turns.items() if turn < first_turn}


def _turn_of(record: Record, coming_turn: int) -> int:
    return int(record.text("Turn")) if record.text("Turn").isdecimal() else coming_turn
