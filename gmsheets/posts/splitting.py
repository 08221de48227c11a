"""Shares a post's sections among parts that each fit."""

from collections.abc import Iterable

from gmsheets.posts.formats import Plain
from gmsheets.posts.layout import Section


def split(sections: list[Section], markup: Plain, room: int) -> list[str]:
    """A short section moves whole to the next part, and a long one is split between its items."""

    def size(lines: Iterable[str]) -> int:
        return sum(markup.size(line) + 1 for line in lines)

    parts: list[list[str]] = [[]]
    used = 0
    for section in sections:
        frame = size([*section.start, *section.end, ""])
        whole = frame + size(section.items)
        needed_here = whole if whole <= room // 2 else frame + size(section.items[:1])
        if parts[-1] and used + needed_here > room:
            parts.append([])
            used = 0
        parts[-1] += section.start
        used += frame
        for position, item in enumerate(section.items):
            needed = size([item])
            if position and used + needed > room:
                parts[-1] += section.end
                parts.append([*section.start])
                used = frame
            parts[-1].append(item)
            used += needed
        parts[-1] += [*section.end, ""]
    return ["\n".join(part).rstrip("\n") for part in parts]
