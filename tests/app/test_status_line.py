import pytest

from tests.gm import DUEL, GM, VOLLEY

FORM = "{Name} [S {Shields %}|H {Hull %}]"
WITH_FIGHTERS = (
    f"{DUEL}[Squadrons]\nName | Side | Type | Craft | Carrier\nGold | Republic | Alpha Fighter | 9 | Avenger"
)


def with_line(gm, form):
    gm.type("Settings", "Status line", Value=form)
    return gm


def test_each_turn_keeps_the_figures_that_it_ended_with(gm):
    """Each volley takes 300 from Reaver's 400 shields and 400 hull, and 60 from Avenger's 1,600 shields."""
    first = with_line(gm, FORM).play().out
    assert first.endswith("-- Republic ships --\nAvenger [S 96%|H 100%]\n\n-- Sith ships --\nReaver [S 25%|H 100%]\n")
    assert "Reaver [S 0%|H 50%]" in gm.play().out
    assert gm("post", "--turn", 1).out == first
    assert "Reaver [S 100%|H 100%]" in gm("post", "--turn", 0).out
    assert "Reaver \\[S 0%\\|H 50%\\]" in gm("post", "--format", "discord").out
    gm("rename", "Reaver", "Spite")
    assert "Spite [S 0%|H 50%]" in gm.cells("Post").values()


@pytest.mark.parametrize(
    ("form", "line"),
    [
        ("{name}: {HULL}, {Hull %}%", "Avenger: 1,600, 100%"),
        ("{Name} {Towing} {Hidden} {Armament}", "Avenger - No 60 Turbolaser Battery"),
        ("{Name} did {Actions}; {Notes}", "Avenger did Fire; 9 fighters docked"),
        ("{Name} H {Hull} // {Name} x{Craft}", "Gold x9"),
    ],
)
def test_a_form_is_filled_in(tmp_path, form, line):
    assert line in with_line(GM(tmp_path, tables=WITH_FIGHTERS), form).play().out.splitlines()


def test_a_name_is_never_taken_for_a_form(tmp_path):
    gm = with_line(GM(tmp_path, tables=DUEL.replace("Reaver", "{Hull}")), "{Name} is {Status}")
    assert "{Hull} is Active" in gm("post").out


def test_a_roster_that_no_form_fits_keeps_its_table(tmp_path):
    post = with_line(GM(tmp_path, tables=WITH_FIGHTERS), FORM).play().out
    assert "-- Republic squadrons --\nSquadron  Craft" in post


@pytest.mark.parametrize(
    ("form", "problem"),
    [
        ("{Name} {Sheilds}", "no column named 'Sheilds'. Did you mean 'Shields'?"),
        ("{Name} {Plot}", "A column that you added yourself is never posted."),
        ("{Name} {Last turn}", "Last turn can hold secrets"),
        ("{Name} {Hull", "a brace lacks its partner"),
        ("{Name.__class__}", "no column named 'Name.__class__'"),
        ("Name: Hull", "names no column"),
        ("{Hull} {Craft}", "no one sheet has all of Hull and Craft"),
    ],
)
def test_a_bad_form_is_a_problem_with_its_cell_and_stops_the_turn(gm, form, problem):
    gm.enter(f"[Orders]\n{VOLLEY}")
    with gm.in_openpyxl() as book:
        book["Ships"].cell(1, book["Ships"].max_column + 1, "Plot")
    refusal = with_line(gm, form).refused("resolve")
    assert refusal.startswith(f"{gm.place('Settings', 'Status line', 'Value')}: ") and problem in refusal


def test_a_bad_form_does_not_stop_an_undo(gm):
    gm.play()
    gm.play()
    with_line(gm, "{Nonsense}")("undo")
    assert "-- Sith ships --" in gm.cells("Post").values()


def test_a_secret_destination_is_shown_only_to_its_own_side(tmp_path):
    tables = """[Players]
    Name | Email
    Blue | blue@example.org
    Red | red@example.org
    [Systems]
    Name | Sector
    Sol | A1
    Vega | C1
    [Ships]
    Name | Player | Length | Jump engine | System | Square
    Lance | Blue | 900 | Yes | Sol | C4
    Anvil | Red | 900 | No | Sol | K9"""
    gm = with_line(GM(tmp_path, "jumpgate", tables), "{Name} to {Destination} from {Earliest exit}")
    orders = "Lance | Jump point | | 2026-03-02 08:00\nLance | Destination | Vega | 2026-03-02 09:00"
    assert "Lance to - from -" in gm.play(f"Unit | Action | Target | Posted\n{orders}").out
    assert "Vega" not in gm("post", "--private", "Red").out
    assert "Lance to Vega from 2026-03-03 08:00 UTC" in gm("post", "--private", "Blue").out


def test_a_contact_that_is_out_of_sight_gets_no_line(tmp_path):
    tables = """[Settings]
    Setting | Value
    Sensor range | 4
    [Units]
    Name | Side | Type | Hex
    Lance | Blue | Cruiser Task Force | C3
    Fox | Red | Scout Flotilla | C5"""
    gm = with_line(GM(tmp_path, "fleet", tables), "{Name} is at {Hex}")
    gm.play("Unit | Action\nLance | Hold")
    assert "Fox is at C5" in gm("post", "--private", "Blue").out
    gm.play("Unit | Action | Target\nFox | Move | C11")
    private = gm("post", "--private", "Blue").out
    assert "Lance is at C3" in private and "Out of sight" in private and "C11" not in private
