"""What a detail is to its statement: a unit's position, a count of units, a thing that is ruled out."""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile

from gmsheets.core.dialect import PLACING
from gmsheets.core.speech import Form, Mention, Part
from gmsheets.orders.reader.clauses.folding import THINGS
from gmsheets.orders.reader.clauses.negation import FLAT
from gmsheets.orders.reader.clauses.statement import Statement

_BEFORE_A_NOUN = ("with", "in", "at", "for", "of", "via")
_GUNS = (Part.WEAPON, Part.NUMBER, Part.TERM, Part.EVERY)


def is_chatter(word: Mention, lead: Sequence[Mention]) -> bool:
    """As in 'move to F5, I forgot she can do 2'. `lead` has the words since the last joint."""
    parts = {each.part for each in (*lead, word)}
    is_clause = Part.UNKNOWN in parts and not parts.isdisjoint((Part.SPEAKER, Part.BEING, Part.PRONOUN))
    is_clause |= Part.UNKNOWN in parts and word.is_kind and word.article == "a"  # did the sums on a cruiser
    is_idiom = word.text == "it" and len(lead) == 1 and not word.link  # legs it to F5
    return is_clause and not is_idiom and word.part not in (Part.DICE, Part.WEAPON) and not word.is_aside


def follows_strange_verb(word: Mention, lead: Sequence[Mention]) -> bool:
    """As in 'move to K11, stick with the Toaster'."""
    first = lead[0] if lead else word
    is_verb = first.part is Part.UNKNOWN and not first.link and not first.article and not first.text.endswith("ly")
    is_led_to = bool(word.link or word.article) and word.part in (Part.UNIT, Part.PLACE, Part.WEAPON)
    return is_verb and is_led_to and not word.is_aside


def tells_purpose(word: Mention, now: Statement) -> bool:
    """As in 'moves to J4 to screen the Wolves', or 'fires at Fang to take the heat off Gold'."""
    tail = (each for each in now.words if each.start > now.things[-1].start)
    is_infinitive = any(each.link == "to" and not each.article and each.text.islower() for each in tail)
    has_aim = any(each.part in (Part.PLACE, Part.UNIT) for each in now.things)
    return is_infinitive and word.part is Part.UNIT and has_aim


def _are_guns_with_a_verb(word: Mention, following: Sequence[Mention], now: Statement) -> bool:
    """As in 'fires at the Reaver, while her ions pound Fang'."""
    if not _may_open_with_guns(word) or not now.things_of(Part.UNIT, Part.PLACE):
        return False
    rest = _after_the_guns(word, following)
    if not rest or not _is_next_verb(rest[0]):
        return False
    if word.link and rest[0].form is not Form.GERUND:  # with the quads going for Fang
        return False
    return any(each.part is Part.UNIT for each in rest[1:3])


def _may_open_with_guns(word: Mention) -> bool:
    return word.part in _GUNS and word.is_jointed and word.link in ("", "with") and not word.is_aside


def _after_the_guns(first: Mention, following: Sequence[Mention]) -> list[Mention]:
    joints = ("",) if first.joint == "and" else ("", "and")
    parts = (*_GUNS, Part.HELPER, Part.BEING)
    return list(dropwhile(lambda each: each.part in parts and each.joint in joints, following))


def _is_next_verb(word: Mention) -> bool:
    """Whether it is a verb that the words just before it are the subject of."""
    return word.part is Part.VERB and not (word.is_aside or word.is_jointed or is_noun(word))


def follows_refusal(word: Mention, lead: Sequence[Mention], now: Statement) -> bool:
    """As in 'does not fire, back to Long 1', and unlike 'does not fire at Fang, Spite or the Reaver'."""
    joint = (lead[0] if lead else word).joint
    is_listed = any(each.part is word.part for each in now.things[-1:])
    if joint and now.has(Part.NOT, FLAT) and word.part in _GUNS:  # nothing at Fang and everything at Spite
        return True
    is_apart = joint in ("comma", "then", "while") and not is_listed and not word.is_aside
    return now.is_negated and is_apart and word.part in (Part.PLACE, Part.TERM, Part.WEAPON)


def is_for_the_sender(word: Mention, now: Statement) -> bool:
    """As in 'Pike sends out Gold, and ions at Fang' or 'takes Gold aboard, then forward 2'."""
    is_next_step = word.part in (Part.WEAPON, Part.TERM) and word.is_jointed and not word.link and not word.is_aside
    return (
        is_next_step
        and now.sends_its_subject
        and not now.things
        and all(each.part is Part.UNIT for each in now.subjects)
    )


def hands_on_the_order(word: Mention, after: Mention) -> bool:
    """As in 'and so does Pike', or 'same for Pike'."""
    is_comparison = word.text.lower().endswith(" as")
    names_unit = after.part is Part.UNIT and after.link in ("", "for") and not after.joint
    return word.means(Part.SAME, "") and names_unit and not is_comparison


def wishes_a_deed_of(word: Mention, after: Mention) -> bool:
    """As in 'I would like Pike to'."""
    is_wish = word.part is Part.HELPER and word.text.lower().endswith(("like", "want", "love", "prefer"))
    return is_wish and after.part is Part.UNIT and not after.link


def copies_in_its_turn(word: Mention) -> bool:
    """As in 'moves to C5 and does the same'."""
    return word.means(Part.SAME, "") and word.joint in ("and", "then") and not word.text.lower().startswith("same ")


def rule_out(word: Mention, now: Statement) -> None:
    """For 'not the ions' and 'not M9'."""
    word.link = "except" if word.part is Part.WEAPON else "not"
    word.is_aside |= word.part not in (Part.WEAPON, Part.NUMBER) and not now.is_empty


def is_left_out(unit: Mention, now: Statement) -> bool:
    """As in 'launches all fighters but not Gold', or 'the Talons attack Fang (not Talon 2)'."""
    groups = (each for each in (*now.subjects, *now.things) if each.part is Part.UNIT and each.is_plural)
    return unit.link == "not" and any(set(unit.values) < set(each.values) for each in groups)


def opens_an_attack(word: Mention, following: Sequence[Mention], now: Statement) -> bool:
    return _are_guns_with_a_verb(word, following, now) or _attacks_after_a_recap(word, following, now)


def _attacks_after_a_recap(word: Mention, following: Sequence[Mention], now: Statement) -> bool:
    """As 'lasers' does in 'Pike flanked last turn and lasers the Reaver'."""
    is_verb = word.part is Part.WEAPON and word.is_jointed and not word.link and not word.article
    has_object = any(each.part is Part.UNIT and not each.link and not each.joint for each in following[:1])
    return now.time == "past" and is_verb and has_object


def replace_mistake(word: Mention, now: Statement, lead: Sequence[Mention]) -> None:
    """For 'at Ember, no wait, make that the Hag'."""
    mistake = next((each for each in reversed(now.things) if each.part is word.part), None)
    if not mistake or word.part is Part.TERM or word.link == "not":
        return
    since = (each for each in (*now.words, *lead) if each.start > mistake.start)
    if any(map(_takes_back, since)):
        now.details.remove(mistake)
        word.link = word.link or mistake.link
        word.joint = mistake.joint
        mistake.link = "not"


def _takes_back(word: Mention) -> bool:
    return word.part is Part.CHANGE and word.text.lower() != "instead"


def placed_unit(place: Mention, before: Mention, now: Statement, is_own: Callable[[Mention], bool]) -> Mention | None:
    """The unit whose position this is, as in 'Lance (L9)' or 'fire at Ravage on N8'."""
    units = [word for word in now.words if word.part is Part.UNIT]
    if not units or not _may_be_position(place, before):
        return None
    unit = units[-1]
    if place.is_aside:
        return unit
    is_enemy = unit not in now.subjects and not is_own(unit)
    return unit if _says_where(place) and (is_enemy or not _has_deed(now)) else None


def _has_deed(now: Statement) -> bool:
    """'Put Lance on L9' has, though it has no verb of the game's."""
    return bool(now.verbs) or any(re.search(rf"\b(?:{PLACING})$", word.text.lower()) for word in now.words)


def _says_where(place: Mention) -> bool:
    return place.link in ("at", "in") and not place.joint


def _may_be_position(place: Mention, before: Mention) -> bool:
    is_beside_unit = before.part is Part.UNIT or (before.is_aside and before.part is not Part.VERB)
    return is_beside_unit and place.link in ("", "at", "in", "from")


def settle_meaning(word: Mention, before: Mention, after: Mention) -> None:
    """Some words mean otherwise as details than as subjects."""
    if word.part is Part.EVERY and word.link == "for":  # target for all three: Reaver
        word.part = Part.UNIT
    elif word.part is Part.EVERY:  # fires the rest at Reaver
        word.part = Part.TERM
        word.values = ("rest" if word.is_rest else "all",)
    elif word.part is Part.NUMBER:
        _place_number(word, after)
    elif word.part is Part.PRONOUN and not word.link and before.part is Part.UNKNOWN:  # play it safe
        word.part = Part.FILLER


def _place_number(number: Mention, after: Mention) -> None:
    """It may count units, or something that is no concern of the game's: 'nine thousand farmers', 'that one'."""
    if after.part is Part.UNIT and not after.joint and after.text.endswith("s") and len(after.values) > 1:
        after.is_plural = True
    if after.part is Part.UNIT and after.is_plural and not after.joint:
        number.about = after
    counts_dice = after.text.lower().startswith(("dice", "d10s"))
    is_aimed = after.link == "at" and number.link != "at"  # 20 at Zorblax
    counts_other_things = after.part is Part.UNKNOWN and not after.joint and not is_aimed
    number.is_aside |= _is_pronoun(number, after) or counts_dice or counts_other_things


def _is_pronoun(number: Mention, after: Mention) -> bool:
    """As in 'the big one', or 'please roll those two'."""
    if number.text.lower() == "one":
        return bool(number.article)
    return number.article == "that" and number.text.isalpha() and after.part is Part.STOP


def is_detail(word: Mention) -> bool:
    if word.part is Part.SAME:
        return word.value in ("target", "place") or word.link == "at"
    return word.part in THINGS or word.part is Part.DICE


def is_noun(verb: Mention) -> bool:
    """As in 'with direct fire'."""
    if verb.link == "by":
        return verb.form is Form.BASE
    return not verb.is_jointed and (bool(verb.article) or verb.link in _BEFORE_A_NOUN)
