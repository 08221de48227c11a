import pytest

from tests.tabletop import play


def fight(orders, target="Keep"):
    """The target is hit for 15."""
    return play(
        "solaris",
        f"""
        [Ships]
        Name | Side | Player | Type | DEF | Tech
        Sabre | Blue | | Cruiser | | 9
        Keep | Red | Ann | Battleship | 3
        Wall | Red | Ann | Battleship | 5
        Gate | Red | Bob | Cruiser | 2
        [Orders]
        Turn | Unit | Action | Target | Roll
        {orders}
        2 | Sabre | Attack | {target} | 50 6
        """,
    )


@pytest.mark.parametrize(
    ("orders", "defence"),
    [
        ("", 3),
        ("2 | Keep | Defend", 5),
        ("2 | Gate | Support | Keep", 3 + 2),
        ("2 | Gate | Support | Keep\n2 | Keep | Defend\n2 | Wall | Support | Keep", 5 + 2 + 5),
        ("2 | Gate | Support | Wall\n2 | Wall | Support | Keep", 3 + 5),
        ("1 | Keep | Defend\n1 | Wall | Support | Keep", 3),
    ],
)
def test_defend_adds_half_and_support_adds_the_supporters_own_def_for_one_turn(orders, defence):
    assert fight(orders)["Keep"].sp == 20 - (15 - defence)


def test_a_supporter_keeps_its_def():
    assert fight("2 | Wall | Support | Keep", "Wall")["Wall"].sp == 20 - (15 - 5)


@pytest.mark.parametrize("target", ["Keep", "Sabre"])
def test_a_ship_supports_neither_itself_nor_an_enemy(target):
    assert fight(f"2 | Keep | Support | {target}").void == [(2, "Keep")]
