"""Names of files, as people type them. Windows' shells expand neither ~ nor *, and its disks store fewer names."""

import glob
import re
from pathlib import Path

from gmsheets.core.names import by_name
from gmsheets.core.problems import Refusal

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", re.IGNORECASE)


def from_home(text: str) -> Path:
    """A ~ stands for the home folder only on its own, since Excel's lock files begin with one."""
    return Path(text).expanduser() if re.match(r"~($|[/\\])", text) else Path(text)


def expanded(text: str) -> list[Path]:
    """The files that a name with * or ? stands for. A name that is a file's own, or that fits none, stands alone."""
    path = from_home(text)
    if not re.search(r"[*?]", text) or path.exists():
        return [path]
    pattern = str(path).replace("[", "[[]")
    matches = [Path(name) for name in sorted(glob.glob(pattern), key=by_name)]  # noqa: PTH207 (it may be absolute)
    return [match for match in matches if not match.name.startswith("~$")] or [path]


def storable(name: str) -> str:
    """A player's or a side's name as the end of a file's name."""
    return _FORBIDDEN.sub("_", name).rstrip(". ")


def storable_apart(names: list[str]) -> dict[str, str]:
    """By name. No two differ only in case, which Windows and macOS ignore."""
    stems = {}
    taken = set[str]()
    for name in names:
        stem = storable(name)
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        stems[name] = stem
    return stems


def check_storable(path: Path) -> None:
    """For a file that is to be made. It is checked on every system, since workbooks get passed around."""
    for part in (path, *path.parents):
        if part.name in ("", "..") or _is_stored(part):
            return
        if found := _FORBIDDEN.search(part.name):
            raise Refusal(f"Windows cannot store a name with {found[0]!r} in it, as '{part.name}' has. Choose another.")
        if _DEVICE.fullmatch(part.name) or part.name.endswith((".", " ")):
            raise Refusal(f"Windows cannot store the name '{part.name}'. Choose another.")


def _is_stored(path: Path) -> bool:
    """Under that very name. Windows takes 'battle.xlsx.' for 'battle.xlsx', and finds 'nul' in every folder."""
    try:
        return any(each.name == path.name for each in path.parent.iterdir())
    except OSError:
        return False
