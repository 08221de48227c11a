"""A file of orders, before and after it has been read."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from gmsheets.core.names import by_name
from gmsheets.core.reading import Record

if TYPE_CHECKING:  # the reader is loaded only when there is a post to read
    from gmsheets.orders.threads import Pasted


@dataclass(frozen=True)
class TurnSheet:
    """A .csv or .xlsx table, or a post: a .txt file, or `text` from the clipboard."""

    path: Path
    owner: str = ""  # as the GM names it; 'GM' for the GM's own
    text: str | None = None
    turn: int | None = None  # that of its folder, in a batch
    posted: str = ""
    collected: bool = False  # from a folder or by the button, so a player's unless it is named as the GM's

    @property
    def is_post(self) -> bool:
        return self.text is not None or self.path.suffix.lower() in (".txt", ".md")


def files_in(folder: Path) -> list[Path]:
    """In order of name, without hidden files or those that Office and the operating system leave about."""
    files = (path for path in folder.iterdir() if path.is_file() and not path.name.startswith((".", "~$")))
    return sorted(
        (path for path in files if path.name.lower() not in ("thumbs.db", "desktop.ini")),
        key=lambda path: by_name(path.name),
    )


def gather(sheets: Iterable[TurnSheet]) -> list[TurnSheet]:
    """Each folder is replaced by the files in it."""
    found: list[TurnSheet] = []
    for sheet in sheets:
        if sheet.text is None and sheet.path.is_dir():
            found += (replace(sheet, path=path, collected=True) for path in files_in(sheet.path))
        else:
            found.append(sheet)
    return found


@dataclass
class Received:
    name: str
    records: list[Record] = field(default_factory=list)
    is_players: bool = False
    owner: str = ""  # blank until its orders show whose it is
    digest: str = ""
    battle: str = ""  # that it was issued for
    pasted: "Pasted | None" = None  # if it is a post or a thread

    @property
    def is_dated(self) -> bool:
        """Whether it says which turn it is for."""
        return all("Turn" in record.cells for record in self.records)

    @property
    def is_empty(self) -> bool:
        """Whether it neither gives an order nor takes one back."""
        return not self.records and not (self.pasted and self.pasted.replaced)

    @property
    def has_old_posts(self) -> bool:
        return bool(self.pasted and self.pasted.repeats)

    @property
    def digests(self) -> list[str]:
        """Its own, and that of each post in it."""
        return [self.digest, *(self.pasted.digests if self.pasted else [])]
