"""Builds the toolbar's .oxt file: the code in macros/toolbar, its buttons and menu, and the link to this Python."""

import io
import json
import sys
import zipfile
import zlib
from collections.abc import Iterable
from xml.sax.saxutils import escape

from gmsheets.builder.buttons import BUTTONS, Button, Group
from gmsheets.calc.icons import has_icon, icon
from gmsheets.calc.link import edition, toolbar_files

IDENTIFIER = "org.gmsheets.toolbar"
_DESCRIPTION = "description.xml"
_LINK = "pythonpath/gmsheets_toolbar/link.json"
_NEW_BATTLE = Button("New battle", "new_battle", Group.SET_UP)
_CALC = "com.sun.star.sheet.SpreadsheetDocument"
_ICON_SIZES = {"ImageSmallURL": 16, "ImageBigURL": 26}
_SEPARATOR = {"URL": "private:separator"}


def link() -> dict[str, str]:
    return {"python": sys.executable, "edition": edition()}


def version() -> str:
    """LibreOffice shows nothing else of an installed extension, so this number stands for its whole link."""
    return f"1.{zlib.crc32(json.dumps([link(), BUTTONS]).encode())}"


def build_extension() -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as extension:
        for name, path in toolbar_files().items():
            content = path.read_bytes()
            extension.writestr(
                name, content.replace(b"VERSION", version().encode()) if name == _DESCRIPTION else content
            )
        extension.writestr(_LINK, json.dumps(link()))
        extension.writestr("Addons.xcu", _addons())
        for button in _on_toolbar():
            for pixels in _ICON_SIZES.values():
                extension.writestr(_icon_name(button, pixels), icon(button.action, pixels))
    return data.getvalue()


def _on_toolbar() -> list[Button]:
    """The turn's few, and the map. All are in the menu."""
    return [button for button in BUTTONS if has_icon(button.action)]


def _icon_name(button: Button, pixels: int) -> str:
    return f"icons/{button.action}_{pixels}.png"


def _addons() -> str:
    toolbar = _node(IDENTIFIER, {}, _items(map(_item, _on_toolbar())))
    menu = _node(IDENTIFIER, {"Title": "gmsheets", "Context": _CALC}, _part("Submenu", _items(_menu())))
    parts = _part("OfficeToolBar", toolbar) + _part("OfficeMenuBar", menu) + _part("Images", _images())
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" '
        'xmlns:xs="http://www.w3.org/2001/XMLSchema" oor:name="Addons" oor:package="org.openoffice.Office">'
        f"{_part('AddonUI', parts)}</oor:component-data>"
    )


def _menu() -> list[dict[str, str]]:
    items = [_item(_NEW_BATTLE)]
    for group in Group:
        items += [_SEPARATOR, *(_item(button) for button in BUTTONS if button.group is group)]
    return items


def _url(button: Button) -> str:
    return f"service:org.gmsheets.Toolbar?{button.action}"


def _item(button: Button) -> dict[str, str]:
    return {"URL": _url(button), "Title": button.caption, "Target": "_self", "Context": _CALC}


def _items(items: Iterable[dict[str, str]]) -> str:
    """LibreOffice shows them in order of their nodes' names."""
    return "".join(_node(f"m{number:02}", item) for number, item in enumerate(items))


def _images() -> str:
    images = ""
    for button in _on_toolbar():
        files = {key: f"%origin%/{_icon_name(button, pixels)}" for key, pixels in _ICON_SIZES.items()}
        images += _node(
            f"{IDENTIFIER}.{button.action}", {"URL": _url(button)}, _part("UserDefinedImages", _props(files))
        )
    return images


def _props(properties: dict[str, str]) -> str:
    return "".join(
        f'<prop oor:name="{name}" oor:type="xs:string"><value>{escape(value)}</value></prop>'
        for name, value in properties.items()
    )


def _node(name: str, properties: dict[str, str], inside: str = "") -> str:
    return f'<node oor:name="{name}" oor:op="replace">{_props(properties)}{inside}</node>'


def _part(name: str, inside: str) -> str:
    """A node that LibreOffice has already."""
    return f'<node oor:name="{name}">{inside}</node>'
