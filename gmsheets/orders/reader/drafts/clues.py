"""How much of an order there is in a statement that makes none."""

from gmsheets.core.report import Standing
from gmsheets.core.speech import Mention, Part
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.clauses.tense import is_past
from gmsheets.orders.reader.drafts.candidates import Clue
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.drafts.repeating import NO_LAST_ATTACK
from gmsheets.orders.reader.drafts.status import news_in


def clue_in(fit: Fit, page: Page) -> Clue | None:
    details = [each for each in news_in(fit.statement, page) if _is_telling(each, fit)]
    if _is_beside_the_point(fit, details, page) or _is_about_something_unknown(fit, details, page):
        return None
    has_verb = any(map(_is_predicate, fit.statement.verbs))
    if has_verb and details:
        return Clue.VERB_AND_DETAIL
    return _clue_for_actor(fit, page, has_verb=has_verb, has_details=bool(details)) if fit.actors else None


def _clue_for_actor(fit: Fit, page: Page, *, has_verb: bool, has_details: bool) -> Clue | None:
    statement = fit.statement
    if statement.has(Part.SAME) or fit.lack == NO_LAST_ATTACK:
        return Clue.VERB_AND_DETAIL
    if has_verb and _is_meant_for_the_actor(fit, page):
        return Clue.VERB
    if _only_describes(statement):
        return None
    if has_details and (_actor_is_subject(fit) or not statement.strange_words):
        return Clue.DETAIL
    return _clue_in_name(fit, page)


def _only_describes(statement: Statement) -> bool:
    return statement.has(Part.BEING) and not statement.has_mark and not statement.has(Part.WEAPON)


def _actor_is_subject(fit: Fit) -> bool:
    return fit.has_own_subject and not any(each.link for each in fit.statement.subjects)


def _clue_in_name(fit: Fit, page: Page) -> Clue | None:
    statement = fit.statement
    is_subject = _actor_is_subject(fit)
    if _sends_or_is_sent(fit):
        is_put_to_use = statement.strange_words and not is_past(statement) and not page.tone.is_amid_story
        return Clue.VERB_AND_DETAIL if is_put_to_use else Clue.VERB
    if is_subject and _is_told_to(statement) and not page.tone.is_amid_story:
        return Clue.VERB
    return Clue.NAME if _does_something(statement, is_subject, page) else None


def _sends_or_is_sent(fit: Fit) -> bool:
    statement = fit.statement
    is_impersonal = statement.words[0].text.lower() == "it" and statement.has(Part.NUMBER)  # it takes two posts
    return fit.has_own_subject and statement.has(Part.CAUSE) and _is_named(statement) and not is_impersonal


def _is_told_to(statement: Statement) -> bool:
    """As in 'Pike will make herself scarce', or 'Pike to show up'."""
    following = [each for each in statement.words if each.start > statement.start_of_subject]
    is_elided = [each.text for each in following] == ["does"]  # while she does so
    if not following or is_elided or not _is_named(statement) or is_past(statement):
        return False
    is_sent = following[0].link == "to" and (statement.has_mark or not following[0].article)
    return following[0].means(Part.HELPER, "") or is_sent


def _is_telling(detail: Mention, fit: Fit) -> bool:
    statement = fit.statement
    if detail.part in (Part.NUMBER, Part.TERM) and not fit.has_own_subject and not statement.verbs:
        return False
    if detail.part is Part.NUMBER and not fit.has_own_subject:
        return False
    if detail.part in (Part.NUMBER, Part.TERM):
        return bool(statement.verbs) or not statement.strange_words
    return not detail.is_kind or detail.part is Part.WEAPON or detail.link == "at"


def _is_predicate(verb: Mention) -> bool:
    """And no noun, as in 'a hit' or 'under fire'."""
    return not verb.is_aside and not verb.article and verb.link not in ("near", "of")


def _is_beside_the_point(fit: Fit, details: list[Mention], page: Page) -> bool:
    statement = fit.statement
    if statement.is_negated or statement.is_reason:
        return True
    if not statement.verbs:
        return statement.has(Part.NOT) or _only_gives_dice(fit, details, page)
    if details:
        return False
    is_signature = statement.strange_lead and statement.start_of_subject > statement.verbs[0].start
    return bool(is_signature) or _is_left_out_of_action(fit, page)


def _only_gives_dice(fit: Fit, details: list[Mention], page: Page) -> bool:
    statement = fit.statement
    if not statement.has(Part.DICE):
        return False
    names_enemy = any(each.part is Part.UNIT and not page.may_own(each) for each in details)
    is_first = any(name not in page.context.orders for name in fit.actors)
    is_new_attack = is_first and statement.has(Part.WEAPON) and bool(statement.strange_words)
    return not names_enemy and not is_new_attack


def _is_left_out_of_action(fit: Fit, page: Page) -> bool:
    """Its unit is docked or away, and nothing is said that could bring it in."""
    is_away = bool(fit.actors) and not _is_in_action(page.battlefield.units[fit.actors[0]])
    return is_away and not _has_rulebook_verb(fit.statement, page) and not fit.statement.has(Part.CAUSE)


def _is_in_action(unit: Standing) -> bool:
    return unit.targetable and unit.takes_orders


def _is_about_something_unknown(fit: Fit, details: list[Mention], page: Page) -> bool:
    """As in 'finally something goes right', on a line of its own."""
    statement = fit.statement
    if not fit.actors and len(statement.strange_words) > 2:  # shooting at a ship full of orphans, how typical
        return all(each.part is Part.UNIT and each.is_kind for each in details)
    if _has_known_actor(fit, page) or not statement.strange_lead:
        return False
    names_something = any(each.part in (Part.UNIT, Part.PLACE, Part.SYSTEM) for each in details)
    return bool(statement.verbs) and not names_something and not _has_rulebook_verb(statement, page)


def _has_known_actor(fit: Fit, page: Page) -> bool:
    """The statement names it, or its line or its list does."""
    return fit.has_own_subject or bool(page.in_line) or page.tone.is_listed


def _has_rulebook_verb(statement: Statement, page: Page) -> bool:
    return not all(verb.is_everyday for verb in page.battlefield.verbs_of(statement.verbs))


def _is_meant_for_the_actor(fit: Fit, page: Page) -> bool:
    """And not an exclamation after an order: 'Rolled 29. Blast.'"""
    statement = fit.statement
    if fit.has_own_subject:
        return True
    is_afterthought = statement.strange_lead or (page.in_line and not statement.joint)
    return _has_rulebook_verb(statement, page) and not is_afterthought


def _is_named(statement: Statement) -> bool:
    return not all(each.is_kind for each in statement.subjects)


def _does_something(statement: Statement, is_subject: bool, page: Page) -> bool:
    if _tags_along(statement, is_subject):
        return _is_named(statement)
    if not statement.strange_words or statement.has(Part.FIGURE, "status"):
        return False
    is_item_under_heading = bool(page.context.unit_heading and page.line.bullet and not page.in_line)
    comes_first = statement.start_of_subject < statement.strange_words[0].start
    return is_item_under_heading or (is_subject and comes_first and _is_named(statement))


def _tags_along(statement: Statement, is_subject: bool) -> bool:
    """As in 'to C5, followed by Pike', or 'to C5, and Pike'."""
    is_escort = statement.joint == "comma" and any(each.link == "by" for each in statement.subjects)
    is_lone_name = is_subject and bool(statement.joint) and len(statement.words) == 1
    return is_escort or is_lone_name
