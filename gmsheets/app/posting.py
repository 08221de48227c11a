"""A report as a post, and as rows of the Log."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.private import with_status_for
from gmsheets.core.dice import ENTERED_MARK, fingerprint
from gmsheets.core.events import Event
from gmsheets.core.facts import Wording
from gmsheets.core.names import Index, look_up
from gmsheets.core.problems import Refusal, refusing_unreadable
from gmsheets.core.referee import status_report
from gmsheets.core.report import Line, Report
from gmsheets.core.ruleset import Settings
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.core.wording import plain_words
from gmsheets.posts.formats import FORMATS
from gmsheets.posts.render import Post, render

_KEEP_PRIVATE = Wording("Only {side} may see this. Do not post it in public.")


@dataclass(frozen=True)
class Style:
    """What is left blank comes from the Settings sheet."""

    format: str = ""
    limit: int | None = None
    owner: str = ""  # for a public post with only their affairs

    def format_on(self, settings: Settings) -> str:
        name = (self.format or settings.post_format).lower()
        if name not in FORMATS:
            raise Refusal(f"There is no post format '{self.format}'. Use one of: {', '.join(FORMATS)}.")
        return name

    def limit_on(self, settings: Settings) -> int | None:
        """A limit that was set for another format never raises this one's."""
        if self.limit:
            return self.limit
        name = self.format_on(settings)
        if name == settings.post_format.lower():
            return settings.post_limit
        return min(filter(None, (settings.post_limit, FORMATS[name].limit)), default=None)

    def render(self, report: Report, title: str, settings: Settings, viewer: Viewer = PUBLIC) -> Post:
        if viewer != PUBLIC:
            warning = Line(_KEEP_PRIVATE(side=viewer.name))
            report = replace(report, blocks=[warning, *report.blocks])
        return render(report, titled_for(viewer, title), self.format_on(settings), self.limit_on(settings), viewer)


def titled_for(viewer: Viewer, title: str) -> str:
    """The mark comes first, since a long title is cut short."""
    return title if viewer == PUBLIC else f"PRIVATE for {viewer.name}. {title}"


class LogRow(NamedTuple):
    turn: int
    unit: str
    event: str
    text: str


def log_row(turn: int, event: Event) -> LogRow:
    return LogRow(turn, str(event.unit), event.kind, plain_words(event.fact))


def write_post(battle: Battlebook, report: Report, style: Style = Style(), viewer: Viewer = PUBLIC) -> Post:
    title = f"{battle.settings.battle_name}: {_subject(report)}"
    owners = Index(unit.owner for unit in report.standings)
    report = report.seen_by(viewer)
    if style.owner:
        with refusing_unreadable():
            owner = look_up(style.owner, "owner", owners)
        title += f", for {owner}"
        report = report.concerning(owner)
    if battle.ruleset.largest_die:
        report = replace(report, blocks=[*report.blocks, _footer(report, battle.memory.seed)])
    return style.render(report, title, battle.settings, viewer)


def _subject(report: Report) -> str:
    subject = f"turn {report.turn}" if report.turn else "opening status"
    return f"{subject} ({report.label})" if report.label else subject


def _footer(report: Report, seed: str) -> Line:
    key = f"{ENTERED_MARK} marks a player's own roll. " if any(die.entered for die in report.dice) else ""
    return Line(f"{key}Dice fingerprint: {fingerprint(seed)}")


def require_resolved(battle: Battlebook, turn: int) -> None:
    if not 0 <= turn <= battle.memory.turn:
        raise Refusal(f"Turn {turn} has not been resolved. The last is turn {battle.memory.turn}.")


def past_report(battle: Battlebook, turn: int, viewer: Viewer = PUBLIC) -> Report:
    """With that viewer's status. Turn 0 is the opening status."""
    if turn:
        return with_status_for(viewer, battle, battle.timeline.past(turn))
    opening = battle.timeline.past(1).before if battle.memory.turn else None
    return status_report(battle.ruleset, battle.read_sound(opening).state, 0, battle.dice(), viewer)
