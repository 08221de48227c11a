"""Joins the lines that a mail program, or a player, has broken in the middle of a sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from gmsheets.orders.reader.pasted.long_lines import LONGEST_LINE, TOO_LONG
from gmsheets.orders.reader.pasted.markup import PastedLine

_UNFINISHED = re.compile(r"(?:\b(?:at|(?<!need )(?<!want )(?<!have )to|with|the|and|on|her|its|of|from|then)|,)$")
_FIRES_ON = re.compile(r"\bfir(?:es?|ing) on$")
_TAIL = re.compile(r"and (?:the )?[\w'’]+(?: \d+)?\.?")  # and Gold
_AWAITS_DICE = re.compile(r"\b\d*d\d+(?: ?[-+] ?\d+)?[)\]]?(?: [\w ]{1,30})?:?$", re.IGNORECASE)
_GIVES_DICE = re.compile(r"[(\[{]\d|\d+(?:[ ,+]+\d+)*$|(?:results?|rolled|rolls?|dice)\b[: ]*[(\[]?\d+(?!d)\b", re.I)
_WRAPPED_LENGTH = 50  # the fewest characters at which a mail is wrapped
MOST_JOINED = 60  # lines
_WIDEST_WRAP = 100  # in characters
_SLACK = 6  # how far short of the margin a line that was wrapped by hand may stop
_NARROWEST_MARGIN = _WRAPPED_LENGTH + _SLACK
_ENDS_IN_DICE = re.compile(r"(?:[)\]]|=.{0,25}\d.{0,12})$")
_CARRIES_ON = re.compile(r"(?:and|then|while|with|so|but|at|to)\b|\W")
_FINISHED = re.compile(r"(?<!\bNo)[.!?…][\"”')\]]*$")
_HAS_STOP = re.compile(r"[.!?][\"”')\]]*(?: |$)")
_LABELLED = re.compile(r"[A-Z][^.:()]{0,28}(?::| -+>| [→—–-]) |[^.:(),]{1,24}: [^\W\d]")
_FIRST_WORD = re.compile(r"(?:Every\w*|All|Both|The|My|Our|No|She|It|They|That|This|Then) [a-z]")
# What looks like a bullet, and may end a sentence or a sum.
_MAY_GO_ON = re.compile(r"(?:\d+|[IVX]+|[A-Z])[.)]+ ?|[+=] ?(?:\d+\. )?")


def joined_to(above: PastedLine, line: PastedLine, text: str) -> PastedLine:
    said = f"{above.said or above.text} {line.whole}"
    return replace(above, text=f"{above.text} {text}", said=said, joined=[*above.joined, line.number], is_heading=False)


def unwrapped(lines: list[PastedLine]) -> list[PastedLine]:
    joined: list[PastedLine] = []
    previous = PastedLine(0)
    margin = _margin(lines)
    for at, line in enumerate(lines):
        is_overflow = bool(joined) and _overflows(previous, lines[at : at + MOST_JOINED], joined[-1], margin)
        if not joined or not (is_overflow or _continues(previous, line, joined[-1])):
            joined.append(line)
        elif len(joined[-1].joined) < MOST_JOINED and len(joined[-1].text) < LONGEST_LINE:
            joined[-1] = joined_to(joined[-1], line, line.whole)
        else:
            joined[-1] = replace(joined[-1], doubt=TOO_LONG)
            joined.append(replace(line, doubt=TOO_LONG))
        previous = line
    return joined


def _margin(lines: Sequence[PastedLine]) -> int:
    """The width that the post may have been wrapped at."""
    widths = [len(line.whole) for line in lines if line.is_content and len(line.whole) <= _WIDEST_WRAP]
    return max([_NARROWEST_MARGIN, *widths])


def _overflows(above: PastedLine, rest: Sequence[PastedLine], paragraph: PastedLine, margin: int) -> bool:
    """Whether the sentence above has run out of room, and goes on in the next lines as far as its stop."""
    if not above.is_content or above.said or above.is_heading or _FINISHED.search(above.text):
        return False
    for line in rest:
        if not line.is_content or not _is_full(above, line, margin) or _begins_anew(line, paragraph, rest):
            return False
        if _HAS_STOP.search(line.whole):
            return _has_open_bracket(paragraph) or _ends_in_a_stop(rest)
        above = line
    return False


def _is_full(line: PastedLine, following: PastedLine, margin: int) -> bool:
    """A small letter at the start of the next line is a good sign by itself. A capital may begin the next order."""
    if _ENDS_IN_DICE.search(line.text) and not _CARRIES_ON.match(following.whole):
        return False
    if line.text[-1].isdigit() and following.whole[0].isupper():
        return False
    if following.whole[0].islower() and len(line.whole) <= _WIDEST_WRAP:
        margin = max(_NARROWEST_MARGIN, len(line.whole), len(following.whole))
    first_word = following.whole.split()[0]
    return len(line.whole) <= margin < len(line.whole) + len(first_word) + 1 + _SLACK


def _begins_anew(line: PastedLine, paragraph: PastedLine, rest: Sequence[PastedLine]) -> bool:
    if _has_open_bracket(paragraph):
        return False
    if line.bullet:
        is_list = paragraph.bullet or paragraph.text.endswith(":") or sum(bool(each.bullet) for each in rest[:3]) > 1
        return bool(is_list) or not _MAY_GO_ON.fullmatch(line.bullet)
    return line.is_heading or _opens_an_order(line)


def _opens_an_order(line: PastedLine) -> bool:
    """With a label, or with a word that has a capital only at the start of a sentence."""
    return bool(_LABELLED.match(line.text) or _FIRST_WORD.match(line.text))


def _has_open_bracket(paragraph: PastedLine) -> bool:
    return paragraph.text.count("(") > paragraph.text.count(")")


def _ends_in_a_stop(lines: Sequence[PastedLine]) -> bool:
    """As some line of a paragraph of prose does. A terse list may have stops only within its lines."""
    return any(_FINISHED.search(line.whole) for line in takewhile(lambda line: line.is_content, lines))


def _continues(above: PastedLine, line: PastedLine, paragraph: PastedLine) -> bool:
    if not above.is_content or not line.is_content:
        return False
    if _GIVES_DICE.match(line.text) and _AWAITS_DICE.search(above.text[-60:]):
        return True
    return not _is_new_item(line, paragraph) and _is_wrapped(above, line, paragraph)


def _is_new_item(line: PastedLine, paragraph: PastedLine) -> bool:
    may_be_wrapped_number = not paragraph.bullet and re.fullmatch(r"(?!1\.)\d+\. ", line.bullet)  # Talon / 2. Then...
    return bool(line.bullet) and not may_be_wrapped_number


def _is_wrapped(above: PastedLine, line: PastedLine, paragraph: PastedLine) -> bool:
    if _TAIL.fullmatch(line.text) and above.text[-1].isalnum():
        return True
    if _UNFINISHED.search(above.text[-12:]):
        # fires at her; fights on
        may_be_finished = above.text.endswith((" her", " on")) and not _FIRES_ON.search(above.text)
        if may_be_finished:
            return len(above.text) > _WRAPPED_LENGTH and "." in line.text
        return len(above.text) > _WRAPPED_LENGTH // 2
    return _is_prose_cut_short(above, paragraph) and _goes_on_with_prose(line, paragraph)


def _is_prose_cut_short(above: PastedLine, paragraph: PastedLine) -> bool:
    is_cut_short = _WRAPPED_LENGTH <= len(above.text) <= 2 * _WRAPPED_LENGTH and above.text[-1].isalnum()
    is_terse = re.search(r"[>→|]|d\d+\W+\d+$", above.text)
    return is_cut_short and paragraph.text[0].isupper() and not is_terse and not above.said


def _goes_on_with_prose(line: PastedLine, paragraph: PastedLine) -> bool:
    ends_sentence = bool(re.match(r"(?:\S+ ){0,2}\S*\.(?: |$)", line.whole))
    has_stop = "." in line.text
    is_full_line_of_prose = len(line.text) >= _WRAPPED_LENGTH and "." in paragraph.text
    runs_on = line.text[0].islower() and (has_stop or is_full_line_of_prose)
    return (ends_sentence or runs_on) and not _opens_an_order(line)
