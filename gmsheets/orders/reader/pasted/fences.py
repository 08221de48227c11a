"""Follows [quote] and [s] from line to line. One that is never closed hides nothing, but casts doubt."""

import re
from collections import Counter
from typing import NamedTuple

QUOTED = "quoted"
STRUCK = "struck out"

_FENCE = re.compile(
    r"\[(?P<closing>/?)(?P<tag>quote|s|strike|del)(?:[= ][^\]\n]{0,500})?\]|<(?P<closing_html>/?)(?P<html>s|del)>",
    re.IGNORECASE,
)


class Cut(NamedTuple):
    """A part of a line that does not count."""

    text: str
    why: str


class Fences:
    def __init__(self, text: str) -> None:
        self.doubt = ""
        self.open: Counter[str] = Counter()
        self.outermost = ""
        self.closings_ahead = Counter(_why(fence) for fence in _FENCE.finditer(text) if _is_closing(fence))

    def split(self, line: str) -> tuple[str, list[Cut]]:
        """What counts of the line, and each part that does not."""
        parts = []
        start = 0
        for fence in _FENCE.finditer(line):
            parts.append(Cut(line[start : fence.start()], self.outermost))
            start = fence.end()
            self._pass(fence)
        parts.append(Cut(line[start:], self.outermost))
        kept = "".join(part.text for part in parts if not part.why)
        return kept, [part for part in parts if part.why]

    def _pass(self, fence: re.Match[str]) -> None:
        why = _why(fence)
        if _is_closing(fence):
            self._close(why)
        elif self.closings_ahead[why] > self.open[why]:
            self.open[why] += 1
            self.outermost = self.outermost or why
        elif fence[0] != "[S]":  # which may be a facing
            self.doubt = f"This follows a {fence[0][:40]} that is never closed. Is it {why}, or an order?"

    def _close(self, why: str) -> None:
        self.closings_ahead[why] -= 1
        self.open -= Counter([why])
        if self.outermost not in self.open:
            self.outermost = next(iter(self.open), "")


def _why(fence: re.Match[str]) -> str:
    return QUOTED if (fence["tag"] or "").lower() == "quote" else STRUCK


def _is_closing(fence: re.Match[str]) -> bool:
    return bool(fence["closing"] or fence["closing_html"])
