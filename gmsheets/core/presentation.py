"""What a game says about the look of its posts. It goes by kinds of event and by headers, so it fits old turns too."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gmsheets.core.events import Event
from gmsheets.core.facts import Detail


class Headline(NamedTuple):
    """A line at the head of a post, such as 'Criticals: Tyrant (Weapons)', for all the events of one kind."""

    kind: str
    label: str
    subject: Callable[[Event], str] = lambda event: event.unit
    particular: Callable[[Event], Detail] = lambda event: None
    is_last_enough: bool = False  # a unit's last particular implies its earlier ones


class Presentation(NamedTuple):
    """Where a status table is too wide, each row becomes a few phrases, which by default read 'Header: cell'."""

    headlines: tuple[Headline, ...] = ()
    phrases: Mapping[str, str] = {}  # by header, with {} for the cell
    beside_bar: tuple[str, ...] = ()  # the headers of the cells that join a unit's bar and name on its first line
    unspoken: tuple[str, ...] = ()  # cells that go without saying, and get no phrase
    not_in_brief: tuple[str, ...] = ()  # the headers that a brief post leaves out


USUAL = Presentation()
