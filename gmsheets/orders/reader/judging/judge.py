"""Reads one post as one owner's: drafts its orders, weighs them, and accounts for its words."""

from collections.abc import Container, Sequence

from gmsheets.orders.reader.clauses.context import Context
from gmsheets.orders.reader.drafts.candidates import Candidate, Finding, candidates_among
from gmsheets.orders.reader.drafts.drafting import Drafter
from gmsheets.orders.reader.drafts.page import Page
from gmsheets.orders.reader.judging.audit import audit
from gmsheets.orders.reader.judging.weighing import weigh
from gmsheets.orders.reader.mentions.fog import Fog
from gmsheets.orders.reader.pasted.sections import Passage


class Judge:
    def __init__(self, fog: Fog) -> None:
        self.fog = fog
        self.latest: dict[str, Page] = {}  # each owner's post

    def read(self, passages: Sequence[Passage], owner: str, post: int, before: Sequence[Candidate]) -> list[Finding]:
        """`before` are the owner's orders from earlier posts."""
        page = self._drafted(passages, owner, post, before)
        is_one_line = len({each.line for each in page.candidates}) <= 1
        page.context.actors_are_near &= is_one_line
        self.latest[owner] = page
        return _findings(page)

    def try_out(self, passages: Sequence[Passage], owner: str, post: int) -> list[Candidate]:
        """What the post would order if it were that owner's. Their next post does not build on it."""
        return candidates_among(_findings(self._drafted(passages, owner, post, ())))

    def _drafted(self, passages: Sequence[Passage], owner: str, post: int, before: Sequence[Candidate]) -> Page:
        """If conditions were lifted that no order could take, it is drafted again with those left in their lines."""
        page = self._page(owner, post, before)
        misread = _draft(passages, page, literal=())
        if misread:
            page = self._page(owner, post, before)
            misread = _draft(passages, page, literal=misread)
        if misread:  # one line's condition has cast doubt on another's
            page = self._page(owner, post, before)
            _draft(passages, page, literal={each.line.number for each in passages})
        return page

    def _page(self, owner: str, post: int, before: Sequence[Candidate]) -> Page:
        field = self.fog.known_to(owner)
        own = tuple(name for name, unit in field.units.items() if unit.owner == owner and not unit.lost)
        context = Context(lambda name: field.units[name].owner == owner, own)
        last = self.latest.get(owner)
        if last and last.post == post - 1:
            context = last.context.for_next_message()
        elif last and last.post < post:
            context.orders = dict(last.context.orders)
            context.aims = list(last.context.aims)
        return Page(field, owner, post, before, context, runs_on=context.actors_are_near)


def _draft(passages: Sequence[Passage], page: Page, literal: Container[int]) -> set[int]:
    """Returns the numbers of the lines that were misread."""
    drafter = Drafter(page, literal)
    for passage in passages:
        if passage.line.text and not passage.line.withdrawn:
            page.battlefield.expect(passage.line.text, page.owner)
        drafter.read(passage)
    return drafter.provisos.misread


def _findings(page: Page) -> list[Finding]:
    weigh(page)
    return [*page.findings, *audit(page)]
