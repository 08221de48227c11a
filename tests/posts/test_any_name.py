"""What must hold of a post whatever its units are called."""

import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from gmsheets.core.names import UnitName
from gmsheets.core.report import Report, Standing, StatusRow, StatusTable
from gmsheets.core.values import tidy
from gmsheets.posts.render import render

PIECES = [*"ab1 *_~|`[]<>#-\\&^()é艦Ｗ😀", "e\u0301\u0323", "❤\ufe0f", "```", "@everyone", "[/code]", "<@1>", "1. "]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=50).map("".join).map(tidy).filter(bool)
FLEETS = st.lists(NAMES, min_size=1, max_size=8, unique=True)
LIMITS = st.integers(500, 2000)


def report_of(names):
    """It has a table of units, which get bars, and one of figures, with a name for a header."""
    units = [Standing(UnitName(name), "Red", "Red", "Active", 1, 3, True, True, False) for name in names]
    roster = tuple(StatusRow("Red", (unit.name, "1/3", unit.name), f"Towing {unit.name}") for unit in units)
    figures = tuple(StatusRow("", (name, 1_000_000)) for name in names)
    tables = [StatusTable("Ships", ("Ship", "Hull", "Where"), roster), StatusTable("Sums", ("Ship", names[0]), figures)]
    return Report(1, tables, units)


def status_lines(names):
    rows = tuple(StatusRow("Red", (UnitName(name), name)) for name in names)
    return Report(1, [StatusTable("Ships", (), rows)])


def code_blocks(text):
    return [token.content for token in MarkdownIt("commonmark").parse(text) if token.type in ("fence", "code_block")]


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


@given(FLEETS, LIMITS)
def test_no_line_of_a_discord_code_block_is_wider_than_40(names, limit):
    for part in render(report_of(names), "Battle", "discord", limit).parts:
        assert len(part.encode("utf-16-le")) // 2 <= limit
        lines = "".join(code_blocks(part)).splitlines()
        assert max(map(cell_len, lines)) <= 40
        assert max(len(line.encode("utf-16-le")) // 2 for line in lines) <= 40


@given(FLEETS)
def test_a_discord_code_block_keeps_every_name_whole_and_harmless(names):
    post = str(render(report_of(names), "Battle", "discord", 10**6))
    ships, sums = code_blocks(post)
    assert post.count("```") == 4
    assert "@everyone" not in post and "<@1>" not in post
    assert all(squeezed(name) in squeezed(ships) and squeezed(name) in squeezed(sums) for name in names)


@given(FLEETS, LIMITS)
def test_a_markdown_table_is_indented_code_in_every_part(names, limit):
    for part in render(report_of(names), "Battle", "markdown", limit).parts:
        kinds = {token.type for token in MarkdownIt("commonmark").parse(part)}
        assert kinds == {"heading_open", "inline", "heading_close", "code_block"}


@given(FLEETS)
def test_markdown_shows_each_status_line_as_it_is_on_a_line_of_its_own(names):
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(str(render(status_lines(names), "T", "markdown")))
    pieces = tokens[-2].children
    assert {piece.type for piece in pieces} <= {"text", "hardbreak"}
    shown = "".join(piece.content if piece.type == "text" else "\n" for piece in pieces)
    assert shown.replace("\u200b", "").split("\n") == names


@given(FLEETS)
def test_no_status_line_has_a_bbcode_tag_or_a_mention(names):
    _, body = str(render(status_lines(names), "T", "bbcode")).split("[b]Ships[/b]\n")
    assert not re.search(r"\[(?!\u200b)|@everyone|<@1>", body)
    assert body.replace("\u200b", "").split("\n") == names
