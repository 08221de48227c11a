"""Joust: each ship may ram another once a turn, for a d6 of damage."""

from dataclasses import dataclass

from gmsheets.core.events import Happening
from gmsheets.core.facts import Wording
from gmsheets.core.kinds import ANY_UNIT, Whole
from gmsheets.core.orders import HOLD, Action, Order, Slot
from gmsheets.core.problems import Findings
from gmsheets.core.report import Block, Standing, StatusRow, StatusTable
from gmsheets.core.ruleset import Aftermath, Ruleset, Settings
from gmsheets.core.tables import Owned, Role, State, Table, Use, column, last_turn
from gmsheets.core.turn import Turn, require, require_hostile
from gmsheets.core.wording import CHANGE

FULL_HULL = 10


@dataclass(kw_only=True, eq=False)
class Ship(Owned):
    hull: int = column(Whole(), "Points left. Blank means full; 0 is a wreck.", Use.REMEMBERED)
    last_turn: str = last_turn()


SHIPS = Table("Ships", Ship, Role.ROSTER, "One row for each ship.")
RAM = Action("Ram", "Rams for a d6 of damage.", target=Slot(ANY_UNIT, "a hostile ship", required=True), dice="the d6")

RAMS = Happening("Ram", "{unit} rams {target}, {working}: {outcome}.", brief="{unit} rams {target}: {outcome}.")
IS_A_WRECK = Wording("{unit} is a wreck")
HAS_RAMMED = Wording("{unit} has rammed in this turn")


def prepare(state: State, findings: Findings) -> None:
    for ship in state.rows(SHIPS):
        ship.fill("hull", FULL_HULL, findings)


def play(state: State, orders: list[Order], turn: Turn) -> None:
    ships = state.named(SHIPS)
    have_rammed = set()

    def carry_out(order: Order) -> None:
        turn.limit(order, order.unit not in have_rammed, HAS_RAMMED(unit=order.unit))
        ram(ships[order.unit], ships[order.target], order, turn)
        have_rammed.add(order.unit)

    for order in orders:
        if order.action == RAM.name:
            turn.obey(order, carry_out)


def ram(ship: Ship, target: Ship, order: Order, turn: Turn) -> None:
    require(ship.hull, IS_A_WRECK(unit=ship.name))
    require(target.hull, IS_A_WRECK(unit=target.name))
    require_hostile(ship, target)
    die = turn.dice.roll(ship.name, "Ram", 6, entered_in=order)
    before = target.hull
    target.hull = max(0, before - die.value)
    outcome = CHANGE(what="hull", before=before, after=target.hull)
    turn.tell(RAMS, ship.name, target=target.name, working=str(die), outcome=outcome)
    turn.tally("damage", ship.name, target.name, before - target.hull)


def status(state: State, after: Aftermath) -> list[Block]:
    rows = tuple(StatusRow(ship.owner, (ship.name, ship.side, ship.hull)) for ship in state.named(SHIPS).values())
    return [StatusTable("Ships", ("Ship", "Side", "Hull"), rows)]


def standings(state: State) -> list[Standing]:
    return [
        Standing(
            name=ship.name,
            side=ship.side,
            owner=ship.owner,
            status="Active" if ship.hull else "Wreck",
            strength=ship.hull,
            full=FULL_HULL,
            takes_orders=ship.hull > 0,
            targetable=ship.hull > 0,
            lost=ship.hull == 0,
        )
        for ship in state.named(SHIPS).values()
    ]


RULESET = Ruleset(
    name="joust",
    title="Joust",
    tables=(SHIPS,),
    settings=Settings,
    actions=(RAM, HOLD),
    posts="in turn",
    largest_die=6,
    prepare=prepare,
    play=play,
    status=status,
    standings=standings,
)
