"""What a player says of how a unit stands, which is no order: 'Lance (L9)', 'Hope: hull 300, Long 2'."""

from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.candidates import StatedPosition
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.pasted.sections import Section
from gmsheets.orders.reader.vocabulary.game_words import IN_FLIGHT_TERM


def news_in(statement: Statement, page: Page) -> list[Mention]:
    """Its details, apart from those that only describe its subject."""
    if page.section is Section.STATUS or _gives_location(statement):
        return []
    if statement.has(Part.FIGURE, "status") and statement.has(Part.TERM, IN_FLIGHT_TERM):  # 5/8 SP, missile inbound
        return statement.things if statement.has(Part.DICE) else []
    if statement.has(Part.FIGURE, "status"):
        return [each for each in statement.things if _points_somewhere(each)]
    return [each for each in statement.things if not _describes_subject(each, statement, page)]


def _gives_location(statement: Statement) -> bool:
    """As in 'Lysander - Halden, D8, facing west'."""
    has_system = any(each.part is Part.SYSTEM and not each.link for each in statement.things)
    is_going = any(each.link == "to" for each in statement.things)
    return has_system and statement.has(Part.PLACE) and not is_going


def _points_somewhere(detail: Mention) -> bool:
    if detail.part is Part.PLACE:
        return detail.link == "to"
    return detail.part is Part.WEAPON or detail.link in ("at", "to")


def _describes_subject(detail: Mention, statement: Statement, page: Page) -> bool:
    names = statement.subject_names
    if detail.part is Part.UNIT:
        return detail.is_kind and not detail.link and not names.isdisjoint(detail.values)
    if detail.part is not Part.PLACE:
        return False
    if detail.about and detail.about not in statement.subjects:
        return True
    positions = page.battlefield.cast.positions
    return detail.link != "to" and any(positions.get(name) in detail.values for name in names)


def note_positions(statement: Statement, taken: set[Mention], page: Page) -> None:
    is_status = _is_status(statement, page)
    for place in statement.details:
        if place.part is not Part.PLACE or place in taken or place.link == "not":
            continue
        names = list(statement.subject_names) if place.link == "from" or is_status else []
        if place.about:
            names = list(place.about.values)
        if len(names) == 1:
            page.findings.append(StatedPosition(names[0], place.values, page.line))


def _is_status(statement: Statement, page: Page) -> bool:
    return not statement.verbs and not news_in(statement, page) and len(statement.strange_words) <= 1
