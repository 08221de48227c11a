"""attempt: the first phase of the coming turn, for a table that posts attempts before damage."""

from gmsheets import rulesets
from gmsheets.app.playing import ready_to_play, require_orders
from gmsheets.app.posted_attempts import remember_attempts
from gmsheets.app.posted_dice import posted_dice, remember_posted
from gmsheets.app.posting import Style, write_post
from gmsheets.app.queue import Intake
from gmsheets.app.result import Result
from gmsheets.core.problems import Refusal
from gmsheets.core.referee import play_attempt
from gmsheets.history.memory import read_memory
from gmsheets.workbook.port import Book


def attempt(book: Book, intake: Intake = Intake(), style: Style = Style()) -> Result:
    ruleset = rulesets.load(read_memory(book).game)
    if not ruleset.attempt:
        raise Refusal(f"{ruleset.title} has no attempt phase. Just resolve the turn, or check it first.")
    battle, queue = ready_to_play(book, intake)
    require_orders(battle, queue)
    turn = battle.coming_turn
    report = play_attempt(ruleset, queue.rosters.state, queue.orders_of(turn), turn, battle.dice(), posted_dice(battle))
    post = write_post(battle, report, style)
    remember_posted(battle, report.dice)
    remember_attempts(battle.memory, report)
    battle.save_only_dice()
    return battle.result(posts=[post])
