"""Lettering. Each character comes from the first of the system's fonts that has it."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import ImageFont

Font = ImageFont.FreeTypeFont

FONT_FILES = (
    # Latin, Greek and Cyrillic on Windows, macOS and Linux
    *("arial.ttf", "Arial.ttf", "DejaVuSans.ttf", "LiberationSans-Regular.ttf", "NotoSans-Regular.ttf"),
    # other scripts
    *("segoeui.ttf", "msyh.ttc", "msgothic.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf"),
    *("seguisym.ttf", "Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc"),
    *("NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf", "wqy-microhei.ttc", "FreeSans.ttf"),
)
_BUILT_IN = ""  # Pillow's own font, which has little beyond ASCII
_PROBE_SIZE = 24
_NO_CHARACTER = "\U0010fffe"


class _Letter(NamedTuple):
    character: str
    file: str


def runs(text: str, size: int) -> Iterator[tuple[str, Font]]:
    """The text, in stretches that each have one font."""
    for file, letters in groupby(map(_letter, text), key=lambda letter: letter.file):
        yield "".join(letter.character for letter in letters), _font(file, size)


@lru_cache(maxsize=1 << 12)
def _letter(character: str) -> _Letter:
    """What to draw, and from which font. A letter that no font has loses its accent, or else becomes a ?."""
    for letter in (character, unicodedata.normalize("NFKD", character)[0]):
        for file in _installed():
            if _shape(file, letter) != _shape(file, _NO_CHARACTER):
                return _Letter(letter, file)
    return _Letter("?", next(_installed()))


def _installed() -> Iterator[str]:
    yield from filter(None, map(_find, FONT_FILES))
    yield _BUILT_IN


@cache
def _find(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name, _PROBE_SIZE).path)
    except OSError:
        return None


def _shape(file: str, letter: str) -> tuple[float, bytes]:
    font = _font(file, _PROBE_SIZE)
    return font.getlength(letter), bytes(font.getmask(letter))


@cache
def _font(file: str, size: int) -> Font:
    font = ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
    assert isinstance(font, Font)
    return font
