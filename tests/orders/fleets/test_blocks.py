import pytest

from tests.orders.fleets.mustering import muster, rows_of

TWO_SHIPS = {"Nova": {"Side": "A", "Length": "1"}, "Dusk": {"Side": "B", "Length": "2"}}


@pytest.mark.parametrize(
    "text",
    [
        "Nova\nSide: A\nLength: 1\nDusk\nSide: B\nLength: 2",
        "Nova:\n  Side = A\n  Length = 1\n\nDusk:\n  Side = B\n  Length = 2",
        "Side: A\nName: Nova\nLength: 1\n\nSide: B\nName: Dusk\nLength: 2",
        "Name\nNova\nSide\nA\nLength\n1\nName\nDusk\nSide\nB\nLength\n2",
        "Name: Nova, Side: A, Length: 1\nName: Dusk; Side: B; Length: 2",
        "Ship: Nova\nSide: A\n\nOdd heading\n\nLength: 1\n\n**Dusk**\nSide: B\nLength: 2",
        "# My fleet\n## Nova\nOld but tough\nSide: A\n### Specifications\nLength: 1\n## Dusk\nSide: B\nLength: 2",
        "Nova\nSide: A\nPaint:\n- red\n\nLength: 1\nNotes: old\nDusk\nSide: B\nLength: 2\n\nThanks",
        "<h2>Nova</h2><br><b>Side:</b> A<br/>Length: 1\n> **Dusk**\n> Side: B\n> Length: ~~9~~ 2",
        "| Name | Nova | Side | A |\n| Length | 1 |\n| Name | Dusk | Side | B |\n| Length | 2 |",
    ],
)
def test_two_ships_are_told_apart(text):
    assert rows_of(text) == TWO_SHIPS


@pytest.mark.parametrize("name", ["Allegiance", "Devastation", "Broadside", "Arsenal", "Squadron 7", "Third Fleet"])
def test_a_ship_may_be_named_like_a_label_or_a_weapon(name):
    rows = rows_of(f"Nova\nSide: A\nWeapons:\n2 Ions\n{name}\nSide: B")
    assert rows == {"Nova": {"Side": "A", "Armament": "2 Ion Cannon"}, name: {"Side": "B"}}


def test_an_unknown_weapon_above_the_next_name_is_not_passed_over():
    (problem,) = muster("Name: Nova\nWeapons:\n2 Ions\nTractor Beam\nName: Dusk\nSide: A").problems
    assert "line 4: no weapon named 'Tractor Beam'" in problem


@pytest.mark.parametrize("label", ["", "Name: "])
def test_a_second_side_on_a_line_of_its_own_is_that_of_the_ships_below_it(label):
    one, two, three, four = (f"{label}{name}\nLength: 1" for name in ("One", "Two", "Three", "Four"))
    rows = rows_of("\n\n".join(["Side: A", one, two, "Side: B", three, four]))
    assert {name: cells["Side"] for name, cells in rows.items()} == {"One": "A", "Two": "A", "Three": "B", "Four": "B"}


def test_a_side_beneath_a_gap_is_the_ships_own_if_no_side_heads_the_text():
    rows = rows_of("Name: One\n\nLength: 1\n\nSide: A\n\nName: Two\n\nLength: 1\n\nSide: B")
    assert {name: cells["Side"] for name, cells in rows.items()} == {"One": "A", "Two": "B"}


def test_a_fleets_side_goes_as_far_as_the_next_title():
    rows = rows_of(
        "Side: A\n\nOne\nLength: 1\n\nTwo\nLength: 1\nSide: C\n\n"
        "# Home Guard\nSide: B\n\n## Three\nLength: 1\n\n# The other lot\n## Four\nLength: 1"
    )
    assert {name: cells.get("Side") for name, cells in rows.items()} == {
        "One": "A",
        "Two": "C",
        "Three": "B",
        "Four": None,
    }


def test_stats_with_no_name_are_a_problem():
    (problem,) = muster("Nova\nSide: A\nLength: 1\n\nSide: B\nLength: 2").problems
    assert "line 5: these stats have no name" in problem


def test_a_line_after_an_unclosed_strike_is_a_problem():
    assert "line 3: this line may be struck out" in muster("Nova\nSide: A\n[s]Length: 1").problems[0]


def test_any_catalogue_takes_sheets_and_a_class_is_its_name():
    text = "Class: Pike\nSize: 90 m\nComplement: 12 Alpha Fighters, 50 marines\nClass: Lance\nWeapons: 2 Ions"
    mustered = muster(text, "Designs")
    assert mustered.rows == {"Pike": {"Length": "90 m", "Troops": 50}, "Lance": {"Armament": "2 Ion Cannon"}}
    assert "skipped '12 Alpha Fighters'" in mustered.summary
