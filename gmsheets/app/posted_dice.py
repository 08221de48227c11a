"""The dice of the coming turn that the players have seen already."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.core.dice import Die, PostedDice
from gmsheets.core.referee import status_report
from gmsheets.core.tables import State


def posted_dice(battle: Battlebook, state: State | None = None) -> PostedDice:
    """Those of an attempt post. Given the state, also those that its status announces, such as initiative."""
    memory = battle.memory
    standing = [Die(**die) for die in memory.posted_dice]
    announced = status_report(battle.ruleset, state, memory.turn, battle.dice()).dice if state and memory.seed else []
    return PostedDice(standing, announced, memory.dice_names)


def remember_posted(battle: Battlebook, dice: list[Die]) -> None:
    posted = PostedDice([], [], battle.memory.dice_names)
    under_dice_names = [die._replace(unit=posted.name(die.unit)) for die in dice]
    by_key = {die.key: die for die in (*(Die(**each) for each in battle.memory.posted_dice), *under_dice_names)}
    battle.memory.posted_dice = [die._asdict() for die in by_key.values()]
