"""Quotations that have lost their markup in being copied, and the old messages beneath a mail."""

import re
from collections.abc import Sequence

from gmsheets.orders.reader.pasted.fences import QUOTED
from gmsheets.orders.reader.pasted.headers import PostHeader, Strength
from gmsheets.orders.reader.pasted.markup import PastedLine

MAIL_FIELD = re.compile(r"(?:to|cc|subject|date|sent|re) ?:", re.IGNORECASE)
_OLD_MAIL = re.compile(r"\W*original message\W*", re.IGNORECASE)
_END_OF_QUOTE = re.compile(r"click to (?:expand|shrink)\W*", re.IGNORECASE)
_LONGEST_QUOTE = 60  # in lines


def withdraw_copied_quotes(lines: list[PastedLine], headers: list[PostHeader | None]) -> None:
    """`headers` has an entry for each line. One within a quotation is cleared."""
    has_begun = False
    wrote_is_quote = False  # unless the thread begins with 'Pat wrote:', which is then how its posts are headed
    for at, line in enumerate(lines):
        header = headers[at]
        if line.withdrawn or line.is_blank:
            continue
        for position in range(at, _end_of_quote(lines, headers, at, wrote_is_quote)):
            lines[position].withdrawn = lines[position].withdrawn or QUOTED
            headers[position] = None
        if not has_begun and not MAIL_FIELD.match(line.text):
            has_begun = True
            wrote_is_quote = not (header and header.may_quote) or bool(line.withdrawn)


def _end_of_quote(lines: list[PastedLine], headers: Sequence[PostHeader | None], at: int, wrote_is_quote: bool) -> int:
    """The place after the quotation that begins there, or 0 if none does."""
    header = headers[at]
    if _OLD_MAIL.fullmatch(lines[at].text):
        return len(lines)
    if lines[at].bullet.startswith(">>>"):
        return _next_post(headers, at)
    if not header or not header.may_quote:
        return 0
    if end := _marked_end_of_quote(lines, at):
        return end
    return _unmarked_quote(lines, headers, at) if wrote_is_quote else 0


def _next_post(headers: Sequence[PostHeader | None], at: int) -> int:
    for position in range(at + 1, len(headers)):
        header = headers[position]
        if header and header.stamp and header.strength is Strength.FULL and not header.may_quote:
            return position
    return len(headers)


def _marked_end_of_quote(lines: Sequence[PastedLine], at: int) -> int:
    following = lines[at + 1 : at + _LONGEST_QUOTE]
    if next((line.withdrawn for line in following if line.text), "") == QUOTED and lines[at].text.startswith("On "):
        return at + 1
    for length, line in enumerate(following, 2):
        if _END_OF_QUOTE.fullmatch(line.text):
            return at + length
        if line.text.endswith(("said:", "wrote:")):
            break
    return 0


def _unmarked_quote(lines: list[PastedLine], headers: Sequence[PostHeader | None], at: int) -> int:
    """A mail quotes to its end. A forum's quotation shows no end, so its first paragraph is in doubt."""
    if lines[at].text.startswith("On "):
        return _next_post(headers, at)
    for line in lines[at + 1 : at + _LONGEST_QUOTE]:
        if line.is_blank or line.withdrawn:
            break
        line.doubt = f"This follows '{lines[at].text[:40]}'. Is it only a quotation, or an order?"
    has_own_time = at + 1 < len(lines) and (header := headers[at + 1]) and header.strength is Strength.TIME
    return at + 2 if has_own_time else at + 1
