"""Dice that are labelled with what they are for: 'Retreat: 84', or '95 for the ram, 51 for the missiles'."""

from collections.abc import Sequence

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.sentences import Sentence
from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Voice
from gmsheets.orders.reader.drafts.page import Page

_LABELS = (Part.VERB, Part.WEAPON)


def labelled_orders(sentence: Sentence, page: Page) -> dict[Mention, Candidate]:
    """The order that each throw is for. Empty unless every throw has a label, and every label fits just one order."""
    words = [each for each in sentence.mentions if each.roll or each.part in _LABELS]
    if not words or sentence.find(Part.NOT) or sentence.find(Part.TIME, "past") or sentence.find(Part.TERM):
        return {}
    found: dict[Mention, Candidate] = {}
    for label, dice in _with_labels(words):
        orders = [each for each in page.recent if _is_called(label, each, page)]
        if len(orders) != 1 or not dice:
            return {}
        found |= dict.fromkeys(dice, orders[0])
    return {each: found[each] for each in words if each.roll} if len(found) == len(sentence.find(Part.DICE)) else {}


def _with_labels(words: Sequence[Mention]) -> list[tuple[Mention, list[Mention]]]:
    """The labels all come before their dice, or all follow them with a 'for'."""
    do_labels_follow = words[0].part not in _LABELS
    runs: list[tuple[Mention, list[Mention]]] = []
    for word in reversed(words) if do_labels_follow else words:
        if word.part in _LABELS and (word.link == "for" or not do_labels_follow):
            runs.append((word, []))
        elif word.part in _LABELS or not runs:
            return []
        else:
            runs[-1][1].append(word)
    return runs


def _is_called(label: Mention, order: Candidate, page: Page) -> bool:
    if order.clue is not Clue.WHOLE or order.voice >= Voice.TOLD or not order.stands:
        return False
    if label.part is Part.WEAPON:
        return order.draft.with_ in label.values
    return any(verb.action == order.draft.action for verb in page.battlefield.verbs_of([label]))
