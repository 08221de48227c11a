"""LibreOffice's dialogs, selection and clipboard."""

from functools import cached_property
from pathlib import Path

from gmsheets.buttons.desk import shape_of
from gmsheets.calc.book import CalcBook
from gmsheets.calc.link import Link, edition
from gmsheets.core.problems import Place


class CalcDesk:
    def __init__(self, link: Link) -> None:
        self._link = link

    @cached_property
    def book(self) -> CalcBook:
        return CalcBook(self._link)

    @property
    def _folder(self) -> str:
        return str(self.book.path.parent) if self.book.path.is_file() else ""

    def tell(self, text: str, *, is_fault: bool = False) -> None:
        self._link.window("tell", text, is_fault)

    def confirm(self, text: str, question: str) -> bool:
        return bool(self._link.window("confirm", f"{text}\n\n{question}"))

    def ask(self, question: str, suggestion: str = "") -> str:
        return str(self._link.window("ask", question, suggestion)).strip()

    def choose(self, question: str, options: list[str]) -> str:
        """Blank if the GM cancels."""
        return str(self._link.window("choose", question, options))

    def pick_files(self, title: str) -> list[Path]:
        return [Path(name) for name in self._link.window("pick_files", title, self._folder)]

    def pick_new_workbook(self, suggestion: str) -> Path | None:
        picked = self._link.window("pick_new_workbook", "Save the battle as", self._folder, suggestion)
        if not picked:
            return None
        name = picked[0]
        return Path(name if name.lower().endswith(".xlsx") else f"{name}.xlsx")

    def open(self, path: Path) -> None:
        self._link.window("open", str(path))

    def go_to(self, place: Place) -> None:
        self._link.window("go_to", place.sheet, place.address)

    def show_pictures(self, sheet: str, paths: list[Path]) -> None:
        self._link.document("display", [["pictures", sheet, [[str(path), shape_of(path)] for path in paths]]])

    def show_progress(self, text: str, share: float = 0) -> None:
        self._link.window("show_progress", text, share)

    def next_part(self, post: str, parts: int) -> int:
        return int(self._link.window("next_part", post, parts))

    def copy(self, text: str) -> None:
        self._link.window("copy", text)

    def paste(self) -> str:
        return str(self._link.window("paste"))

    def versions(self) -> str:
        return f"toolbar {edition()}"

    def own_faults(self) -> list[str]:
        is_read_only = self._link.document("obstacles", [])["is_read_only"]
        return ["The workbook is open read-only, so no turn could be saved."] if is_read_only else []
