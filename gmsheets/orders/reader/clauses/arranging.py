"""Gives a statement the subject that stands in its neighbour, and puts each in the order in which it is to happen."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement


def arranged(
    statements: Sequence[Statement], words: Sequence[Mention], is_own: Callable[[Mention], bool]
) -> list[Statement]:
    ordered = list(statements[:1])
    for statement in statements[1:]:
        last = ordered[-1]
        antecedent = _antecedent(statement, last, words)
        if last.is_purpose_only:
            ordered[-1] = replace(statement, subjects=last.subjects, has_mark=last.has_mark)
        elif antecedent and _is_spoken_of_in(last, antecedent):
            ordered.append(_said_of(antecedent, statement, is_own))
        elif len(ordered) == 1 and _awaits_subject(last, statement):
            opening = replace(last, subjects=statement.subjects)
            ordered = [statement, opening] if last.words[0].joint == "then" else [opening, statement]
        elif statement.comes_first and not statement.subjects:
            ordered.insert(-1, replace(statement, subjects=last.subjects, causers=last.causers))
        else:
            ordered.append(statement)
    _hand_on_exceptions(ordered)
    return ordered


def _hand_on_exceptions(statements: list[Statement]) -> None:
    """For 'Except for Pike, which moves to Short, all ships fire'."""
    if not statements:
        return
    first, *others = statements
    if first.subjects or first.verbs:
        return
    for statement in others:
        if any(subject.is_plural for subject in statement.subjects):
            statement.excepted += first.excepted


def _is_spoken_of_in(statement: Statement, unit: Mention) -> bool:
    """As an object, or as a new name: 'splits off 6 as Gold Wing'."""
    is_new_name = statement.has(Part.REASON, "as") and unit in statement.subjects
    return is_new_name or unit in (*statement.details, *statement.excepted)


def _said_of(antecedent: Mention, statement: Statement, is_own: Callable[[Mention], bool]) -> Statement:
    """The statement with that subject. It is a mere remark, unless it tells what the author's unit does."""
    is_order = is_own(antecedent) and not antecedent.is_possessive and _tells_a_deed(statement)
    return replace(statement, subjects=[antecedent], is_reason=not is_order)


def _awaits_subject(opening: Statement, main: Statement) -> bool:
    """As in 'After moving to Short, Pike fires'."""
    if opening.subjects or not opening.verbs or not main.subjects or main.joint != "comma" or main.is_subordinate:
        return False
    is_participle = opening.verbs[0].form is Form.GERUND or opening.words[0].text.lower() == "having"
    return is_participle and not _may_have_another_subject(opening) and opening.words[0].link in ("", "after")


def _may_have_another_subject(opening: Statement) -> bool:
    names_unit = any(each.part is Part.UNIT and not each.link for each in opening.things)
    return names_unit or bool(opening.strange_lead) or opening.has_any(Part.SPEAKER, Part.BEING)


def _antecedent(statement: Statement, last: Statement, words: Sequence[Mention]) -> Mention | None:
    """Gold, in 'launches Gold, who fly to Short' and in 'covers Gold's attack on Fang'."""
    first = statement.words[0]
    before = words[words.index(first) - 1]
    if before.part is not Part.UNIT or statement.subjects or not statement.verbs:
        return None
    if first.text.lower() in ("who", "which"):
        return before
    is_object = bool(last.verbs and last.subjects) and before.link != "for"
    return before if is_object and _is_deed_of(before, first) else None


def _is_deed_of(unit: Mention, word: Mention) -> bool:
    """As in 'Gold's attack'."""
    return unit.is_possessive and word.part is Part.VERB and not word.joint and not word.link


def _tells_a_deed(statement: Statement) -> bool:
    """'Who flanks' does. 'Who is retreating' may only describe."""
    is_present = statement.verbs[0].form in (Form.BASE, Form.SINGULAR) and not statement.strange_lead
    return is_present and not (statement.has(Part.BEING) or statement.has(Part.HELPER, "modal"))
