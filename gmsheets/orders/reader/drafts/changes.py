"""The words with which a player corrects an order: 'EDIT', 'instead', 'scratch that', 'M10, not M9'."""

import re
from collections.abc import Sequence

from gmsheets.core.clause import distinct
from gmsheets.core.speech import Mention, Part
from gmsheets.core.values import either
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Retraction, Revision, Throw, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.vocabulary.game_words import FIRE, HOLD, MOVE

_SECOND_THOUGHT = re.compile(r"make |i mean|wait no|no wait|on second|other way", re.IGNORECASE)
_TAKES_BACK_ALL = re.compile(  # cancel all of this morning's orders; ignore my last
    r"\b(?:cancel|ignore|disregard|scratch|scrap|forget) (?:"
    r"(?:all (?:of )?)?(?:my |the |this )?"
    r"(?:(?:morning|afternoon|evening|last night|yesterday)['’]?s|(?:post|orders) (?:i sent|from|of))"
    r"(?: (?:orders|post|message|e?mail|letter|this|earlier|yesterday|last))\b"
    r"|my (?:last|previous)(?= ?(?:[,.:;!]|$)))",
    re.IGNORECASE,
)
_OF_ANOTHER_DEED = (Part.DICE, Part.FIGURE, Part.PLACE, Part.TERM, Part.WEAPON)
_REPORT = re.compile(r"\b(?:fixed|corrected|changed|swapped|added|spelling|formatting)\b(?!.*\bto\b)", re.IGNORECASE)


def note_change(sentence: Sentence, page: Page) -> None:
    """An EDIT holds to the end of its post, and the others to the end of their line."""
    is_only_hint = all(each.means(Part.CHANGE, "hint") for each in sentence.mentions) and " " in sentence.text
    if sentence.mentions[0].means(Part.CHANGE, "edit") or is_only_hint:  # wait, no
        page.edit = Revision.EDIT
    page.change = max(page.change, page.edit, _change_in(sentence))
    _note_retraction(sentence, page)


def _note_retraction(sentence: Sentence, page: Page) -> None:
    takes_back_all = bool(_TAKES_BACK_ALL.search(sentence.text)) and not sentence.find(Part.NOT)
    meanings = ("retract", "all", "cancel") if takes_back_all else ("retract", "all")
    retractions = sentence.find(Part.CHANGE, *meanings)
    if not retractions or page.line.number in page.struck_lines:
        return
    follows_a_unit = any(each.start < retractions[0].start for each in sentence.find(Part.UNIT))
    if follows_a_unit:
        return
    is_total = bool(sentence.find(Part.CHANGE, "all")) or takes_back_all
    page.findings.append(Retraction(page.line, sentence.text, page.post, is_total))
    page.edit = Revision.EDIT
    page.in_line = []


def note_idle_edit(words: Sequence[Mention], page: Page) -> None:
    """A line that sets out to correct something of the battle's, and gives no order, leaves the last one in doubt."""
    cues = [each for each in words if _opens_a_correction(each, words)]
    if not cues or page.struck_lines or _has_changed_something(page):
        return
    rest = [each for each in words if each.start > cues[0].start]
    if any(map(_could_be_corrected, rest)) and not _REPORT.search(page.line.text):
        page.findings.append(Retraction(page.line, page.line.text[cues[0].start :], page.post, is_total=False))


def _opens_a_correction(word: Mention, words: Sequence[Mention]) -> bool:
    if word is words[0] and word.text.lower() == "no":  # no, facing east
        return any(each.part in (Part.TERM, Part.PLACE) for each in words[1:3]) and words[1].part is not Part.VERB
    if word.means(Part.CHANGE, "edit"):
        is_arrival_time = word.text == "ETA" and not any(each.part is Part.MARK for each in words[:2])
        return word is words[0] and not is_arrival_time
    return word.part is Part.CHANGE and _SECOND_THOUGHT.match(word.text) is not None


def _could_be_corrected(word: Mention) -> bool:
    if word.part is Part.UNIT:
        return not word.is_kind
    if word.means(Part.CHANGE, "cancel"):  # ignore the second line
        return True
    if word.part is Part.NUMBER:
        return word.text.isdecimal()
    return word.part in (Part.PLACE, Part.SYSTEM, Part.WEAPON, Part.TERM)


def _has_changed_something(page: Page) -> bool:
    has_order = any(each.clue is Clue.WHOLE and each.stands and each.voice < Voice.TOLD for each in page.in_line)
    return has_order or any(isinstance(each, Throw) and each.line is page.line for each in page.findings[-1:])


def note_unread_change(sentence: Sentence, page: Page) -> None:
    """A correction that makes no order leaves the last one in doubt."""
    names_something = any(each.part in (Part.UNIT, Part.PLACE, Part.WEAPON) for each in sentence.mentions)
    is_bare_edit = sentence.mentions[0].means(Part.CHANGE, "edit") and not sentence.find(Part.UNKNOWN)
    is_change = (is_bare_edit or _has_second_thoughts(sentence, page)) and not _explains_strike_out(sentence, page)
    is_of_dice = sentence.find(Part.DICE) and all(map(page.may_own, sentence.find(Part.UNIT)))
    if names_something and not is_of_dice and (is_change or _names_the_mistake(sentence)):
        page.findings.append(Retraction(page.line, sentence.text, page.post, is_total=False))


def unit_corrected(statement: Statement, page: Page) -> str:
    """'EDIT: scoot to L12' and 'cancel the alpha strike' are for the one unit that has such an order. Blank if none."""
    names_own_unit = any(map(page.may_own, statement.things_of(Part.UNIT)))
    is_correction = page.change is Revision.INSTEAD or page.edit is Revision.EDIT
    if not is_correction or statement.subjects or names_own_unit or page.context.unit_heading:
        return ""
    actions = {verb.action for verb in page.battlefield.verbs_of(statement.verbs) if not verb.is_everyday}
    orders = (each.draft for each in (*page.recent_before, *page.recent) if each.stands and each.clue is Clue.WHOLE)
    units = {draft.unit for draft in orders if draft.action in actions and page.owns(draft.unit)}
    return units.pop() if len(units) == 1 else ""


def doubt_whose_square(sentence: Sentence, made: list[Candidate], page: Page) -> None:
    """An EDIT that gives a square and names no unit may be for any that the post has sent somewhere."""
    places = sentence.find(Part.PLACE)
    if not places or any(each.link == "not" for each in places) or not _is_edit_for_nobody(page):
        return
    movers = _moved_in_earlier_lines(page)
    if len(movers) > 1:
        for candidate in made:
            candidate.draft.ask(f"This correction names no unit. Is it for {either(movers)}?")


def doubt_singled_out(statements: Sequence[Statement], made: list[Candidate], page: Page) -> None:
    """After 'All ships fire', a 'Not Pike' or a 'Leave Pike out of it' makes no order, but may be an exception."""
    orders = [each for each in made if each.clue is Clue.WHOLE]
    used = {word for each in orders for word in each.statement.words}
    words = [word for each in filter(_may_be_an_exception, statements) for word in each.words if word not in used]
    names = page.own_names([each for each in words if each.part is Part.UNIT and not each.is_kind])
    singled_out = set(names) - {each.draft.unit for each in orders if not each.is_for_group}
    if not singled_out:
        return
    for order in page.in_paragraph:
        if order.is_for_group and order.draft.action != HOLD and order.draft.unit in singled_out:
            order.draft.ask(f"The post goes on to single out {order.draft.unit}. Does this order stand?")


def _may_be_an_exception(statement: Statement) -> bool:
    is_bare = len(statement.strange_words) <= 2 and not statement.has_any(*_OF_ANOTHER_DEED)
    return is_bare and not (statement.is_subordinate or statement.is_elsewhen or statement.has(Part.BEING))


def _moved_in_earlier_lines(page: Page) -> list[str]:
    earlier = (each for each in page.recent if each.line is not page.line and each.clue is Clue.WHOLE)
    return distinct(each.draft.unit for each in earlier if each.draft.action == MOVE)


def _is_edit_for_nobody(page: Page) -> bool:
    """One that opens with the square, such as '*C5', corrects the order above it."""
    if page.change is Revision.NONE or page.context.unit_heading:
        return False
    words = page.battlefield.mentions(page.line.text, page.owner)
    parts = [each.part for each in words if each.part is not Part.MARK]
    return words[0].means(Part.CHANGE, "edit") and Part.UNIT not in parts and Part.PLACE not in parts[:2]


def _has_second_thoughts(sentence: Sentence, page: Page) -> bool:
    """As in 'Actually no, the Reaver', or 'I have changed my mind about Pike' when Pike has an order."""
    if not sentence.find(Part.CHANGE) and not sentence.find(Part.WEAPON):
        return False
    if _only_names_another_unit(sentence, page):
        return True
    if sentence.mentions[0].means(Part.CHANGE, "hint") and sentence.mentions[1:2] == sentence.find(Part.NOT):
        return not sentence.find(Part.UNKNOWN)
    if _forbids_a_weapon(sentence):
        return any(each.draft.action == FIRE and not each.draft.with_ for each in page.in_line)
    return bool(sentence.find(Part.CHANGE, "instead", "cancel")) and _names_ordered_unit_or_enemy(sentence, page)


def _only_names_another_unit(sentence: Sentence, page: Page) -> bool:
    """As in 'Sorry, Fang', after an order that has nothing to do with Fang."""
    if [each.part for each in sentence.mentions] != [Part.CHANGE, Part.UNIT] or not page.recent:
        return False
    hint, unit = sentence.mentions
    last = page.recent[-1].draft
    is_said_to_own_crew = hint.value == "hint" and page.may_own(unit)
    return not is_said_to_own_crew and {last.unit, last.target}.isdisjoint(unit.values)


def _forbids_a_weapon(sentence: Sentence) -> bool:
    """As in 'don't use the ions'."""
    return bool(sentence.find(Part.NOT) and sentence.find(Part.WEAPON)) and not sentence.find(Part.UNIT)


def _names_ordered_unit_or_enemy(sentence: Sentence, page: Page) -> bool:
    units = sentence.find(Part.UNIT)
    ordered = {each.draft.unit for each in page.recent if each.clue is Clue.WHOLE}
    enemies = {name for each in units for name in each.values if not page.owns(name)}
    return any(not each.is_kind and each.value in ordered | enemies for each in units)


def _explains_strike_out(sentence: Sentence, page: Page) -> bool:
    """As 'EDIT: changed Pike's hex' does, in a post that has a hex struck out."""
    is_report = sentence.find(Part.BEING, "was") or any(each.text.lower() == "changed" for each in sentence.mentions)
    is_news = any(each.link == "to" or each.part is Part.NOT for each in sentence.mentions)
    return bool(page.struck_lines and is_report) and not is_news


def is_mere_explanation(sentence: Sentence, page: Page) -> bool:
    """As in 'EDIT: I changed the target, since ions cannot hit a frigate', in a post that has a target struck out."""
    if page.struck_lines and _repeats_a_correction(sentence, page):
        return True
    has_changed = any(each.text.lower() == "changed" for each in sentence.find(Part.CHANGE))
    return bool(page.struck_lines) and has_changed and not any(map(_may_be_news, sentence.mentions))


def _repeats_a_correction(sentence: Sentence, page: Page) -> bool:
    """As 'EDIT: F3, not F2' does, if an order has F3 by now and none has F2."""
    places = sentence.find(Part.PLACE)
    if len(places) != 2 or sentence.find(Part.UNIT) or not _names_the_mistake(sentence):
        return False
    targets = {each.draft.target for each in page.recent}
    return places[0].value in targets and places[1].value not in targets


def _may_be_news(word: Mention) -> bool:
    if word.part is Part.UNIT:
        return not word.is_possessive and not (word.is_kind and word.article == "a")
    return word.part in (Part.PLACE, Part.DICE, Part.NUMBER) or word.link in ("to", "with")


def is_mere_apology(sentence: Sentence) -> bool:
    """'Sorry for the wait.' corrects nothing that follows it."""
    has_chatter = bool(sentence.find(Part.CHANGE, "hint") and sentence.find(Part.UNKNOWN))
    return has_chatter and _change_in(sentence) is Revision.EDIT


def _change_in(sentence: Sentence) -> Revision:
    if _names_the_mistake(sentence) or sentence.find(Part.CHANGE, "instead", "cancel", "retract", "all"):
        return Revision.INSTEAD
    if sentence.mentions[0].means(Part.CHANGE, "hint") or sentence.find(Part.CHANGE, "edit"):
        return Revision.EDIT
    return Revision.NONE


def _names_the_mistake(sentence: Sentence) -> bool:
    words = sentence.mentions
    for right, no, wrong in zip(words, words[1:], words[2:], strict=False):
        if no.part is Part.NOT and right.part is wrong.part and right.part in (Part.PLACE, Part.UNIT):
            return True
    return False
