"""Pet names, second thoughts, and deeds that are tucked into a longer sentence."""

from tests.orders.reader.battles import post


def test_a_request_to_roll_is_no_second_attack():
    read = post("Corvid fires lasers at Basilisk. Kindly roll that one, GM.", "solaris")
    assert read.sure == ["Corvid | Attack | Basilisk | Lasers"]
