"""Orders whose Count only the GM can give, as for an attack in a game that has no weapon rules."""

from collections.abc import Iterable

from gmsheets.core.names import Index
from gmsheets.core.orders import QUESTION, SAID
from gmsheets.core.reading import Record
from gmsheets.core.ruleset import Ruleset


def set_counts_aside(records: Iterable[Record], ruleset: Ruleset) -> None:
    """A player's own figure is never taken, but the GM may like to see it."""
    for record in _questions(records, ruleset):
        if "Count" in record.cells:
            record.cells.setdefault(SAID, f"Count {record.text('Count')}")
            del record.cells["Count"]


def ask_for_counts(records: Iterable[Record], ruleset: Ruleset) -> None:
    """The question follows any other that a row has, so that neither hides the other."""
    for record, question in _questions(records, ruleset).items():
        record.cells.pop("Count", None)
        record.cells[QUESTION] = f"{record.text(QUESTION)} {question}".strip()


def _questions(records: Iterable[Record], ruleset: Ruleset) -> dict[Record, str]:
    """Those of a player's rows that lack such a figure, each with what the GM is to be asked."""
    asking = Index((name for name, action in ruleset.all_actions.items() if action.question), loose=True)
    actions = {record: asking.find(record.text("Action")) for record in records}
    return {record: ruleset.all_actions[action].question for record, action in actions.items() if action}
