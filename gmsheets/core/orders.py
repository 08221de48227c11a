"""Orders, and the declaration of what each action takes."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from gmsheets.core import limits
from gmsheets.core.kinds import ANY_UNIT, Choice, Kind, Name, Number, Rolls, Text, Whole, YesNo
from gmsheets.core.list_kinds import Alternatives
from gmsheets.core.names import fold
from gmsheets.core.tables import Layout, Role, Row, Table, Use, column
from gmsheets.core.times import Moment
from gmsheets.core.values import Exact

FROM = "From"
SAID = "Said"
QUESTION = "Question"
OTHERWISE = "Otherwise"
REPEAT = "Repeat"


@dataclass(kw_only=True, eq=False)
class Order(Row):
    """Every name in it has its proper spelling, and `target` and `with_` are as their kinds write them."""

    turn: int = column(Whole(1, limits.TURN), "The turn that the order is for. Blank means the next one.", width=7)
    posted: datetime | None = column(
        Moment(), "When the post was made, such as 2026-03-02 08:00. Blank repeats that player's row above."
    )
    unit: str = column(ANY_UNIT, "The unit that acts.")
    action: str = column(Name(), "Say what the unit does. The Help sheet explains each action.", Use.REQUIRED, width=24)
    target: str = column(Name(), "The unit or place that it acts on, if the action takes one.")
    with_: str = column(Name(), "The weapon or other detail, if the action takes one.", width=24)
    count: Exact | None = column(Number(), "How many, if the action takes a number.", width=9)
    roll: tuple[int, ...] = column(
        Rolls(), "Dice that the player rolled, in the order needed, with spaces between. gmsheets rolls the rest."
    )
    question: str = column(
        Text(),
        "What gmsheets is unsure of. Mend the row if need be, and clear this cell; or delete the row.",
        width=36,
        since=2,
    )
    said: str = column(Text(), "The player's own words.", width=40, since=2)
    from_: str = column(Name(), "Whose post or turn sheet it came from.", width=12, since=2)
    otherwise: tuple[str, ...] = column(
        Alternatives(Name()), "Other targets, in order, in case the Target is lost or out of reach.", since=2
    )
    repeat: bool = column(
        YesNo(None), "Yes gives it again every turn, until it is void or the unit gets another order.", since=2
    )
    override: bool = column(YesNo(None), "Yes lets the order pass a limit of the rules. The post says that you did.")
    note: str = column(Text(), "Your own remark. It is not posted, except with the action Narrate.")

    @property
    def is_players(self) -> bool:
        """Whether it came from a player, and not from the GM's own hand."""
        return fold(self.from_) not in ("", "gm")


ORDERS_LAYOUT = Layout(
    first={
        "Turn": 7,
        "Posted": 18,
        "Unit": 15,
        "Action": 16,
        "Target": 15,
        "With": 17,
        "Count": 8,
        "Roll": 10,
        OTHERWISE: 14,
        REPEAT: 9,
        QUESTION: 34,
        SAID: 31,
    }
)


@dataclass(kw_only=True, eq=False)
class StandingOrder(Row):
    unit: str = column(ANY_UNIT, "The unit that acts.", Use.REQUIRED)
    number: int = column(Whole(1), "Standing orders are carried out from the lowest number up.", Use.REQUIRED)
    action: str = column(Name(), "Say what the unit does.", Use.REQUIRED, width=24)
    target: str = column(Name(), "As on the Orders sheet.")
    with_: str = column(Name(), "As on the Orders sheet.", width=24)
    count: Exact | None = column(Number(), "As on the Orders sheet.", width=9)
    otherwise: tuple[str, ...] = column(Alternatives(Name()), "As on the Orders sheet.")
    override: bool = column(YesNo(None), "As on the Orders sheet.")


STANDING_ORDERS = Table(
    "Standing orders",
    StandingOrder,
    Role.REMEMBERED,
    "Orders with Repeat wait here for the next turn. Delete a row to end one.",
    key_columns=2,
    since=2,
)


class Slot(NamedTuple):
    """What an action takes in its Target, With or Count cell. `gm`: a player's sheet may not fill it."""

    kind: Kind
    help: str
    required: bool = False
    gm: bool = False


@dataclass(frozen=True)
class Action:
    name: str
    help: str
    target: Slot | None = None
    with_: Slot | None = None
    count: Slot | None = None
    dice: str = ""  # what Roll holds, if the action takes dice
    gm: bool = False
    needs_unit: bool = True
    creates_unit: bool = False  # Target is a new unit's name, which later orders may use
    ends_standing_orders: bool = True  # those of its unit
    question: str = ""  # asked of each such order that a player sends: only the GM can give its Count


HOLD = Action("Hold", "Does nothing, and is never void.")
NARRATE = Action("Narrate", "Puts the text in Note at the head of the post.", gm=True, needs_unit=False)


def roll_action(*purposes: str) -> Action:
    return Action(
        "Roll",
        "Enters a player's dice that belong to no order. It is not an action.",
        with_=Slot(Choice("purpose", *purposes), f"their purpose: {', '.join(purposes)}", required=True),
        dice="the dice",
        ends_standing_orders=False,
    )
