"""What the GM sees of a click: dialogs, the Problems sheet and the selection."""

from collections.abc import Sequence
from pathlib import Path

from gmsheets.core.problems import Place, Problem
from gmsheets.core.values import Formula
from gmsheets.excel import book as live
from gmsheets.excel.book import LiveBook
from gmsheets.posts.render import Post, numbered_lines
from gmsheets.workbook.headers import find_sheet, require_sheet
from gmsheets.workbook.layout import COLUMNS, PROBLEMS
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Content, Edits

TITLE = "gmsheets"
_DIALOG_LINES, _LINE_LENGTH = 12, 400
_MAC_LENGTH = 900  # there dialogs come from MsgBox, which shows about 1,024 characters but waits as long as it must
LONGEST_MESSAGE = 1000


class Desk:
    def __init__(self, book: LiveBook) -> None:
        self.book = book

    def tell(self, *lines: object, fault: bool = False) -> None:
        if live.ON_MAC:
            self.book.call("GmMessage", _paragraphs(lines)[:_MAC_LENGTH], False)
        else:
            self.book.app.alert(_paragraphs(lines), TITLE, mode="critical" if fault else "info")

    def confirm(self, lines: Sequence[object], question: str) -> bool:
        if live.ON_MAC:
            return bool(self.book.call("GmMessage", f"{_paragraphs(lines)[:_MAC_LENGTH]}\n\n{question}", True))
        return bool(self.book.app.alert(f"{_paragraphs(lines)}\n\n{question}", TITLE, buttons="yes_no") == "yes")

    def ask(self, question: str, suggestion: str = "") -> str:
        """Blank if the GM cancels. The macros put a mark before their answers, so that none is ever empty."""
        return str(self.book.call("GmAsk", question, suggestion))[1:].strip()

    def pick_files(self) -> list[Path]:
        return [Path(line) for line in str(self.book.call("GmPickFiles"))[1:].split("\n") if line]

    def go_to(self, place: Place) -> None:
        self.book.call("GmGoTo", require_sheet(self.book, place.sheet), place.address if place.column else "A1")

    def show(self, title: str, posts: list[Post]) -> None:
        self._fill(title, [list(line) for line in numbered_lines(posts)])
        self.go_to(Place(title))

    def list_findings(self, findings: dict[str, list[Problem]]) -> None:
        """By kind, each with a link to its cell."""
        self.list_rows([(kind, each) for kind, found in findings.items() for each in found])

    def list_rows(self, findings: Sequence[tuple[str, Problem]]) -> None:
        if find_sheet(self.book, PROBLEMS):
            self._fill(PROBLEMS, [[kind, self._link(each.place), each.text] for kind, each in findings])

    def is_cell(self, place: Place) -> bool:
        return bool(place.column) and place.sheet in self.book.sheets()

    def _link(self, place: Place) -> Content:
        if not self.is_cell(place):
            return str(place)
        target = "#'{}'!{}".format(place.sheet.replace("'", "''"), place.address)
        quoted = ('"{}"'.format(text.replace('"', '""')) for text in (target, str(place)))
        return Formula(f"HYPERLINK({','.join(quoted)})", 0, 0)

    def _fill(self, title: str, rows: Sequence[Sequence[Content]]) -> None:
        edits = Edits()
        Ledger(self.book, title, COLUMNS[title]).replace(rows, edits)
        self.book.display(edits)


def _paragraphs(lines: Sequence[object]) -> str:
    shown = [str(line)[:_LINE_LENGTH] for line in lines[:_DIALOG_LINES]]
    more = [f"And {len(lines) - _DIALOG_LINES} more."] if len(lines) > _DIALOG_LINES else []
    return "\n\n".join(shown + more)
