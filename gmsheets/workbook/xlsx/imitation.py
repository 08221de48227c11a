"""Gives a plain sheet the look of its model in another workbook. No value is touched."""

from lxml import etree

from gmsheets.core.problems import column_letters
from gmsheets.workbook.port import Area
from gmsheets.workbook.xlsx.dressing import Dresser
from gmsheets.workbook.xlsx.package import Element, copy_into, insert_in_order, part_of
from gmsheets.workbook.xlsx.worksheet import SHEET_PARTS

_PROPERTIES = ("tabColor", "outlinePr", "pageSetUpPr")  # in the order that the format fixes


class Imitation:
    """The model's headers are in its first row, and the sheet's in the cells `headers`."""

    def __init__(self, dresser: Dresser, model: Dresser, headers: Area) -> None:
        self._dresser = dresser
        self._model = model
        self._headers = headers
        self._root = dresser.root
        self._ns = dresser.ns

    def copy_column(self, in_model: int, column: int) -> None:
        """A cell to which the GM has given a font, fill or border keeps its style."""
        styles = self._dresser.styles
        span = self._dresser.span_of(column)
        plain = span.get("style", "0")
        style = self._adopt(self._model.span_of(in_model).get("style", "0"))
        span.set("style", style)
        for row, cell in self._dresser.cells_in(column).items():
            if row == self._headers.top:
                cell.set("s", self._adopt(self._model.cells_in(in_model)[1].get("s", "0")))
            elif row > self._headers.top and styles.look_alike(cell.get("s", "0"), plain):
                cell.set("s", style)

    def _adopt(self, style: str) -> str:
        return self._dresser.styles.adopt(self._model.styles, style)

    def copy_set_up(self) -> None:
        """The header's height, the tab's colour, the frozen panes, the filter, and how the sheet is printed."""
        self._dresser.set_height(self._headers.top, float(self._model.sheet.rows[1].get("ht", 0)))
        properties = part_of(self._root, "sheetPr", SHEET_PARTS)
        for setting in self._model.root.iterfind("{*}sheetPr/*"):
            self._copy_if_lacking(setting, properties, _PROPERTIES)
        for setting in self._model.root.iterchildren("{*}pageMargins", "{*}pageSetup"):
            self._copy_if_lacking(setting, self._root, SHEET_PARTS)
        self._freeze()
        self._add_filter()
        self._name("_xlnm.Print_Titles", f"${self._headers.top}:${self._headers.top}")

    def _copy_if_lacking(self, element: Element, parent: Element, order: tuple[str, ...]) -> None:
        if parent.find(self._ns + etree.QName(element).localname) is None:
            insert_in_order(parent, copy_into(self._ns, element), order)

    def _freeze(self) -> None:
        """Unless the GM has frozen or split the window, or has moved the header."""
        if self._headers.top > 1 or self._root.find("{*}sheetViews/*/{*}pane") is not None:
            return
        views = part_of(self._root, "sheetViews", SHEET_PARTS)
        view = copy_into(self._ns, self._model.root.findall("{*}sheetViews/*")[0])
        if len(views):
            view.set("tabSelected", views[0].get("tabSelected", "0"))
            views.remove(views[0])
        views.insert(0, view)

    def _add_filter(self) -> None:
        """An Excel table has a filter of its own, which no other may overlap."""
        if list(self._root.iterchildren("{*}autoFilter", "{*}tableParts")):
            return
        area = self._headers._replace(bottom=max(self._dresser.cells_in(self._headers.left)))
        part_of(self._root, "autoFilter", SHEET_PARTS).set("ref", str(area))
        corners = f"${column_letters(area.left)}${area.top}:${column_letters(area.right)}${area.bottom}"
        self._name("_xlnm._FilterDatabase", corners, hidden="1")

    def _name(self, name: str, cells: str, **attributes: str) -> None:
        self._dresser.package.define_name(self._dresser.name, name, cells, attributes)
