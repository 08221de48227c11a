"""LibreOffice does not fit rows to wrapped text as it opens a file, so their heights are estimated and stored."""

import math
from collections.abc import Iterable

LINE = 15  # points


def row_height(texts: Iterable[tuple[str, float]]) -> int:
    """For these texts, each with the width of its column in characters."""
    return min(405, LINE * max([_lines(text, width) for text, width in texts if len(text) >= width], default=1))


def _lines(text: str, width: float) -> int:
    return math.ceil(len(text) / max(1, width - 4))  # the indent, and a word that does not fit, waste a little
