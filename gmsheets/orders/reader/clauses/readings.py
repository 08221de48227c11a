"""The ways to read a statement, when it leaves its subject or its verb to be understood."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.context import Context, units_called
from gmsheets.orders.reader.clauses.pronouns import units_meant
from gmsheets.orders.reader.clauses.statement import Statement

_AGENT_LINKS = ("by", "for")
_MEANS_LINKS = ("with", "from", "of")


def with_subjects(statement: Statement, context: Context, is_in_line: bool) -> Iterator[Statement]:
    """Each way to tell who acts, likeliest first."""
    corrected = _corrected(statement, context)
    if statement.subjects:
        if corrected and not any(map(context.is_own, statement.subject_names)):
            yield _aimed_at(statement.subjects, corrected, statement)
        yield from _with_stated_subjects(statement, context)
        return
    inherited = corrected or _sending_units(statement) or context.inherited(is_in_line)
    for subjects in _unstated_subjects(statement, inherited, context, is_in_line):
        details = [each for each in statement.details if each not in subjects]
        yield replace(statement, subjects=subjects, details=details)


def _sending_units(statement: Statement) -> list[Mention]:
    return [each for each in statement.causers if each.part is Part.UNIT]


def _aimed_at(targets: list[Mention], subjects: list[Mention], statement: Statement) -> Statement:
    """The statement as if it were written 'subjects: targets'."""
    return replace(statement, subjects=subjects, details=[*targets, *statement.details], has_mark=True)


def _corrected(statement: Statement, context: Context) -> list[Mention]:
    """'M10, not M9' is for the last unit that was sent to M9."""
    rejected = statement.rejected
    if not rejected:
        units = {unit for unit, _ in context.aims}  # 'make that the Reaver', if only one unit has an order
        return units_called(list(units)) if len(units) == 1 and statement.is_bare_correction else []
    return next((units_called([unit]) for unit, target in reversed(context.aims) if target in rejected), [])


def _with_stated_subjects(statement: Statement, context: Context) -> Iterator[Statement]:
    causers = [unit for each in statement.causers for unit in units_meant(each, context)]
    if turned := _with_others_as_targets(statement, causers, context):
        yield turned
    agents = [replace(each, link="by") for each in causers]
    yield replace(statement, details=[*statement.details, *agents])


def _with_others_as_targets(statement: Statement, causers: list[Mention], context: Context) -> Statement | None:
    """In 'Avenger, Reaver, ions' and 'Avenger gives Reaver a broadside', the second name is the target."""
    own = list(filter(context.may_own, statement.subjects))
    others = [each for each in statement.subjects if each not in own]
    if causers and not own:
        return replace(statement, subjects=causers, details=[*others, *statement.details])
    subjects = own or context.unit_heading
    if subjects and others and not statement.verbs:
        return _aimed_at(others, subjects, statement)
    return None


def _unstated_subjects(
    statement: Statement, inherited: list[Mention], context: Context, is_in_line: bool
) -> list[list[Mention]]:
    own = list(filter(context.may_own, statement.things_of(Part.UNIT)))
    named = [_means(own), _direct_objects(own), _stray(own, statement)]
    is_under_a_name = any(not each.is_kind for each in context.unit_heading)
    carries_on = (is_in_line or is_under_a_name) and not context.actors_were_sent
    carries_on = carries_on and not (statement.has(Part.SPEAKER) and not statement.joint)  # I'll pull Gold out
    others = [inherited, *named] if carries_on else [*named, inherited]
    fronted = [each for each in own[:1] if not context.unit_heading and _sets_the_scene(each, statement)]
    signed = [] if is_in_line or context.unit_heading else _named_at_the_end(statement, context)
    return [each for each in (_agents(own), _armed(own, statement), fronted, signed, *others) if each]


def _named_at_the_end(statement: Statement, context: Context) -> list[Mention]:
    """As in 'Fire at Fang (Pike)'."""
    asides = [each for each in statement.words if each.is_aside]
    is_lone_name = asides == statement.words[-1:] and asides[0].part is Part.UNIT and not asides[0].link
    return asides if is_lone_name and bool(statement.things) and context.may_own(asides[0]) else []


def _agents(own: list[Mention]) -> list[Mention]:
    """As in 'an attack by Gold'."""
    return _with_company([each for each in own if each.link in _AGENT_LINKS or _owns_the_means(each)], own)


def _owns_the_means(unit: Mention) -> bool:
    """As in 'fire Pike's ions', and unlike 'exit through Pike's point'."""
    return unit.is_possessive and unit.link not in ("via", "through", "near", "to")


def _armed(own: list[Mention], statement: Statement) -> list[Mention]:
    """As in 'the ions of the Avenger'."""
    pairs = pairwise(statement.words)
    return [unit for weapon, unit in pairs if weapon.part is Part.WEAPON and unit in own and unit.link == "of"]


def _means(own: list[Mention]) -> list[Mention]:
    """As in 'attack with Gold'."""
    means = [each for each in own if each.link in _MEANS_LINKS and not (each.link == "with" and each.joint == "comma")]
    return _with_company(means, own)


def _direct_objects(own: list[Mention]) -> list[Mention]:
    """As in 'move Gold'. In 'split 6 fighters off Gold', the fighters are only Gold's."""
    units = [each for each in own if not each.link]
    described = [kind for kind, unit in pairwise(units) if _describes(kind, unit)]
    return [each for each in units if each not in described]


def _describes(kind: Mention, unit: Mention) -> bool:
    return kind.is_kind and not unit.joint and unit.value in kind.values


def _stray(own: list[Mention], statement: Statement) -> list[Mention]:
    """The first unit, if 'at' leads to it and there is a place but no verb."""
    return [each for each in own[:1] if each.link == "at" and not statement.verbs and statement.has(Part.PLACE)]


def _sets_the_scene(unit: Mention, statement: Statement) -> bool:
    """As in 'Aboard the Tithe, the gunners open fire' or 'About Pike, please attack'."""
    comes_first = unit is statement.things[0] and all(verb.start > unit.start for verb in statement.verbs)
    is_opening = not statement.joint and not unit.joint and len(statement.things) + len(statement.verbs) > 1
    return comes_first and is_opening and unit.link in ("in", "at", "near", "of") and not unit.is_kind


def _with_company(linked: list[Mention], own: list[Mention]) -> list[Mention]:
    """'With Gold and Blue' has its preposition only once."""
    company = list(linked)
    for before, unit in pairwise(own):
        if before in company and unit.joint in ("and", "comma") and not unit.link and not before.is_possessive:
            company.append(unit)
    return company


def with_verbs(statement: Statement, heading: Statement | None, before: Statement | None) -> Iterator[Statement]:
    """A statement with no verb may borrow that of its heading, or of the statement before it."""
    if statement.verbs:
        yield statement
        if heading and not statement.things_of(Part.UNIT):
            yield replace(statement, details=[*statement.details, *heading.details])
        return
    if heading:
        yield _under_heading(statement, heading)
    if statement.has(Part.WEAPON) or _is_sent_somewhere(statement):  # either is verb enough
        yield statement
    if before and _may_borrow(statement, before):
        yield replace(statement, verbs=before.verbs)
    yield statement


def _is_sent_somewhere(statement: Statement) -> bool:
    """As in 'Dart to C5'."""
    is_only_places = all(each.part is Part.PLACE for each in statement.things)
    return bool(statement.subjects) and is_only_places and any(each.link == "to" for each in statement.things)


def _may_borrow(statement: Statement, before: Statement) -> bool:
    """'And Dart at Fang' may. 'And Dart hops to C5' has a verb of its own, though it is an unknown one."""
    has_own_verb = any(each.start > statement.start_of_subject and not each.link for each in statement.strange_lead)
    is_sent_somewhere = has_own_verb and any(each.link == "to" for each in statement.things_of(Part.PLACE))
    has_details = any(each.link != "by" for each in statement.things)
    return bool(before.verbs) and has_details and not is_sent_somewhere and before.time != "past"


def _under_heading(statement: Statement, heading: Statement) -> Statement:
    """With the heading's verbs, and each kind of detail that the statement lacks."""
    parts = {each.part for each in statement.things}
    lent = [each for each in heading.details if each.part not in parts]
    return replace(statement, verbs=heading.verbs, details=[*statement.details, *lent])
