"""All that a thread is read against."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gmsheets.core.ruleset import Ruleset
from gmsheets.core.speech import Draft
from gmsheets.core.tables import State

if TYPE_CHECKING:  # the rest of the reader is loaded only when there is a post to read
    from gmsheets.orders.reader.drafts.candidates import Candidate


@dataclass
class Situation:
    ruleset: Ruleset
    state: State
    turn: int = 1  # the coming one
    owner: str = ""  # whose every post is, if the GM has said so
    is_gms: bool = False  # the GM has given it as their own
    posted: str = ""  # the time of a post that has none
    handles: Mapping[str, str] = field(default_factory=dict)  # the owner who posts under each
    queued: "Sequence[Candidate]" = ()  # the orders that are waiting already
    last_turn: Callable[[], Sequence[Draft]] = tuple  # its orders, which are looked up only if a post refers to them
    seen: Mapping[str, int] = field(default_factory=dict)  # the turn of each post that has been read, by its digest
