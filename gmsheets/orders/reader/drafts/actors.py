"""Keeps in mind who has acted in a sentence, and asks when a 'she', 'they' or 'both' may mean others."""

from dataclasses import replace

from gmsheets.core.clause import distinct
from gmsheets.core.speech import Mention, Part
from gmsheets.core.values import listed
from gmsheets.orders.reader.clauses.context import units_called
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import RECOVER, TOW


class Actors:
    def __init__(self, page: Page, sentence: Sentence) -> None:
        self.page = page
        self.sentence = sentence
        self.context = page.context
        self.before: Statement | None = None  # the last to make an order
        self.names: set[str] = set()  # all that have acted in the sentence
        self.is_in_line = bool(page.in_line or _has_label(page))  # somebody has acted earlier in the line

    def remember(self, fit: Fit, stated: Statement, text: str) -> None:
        """`text` is the part of the sentence that the statement comes from."""
        context = self.context
        own = list(filter(self.page.owns, fit.actors))
        self._doubt_actors(fit, stated, own)
        if not (self.sentence.is_asked_by_a_character and fit.drafts):
            self._remember_actors(fit, stated, own)
        context.note_mentions(fit.statement.words)
        if fit.drafts and own and _is_main(fit):
            context.note_aims(fit.drafts, fit.taken)
            original = replace(fit.statement, text=fit.statement.text or text)
            context.note_order(own, original, is_sequel=self.before is not None or not fit.has_own_subject)
            self.before = fit.statement
            self.names.update(own)

    def _doubt_actors(self, fit: Fit, stated: Statement, own: list[str]) -> None:
        """A doubt about which unit a name means is handed on to a later 'she'."""
        if any(each.part is Part.UNIT for each in stated.subjects):
            self.context.doubts_of_actors |= dict.fromkeys(own, fit.doubt_of_actor)
        elif own:
            fit.ask(self.context.doubts_of_actors.get(own[0], ""))
        if not self.context.pair:
            _doubt_one_of_a_pair(fit, stated)
        if own and len(own) != 2 and self._says_both(fit, stated):
            fit.ask(f"The post says 'both', but that fits {listed(own)}. Which two are meant?")
        if self.before and self.before.has(Part.WEAPON) and stated.has(Part.CAUSE) and _is_only_the_rest(stated):
            fit.ask("Does 'the rest' mean the other units, or the other guns? Check each row's Unit.")
        if self._may_mean_more(stated, own):
            fit.ask(f"Does 'they' mean only {own[0]}? If not, add a row for each of the others.")

    def _senders(self, fit: Fit) -> list[Mention]:
        """The Avenger, in 'the Avenger fires and lets Gold out' too."""
        statement = fit.statement
        if statement.words[0].part is not Part.CAUSE or statement.causers:
            return statement.causers
        goes_on = self.before and statement.joint == "and" and not self.context.actors_were_sent
        return units_called(self.context.actors) if goes_on else self.context.unit_heading

    def _remember_actors(self, fit: Fit, stated: Statement, own: list[str]) -> None:
        context = self.context
        is_main = _is_main(fit)
        if own and is_main and (fit.has_own_subject or fit.drafts):
            context.note_actors(_doers(fit, self.page) or own, self._senders(fit), were_sent=_were_sent(fit, stated))
            context.left_out = self.page.own_names(stated.excepted)
            self.is_in_line = True
        elif fit.actors and is_main and fit.has_own_subject:
            context.actors_are_near = False
        elif not fit.drafts and not self.is_in_line:
            context.note_topic(stated.words)

    def _may_mean_more(self, stated: Statement, own: list[str]) -> bool:
        """As in 'Pike moves to C4, Dart moves to C5, and they fire', where Dart is one ship."""
        if len(own) != 1 or self.names <= set(own) or own[0].endswith("s"):
            return False
        is_ship = "ship" in self.page.battlefield.cast.kinds.get(own[0], ())
        return is_ship and any(each.means(Part.PRONOUN, "many") for each in stated.subjects)

    def _says_both(self, fit: Fit, stated: Statement) -> bool:
        """Of its subjects. In 'lasers and ions, both at the Reaver' it is said of the guns."""
        if any(each.means(Part.PRONOUN, "both") for each in stated.subjects):
            return len(fit.actors) == 1 and not self.sentence.find(Part.WEAPON)
        subjects = fit.statement.subjects
        return len(subjects) == 1 and subjects[0].is_pair and not subjects[0].is_possessive


def _has_label(page: Page) -> bool:
    """Whether the line has opened with a unit's name and a colon, as in 'Pike: Tarsis, K8. Action: launch Gold'."""
    return page.tone.is_listed and bool(page.context.line_actors)


def _doubt_one_of_a_pair(fit: Fit, stated: Statement) -> None:
    """For 'the second fires', when no two units have acted together."""
    if not stated.verbs or not any(each.means(Part.PRONOUN, "former", "latter") for each in stated.subjects):
        return
    if fit.is_holding:
        fit.drafts = []
    fit.ask(f"It is not clear which unit the {stated.subjects[0].text} is. Is it this one?")


def _is_main(fit: Fit) -> bool:
    """Whether it is more than a reason, a condition, or a new name: 'as Gold Wing'."""
    statement = fit.statement
    is_only_name = statement.has(Part.REASON, "as") and not statement.verbs and not fit.drafts
    return not statement.is_subordinate and not is_only_name


def _doers(fit: Fit, page: Page) -> list[str]:
    """The ship, if its order is worded as another's: 'bring Gold aboard the Avenger', 'she takes the Hulk in tow'."""
    tugs = [each.unit for each in fit.drafts if each.action == TOW]
    docking = [name for each in fit.drafts if each.action == RECOVER for name in (each.unit, each.target)]
    carriers = [name for name in docking if "ship" in page.battlefield.cast.kinds.get(name, ()) and page.owns(name)]
    return distinct([*tugs, *carriers]) if set(fit.actors).isdisjoint([*tugs, *carriers]) else []


def _were_sent(fit: Fit, stated: Statement) -> bool:
    """As in 'move Gold', or 'I send Gold'."""
    return fit.has_own_subject and (not stated.subjects or stated.has(Part.SPEAKER))


def _is_only_the_rest(stated: Statement) -> bool:
    return any(each.part is Part.EVERY and each.is_rest for each in stated.subjects) and not stated.verbs
