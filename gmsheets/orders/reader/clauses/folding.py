"""Folds each small word into the mention that it leads to: 'and at the Reaver' becomes one mention, of the Reaver."""

from dataclasses import dataclass, replace
from itertools import pairwise

from gmsheets.core.speech import Form, Mention, Part
from gmsheets.core.words import ARROW

THINGS = (Part.UNIT, Part.WEAPON, Part.PLACE, Part.SYSTEM, Part.NUMBER, Part.TERM, Part.PRONOUN, Part.EVERY)
_PASSED_OVER = (Part.UNKNOWN, Part.HELPER, Part.NOT, Part.FIGURE, Part.CHANGE, Part.HEDGE)
_OPENS_A_STEP = (Part.VERB, Part.CAUSE, Part.WEAPON, Part.NUMBER, Part.TERM)
_MOST_SUBJECTS = 6
_LONGEST_DESCRIPTION = 3  # the words between a preposition and its name: 'at the big old Reaver'


def folded(mentions: list[Mention], everybody: tuple[str, ...]) -> list[Mention]:
    """`everybody` is what 'all' stands for when it has no noun."""
    folder = _Folder(everybody)
    for mention, following in pairwise([*mentions, Mention(Part.STOP, "")]):
        folder.take(mention, following)
    folder.settle_quantity()
    return folder.folded


@dataclass
class _Lead:
    """What is to be given to the next mention."""

    joint: str = ""
    link: str = ""
    article: str = ""
    is_plural: bool = False
    is_rest: bool = False
    is_fresh: bool = False  # no mention has had its joint yet


class _Folder:
    def __init__(self, everybody: tuple[str, ...]) -> None:
        self.everybody = everybody
        self.folded: list[Mention] = []
        self.lead = _Lead()
        self.quantity: Mention | None = None  # 'all' or 'the other', until it is known whether a noun follows
        self.described = 0  # the unknown words since the last preposition

    def take(self, mention: Mention, following: Mention) -> None:
        if self.quantity and _is_all_of(self.quantity, mention, following):
            return
        if self.quantity and _counts_the_others(self.quantity, mention, following):
            return
        is_led_to = not self.folded or self.lead.link == "for"
        if self.quantity and _counts_subjects(mention, following, is_led_to=is_led_to):
            self.quantity.about = mention
            return
        is_after_a_place = self.described and self.lead.link == "at"  # back at the yard Pike can fire
        if is_after_a_place and _has_its_own_verb(mention, following):
            self.lead = _Lead("comma")
        if _helps_a_gerund(mention, following):
            mention.part = Part.HELPER
        self._fold(mention, following)

    def _fold(self, mention: Mention, following: Mention) -> None:
        if self._parts_two_steps(mention, following):
            self._join(replace(mention, part=Part.JOINT, values=("comma",)))
        elif self._leaves_out_a_subject(mention, following):
            self._link(replace(mention, part=Part.EXCEPT))
        elif self._joins_two_subjects(mention):
            self._join(replace(mention, part=Part.JOINT, values=("and",)))
        elif mention.part in (Part.JOINT, Part.MARK):
            self._join(mention)
        elif mention.part in (Part.LINK, Part.EXCEPT):
            self._link(mention)
        elif mention.part is Part.ARTICLE:
            self.lead.article = mention.value
            if self.described and mention.value != "a":  # in the meantime the Avenger...
                self.lead.link = ""
        elif mention.part in (Part.EVERY, Part.OTHER):
            self._quantify(mention)
        elif mention.part is not Part.FILLER:
            self._add(mention)

    def _leaves_out_a_subject(self, word: Mention, following: Mention) -> bool:
        """As in 'all Talons but Talon 2 attack'."""
        if word.text.lower() not in ("but", "besides", "save") or following.part not in (Part.UNIT, Part.ARTICLE):
            return False
        is_group = self.quantity is not None or any(each.is_plural for each in self.folded[-1:])
        return is_group and all(each.part is Part.UNIT for each in self.folded)

    def _joins_two_subjects(self, word: Mention) -> bool:
        """As in 'Pike, along with Dart, fires'."""
        is_opening = bool(self.folded) and all(each.part is Part.UNIT for each in self.folded)
        return is_opening and word.text.lower() in ("along with", "together with")

    def _parts_two_steps(self, mark: Mention, following: Mention) -> bool:
        """As the dash does in 'Pike: fire at Fang - launch Gold'."""
        if not mark.means(Part.MARK, "-", ARROW) or following.part not in _OPENS_A_STEP or len(self.folded) < 2:
            return False
        has_deed = any(each.part in (*_OPENS_A_STEP, Part.PLACE) for each in self.folded)
        last = self.folded[-1]
        is_label = last.part is Part.UNIT and last.is_jointed and not last.link  # , and Dart - hold
        is_whole = last.part in (*THINGS, Part.VERB) and not is_label
        return has_deed and is_whole and (following.part is not Part.NUMBER or self._has_salvo)

    @property
    def _has_salvo(self) -> bool:
        parts = [each.part for each in self.folded[1:]]
        return Part.WEAPON in parts and Part.UNIT in parts

    def _join(self, mention: Mention) -> None:
        self.settle_quantity()
        joint = mention.value if mention.part is Part.JOINT else "mark"
        is_weaker = joint == "mark" or (joint == "and" and self.lead.joint == "comma")
        if is_weaker and self.lead.joint:
            joint = self.lead.joint
        is_led_across = mention.part is Part.MARK and not self.described and self.lead.link != "near"
        link = self.lead.link if is_led_across else ""
        self.lead = _Lead(joint, "to" if mention.value == ARROW else link, is_fresh=True)
        self.described = 0

    def _link(self, mention: Mention) -> None:
        link = mention.value if mention.part is Part.LINK else "except"
        if mention.text == "@" and not self.folded:  # it calls a person
            return
        is_part_of = link == "of" and (self.lead.link or self.quantity)  # at the hull of the Reaver
        if not is_part_of:
            self.settle_quantity()
            self.lead.link = link
            self.lead.article = ""
        self.described = 0

    def _quantify(self, mention: Mention) -> None:
        if mention.text.lower() == "else" and self.folded and not self.quantity:  # everyone else
            self.folded[-1].is_rest = True
        elif mention.part is Part.OTHER:
            self.lead.is_rest = True
            self.quantity = self.quantity or mention
        else:
            self.lead.is_plural = True
            self.quantity = mention

    def settle_quantity(self) -> None:
        """'Both', 'all' or 'the rest' with no noun stands for the units."""
        quantity = self.quantity
        self.quantity = None
        last = self.folded[-1].part if self.folded else None
        follows_its_noun = last is Part.UNIT and not self.lead.joint and not self.lead.link  # the cruisers all fire
        if not quantity or follows_its_noun:
            self.lead.is_plural = False
            self.lead.is_rest = False
        elif quantity.value == "both":
            self._add(replace(quantity, part=Part.PRONOUN, values=("both",)))
        elif last is not Part.UNKNOWN or self.lead.joint:
            self._add(replace(quantity, part=Part.EVERY, values=self.everybody, is_kind=True, is_plural=True))

    def _add(self, mention: Mention) -> None:
        if self.quantity and mention.part not in THINGS and mention.part is not Part.UNKNOWN:
            if mention.part is Part.VERB and self.folded and not self.lead.joint:  # a noun: 'focus all fire'
                self.quantity = None
            self.settle_quantity()
        mention.is_pair = self._awaits_a_pair
        _give(self.lead, mention)
        if self.described and self.lead.link:  # 'at the bird squadron' need not be the one that is called Squadron
            mention.named = ()
        self.folded.append(mention)
        self.quantity = None
        self._use_up_lead(mention)

    @property
    def _awaits_a_pair(self) -> bool:
        return self.quantity is not None and self.quantity.value == "both"

    def _use_up_lead(self, mention: Mention) -> None:
        """A preposition carries on across a number, or a few unknown words, to its noun."""
        if mention.part is Part.NUMBER:  # at 2 Reavers; with 20 ions
            self.lead = replace(self.lead, joint="", article="")
        elif mention.part not in _PASSED_OVER:
            self.lead = _Lead()
            self.described = 0
        elif mention.part is Part.UNKNOWN:
            self.described += 1
            if self.described > _LONGEST_DESCRIPTION:
                self.lead = _Lead(self.lead.joint)


def _give(lead: _Lead, mention: Mention) -> None:
    mention.link = lead.link
    mention.joint = lead.joint
    mention.article = lead.article
    mention.is_first_after_joint = lead.is_fresh
    lead.is_fresh = False
    mention.is_rest |= lead.is_rest
    if lead.link == "into":
        mention.link = "to" if mention.part in (Part.PLACE, Part.SYSTEM, Part.TERM) else "at"
    if lead.is_plural:
        mention.is_plural = True
        mention.named = ()


def _has_its_own_verb(unit: Mention, following: Mention) -> bool:
    is_helper = following.part is Part.HELPER and following.text.lower() in ("will", "can", "should", "must")
    return unit.part is Part.UNIT and (is_helper or (following.part is Part.VERB and following.form is Form.SINGULAR))


def _helps_a_gerund(word: Mention, following: Mention) -> bool:
    """As in 'is firing'."""
    is_gerund = following.form is Form.GERUND or (following.part is Part.CAUSE and following.text.endswith("ing"))
    return is_gerund and word.means(Part.BEING, "is")


def _is_few(number: Mention) -> bool:
    return number.part is Part.NUMBER and int(number.value) < _MOST_SUBJECTS


def _is_all_of(quantity: Mention, number: Mention, following: Mention) -> bool:
    """As in 'all three of my ships'."""
    return _is_few(number) and quantity.part is Part.EVERY and following.means(Part.LINK, "of")


def _counts_the_others(quantity: Mention, number: Mention, following: Mention) -> bool:
    """As in 'the other two ships'."""
    are_ships = following.part is Part.UNIT and following.text.endswith("ships")
    return _is_few(number) and quantity.part is Part.OTHER and are_ships


def _counts_subjects(number: Mention, following: Mention, *, is_led_to: bool) -> bool:
    """As in 'the other two hold' or 'for all three:', and unlike 'the other 20 go into the Reaver'."""
    has_no_noun = following.part is Part.MARK or following.means(Part.LINK, "at", "to")
    has_verb = following.part in (Part.VERB, Part.HELPER, Part.CAUSE, Part.NOT)
    return _is_few(number) and (has_verb or (is_led_to and has_no_noun))
