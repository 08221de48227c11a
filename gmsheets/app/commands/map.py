"""map: draw the battle as a picture, or one for each of its systems."""

import glob
from collections.abc import Iterator
from pathlib import Path

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.posting import titled_for
from gmsheets.app.private import find_viewer
from gmsheets.core.problems import Refusal
from gmsheets.core.viewers import PUBLIC, Viewer
from gmsheets.core.views import View
from gmsheets.files.names import storable, storable_apart
from gmsheets.files.safekeeping import write_whole
from gmsheets.maps import draw, scene_title_in
from gmsheets.workbook.port import Book


def write_maps(book: Book, private: str = "") -> list[Path]:
    """`private` is the owner whose side's knowledge they show."""
    battle = Battlebook(book)
    viewer = find_viewer(battle, private, 0)
    whose = "" if viewer == PUBLIC else f", PRIVATE for {storable(viewer.name)}"
    name = f"{book.path.stem} map, turn {battle.memory.turn}{whose}"
    return save_maps(draw_maps(battle, viewer=viewer), book.path.parent, name)


def save_maps(pictures: dict[str, bytes], folder: Path, name: str) -> list[Path]:
    """They take the place of all that were saved under that name before, even of a system that is now empty."""
    parts = storable_apart(list(pictures))
    files = {folder / f"{_stem(name, parts[title])}.png": picture for title, picture in pictures.items()}
    for path in _saved_before(folder, name):
        if path not in files:
            _delete(path)
    for path, picture in files.items():
        write_whole(path, picture)
    return list(files)


def _stem(name: str, part: str) -> str:
    return f"{name} - {part}" if part else name


def _saved_before(folder: Path, name: str) -> Iterator[Path]:
    """A picture that the GM has copied or renamed is theirs: its name is no longer that of its scene."""
    for path in sorted(folder.glob(f"{glob.escape(name)}*.png")):
        as_saved = _stem(name, storable(scene_title_in(path)))
        if path.stem.rstrip("_") == as_saved.rstrip("_"):  # storable_apart may have added some
            yield path


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{path.name} is out of date, but cannot be deleted. Close it, and try again.") from error


def draw_maps(battle: Battlebook, turn: int | None = None, viewer: Viewer = PUBLIC) -> dict[str, bytes]:
    """By their scenes' titles. They show the sheets as they stand or, given a turn, as that turn left them."""
    if not battle.ruleset.scenes:
        raise Refusal(f"{battle.ruleset.title} has no positions, so it has no map.")
    state = battle.read_sound(battle.timeline.past(turn).after if turn else None).state
    turn = turn or battle.memory.turn
    view = View(battle.ruleset, state, viewer, battle.timeline.past(turn).report.events if turn else [])
    subject = f"after turn {turn}" if turn else "opening positions"
    scenes = view.scenes()
    sides = {unit.side for unit in view.standings()} | {token.side for scene in scenes for token in scene.tokens}
    title = titled_for(viewer, f"{battle.settings.battle_name}: {subject}")
    in_order = sorted(sides, key=state.first_name)
    if not scenes:
        return {"": draw(None, title, in_order)}
    return {scene.title: draw(scene, title, in_order) for scene in scenes}
