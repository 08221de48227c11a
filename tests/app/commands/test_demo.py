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
