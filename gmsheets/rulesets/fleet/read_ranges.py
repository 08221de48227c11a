"""Reads a move that is steered by another unit: 'close to range 3 of the Wolf', 'keep at range 8', 'back away'."""

import re

from gmsheets.core.clause import Clause, Reader, fit, required
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.fleet.hexes import distance
from gmsheets.rulesets.fleet.read_units import hex_of
from gmsheets.rulesets.fleet.tables import UNITS

FAR_AWAY = 99  # as a range to come to
_NEXT_THOUGHT = re.compile(r"[,;(]| (?:and|then|while|but|so) ")
_WAYS_TO_GIVE_A_RANGE = (
    r"(?:range|distance)(?: of| to| at)?:? {number}\b",
    r"(?:within|to|at) {number}(?: hex\w*)?(?: away| range)?(?: of\b| from\b|\W*$)",
    r"(?:stay|remain|keep|hold|stop)\w* {number} hex\w*(?: away)? from\b",
)
_CLOSING = re.compile(
    r"\b(?:towards?|closer|next to|beside|alongside)\b|^(?:clos|approach|advanc|charg|rush|chas|pursu|follow|shadow)"
)
_OPENING = re.compile(r"\b(?:away|distance|clear)\b|^(?:back|retreat|withdr|retir|fle|r[ua]n|f[ae]ll|pull|disengag)")
_SECOND_CHOICE = "or|otherwise|else|if|unless|failing|back ?up|fall ?back|alternat\\w+|second\\w*"
_NO_HEX = "It names no hex."


def move_by_range(clause: Clause) -> Draft:
    """With a range and no unit, Target is left for the review, which takes it from the unit's attack."""
    fit(clause.verb, _NO_HEX)
    if not clause.says(re.escape(clause.verb.split()[0])):
        return _with_borrowed_verb(clause)
    words = _words_of_move(clause)
    wanted = _range_in(words, clause)
    others = [each for each in clause.find(Part.UNIT) if _may_be_steered_by(each, words, clause)]
    if wanted is None:
        fit(others, _NO_HEX)
        wanted = _unspoken_range(words, others[0], clause)
    elif not others and any(each.text.lower() in words for each in clause.find(Part.UNKNOWN) if each.link):
        clause.ask(f"Range {wanted} from which unit? The post names none that is known. Type it in Target.")
    clause.taken.update(others)
    target = clause.one_of(others, lambda name: name != clause.unit, clause.is_targetable) if others else ""
    return clause.order("Move", target, count=wanted)


def _with_borrowed_verb(clause: Clause) -> Draft:
    """'Or the Fox if she is gone' shares the range of the move before it. Beneath a heading, the range is not known."""
    units = required(clause.take(Part.UNIT), _NO_HEX)
    if not clause.says(_SECOND_CHOICE):
        fit(_CLOSING.search(clause.verb), _NO_HEX)
        _ask_for_range(clause)
    return clause.order("Move", clause.one_of(units, clause.is_targetable))


def _ask_for_range(clause: Clause) -> None:
    clause.ask(f"To what range does {clause.unit} come? Type it in Count.")


def _words_of_move(clause: Clause) -> str:
    """From its verb to the end of that thought, in lower case. A range beyond that may be an attack's."""
    text = clause.text.lower()
    verb = re.search(rf"\b{re.escape(clause.verb.split()[0])}\b", text)
    return _NEXT_THOUGHT.split(text[verb.start() if verb else 0 :])[0]


def _range_in(words: str, clause: Clause) -> int | None:
    numbers = {each.text.lower(): each for each in clause.find(Part.NUMBER) if not each.text.isdecimal()}
    pattern = f"({'|'.join([r'[0-9]{1,3}', *map(re.escape, numbers)])})"
    for way in _WAYS_TO_GIVE_A_RANGE:
        if match := re.search(way.replace("{number}", pattern), words):
            mentions = [each for each in clause.details if each.text.lower() == match[1]]
            clause.taken.update(mentions[:1])
            return int(numbers[match[1]].value if match[1] in numbers else match[1])
    return None


def _may_be_steered_by(unit: Mention, words: str, clause: Clause) -> bool:
    is_another = unit.values != (clause.unit,)
    return is_another and not unit.is_aside and not unit.is_jointed and unit.text.lower() in words


def _unspoken_range(words: str, other: Mention, clause: Clause) -> int | None:
    """For a move that only says which way. Blank leaves the range to the rules."""
    is_opening = other.link == "from" and _OPENING.search(words)
    is_closing = other.link != "from" and (_CLOSING.search(words) or _is_move_to(other, words))
    fit(is_opening or is_closing, _NO_HEX)
    if clause.take(Part.NUMBER):
        clause.ask(f"A move by a unit goes to a range, not a number of hexes. Type {clause.unit}'s in Count, or a hex.")
    elif clause.says(r"range|distance of|point blank") and not words.startswith("open"):
        _ask_for_range(clause)
    return FAR_AWAY if is_opening else None


def _is_move_to(other: Mention, words: str) -> bool:
    """'Moves to the Wolf' is, and 'moves to screen the Wolf' is not."""
    return bool(re.search(rf"^\w+ (?:up |over )?to (?:the )?{re.escape(other.text.lower())}", words))


def or_keeping_range(hold: Reader) -> Reader:
    """'Holds at range 8 from the Wolf' is a move, and 'holds' is not."""

    def read(clause: Clause) -> list[Draft]:
        if clause.places() or _range_in(_words_of_move(clause), clause) is None:
            return hold(clause)
        draft = move_by_range(clause)
        if not draft.target or _is_at_range_now(draft, clause):
            clause.ask(f"Does {clause.unit} move to keep that range? If it only stays where it is, delete this row.")
        return [draft]

    return read


def _is_at_range_now(draft: Draft, clause: Clause) -> bool:
    other = clause.state.named(UNITS).get(draft.target)
    return other is not None and distance(hex_of(clause), other.hex) == draft.count
