import errno
import io
import os
import subprocess
import sys
import zipfile

import pytest

from gmsheets.app.commands.resolve import resolve
from gmsheets.core import limits
from gmsheets.core.problems import Refusal
from gmsheets.files import safekeeping
from gmsheets.workbook.xlsx.book import FileBook
from tests.gm import VOLLEY


@pytest.fixture(autouse=True)
def orders(gm):
    gm.enter(f"[Orders]\n{VOLLEY}")


@pytest.mark.parametrize(("lock", "program"), [("~$battle.xlsx", "Excel"), (".~lock.battle.xlsx#", "LibreOffice")])
def test_an_open_workbook_is_refused_with_advice(gm, lock, program):
    (gm.folder / lock).touch()
    advice = gm.refused("resolve")
    assert f"open in {program}" in advice and lock in advice
    assert "not saved are not seen" in gm("check").err


def test_a_workbook_that_another_run_holds_is_refused(gm):
    with safekeeping.exclusive(gm.path.resolve()):
        other = subprocess.run(
            [sys.executable, "-m", "gmsheets", "resolve", gm.path], capture_output=True, encoding="utf-8"
        )
    assert (other.returncode, "Another run" in other.stderr) == (1, True)


def test_a_workbook_that_changed_since_it_was_read_is_refused(gm):
    book = FileBook(gm.path)
    gm.type("Ships", "Reaver", Class="Raider")
    with pytest.raises(Refusal, match="changed while gmsheets was working"):
        resolve(book)
    assert (gm["Reaver"]["Class"], gm["Reaver"]["Shields"]) == ("Raider", 400)


@pytest.mark.parametrize("writes_that_fit", [0, 1])
def test_a_full_disk_leaves_the_workbook_whole(gm, monkeypatch, writes_that_fit):
    room = iter(range(writes_that_fit))

    def fsync(file):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(safekeeping.os, "fsync", fsync)
    assert "No space left" in gm.refused("resolve")
    assert not list(gm.folder.rglob("*.partial"))


def test_a_process_killed_while_it_saves_leaves_the_workbook_whole_and_unlocked(gm):
    script = """
import os, sys
from gmsheets.cli import main
writes = []
os.fsync = lambda file: os._exit(9) if writes else writes.append(file)
main(["resolve", sys.argv[1]])
"""
    before = gm.path.read_bytes()
    assert subprocess.run([sys.executable, "-c", script, gm.path]).returncode == 9
    assert gm.path.read_bytes() == before
    gm("resolve")
    assert gm["Reaver"]["Shields"] == 100


def test_the_last_ten_versions_are_kept(gm):
    for troops in range(1, 13):
        gm.type("Ships", "Reaver", Troops=troops)
    kept = (gm.folder / safekeeping.BACKUP_FOLDER).iterdir()
    _, row, column = gm.place("Ships", "Reaver", "Troops")
    assert sorted(FileBook(path).read("Ships").value(row, column) for path in kept) == list(range(2, 12))


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as package:
        package.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "damaged"),
        (zipped("other.txt", "hello"), "damaged"),
        (zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "(.ods)"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "old .xls format"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "remove its password"),
    ],
    ids=["empty", "zip", "ods", "xls", "encrypted"],
)
def test_a_file_that_cannot_be_read_gets_a_sentence(gm, data, advice):
    (gm.folder / "turn.xlsx").write_bytes(data or b"PK\x03\x04")
    assert advice in gm.refused("check", gm.folder / "turn.xlsx")
    gm.path.write_bytes(data)
    assert advice in gm.refused("resolve")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(gm, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", gm.path.stat().st_size + 1)
    assert "unpacks to more than the limit" in gm.refused("resolve")


def backups(gm):
    return sorted((gm.folder / safekeeping.BACKUP_FOLDER).iterdir())


def test_a_failed_save_pushes_out_no_backup(gm, monkeypatch):
    before, write = backups(gm), safekeeping.write_whole

    def write_only_backups(path, data, **options):
        if path == gm.path.resolve():
            raise Refusal("The disk is full.")
        write(path, data, **options)

    monkeypatch.setattr(safekeeping, "write_whole", write_only_backups)
    gm.refused("resolve")
    assert backups(gm) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gives a file its folder's permissions")
def test_backups_are_as_private_as_the_workbook(gm):
    gm.path.chmod(0o600)
    gm("resolve")
    assert {path.stat().st_mode & 0o777 for path in (gm.path, *backups(gm))} == {0o600}


def test_the_lock_holds_for_another_user_and_leaves_no_file(gm, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("another user"))
    environment = {**os.environ, "HOME": home, "USERPROFILE": home, "TMPDIR": home, "TEMP": home}
    files = set(gm.folder.iterdir())
    with safekeeping.exclusive(gm.path):
        command = [sys.executable, "-m", "gmsheets", "resolve", gm.path]
        other = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert "Another run" in other.stderr
    assert set(gm.folder.iterdir()) == files


@pytest.mark.parametrize(
    ("code", "advice"), [(errno.ENOSPC, "disk space"), (errno.ENAMETOOLONG, "its name"), (errno.EACCES, "may use it")]
)
def test_each_error_of_the_system_has_its_own_advice(tmp_path, monkeypatch, code, advice):
    def fail(file):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(safekeeping.os, "fsync", fail)
    with pytest.raises(Refusal, match=advice):
        safekeeping.write_whole(tmp_path / "file", b"")
