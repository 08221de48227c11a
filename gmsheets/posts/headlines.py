"""The lines with which a turn's post opens: who was lost, what failed, who came."""

from collections import defaultdict
from collections.abc import Iterable

from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Detail, Wording
from gmsheets.core.news import ARRIVES, HAS_WON, NOBODY_HAS_WON
from gmsheets.core.presentation import Headline
from gmsheets.core.report import Block, Heading
from gmsheets.core.turn import IS_REVEALED
from gmsheets.core.wording import words

_IN_SHORT = "In short"
_HEADLINE = Happening("Headline", "{label}: {units}.")
_WITH_PARTICULARS = Wording("{unit} ({particulars})")
_AND_MORE = Wording("and {count} more")
_MOST_NAMED = 12
_OF_EVERY_GAME = (Headline("Transfer", "Changed hands"), Headline(IS_REVEALED.kind, "Revealed"))
_ENDINGS = (HAS_WON.kind, NOBODY_HAS_WON.kind)


def headed(blocks: list[Block], headlines: Iterable[Headline]) -> list[Block]:
    """The blocks must hold only what their reader may know. An ending or an arrival is moved up, and not said twice."""
    opening = _opening([block for block in blocks if isinstance(block, Event)], headlines)
    if not opening:
        return blocks
    rest = (block for block in blocks if not _is_moved_up(block))
    return [Heading(_IN_SHORT), *opening, Heading(""), *rest]


def _opening(events: list[Event], headlines: Iterable[Headline]) -> list[Event]:
    endings = [event for event in events if event.kind in _ENDINGS]
    summaries = (_summary(headline, events) for headline in (*headlines, *_OF_EVERY_GAME))
    arrivals = [event for event in events if event.kind == ARRIVES.kind]
    return [*endings, *filter(None, summaries), *arrivals]


def _is_moved_up(block: Block) -> bool:
    return isinstance(block, Event) and block.kind in (*_ENDINGS, ARRIVES.kind)


def _summary(headline: Headline, events: list[Event]) -> Event | None:
    particulars: dict[str, list[Detail]] = defaultdict(list)
    for event in events:
        if event.kind == headline.kind and headline.subject(event):
            particulars[headline.subject(event)].append(headline.particular(event))
    if not particulars:
        return None
    units = [_named(unit, its[-1:] if headline.is_last_enough else its) for unit, its in particulars.items()]
    if len(units) > _MOST_NAMED:
        units[_MOST_NAMED:] = [_AND_MORE(count=len(units) - _MOST_NAMED)]
    return Event(_HEADLINE, details={"label": headline.label, "units": units})


def _named(unit: str, particulars: list[Detail]) -> Detail:
    """An event of format 1 is only a sentence, and has no particulars."""
    distinct = list(dict.fromkeys(filter(None, map(words, particulars))))
    return _WITH_PARTICULARS(unit=unit, particulars=distinct) if distinct else unit
