"""Goes through one post, sentence by sentence, and notes all that may be an order."""

from collections.abc import Container
from dataclasses import replace

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.orders.reader.clauses.parsing import statements_in
from gmsheets.orders.reader.clauses.sentences import Sentence, sentences_in
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past, is_present, is_recap
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Remark, Revision, Voice
from gmsheets.orders.reader.drafts.changes import (
    doubt_singled_out,
    doubt_whose_square,
    is_mere_apology,
    is_mere_explanation,
    note_change,
    note_idle_edit,
    note_unread_change,
)
from gmsheets.orders.reader.drafts.clues import clue_in
from gmsheets.orders.reader.drafts.doubts import cast_doubt, take_alternative
from gmsheets.orders.reader.drafts.fit import Fit, lacking
from gmsheets.orders.reader.drafts.fitting import Fitter
from gmsheets.orders.reader.drafts.headings import take_heading, without_label
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.provisos import Provisos
from gmsheets.orders.reader.drafts.side_rolls import as_side_rolls
from gmsheets.orders.reader.drafts.status import note_positions
from gmsheets.orders.reader.drafts.story import cannot_matter
from gmsheets.orders.reader.drafts.talk import is_mere_talk, is_request_to_an_ally, is_wanted_in_a_reason
from gmsheets.orders.reader.drafts.throws import DiceWatcher
from gmsheets.orders.reader.drafts.voices import apart_from_story, sounds_like_an_order, tone_of, voice_of
from gmsheets.orders.reader.pasted.fences import STRUCK
from gmsheets.orders.reader.pasted.sections import Passage, Section
from gmsheets.orders.reader.vocabulary.game_words import ROLL

_LONGEST_QUOTATION = 200  # of a whole line; from a longer one, only the sentence is kept


class Drafter:
    def __init__(self, page: Page, literal: Container[int]) -> None:
        self.page = page
        self.provisos = Provisos(page, literal)
        self.dice = DiceWatcher(page)

    def read(self, passage: Passage) -> None:
        page = self.page
        line = passage.line
        if line.is_blank or (line.is_label and passage.section is not page.section):
            page.end_paragraph()
        if passage.has_title:
            self.provisos.end_heading()
        page.passage = passage
        if line.withdrawn == STRUCK:
            page.struck_lines.add(line.number)
        self.dice.reclaim(line)
        if line.is_content and not take_alternative(page):
            self._read_line(self.provisos.lift())
            self.provisos.attach()

    def _read_line(self, text: str) -> None:
        page = self.page
        mentions = without_label(page.battlefield.mentions(text, page.owner), page)
        page.in_line = []
        page.context.line_actors = []
        page.change = Revision.NONE
        if cannot_matter(mentions, page):
            return
        sentences = sentences_in(text, mentions, page.battlefield.everybody)
        parsed = {sentence: statements_in(sentence, page.may_own) for sentence in sentences}
        statements = [statement for own in parsed.values() for statement in own]
        if not statements or (len(statements) == 1 and take_heading(sentences[0], statements[0], page)):
            return
        if _ends_unit_heading(statements[0], mentions, page):
            page.context.unit_heading = []
        tone = tone_of(mentions, statements[0], page)
        is_crisp = True  # so far
        for sentence, own in parsed.items():
            is_crisp = is_crisp and sounds_like_an_order(sentence)
            page.tone = apart_from_story(tone, page) if is_crisp else tone
            self._read_sentence(sentence, own)
        note_idle_edit(mentions, page)

    def _read_sentence(self, sentence: Sentence, statements: list[Statement]) -> None:
        page = self.page
        note_change(sentence, page)
        if is_mere_explanation(sentence, page) or is_request_to_an_ally(sentence, page):
            return
        if self.dice.note_labelled(sentence, statements):
            return
        statements = as_side_rolls(sentence, statements, page) or statements
        made, used = self._read_statements(sentence, statements)
        reasons = {word for each in statements if each.is_reason for word in each.words}
        cast_doubt(sentence, made, used, reasons, page)
        doubt_whose_square(sentence, made, page)
        doubt_singled_out(statements, made, page)
        if all(each.clue < Clue.VERB_AND_DETAIL and not each.has_subject for each in made):
            note_unread_change(sentence, page)
        if is_mere_apology(sentence):
            page.change = page.edit

    def _read_statements(self, sentence: Sentence, statements: list[Statement]) -> tuple[list[Candidate], set[Mention]]:
        """Returns their candidates, and the words that those come from."""
        made: list[Candidate] = []
        used: set[Mention] = set()
        is_told = False
        for fit in Fitter(self.page, sentence).fits(statements):
            runs_on = (is_told or self.page.tone.is_told) and not is_present(fit.statement)
            own = self._note(fit, sentence, runs_on or is_past(fit.statement))
            is_set_apart = fit.statement.is_reason or fit.statement.time == "past"
            is_told = runs_on or (is_past(fit.statement) and not is_set_apart)
            self.dice.note(fit, sentence, own)
            made += own
            if own:
                used.update(fit.taken, fit.statement.verbs, set(fit.statement.subjects) & set(sentence.mentions))
        return made, used

    def _note(self, fit: Fit, sentence: Sentence, is_told: bool) -> list[Candidate]:
        page = self.page
        statement = fit.statement
        if is_mere_talk(fit, page):
            return []
        if not is_recap(statement, page.section):
            note_positions(statement, fit.taken, page)
        is_passing = fit.is_loose or is_wanted_in_a_reason(fit, page)
        voice = Voice.PASSING if is_passing else voice_of(_as_heard(fit), page, is_past=is_told)
        blank = self._blank_candidate(fit, sentence, voice)
        made = [self._keep(each) for each in self._candidates(fit, blank)]
        page.heading_is_used |= bool(made)
        if self._is_about_this_turn(fit, sentence):
            is_story = is_past(statement) or page.tone.is_told
            blank = replace(blank, voice=Voice.TOLD) if is_story else blank
            page.remarks.append(Remark(statement, blank, made, fit.taken))
        return made

    def _blank_candidate(self, fit: Fit, sentence: Sentence, voice: Voice) -> Candidate:
        """With all that the statement's orders have in common."""
        page = self.page
        statement = fit.statement
        said = page.line.said or page.line.text
        return Candidate(
            Draft(next(iter(fit.actors or page.context.actors), "")),
            page.line,
            said if len(said) <= _LONGEST_QUOTATION else page.line.text[sentence.start : sentence.end],
            voice,
            section=page.section,
            post=page.post,
            paragraph=page.paragraph,
            sentence=sentence.start,
            statement=statement,
            used=fit.used,
            model=fit.model,
            turn=page.passage.turn,
            change=page.change,
            rejects=statement.rejected,
            has_subject=fit.has_own_subject,
            is_elsewhen=statement.is_elsewhen,
            is_spoken=any(verb.is_spoken for verb in statement.verbs) and not is_past(statement),
            is_terse=page.tone.unknown_words <= 2,
            is_for_rest=bool(fit.grouped) and any(each.is_rest for each in statement.subjects),
            is_foreign=page.are_foreign(fit.actors),
            withdrawn="a recap" if is_recap(statement, page.section) else "",
        )

    def _candidates(self, fit: Fit, blank: Candidate) -> list[Candidate]:
        fit.ask_about_left_over()
        if fit.drafts:
            clue = Clue.DETAIL if fit.is_guess else Clue.WHOLE
            return [blank.with_draft(draft, clue, is_for_group=draft.unit in fit.grouped) for draft in fit.drafts]
        if slight := clue_in(fit, self.page):
            return [blank.with_draft(_best_guess(fit), slight)]
        return []

    def _keep(self, candidate: Candidate) -> Candidate:
        """An order that completes an earlier one takes its place. Returns the candidate that has it."""
        page = self.page
        if earlier := self._completed_by(candidate):
            earlier.take_in(candidate)
            page.candidates.remove(earlier)
            candidate = earlier
        else:
            page.findings.append(candidate)
        page.candidates.append(candidate)
        page.in_line.append(candidate)
        return candidate

    def _completed_by(self, sequel: Candidate) -> Candidate | None:
        if not sequel.draft.continues or sequel.voice is Voice.PASSING:
            return None
        return next((each for each in reversed(self.page.candidates) if each.draft is sequel.draft.continues), None)

    def _is_about_this_turn(self, fit: Fit, sentence: Sentence) -> bool:
        page = self.page
        statement = fit.statement
        if page.section not in (Section.BODY, Section.SUMMARY) or page.line.doubt:
            return False
        if statement.is_elsewhen or statement.is_negated or is_recap(statement, page.section):
            return False
        return not (_is_musing(statement) or sentence.is_question or statement.is_condition)


def _ends_unit_heading(first: Statement, mentions: list[Mention], page: Page) -> bool:
    """A line with a subject of its own does, unless it is an item in a list."""
    is_lone_enemy = len(mentions) <= 2 and not any(map(page.may_own, first.subjects))  # Primary: Reaver
    is_sent = first.words[0].part is Part.CAUSE  # send out Gold
    return bool(first.subjects) and not page.line.bullet and not is_lone_enemy and not is_sent


def _is_musing(statement: Statement) -> bool:
    """As in 'perhaps Pike could fire'."""
    return any(each.part is Part.HEDGE or each.means(Part.HELPER, "modal") for each in statement.words[:4])


def _as_heard(fit: Fit) -> Statement:
    """A side roll with its dice counts, though it is given as a reason."""
    is_roll = fit.statement.has(Part.DICE) and any(draft.action == ROLL for draft in fit.drafts)
    return replace(fit.statement, is_reason=False) if is_roll else fit.statement


def _best_guess(fit: Fit) -> Draft:
    aims = (each.value for each in fit.statement.things if each.part in (Part.UNIT, Part.PLACE))
    if not fit.actors:
        question = "This looks like an order, but it names no unit of the player's. Whose is it?"
        return Draft("", fit.guess, next(aims, ""), question=question)
    target = next((aim for aim in aims if aim != fit.actors[0]), "")
    return Draft(fit.actors[0], fit.guess, target, question=lacking(fit))
