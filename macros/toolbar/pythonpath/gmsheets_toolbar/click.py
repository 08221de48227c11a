"""Starts gmsheets' Python for one click, and answers its requests: a line of JSON each way, over its pipes."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from gmsheets_toolbar.document import Document
from gmsheets_toolbar.window import Window

_LIBREOFFICES_OWN = (
    "PYTHON",
    "URE_",
    "UNO_",
    "LD_LIBRARY_PATH",
    "DYLD_",
)  # variables that would mislead another Python
_REINSTALL = "Close LibreOffice, and run this in a terminal: gmsheets toolbar"


def read_link() -> dict[str, str]:
    """`python` is gmsheets' own, and `edition` says which toolbar this is. Installing wrote them."""
    link: dict[str, str] = json.loads(Path(__file__).with_name("link.json").read_text(encoding="utf-8"))
    return link


def click(action: str, window: Window, link: dict[str, str]) -> None:
    document = Document(window.model)
    window.begin()
    try:
        fault = _run(action, link, {"document": document, "window": window})
    finally:
        document.end_click()
        window.end()
    if fault:
        window.tell(fault, True)


def _run(action: str, link: dict[str, str], targets: dict[str, Any]) -> str:
    """Returns what went wrong, if gmsheets could not say so itself."""
    with tempfile.TemporaryFile() as errors:
        try:
            child = subprocess.Popen(
                [link["python"], "-P", "-m", "gmsheets.calc", action, link["edition"]],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env={name: value for name, value in os.environ.items() if not name.startswith(_LIBREOFFICES_OWN)},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError:
            return f"The toolbar is linked to a Python that cannot be started: {link['python']}\n\n{_REINSTALL}"
        assert child.stdin and child.stdout
        with suppress(OSError), child:  # a pipe breaks if the child is killed
            serve(child.stdout, child.stdin, targets)
        if child.wait() == 0:
            return ""
        errors.seek(0)
        cause = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
    stopped = f"gmsheets stopped before it was done ({cause})." if cause else "gmsheets stopped before it was done."
    return f"{stopped} A turn is written whole or not at all, so nothing is lost.\n\nIf it happens again: {_REINSTALL}"


def serve(requests: IO[bytes], answers: IO[bytes], targets: dict[str, Any]) -> None:
    """A request that was cut short is never acted on, so a commit is all or nothing even if gmsheets is killed."""
    for line in iter(requests.readline, b""):
        if not line.endswith(b"\n"):
            return
        target, method, arguments = json.loads(line)
        try:
            answer = {"value": getattr(targets[target], method)(*arguments)}
        except Exception as error:  # LibreOffice has errors of its own
            answer = {"error": getattr(error, "Message", "") or str(error) or type(error).__name__}
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()
