"""One post, as far as it has been read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.orders.reader.clauses.context import Context
from gmsheets.orders.reader.drafts.candidates import Candidate, Finding, Misgiving, Remark, Revision
from gmsheets.orders.reader.mentions.battlefield import Battlefield
from gmsheets.orders.reader.pasted.markup import PastedLine
from gmsheets.orders.reader.pasted.sections import Passage, Section

_RECENT = 200  # how many candidates back a statement may build on, or correct


@dataclass
class Tone:
    """How a whole line sounds."""

    unknown_words: int = 0
    is_listed: bool = False
    is_amid_story: bool = False
    is_told: bool = False  # in the past tense
    is_narrative: bool = False  # it is amid story, or is long and names no unit


@dataclass
class Page:
    battlefield: Battlefield
    owner: str
    post: int
    before: Sequence[Candidate]  # the author's orders from earlier posts, which this one may correct
    context: Context
    runs_on: bool = False  # from the author's last message, as in a chat
    findings: list[Finding] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    paragraph: int = 0
    heading_is_used: bool = False  # an order has followed the last heading or condition
    alternatives: int = 0  # how many plans it has set out
    struck_lines: set[int] = field(default_factory=set)  # the numbers of those with something struck out
    doubt: Misgiving | None = None  # such as a condition, that the coming lines are under
    edit: Revision = Revision.NONE  # from an EDIT to the end of the post

    # Of the line that is being read:
    passage: Passage = field(default_factory=lambda: Passage(PastedLine(0), Section.BODY, None))
    tone: Tone = field(default_factory=Tone)
    change: Revision = Revision.NONE
    in_line: list[Candidate] = field(default_factory=list)

    @property
    def line(self) -> PastedLine:
        return self.passage.line

    @property
    def section(self) -> Section:
        return self.passage.section

    @property
    def recent(self) -> list[Candidate]:
        return self.candidates[-_RECENT:]

    @property
    def recent_before(self) -> Sequence[Candidate]:
        return self.before[-_RECENT:]

    @property
    def leading_up(self) -> list[Candidate]:
        """Its recent candidates, after those of any message that it runs on from."""
        last_message = [each for each in self.recent_before if self.runs_on and each.post == self.post - 1]
        return [*last_message, *self.recent]

    @property
    def in_paragraph(self) -> list[Candidate]:
        return [each for each in self.candidates if each.paragraph == self.paragraph]

    def owns(self, name: str) -> bool:
        return self.battlefield.units[name].owner == self.owner

    def may_own(self, mention: Mention) -> bool:
        if mention.part is Part.PRONOUN:
            return True
        return mention.article != "enemy" and any(map(self.owns, mention.values))

    def own_names(self, mentions: Sequence[Mention]) -> list[str]:
        return [name for mention in mentions for name in mention.values if self.owns(name)]

    def are_foreign(self, names: Sequence[str]) -> bool:
        return bool(names) and not any(map(self.owns, names))

    def add(self, draft: Draft) -> Candidate:
        """For an order of this line's that comes of no statement."""
        order = Candidate(draft, self.line, self.line.said or self.line.text, section=self.section, post=self.post)
        order.paragraph = self.paragraph
        order.turn = self.passage.turn
        self.findings.append(order)
        self.candidates.append(order)
        return order

    def end_paragraph(self) -> None:
        self.paragraph += 1
        self.context.actors_are_near = False
        if self.heading_is_used:
            self.context.verb_heading = None
            self.doubt = None
