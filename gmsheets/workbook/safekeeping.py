"""Locks, backups and saves that are all or nothing."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gmsheets.core.problems import Refusal

if TYPE_CHECKING:
    from filelock import BaseFileLock

BACKUPS_KEPT = 10
BACKUP_FOLDER = "gmsheets backups"


def read_file(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise Refusal(
                f"{path.name} is larger than the limit of {limit // 1_000_000} MB. Remove what it does not need."
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise Refusal(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}. Close any program that is using it.") from None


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
    from filelock import FileLock

    key = hashlib.sha256(os.fsencode(os.path.normcase(f"{Path.home()}|{path.resolve()}"))).hexdigest()[:24]
    return FileLock(Path(tempfile.gettempdir(), f"gmsheets-{key}.lock"), timeout=0)


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """One run at a time may change a workbook. The operating system frees the lock of a run that dies."""
    try:
        held = _lock(path).acquire()
    except TimeoutError:
        raise Refusal(f"Another run of gmsheets is working on {path.name}. Wait for it to finish.") from None
    with held:
        yield


def write_whole(path: Path, data: bytes) -> None:
    """The file has its old content or its new, whenever the process dies or the disk fills."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        raise Refusal(
            f"{path} could not be saved: {error.strerror}. It is unchanged. "
            "Close any program that is using it, or free some disk space, and try again."
        ) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _backups(path: Path) -> dict[int, Path]:
    pattern = re.compile(rf"{re.escape(path.stem)} \(backup (\d+)\){re.escape(path.suffix)}")
    matches = ((pattern.fullmatch(each.name), each) for each in (path.parent / BACKUP_FOLDER).glob("*"))
    return dict(sorted((int(match[1]), each) for match, each in matches if match))


def next_backup(path: Path) -> Path:
    """The highest number is the latest."""
    return path.parent / BACKUP_FOLDER / f"{path.stem} (backup {max(_backups(path), default=0) + 1}){path.suffix}"


def prune_backups(path: Path) -> None:
    for old in list(_backups(path).values())[:-BACKUPS_KEPT]:
        with suppress(OSError):
            old.unlink()
