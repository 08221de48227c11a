"""A word that the game does not know may be a statement's real verb, or its real subject."""

from itertools import pairwise

from gmsheets.core.speech import Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.context import Context
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.drafts.strangers import ask_about_stranger, is_for_a_stranger
from gmsheets.orders.reader.vocabulary.game_words import EVERY_WEAPON, HANGAR_ACTIONS, HOLD, ROLL

_USING = ("use", "using", "activat", "trigger", "pop", "spend")
_LONGEST_LEAD = 3  # unknown words before a verb that has no subject of its own


def allow_for_strange_words(fit: Fit, stated: Statement, context: Context, follows_order: bool, in_line: bool) -> None:
    """Drops the fit's orders, or asks about them. `follows_order` is within the sentence."""
    if not fit.drafts:
        return
    if fit.is_holding:
        _loosen_hold(fit, stated)
    if _uses_something_unknown(stated):
        fit.ask(f"It is not clear what is meant by {_quoted(stated.strange_lead)}. Is this the whole order?")
    if target := _unknown_target(fit, stated):
        fit.ask(f"It is not clear which unit {quoted(target.text)} is. Has each row the right target?")
    if fit.has_own_subject and fit.drafts[0].action == ROLL and (stated.things or stated.has(Part.DICE)):
        return
    if fit.has_own_subject:
        _with_subject(fit, stated)
    else:
        _without_subject(fit, stated, context, follows_order, in_line)


def _quoted(words: list[Mention]) -> str:
    return quoted(" ".join(word.text for word in words))


def _has_details(fit: Fit) -> bool:
    return any(each.part is not Part.TERM and not each.is_aside for each in fit.taken)


def _loosen_hold(fit: Fit, stated: Statement) -> None:
    """'Stay together' forbids no move."""
    others = (*stated.strange_words, *stated.verbs)
    if stated.verbs and any(word.start > stated.verbs[0].start and not word.joint for word in others):
        fit.lack = ""
        for draft in fit.drafts:
            draft.forgoes = (HOLD,)


def _uses_something_unknown(stated: Statement) -> bool:
    """As in 'uses her experimental phase cloak to move to C5'."""
    for word in stated.words:
        if word.part is Part.CAUSE and word.text.lower().startswith(_USING):
            return sum(each.start > word.start for each in stated.strange_lead) >= _LONGEST_LEAD
    return False


def _unknown_target(fit: Fit, stated: Statement) -> Mention | None:
    """As 'her' is in 'ions at her and quads at Fang', if it stands for no unit. Those guns would go to Fang."""
    opening = _before_the_target(fit, stated)
    for before, word in pairwise(opening):
        if _stands_as_target(word, before) and _has_more_guns(opening, word):
            return word
    return None


def _before_the_target(fit: Fit, stated: Statement) -> list[Mention]:
    targets = {draft.target for draft in fit.drafts}
    aims = [each.start for each in fit.taken if each.part is Part.UNIT and not targets.isdisjoint(each.values)]
    return [each for each in stated.words if each.start < min(aims, default=0)]


def _has_more_guns(words: list[Mention], target: Mention) -> bool:
    """Whether a joint and a weapon come after it."""
    rest = [each for each in words if each.start > target.start]
    return any(each.is_jointed for each in rest) and any(each.part is Part.WEAPON for each in rest)


def _stands_as_target(word: Mention, before: Mention) -> bool:
    if word.part not in (Part.PRONOUN, Part.UNKNOWN) or word.joint or word.is_aside:
        return False
    if word.link:
        return word.link == "at" and before.part in (Part.VERB, Part.WEAPON)
    may_be_unit = word.part is Part.PRONOUN or word.article == "that" or word.text.istitle()
    return may_be_unit and before.part is Part.VERB


def _with_subject(fit: Fit, stated: Statement) -> None:
    lead = stated.strange_lead
    if not stated.verbs and not fit.taken and all(draft.continues for draft in fit.drafts):  # he said
        fit.drafts = []
    elif not stated.verbs and not fit.is_holding and not _is_sure_without_verb(fit, stated):
        fit.is_guess = True
        fault = f"{_quoted(lead)} is no action that gmsheets knows" if lead else "No action is named"
        fit.ask(f"{fault}. Is this the order?")
    elif _only_mentions_a_deed(stated) or _describes_its_gear(fit, stated):
        fit.drafts = []
    elif lead and not _has_details(fit) and _may_be_anothers_deed(fit, stated):
        fit.is_loose = True


def _only_mentions_a_deed(stated: Statement) -> bool:
    """As in 'nobody expected an attack by Gold', where the verb is a noun."""
    if not stated.strange_lead or stated.subjects or stated.has(Part.CAUSE):
        return False
    return all(verb.article and verb.joint != "comma" for verb in stated.verbs)


def _may_be_anothers_deed(fit: Fit, stated: Statement) -> bool:
    """As in 'Anvil's captain withdraws', or 'cadets learn to retreat from a ship'."""
    if stated.subjects:
        return any(each.is_possessive for each in stated.subjects)
    return any(each.link == "from" or each.article == "a" for each in fit.statement.subjects)


def _describes_its_gear(fit: Fit, stated: Statement) -> bool:
    """As in 'the Mandrake's deflectors are still cooling'."""
    is_owned = any(each.is_possessive for each in stated.subjects)
    return is_owned and stated.has(Part.BEING) and bool(stated.strange_words) and not _has_details(fit)


def _is_sure_without_verb(fit: Fit, stated: Statement) -> bool:
    """'The Steadfast turns her guns on the Malice' and 'Pike lurches to Long 1' can mean nothing else."""
    telling = (Part.WEAPON, Part.TERM) if len(stated.strange_lead) < _LONGEST_LEAD else (Part.WEAPON,)
    if any(each.means(Part.TERM, EVERY_WEAPON) for each in fit.taken):
        return True
    if any(map(_is_destination, fit.taken)) or any(each.part in telling for each in fit.taken):
        return True
    if all(draft.action in HANGAR_ACTIONS for draft in fit.drafts):
        return True
    return _is_plain_correction(stated) or _sends_something(fit, stated) or _is_signposted(fit, stated)


def _is_plain_correction(stated: Statement) -> bool:
    """As in 'make that the Reaver', or 'make that C6 for Pike, not B6'."""
    is_for_a_unit = any(each.link == "for" for each in stated.things)
    says_what_changes = stated.has(Part.CHANGE, "instead") and (bool(stated.rejected) or is_for_a_unit)
    return (stated.is_bare_correction or says_what_changes) and not stated.strange_lead


def _is_destination(word: Mention) -> bool:
    return word.part in (Part.PLACE, Part.SYSTEM) and word.link == "to"


def _sends_something(fit: Fit, stated: Statement) -> bool:
    """As in 'sends the mechs after Thunder'."""
    is_sending = any(each.part is Part.CAUSE and each.text.lower().startswith("sen") for each in stated.words)
    is_aimed = any(each.part is Part.UNIT and each.link in ("at", "after") for each in fit.taken)
    return is_sending and is_aimed and all(each.article in ("the", "its") for each in stated.strange_lead)


def _is_signposted(fit: Fit, stated: Statement) -> bool:
    has_signpost = stated.has_mark or any(each.link or each.part is not Part.UNIT for each in fit.taken)
    has_signpost |= any(each.text.lower().startswith("same") for each in fit.taken)
    has_borrowed = bool(fit.statement.verbs) or not stated.subjects
    return (has_signpost or has_borrowed) and not stated.strange_lead and not stated.has(Part.BEING)


def _without_subject(fit: Fit, stated: Statement, context: Context, follows_order: bool, in_line: bool) -> None:
    if fit.drafts[0].action == ROLL:
        if not stated.things and not stated.verbs:
            fit.drafts = []
    elif is_for_a_stranger(fit, stated, context, follows_order):
        ask_about_stranger(fit, stated)
    else:
        _allow_for_chatter(fit, stated, context, follows_order, in_line)


def _allow_for_chatter(fit: Fit, stated: Statement, context: Context, follows_order: bool, in_line: bool) -> None:
    is_chatter = _is_chatter(fit, stated, context, follows_order)
    is_vague = is_chatter and not _is_aimed(fit)
    if is_vague and _may_be_first_beneath_its_name(fit, stated, context):
        fit.ask(f"It is not clear what is meant by {_quoted(stated.strange_words)}. Is this the order?")
    elif is_vague or _is_no_deed(fit, stated, follows_order):
        fit.drafts = []
    if _is_stray(fit, stated):
        _ask_about_stray(fit, stated, is_headed=in_line or context.has_heading or bool(context.line_actors))
    is_correction = stated.has(Part.CHANGE, "instead")
    fit.is_loose |= is_chatter and not is_correction and not _may_lead_with_adverb(stated, context, follows_order)


def _may_be_first_beneath_its_name(fit: Fit, stated: Statement, context: Context) -> bool:
    awaits_orders = bool(context.unit_heading) and context.orders.keys().isdisjoint(fit.actors)
    is_terse = len(stated.words) == 2 and len(stated.verbs) == 1
    return awaits_orders and is_terse and not fit.is_holding


def _is_aimed(fit: Fit) -> bool:
    """A unit that the story is only set aboard is no target."""
    is_setting = all(each.part is Part.UNIT and each.link == "in" for each in fit.taken if each.part is not Part.TERM)
    return _has_details(fit) and not is_setting


def _may_lead_with_adverb(stated: Statement, context: Context, follows_order: bool) -> bool:
    lead = len(stated.strange_lead)
    return (follows_order and lead <= _LONGEST_LEAD) or (bool(context.unit_heading) and lead == 1)


def _is_chatter(fit: Fit, stated: Statement, context: Context, follows_order: bool) -> bool:
    """Whether its unknown words may hide another subject or verb."""
    lead = stated.strange_lead
    is_led_by_verb = follows_order and len(lead) == 1 and _may_be_verb(lead[0])
    if lead and not is_led_by_verb:
        return True
    is_adrift = not (_has_details(fit) or follows_order or context.unit_heading)
    return is_adrift and bool(stated.strange_words)


def _may_be_verb(word: Mention) -> bool:
    """As in ', diverting all power' or 'and diverts all power'."""
    return word.text.endswith("ing") or (word.text.endswith("s") and word.joint == "and" and not word.article)


def _is_no_deed(fit: Fit, stated: Statement, follows_order: bool) -> bool:
    """As with 'it is a long retreat', or 'in the first attack'."""
    if _has_details(fit):
        return stated.has(Part.BEING) and not stated.verbs
    is_put_to_use = follows_order and all(verb.link == "with" for verb in stated.verbs)  # using her alpha strike
    is_spoken_of = stated.has(Part.SPEAKER) and not stated.has(Part.CAUSE) and _has_only_the_nouns(stated)
    return stated.has(Part.BEING) or is_spoken_of or (stated.has_only_nouns and not is_put_to_use)


def _has_only_the_nouns(stated: Statement) -> bool:
    """As in 'you roll the retreats'."""
    return bool(stated.verbs) and all(verb.article == "the" for verb in stated.verbs)


def _ask_about_stray(fit: Fit, stated: Statement, *, is_headed: bool) -> None:
    is_about_speaker = stated.has(Part.SPEAKER) and not stated.has(Part.CAUSE)  # I'm on nights
    if is_about_speaker and _has_details(fit):
        fit.is_guess = True
        fit.ask("This names no unit and no action. Is it an order?")
    elif not is_headed and not any(each.is_rest for each in stated.things):  # the other 8 at Fang
        fit.ask("This names no unit. Is it for this one?")
    elif stated.strange_lead and not _is_sure_without_verb(fit, stated):  # and keeps an eye on the Reaver
        fit.ask(f"{_quoted(stated.strange_lead)} is no action that gmsheets knows. Is this the order?")


def _is_stray(fit: Fit, stated: Statement) -> bool:
    """A bare place or target on a line of its own, with nothing to say that it is a correction."""
    has_weapon = any(each.part in (Part.WEAPON, Part.SYSTEM) for each in fit.taken)
    adds_nothing = not _has_details(fit) and all(draft.continues for draft in fit.drafts)
    is_correction = stated.has(Part.CHANGE) or (
        stated.has(Part.NOT) and bool(stated.things_of(Part.PLACE) or stated.rejected)
    )
    return not (stated.verbs or has_weapon or adds_nothing or is_correction or fit.is_holding)
