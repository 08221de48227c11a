"""Which of a post's candidates are orders, which are story, and which the GM must be asked about."""

from collections.abc import Iterable, Sequence

from gmsheets.orders.reader.drafts.candidates import Candidate, Clue, Revision, Voice
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.judging.suspects import PostOrders, Suspect, echoes, grouped_by_unit
from gmsheets.orders.reader.vocabulary.game_words import HOLD


def weigh(page: Page) -> None:
    """Each candidate that is not taken for an order becomes story, or a question."""
    live = _standing(page.candidates)
    whole = [each for each in live if each.clue is Clue.WHOLE and not each.is_foreign]
    orders = PostOrders(_surest(whole, has_ordered_before=any(each.stands for each in page.before)))
    others = [each for each in live if each not in orders.members]
    earlier = grouped_by_unit(_standing(page.before)) if others else {}
    for candidate in others:
        unit = candidate.draft.unit
        own = [*earlier.get(unit, ()), *orders.by_unit[unit]]
        if Suspect(candidate, own, orders).deserves_question():
            _ask_about(candidate, page)
        else:
            candidate.is_story = True


def _standing(candidates: Iterable[Candidate]) -> list[Candidate]:
    return [each for each in candidates if each.stands]


def _ask_about(candidate: Candidate, page: Page) -> None:
    if candidate.is_foreign:
        unit = page.battlefield.units[candidate.draft.unit]
        rule = f"{unit.name} is {unit.owner}'s, and a post orders only its author's units."
        candidate.draft.question = f"{rule} Delete this row, unless you allow it."
    elif candidate.voice is Voice.PASSING:
        candidate.draft.ask("This may be only a plan or a remark. Is it an order for this turn?")
    else:
        candidate.draft.ask("This reads as story, but it would make an order. Is it one?")


def _surest(whole: Sequence[Candidate], has_ordered_before: bool) -> list[Candidate]:
    """Those in the surest voice that the post has."""
    best = _surest_voice(whole)
    if best is Voice.LISTED:
        return _list_and_additions(whole)
    prose = [each for each in whole if each.voice <= Voice.WORDY]
    if has_ordered_before:
        return prose
    told = [each for each in whole if each.voice is Voice.TOLD]
    return prose + (told if best is Voice.TOLD else _spoken_commands(told, whole))


def _surest_voice(whole: Sequence[Candidate]) -> Voice:
    """A Hold counts only if there is nothing else."""
    deeds = [each for each in whole if each.draft.action != HOLD] or whole
    return min((each.voice for each in deeds), default=Voice.PLAIN)


def _list_and_additions(whole: Sequence[Candidate]) -> list[Candidate]:
    listed = [each for each in whole if each.voice is Voice.LISTED]
    orders = PostOrders(listed)
    plain = [each for each in whole if each.voice is Voice.PLAIN]
    return listed + [each for each in plain if _adds_to(each, orders, listed[0].line.number)]


def _spoken_commands(told: Sequence[Candidate], whole: Sequence[Candidate]) -> list[Candidate]:
    """What a character tells a unit by name to do, if the post gives that unit no other order."""
    narrated = {each.draft.unit for each in whole if not each.is_spoken}
    spoken = [each for each in told if each.draft.unit not in narrated]
    addressed = {(each.line, each.draft.unit) for each in spoken if each.has_subject}
    return [each for each in spoken if (each.line, each.draft.unit) in addressed]


def _adds_to(sentence: Candidate, listed: PostOrders, first_line: int) -> bool:
    """A list does not shut out a plain sentence. A summary shuts out all but the tersest, and edits."""
    own = listed.by_unit[sentence.draft.unit]
    if sentence.change is not Revision.NONE and sentence.line.number > first_line:
        return True
    if sentence.draft.action == HOLD and own:
        return False
    return (sentence.is_terse or not listed.has_summary) and not echoes(sentence, own)
