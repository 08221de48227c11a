"""Format 1's drop-downs went through names that worked out their own length. Google Sheets loses those."""

import re

from gmsheets.builder.drop_downs import LIST_LENGTH
from gmsheets.workbook.xlsx.package import Package, serialise

_OF_A_TABLE = re.compile(r"INDEX\((?P<sheet>.+?)!\$A:\$A,.*:INDEX\(.*")
_ON_LISTS = re.compile(r"(?P<first>.+!\$(?P<column>[A-Z]+)\$1):INDEX\(.*MAX\(1,(?P<words>[0-9]+).*")


def make_lists_plain(package: Package) -> bool:
    """Returns whether there were any to change."""
    has_changed = False
    for name in package.workbook.iter(f"{package.ns}definedName"):
        if name.get("name", "").startswith("gmsheets_list_") and (plain := _plain(name.text or "")):
            name.text = plain
            has_changed = True
    if has_changed:
        package.replace(package.workbook_part, serialise(package.workbook))
    return has_changed


def _plain(formula: str) -> str:
    if found := _OF_A_TABLE.fullmatch(formula):
        return f"{found['sheet']}!$A$2:$A${LIST_LENGTH + 1}"
    if found := _ON_LISTS.fullmatch(formula):
        return f"{found['first']}:${found['column']}${int(found['words']) + LIST_LENGTH}"
    return ""
