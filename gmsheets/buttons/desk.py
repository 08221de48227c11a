"""What the buttons need of a spreadsheet program. Each program supplies a Desk, with a live Book."""

from pathlib import Path
from typing import Protocol

from gmsheets.core.problems import Place
from gmsheets.workbook.port import Book, Edits

TITLE = "gmsheets"


class LiveBook(Book, Protocol):
    """A workbook that is open, with the GM's unsaved edits in it."""

    def recalculate(self) -> None: ...

    def display(self, edits: Edits) -> None:
        """Writes what is no part of the battle, such as a list of problems: no backup, no journal and no save."""


class Desk(Protocol):
    @property
    def book(self) -> LiveBook: ...

    def tell(self, text: str, *, is_fault: bool = False) -> None: ...

    def confirm(self, text: str, question: str) -> bool: ...

    def ask(self, question: str, suggestion: str = "") -> str:
        """The answer, or blank if the GM cancels."""

    def pick_files(self) -> list[Path]:
        """None if the GM cancels."""

    def go_to(self, place: Place) -> None:
        """Selects that cell, or shows that sheet."""

    def show_picture(self, sheet: str, path: Path) -> None:
        """In place of the last one."""

    def show_progress(self, text: str) -> None:
        """Blank when the work is done."""

    def next_part(self, post: str, parts: int) -> int:
        """Counts from 1 to `parts` and round again, over clicks. Another post starts from 1."""

    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...

    def self_test(self) -> None: ...
