from gmsheets.core.report import StatusRow
from gmsheets.core.wording import words
from tests.tabletop import play

BATTLE = """
[Ships]
Name | Side | Type | ATK | PRP | SP | Population | Criticals
Sabre | Blue | Cruiser | 6 | 5 | | 250 | Weapons
Hare | Blue | Cruiser | | 3
Keep | Red | Battleship
Ark | Red | Liveship | | | 0 | 1200
Skiff | Red | Frigate
[Orders]
Unit | Action | Target | With | Roll
Sabre | Flank | | | 99
Hare | Retreat | | | 5
Keep | Attack | Sabre | Missiles | 99
"""


def test_the_status_shows_the_stats_in_force_and_all_that_is_remembered():
    rows = {}
    for table in play("solaris", BATTLE).reports[0].tables:
        for row in table.rows:
            rows[words(table.title), row.cells[0]] = StatusRow(row.owner, tuple(map(words, row.cells)), words(row.note))
    assert rows["Blue", "Sabre"].cells == ("Sabre", "Cruiser", "8/8", "2", "0", "5", "0%", "Active")
    assert rows["Blue", "Sabre"].note == "Criticals: Weapons; Flanking: next attack +2"
    assert rows["Blue", "Hare"].note == "Retreat: failed once, next needs over 50"
    assert rows["Missiles in flight", "Keep"].cells == ("Keep", "Sabre", "over 40", "1d10+4")
    assert rows["Population", "Red"].cells == ("Red", "1,200")


def test_the_overview_lists_what_is_due():
    table = play("solaris", BATTLE)
    assert table.ruleset.due(table.state, 1) == [
        "Keep's Missiles bound for Sabre will roll again in turn 2.",
        "Hare makes its second retreat roll in turn 2.",
        "End combat will count the survivors of Ark.",
    ]


def test_for_the_odds_free_ships_attack_the_weakest_enemy_with_their_best_weapon():
    table = play("solaris", BATTLE)
    orders = {order.unit: (order.target, order.with_) for order in table.ruleset.policy(table.state, 2)}
    assert orders == {"Sabre": ("Skiff", "Lasers"), "Keep": ("Hare", "Missiles"), "Skiff": ("Hare", "Missiles")}
