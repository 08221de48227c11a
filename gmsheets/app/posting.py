"""A report as a post, and as rows of the Log."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posted_attempts import without_attempts
from gmsheets.app.private import with_status_for
from gmsheets.app.status_lines import with_status_lines
from gmsheets.core.dice import ENTERED_MARK, fingerprint
from gmsheets.core.events import Event
from gmsheets.core.facts import Wording
from gmsheets.core.names import Index, look_up
from gmsheets.core.presentation import USUAL, Presentation
from gmsheets.core.problems import Refusal, refusing_unreadable
from gmsheets.core.referee import status_report
from gmsheets.core.report import Heading, Line, Report
from gmsheets.core.ruleset import POST_STYLES, Settings
from gmsheets.core.tables import State
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.core.views import View
from gmsheets.core.wording import plain_words
from gmsheets.history.correction import CORRECTION
from gmsheets.history.snapshots import Snapshot
from gmsheets.posts.formats import FORMATS
from gmsheets.posts.headlines import headed
from gmsheets.posts.render import Post, render

RERUN = "re-run"
_KEEP_PRIVATE = Wording("Only {side} may see this. Do not post it in public.")
_KEY = Wording("{mark} marks a player's own roll. ", "")
_FOOTER = Wording("{key}Dice fingerprint: {fingerprint}")


@dataclass(frozen=True)
class Style:
    """What is left blank comes from the Settings sheet."""

    format: str = ""
    limit: int | None = None
    owner: str = ""  # for a public post with only their affairs
    length: str = ""  # 'full' or 'brief'

    def is_brief_on(self, settings: Settings) -> bool:
        name = (self.length or settings.post_style).capitalize()
        if name not in POST_STYLES:
            raise Refusal(f"There is no post style '{self.length}'. Use full or brief.")
        return name == "Brief"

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

    def render(
        self,
        report: Report,
        title: str,
        settings: Settings,
        viewer: Viewer = PUBLIC,
        *,
        presentation: Presentation = USUAL,
        brief: bool = False,
    ) -> Post:
        if viewer != PUBLIC:
            warning = Line(_KEEP_PRIVATE(side=viewer.name))
            report = replace(report, blocks=[warning, *report.blocks])
        return render(
            report,
            titled_for(viewer, title),
            self.format_on(settings),
            self.limit_on(settings),
            viewer,
            presentation=presentation,
            brief=brief,
        )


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


def write_post(
    battle: Battlebook,
    report: Report,
    style: Style = Style(),
    viewer: Viewer = PUBLIC,
    *,
    after: Snapshot | None = None,
) -> Post:
    """`after` has the tables as the report's turn left them, where the saved History does not."""
    settings = battle.settings
    ruleset = battle.ruleset
    brief = style.is_brief_on(settings) and report.label != CORRECTION  # which may be of nothing but a die or a sum
    title = f"{settings.battle_name}: {_subject(report)}"
    owners = Index(unit.owner for unit in report.standings)
    report = report.seen_by(viewer).without_old_losses(viewer)
    if style.owner:
        with refusing_unreadable():
            owner = look_up(style.owner, "owner", owners)
        title += f", for {owner}"
        report = report.concerning(owner)
    if settings.status_line and report.tables:
        view = View(ruleset, _state_after(battle, report.turn, after), viewer, report.events)
        report = with_status_lines(report, settings.status_line, ruleset, view, brief=brief)
    if style.length.lower() != "full":
        report = without_attempts(report)
    report = _with_headlines(report, ruleset.presentation)
    if ruleset.largest_die:
        report = replace(report, blocks=[*report.blocks, Heading(""), _footer(report, battle.memory.seed)])
    return style.render(report, title, settings, viewer, presentation=ruleset.presentation, brief=brief)


def _state_after(battle: Battlebook, turn: int, after: Snapshot | None) -> State:
    """Turn 0 is the opening status."""
    if turn:
        return battle.read_past(after or battle.timeline.past(turn).after).state
    opening = battle.timeline.past(1).before if battle.memory.turn else None
    return battle.read_sound(opening).state


def _with_headlines(report: Report, presentation: Presentation) -> Report:
    """The notice that begins a re-run stays first."""
    notices = 1 if report.label == RERUN else 0
    return replace(report, blocks=[*report.blocks[:notices], *headed(report.blocks[notices:], presentation.headlines)])


def _subject(report: Report) -> str:
    subject = f"turn {report.turn}" if report.turn else "opening status"
    return f"{subject} ({report.label})" if report.label else subject


def _footer(report: Report, seed: str) -> Line:
    key = _KEY(mark=ENTERED_MARK) if any(die.entered for die in report.dice) else None
    return Line(_FOOTER(key=key, fingerprint=fingerprint(seed)))


def require_resolved(battle: Battlebook, turn: int) -> None:
    if not 0 <= turn <= battle.memory.turn:
        raise Refusal(f"Turn {turn} has not been resolved. The last is turn {battle.memory.turn}.")


def past_report(battle: Battlebook, turn: int, viewer: Viewer = PUBLIC) -> Report:
    """With that viewer's status. Turn 0 is the opening status."""
    if turn:
        return with_status_for(viewer, battle, battle.timeline.past(turn))
    return status_report(battle.ruleset, _state_after(battle, 0, None), 0, battle.dice(), viewer)
