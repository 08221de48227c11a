"""What the buttons need of a spreadsheet program. Each program supplies a Desk, with a live Book."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from gmsheets.core.problems import Place
from gmsheets.core.tables import Column
from gmsheets.workbook.port import Book, Edits

TITLE = "gmsheets"


class LiveBook(Book, Protocol):
    """A workbook that is open, with the GM's unsaved edits in it."""

    def recalculate(self) -> None: ...

    def display(self, edits: Edits) -> None:
        """Writes what is no part of the battle, such as a list of problems: no backup, no journal and no save."""

    def add_sheet(self, title: str, after: str, columns: Sequence[Column], font: str) -> None:
        """With those headers in its first row."""

    def back_up(self, backup: Path) -> None:
        """Saves the workbook, and copies it there."""


class Desk(Protocol):
    @property
    def book(self) -> LiveBook: ...

    def tell(self, text: str, *, is_fault: bool = False) -> None: ...

    def confirm(self, text: str, question: str) -> bool: ...

    def ask(self, question: str, suggestion: str = "") -> str:
        """The answer, or blank if the GM cancels."""

    def pick_files(self, title: str) -> list[Path]:
        """There are none if the GM cancels."""

    def go_to(self, place: Place) -> None:
        """Selects that cell."""

    def show_pictures(self, sheet: str, paths: list[Path]) -> None:
        """One beneath another, in place of the last ones."""

    def show_progress(self, text: str, share: float = 0) -> None:
        """Blank when the work is done."""

    def next_part(self, post: str, parts: int) -> int:
        """Counts from 1 to `parts` and round again, over clicks. Another post starts from 1."""

    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...

    def versions(self) -> str:
        """Of whatever joins gmsheets to the program, for a report of a fault."""

    def own_faults(self) -> list[str]:
        """The program's own part of the self-test."""


def shape_of(path: Path) -> float:
    """A picture's height over its width."""
    from PIL import Image

    with Image.open(path) as picture:
        return picture.height / picture.width
