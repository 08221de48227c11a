"""Reads a post against a battle written as plain text (see tabletop.py), with no workbook."""

from dataclasses import dataclass

from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.reader.thread import read_thread
from tests.tabletop import play


@dataclass
class Read:
    """An order is written as its cells, with bars between and no blanks: 'Avenger | Fire | Reaver'."""

    orders: list  # those that raise no question
    guesses: list  # the others
    questions: list
    verdicts: dict  # 'order', 'story', 'withdrawn' or 'question', by line
    posted: list  # the time of each order's post

    @property
    def sure(self):
        assert self.questions == []
        return self.orders


def row(draft):
    cells = (draft.unit, draft.action, draft.target, draft.with_, draft.count, " ".join(map(str, draft.roll)))
    provisos = (*(f"or {name}" for name in draft.otherwise), "every turn" if draft.repeat else "")
    return " | ".join(str(cell) for cell in (*cells, *provisos) if cell)


def read(game, tables, text, **situation):
    """Any [Orders] in `tables` are played first. `situation` may say, for one, whose every post is: owner="Sith"."""
    table = play(game, tables)
    thread = read_thread(text, Situation(table.ruleset, table.state, len(table.reports) + 1, **situation))
    drafts = [order.draft for order in thread.orders]
    return Read(
        orders=[row(draft) for draft in drafts if not draft.question],
        guesses=[row(draft) for draft in drafts if draft.question],
        questions=[draft.question for draft in drafts if draft.question],
        verdicts={verdict.line: verdict.ruling.name.lower() for verdict in thread.verdicts},
        posted=[thread.messages[order.post].posted for order in thread.orders],
    )
