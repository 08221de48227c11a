import pytest

from gmsheets.app.commands import new as create
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES
from tests.gm import GM, SEED, run


@pytest.mark.parametrize("game", GAMES)
def test_the_demos_threads_give_the_same_battle_as_its_orders_typed_in_a_table(game, tmp_path, monkeypatch):
    monkeypatch.setattr(create, "new_seed", lambda: SEED)
    done = run("demo", tmp_path, "--game", game)
    assert done.status == 0, done.err
    typed = GM(tmp_path / "typed", game, None)
    with typed.in_openpyxl() as book:
        book["Orders"].delete_rows(2, 100)
    typed("resolve", "--from", "GM", TEMPLATES / game / "Orders.csv")
    expected = typed.tables
    typed.path = tmp_path / game / f"{game}.xlsx"
    played = typed.tables
    assert sorted(map(str, played.pop("Log"))) == sorted(map(str, expected.pop("Log")))
    assert played == expected


@pytest.fixture(scope="module")
def posts(tmp_path_factory):
    """`posts("naval", "Turn 1 post")` is that file of one demo."""
    folder = tmp_path_factory.mktemp("demo")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(create, "new_seed", lambda: SEED)
        assert run("demo", folder).status == 0
    return lambda game, name: (folder / game / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "turn", "side", "secret"),
    [
        ("naval", 1, "Republic", "Dawn Treader"),
        ("solaris", 1, "Corsairs", "Jackal"),
        ("fleet", 1, "Senate", "Corvus"),
        ("jumpgate", 2, "Alliance", "bound for Vega"),
    ],
)
def test_a_secret_is_only_in_its_sides_private_post(posts, game, turn, side, secret):
    assert secret in posts(game, f"Turn {turn} private post for {side}")
    assert secret not in posts(game, f"Turn {turn} post")


def test_a_side_that_knows_only_what_is_public_gets_no_private_post(posts):
    with pytest.raises(FileNotFoundError):
        posts("naval", "Turn 1 private post for Sith")


@pytest.mark.parametrize(
    ("game", "name", "shown"),
    [
        ("naval", "Turn 2 post", "Dawn Treader is revealed."),
        ("naval", "Turn 2 post", "Valiant fires at Talon. 4 Quadlaser Cannons x 50% = 2"),
        ("naval", "Turn 3 post", "Dominion fires at Dawn Treader."),
        ("naval", "Turn 4 post", "Avenger fires at Dominion."),
        ("naval", "Turn 4 post", "Reaver passes from Sith to Republic."),
        ("naval", "Turn 4 post", "Victory for Republic"),
        ("solaris", "Turn 1 post", "Tyrant attacks Lantern with Missiles"),
        ("solaris", "Turn 2 post", "Jackal is revealed."),
        ("solaris", "Turn 4 post", "Tyrant jumps to the rendezvous"),
        ("fleet", "Turn 2 private post for Senate", "at range 3 from Wolf"),
        ("fleet", "Turn 2 post", "Corvus: direct fire at Wolf"),
        ("fleet", "Turn 4 post", "Fox withdraws"),
        ("jumpgate", "Turn 2 post", "Warlord attacks Bastion with heavy lasers for 400 damage"),
        ("jumpgate", "Turn 3 post", "Bastion attacks Talon with pulse cannons and misses."),
    ],
)
def test_the_examples_show_what_they_are_meant_to(posts, game, name, shown):
    assert shown in posts(game, name)
