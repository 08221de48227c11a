"""Any row of a unit's ends its standing orders, even a Hold that the player meant as 'carry on'."""

import re
from collections.abc import Sequence

from gmsheets.core.speech import Draft
from gmsheets.core.values import listed
from gmsheets.orders.reader.drafts.candidates import CANCELS, QUEUED, Candidate
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.vocabulary.game_words import HOLD, MOVE

_AS_BEFORE = re.compile(r"\b(?:no (?:changes?|orders?)|unchanged)\b", re.IGNORECASE)


def doubt_holds(orders: Sequence[Candidate], field: Battlefield) -> None:
    for hold in orders:
        if hold.draft.action != HOLD or hold.post == QUEUED:
            continue
        standing = [each for each in field.standing_orders(hold.draft.unit) if each.action != HOLD]
        if standing and not _is_meant_to_end(hold, standing, field):
            ended = listed([str(each) for each in standing])
            hold.draft.ask(f"This Hold would end {ended}. Is that meant? If not, delete this row.")


def _is_meant_to_end(hold: Candidate, standing: Sequence[Draft], field: Battlefield) -> bool:
    """'Pike holds' and 'Pike stops firing' are. 'Pike stays where she is' and 'Pike: no change' may not be."""
    forgone = set(hold.draft.forgoes)
    if not forgone:
        return CANCELS in hold.draft.marks or not _AS_BEFORE.search(hold.said)
    attacks = {verb.action for verb in field.dialect.verbs if verb.is_unspoken and not verb.is_everyday} - {MOVE}
    is_attacking = any(each.target in field.units for each in standing)
    return any(each.action in forgone for each in standing) or (is_attacking and not attacks.isdisjoint(forgone))
