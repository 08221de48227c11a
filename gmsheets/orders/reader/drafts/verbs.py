"""Tries the game's verbs on one unit's clause, and finds the details that they leave unaccounted for."""

from collections.abc import Sequence
from dataclasses import replace

from gmsheets.core.clause import Clause, Misfit, Reader
from gmsheets.core.dialect import Verb
from gmsheets.core.speech import Mention, Part
from gmsheets.core.values import quoted
from gmsheets.orders.reader.clauses.statement import Statement
from gmsheets.orders.reader.drafts.fit import Fit
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.vocabulary.game_words import HOLD, MOVE, TURN_TERMS

_MOST_DETAILS = 12
_MERE_SETTING = ("near", "from", "of", "by", "for", "not", "in", "through", "via", "toward", "after")


class VerbReader:
    def __init__(self, field: Battlefield, statement: Statement) -> None:
        self.field = field
        self.statement = statement
        self.dead_ends: set[tuple[tuple[Mention, ...], bool]] = set()  # runs of details, with or without the verbs

    def read(self, clause: Clause, verbs: Sequence[Mention]) -> Fit:
        fit = Fit(self.statement, actors=[clause.unit])
        side_rolls = self.field.dialect.side_rolls
        if not (side_rolls and _try(side_rolls, clause, fit)):
            fit.lack = ""
            self._read_verbs(clause, verbs, fit)
        left = self._left(clause, fit)
        harmless = _harmless_parts(fit)
        fit.left = [each for each in left if each.part not in harmless or _is_a_turn(each)]
        if fit.drafts and left and len(clause.details) <= _MOST_DETAILS:
            return self._read_in_two(clause, verbs) or fit
        return fit

    def _read_verbs(self, clause: Clause, mentions: Sequence[Mention], fit: Fit) -> None:
        """The first verb to fit wins. Any other must then say the same, or be read too: 'intensify, DF on Wolf'."""
        chosen = self._first_to_fit(clause, self.field.verbs_of(mentions) or self._unspoken_verbs(), fit)
        if chosen:
            misfits = [each for each in mentions if not self._read_too(each, chosen, clause, fit)]
            misfits += _mere_aims(mentions, fit)
            fit.lack = f"{quoted(misfits[0].text)} does not fit the rest." if misfits else ""
        elif mentions and all(each.is_aside for each in mentions):
            self._first_to_fit(clause, self._unspoken_verbs(), fit)

    def _unspoken_verbs(self) -> list[Verb]:
        return [verb for verb in self.field.dialect.verbs if verb.is_unspoken]

    def _read_too(self, mention: Mention, chosen: Verb, clause: Clause, fit: Fit) -> bool:
        """False if the verb asks for something that cannot be made out."""
        verbs = self.field.verbs_of([mention])
        if chosen in verbs or _has_order_for(verbs, fit):
            return True
        later = replace(clause, earlier=[*clause.earlier, *fit.drafts])
        if all(verb.is_everyday or verb.is_unspoken for verb in verbs):
            if any(each.part in (Part.PLACE, Part.UNIT) for each in self._left(clause, fit)):
                self._first_to_fit(later, verbs, fit)
            return True
        return bool(self._first_to_fit(later, verbs, fit) or mention.is_aside or mention.article)

    def _first_to_fit(self, clause: Clause, verbs: Sequence[Verb], fit: Fit) -> Verb | None:
        """If none fits, the guess is the one that said what it lacked, or else the last."""
        for verb in verbs:
            if clause.is_for_group and not self._is_able(clause.unit, verb):
                continue
            lack = fit.lack
            if _try(verb.read, clause, fit):
                fit.lack = ""
                return verb
            if fit.lack != lack or (not fit.guess and verb is verbs[-1]):
                fit.guess = verb.action
        return None

    def _is_able(self, name: str, verb: Verb) -> bool:
        unit = self.field.units[name]
        if verb.is_arrival:
            return not unit.targetable and not unit.lost
        return unit.targetable and unit.takes_orders

    def _read_in_two(self, clause: Clause, verbs: Sequence[Mention]) -> Fit | None:
        """'Move to K15, lasers at Raider' ends in an order with no verb."""
        for at, detail in enumerate(clause.details):
            if not _may_begin_an_order(clause.details, at, has_verb=bool(verbs)):
                continue
            head = self._read_part(replace(clause, details=clause.details[:at]), verbs)
            if not head:
                continue
            rest = replace(clause, details=clause.details[at:], verb="", joint=detail.joint, is_sequel=True)
            rest.earlier = [*clause.earlier, *head.drafts]
            if tail := self._read_part(rest, []):
                if detail.part is Part.UNKNOWN and not any(map(_needs_no_verb, tail.taken)):
                    tail.ask(f"{quoted(detail.text)} is no action that gmsheets knows. Is this the order?")
                head.drafts += tail.drafts
                head.taken |= tail.taken
                return head
        return None

    def _read_part(self, clause: Clause, verbs: Sequence[Mention]) -> Fit | None:
        """A clean fit for some of the details. A run that has failed is not tried again, or the tries would double."""
        run = (tuple(clause.details), bool(verbs))
        if run in self.dead_ends:
            return None
        fit = self.read(clause, verbs)
        if fit.is_clean:
            return fit
        self.dead_ends.add(run)
        return None

    def _left(self, clause: Clause, fit: Fit) -> list[Mention]:
        return [each for each in clause.details if each not in fit.taken and self._matters(each, clause)]

    def _matters(self, detail: Mention, clause: Clause) -> bool:
        """Whether an order that leaves this detail out must be asked about."""
        if detail.part is Part.NUMBER and detail.about:  # the 3 cruisers, when there are two
            return int(detail.value) > len(detail.about.values)
        if detail.is_aside or detail.is_misspelt:
            return False
        if detail.part is Part.NUMBER:
            return not _repeats_a_die(detail, clause)
        if detail.part is Part.UNIT:
            return self._may_be_target(detail, clause)
        if detail.part is Part.PLACE:
            return self._may_be_destination(detail, clause)
        is_before_subject = detail.start < self.statement.start_of_subject
        if detail.link == "except" and is_before_subject:  # scratch the lasers, Pike defends
            return False
        if detail.part is Part.WEAPON and detail.link == "near":  # beyond the keelguns
            return False
        return detail.part in (Part.WEAPON, Part.TERM) or _is_next_system(detail)

    def _may_be_target(self, unit: Mention, clause: Clause) -> bool:
        is_setting = unit.link in _MERE_SETTING or unit.is_possessive or unit.is_kind
        is_aboard = unit.link == "with" and not self.field.units[unit.value].targetable
        return not is_setting and not is_aboard and clause.unit not in unit.values

    def _may_be_destination(self, place: Mention, clause: Clause) -> bool:
        is_where_it_is = self.field.cast.positions.get(clause.unit) in place.values
        is_way_back = place.link == "to" and clause.last(MOVE) is not None
        return not place.about and place.link not in ("from", "not") and (is_way_back or not is_where_it_is)


def _harmless_parts(fit: Fit) -> tuple[Part, ...]:
    """The kinds of detail that its orders may leave unused."""
    is_hold = all(draft.action == HOLD for draft in fit.drafts)
    return (Part.TERM, Part.NUMBER) if is_hold else (Part.TERM,)


def _is_a_turn(detail: Mention) -> bool:
    return detail.means(Part.TERM, *TURN_TERMS) and "turn" in detail.text.lower()


def _has_order_for(verbs: Sequence[Verb], fit: Fit) -> bool:
    return any(verb.action == draft.action for verb in verbs for draft in fit.drafts)


def _repeats_a_die(number: Mention, clause: Clause) -> bool:
    return any(int(number.value) in each.roll.faces for each in clause.details if each.roll)


def _is_next_system(detail: Mention) -> bool:
    """As in 'and then to Halden'."""
    return detail.part is Part.SYSTEM and detail.link == "to" and detail.joint in ("and", "then")


def _mere_aims(verbs: Sequence[Mention], fit: Fit) -> list[Mention]:
    """As the jump may be, in 'moves to C5 to get clear for a jump'."""
    is_beside_move = len(fit.drafts) > 1 and any(draft.action == MOVE for draft in fit.drafts)
    return [verb for verb in verbs if is_beside_move and verb.article == "a" and verb.link in ("for", "of")]


def _needs_no_verb(detail: Mention) -> bool:
    return detail.part is Part.WEAPON or (detail.part is Part.PLACE and detail.link == "to")


def _may_begin_an_order(details: Sequence[Mention], at: int, *, has_verb: bool) -> bool:
    detail = details[at]
    if detail.is_aside:
        return False
    if at == 0:  # hold, lasers at Raider
        return detail.is_jointed and has_verb
    before = details[at - 1]
    if detail.part is before.part is Part.PLACE and detail.joint == "mark":  # Long 2 -> Medium 2
        return False
    is_amid_strange_words = detail.part is before.part is Part.UNKNOWN and detail.joint == before.joint
    if detail.joint:
        return not is_amid_strange_words
    return _is_a_turn(detail) or _opens_with_weapons(detail, before, details[at + 1 :])


def _opens_with_weapons(detail: Mention, before: Mention, following: Sequence[Mention]) -> bool:
    is_counted = before.part in (Part.NUMBER, Part.TERM) and not before.is_aside  # 20 ions stay together
    counts_weapons = detail.part is Part.NUMBER and any(each.part is Part.WEAPON for each in following[:1])
    return counts_weapons or (detail.part is Part.WEAPON and not is_counted)


def _try(read: Reader, clause: Clause, fit: Fit) -> bool:
    """Adds to the fit what the game makes of the clause, or else the first reason why it can make nothing."""
    clause.taken = set()
    clause.questions = []
    try:
        drafts = read(clause)
    except Misfit as misfit:
        if not fit.lack and not fit.drafts:
            fit.lack = str(misfit)
        return False
    for draft in drafts:
        for question in clause.questions:
            draft.ask(question)
    fit.drafts += drafts
    fit.taken |= clause.taken
    return True
