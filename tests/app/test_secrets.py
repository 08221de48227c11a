from hypothesis import given, settings
from hypothesis import strategies as st

from tests.gm import GM

GALAXY = """
[Players]
Name | Email | Side
Vance | vance@example.org | Earth
Tovar | tovar@example.org | Narn
[Systems]
Name | Sector | Gates
Sol | A1 | C8
Vega | D1 | C8
Rigel | F6 | M3
[Ships]
Name | Player | Length | System | Square
Hermes | Vance | 300 | Sol | C8
Talon | Tovar | 900 | Sol | K2
"""


@settings(max_examples=4)
@given(
    st.lists(st.tuples(st.integers(0, 23), st.sampled_from(["Exit | C8", "Exit | M3", "Hold"])), min_size=1, max_size=2)
)
def test_nothing_that_players_see_depends_on_a_secret_destination(tmp_path_factory, attempts):
    """The shorter trip takes 32 hours, and every attempt to exit is made before that."""
    seen = []
    for destination in ("Vega", "Rigel"):
        gm = GM(tmp_path_factory.mktemp(destination), "jumpgate", GALAXY)
        header = "Posted | Unit | Action | Target\n"
        posts = gm.play(
            f"{header}2026-03-01 16:00 | Hermes | Gate\n2026-03-01 17:00 | Hermes | Destination | {destination}"
        ).out
        for hour, order in sorted(attempts):
            posts += gm.play(f"{header}2026-03-02 {hour}:00 | Hermes | {order}").out
        gm("undo")
        posts += gm("resolve").out + gm("post", "--for", "Vance", "--format", "discord").out + gm("stats").out
        gm("map")
        gm("sheets", gm.folder / "out")
        files = [*gm.folder.glob("*.png"), *sorted((gm.folder / "out").iterdir())]
        seen.append((posts, [path.read_bytes() for path in files]))
        assert gm["Hermes"]["Destination"] == destination and destination not in posts and len(files) == 3
    assert seen[0] == seen[1]
