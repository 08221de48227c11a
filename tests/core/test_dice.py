from collections import Counter

import pytest

from gmsheets.core import dice
from gmsheets.core.dice import Dice, Seeded, derive, fingerprint
from gmsheets.core.orders import Order
from gmsheets.core.problems import Findings, Origin, Refusal

SEED = bytes(range(32)).hex()


@pytest.mark.parametrize(
    ("die", "first_eight_bytes"),
    [  # from: printf MESSAGE | openssl dgst -sha256 -mac HMAC -macopt hexkey:SEED
        ((1, "lance", "Attack", 1, 100), 0x79DBE6D309B0F29B),
        ((12, "żółw", "Critical", 2, 6), 0xFEFFF086EC7F10E1),
        ((3, "wolf", "Initiative", 1, 10), 0x01CF808F7BF38C29),
    ],
)
def test_the_derivation_matches_fixed_vectors(die, first_eight_bytes):
    assert derive(SEED, *die) == first_eight_bytes % die[-1] + 1


def test_the_fingerprint_is_the_start_of_the_seeds_sha256():
    assert fingerprint(SEED).replace("-", "") == "630dcd2966c4336691125448bbb25b4f"


def test_a_draw_that_would_favour_low_faces_is_drawn_again(monkeypatch):
    digests = iter([b"\xff" * 32, (4).to_bytes(8) + bytes(24)])
    monkeypatch.setattr(dice.hmac, "digest", lambda *arguments: next(digests))
    assert derive(SEED, 1, "a", "b", 1, 6) == 5


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values()) + (kinds - len(counts)) * expected


@pytest.mark.parametrize(("sides", "limit"), [(4, 16.27), (6, 20.52), (10, 27.88), (100, 148.23)])  # p = 0.001
def test_every_face_is_as_likely(sides, limit):
    faces = Counter(derive(SEED, turn, f"unit{unit}", "Attack", 1, sides) for turn in range(200) for unit in range(100))
    assert set(faces) == set(range(1, sides + 1))
    assert chi_square(faces, sides) < limit


def test_one_die_tells_nothing_of_the_next():
    pairs = Counter(tuple(derive(SEED, turn, "a", "b", index, 6) for index in (1, 2)) for turn in range(10_000))
    assert chi_square(pairs, 36) < 66.62  # p = 0.001


def roll_three(entered):
    order, findings = Order(unit="Lance", roll=entered, origin=Origin("Orders", 7, {"Roll": 4})), Findings()
    cup = Dice(Seeded(SEED), 1, [order], findings)
    rolled = cup.pool("Lance", "Attack", 3, 6, order)
    cup.warn_of_spares([])
    return rolled, findings


def test_entered_dice_come_first_and_leave_the_rest_alone():
    (first, *rest), _ = roll_three((6,))
    assert (str(first), rest) == ("d6 6†", roll_three(())[0][1:])


def test_an_entered_die_is_checked_and_a_spare_is_mentioned():
    _, findings = roll_three((7, 1, 1, 2))
    assert str(findings.problems[0]).startswith("Orders!D7: 7 is not on a d6")
    assert str(findings.warnings[0]) == "Orders!D7: 1 spare roll ignored: 2."


def test_a_vast_pool_is_refused():
    with pytest.raises(Refusal, match="limit of 500 dice"):
        Dice(Seeded(SEED), 1, [], Findings()).pool("Lance", "Attack", 10**9, 6)
