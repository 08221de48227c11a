"""Opens a battle's file for a command. Work that was interrupted in Excel is finished here, and nowhere deeper."""

from collections.abc import Callable
from pathlib import Path

from gmsheets.app.result import Result
from gmsheets.core.problems import Place, Problem, Refusal
from gmsheets.files.safekeeping import Chunk
from gmsheets.workbook import journal
from gmsheets.workbook.xlsx.book import FileBook, MemoryBook, editing

FINISHED = "gmsheets was interrupted in Excel, and has first finished that work."


def change(path: Path, command: Callable[[FileBook], Result]) -> Result:
    """Runs a command that changes the workbook, and keeps other runs off it meanwhile."""
    with editing(path) as book:
        was_interrupted = journal.recover(book)
        result = command(book)
    if was_interrupted:
        result.notes.insert(0, Problem(Place(), FINISHED))
    return result


def look_at(path: Path) -> MemoryBook:
    """For a command that only reads. It sees interrupted work as it will be when finished."""
    book = FileBook(path)
    if not journal.is_pending(book):
        return book
    finished = MemoryBook(book.path, book.data)
    journal.recover(finished)
    return Preview(book.path, finished.data)


class Preview(MemoryBook):
    """A workbook as it will be when its interrupted work is finished. It cannot be saved."""

    def _store(self, chunks: list[Chunk]) -> None:
        raise Refusal(journal.UNFINISHED)
