"""Requests to the toolbar, whose code is in macros/toolbar. Each is a line of JSON, and so is its answer."""

import hashlib
import json
from pathlib import Path
from typing import IO, Any

from gmsheets.resources import MACROS

TOOLBAR = MACROS / "toolbar"


class CalcError(Exception):
    """LibreOffice could not do what it was asked."""


class Link:
    def __init__(self, answers: IO[bytes], requests: IO[bytes]) -> None:
        self._answers = answers
        self._requests = requests

    def document(self, method: str, *arguments: object) -> Any:
        return self.call("document", method, *arguments)

    def window(self, method: str, *arguments: object) -> Any:
        return self.call("window", method, *arguments)

    def call(self, target: str, method: str, *arguments: object) -> Any:
        self._requests.write(json.dumps([target, method, arguments]).encode() + b"\n")
        self._requests.flush()
        answer = json.loads(self._answers.readline())
        if "error" in answer:
            raise CalcError(answer["error"])
        return answer["value"]


def toolbar_files() -> dict[str, Path]:
    """By their names in the extension."""
    files = (path for path in sorted(TOOLBAR.rglob("*")) if path.suffix in (".py", ".xml", ".xcu"))
    return {path.relative_to(TOOLBAR).as_posix(): path for path in files}


def edition() -> str:
    """It changes whenever the toolbar's code does, so that an installed toolbar that is out of date can be told."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in toolbar_files().values())).hexdigest()[:12]
