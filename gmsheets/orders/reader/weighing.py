"""Which of a post's candidates are orders, which are story, and which the GM must be asked about."""

from collections.abc import Sequence

from gmsheets.orders.reader.battlefield import Battlefield
from gmsheets.orders.reader.candidates import Candidate, Clue, Voice
from gmsheets.orders.reader.sections import Section

_SHORT = 8  # words


def weigh(candidates: Sequence[Candidate], before: Sequence[Candidate], field: Battlefield) -> None:
    """`before` are the author's orders from earlier posts."""
    live = [each for each in candidates if each.stands]
    whole = [each for each in live if each.clue is Clue.WHOLE and not each.is_foreign]
    orders = _orders(whole, has_ordered=any(each.stands for each in before))
    for candidate in live:
        if candidate in orders:
            continue
        own = [each for each in (*before, *orders) if each.stands and each.draft.unit == candidate.draft.unit]
        if _deserves_question(candidate, own, orders):
            candidate.draft.ask(_question(candidate))
        else:
            candidate.is_story = True
        if candidate.is_foreign and candidate.stands:
            unit = field.units[candidate.draft.unit]
            candidate.draft.question = f"{unit.name} is {unit.owner}'s, and a post orders only its author's units. Delete this row, unless you allow it."


def _orders(whole: Sequence[Candidate], has_ordered: bool) -> list[Candidate]:
    """Those in the surest voice that the post has. A list does not shut out a plain sentence, but a summary does."""
    deeds = [each for each in whole if each.draft.action != "Hold"] or whole
    best = min((each.voice for each in deeds), default=Voice.PLAIN)
    if best is Voice.LISTED:
        listed = [each for each in whole if each.voice is Voice.LISTED]
        if any(each.section is Section.SUMMARY for each in listed):
            start = min(each.line.number for each in listed)
            whole = [each for each in whole if each.is_terse or (each.change.value > 1 and each.line.number > start)]
        plain = (each for each in whole if each.voice is Voice.PLAIN)
        return listed + [each for each in plain if each.change.value > 1 or not _echoes(each, listed)]
    weakest = Voice.TOLD if best is Voice.TOLD and not has_ordered else Voice.WORDY
    return [each for each in whole if each.voice <= weakest or (each.voice is Voice.TOLD and each.is_spoken and each.has_subject and not has_ordered and not _has_other(each, whole))]


def _has_other(spoken: Candidate, whole: Sequence[Candidate]) -> bool:
    return any(each.draft.unit == spoken.draft.unit and not each.is_spoken for each in whole)


def _echoes(candidate: Candidate, orders: Sequence[Candidate]) -> bool:
    """Whether it only tells again, with no more detail, what one of those orders says."""
    draft = candidate.draft
    for order in (each.draft for each in orders if each.draft.unit == draft.unit):
        is_alike = order.action == draft.action or candidate.clue is not Clue.WHOLE or "any mode" in draft.marks
        adds_detail = draft.with_ not in ("", order.with_) and candidate.voice is Voice.PLAIN and bool(order.with_)
        has_its_target = draft.target == order.target or (not draft.target and order.action == draft.action)
        if is_alike and has_its_target and not adds_detail:
            return True
    return False


def _deserves_question(candidate: Candidate, own: Sequence[Candidate], orders: Sequence[Candidate]) -> bool:
    voice, clue = candidate.voice, candidate.clue
    if candidate.is_foreign:
        return (
            clue is Clue.WHOLE
            and not candidate.is_for_group
            and candidate.draft.action != "Hold"
            and (voice is Voice.LISTED or (voice is Voice.PLAIN and _is_short(candidate, 12)))
        )
    if _echoes(candidate, own) and not candidate.draft.question.startswith(("Nothing is", "No unit")):
        return False
    if candidate.draft.action == "Hold" and clue is Clue.WHOLE:
        return False
    is_idle = all(each.draft.action == "Hold" and (voice <= Voice.PLAIN or each.line is candidate.line) for each in own) and (not own or clue > Clue.VERB)
    has_summary = any(each.section is Section.SUMMARY and each.voice is Voice.LISTED for each in orders)
    has_list = any(each.voice is Voice.LISTED for each in orders)
    if not candidate.draft.unit and has_list and voice is not Voice.LISTED:
        return False
    if voice is Voice.LISTED:
        return clue > Clue.NAME or is_idle
    if voice is Voice.PLAIN and (candidate.is_terse or not has_summary):
        is_likely = (
            clue > Clue.NAME or (_is_short(candidate, _SHORT) and not has_summary) or _shares_line(candidate, orders)
        )
        return (
            clue >= Clue.VERB_AND_DETAIL
            or (is_idle and is_likely)
            or (clue is Clue.DETAIL and _is_short(candidate, _SHORT))
        )
    if voice <= Voice.WORDY:
        if has_list:
            return clue is Clue.WHOLE and (is_idle or not has_summary)
        return bool(candidate.draft.unit) and (clue is Clue.VERB_AND_DETAIL or (is_idle and clue > Clue.NAME))
    if voice is Voice.TOLD:
        is_all_told = all(each.voice >= Voice.TOLD for each in orders)
        is_likely = clue is Clue.WHOLE or (clue >= Clue.VERB and is_all_told and bool(candidate.draft.unit))
        if clue is Clue.WHOLE and _shares_line(candidate, own) and not is_all_told:
            return True
        is_idle = is_idle or (is_all_told and clue is Clue.VERB_AND_DETAIL) or all(each.draft.action == "Hold" for each in own)
        if has_list and not (candidate.is_spoken and candidate.has_subject) and not candidate.is_terse:
            return False
        return is_likely and not has_summary and (is_idle or (not orders and clue is Clue.WHOLE))
    if has_summary and not _shares_line(candidate, orders) and candidate.section is Section.BODY:
        return False
    is_purpose = _shares_line(candidate, own) and candidate.draft.action != "Move"
    is_dated_plan = candidate.section is Section.PLANS or (bool(candidate.draft.question) and bool(orders))
    return clue is Clue.WHOLE and not is_dated_plan and (is_idle or (is_purpose and not _is_elsewhen(candidate)))


def _is_elsewhen(candidate: Candidate) -> bool:
    return "elsewhen" in candidate.draft.marks


def _is_short(candidate: Candidate, words: int) -> bool:
    return len(candidate.said.split()) <= words


def _shares_line(candidate: Candidate, orders: Sequence[Candidate]) -> bool:
    return any(each.line is candidate.line for each in orders)


def _question(candidate: Candidate) -> str:
    if candidate.voice is Voice.PASSING:
        return "This may be only a plan or a remark. Is it an order for this turn?"
    return "This reads as story, but it would make an order. Is it one?"
