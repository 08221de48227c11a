"""The markup of each place where posts are pasted. Whatever a report's text holds, it comes out as text."""

import re

from gmsheets.core.wording import MARKED_TIME, unmarked

_BREAK = "\u200b"  # invisible, and enough to stop a tag, fence or mention from being recognised
_LINK = re.compile(r"\b(?:https?://|www\.)[\w.:-]+(?:[/?#](?:[\w.:/?#=&%+~,;!'()-]|@(?!everyone|here))*)?")
_MENTION = re.compile(rf"(?P<link>{_LINK.pattern})|(?<![\w.])@|@(?=everyone|here)")


def _without_mentions(text: str) -> str:
    return _MENTION.sub(lambda match: match["link"] or f"@{_BREAK}", text)


class Plain:
    limit: int | None = None
    table_start: tuple[str, ...] = ()
    table_end: tuple[str, ...] = ()
    is_narrow = False  # its code blocks are read on phones, which wrap them

    def size(self, text: str) -> int:
        return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2

    def prose(self, text: str) -> str:
        return unmarked(text)

    def own_line(self, text: str) -> str:
        """Prose that the next line must not run into."""
        return self.prose(text)

    def in_table(self, text: str) -> str:
        return text

    def heading(self, text: str) -> str:
        return f"-- {text} --"

    def title(self, text: str) -> str:
        return f"== {text} =="


class BBCode(Plain):
    limit = 10_000
    table_start = ("[code]",)
    table_end = ("[/code]",)

    def size(self, text: str) -> int:
        return len(text.encode())  # MyBB counts bytes

    def prose(self, text: str) -> str:
        return self.in_table(unmarked(text)).replace(" 8)", f" 8{_BREAK})")  # which is a smiley

    def in_table(self, text: str) -> str:
        return _without_mentions(text).replace("[", f"[{_BREAK}")

    def heading(self, text: str) -> str:
        return f"[b]{self.prose(text)}[/b]"

    def title(self, text: str) -> str:
        return f"[b][u]{self.prose(text)}[/u][/b]"


class Markdown(Plain):
    """Its tables are indented, since old Reddit runs the lines of a fenced block together."""

    limit = 10_000
    table_start: tuple[str, ...] = ("",)
    _SPECIAL = re.compile(r"[\\`*_~|\[\]<^]|&(?=#?\w+;)|:(?=[a-z_]\w*:)|^[>#+=-]|(?<=\s)>(?=!)|#$")

    def prose(self, text: str) -> str:
        return self._escaped(unmarked(text))

    def _escaped(self, text: str) -> str:
        links = [range(*match.span()) for match in _LINK.finditer(text)]

        def escape(match: re.Match[str]) -> str:
            return match[0] if any(match.start() in link for link in links) else f"\\{match[0]}"

        return _without_mentions(re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", self._SPECIAL.sub(escape, text)))

    def own_line(self, text: str) -> str:
        return f"{self.prose(text)}  "

    def in_table(self, text: str) -> str:
        return "\n".join(f"    {line}" for line in _without_mentions(text).split("\n"))

    def heading(self, text: str) -> str:
        return f"### {self.prose(text)}"

    def title(self, text: str) -> str:
        return f"## {self.prose(text)}"


class Discord(Markdown):
    limit = 2000
    table_start = table_end = ("```",)
    is_narrow = True

    def prose(self, text: str) -> str:
        return MARKED_TIME.sub(r"<t:\g<seconds>:F>", self._escaped(text))

    def own_line(self, text: str) -> str:
        return self.prose(text)

    def in_table(self, text: str) -> str:
        return _without_mentions(text).replace("`", f"`{_BREAK}")


FORMATS = {"plain": Plain(), "bbcode": BBCode(), "markdown": Markdown(), "discord": Discord()}
