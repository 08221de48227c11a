"""How much like an order a line or a statement sounds."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_told_in_the_past
from gmsheets.orders.reader.drafts.candidates import Voice
from gmsheets.orders.reader.drafts.page import Page, Tone
from gmsheets.orders.reader.drafts.story import is_narrative, is_wordy, unknown_words
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.verb_forms import looks_past

_LONGEST_LEAD = 4  # unknown words before a verb
_APART = (Section.RECAP, Section.PLANS, Section.STATUS, Section.SIGNATURE)


def tone_of(mentions: Sequence[Mention], opening: Statement, page: Page) -> Tone:
    is_amid_story = is_wordy(mentions)
    is_under_heading = page.context.verb_heading or (page.context.unit_heading and not opening.strange_lead)
    is_item = bool(page.line.bullet or is_under_heading) and not is_amid_story
    is_told = is_told_in_the_past(mentions) and not opening.has_mark
    is_listed = opening.has_mark or is_item
    return Tone(unknown_words(mentions), is_listed, is_amid_story, is_told, is_amid_story or is_narrative(mentions))


def sounds_like_an_order(sentence: Sentence) -> bool:
    """It has hardly a word that the game does not know, and none in the past tense or in quotation marks."""
    words = sentence.mentions
    is_told = any(each.is_spoken or each.part is Part.BEING or looks_past(each.text) for each in words)
    return unknown_words(words) <= 1 and not is_told


def apart_from_story(tone: Tone, page: Page) -> Tone:
    """For the orders with which a line opens, whatever tale follows them."""
    is_listed = tone.is_listed or bool(page.line.bullet)
    return replace(tone, is_listed=is_listed, is_amid_story=False, is_told=False, is_narrative=False)


def voice_of(statement: Statement, page: Page, *, is_past: bool) -> Voice:
    if _is_said_in_passing(statement, page):
        return Voice.PASSING
    if is_past or _is_dialogue(statement, page) or _is_a_characters_wish(statement, page):
        return Voice.TOLD
    if page.tone.is_listed:
        return Voice.LISTED
    if page.tone.is_amid_story or len(statement.strange_lead) > _LONGEST_LEAD:
        return Voice.WORDY
    return Voice.LISTED if page.section in (Section.SUMMARY, Section.ASIDE) else Voice.PLAIN


def _is_said_in_passing(statement: Statement, page: Page) -> bool:
    if statement.is_elsewhen or statement.is_reason:
        return True
    if statement.is_condition and statement.subjects:
        return True
    return page.section in _APART and statement.time != "now"


def _is_dialogue(statement: Statement, page: Page) -> bool:
    """Quotation marks round a bare order in a list make no dialogue."""
    is_spoken = any(each.is_spoken for each in statement.verbs or statement.things)
    return is_spoken and not (statement.has_mark and not page.tone.unknown_words)


def _is_a_characters_wish(statement: Statement, page: Page) -> bool:
    """As in 'Lieutenant Abara wants to take the Kestrel through the gate'."""
    before = (word for word in statement.strange_words if word.start < statement.start_of_subject)
    has_character = any(word.text[0].isupper() and not word.joint for word in before)
    return has_character and statement.has(Part.HELPER) and (page.tone.is_amid_story or statement.has(Part.CAUSE))
