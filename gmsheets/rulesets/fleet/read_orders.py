"""Reads the moves, withdrawals and data-links of Fleet Action."""

from gmsheets.core.clause import Clause, distinct, fit, narrowed
from gmsheets.core.dialect import PLACING
from gmsheets.core.grid import Position, read_position
from gmsheets.core.speech import Draft, Mention, Part
from gmsheets.rulesets.fleet.hexes import is_on_edge
from gmsheets.rulesets.fleet.read_ranges import FAR_AWAY, move_by_range
from gmsheets.rulesets.fleet.read_units import ATTACKS, begins_in, has_ability, hex_of
from gmsheets.rulesets.fleet.tables import DATA_LINK, SHOOT_AND_SCOOT

SCOOT = SHOOT_AND_SCOOT.name
AFTER_ATTACK = "after attack"  # marks a move that the post gives after the unit's attack
MAY_ONLY_FALL_BACK = "may only fall back"  # marks a Withdraw whose words do not speak of leaving the map
_OFF_THE_MAP = r"(?:off|from|leav\w+|exit\w*|quit\w*|fle\w+)(?: of)?(?: the)? (?:map|board|battle|field|battlefield)"
_ON_THE_WAY = ("via", "through")
_STEPS = {"N": (0, -2), "NE": (1, -1), "SE": (1, 1), "S": (0, 2), "SW": (-1, 1), "NW": (-1, -1)}  # columns, half rows


def move(clause: Clause) -> list[Draft]:
    end = _destination(clause)
    if not end:
        return [_move_by_range(clause)]
    fit(not _only_says_where_it_is(clause))
    if _corrects_a_scoot(clause):
        return [clause.order(SCOOT, end)]
    draft = clause.order("Move", end)
    if _follows_attack(clause) and not _rejects_its_move(clause):
        draft.marks.add(AFTER_ATTACK)
        if later := _after_firing(clause, draft, end):
            return [later]
    if not clause.last(*ATTACKS):
        draft.continues = clause.last_in_line("Move")  # to C5, then on to C6
    if begins_in(clause, end) and not draft.continues and not clause.amended:
        return [clause.hold("Move") if clause.verb else clause.no_order()]
    return [draft]


def _rejects_its_move(clause: Clause) -> bool:
    """As in 'to F11 rather than E11'."""
    earlier = clause.last("Move")
    return any(earlier and each.link == "not" and each.value == earlier.target for each in clause.find(Part.PLACE))


def _corrects_a_scoot(clause: Clause) -> bool:
    """A correction with no verb is of the hex that it rejects, or else of the unit's latest."""
    own = [each for each in clause.amended if each.unit == clause.unit and each.action in ("Move", SCOOT)]
    rejected = [each.value for each in clause.find(Part.PLACE) if each.link == "not"]
    meant = narrowed(own, lambda each: each.target in rejected)
    return not clause.verb and bool(meant) and meant[-1].action == SCOOT


def _move_by_range(clause: Clause) -> Draft:
    draft = move_by_range(clause)
    if _only_tells_more(draft, clause):
        return clause.no_order()
    if not _follows_attack(clause):
        return draft
    draft.marks.add(AFTER_ATTACK)
    return _after_firing(clause, draft, "") or draft


def _after_firing(clause: Clause, move: Draft, end: str) -> Draft | None:
    """A scoot to that hex, or a question. None if the move may as well come before the attack."""
    if _is_scoot(clause):
        return clause.order(SCOOT, end)
    if not _is_meant_for_afterwards(clause):
        return None
    clause.ask(f"A unit moves before it fires, and only a scout can move afterwards. Does {clause.unit} move first?")
    return move


def _only_tells_more(by_range: Draft, clause: Clause) -> bool:
    """As in 'moves to D7, closing on the Wolf'."""
    is_vague = by_range.count in (None, FAR_AWAY)
    return is_vague and bool(clause.last_in_line("Move")) and not clause.last(*ATTACKS) and clause.joint != "then"


def _only_says_where_it_is(clause: Clause) -> bool:
    """As in 'Lance at C5', and unlike 'put Lance on C5'."""
    is_sent = clause.verb or clause.says(PLACING)
    return not is_sent and any(each.link in ("at", "in", "near") for each in clause.taken)


def _follows_attack(clause: Clause) -> bool:
    latest = clause.last("Move", *ATTACKS)
    return latest is not None and latest.action != "Move"


def _is_meant_for_afterwards(clause: Clause) -> bool:
    return clause.joint == "then" or clause.says("afterwards?|after (?:firing|that)")


def _is_scoot(clause: Clause) -> bool:
    """For a move that follows an attack."""
    if not has_ability(clause, SHOOT_AND_SCOOT):
        return False
    announced = clause.last(SCOOT)
    awaits_hex = announced is not None and not announced.target
    return awaits_hex or bool(clause.last("Move")) or _is_meant_for_afterwards(clause)


def scoot(clause: Clause) -> list[Draft]:
    """With no hex, it only announces the ability, and the review looks for the second move."""
    end = _destination(clause)
    says_move = clause.verb.endswith(("move", "moves")) and "second" not in clause.verb
    if end and says_move and not clause.last("Move", *ATTACKS):  # shoot and scoot: move to C5...
        return [clause.order(SCOOT), clause.order("Move", end)]
    return [clause.order(SCOOT, end)]


def _destination(clause: Clause) -> str:
    """The end of a path such as 'H11 > H10 > I10'. Blank if there is none."""
    path = _path(clause.destinations())
    if not path:
        return _counted_hex(clause)
    clause.taken.update(path)
    clause.taken.update(each for each in clause.find(Part.NUMBER) if clause.says(rf"{each.text} (?:hex|hexes|to)"))
    ends = [each for each in path if each.link not in _ON_THE_WAY]
    if not ends:
        return ""
    if ends[-1].link == "toward":
        clause.ask(f"Does {clause.unit} go all the way to {ends[-1].value}?")
    return ends[-1].value


def _counted_hex(clause: Clause) -> str:
    """For one straight run: 'two hexes north-east'."""
    numbers = clause.find(Part.NUMBER)
    directions = clause.find(Part.TERM, *_STEPS)
    is_going = clause.verb or clause.says("hex|hexes")
    if not is_going or len(numbers) != 1 or len(directions) != 1:
        return ""
    clause.taken.update(numbers + directions)
    moved = clause.last("Move")
    fit(not moved or moved.target not in clause.units, "It is not known which hex that would start from.")
    start = read_position(moved.target) if moved and moved.target else hex_of(clause)
    end = _ahead(start, directions[0].value, int(numbers[0].value))
    fit(min(end) >= 1, "That would leave the map.")
    return str(end)


def _ahead(start: Position, direction: str, hexes: int) -> Position:
    """Columns B, D, F and so on sit half a hex lower."""
    across, down = _STEPS[direction]
    half_rows = 2 * start.row + (start.column % 2 == 0) + down * hexes
    return Position(start.column + across * hexes, half_rows // 2)


def _path(places: list[Mention]) -> list[Mention]:
    path = places[:1]
    for place in places[1:]:
        is_led_to = place.link in ("to", *_ON_THE_WAY) or place.joint == "mark"
        if is_led_to or path[-1].link in _ON_THE_WAY:
            path.append(place)
    return path


def withdraw(clause: Clause) -> list[Draft]:
    """'Withdraws to D7' and 'withdraws from the Wolf' are only moves."""
    is_leaving = clause.says(_OFF_THE_MAP)
    places = clause.destinations()
    draft = clause.order("Withdraw")
    if not is_leaving:
        fit(not clause.find(Part.UNIT) and not clause.find(Part.NUMBER) and not clause.says("range"))
        fit(not places or is_on_edge(read_position(places[-1].value), clause.state.settings.map_size))
        draft.marks.add(MAY_ONLY_FALL_BACK)
    if not places:
        return [draft]
    clause.taken.update(places)
    end = places[-1].value
    if not is_leaving:
        draft.ask(f"{end} is on the map's edge. Does {clause.unit} leave the battle? If not, delete this row.")
    return [draft] if begins_in(clause, end) else [clause.order("Move", end), draft]


def data_link(clause: Clause) -> list[Draft]:
    partners = clause.take_units(clause.is_friend)
    if not partners:
        return [_link_with_next_actor(clause)]
    fit(has_ability(clause, DATA_LINK) or len(partners) == 1)
    tests = (clause.is_friend, lambda name: has_ability(clause, DATA_LINK, name))
    names = distinct(name for each in partners for name in clause.choose_all(each, *tests))
    if clause.verb == "link" and not partners[0].link and clause.says("link .+ (?:with|to)"):  # link Lance to Vigil
        return [Draft(name, DATA_LINK.name, clause.unit) for name in names]
    return [clause.order(DATA_LINK.name, name) for name in names]


def _link_with_next_actor(clause: Clause) -> Draft:
    """'Lance and Vigil link up' is one order, which is Lance's."""
    fit(len(clause.actors) > 1, "It names no cruiser to link with.")
    later = clause.actors[clause.actors.index(clause.unit) + 1 :]
    return clause.order(DATA_LINK.name, later[0]) if later else clause.no_order()
