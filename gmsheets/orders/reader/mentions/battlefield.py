"""The closed world in which a post is read: one battle's units, owners and words."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace

from gmsheets.core.dialect import Verb
from gmsheets.core.orders import STANDING_ORDERS
from gmsheets.core.report import Standing
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.speech import Cast, Draft, Mention, Part, draft_of
from gmsheets.core.tables import Role, State
from gmsheets.core.viewers import Viewer
from gmsheets.core.views import forget
from gmsheets.orders.reader.mentions.lexicon import Lexicon
from gmsheets.orders.reader.mentions.pet_names import may_have_pet_name
from gmsheets.orders.reader.mentions.scanning import mentions_in
from gmsheets.orders.reader.vocabulary.game_words import FLEET_RETREAT

_SAYING_SOMETHING = (Part.VERB, Part.WEAPON, Part.PLACE, Part.LINK, Part.SAME, Part.DICE, Part.HELPER)
_NEW_GROUP = ("new group", "new wing", "new flight", "new squadron")
_OUT_OF_SIGHT = "Out of sight"


class Battlefield:
    """As one viewer knows it. A unit that they know of but cannot see is in `units`, and has no row in `state`."""

    def __init__(
        self, ruleset: Ruleset, state: State, last_turn: Callable[[], Sequence[Draft]], viewer: Viewer
    ) -> None:
        self.ruleset = ruleset
        self.dialect = ruleset.speech
        self.has_dice = bool(ruleset.largest_die)
        self._viewer = viewer
        self._last_turn = last_turn
        self._actions_with_dice = {name for name, action in ruleset.all_actions.items() if action.dice}
        self._look_at(state)
        self._named = set(self.units)  # the units of the rosters that the lexicon has
        self.lexicon = Lexicon(self.dialect.verbs, self.dialect.terms, self.cast, self.units, _nicknames(state))

    def move_on(self, state: State) -> None:
        """In a timed game, each post is read against the state that the posts before it leave."""
        self._look_at(state)
        self.lexicon.cast = self.cast
        for name in self.units:
            if name not in self._named:
                self._named.add(name)
                self.lexicon.add_unit(name, _nicknames(state).get(name, ()))

    def _look_at(self, state: State) -> None:
        standings = self._in_sheet_order(state)
        self.unknown = frozenset(unit.name for unit in standings if not unit.is_known_to(self._viewer))
        unseen = {unit.name for unit in standings if not unit.is_seen_by(self._viewer)}
        known = (unit for unit in standings if unit.name not in self.unknown)
        self.units = {unit.name: _by_name_only(unit) if unit.name in unseen else unit for unit in known}
        self.state = self._without(unseen, state)
        self.cast = self._cast(self._without(self.unknown, state), unseen)
        self._mentions: dict[tuple[str, str], list[Mention]] = {}  # by text and author

    def _cast(self, state: State, unseen: set[str]) -> Cast:
        cast = self.dialect.cast(state)
        for name in unseen:
            cast.positions.pop(name, None)
        for name in self._flagships(cast):
            cast.kinds[name].append("flagship")
        return cast

    def _flagships(self, cast: Cast) -> list[str]:
        """Each owner's largest ships. A ship that is out of sight could be one."""
        ships = [unit for unit in self.units.values() if "ship" in cast.kinds.get(unit.name, ())]
        largest = {unit.owner: unit.full for unit in sorted(ships, key=lambda unit: unit.full)}
        return [unit.name for unit in ships if unit.full == largest[unit.owner] or unit.status == _OUT_OF_SIGHT]

    def _in_sheet_order(self, state: State) -> list[Standing]:
        """That is the order in which a group's units act."""
        standings = {unit.name: unit for unit in self.ruleset.roll_call(state)}
        rosters = (state.tables[title] for title in self.ruleset.titles(Role.ROSTER))
        rows = (row for roster in rosters for row in sorted(roster, key=lambda row: row.origin.row))
        return [standings[row.name] for row in rows if row.name in standings]

    def _without(self, units: Set[str], state: State) -> State:
        if units:
            state = state.copy()
            forget(self.ruleset, state, set(units))
        return state

    def last_turn(self, unit: str) -> list[Draft]:
        """Copies of its orders. A standing order counts, though it had no row."""
        orders = [each for each in self._last_turn() if each.unit == unit] or self.standing_orders(unit)
        return [self._as_known(each) for each in orders if each.target not in self.unknown]

    def _as_known(self, order: Draft) -> Draft:
        return replace(
            order, otherwise=tuple(name for name in order.otherwise if name not in self.unknown), marks=set()
        )

    def standing_orders(self, unit: str) -> list[Draft]:
        """Without the GM's, such as a Damage in every turn."""
        if not self.ruleset.has_standing_orders:
            return []
        actions = self.ruleset.all_actions
        rows = (row for row in self.state.rows(STANDING_ORDERS) if row.unit == unit and not actions[row.action].gm)
        return [draft_of(row) for row in sorted(rows, key=lambda row: row.number)]

    def expect(self, line: str, owner: str) -> None:
        """Takes in the units that a line is about to form, since the post may go on to order them."""
        for name in self.dialect.new_names(line):
            side = next((unit.side for unit in self.units.values() if unit.owner == owner), owner)
            if name not in self.lexicon.stems:
                self.lexicon.add_unit(name)
                self.lexicon.add_kinds(Part.UNIT, name, _NEW_GROUP)
            if name not in self.units or not self.units[name].status:
                self.units[name] = Standing(name, side, owner, "", 0, 0, takes_orders=True, targetable=True, lost=False)
                self._mentions.clear()

    @property
    def everybody(self) -> tuple[str, ...]:
        return tuple(self.units)

    @property
    def owners(self) -> list[str]:
        return sorted({unit.owner for unit in self.units.values()})

    def takes_dice(self, action: str) -> bool:
        return action in self._actions_with_dice

    def verbs_of(self, mentions: Iterable[Mention]) -> list[Verb]:
        """All that those mentions could be, in the order in which the game lists them."""
        numbers = {int(value) for mention in mentions for value in mention.values}
        return [self.dialect.verbs[number] for number in sorted(numbers)]

    def is_fleet_retreat(self, verbs: Iterable[Mention]) -> bool:
        return any(verb.action == FLEET_RETREAT for verb in self.verbs_of(verbs))

    def mentions(self, text: str, author: str = "") -> list[Mention]:
        """The author's units may go by pet names. The mentions are kept for the next caller, so change none."""
        if (text, author) not in self._mentions:
            self._mentions[text, author] = self._find_mentions(text, author)
        return self._mentions[text, author]

    def _find_mentions(self, text: str, author: str) -> list[Mention]:
        own = [unit.name for unit in self.units.values() if author and unit.owner == author]
        if author and not may_have_pet_name(text, own):
            return self.mentions(text)
        found = mentions_in(text, self.lexicon, self.ruleset.largest_die, own)
        return [each for each in map(self._of_this_battle, found) if each]

    def _of_this_battle(self, mention: Mention) -> Mention | None:
        """The lexicon may still know a unit that has gone, or that was expected and never formed."""
        if mention.part is not Part.UNIT:
            return mention
        mention.values = tuple(name for name in mention.values if name in self.units)
        return mention if mention.values else None

    def names_a_unit(self, text: str) -> bool:
        return any(each.part is Part.UNIT for each in self.mentions(text))

    def is_unit(self, text: str) -> bool:
        mentions = [each for each in self.mentions(text) if each.part is not Part.ARTICLE]
        return len(mentions) == 1 and mentions[0].part is Part.UNIT and not mentions[0].is_kind

    def calls_a_unit(self, text: str) -> bool:
        """By a name, and not only by its kind."""
        return any(each.part is Part.UNIT and not each.is_kind and not each.is_misspelt for each in self.mentions(text))

    def has_deed(self, text: str) -> bool:
        """Whether it may be an order, or has a verb of the rulebook's."""
        verbs = self.verbs_of(
            each for each in self.mentions(text) if each.part is Part.VERB and each.text.lower() != "turn"
        )
        return self.may_be_order(text) or any(not verb.is_everyday and not verb.is_unspoken for verb in verbs)

    def may_be_order(self, text: str) -> bool:
        """Whether it names a unit, and says something of it."""
        return self.calls_a_unit(text) and any(each.part in _SAYING_SOMETHING for each in self.mentions(text))


def _nicknames(state: State) -> dict[str, Sequence[str]]:
    rows = (row for table in state.tables.values() for row in table)
    return {row.name: row.also_called for row in rows if hasattr(row, "also_called")}


def _by_name_only(unit: Standing) -> Standing:
    """For all that a player can tell, a unit that is out of sight is still in the fight."""
    return Standing(
        unit.name, unit.side, unit.owner, _OUT_OF_SIGHT, 0, 0, takes_orders=True, targetable=True, lost=False
    )
