"""The dice of the coming turn that the players have seen already."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.dice import Die, PostedDice
from gmsheets.core.referee import status_report
from gmsheets.core.tables import State
from gmsheets.core.viewers import GM


def posted_dice(battle: Battlebook, state: State | None = None) -> PostedDice:
    """Those of an attempt post. Given the state, also those that its status announces, such as initiative."""
    memory = battle.memory
    announced = []
    if state and memory.seed:
        announced = status_report(battle.ruleset, state, memory.turn, battle.dice(), GM).dice
    return PostedDice([Die(**die) for die in memory.posted_dice], announced, memory.dice_names)


def remember_posted(battle: Battlebook, dice: list[Die]) -> None:
    """Under their units' dice names, which no rename changes."""
    earlier = [Die(**die) for die in battle.memory.posted_dice]
    new = [die._replace(unit=battle.dice().name(die.unit)) for die in dice]
    by_key = {die.key: die for die in earlier + new}
    battle.memory.posted_dice = [die._asdict() for die in by_key.values()]


def forget_played(battle: Battlebook) -> None:
    memory = battle.memory
    memory.posted_dice = [die for die in memory.posted_dice if die["turn"] > memory.turn]
    memory.posted_attempts = {turn: lines for turn, lines in memory.posted_attempts.items() if int(turn) > memory.turn}
