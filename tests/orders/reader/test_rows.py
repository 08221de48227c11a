"""A thread as rows for the Orders sheet, beside those that are waiting there."""

import pytest

from gmsheets.core import limits
from gmsheets.core.problems import Findings, Refusal
from gmsheets.core.reading import read_names
from gmsheets.orders.reader.situation import Situation
from gmsheets.orders.threads import read_pasted
from tests.orders.reader.battles import BATTLES
from tests.tabletop import records, sections, set_up

POST = "Ines — Today at 9:00\nCorvid: fire at Basilisk"


def paste(text, waiting=(), game="naval", findings=None, **situation):
    table = set_up(game, BATTLES[game])
    tables = {each.title: [] for each in table.ruleset.tables}
    tables |= {title: records(title, rows) for title, rows in sections(BATTLES[game]).items()}
    names = read_names(table.ruleset, tables)
    situation = Situation(table.ruleset, table.state, **situation)
    return read_pasted(text, "post.txt", situation, names, waiting, findings or Findings())


def test_a_row_says_whose_it_is_and_what_they_said():
    (row,) = paste(POST).records
    assert (row.text("From"), row.text("Said"), row.origin.row) == ("Ines", "Corvid: fire at Basilisk", 2)


def test_a_later_post_replaces_a_waiting_row_and_says_so():
    waiting = paste(POST).records
    pasted = paste("Corvid: fire at Grim Tally", waiting, owner="Ines")
    assert pasted.replaced == {waiting[0]: pasted.records[0]}
    assert "is replaced by" in pasted.summary[-1]


def test_an_order_that_is_waiting_already_is_a_repeat():
    pasted = paste("Corvid fires at the Basilisk", paste(POST).records, owner="Ines")
    assert (pasted.records, pasted.repeats) == ([], True)


def test_an_order_that_is_said_twice_in_one_post_is_no_repeat():
    assert not paste(f"{POST}\nCorvid: fire at Basilisk").repeats


def test_a_post_that_has_been_read_is_known_again_a_day_later():
    seen = dict.fromkeys(paste(POST).digests, 1)
    pasted = paste(POST.replace("Today", "Yesterday"), seen=seen)
    assert (pasted.records, pasted.repeats) == ([], True)


def test_a_waiting_move_whose_only_doubt_is_its_handle_is_built_on():
    waiting = paste("nightjar77 — 2026-05-04 08:00\nCorvid: forward 1", game="jumpgate").records
    (row,) = paste("Ines — 2026-05-08 08:00\nCorvid: forward 1", waiting, "jumpgate").records
    assert row.text("Target") == "C8"


def test_a_position_that_differs_from_the_sheet_is_mentioned():
    findings = Findings()
    paste("Corvid (Long 2): fire at Basilisk", findings=findings, owner="Ines")
    assert "the sheet has Medium 1" in findings.warnings[0].text


def test_a_run_of_story_is_shown_by_its_first_line():
    shown = paste("Dawn came.\nNobody slept.\nIt rained.\nCorvid: fire at Basilisk").verdicts
    assert [ruling for ruling, _ in shown] == ["Story", "Order"]
    assert shown[0][1].text == "Dawn came. (to line 3)"


@pytest.mark.parametrize("end", ["\n", "\r", "\u2028"])
def test_a_text_with_too_many_lines_is_refused_however_they_end(end):
    with pytest.raises(Refusal, match="longer than the limit"):
        paste(f"a{end}" * (limits.POST_LINES + 1))
