"""Goes through one post, sentence by sentence, and notes all that may be an order."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gmsheets.core.speech import Draft, Mention, Part, Roll
from gmsheets.orders.reader.audit import Remark
from gmsheets.orders.reader.bare_dice import DICE_TALK
from gmsheets.orders.reader.battlefield import Battlefield
from gmsheets.orders.reader.candidates import Candidate, Change, Claim, Clue, Finding, Retraction, Throw, Voice
from gmsheets.orders.reader.context import Context
from gmsheets.orders.reader.fitting import Fitter
from gmsheets.orders.reader.interpreting import Fit, Interpreter, lacking, left_over
from gmsheets.orders.reader.markup import QUOTED, Line
from gmsheets.orders.reader.sections import Passage, Section
from gmsheets.orders.reader.sentences import Sentence, sentences_in
from gmsheets.orders.reader.statements import Statement, statements_in
from gmsheets.orders.reader.voices import change_in, condition_question, doubt_in, is_past, is_present, is_recap, is_told_in_the_past, is_wordy, voice_of
from gmsheets.orders.reader.words import key_of

_REASON = re.compile(r"\breason:", re.IGNORECASE)
_LONGEST_QUOTATION = 200


class Drafter:
    """`before` are the author's orders from earlier posts, which this one may correct."""

    def __init__(self, field: Battlefield, owner: str, post: int, before: Sequence[Candidate], context: Context | None = None) -> None:
        self.field, self.owner, self.post, self.before = field, owner, post, before
        self.findings: list[Finding] = []
        self.candidates: list[Candidate] = []
        self.remarks: list[Remark] = []
        self.context = Context(self._owns)
        if context:  # the author's message just before this one
            self.context = replace(context, unit_heading=[], verb_heading=None, actors_are_near=False)
        self.passage = Passage(Line(0), Section.BODY, None)
        self.paragraph = 0
        self.condition = ""  # that the following lines are under
        self.edit = self.line_change = Change.NONE
        self.heading_is_used = False
        self.in_line: list[Candidate] = []
        self.is_told_line = self.has_made = self.is_in_quote = self.is_listed = self.is_amid_story = self.is_all_known = False
        self.dice_labels: tuple[str, ...] = ()

    def _owns(self, name: str) -> bool:
        return self.field.units[name].owner == self.owner

    def _is_own(self, mention: Mention) -> bool:
        return mention.part is Part.PRONOUN or (mention.article != "enemy" and any(map(self._owns, mention.values)))

    def read(self, passage: Passage) -> None:
        line = passage.line
        if line.is_blank or (line.is_label and passage.section is not self.passage.section):
            self._end_paragraph()
        self.passage = passage
        if line.withdrawn == QUOTED and self._is_own_dice(line):
            line.withdrawn = ""
        self.is_in_quote = line.withdrawn == QUOTED or (self.is_in_quote and line.is_blank)
        if line.is_blank or line.is_label or line.withdrawn:
            return
        mentions = self._without_label(self.field.mentions(line.text))
        sentences = sentences_in(line.text, mentions, list(self.field.units))
        parsed = [(sentence, statements_in(sentence, self._is_own)) for sentence in sentences]
        self.in_line, self.line_change = [], Change.NONE
        if len(parsed) == 1 and self._is_heading(*parsed[0]):
            return
        opening = next((each for _, statements in parsed for each in statements), Statement())
        if opening.subjects and not line.bullet:
            self.context.unit_heading = []
        is_under_heading = bool(self.context.verb_heading or (self.context.unit_heading and not opening.strange_lead))
        self.is_amid_story = is_wordy(mentions)
        self.is_told_line = is_told_in_the_past(mentions) and not opening.has_mark
        self.is_listed = opening.has_mark or (not self.is_amid_story and bool(line.bullet or is_under_heading))
        self.is_all_known = not any(each.part is Part.UNKNOWN for each in mentions)
        for sentence, statements in parsed:
            self._read_sentence(sentence, statements)

    def _is_own_dice(self, line: Line) -> bool:
        """Some players set their dice off as a quotation, beneath the order."""
        if not self.field.ruleset.largest_die or not any(each.paragraph >= self.paragraph - 1 for each in self.candidates):
            return False
        mentions = self.field.mentions(line.text)
        has_dice = any(each.roll and not each.roll.is_bare for each in mentions)
        return has_dice and not any(each.part is Part.UNIT and not self._is_own(each) for each in mentions) and not self.is_in_quote

    def _without_label(self, mentions: list[Mention]) -> list[Mention]:
        """Under a unit's name, 'Flight ops: launch Gold' is that unit's order."""
        colon = next((at for at, each in enumerate(mentions[:4]) if each.means(Part.MARK, ":")), 0)
        is_label = all(each.part in (Part.UNKNOWN, Part.FILLER) or each.is_kind and each.part is Part.UNIT or each.means(Part.TERM, "main guns") for each in mentions[:colon])
        is_group = colon and all(each.part is Part.UNIT for each in mentions[:colon]) and not any(each.part is Part.UNIT and self._is_own(each) for each in mentions[colon:])
        has_more = len(mentions) > colon + 1
        return mentions[colon:] if self.context.unit_heading and is_label and has_more and not is_group else mentions

    def _end_paragraph(self) -> None:
        self.paragraph += 1
        self.context.actors_are_near = False
        if self.heading_is_used:
            self.context.verb_heading, self.condition = None, ""

    def _is_heading(self, sentence: Sentence, statements: list[Statement]) -> bool:
        context, line = self.context, self.passage.line
        if len(statements) != 1 or sentence.find(Part.CHANGE) or any(each.roll for each in sentence.mentions):
            return False
        statement = statements[0]
        if statement.is_condition or statement.has(Part.SAME) or statement.is_negated:
            return False
        is_styled = sentence.awaits_more or line.is_heading
        if statement.subjects and all(map(self._is_own, statement.subjects)):
            is_bare = not statement.verbs and not self._said_of(statement) and len(statement.strange_words) <= 2
            is_item = context.verb_heading and not is_styled and not statement.has(Part.FIGURE, "status")
            if not is_bare or is_item or re.search(r"\b(?:too|also|as well)\b", sentence.text):
                return False
            if statement.strange_words and not is_styled and not statement.has(Part.FIGURE):
                return False
            statement = context.resolved(statement)
            self._note_claims(statement, set())
            context.unit_heading = statement.subjects
            context.note_actors([name for each in statement.subjects for name in each.values if self._owns(name)])
            context.actors_are_near = context.actors_were_sent = False
            return True
        if statement.subjects and not (is_styled and not statement.verbs and not statement.things):
            return False
        if len(statement.strange_words) > 2 or not (statement.verbs or statement.things or statement.subjects):
            return False
        is_order = not context.verb_heading and bool(context.inherited(is_in_line=False))
        awaits_orders = not any(each.draft.unit in context.actors for each in self.candidates)
        is_order = is_order and (awaits_orders or context.actors_are_near or bool(line.bullet))
        if statement.words[0].joint == "mark" and not sentence.awaits_more:  # as in 'Action: recharge'
            return False
        if not is_styled and (statement.things or is_order or statement.has(Part.SPEAKER) or line.text[-1] in ".!"):
            return False
        if line.is_heading and any(each.part is Part.UNIT for each in statement.things):
            return False
        context.verb_heading = replace(statement, details=[*statement.details, *statement.subjects])
        context.actors_are_near, self.heading_is_used = False, False
        return True

    def _said_of(self, statement: Statement) -> list[Mention]:
        """Its details, apart from those that only describe its subject."""
        is_status = self.passage.section is Section.STATUS or statement.has(Part.FIGURE, "status")
        is_located = any(each.part is Part.SYSTEM and not each.link for each in statement.things)
        is_located = is_located and not any(each.link == "to" for each in statement.things) and statement.has(Part.PLACE)
        if is_status or is_located:
            is_aimed = self.passage.section is not Section.STATUS and not is_located
            aims = (each for each in statement.things if each.part is Part.WEAPON or each.link in ("at", "to"))
            return [each for each in aims if each.part is not Part.PLACE or each.link == "to"] if is_aimed else []
        names = {name for each in statement.subjects for name in each.values}
        here = {self.field.cast.positions.get(name) for name in names}
        return [
            each
            for each in statement.things
            if not (each.part is Part.PLACE and (here & set(each.values) and each.link != "to" or (each.about and each.about not in statement.subjects)))
            and not (each.part is Part.UNIT and each.is_kind and not each.link and names & set(each.values))
        ]

    def _read_sentence(self, sentence: Sentence, statements: list[Statement]) -> None:
        change = change_in(sentence)
        if sentence.mentions[0].means(Part.CHANGE, "edit"):
            self.edit = Change.EDIT
        self.line_change = max(self.line_change, change, self.edit, key=lambda each: each.value)
        retractions = sentence.find(Part.CHANGE, "retract", "all")
        if retractions and not any(each.part is Part.UNIT and each.start < retractions[0].start for each in sentence.mentions):
            is_total = bool(sentence.find(Part.CHANGE, "all"))
            self.findings.append(Retraction(self.passage.line, sentence.text, self.post, is_total))
            self.edit = Change.EDIT
        start = len(self.candidates)
        used: set[Mention] = set()
        fitter = Fitter(self.context, lambda statement: self._interpreter(sentence, statement), self._said_of)
        is_told, self.has_made = self.is_told_line, False
        for fit in fitter.fits(statements, is_in_line=bool(self.in_line)):
            is_told = is_past(fit.statement) or ((is_told or self.is_told_line) and not is_present(fit.statement))
            made = self._note(fit, sentence, is_told)
            used |= {*fit.taken, *fit.statement.verbs} if made else set()
            self.has_made |= bool(made)
            self._note_dice(fit, sentence, made)
        self._cast_doubt(sentence, self.candidates[start:], used)
        if sentence.find(Part.CHANGE, "hint") and sentence.find(Part.UNKNOWN) and change is Change.EDIT:
            self.line_change = self.edit  # 'Sorry for the wait.' corrects nothing

    def _interpreter(self, sentence: Sentence, statement: Statement) -> Interpreter:
        is_change = self.line_change is not Change.NONE
        is_told = is_past(statement) or self.is_told_line
        alike = (each for each in self.candidates if each.clue is Clue.WHOLE and each.stands and each.section is self.passage.section)
        earlier = [
            each for each in alike if each in self.in_line or (each.voice < Voice.TOLD + is_told and not is_change)
        ]
        amended = [each.draft for each in (*self.before, *self.candidates) if is_change and _is_sure(each)]
        in_line = {each.draft.unit for each in self.in_line}
        return Interpreter(self.field, self.owner, sentence.text, [each.draft for each in earlier], amended, in_line)

    def _note(self, fit: Fit, sentence: Sentence, is_told: bool) -> list[Candidate]:
        statement, passage = fit.statement, self.passage
        is_mere_talk = (statement.is_reason or statement.has(Part.REASON)) and (statement.has(Part.HELPER, "modal") or statement.is_negated)
        if is_mere_talk or (statement.is_condition and not fit.is_clean):
            return []
        if not is_recap(statement, passage.section):
            self._note_claims(statement, fit.taken)
        fit.ask(left_over(fit))
        is_spoken = any(each.is_spoken for each in (*statement.verbs, *statement.things))
        is_told = is_told or (is_spoken and not (self.is_all_known and statement.has_mark))
        voice = voice_of(
            statement, passage, is_listed=self.is_listed, is_amid_story=self.is_amid_story, is_told=is_told
        )
        if fit.is_loose:
            voice = Voice.PASSING
        made = [self._candidate(draft, fit, sentence, voice) for draft in fit.drafts]
        if not made and (clue := self._clue(fit)):
            target = next((each.value for each in statement.things if each.part in (Part.UNIT, Part.PLACE)), "")
            question = lacking(fit) if fit.actors else "This looks like an order, but it names no unit of the player's."
            draft = Draft(fit.actors[0] if fit.actors else "", fit.guess, target, question=question)
            made = [replace(self._candidate(draft, fit, sentence, voice), clue=clue)]
        for candidate in made:
            if statement.time in ("past", "later"):
                candidate.draft.marks.add("elsewhen")
            self._keep(candidate)
        self.heading_is_used |= bool(made)
        self._note_remark(fit, sentence, voice, made)
        return made

    def _note_remark(self, fit: Fit, sentence: Sentence, voice: Voice, made: list[Candidate]) -> None:
        statement = fit.statement
        is_foreign = bool(fit.actors) and not any(map(self._owns, fit.actors))
        is_elsewhen = statement.time in ("past", "later") or is_recap(statement, self.passage.section)
        is_elsewhere = self.passage.section not in (Section.BODY, Section.SUMMARY)
        is_idle_talk = sentence.is_question or statement.is_condition or any(each.means(Part.HELPER, "modal") or each.part is Part.HEDGE for each in statement.words[:4])
        if not (is_foreign or is_elsewhen or is_elsewhere or is_idle_talk or statement.is_negated or self.passage.line.doubt):
            draft = Draft(next(iter(fit.actors or self.context.actors), ""))
            voice = Voice.TOLD if is_past(statement) or self.is_told_line else voice
            self.remarks.append(Remark(statement, self._candidate(draft, fit, sentence, voice), made, fit.taken))

    def _clue(self, fit: Fit) -> Clue | None:
        """How much of an order there is in a statement that makes none."""
        statement, verbs = fit.statement, self.field.dialect.verbs
        is_terse = not statement.strange_words
        details = [each for each in self._said_of(statement) if _is_telling(each, bool(statement.verbs) or is_terse)]
        has_verb = any(not verb.is_aside and not verb.article and verb.link not in ("near", "of") for verb in statement.verbs)
        is_plain_verb = any(not verbs[int(value)].is_everyday for verb in statement.verbs for value in verb.values)
        is_dice = statement.has(Part.DICE) and not statement.verbs and not any(each.part is Part.UNIT and not self._is_own(each) for each in details)
        is_named_after = statement.strange_lead and statement.verbs and statement.start_of_subject > statement.verbs[0].start
        if statement.is_negated or statement.is_reason or is_dice or (is_named_after and not details):
            return None
        is_away = bool(fit.actors) and not self.field.units[fit.actors[0]].targetable
        if is_away and statement.verbs and not is_plain_verb and not details and not statement.has(Part.CAUSE):
            return None
        if statement.has(Part.SAME) and fit.actors:
            return Clue.VERB_AND_DETAIL
        if not fit.actors or not fit.has_own_subject:
            details = [each for each in details if each.part is not Part.NUMBER]
        if statement.has(Part.NOT) and not statement.verbs:
            return None
        if has_verb and details:
            return Clue.VERB_AND_DETAIL
        if not fit.actors:
            return None
        is_afterthought = not fit.has_own_subject and (statement.strange_lead or (self.in_line and not statement.joint))
        if has_verb and (is_plain_verb or fit.has_own_subject) and not is_afterthought:
            return Clue.VERB
        if statement.has(Part.BEING) and not statement.has_mark and not statement.has(Part.WEAPON):
            return None
        is_object = any(each.link for each in statement.subjects)
        if details and ((fit.has_own_subject and not is_object) or not statement.strange_words):
            return Clue.DETAIL
        is_doing = bool(statement.strange_words or statement.has(Part.SAME)) and not statement.has(
            Part.FIGURE, "status"
        )
        is_headed = bool(self.context.unit_heading and self.passage.line.bullet and not self.in_line)
        if fit.has_own_subject and statement.has(Part.CAUSE) and not all(each.is_kind for each in statement.subjects):
            return Clue.VERB_AND_DETAIL if statement.strange_words and not is_past(statement) and not self.is_amid_story else Clue.VERB
        is_first = not any(word.start < statement.start_of_subject for word in statement.strange_words)
        is_named = is_first and fit.has_own_subject and not is_object and not all(each.is_kind for each in statement.subjects)
        return Clue.NAME if is_doing and (is_named or is_headed) else None

    def _candidate(self, draft: Draft, fit: Fit, sentence: Sentence, voice: Voice) -> Candidate:
        line, statement = self.passage.line, fit.statement
        said = line.said or line.text
        return Candidate(
            draft,
            line,
            said if len(said) <= _LONGEST_QUOTATION else sentence.text[: 3 * _LONGEST_QUOTATION],
            voice,
            Clue.DETAIL if fit.is_guess else Clue.WHOLE,
            sentence=sentence.start,
            has_subject=fit.has_own_subject,
            is_spoken=any(each.is_spoken for each in statement.verbs) and not is_past(statement),
            section=self.passage.section,
            post=self.post,
            paragraph=self.paragraph,
            turn=self.passage.turn,
            change=self.line_change,
            rejects=tuple(name for each in statement.details if each.link == "not" and not each.is_kind for name in each.values),
            is_terse=sum(each.part is Part.UNKNOWN for each in self.field.mentions(line.text)) <= 2,
            is_for_group=bool(fit.grouped) and draft.unit in fit.grouped,
            is_for_rest=any(each.is_rest for each in statement.subjects),
            is_foreign=bool(fit.actors) and not any(map(self._owns, fit.actors)),
            withdrawn="a recap" if is_recap(statement, self.passage.section) else "",
        )

    def _keep(self, candidate: Candidate) -> None:
        earlier = next((each for each in self.candidates if each.draft is candidate.draft.continues), None)
        if earlier and candidate.voice is not Voice.PASSING:
            candidate.draft.question = earlier.draft.question or candidate.draft.question
            earlier.draft = candidate.draft
            if earlier.line is not candidate.line:
                earlier.other_lines.append(candidate.line)
            if candidate.said not in earlier.said:
                earlier.said += f" {candidate.said}"
            self.candidates.remove(earlier)
            candidate = earlier
        else:
            self.findings.append(candidate)
        self.candidates.append(candidate)
        self.in_line.append(candidate)

    def _note_claims(self, statement: Statement, taken: set[Mention]) -> None:
        is_status = not statement.verbs and not self._said_of(statement) and len(statement.strange_words) <= 1
        for place in statement.details:
            if place.part is not Part.PLACE or place in taken or place.link == "not":
                continue
            subjects = statement.subjects if place.link == "from" or is_status else []
            names = [name for each in ([place.about] if place.about else subjects) for name in each.values]
            if len(names) == 1:
                self.findings.append(Claim(names[0], place.values, self.passage.line))

    def _note_dice(self, fit: Fit, sentence: Sentence, made: list[Candidate]) -> None:
        is_old = self.passage.section is Section.RECAP and (made or self.in_line or is_past(fit.statement))
        if not self.field.ruleset.largest_die or is_old:
            return
        statement, line = fit.statement, self.passage.line
        named = [each for each in statement.words if _is_label(each, statement) and self._is_own(each)]
        if _REASON.search(line.text):
            named = [each for each in self.field.mentions(line.text) if each.part is Part.UNIT and self._is_own(each)]
        if self.in_line and not statement.subjects and not _REASON.search(line.text):
            named = [each for each in named if not each.link]
        labels = tuple(name for each in named[:1] for name in each.values if self._owns(name))
        whole = [each for each in dict.fromkeys(self.in_line) if each.clue is Clue.WHOLE]
        beside = whole if not labels else [each for each in whole if each.draft.unit in labels]
        beside = [each for each in whole if any(each.draft is other.draft for other in made)] or beside
        is_about_dice = bool(DICE_TALK.search(sentence.text))
        is_under_order = any(each.paragraph == self.paragraph and each.voice < Voice.TOLD for each in self.candidates)
        is_terse = len(sentence.find(Part.UNKNOWN)) <= 2
        is_with_order = bool(beside) and (is_terse or self.has_made)
        takes_bare = is_about_dice or is_with_order or (is_terse and (is_under_order or self.is_all_known) and not self.is_amid_story)
        if not labels and not beside and any(each.article == "its" for each in statement.words[:1]):
            labels = tuple(self.context.actors)
        takes_bare = takes_bare or (self.is_told_line and any(each.roll and each.is_aside for each in statement.words))
        dice = [(each.text, each.roll) for each in statement.words if each.roll]
        owners = {one.text: other.values for one, other in pairwise(statement.words) if one.roll and other.link == "for" and _is_label(other, statement) and self._is_own(other)}
        rolls = [(text, roll) for text, roll in dice if not roll.is_bare or len(roll.faces) > 2 or (takes_bare and self.passage.section is not Section.STATUS)]
        loose = [each for each in statement.things if each.part is Part.NUMBER and each not in fit.taken and not each.about]
        if re.search(r"\b(?:rolled|threw)\b", sentence.text) and not sentence.find(Part.DICE) and not made and loose:
            rolls = [(sentence.text, Roll((), fault="are not written in a way that gmsheets can read"))]
        if not rolls and is_about_dice and not made:
            self.dice_labels = labels or self.dice_labels
        for text, roll in rolls:
            whose = owners.get(text) or (labels if labels or beside else self.dice_labels)
            own = [each for each in beside if text not in owners or each.draft.unit in whose]
            self.findings.append(Throw(roll, text, line, self.post, self.paragraph, own, whose))
        if rolls or made:
            self.dice_labels = ()

    def _cast_doubt(self, sentence: Sentence, made: list[Candidate], used: set[Mention]) -> None:
        line = self.passage.line
        doubt = line.doubt or self.condition or doubt_in(sentence, used)
        for candidate in made:
            if doubt and (candidate.draft.action != "Hold" or not sentence.find(Part.NOT)):
                candidate.draft.ask(doubt)
            candidate.is_story |= sentence.is_question and bool(sentence.find(Part.BEING)) and not self.is_listed
            is_named = candidate.clue >= Clue.VERB and bool(candidate.draft.unit) and not sentence.find(Part.SPEAKER) and not candidate.is_foreign
            is_idle_talk = sentence.is_question or (sentence.find(Part.HEDGE) and not is_named) or line.doubt
            if (
                doubt
                and is_idle_talk
                and (candidate.clue is not Clue.WHOLE or candidate.is_foreign)
                and not self.is_listed
            ):
                candidate.is_story = True
        conditions = sentence.find(Part.CONDITION)
        if not conditions or (made and not sentence.awaits_more):
            return
        is_opened_so = sentence.mentions[0] is conditions[0] and conditions[0].value != "when"
        is_spoken = conditions[0].is_spoken
        if sentence.awaits_more or (
            is_opened_so and not is_spoken and sentence.text == line.text.rstrip() and line.text[-1] not in ".!?"
        ):
            self.condition, self.heading_is_used = condition_question(sentence.text), False
        elif (
            is_opened_so
            and not is_spoken
            and (self.in_line or re.match(r"\W*(?:but )?(?:only|unless|provided|assuming)", sentence.text, re.I))
        ):
            near = self.in_line or [each for each in self.candidates if each.paragraph == self.paragraph]
            for candidate in near:
                candidate.draft.ask(condition_question(sentence.text))
            if not near:
                self.condition, self.heading_is_used = condition_question(sentence.text), False


def _is_telling(detail: Mention, may_be_small: bool) -> bool:
    """Whether it is a sign of an order."""
    if detail.part in (Part.NUMBER, Part.TERM):
        return may_be_small
    return not detail.is_kind or detail.part is Part.WEAPON or detail.link == "at"


def _is_label(word: Mention, statement: Statement) -> bool:
    """'Second array: 8d10' does not name the Second Scouts."""
    is_ordinal = key_of(word.text).endswith("th") and key_of(word.text)[0].isdigit()
    counts_weapons = any(each.part in (Part.WEAPON, Part.UNKNOWN) and each.start == word.end + 1 for each in statement.words)
    return word.part is Part.UNIT and not word.is_kind and not (is_ordinal and counts_weapons)


def _is_sure(candidate: Candidate) -> bool:
    return candidate.stands and candidate.clue is Clue.WHOLE and candidate.voice < Voice.TOLD
