"""What the GM sees of a click, in any program: dialogs, lists on sheets, and the selection."""

from collections.abc import Sequence

from gmsheets.app.result import Result
from gmsheets.buttons.desk import Desk
from gmsheets.core import limits
from gmsheets.core.problems import Place, Problem, Refusal
from gmsheets.core.values import Formula, quoted
from gmsheets.posts.render import Post, numbered_lines
from gmsheets.workbook.headers import find_header, find_sheet, require_sheet
from gmsheets.workbook.layout import COLUMNS, MAP, ODDS, POST, PROBLEMS, REPORT
from gmsheets.workbook.ledger import Ledger
from gmsheets.workbook.port import Content, Edits

_DIALOG_LINES = 12
_LINE_LENGTH = 400
_SOME_HEADERS = ("Action", "Text", "What", "Name")  # of Orders, of a post, of Problems, and of a roster
_FONTS = {PROBLEMS: "Calibri", MAP: "Calibri", ODDS: "Consolas", REPORT: "Consolas"}


class Screen:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.book = desk.book

    def tell(self, *lines: object, is_fault: bool = False) -> None:
        self.desk.tell(paragraphs(lines), is_fault=is_fault)

    def tell_result(self, result: Result) -> None:
        self.tell(*result.summary, *result.notes)

    def confirm(self, lines: Sequence[object], question: str) -> bool:
        return self.desk.confirm(paragraphs(lines), question)

    def ask_turn(self, question: str, suggestion: int) -> int | None:
        """None if the GM cancels."""
        answer = self.desk.ask(question, str(suggestion))
        if answer and not answer.isdecimal():
            raise Refusal(f"{quoted(answer)} is not a turn's number. Nothing was changed.")
        return int(answer) if answer else None

    def sheet(self, title: str) -> str:
        """Its name. A sheet that only the buttons use is added when it is first needed."""
        if title in _FONTS and not find_sheet(self.book, title):
            self.book.add_sheet(title, require_sheet(self.book, POST), COLUMNS.get(title, ()), _FONTS[title])
        return require_sheet(self.book, title)

    def go_to(self, place: Place) -> None:
        """For a whole sheet, its first row beneath the header: a header's help would pop up over the rest."""
        sheet = self.sheet(place.sheet)
        if not place.column:
            header = find_header(self.book.read(sheet, 1, limits.TITLE_ROWS), _SOME_HEADERS)
            place = Place(sheet, header.row + 1, 1)
        self.desk.go_to(place._replace(sheet=sheet))

    def show_posts(self, title: str, posts: list[Post]) -> None:
        self._fill(title, numbered_lines(posts))
        self.go_to(Place(title))

    def show_lines(self, title: str, lines: list[str]) -> None:
        self._fill(title, [[line] for line in lines])
        self.go_to(Place(title))

    def list_findings(self, findings: dict[str, list[Problem]]) -> None:
        """On the Problems sheet, by kind, each with a link to its cell."""
        self.list_rows([(kind, each) for kind, found in findings.items() for each in found])

    def list_rows(self, findings: Sequence[tuple[str, Problem]]) -> None:
        if findings or find_sheet(self.book, PROBLEMS):
            self._fill(PROBLEMS, [[kind, self._link(each.place), each.text] for kind, each in findings])

    def is_cell(self, place: Place) -> bool:
        return bool(place.column) and place.sheet in self.book.sheets()

    def _link(self, place: Place) -> Content:
        if not self.is_cell(place):
            return str(place)
        sheet = place.sheet.replace("'", "''")
        target = _in_quotes(f"#'{sheet}'!{place.address}")
        return Formula(f"HYPERLINK({target},{_in_quotes(str(place))})", 0, 0)

    def _fill(self, title: str, rows: Sequence[Sequence[Content]]) -> None:
        self.sheet(title)
        edits = Edits()
        Ledger(self.book, title, COLUMNS[title]).replace(rows, edits)
        self.book.display(edits)


def _in_quotes(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def paragraphs(lines: Sequence[object]) -> str:
    """As many as a dialog can hold."""
    shown = [str(line)[:_LINE_LENGTH] for line in lines[:_DIALOG_LINES]]
    if len(lines) > _DIALOG_LINES:
        shown.append(f"And {len(lines) - _DIALOG_LINES} more.")
    return "\n\n".join(shown)
