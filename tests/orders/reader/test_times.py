import pytest

from tests.orders.reader.battles import post, thread

ORDER = "Corvid: move to C8"


@pytest.mark.parametrize(
    ("stamp", "posted"),
    [
        ("2026-05-04 21:15", "2026-05-04 21:15"),
        ("May 4, 2026 at 9:15pm", "2026-05-04 21:15"),
        ("4th of May 2026, 9.15 p.m.", "2026-05-04 21:15"),
        ("Mon, 4 May 2026 21:15:42 +0200", "2026-05-04 21:15 UTC+02:00"),
        ("May 4, 2026 9:15 PM EDT", "2026-05-04 21:15 UTC-04:00"),
        ("May 4, 2026 21:15:04 GMT -5", "2026-05-04 21:15 UTC-05:00"),
        ("042115Z MAY 26", "2026-05-04 21:15 UTC"),
    ],
)
def test_a_post_has_the_time_in_its_header(stamp, posted):
    read = thread(f"Post by Ines on {stamp}\n{ORDER}", "jumpgate")
    assert (read.sure, read.posted) == (["Corvid | Move | C8"], [posted])


def test_a_forums_footer_gives_the_zone():
    read = thread(f"Post by Ines on 2026-05-04 21:15\n{ORDER}\n\nAll times are UTC-05:00", "jumpgate")
    assert read.posted == ["2026-05-04 21:15 UTC-05:00"]


@pytest.mark.parametrize(
    "header",
    [
        "Ines — Today at 9:15 PM",
        "Ines • 3 hours ago",
        "Ines — May 5 at 9:15 PM",
        "Ines — 2026-02-31 21:15",
        "Ines — 2026-05-05 21:15 QQT",
        "From: Ines",
    ],
)
def test_a_time_that_cannot_be_read_is_a_question_and_never_another_posts(header):
    read = thread(f"Tobias — 2026-05-04 08:00\nBasilisk: move to K5\n\n{header}\n{ORDER}", "jumpgate")
    assert (read.orders, read.guesses) == (["Basilisk | Move | K5"], ["Corvid | Move | C8"])
    assert "When was this posted?" in read.questions[0]
    assert read.posted[0] == "2026-05-04 08:00" != read.posted[1]


def test_the_time_that_the_gm_gives_is_for_a_lone_post_only():
    assert post(ORDER, "jumpgate", posted="2026-05-04 10:00").posted == ["2026-05-04 10:00"]
    two = f"From: Ines\n{ORDER}\n\nFrom: Tobias\nBasilisk: move to K5"
    assert thread(two, "jumpgate", posted="2026-05-04 10:00").orders == []


def test_a_date_in_the_story_is_not_the_posts():
    assert post(f"Captain's log, 4 May 2259 21:15\n{ORDER}", "jumpgate", posted="").orders == []


def test_posts_that_are_shown_newest_first_are_read_oldest_first():
    text = f"Tobias — 2026-05-05 08:00\nBasilisk: move to K5\n\nInes — 2026-05-04 08:00\n{ORDER}"
    assert thread(text, "jumpgate").sure == ["Corvid | Move | C8", "Basilisk | Move | K5"]


@pytest.mark.parametrize("handle", ["Ines", "nightjar77"])
def test_a_later_post_starts_from_where_the_one_before_left_off(handle):
    text = f"{handle} — 2026-05-04 08:00\nCorvid: forward 1\n\nInes — 2026-05-08 08:00\nCorvid: forward 1"
    assert thread(text, "jumpgate").orders[-1] == "Corvid | Move | C8"
