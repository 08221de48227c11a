from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmsheets.core.problems import Unreadable
from gmsheets.core.times import Moment, in_utc, read_time, read_zone, write_time

NEW_YORK = ZoneInfo("America/New_York")


@pytest.mark.parametrize(
    ("text", "iso"),
    [
        ("Jan 9, 2018 8:55:04 GMT -5", "2018-01-09T08:55:04-05:00"),
        ("Jan 9, 2018 8:55:04 GMT 1", "2018-01-09T08:55:04+01:00"),
        ("Jan 9, 2018 8:55:04 GMT 5.5", "2018-01-09T08:55:04+05:30"),
        ("Jan 9, 2018 8:55 (UTC−03:30)", "2018-01-09T08:55:00-03:30"),
        ("Tue Jan 09, 2018 12:05 am", "2018-01-09T00:05:00"),
        ("Tuesday, January 9th, 2018 at 12:05 P.M.", "2018-01-09T12:05:00"),
        ("Sept. 9, 2018 at 8pm", "2018-09-09T20:00:00"),
        ("9 August 2018, 20:55", "2018-08-09T20:55:00"),
        ("9-Jan-2018 20:55", "2018-01-09T20:55:00"),
        ("Tue, 09 Jan 2018 20:55:04 +0100", "2018-01-09T20:55:04+01:00"),
        ("8:55 PM - 9 Jan 2018", "2018-01-09T20:55:00"),
        ("20:55, 9 January 2018", "2018-01-09T20:55:00"),
        ("2018-01-09 20:55", "2018-01-09T20:55:00"),
        ("2018-01-09T20:55:04.250Z", "2018-01-09T20:55:04+00:00"),
        ("2018-01-09T20:55:04-05:00", "2018-01-09T20:55:04-05:00"),
        ("13/01/2018 20:55", "2018-01-13T20:55:00"),
        ("1/13/2018 8:55 PM", "2018-01-13T20:55:00"),
        ("03.03.2018 20:55", "2018-03-03T20:55:00"),
    ],
)
def test_times_are_read_as_forums_and_mail_print_them(text, iso):
    assert read_time(text).isoformat() == iso


def test_a_day_and_month_that_could_be_swapped_are_not_guessed():
    with pytest.raises(Unreadable, match="either way round"):
        read_time("01/09/2018 8:55")


@pytest.mark.parametrize(
    "text",
    [
        "Today at 8:55",
        "2018-01-09",
        "2018-01-09 8",
        "2018-02-30 8:55",
        "2018-01-09 24:55",
        "2018-01-09 13:55 pm",
        "2018-01-09 8:55 CST",
        "2018-01-09 8:55 GMT+23",
        "13/1/18 8:55",
        "Smarch 9, 2018 8:55",
    ],
)
def test_anything_else_gets_an_example(text):
    with pytest.raises(Unreadable, match="Type it like"):
        read_time(text)


@pytest.mark.parametrize("cell", [datetime(2026, 3, 2, 15, 59, 59, 999_000), 46083.666666666])
def test_a_spreadsheets_time_is_read_to_the_nearest_second(cell):
    assert Moment().read(cell, {}) == datetime(2026, 3, 2, 16)


@pytest.mark.parametrize("cell", [datetime(1899, 12, 30, 8), 0.5, 1600, True, datetime.max, float("inf")])
def test_a_cell_with_no_likely_date_is_unreadable(cell):
    with pytest.raises(Unreadable):
        Moment().read(cell, {})


def test_a_time_is_in_the_zone_unless_it_has_an_offset():
    assert in_utc(read_time("2026-07-01 08:00"), NEW_YORK) == datetime(2026, 7, 1, 12, tzinfo=UTC)
    assert in_utc(read_time("2026-11-01 01:30 GMT-5"), NEW_YORK) == datetime(2026, 11, 1, 6, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "fault"),
    [("2026-03-08 02:30", "never came"), ("2026-11-01 01:30", "came twice.*01:30 UTC-04:00 or .*01:30 UTC-05:00")],
)
def test_a_time_that_a_clock_change_skips_or_repeats_is_not_guessed(text, fault):
    with pytest.raises(Unreadable, match=fault):
        in_utc(read_time(text), NEW_YORK)


@pytest.mark.parametrize(
    ("text", "name"), [("utc", "UTC"), ("america/new york", "America/New_York"), ("GMT -5", "UTC-05:00")]
)
def test_a_zone_is_read_in_any_case_and_its_name_reads_back(text, name):
    assert str(read_zone(text)) == name
    assert read_zone(name) == read_zone(text)


@pytest.mark.parametrize(
    ("text", "advice"),
    [("Europe/Lundon", "'Europe/London'"), ("new york", "'America/New_York'"), ("../..", "a region and a city")],
)
def test_an_unknown_zone_gets_a_suggestion(text, advice):
    with pytest.raises(Unreadable, match=advice):
        read_zone(text)


zones = st.none() | st.timezones() | st.integers(-720, 840).map(lambda minutes: timezone(timedelta(minutes=minutes)))


@given(st.datetimes(datetime(1951, 1, 1), datetime(8999, 1, 1), timezones=zones))
def test_a_written_time_reads_back_as_the_same_moment(moment):
    moment = moment.replace(microsecond=0)
    assert in_utc(read_time(write_time(moment)), UTC) == in_utc(moment, UTC)


pieces = st.sampled_from(["2018-01-09", "0000", "9999", "Jan", "31", "8:55", ":", " ", "/", "-", "+", "pm", "GMT", "T"])
near_misses = st.builds(
    "{:04}-{}-{} {}:{:02} {:+}".format, st.integers(0, 9999), *[st.integers(0, 32)] * 4, st.integers()
)


@given(st.text() | st.lists(pieces).map("".join) | near_misses | st.floats() | st.integers() | st.datetimes())
def test_any_cell_gives_a_time_or_a_message(cell):
    try:
        outcome = in_utc(Moment().read(cell, {}), NEW_YORK)
    except Unreadable as error:
        assert str(error).endswith(".")
    else:
        assert outcome.tzinfo is UTC
