"""Adds to an older .xlsm the buttons that it lacks. They go in the Overview's title row, where no cell is in use."""

import re
from xml.sax.saxutils import escape

from gmsheets.builder.buttons import Button, buttons_of
from gmsheets.core.ruleset import Ruleset
from gmsheets.workbook.xlsx.package import Package

_LEFT = 310  # in pixels, clear of the game's title
_WIDTH = 88
_GAP = 4
_COLUMN_WIDTHS = (243, 138, 138, 138, 26, 495, *[64] * 40)  # as the Overview was built
_SHAPE_ID = re.compile(r"_x0000_s(\d+)")
_SHAPE = """ <v:shape id="_x0000_s{number}" type="#_x0000_t201" o:button="t" fillcolor="buttonFace [67]"
  style="position:absolute;margin-left:{left}pt;margin-top:6pt;width:{width}pt;height:22.5pt;mso-wrap-style:tight"
  strokecolor="windowText [64]" o:insetmode="auto">
  <v:fill color2="buttonFace [67]" o:detectmouseclick="t"/><o:lock v:ext="edit" rotation="t"/>
  <v:textbox style="mso-direction-alt:auto" o:singleclick="f"><div style="text-align:center"
   ><font face="Calibri" size="220" color="#000000">{caption}</font></div></v:textbox>
  <x:ClientData ObjectType="Button"><x:Anchor>{start}, 0, 8, {end}, 0, 38</x:Anchor>
   <x:PrintObject>False</x:PrintObject><x:AutoFill>False</x:AutoFill><x:FmlaMacro>[0]!{macro}</x:FmlaMacro>
   <x:TextHAlign>Center</x:TextHAlign><x:TextVAlign>Center</x:TextVAlign></x:ClientData>
 </v:shape>
"""


def add_later_buttons(package: Package, overview: str, ruleset: Ruleset) -> list[str]:
    """Returns their captions. The drawing is patched as text, since Excel does not always write it as sound XML."""
    drawings = {
        part: package.read(part).decode("latin-1")
        for sheet in package.worksheets.values()
        for part in package.related(sheet, "vmlDrawing")
    }
    everything = "".join(drawings.values())
    lacking = [button for button in buttons_of(ruleset) if f"!{button.macro}<" not in everything]
    homes = [part for part in package.related(package.worksheets[overview], "vmlDrawing") if "!Gm" in drawings[part]]
    if not lacking or not homes:
        return []
    drawing = drawings[homes[0]]
    last_number = max(map(int, _SHAPE_ID.findall(drawing)), default=1024)
    taken = drawing.count("margin-top:6pt")  # by an earlier upgrade
    shapes = [_shape(button, last_number + 1 + count, taken + count) for count, button in enumerate(lacking)]
    package.replace(homes[0], drawing.replace("</xml>", "".join(shapes) + "</xml>").encode("latin-1"))
    return [button.caption for button in lacking]


def _shape(button: Button, number: int, position: int) -> str:
    left = _LEFT + position * (_WIDTH + _GAP)
    return _SHAPE.format(
        number=number,
        left=left * 0.75,
        width=_WIDTH * 0.75,
        start=_anchor(left),
        end=_anchor(left + _WIDTH),
        caption=escape(button.caption),
        macro=button.macro,
    )


def _anchor(pixels: int) -> str:
    """A column, counted from 0, and the pixels into it."""
    column = 0
    while pixels >= _COLUMN_WIDTHS[column]:
        pixels -= _COLUMN_WIDTHS[column]
        column += 1
    return f"{column}, {pixels}"
