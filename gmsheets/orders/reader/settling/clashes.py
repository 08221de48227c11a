"""Whether two orders for one unit say the same, can stand together, or cannot."""

from gmsheets.core.dialect import Dialect
from gmsheets.core.speech import Draft, Part
from gmsheets.orders.reader.drafts.candidates import MISSPELT, REFUSAL, Candidate, Clue, Revision
from gmsheets.orders.reader.vocabulary.game_words import BOMB, FIRE, HOLD, MOVE


def is_twin(old: Candidate, new: Candidate) -> bool:
    """Whether it is one order, said twice. '10 ions at Reaver, and 10 more' is not."""
    is_more_guns = old.line is new.line and bool(old.draft.count) and old.is_for_group == new.is_for_group
    may_be_anothers = new.clue is not Clue.WHOLE and MISSPELT in new.draft.marks
    if (
        is_more_guns
        or may_be_anothers
        or old.draft.action != new.draft.action
        or old.draft.forgoes != new.draft.forgoes
    ):
        return False
    return _says_the_same(old.draft, new.draft, is_one_post=old.post == new.post)


def _says_the_same(one: Draft, other: Draft, *, is_one_post: bool) -> bool:
    """For two drafts of one action. Within a post, one may leave out what the other has said."""
    if one.action == BOMB and not (one.target and other.target):
        return True
    if one.target != other.target:
        return False
    if one.with_ == other.with_ and one.count == other.count:
        return True
    return is_one_post and one.action != FIRE and not (one.with_ and other.with_)


def clash(old: Candidate, new: Candidate, dialect: Dialect) -> bool:
    is_later = old.post != new.post or (new.change is not Revision.NONE and old.line is not new.line)
    if old.draft.action == HOLD:
        is_firm = is_later or _is_exception(old, new)
        return _forbids(old.draft, new.draft, is_firm) and not _goes_on_from_hold(old, new)
    if new.draft.action == HOLD:
        is_firm = is_later or _is_afterthought(old, new) or _is_exception(new, old)
        return _forbids(new.draft, old.draft, is_firm) and not _is_next_step(old, new, new.draft)
    if dialect.contradicts(old.draft, new.draft):
        return True
    return _gives_way(old, new, is_later) and dialect.spoils(old.draft, new.draft)


def _gives_way(old: Candidate, new: Candidate, is_later: bool) -> bool:
    """Whether one of them outranks the other, as the later or as the unit's own."""
    is_addition = old.post == new.post and new.change is Revision.EDIT and "also" in new.said.lower()
    return (is_later and not is_addition) or old.is_for_group != new.is_for_group


def _forbids(hold: Draft, other: Draft, is_firm: bool) -> bool:
    """A bare 'hold' that is not firm may mean only 'do not move'. A turn on the spot is no move."""
    if other.action == HOLD:
        return False
    if is_firm and not hold.forgoes:
        return True
    return other.action in (hold.forgoes or (MOVE,)) and (other.action != MOVE or bool(other.target))


def _is_afterthought(old: Candidate, hold: Candidate) -> bool:
    """As in 'Pike fires at the Reaver. Pike does nothing.'"""
    is_same_sentence = old.line is hold.line and old.sentence == hold.sentence
    return hold.has_subject and not is_same_sentence and old.is_for_group == hold.is_for_group


def _is_exception(hold: Candidate, other: Candidate) -> bool:
    """As in 'All ships fire at the Reaver. Pike holds.'"""
    return hold.has_subject and other.is_for_group and not hold.is_for_group


def _goes_on_from_hold(hold: Candidate, new: Candidate) -> bool:
    """As in 'holds her fire until Long 2, then fires'."""
    may_move = hold.draft.forgoes and MOVE not in hold.draft.forgoes
    return bool(may_move and hold.line is new.line) or _is_next_step(hold, new, hold.draft)


def _is_next_step(old: Candidate, new: Candidate, hold: Draft) -> bool:
    """As in 'moves to C5 and holds there'."""
    is_same_subject = not new.has_subject or any(each.part is Part.PRONOUN for each in new.statement.words[:1])
    is_second_thought = new.change > old.change or new.statement.has_any(Part.CHANGE, Part.NOT)
    runs_on = old.line is new.line and is_same_subject and (new.change is Revision.NONE or not is_second_thought)
    return runs_on and REFUSAL not in hold.marks
