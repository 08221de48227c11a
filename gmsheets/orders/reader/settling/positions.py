"""Checks where players say that their units are against the sheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gmsheets.core.speech import Draft
from gmsheets.core.values import either
from gmsheets.orders.reader.drafts.candidates import Candidate, StatedPosition
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.messages.message import Message
from gmsheets.orders.reader.vocabulary.game_words import MOVE


class Note(NamedTuple):
    """Something that the GM should know, and need not answer."""

    line: int
    text: str


@dataclass
class Positions:
    """For one owner's claims. A difference is a note, except in a game whose posts must list positions."""

    field: Battlefield
    owner: str
    orders: Sequence[Candidate]

    def check(self, claims: Iterable[StatedPosition], message: Message) -> tuple[list[Candidate], list[Note]]:
        """Returns any new questions, as that message's, and the notes."""
        questions = []
        notes = []
        for claim in dict.fromkeys(claims):
            own = self._orders_about[claim.unit]
            text = self._difference(claim, own)
            if not text:
                continue
            if not self.field.dialect.lists_positions or self.field.units[claim.unit].owner != self.owner:
                notes.append(Note(claim.line.number, text))
            elif own:
                own[0].draft.ask(f"{text} Does the order stand?")
            else:
                draft = Draft(claim.unit, MOVE, claim.places[0], question=f"{text} Is that meant as a move?")
                questions.append(Candidate(draft, claim.line, claim.line.text, post=message.number))
        return questions, notes

    @cached_property
    def _orders_about(self) -> dict[str, list[Candidate]]:
        about = defaultdict(list)
        for order in self.orders:
            for name in {order.draft.unit, order.draft.target}:
                about[name].append(order)
        return about

    def _difference(self, claim: StatedPosition, own: Sequence[Candidate]) -> str:
        """A player may give a position as it was before their orders, or as it will be after them."""
        actual = self.field.cast.positions.get(claim.unit)
        if not actual or actual in claim.places or any(each.draft.target in claim.places for each in own):
            return ""
        return f"The post puts {claim.unit} at {either(list(claim.places))}, but the sheet has {actual}."
