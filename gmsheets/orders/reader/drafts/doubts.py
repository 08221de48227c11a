"""Conditions, hedges and questions, which leave an order for the GM to judge."""

import re
from collections.abc import Sequence

from gmsheets.core.speech import Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.folding import THINGS
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Misgiving
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import HOLD, ROLL

_FORBIDDING = re.compile(r"(?:\bnot|n['’]t|\bdont|\bnever)(?: do)?(?: (?:this|that|these|the following))? ?:", re.I)
_FORBIDDEN = Misgiving("This follows a 'not' and a colon, so it may be what the unit is not to do. Is it the order?")
_ALTERNATIVE = re.compile(r"(?:plan|option|alternative|proposal):? (?!is\b|for\b)\w", re.IGNORECASE)
_ONE_OF_SEVERAL = Misgiving("The post sets out more than one plan. Is this part of the one that stands?")
_REQUEST = re.compile(r"(?:and |also,? |please )(?:could|can) |(?=.*\bplease\b)(?:could|can|may|would) ", re.IGNORECASE)
_OPENING = 4  # words
_FEW_WORDS = 2  # unknown ones, in a line that tells no story
_TAG = re.compile(
    r"[,(-] ?(?:(?:i )?hope|is|does|did|have|am) [\w'’ ]{0,20}"
    r"(?:ok|okay|right|correct|legal|allowed|fine|work|sense|that good|that enough|that a hit|that hit)\W+$",
    re.IGNORECASE,
)
_RESTRICTING = re.compile(r"\W*(?:but )?(?:only|unless|provided|assuming)", re.IGNORECASE)


def cast_doubt(
    sentence: Sentence, made: Sequence[Candidate], used: set[Mention], reasons: set[Mention], page: Page
) -> None:
    """`made` are the sentence's candidates, `used` the words that they come from, and `reasons` those that say why."""
    if made and (doubt := _doubt_over(page) or _doubt_in(sentence, used, reasons)):
        for candidate in made:
            _put_in_doubt(candidate, doubt, sentence, page)
    if sentence.find(Part.CONDITION) and (sentence.awaits_more or not made):
        _spread_condition(sentence, page)
    elif forbids_what_follows(sentence):
        _doubt_lines_beneath(_FORBIDDEN, page)
    elif not made and _is_only_a_hedge(sentence):
        for candidate in page.in_line:
            _put_in_doubt(candidate, _hedged(sentence.find(Part.HEDGE)[0]), sentence, page)


def _is_only_a_hedge(sentence: Sentence) -> bool:
    """As 'Up to you.' is, after an order."""
    others = [each for each in sentence.mentions if each.part not in (Part.HEDGE, Part.SPEAKER, Part.BEING)]
    return bool(sentence.find(Part.HEDGE, "")) and not others


def _put_in_doubt(candidate: Candidate, doubt: Misgiving, sentence: Sentence, page: Page) -> None:
    if not _stands_anyway(candidate, doubt, sentence):
        candidate.ask(doubt)
    if not page.tone.is_listed and _is_idle_talk(candidate, sentence, page):
        candidate.is_story = True


def _stands_anyway(candidate: Candidate, doubt: Misgiving, sentence: Sentence) -> bool:
    """'Pike does not fire if...', 'Pike waits until...', or 'her repair roll, if she gets one, is 3'."""
    if candidate.draft.action == HOLD:
        is_waiting = any(each.text.lower() in ("until", "till") for each in sentence.find(Part.CONDITION))
        return is_waiting or bool(sentence.find(Part.NOT))
    return candidate.draft.action == ROLL and (doubt.is_condition or bool(sentence.find(Part.HEDGE)))


def take_alternative(page: Page) -> bool:
    """A post may set out 'Plan Bold' and 'Plan Timid', or 'Option 1' and 'Option 2', of which only one stands.

    True if the line is no more than such a title.
    """
    if not _ALTERNATIVE.match(page.line.text) or page.battlefield.calls_a_unit(" ".join(page.line.text.split()[:2])):
        return False
    page.alternatives += 1
    if page.alternatives > 1:
        for candidate in page.candidates:
            candidate.ask(_ONE_OF_SEVERAL)
    return not page.battlefield.calls_a_unit(page.line.text)


def forbids_what_follows(sentence: Sentence) -> bool:
    """As in 'The Avenger must not:'."""
    return sentence.awaits_more and bool(_FORBIDDING.search(sentence.text))


def _doubt_over(page: Page) -> Misgiving | None:
    if page.alternatives > 1:
        return _ONE_OF_SEVERAL
    return Misgiving(page.line.doubt) if page.line.doubt else page.doubt


def _doubt_in(sentence: Sentence, used: set[Mention], reasons: set[Mention]) -> Misgiving | None:
    if conditions := [each for each in sentence.find(Part.CONDITION) if not _is_parting_remark(each, sentence)]:
        return _condition(sentence.text[conditions[0].start - sentence.start :])
    if (forbidding := _FORBIDDING.search(sentence.text)) and _goes_on_after(forbidding, sentence, used):
        return _FORBIDDEN
    for hedge in sentence.find(Part.HEDGE):
        if hedge not in reasons and not _is_polite(hedge, sentence) and _bears_on_the_order(hedge, sentence, used):
            return _hedged(hedge)
    if _is_struck_off(sentence.mentions[-1], used) and sentence.mentions[-1] not in reasons:
        return Misgiving(f"The player adds {quoted(sentence.mentions[-1].text)}. Does this order stand?")
    if _asks(sentence):
        return Misgiving("The player puts this as a question. Is it the order?")
    return None


def _is_struck_off(last: Mention, used: set[Mention]) -> bool:
    """As in 'Pike to Short (cancelled)'. A 'never mind' may only shrug at the dice."""
    follows_order = any(each.part in (Part.UNIT, Part.PLACE) and each.start < last.start for each in used)
    is_never_mind = last.text.lower().startswith("n")  # or nvm
    return follows_order and last.means(Part.CHANGE, "retract") and not is_never_mind


def _is_polite(hedge: Mention, sentence: Sentence) -> bool:
    """As 'could' is in 'could Pike please fire', or in 'I would be glad if Pike could fire'."""
    if hedge.text.lower() in ("could", "would") and sentence.find(Part.HELPER, "request"):
        return True
    if hedge.text.lower() == "could" and _asks_for_a_change(sentence):
        return True
    return hedge in sentence.mentions[:2] and bool(_REQUEST.match(sentence.text))


def _asks_for_a_change(sentence: Sentence) -> bool:
    """As in 'Sorry, could Pike go to Short instead?'"""
    words = [each for each in sentence.mentions if each.part not in (Part.CHANGE, Part.REASON)]
    opens_with_could = any(each.text.lower() in ("could", "can") for each in words[:1])
    return opens_with_could and sentence.mentions[-1].means(Part.CHANGE, "instead")


def _is_parting_remark(condition: Mention, sentence: Sentence) -> bool:
    """As in '..., and if anybody needs me I am away until Monday', which names nothing of the battle's."""
    opening = next((each for each in sentence.find(Part.CONDITION) if each.joint or each is condition), condition)
    rest = [each for each in sentence.mentions if each.start > opening.start]
    is_new_thought = opening.joint == "and" or ", and " in sentence.text[: opening.start - sentence.start][-6:]
    return is_new_thought and not any(each.part in (*THINGS, Part.VERB, Part.SAME) for each in rest)


def _asks(sentence: Sentence) -> bool:
    """'Pike fires at the Reaver, is that right?' asks only whether it may. 'Could Pike please fire?' orders."""
    ends_in_a_reason = any(each.joint == "comma" for each in sentence.find(Part.REASON, "why", ""))
    has_tag = sentence.mentions[0].part is Part.UNIT and (ends_in_a_reason or _TAG.search(sentence.text))
    is_request = sentence.find(Part.HELPER, "request") or _REQUEST.match(sentence.text) or _asks_for_a_change(sentence)
    return sentence.is_question and not has_tag and not is_request


def _goes_on_after(match: re.Match[str], sentence: Sentence, used: set[Mention]) -> bool:
    return any(each.start >= sentence.start + match.end() for each in used)


def _bears_on_the_order(hedge: Mention, sentence: Sentence, used: set[Mention]) -> bool:
    """A hedge before a 'but', in a remark in brackets, or in the chatter after an order, does not."""
    if hedge.text.lower().endswith("no"):  # Gold docks... no, it would be too far
        return True
    following = [each for each in sentence.mentions if each.start > hedge.start]
    if _has_but_before_order(following, used):
        return False
    is_in_chatter = _is_in_closing_chatter(hedge, following, used)
    if hedge.value == "before" and hedge.start >= max((each.end for each in used), default=0):
        return False
    if hedge.text.lower() in ("or", "either"):
        return not is_in_chatter or _offers_another_choice(following)
    is_in_remark = hedge.is_aside and any(each.is_aside for each in sentence.find(Part.UNKNOWN))
    return not is_in_remark and not is_in_chatter


def _has_but_before_order(words: list[Mention], used: set[Mention]) -> bool:
    start_of_order = min((each.start for each in used), default=0)
    return any(each.joint == "while" and each.start <= start_of_order for each in words)


def _is_in_closing_chatter(hedge: Mention, following: list[Mention], used: set[Mention]) -> bool:
    end_of_order = max((each.end for each in used), default=0)
    return hedge.start >= end_of_order and any(each.part is Part.UNKNOWN for each in following)


def _offers_another_choice(following: list[Mention]) -> bool:
    return any(each.part in (*THINGS, Part.VERB) and not each.is_kind for each in following[:3])


def _is_idle_talk(candidate: Candidate, sentence: Sentence, page: Page) -> bool:
    """Part of an order, in a question, a musing or a possible quotation, is not worth asking about."""
    if _asks(sentence) and any(each.part is Part.BEING for each in sentence.mentions[:_OPENING]):
        return True
    if sentence.is_asked_by_a_character and page.tone.unknown_words > _FEW_WORDS:
        return True
    if candidate.clue is Clue.WHOLE and not candidate.is_foreign:
        is_put_to_nobody = candidate.is_for_group and not candidate.has_subject
        return is_put_to_nobody and _asks(sentence)  # focus the frigate?
    return sentence.is_question or bool(page.line.doubt) or _is_musing(candidate, sentence)


def _is_musing(candidate: Candidate, sentence: Sentence) -> bool:
    is_own_order = candidate.clue >= Clue.VERB and bool(candidate.draft.unit) and not candidate.is_foreign
    return bool(sentence.find(Part.HEDGE)) and (not is_own_order or bool(sentence.find(Part.SPEAKER)))


def _spread_condition(sentence: Sentence, page: Page) -> None:
    """A condition with no order of its own governs the lines beneath it, or the orders just before it."""
    doubt = _condition(sentence.text)
    if _heads_lines(sentence, page):
        _doubt_lines_beneath(doubt, page)
    elif _is_afterthought(sentence, page):
        governed = page.in_line or page.in_paragraph
        for candidate in governed:
            candidate.ask(doubt)
        if not governed:
            _doubt_lines_beneath(doubt, page)


def _heads_lines(condition: Sentence, page: Page) -> bool:
    """As in 'If the Reaver runs:'."""
    is_unfinished = condition.text == page.line.text and condition.text[-1] not in ".!?"
    return condition.awaits_more or (_opens_with_if(condition) and is_unfinished)


def _is_afterthought(condition: Sentence, page: Page) -> bool:
    """As in 'But only if she runs.'"""
    return _opens_with_if(condition) and bool(page.in_line or _RESTRICTING.match(condition.text))


def _opens_with_if(sentence: Sentence) -> bool:
    first = sentence.mentions[0]
    return first.part is Part.CONDITION and first.value != "when" and not first.is_spoken


def _doubt_lines_beneath(doubt: Misgiving, page: Page) -> None:
    page.doubt = doubt
    page.heading_is_used = False


def _hedged(hedge: Mention) -> Misgiving:
    return Misgiving(f"The player says {quoted(hedge.text)}, so this may not be settled. Is it the order?")


def _condition(words: str) -> Misgiving:
    condition = quoted(words.rstrip(".!:"))
    question = f"This depends on a condition that only you can judge: {condition}. Does the order stand?"
    return Misgiving(question, is_condition=True)
