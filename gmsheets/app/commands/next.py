"""next: start a new battle from the survivors of another."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.commands.new import check_new_name, finish_setup, has_buttons, new_workbook
from gmsheets.app.copying import copy_table, gms_sheets, refuse_broken_formulas
from gmsheets.app.posting import Style
from gmsheets.app.private import find_viewer
from gmsheets.app.result import Result
from gmsheets.app.write_back import write_back
from gmsheets.core import limits
from gmsheets.core.facts import Fact, Wording
from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.problems import Findings, Place, Refusal
from gmsheets.core.report import Block, Heading, Line, Report, Standing
from gmsheets.core.values import listed, plural
from gmsheets.core.viewers import Viewer
from gmsheets.files.names import check_storable
from gmsheets.files.safekeeping import exclusive, write_whole
from gmsheets.history.memory import new_seed
from gmsheets.posts.render import Post
from gmsheets.workbook.layout import LAST_TURN, ORDERS
from gmsheets.workbook.port import Book
from gmsheets.workbook.xlsx.book import MemoryBook

_GO_ON = Wording("Going on: {units:and}.")
_LOST = Wording("Lost: {units:and}.")
_OUT_OF_SIGHT = Wording("Out of sight at the end, and of unknown fate: {units:and}.")
_DAMAGED = Wording("{unit} ({left} of {full})")


def next_battle(
    old_book: Book, path: Path, *, repair: bool = False, style: Style = Style(), private: str = ""
) -> Result:
    """The old battle is changed only in memory, and its tables are then copied.

    `private` is the owner whose side's knowledge the post shows.
    """
    check_storable(path)
    old = Battlebook(old_book)
    _refuse_unready(old)
    viewer = find_viewer(old, private, old.memory.turn)
    report = _carry_over(old, repair, viewer)
    post = style.render(report, f"{old.settings.battle_name}: who goes on", old.settings, viewer)
    with exclusive(path):
        check_new_name(path)
        book = MemoryBook(path, new_workbook(old.memory.game, new_seed(), empty=True, buttons=has_buttons(path)))
        _fill(Battlebook(book), old, post)
        write_whole(path, book.data, like=old_book.path)
    _warn_of_what_stays(old)
    summary = [f"Made {path}, and named the battle after it. {old_book.path.name} is unchanged."]
    if unplaced := Battlebook(book).read().findings.problems:
        first = min((problem.place for problem in unplaced), key=lambda place: place.row)
        summary.append(f"Before the first turn, give every unit its position, starting at {first}.")
    return old.result(*summary, *finish_setup(path), posts=[post])


def _refuse_unready(old: Battlebook) -> None:
    if not old.ruleset.carry_over:
        raise Refusal(f"{old.ruleset.title} does not say what carries over to another battle.")
    if old.memory.is_replaying:
        advice = "Resolve it again or, to drop the undone turns, run undo with --forget."
        raise Refusal(f"Turn {old.coming_turn} has been undone. {advice}")
    refuse_broken_formulas(old, [title for title in old.sheets if title != ORDERS])
    old.findings.refuse_problems()


def _carry_over(old: Battlebook, repair: bool, viewer: Viewer) -> Report:
    ruleset = old.ruleset
    assert ruleset.carry_over
    rosters = old.read_for_setting_up()
    state = rosters.state.copy()
    remarks = ruleset.carry_over(state, repair)
    if ruleset.has_standing_orders:
        state.rows(STANDING_ORDERS).clear()
    ruleset.prepare(state, Findings())
    old.refill(rosters)
    write_back(old, rosters, state)
    return _roll(ruleset.roll_call(rosters.state), ruleset.standings(state), remarks, viewer)


def _roll(before: list[Standing], after: list[Standing], remarks: list[Fact], viewer: Viewer) -> Report:
    """A unit that the viewer has never seen is left out, and one that they see no longer is only named."""
    seen = [unit for unit in before if unit.is_seen_by(viewer)]
    unseen = sorted(unit.name for unit in before if unit.is_known_to(viewer) and not unit.is_seen_by(viewer))
    blocks: list[Block] = [*_fates(seen, after), Heading("Afterwards"), *map(Line, remarks)]
    if unseen:
        blocks.append(Line(_OUT_OF_SIGHT(units=unseen)))
    return Report(0, blocks, before)


def _fates(units: list[Standing], after: list[Standing]) -> Iterator[Block]:
    survivors = {unit.name: unit for unit in after}
    by_owner = defaultdict(list)
    for unit in units:
        by_owner[unit.owner].append(unit.name)
    for owner, own in sorted(by_owner.items()):
        yield Heading(owner)
        if going := [_with_damage(survivors[name]) for name in own if name in survivors]:
            yield Line(_GO_ON(units=going))
        if lost := [name for name in own if name not in survivors]:
            yield Line(_LOST(units=lost))


def _with_damage(unit: Standing) -> Fact | str:
    return unit.name if unit.strength == unit.full else _DAMAGED(unit=unit.name, left=unit.strength, full=unit.full)


def _fill(new: Battlebook, old: Battlebook, post: Post) -> None:
    for title, table in old.sheets.items():
        if title != ORDERS:
            copy_table(table, table.records, new, title)
            for record in new.sheets[title].records:
                new.sheets[title].set(record, LAST_TURN, None)
    copy_table(old.orders, [], new, ORDERS)
    new.set_setting("battle_name", new.book.path.stem[: limits.NAME_LENGTH])
    new.show([post])
    new.save_as_it_stands()


def _warn_of_what_stays(old: Battlebook) -> None:
    if orders := old.orders.records:
        old.findings.warn(Place(old.orders.sheet), f"{plural(len(orders), 'order')} here had not been resolved.")
    if with_formulas := [table.sheet for table in old.sheets.values() if table.has_formulas]:
        text = f"Your formulas on {listed(with_formulas)} are copied as the values that they had. Type them in again."
        old.findings.warn(Place(), text)
    if sheets := gms_sheets(old):
        old.findings.warn(Place(), f"Your own sheets are not copied: {listed(sheets)}.")
