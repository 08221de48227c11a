"""The clipboard."""

import pyperclip

from gmsheets.core.problems import Refusal

_UNAVAILABLE = "The clipboard cannot be reached (on Linux, install xclip or wl-clipboard)."


def copy_text(text: str) -> None:
    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        raise Refusal(f"{_UNAVAILABLE} The rest of the work is done: select the post and copy it yourself.") from None


def paste_text() -> str:
    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        raise Refusal(f"{_UNAVAILABLE} Save the post as a .txt file, and load that.") from None
