"""What a command gives back."""

from dataclasses import dataclass, field

from gmsheets.core.problems import Problem
from gmsheets.posts.render import Post


@dataclass
class Result:
    """Its posts, a few lines on the outcome, and whatever the GM should know."""

    posts: list[Post] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    verdicts: list[tuple[str, Problem]] = field(default_factory=list)  # on each line of the posts that were read
    whose: list[str] = field(default_factory=list)  # the lines of the summary that say whose each sheet was
    edits_in_doubt: list[Problem] = field(default_factory=list)  # those at which a replay has stopped

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.posts)) or "\n".join(self.summary)
