import shutil
import subprocess

import pytest
from hypothesis import settings

from tests.calc.office import Office, libreoffices_python, need
from tests.gm import GM
from tests.older import later_game  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--workbooks", metavar="FOLDER", help="also prove that saving loses nothing from these workbooks")


@pytest.fixture
def gm(tmp_path):
    return GM(tmp_path)


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    need(libreoffices_python(), "LibreOffice with its Python")
    running = Office(tmp_path_factory.mktemp("office"))
    yield running
    running.close()


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    """Converts a file to another format, and returns the new file."""
    program = shutil.which("soffice")
    need(program, "LibreOffice")
    profile = tmp_path_factory.mktemp("profile").as_uri()

    def convert(path, to="xlsx"):
        folder = tmp_path_factory.mktemp("converted")
        command = [
            program,
            f"-env:UserInstallation={profile}",
            "--headless",
            "--convert-to",
            to,
            "--outdir",
            folder,
            path,
        ]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        return next(folder.iterdir())

    return convert
