import pytest

from tests.orders.reader.battles import FIRE, MOVE, REPLY, thread

HEADERS = [
    "Post by {} on May 4, 2026 at 9:1{}am",
    "by {} » Mon May 04, 2026 9:1{} am",
    "{}\nSenior Member\nMay 4, 2026 at 9:1{} AM",
    "{} — Today at 9:1{} AM",
    "{} — 04/05/2026 09:1{}",
    "[09:1{1}] {0}:",
    "From: {}\nDate: Mon, 4 May 2026 09:1{}:00 +0000\nSubject: my turn",
    "u/{} • {} hr. ago",
    "{} wrote:",
    "{}'s orders",
]


@pytest.mark.parametrize("header", HEADERS)
def test_each_post_of_a_thread_is_its_authors(header):
    text = f"{header.format('Ines', 1)}\nMy cruiser fires at Basilisk\n\n"
    text += f"{header.format('Tobias', 2)}\nMy battleship fires at Corvid"
    assert thread(text).sure == [FIRE, REPLY]


@pytest.mark.parametrize("header", HEADERS)
def test_a_post_cannot_order_another_owners_unit(header):
    read = thread(f"{header.format('Tobias', 1)}\nBasilisk: fire at Corvid\nMarigold: move to Long 1")
    assert (read.orders, read.guesses) == ([REPLY], [MOVE])
    assert "is Ines's" in read.questions[0]


def test_a_handle_that_holds_an_owners_name_is_that_owner():
    assert thread("Commodore Ines — Today at 9:10\nCorvid: fire at Basilisk").sure == [FIRE]


def test_a_mail_is_the_players_whose_address_it_has():
    text = "From: <ines@example.org>\nDate: 4 May 2026 09:10 UTC\n\nCorvid: move to C8"
    assert thread(text, "jumpgate").sure == ["Corvid | Move | C8"]


def test_an_unknown_handle_is_a_question_that_names_the_likely_owner():
    read = thread("nightjar77 — Today at 9:10\nCorvid: fire at Basilisk")
    assert (read.orders, read.guesses) == ([], [FIRE])
    assert "Is 'nightjar77' Ines?" in read.questions[0]


def test_a_handle_that_the_gm_has_confirmed_is_no_question():
    assert thread("nightjar77 — Today at 9:10\nCorvid: fire at Basilisk", handles={"nightjar77": "Ines"}).sure == [FIRE]


@pytest.mark.parametrize("handle", ["GM", "The GM", "Referee", "Sam (GM)"])
def test_no_header_gives_a_gms_powers(handle):
    read = thread(f"{handle} — Today at 9:10\nCorvid: fire at Basilisk\nBasilisk: fire at Corvid\nMarigold: repair 200")
    assert read.orders == []
    assert read.questions


def test_text_that_the_gm_gives_as_their_own_may_order_any_owners_units():
    assert thread("Corvid: fire at Basilisk\nBasilisk: fire at Corvid", is_gms=True).sure == [FIRE, REPLY]


def test_a_post_with_no_header_is_the_owners_whose_units_it_orders():
    story = "Far below, in the dark of the Basilisk, an old stoker whistled a tune that his mother had taught him."
    assert thread(f"{story}\n\nCorvid: fire at Basilisk").sure == [FIRE]


def test_a_post_with_no_header_that_orders_two_owners_alike_is_a_question():
    read = thread("Corvid: fire at Basilisk\nBasilisk: fire at Corvid")
    assert read.orders == []
    assert "does not say whose" in read.questions[0]


def test_a_ships_name_after_a_time_is_no_handle():
    assert thread("[09:10] Corvid: fire at Basilisk").sure == [FIRE]
