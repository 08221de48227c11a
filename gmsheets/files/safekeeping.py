"""Locks, backups and saves that are all or nothing."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from gmsheets.core.problems import Refusal

if TYPE_CHECKING:
    from filelock import BaseFileLock

Chunk = bytes | memoryview
"""Some of a file's bytes. A long file is saved from a list of these, so that it is never in memory twice."""

BACKUPS_KEPT = 10
BACKUP_FOLDER = "gmsheets backups"
_COMPARED_AT_A_TIME = 250_000
_FOR_EVERYONE = 0o666
_IMPOSSIBLE_NAME = 123  # Windows' error for a name such as *.csv
_ADVICE = {
    (errno.ENOSPC, errno.EDQUOT, errno.EFBIG): "Free some disk space, and try again.",
    (errno.EACCES, errno.EPERM, errno.EBUSY): "Close any program that is using it, and check that you may use it.",
    (errno.EROFS,): "Copy it to a disk that can be written to.",
    (errno.EISDIR,): "It is a folder: name a file.",
    (errno.ENOTDIR, errno.EEXIST): "A file has the name of a folder that is needed. Rename one of them.",
    (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL, errno.EILSEQ): "Check its name and folder.",
}


class Busy(Refusal):
    """Another run holds the workbook."""


def explained(error: OSError) -> str:
    """The cause, and what to do about it."""
    advice = next((text for codes, text in _ADVICE.items() if error.errno in codes), "Try again.")
    return f"{error.strerror or error}. {advice}"


def _is_missing(error: OSError) -> bool:
    return isinstance(error, FileNotFoundError) or getattr(error, "winerror", None) == _IMPOSSIBLE_NAME


def read_file(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise Refusal(
                f"{path.name} is larger than the limit of {limit // 1_000_000} MB. Remove what it does not need."
            )
        return path.read_bytes()
    except OSError as error:
        if _is_missing(error):
            raise Refusal(f"There is no file {path}. Check its name and folder.") from None
        raise Refusal(f"{path} cannot be read: {explained(error)}") from None


def office_lock(path: Path) -> Path | None:
    """The file that Excel or LibreOffice keeps beside a workbook while it is open."""
    locks = (path.with_name(f"~${path.name}"), path.with_name(f".~lock.{path.name}#"))
    return next((lock for lock in locks if lock.exists()), None)


def refuse_if_open(path: Path) -> None:
    if lock := office_lock(path):
        program = "Excel" if lock.name.startswith("~") else "LibreOffice"
        raise Refusal(
            f"{path.name} is open in {program}. Save and close it, then try again. "
            f"If it is not open, a crash left the hidden file {lock.name} beside it: delete that."
        )


@cache
def _lock(path: Path) -> "BaseFileLock":
    """It is beside the workbook, where every user of that folder will meet it. OneDrive does not copy .tmp files."""
    from filelock import FileLock

    return FileLock(path.with_name(f".{path.name}.lock.tmp"), timeout=0, mode=_FOR_EVERYONE)


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """One run at a time may change a workbook. The operating system frees the lock of a run that dies."""
    lock = _lock(path.resolve())
    try:
        held = lock.acquire()
    except TimeoutError:
        raise Busy(f"Another run of gmsheets is working on {path.name}. Wait for it to finish.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be changed: {explained(error)}") from None
    with held:
        try:
            yield
        finally:
            if lock.lock_counter == 1:
                with suppress(OSError):
                    Path(lock.lock_file).unlink()


def write_whole(path: Path, data: bytes | list[Chunk], *, like: Path | None = None) -> None:
    """The file has its old content or its new, whenever the process dies or the disk fills.

    It is at no moment open to more people than it was, or than `like` is.
    """
    draft = path.with_name(f".{path.name}.partial")
    model = like or path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        mode = stat.S_IRUSR | stat.S_IWUSR if model.exists() else _FOR_EVERYONE
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.writelines(data if isinstance(data, list) else [data])
            file.flush()
            os.fsync(file.fileno())
        if model.exists():
            _share_like(draft, model)
        draft.replace(path)
    except OSError as error:
        raise Refusal(f"{path} could not be saved, and is unchanged: {explained(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _share_like(path: Path, model: Path) -> None:
    status = model.stat()
    with suppress(OSError, AttributeError):  # Windows has no groups
        os.chown(path, -1, status.st_gid)
    with suppress(OSError):  # and some disks have no permissions
        path.chmod(stat.S_IMODE(status.st_mode))


def _backups(path: Path) -> dict[int, Path]:
    pattern = re.compile(rf"{re.escape(path.stem)} \(backup (\d+)\){re.escape(path.suffix)}")
    matches = ((pattern.fullmatch(each.name), each) for each in (path.parent / BACKUP_FOLDER).glob("*"))
    return dict(sorted((int(match[1]), each) for match, each in matches if match))


def next_backup(path: Path) -> Path:
    """The highest number is the latest."""
    return path.parent / BACKUP_FOLDER / f"{path.stem} (backup {max(_backups(path), default=0) + 1}){path.suffix}"


def save_with_backup(path: Path, old: bytes, new: list[Chunk]) -> None:
    """A save that fails, or that was killed, adds no backup to push out the real ones."""
    latest = list(_backups(path).values())[-1:]
    is_kept = any(_holds(each, old) for each in latest)
    backup = next_backup(path)
    if not is_kept:
        write_whole(backup, old, like=path)
    try:
        refuse_if_changed(path, old)
        write_whole(path, new)
    except Refusal:
        backup.unlink(missing_ok=True)
        raise
    prune_backups(path)


def refuse_if_changed(path: Path, data: bytes) -> None:
    refuse_if_open(path)
    if not _holds(path, data):
        raise Refusal(f"{path.name} changed while gmsheets was working, so nothing was written. Try again.")


def _holds(path: Path, data: bytes) -> bool:
    if path.stat().st_size != len(data):
        return False
    step = _COMPARED_AT_A_TIME
    with path.open("rb") as file:
        return all(file.read(step) == data[start : start + step] for start in range(0, len(data), step))


def prune_backups(path: Path) -> None:
    """Those that stay become as private as the workbook is now."""
    backups = list(_backups(path).values())
    for old in backups[:-BACKUPS_KEPT]:
        with suppress(OSError):
            old.unlink()
    if path.exists():
        for kept in backups[-BACKUPS_KEPT:]:
            _share_like(kept, path)
