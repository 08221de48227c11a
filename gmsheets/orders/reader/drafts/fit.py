"""One reading of a statement, and how well it accounts for the statement's words."""

from dataclasses import dataclass, field

from gmsheets.core.speech import Draft, Mention
from gmsheets.core.values import listed, quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import LEAVES_WORDS, MISSPELT
from gmsheets.orders.reader.vocabulary.game_words import NO_DEEDS


@dataclass
class Fit:
    """`left` are the details that no order accounts for. With no `drafts`, `guess` is the nearest thing to one."""

    statement: Statement
    drafts: list[Draft] = field(default_factory=list)
    taken: set[Mention] = field(default_factory=set)
    left: list[Mention] = field(default_factory=list)
    actors: list[str] = field(default_factory=list)
    grouped: set[str] = field(default_factory=set)  # the actors that were not named one by one
    lack: str = ""  # why the game could not read it, or a verb that it could not
    guess: str = ""  # an action
    doubt_of_actor: str = ""  # the question that a later 'she' inherits
    model: str = ""  # the unit whose order it copies
    has_own_subject: bool = False  # it names who acts, and does not merely follow on
    is_loose: bool = False  # it may well be chatter
    is_guess: bool = False  # its verb is unknown

    @property
    def is_clean(self) -> bool:
        return bool(self.drafts) and not self.left and not self.lack

    @property
    def is_holding(self) -> bool:
        return all(draft.action in NO_DEEDS for draft in self.drafts)

    @property
    def used(self) -> list[Mention]:
        """Its verbs and the details that were taken, without any that a heading or another order has lent."""
        own = {(each.start, each.text) for each in self.statement.words}
        words = (*self.statement.verbs, *(each for each in self.statement.details if each in self.taken))
        return [each for each in words if (each.start, each.text) in own]

    def ask(self, question: str) -> None:
        for draft in self.drafts:
            draft.ask(question)

    def ask_about_left_over(self) -> None:
        if not self.left:
            self.ask(self.lack)
            return
        self.ask(f"It is not clear how {listed([quoted(each.text) for each in self.left])} fits into this order.")
        for draft in self.drafts:
            draft.marks.add(LEAVES_WORDS)

    def ask_about_spelling(self, question: str) -> None:
        self.ask(question)
        for draft in self.drafts:
            draft.marks.add(MISSPELT)


def lacking(fit: Fit) -> str:
    return f"This may be an order, but it is not clear what {fit.actors[0]} is to do. {fit.lack}".strip()
