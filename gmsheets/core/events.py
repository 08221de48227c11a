"""Events: who did what to whom, with what outcome, by what working, and who may know."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gmsheets.core.facts import Detail, Fact, Wording, with_texts_changed
from gmsheets.core.viewers import Viewer

VOID = "Void"
OVERRIDE = "Override"
OWED = "Owed"  # a die that an attempt post asks for


class Happening(NamedTuple):
    """One sort of event: its kind, as the Log names it, and its words.

    The words may use {unit}, {target}, {others}, {outcome}, {working} and any other detail of the event. `brief` is
    for a post that leaves out the working.
    """

    kind: str
    full: str
    brief: str | None = None


@dataclass(slots=True)
class Event:
    """A line of the post and a row of the Log."""

    what: Happening
    unit: str = ""  # who did it, or whom it befell: a unit, an owner or nobody
    owner: str = ""  # whose the unit was at the time
    target: str = ""
    others: tuple[str, ...] = ()  # any more units that it concerns
    outcome: Detail = None
    working: Detail = None  # the dice and the arithmetic
    details: Mapping[str, Detail] = field(default_factory=dict)
    path: tuple[str, ...] = ()  # the places that the unit moved through, for the map
    known_to: tuple[str, ...] | None = None  # for a secret, the owners or sides who share it with the GM
    cover: "Event | None" = None  # what everybody else is told instead, which may be a secret in its turn
    was_posted: bool = False  # already, in the turn's attempt post

    @property
    def kind(self) -> str:
        return self.what.kind

    @property
    def fact(self) -> Fact:
        """All of it, ready to be put into words."""
        return Wording(self.what.full, self.what.brief)(
            unit=self.unit,
            target=self.target,
            others=self.others,
            outcome=self.outcome,
            working=self.working,
            **self.details,
        )

    def seen_by(self, viewer: Viewer) -> "Event | None":
        if self.known_to is None or viewer.is_among(self.known_to):
            return self
        return self.cover and self.cover.seen_by(viewer)

    def with_texts_changed(self, change: Callable[[str], str]) -> "Event":
        return replace(
            self,
            unit=change(self.unit),
            owner=change(self.owner),
            target=change(self.target),
            others=tuple(map(change, self.others)),
            outcome=with_texts_changed(self.outcome, change),
            working=with_texts_changed(self.working, change),
            details={key: with_texts_changed(detail, change) for key, detail in self.details.items()},
            known_to=self.known_to and tuple(map(change, self.known_to)),
            cover=self.cover and self.cover.with_texts_changed(change),
        )
