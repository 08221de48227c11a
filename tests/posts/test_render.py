import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gmsheets.core.events import Event, Happening
from gmsheets.core.report import Heading, Line, Report, Standing, StatusRow, StatusTable, viewer_for
from gmsheets.core.viewers import PUBLIC
from gmsheets.core.wording import when
from gmsheets.posts.formats import FORMATS
from gmsheets.posts.render import render


def report(*names):
    rows = tuple(StatusRow(name, (name, "12"), name) for name in names)
    events = [Event(Happening("Fire", "{unit} fires."), name) for name in names]
    return Report(1, [Line(names[0]), Heading(names[0]), *events, StatusTable(names[0], ("Ship", "Hull"), rows)])


def test_no_name_opens_or_closes_a_bbcode_tag():
    post = str(render(report("[/code][url=x]"), "[b]", "bbcode"))
    assert re.findall(r"\[/?\w+", post) == ["[b", "[u", "[/u", "[/b", "[b", "[/b", "[b", "[/b", "[code", "[/code"]


@pytest.mark.parametrize("markup", ["discord", "markdown", "bbcode"])
def test_no_name_mentions_anybody(markup):
    post = str(render(report("@everyone x@here <@12> <@&3> @bob", "vance@example.org"), "@here", markup))
    assert set(re.findall(r"@[^\u200b]\w+", post)) == {"@example"}


@pytest.mark.parametrize(
    "name",
    ["**a**", "`a`", "```", "[a](b)", "# a", "> a", "- a", "1. a", "<b>a</b>", "a_b_ ~~c~~", "a\\", "&amp;", "==="],
)
def test_markdown_shows_a_name_as_it_is(name):
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(str(render(report(name), name, "markdown")))
    inline = [token for token in tokens if token.type == "inline"]
    assert {child.type for token in inline for child in token.children} == {"text"}
    assert ["".join(child.content for child in token.children) for token in inline] == [
        name,
        name,
        name,
        f"{name} fires.",
        name,
    ]
    assert [token.type for token in tokens].count("code_block") == 1 and tokens[-1].type == "code_block"


@given(
    st.lists(st.text("ab *[`@😀é", min_size=1, max_size=100).filter(str.strip), min_size=1, max_size=40),
    st.sampled_from(list(FORMATS)),
    st.integers(500, 2000),
)
def test_every_part_fits_and_closes_its_blocks(names, markup, limit):
    parts = render(report(*names), names[0], markup, limit).parts
    for number, part in enumerate(parts, 1):
        assert len(part.encode("utf-16-le")) // 2 <= limit
        assert len(parts) == 1 or f"(part {number} of {len(parts)})" in part
        assert markup != "bbcode" or part.count("[code]") == part.count("[/code]")
        assert markup != "discord" or part.split("\n").count("```") % 2 == 0


def test_splitting_loses_no_unit_and_repeats_the_tables_header():
    names = [f"Ship{number}x" for number in range(200)]
    parts = render(report(*names), "Battle", "discord").parts
    assert all(len(part) <= 2000 for part in parts) and "Hull" in parts[-1] and "Hull" in parts[-2]
    assert all("\n".join(parts).count(name) == 3 for name in names[1:])


def test_discord_shows_times_in_each_readers_zone():
    timed = Report(1, [Line(f"Due {when(datetime(2026, 3, 2, 8, tzinfo=UTC))}.")])
    assert "Due <t:1772438400:F>." in str(render(timed, "T", "discord"))
    assert "Due 2026-03-02 08:00 UTC." in str(render(timed, "T", "bbcode"))


def test_a_post_has_no_secret_and_an_owners_has_only_their_affairs():
    units = [Standing(name, name, f"Owner {name}", "Active", 1, 1, True, True, False) for name in "ABC"]
    hit = Event(Happening("Fire", "{unit} hits {target}."), "A", target="B")
    events = [
        Event(Happening("Fire", "Vega"), "A", known_to=("Owner A",), cover=hit),
        Event(Happening("Mail", "Rigel"), "B", known_to=("Owner B",)),
        Heading("Aside"),
        Event(Happening("Hold", "{unit} holds."), "C"),
    ]
    report = Report(1, events, units)
    assert str(render(report, "T")) == "== T ==\n\n- A hits B.\n\n-- Aside --\n- C holds."
    assert str(render(report.seen_by(PUBLIC).concerning("Owner B"), "T")) == "== T ==\n\n- A hits B."
    assert "- A hits B.\n- Rigel" in str(render(report, "T", viewer=viewer_for("Owner B", units)))


@pytest.mark.parametrize("name", FORMATS)
def test_a_link_still_works_and_what_follows_it_is_still_text(name):
    link = "https://example.org/@pat/Lützen's_(2)_~a.png?x=1&y_z=2"
    prose = FORMATS[name].prose(f"See {link} *now* https://example.org/@everyone")
    assert link in prose
    assert name == "plain" or "@everyone" not in prose
    assert name in ("plain", "bbcode") or "\\*now\\*" in prose
