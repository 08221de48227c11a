"""Dice as players type them and as dice bots print them. To teach it a bot, add a line to `_FORMS`."""

import re
from typing import NamedTuple

from gmsheets.core.speech import Roll

_LARGEST_DAMAGE_DIE = 20
_LONGEST_LEAD = 60  # how many characters of a form may come before its first digit
_DIGIT = re.compile(r"[\d%]")
_REACH = 30  # how many characters before some dice may say what they are
_NUMBER = r"\d{1,3}(?![\w%]| (?:dice|sp|hp|shields|hull|integrity|movement)\b|[.,/]\d{3}|\.\d)"
_IS_APART = r" ?(?:success|hits|rolled|on (?:the|a) d\d+\b)"  # from the numbers before it
_BONUS = r"(?:[-+]|plus|minus) ?\d+\b(?:[a-z ]{0,19}?[a-z])??"  # + 2 tech
_TARGET_NUMBER = r"(?: ?(?:t|c?s?>=?) ?\d+s?)?"
_PLUS = r"(?P<plus>(?: ?[-+] ?\d{1,3}(?![\dd]))*)"

# The pieces that a form is made of. Each form has one of FACE, FACES and LISTED.
_DIE = r"(?:d|w(?=100|10:))"  # German has a W
NOTATION = rf"(?P<count>\d{{0,3}}){_DIE}(?P<sides>\d{{1,3}}(?!\d)|%){_PLUS}{_TARGET_NUMBER}"  # 2d10+4
FACES = rf"(?P<faces>{_NUMBER}(?:(?:(?:,? and |, )(?:an? )?| ?[,/;&] ?| |-){_NUMBER}(?!{_IS_APART}))*)"  # 7, 3 and 9
LISTED = r"[\[({]+ ?(?P<faces>\d{1,3}(?:(?: ?[,+/;] ?| |\] ?,? ?\[)\d{1,3})*) ?[\])}]+(?!: ?\d)"  # [7, 3, 9]
FACE = rf"(?P<faces>{_NUMBER})"
_ADDED = r"(?: ?\+ ?\d+(?![\dd]| (?:for )?(?:damage|dmg)))+"  # and not the next die
SUM = rf"(?P<sum>,? ?\(?{_BONUS}(?: ?\))?(?: ?{_BONUS}){{0,8}} ?(?:=|makes|for|is|so|total|→|->) ?\d+|{_ADDED})?"
TOTAL = r"(?:[ :,|]*(?:=|→|⇒|->|(?:total|result|sum)(?: ?[:=]| of)?) ?\[?\d++(?!d\d)\]?)?"
GAP = r"[^\d\[({.!?]{0,40}?"
_POOL = r"(?: ?\(\d\d?\)(?=:))?"  # Dice (6):
ROLLED = (
    rf"(?:(?:i )?(?:rolled|rolls?|rolling|dice|die|dr|got|threw|throwed|came up|results?|nat(?:ural)?|scored)\b{_POOL})"
)
IS = r"(?:[-=]>|[ :=→⇒]|\b(?:an?|of|is|was|were|are|it|came up|comes up|shows|showed)\b){0,20}"
DAMAGE = r"(?:damage|dmg|dam)\b"


class _Form(NamedTuple):
    pattern: str
    is_sorted: bool = False  # the bot lists the faces by size, and not as they fell
    is_damage: bool = False
    may_be_total: bool = False  # forums differ over whether this is the face


_FORMS = (
    _Form(rf"request:? ?\[?{NOTATION}[^\]:]{{0,40}}\]? ?rolls?:? ?{LISTED}{SUM}{TOTAL}", is_sorted=True),  # Dice Maiden
    _Form(rf"\d+ ?(?:⟵|<-+) ?{LISTED} ?{NOTATION}", is_sorted=True),  # Rollem
    _Form(rf"(?=[2-9]d|\d\dd){NOTATION}{IS}\d+ ?{LISTED}"),  # Reddit's rollme
    _Form(rf"\((?=1?d){NOTATION}\)\[{FACE}\][\[(]\d+[\])]"),  # vBulletin's roller, which adds the total
    _Form(rf"\((?=1?d\d+ ?[-+]){NOTATION}\)\[{FACE}\](?! ?[-+=])", may_be_total=True),  # (1d10+2)[6]
    _Form(rf"(?=1?d){NOTATION} \({FACE} ?[-+] ?\d+ ?= ?\d+\)"),  # 1d10+1 (8+1 = 9)
    _Form(rf"(?=1?d\d+[-+]){NOTATION}: \d+ \({FACE}\)"),  # 1d10+1: 9 (8)
    _Form(rf"[(\[]?{NOTATION}[)\]]?{GAP}{LISTED}{SUM}{TOTAL}"),  # Avrae, and most forums' rollers
    _Form(
        rf"[(\[]?{NOTATION}[)\]]?{GAP}(?:[-=]>|[:=→⇒]|{ROLLED}|\b(?:is|was|gives?|gave|shows?|showed|says|reads)\b){IS}{FACES}{SUM}{TOTAL}"
    ),
    _Form(rf"{NOTATION}{GAP}\btotal{IS}\d+[ :]*{LISTED}"),  # 1d10+2, for a total of 10: (8)
    _Form(rf"{NOTATION}{GAP}\btotal{IS}{FACE}(?![ :]*[\[(]\d|: ?\d)"),  # 1d100, for a total of 78
    _Form(rf"{NOTATION} {FACES}{SUM}{TOTAL}"),
    _Form(rf"(?:{ROLLED}{IS})?{FACES}(?: on (?:an? |the |my )?| \(){NOTATION}\)?"),
    _Form(rf"(?:to[ -]hit{IS}|{DAMAGE}{IS})?{FACE} \(1-(?P<sides>\d{{1,3}})\)"),  # ProBoards, as it is copied
    _Form(rf"{FACE} (?:on|for) (?:the|its|her) (?:damage |other |small )?die", is_damage=True),
    _Form(rf"{ROLLED}{IS}{LISTED}{SUM}{TOTAL}"),
    _Form(rf"{DAMAGE}(?: {ROLLED})?{IS}[\[(]?{FACE}[\])]?{SUM}", is_damage=True),
    _Form(
        rf"(?:{ROLLED}{IS}|(?=\d+ (?:for|on|of) )){FACE}{SUM} (?:for |on |of )?(?:the |its )?{DAMAGE}(?![ :=]*\d)",
        is_damage=True,
    ),
    _Form(rf"{ROLLED}{IS}(?P<faces>\d{{1,3}})%"),
    _Form(rf"{ROLLED}(?: (?:to|for)[ -]hit)?{IS}{FACES}{SUM}(?: to[ -]hit)?"),
    _Form(rf"(?:to[ -]hit|(?:hit|accuracy)(?=[ :=]+\d))(?: {ROLLED})?{IS}[\[(]?{FACES}[\])]?"),
    _Form(rf"{FACE} (?:to|for)[ -](?:the )?hit(?! ?[:=])"),
    _Form(rf"🎲{IS}{FACES}"),
    _Form(rf"💥{IS}{FACE}{SUM}(?! ?(?:dmg|damage))", is_damage=True),
)
_PATTERNS = [(re.compile(form.pattern, re.IGNORECASE), form) for form in _FORMS]
_BARE_NOTATION = re.compile(rf"(?:!rr \d+ |[!/.]?(?:r(?:oll)? ?)?)[(\[]?{NOTATION}[)\]]?(?!\w)", re.IGNORECASE)
_DAMAGE_BEFORE = re.compile(r"\b(?:damage|dmg)\b[^\d,.;]{0,12}$", re.IGNORECASE)
_DAMAGE_AFTER = re.compile(r" ?(?:reason: ?|# ?|for |\()(?:\w+ ){0,3}?(?:damage|dmg)\b", re.IGNORECASE)
_RESTATED = re.compile(r"(\d+),? and \1 ?(?:[-+>≥<]|beats|is\b)", re.IGNORECASE)  # 74, and 74 > 60
_IS_ROLLED = re.compile(r"\(?\w+\)? ?(?:[:=]|roll|came|for\b|(?:is|was) (?:an? )?\d+(?! ?hex))", re.IGNORECASE)
_HEX_BEFORE = re.compile(r"(?:\b(?:to|at|from|in|on|hex|via|moves?|mv|scoots?)|[>→])[ :]*$", re.IGNORECASE)


class DiceMatch(NamedTuple):
    end: int
    roll: Roll | None  # there is none for dice that are named but not rolled: '!roll 1d100'


def match_dice(text: str, start: int) -> DiceMatch | None:
    """The dice that begin there, if any do."""
    if not _DIGIT.search(text, start, start + _LONGEST_LEAD) or _is_hex(text, start):
        return None
    for pattern, form in _PATTERNS:
        if match := pattern.match(text, start):
            roll = _face_or_total(match) if form.may_be_total else _roll(match)
            is_damage = (form.is_damage or _is_labelled_damage(text, match)) and _may_be_damage(roll)
            return DiceMatch(_end(match), roll._replace(is_sorted=form.is_sorted, is_damage=is_damage))
    bare = _BARE_NOTATION.match(text, start)
    if bare and (bare["count"] or bare["sides"] in ("100", "%")):
        return DiceMatch(_end(bare), None)
    return None


def _may_be_damage(roll: Roll) -> bool:
    is_small = max(roll.faces, default=0) <= _LARGEST_DAMAGE_DIE
    return is_small and (len(roll.faces) == 1 or bool(roll.sides))


def _end(match: re.Match[str]) -> int:
    """A bracket that was opened before the dice is no part of them."""
    is_unopened = match[0].endswith(")") and match[0].count(")") > match[0].count("(")
    return match.end() - 1 if is_unopened else match.end()


def _is_hex(text: str, start: int) -> bool:
    """D10 is a place as well as a die."""
    if not re.match(r"\(?d\d{1,2}\b", text[start : start + 5], re.IGNORECASE):
        return False
    is_rolled = _IS_ROLLED.match(text, start)
    is_led_to = _HEX_BEFORE.search(text, max(0, start - _REACH), start)
    is_capital = "D" in text[start : start + 2]
    return bool(is_led_to) or (is_capital and not is_rolled)


def _is_labelled_damage(text: str, match: re.Match[str]) -> bool:
    inside = re.search("damage|dmg", match[0], re.IGNORECASE)
    before = _DAMAGE_BEFORE.search(text, max(0, match.start() - _REACH), match.start())
    return bool(inside or before or _DAMAGE_AFTER.match(text, match.end()))


def _roll(match: re.Match[str]) -> Roll:
    parts = match.groupdict("")
    faces = _faces(parts["faces"])
    if _RESTATED.match(match.string, match.start("faces")):
        faces = faces[:1]
    if not parts.get("sides"):
        return Roll(tuple(faces))
    sides = 100 if parts["sides"] == "%" else int(parts["sides"])
    count = int(parts.get("count") or 0)
    if count > 1 and len(faces) == count * len(parts["faces"].split("/")):  # a pool for each weapon
        count = len(faces)
    if count > 1 and len(faces) == 1:
        added = re.findall(r"\+ ?(\d+)", parts.get("sum", ""))
        if len(added) != count - 1:
            return Roll((), sides, fault=f"give only a total, and the rules need each of the {count} dice")
        faces += map(int, added)
    if len(faces) == 1 and _shows_total(match):
        faces[0] -= _modifier(parts.get("plus", ""))
    return _checked(faces, count, sides)


def _face_or_total(match: re.Match[str]) -> Roll:
    """It is whichever the die can have shown."""
    shown = int(match["faces"])
    sides = int(match["sides"])
    faces = {face for face in (shown, shown - _modifier(match["plus"])) if 1 <= face <= sides}
    if len(faces) > 1:
        return Roll((), sides, fault="show a number that may be the face, or the total")
    return _checked(list(faces or [shown]), 1, sides)


def _faces(text: str) -> list[int]:
    return [100 if face == "00" else int(face) for face in re.findall(r"\d+", text)]


def _modifier(text: str) -> int:
    """3, for '+5 -2'."""
    return sum(int(term.replace(" ", "")) for term in re.findall(r"[-+] ?\d+", text))


def _shows_total(match: re.Match[str]) -> bool:
    """A bare face stands in brackets, or opens a sum."""
    is_bracketed = match.string[match.start("faces") - 1] in "[({"
    return not is_bracketed and not match.groupdict().get("sum")


def _checked(faces: list[int], count: int, sides: int) -> Roll:
    """The roll, with a fault if those dice cannot have shown these faces."""
    if count and len(faces) != count:
        return Roll(tuple(faces), sides, fault=f"should be {count} dice, but {len(faces)} are listed")
    if not all(1 <= face <= sides for face in faces):
        return Roll((), sides, fault=f"cannot have come up on a d{sides}")
    return Roll(tuple(faces), sides)
