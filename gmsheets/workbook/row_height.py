"""LibreOffice does not fit rows to wrapped text as it opens a file, so their heights are estimated and stored."""

from collections.abc import Iterable

LINE = 15  # points


def row_height(texts: Iterable[tuple[str, float]]) -> int:
    """For these texts, each with the width of its column in characters."""
    return min(405, LINE * max([1, *(_lines(text, width) for text, width in texts)]))


def _lines(text: str, width: float) -> int:
    room = max(1, int(width) - 1)
    return 1 if len(text) <= room else -(-len(text) // max(1, room - 3))  # a word that does not fit wastes a little
