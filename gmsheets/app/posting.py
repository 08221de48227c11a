"""Posts: as a turn is resolved, and again later."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gmsheets.app.battlebook import Battlebook, Result
from gmsheets.core.dice import ENTERED_MARK, fingerprint
from gmsheets.core.events import Event
from gmsheets.core.names import Index, look_up
from gmsheets.core.problems import Place, Refusal
from gmsheets.core.referee import status_report
from gmsheets.core.report import Line, Report
from gmsheets.core.ruleset import Settings
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.wording import plain_words
from gmsheets.history.snapshots import as_records
from gmsheets.posts.formats import FORMATS
from gmsheets.posts.render import Post, render
from gmsheets.workbook.port import Book


@dataclass(frozen=True)
class Style:
    """What is left blank comes from the Settings sheet."""

    format: str = ""
    limit: int | None = None
    owner: str = ""

    def on(self, settings: Settings) -> tuple[str, int | None]:
        """The format and the limit. A limit that was set for another format never raises this one's."""
        name = (self.format or settings.post_format).lower()
        if name not in FORMATS:
            raise Refusal(f"There is no post format '{self.format}'. Use one of: {', '.join(FORMATS)}.")
        usual = None if name == settings.post_format.lower() else FORMATS[name].limit
        return name, self.limit or min(filter(None, (settings.post_limit, usual)), default=None)


class LogRow(NamedTuple):
    turn: int
    unit: str
    event: str
    text: str


def log_row(turn: int, event: Event) -> LogRow:
    return LogRow(turn, str(event.unit), event.kind, plain_words(event.fact))


def write_post(battle: Battlebook, report: Report, style: Style = Style()) -> Post:
    owner = ""
    if style.owner:
        with battle.findings.reading(Place()):
            owner = look_up(style.owner, "owner", Index(unit.owner for unit in report.standings))
        battle.findings.refuse_problems()
    title = f"{battle.settings.battle_name}: " + (f"turn {report.turn}" if report.turn else "opening status")
    title += (f" ({report.label})" if report.label else "") + (f", for {owner}" if owner else "")
    if battle.ruleset.largest_die:
        key = f"{ENTERED_MARK} marks a player's own roll. " if any(die.entered for die in report.dice) else ""
        footer = Line(f"{key}Dice fingerprint: {fingerprint(battle.memory.seed)}")
        report = replace(report, blocks=[*report.blocks, footer])
    return render(report.seen_by(PUBLIC).concerning(owner) if owner else report, title, *style.on(battle.settings))


def past_report(battle: Battlebook, turn: int) -> Report:
    """Turn 0 is the opening status."""
    if not 0 <= turn <= battle.memory.turn:
        raise Refusal(f"Turn {turn} has not been resolved. The last is turn {battle.memory.turn}.")
    if turn:
        return battle.timeline.turns[turn - 1].past.report
    records = as_records(battle.timeline.turns[0].past.before) if battle.memory.turn else None
    return status_report(battle.ruleset, battle.read_sound(records).state, 0, battle.dice())


def post(book: Book, turn: int | None = None, style: Style = Style(), *, correction: bool = False) -> Result:
    battle = Battlebook(book)
    turn = battle.memory.turn if turn is None else turn
    report = past_report(battle, turn)
    if correction:
        corrections = (entry.past.correction for entry in reversed(battle.timeline.turns[:turn]))
        if not (found := next(filter(None, corrections), None)):
            raise Refusal("No turn has been played again, so there is no correction.")
        report = found
    written = write_post(battle, report, style)
    battle.findings.refuse_problems()
    battle.save_only_dice()
    return battle.result(posts=[written])
