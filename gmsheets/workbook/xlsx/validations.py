"""A worksheet's help prompts and drop-downs, which the format calls data validations."""

from lxml import etree

from gmsheets.workbook.port import Area
from gmsheets.workbook.xlsx.package import Element, is_on, namespace, part_of
from gmsheets.workbook.xlsx.worksheet import SHEET_PARTS


class Validations:
    """A drop-down's source is its choices, or a formula for the cells that hold them."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._ns = namespace(root)

    def _over(self, area: Area) -> list[Element]:
        """Excel keeps one that refers to another sheet in an extension, with its cells in a child."""
        found = []
        for rule in self._root.iter("{*}dataValidation"):
            references = rule.get("sqref") or rule.findtext("{*}sqref") or ""
            if any(Area.of(reference).overlaps(area) for reference in references.split()):
                found.append(rule)
        return found

    def cover_any_of(self, area: Area) -> bool:
        return bool(self._over(area))

    def _add(self, area: Area, **attributes: str) -> Element:
        rules = part_of(self._root, "dataValidations", SHEET_PARTS)
        attributes |= {"allowBlank": "1", "showInputMessage": "1", "sqref": str(area)}
        rule = etree.SubElement(rules, f"{self._ns}dataValidation", attributes)
        rules.set("count", str(len(rules)))
        return rule

    def add_prompt(self, cell: Area, title: str, text: str) -> None:
        self._add(cell, promptTitle=title, prompt=text)

    def add_drop_down(self, area: Area, source: str | list[str]) -> None:
        set_source(etree.SubElement(self._add(area, type="list"), f"{self._ns}formula1"), source)

    def lists_of_choices(self, area: Area) -> list[Element]:
        """The formulas of the area's drop-downs that spell out their choices, and that let anything else be typed."""
        rules = (
            rule for rule in self._over(area) if rule.get("type") == "list" and not is_on(rule, "showErrorMessage")
        )
        formulas = (formula for rule in rules for formula in rule.iterchildren(f"{self._ns}formula1"))
        return [formula for formula in formulas if (formula.text or "").startswith('"')]


def choices_in(formula: Element) -> list[str]:
    return (formula.text or "").strip('"').split(",")


def set_source(formula: Element, source: str | list[str]) -> None:
    formula.text = source.removeprefix("=") if isinstance(source, str) else f'"{",".join(source)}"'
