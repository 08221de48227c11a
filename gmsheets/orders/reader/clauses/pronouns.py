"""Puts units and places in the stead of 'she', 'both', 'that cruiser' and 'the same hex'."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.clause import narrowed
from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.context import Context, units_called
from gmsheets.orders.reader.clauses.statement import Statement


def resolved(statement: Statement, context: Context) -> Statement:
    """The statement with units and places for its pronouns."""
    statement = _with_both_as_subject(statement)
    subjects = _subjects(statement, context)
    details: list[Mention] = []
    for each in _details_that_count(statement):
        details.append(_target_within(each, details, context) or _detail(each, subjects, context))
    if any(each.part is Part.SAME for each in statement.details):  # the same poor ship
        details = _with_kind_of_same(details)
    return replace(statement, subjects=subjects, details=details)


def _with_kind_of_same(details: list[Mention]) -> list[Mention]:
    """In 'the same squadron', the kind only tells which of the last targets is meant."""
    kinds = [each for each in details if each.part is Part.UNIT and each.is_kind and not each.text.endswith("s")]
    of_kind = {name for each in kinds for name in each.values}
    others = [each for each in details if each not in kinds]
    for same in (each for each in others if each.part is Part.UNIT and each.text.lower().startswith("same")):
        same.values = tuple(narrowed(same.values, of_kind.__contains__))
    return others


def _target_within(word: Mention, before: Sequence[Mention], context: Context) -> Mention | None:
    """For 'ions at Fang, and quads at the same target'."""
    enemies = [each for each in before if each.part is Part.UNIT and not context.may_own(each)]
    if word.part is not Part.SAME or word.value == "place" or not enemies:
        return None
    return replace(word, part=Part.UNIT, values=enemies[-1].values)


def _with_both_as_subject(statement: Statement) -> Statement:
    """For 'fire with both'."""
    both = [each for each in statement.details if each.means(Part.PRONOUN, "both", "all") and each.link == "with"]
    if statement.subjects or not both:
        return statement
    others = [each for each in statement.details if each not in both]
    return replace(statement, subjects=both, details=others)


def _subjects(statement: Statement, context: Context) -> list[Mention]:
    """In 'Pike and Dart, both fire', the last word adds nobody."""
    subjects = statement.subjects
    if len(subjects) > 2 and subjects[-1].means(Part.PRONOUN, "both", "all"):
        subjects = subjects[:-1]
    return [unit for each in subjects for unit in units_meant(each, context)]


def _details_that_count(statement: Statement) -> list[Mention]:
    """A pronoun counts only if a verb or a weapon may point at it."""
    if statement.verbs or statement.has(Part.WEAPON):
        return statement.details
    return [each for each in statement.details if each.part is not Part.PRONOUN]


def _is_one_of_a_kind(word: Mention) -> bool:
    """As 'the cruiser' is, unlike 'the cruisers' or 'Pike'."""
    return word.part is Part.UNIT and word.is_kind and not word.is_plural


def units_meant(subject: Mention, context: Context) -> list[Mention]:
    if subject.part is Part.EVERY:
        return [replace(subject, part=Part.UNIT)]
    if subject.means(Part.PRONOUN, "one", "former", "latter"):
        names = _candidates_for(subject, context)
        if len(names) > 1:  # 'she' could be any of them
            return [replace(subject, part=Part.UNIT, values=tuple(names))]
        return units_called(names) or context.unit_heading
    if subject.part is Part.PRONOUN:
        is_whole_force = subject.value == "both" and len(context.own) == 2
        units = units_called(_several(subject, context)) or context.unit_heading
        return units or units_called(list(context.own) if is_whole_force else [])
    return units_called(context.actors) if _points_back(subject, context.actors) else [subject]


def _candidates_for(pronoun: Mention, context: Context) -> list[str]:
    """Whom a pronoun that means one unit may stand for."""
    if pronoun.value == "one":
        return context.left_out or context.senders or context.actors
    if not context.pair:
        return [*context.actors, *context.objects]
    former, latter = context.pair
    return [former if pronoun.value == "former" else latter]


def _points_back(subject: Mention, actors: list[str]) -> bool:
    """As 'the cruiser' does, when a cruiser has just acted."""
    may_be_the_actor = subject.is_kind and not subject.is_plural and len(actors) == 1 and actors[0] in subject.values
    is_definite = subject.article in ("the", "that") and not subject.is_rest
    return may_be_the_actor and is_definite and subject.text.lower() != "flagship"


def _several(pronoun: Mention, context: Context) -> list[str]:
    """Whom 'they' or 'both' stands for."""
    if len(context.actors) != 1:
        return context.actors
    if pronoun.value == "all" and len(context.line_actors) > 1 and not context.has_launched:
        return context.line_actors
    if not context.objects:
        return [*context.former_actors, *context.actors] if pronoun.value != "many" else context.actors
    are_those_launched = context.has_launched and (pronoun.value != "both" or len(context.objects) == 2)
    return context.objects if are_those_launched else [*context.actors, *context.objects]


def _detail(word: Mention, subjects: Sequence[Mention], context: Context) -> Mention:
    if word.part is Part.PRONOUN:
        return _object_pronoun(word, subjects, context)
    if word.part is Part.SAME:
        return _same_as_before(word, context)
    if _is_one_of_a_kind(word) and word.article == "that":
        targets = tuple(name for name in context.targets if name in word.values)
        return replace(word, values=targets or word.values)
    return word


def _object_pronoun(pronoun: Mention, subjects: Sequence[Mention], context: Context) -> Mention:
    """'Her' or 'them' may be any unit that was lately spoken of."""
    is_new_subject = any(set(each.values).isdisjoint(context.actors) for each in subjects)
    earlier = [] if is_new_subject else context.former_actors
    if pronoun.means(Part.PRONOUN, "both", "all"):
        earlier = [*earlier, *context.orders]
    names = tuple(dict.fromkeys((*context.targets, *context.actors, *earlier, *context.objects)))
    part = Part.UNIT if names else Part.FILLER
    return replace(pronoun, part=part, values=names, is_aside=True, is_kind=True, is_plural=pronoun.value != "one")


def _same_as_before(word: Mention, context: Context) -> Mention:
    if word.value != "place" and context.targets:
        return replace(word, part=Part.UNIT, values=tuple(context.targets))
    if word.value == "place" and context.place:
        return replace(word, part=Part.PLACE, values=context.place.values)
    return word
