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
        antecedent = _antecedent(statement, words)
        if last.is_purpose_only:
            ordered[-1] = replace(statement, subjects=last.subjects, has_mark=last.has_mark)
        elif antecedent and antecedent in (*last.details, *last.excepted) and is_own(antecedent):
            ordered.append(replace(statement, subjects=[antecedent], is_reason=not _tells_a_deed(statement)))
        elif statement.comes_first and not statement.subjects:
            ordered.insert(-1, replace(statement, subjects=last.subjects, causers=last.causers))
        else:
            ordered.append(statement)
    return ordered


def _antecedent(statement: Statement, words: Sequence[Mention]) -> Mention | None:
    """Gold, in 'launches Gold, who fly to Short'."""
    first = statement.words[0]
    if first.text.lower() not in ("who", "which") or statement.subjects or not statement.verbs:
        return None
    before = words[words.index(first) - 1]
    return before if before.part is Part.UNIT else None


def _tells_a_deed(statement: Statement) -> bool:
    """'Who flanks' does. 'Who is retreating' may only describe."""
    is_present = statement.verbs[0].form in (Form.BASE, Form.SINGULAR) and not statement.strange_lead
    return is_present and not (statement.has(Part.BEING) or statement.has(Part.HELPER, "modal"))
