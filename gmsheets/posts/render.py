"""Puts a report into words, lays it out, and splits it into parts that fit the platform's limit."""

from typing import NamedTuple

from gmsheets.core.presentation import USUAL, Presentation
from gmsheets.core.report import Report
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.posts.formats import FORMATS
from gmsheets.posts.layout import Layout
from gmsheets.posts.splitting import split

_NO_LIMIT = 10**9


class Post(NamedTuple):
    """`parts` are pasted one after another, each as a message of its own."""

    title: str
    parts: list[str]

    def __str__(self) -> str:
        return "\n\n".join(self.parts)


def numbered_lines(posts: list[Post]) -> list[tuple[int, str]]:
    """For a sheet, which has one line a row: Excel puts quotes round a copied cell that has line breaks."""
    parts = (part for post in posts for part in post.parts)
    return [(number, line) for number, part in enumerate(parts, 1) for line in part.split("\n")]


def render(
    report: Report,
    title: str,
    format_name: str = "plain",
    limit: int | None = None,
    viewer: Viewer = PUBLIC,
    *,
    presentation: Presentation = USUAL,
    brief: bool = False,
) -> Post:
    markup = FORMATS[format_name.lower()]
    limit = limit or markup.limit or _NO_LIMIT
    layout = Layout(markup, limit, presentation, brief=brief)
    heading = layout.shortened(title)
    sections = layout.sections(report.seen_by(viewer))

    def room_under(title: str) -> int:
        return limit - markup.size(markup.title(title)) - len("\n\n")

    bodies = split(sections, markup, room_under(heading))
    titles = [heading]
    if len(bodies) > 1:
        bodies = split(sections, markup, room_under(f"{heading} (part 9999 of 9999)"))
        titles = [f"{heading} (part {number} of {len(bodies)})" for number in range(1, len(bodies) + 1)]
    parts = [f"{markup.title(each)}\n\n{body}".rstrip() for each, body in zip(titles, bodies, strict=True)]
    return Post(title, parts)
