"""Finds the words that stand for two units or for one of them: 'the two', 'the first one', 'the latter'."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.speech import Mention, Part

_MEANINGS = {"two": "both", "first": "former", "former": "former", "second": "latter", "latter": "latter"}
_PREDICATES = (Part.VERB, Part.HELPER, Part.CAUSE)
_EDGE = Mention(Part.STOP, "")


def with_pairs(mentions: Sequence[Mention]) -> list[Mention]:
    """Each such subject becomes a pronoun."""
    found: list[Mention] = []
    waiting = list(mentions)
    while waiting:
        word = waiting.pop(0)
        meaning = _MEANINGS.get(word.text.lower())
        if meaning and word.part is not Part.UNIT and _opens_a_clause(found):
            rest = waiting[1:] if waiting and waiting[0].text.lower() == "one" else waiting
            if _acts(meaning, rest[0] if rest else _EDGE):
                word = replace(word, part=Part.PRONOUN, values=(meaning,))
                waiting = rest
        found.append(word)
    return found


def _opens_a_clause(before: Sequence[Mention]) -> bool:
    if not before or not before[-1].means(Part.ARTICLE, "the"):
        return False
    return len(before) == 1 or before[-2].part in (Part.JOINT, Part.MARK)


def _acts(meaning: str, after: Mention) -> bool:
    """'The second at Fang' does, but 'the two at Short' are told apart by where they are."""
    is_described = after.part is Part.BEING and meaning != "both"
    return after.part in _PREDICATES or is_described or (meaning != "both" and after.means(Part.LINK, "at", "to"))
