"""The words that give an order a second target, or make it stand for later turns.

The lists are written as in `grammar.py`. An apostrophe may be left out in a post, and NAME is any unit's name.
"""

import re

# "Fire at Spite, or Malice IF SHE IS ALREADY GONE BY THEN."
_IF = "if, should, in case, in the event [that]"
_THE_TARGET = """
    she/he/it/they/that/both, she's/he's/it's/they're/that's, they/they're both, both of them, that one/ship/target,
    [the/my/our/her/its] [first/primary/main/original] target/target's, [the/my] primary, the first [one],
    [the] NAME, [both] [the] NAME and [the] NAME
"""
_IS = "is, are, be, has/have [been], gets/get, ends/end up, turns out to be, proves [to be]"
_ALREADY = "already, also, both, now, somehow"
_LOST = """
    gone, dead, destroyed, sunk, lost, killed, down, wiped out, blown up, toast, scrap, a wreck, dies/die, falls,
    blows/blow up, explodes, goes/go down, left [the] [battle/field/system], fled, escaped, retreated, withdrawn,
    jumped [out/away], jumps out/away, in hyperspace, out of [my/our/her/its] range/reach/sight, too far [away/off],
    beyond range/reach, moved/moves out of range/reach, unreachable, untargetable, unavailable,
    can't/cannot be targeted/reached/seen/attacked
"""
_NOT = "not, no longer, isn't, aren't"
_THERE = "there, around, alive, standing, in/within range/reach/sight, targetable, available, a valid/legal target"
_BY_THEN = """
    already, first, too, as well, by then/now, before then/that, by/before my/our/her turn, this turn/round,
    before/when i/we/she/it/they fire/fires/shoot/shoots/act/acts, by the time i/we/she/it/they fire/fires/shoot/shoots,
    before i/we/she/it/they get/gets to her/it/him/them
"""
_OUT_OF_REACH = """
    i/we/she/it/they can't/cannot reach/target/see [her/it/him/them], i/we/she/it/they can't/cannot reach [the] NAME,
    someone/somebody [else] kills/gets/destroys/killed/got her/it/him/them, [that's/it's] not possible/legal/allowed,
    that/it is not possible/legal/allowed, that/it isn't possible/legal/allowed, that's void/impossible, unable
"""

# "OTHERWISE Malice", and "BACKUP TARGET: Malice".
_OTHERWISE = "otherwise, else, failing that/which/her/him/them, if not, in the alternative"
_THEN = "[and] then, [and] after that, in which case"
_BACKUP = "backup, back-up, fallback, fall-back, alternate, alternative, alt"
_BACKUP_TARGET = "secondary/reserve target/targets, second/2nd choice/choices [target]"
_SAME_ACTION = """
    switch/switches/shift/shifts/swap/swaps/change/changes [her/its/their] [fire/target/targets/guns/aim] to/onto,
    redirect/redirects/retarget/retargets/divert/diverts [fire] [to], move/moves on to, go/goes for/with,
    make it/that, try/tries, pick/picks, target/targets is/are, [do/does] [the] same [thing] [to/on/at],
    in that order, in her/its/his/their stead/place
"""

# "Fire at Spite EVERY TURN." The rules can honour the first of these lists, and not the second.
_TURN = "turn/round/post"
_FOR_GOOD = f"""
    every/each [single] {_TURN}, each and every {_TURN}, turn after turn, round after round,
    this {_TURN} and every {_TURN} [after], from now on/onward/onwards, from here on [out/in], henceforth, indefinitely,
    from this {_TURN} on/onward/onwards, for the rest of the/this battle/fight/game, for the duration,
    until/till/til further notice/orders, until/till/til [i/we] say/says/order/post/state/told/ordered otherwise/stop,
    until/till/til otherwise ordered/told/instructed, until/till/til i/we tell you/her/it/them otherwise/different,
    until/till/til i/we tell her/it/them to stop, until/till/til [i/we] cancel/change/countermand it/this/that,
    until/till/til cancelled/canceled/countermanded, until/till/til the end of the battle/fight/game,
    on repeat, rinse and repeat, repeat : yes/y, ( repeat/repeating/standing )
"""
_FEW = "two/three/four/five/six/ten/2/3/4/5/6/7/8/9/10/few/several"
_FOR_A_TIME = f"""
    for [the] [next] [a] {_FEW} [more] turns/rounds/posts, for [a/the] [next] couple [of] turns/rounds/posts,
    the next {_FEW} turns/rounds, every other/second/third {_TURN}, every {_FEW} turns/rounds,
    this {_TURN} and [the] next [{_TURN}], {_FEW} turns/rounds running
"""
_UNTIL = "until, till, til"
_UNLESS_CHANGED = "unless/or [until] i/we say/post otherwise, unless/or [until] told otherwise"
_NOT_OF_TIME = "of, in the, left, she/it/we/i/they has/have/had, she's/we've/i've got"  # every round she has
_FOR_ONCE = "this turn/round/once, just/only once, once only, one-off, one off, for now"
_POINTING_BACK = """
    repeat/repeats/repeating [this/that/it/these] [order/orders], do/does/doing this/that/so/it, and so on,
    keep/keeps [on] doing this/that/so/it, keep/keeps this/that/it up, keep/keeps at it, keep/keeps going,
    carry/carries on [like] [this/that], continue/continues [doing] [this/that/so],
    this/that/it/these/those is/are, that's, it's, make/consider/treat this/that/it/these [as], as,
    this/that/these/it [order/orders] stand/stands/applies/apply
"""

# "CANCEL my standing orders."
_ENDING = "cancel/cancels/cancelling/end/ends/stop/drop/clear/scrap/belay/revoke/rescind/supersede/supersedes, no more"
_WHOSE = "[all/any] [of] [the] [my/our/her/its/their/NAME] [other/old/previous/existing/current]"
_ENDED = "[is/are] [all/now/hereby] cancelled/canceled/revoked/rescinded/off/over/ended, no longer apply/applies"
_KEEPING = (
    "keep/keeps/follow/follows/following/continue/continues [with/to], no change/changes to, stick/sticks to/with"
)
_KEPT = "[all] [still] apply/applies/stand/stands/hold/holds/continue/continues/remain/remains, [is/are] unchanged"

NAME_MARK = "\ue000"
"""Stands for each letter of a unit's name while a line is searched, since a ship may be called the Standing Order."""


def _any_of(phrases: str) -> str:
    """A pattern for any phrase of the list, and the space after it. The longest is tried first."""
    entries = sorted((entry.split() for entry in phrases.split(",")), key=len, reverse=True)
    return f"(?:{'|'.join(''.join(map(_word, entry)) for entry in entries if entry)})"


def _word(word: str) -> str:
    spellings = re.escape(word.strip("[]")).replace("'", "['’]?").replace("NAME", f"{NAME_MARK}++").replace("/", "|")
    end = r"(?![\w'’])" if word.strip("[]")[-1].isalnum() else ""
    pattern = rf"(?:{spellings}){end}\s*"
    return f"(?:{pattern})?" if word.startswith("[") else pattern


def _compiled(pattern: str) -> re.Pattern[str]:
    """For text in small letters."""
    return re.compile(rf"(?<![\w'’])(?=[\w({NAME_MARK}])(?:{pattern})")


_ANYHOW = f"(?:{_any_of(_IS)}|{_any_of(_ALREADY)}){{0,3}}"
_GONE = f"{_ANYHOW}(?:{_any_of(_LOST)}|{_any_of(_NOT)}{_any_of(_THERE)}{_any_of('anymore, any more')}?)"
_IS_GONE = rf"(?:(?:,?\s*or\s+|/\s*)?{_any_of(_THE_TARGET)}?{_GONE}){{1,4}}"
_IS_THERE = f"{_any_of(_THE_TARGET)}?{_ANYHOW}{_any_of('still')}?{_any_of(f'{_THERE}, lives, survives')}"
_IF_GONE = f"{_any_of(_IF)}(?:{_IS_GONE}|{_any_of(_OUT_OF_REACH)}){_any_of(_BY_THEN)}{{0,2}}"
_ARTICLE = _any_of("a, the, my, our, her, its, their")
_A_BACKUP = rf"(?:{_any_of(_BACKUP)}{_any_of('target, targets')}?|{_any_of(_BACKUP_TARGET)})"
_STANDING_ORDER = _any_of("standing order/orders")
_LEAD_BACK = f"(?P<points_back>{_any_of(_POINTING_BACK)})?"
_UNLESS = rf"(?:,?\s*{_any_of(_UNLESS_CHANGED)})?"

IF_THERE = _compiled(f"{_any_of(_IF)}(?:{_IS_THERE}|{_any_of('possible, able, i/we/she/it/they can')})")
FALLBACK_CUE = _compiled(
    rf"(?P<if_gone>{_IF_GONE})"
    rf"|(?P<loss>(?:(?P<unless>unless\s+)|{_any_of(_UNTIL)}){_IS_GONE})[,.;\s]*{_any_of(_THEN)}"
    rf"|(?P<otherwise>{_any_of(_OTHERWISE)})"
    rf"|(?P<as_backup>{_any_of('as, is')}{_ARTICLE}?{_A_BACKUP})"
    rf"|(?P<backup>{_ARTICLE}?{_A_BACKUP})"
    rf"|(?P<if_other>{_any_of('if, unless, once, when')})"
)
SAME_ACTION = _compiled(_any_of(_SAME_ACTION))

FOR_GOOD = _compiled(rf"{_LEAD_BACK}{_any_of(_FOR_GOOD)}(?!\s*{_any_of(_NOT_OF_TIME)}){_UNLESS}")
STANDING_ORDER = _compiled(f"{_LEAD_BACK}{_any_of('a, my, our')}?{_any_of('new')}?{_STANDING_ORDER}")
UNTIL_GONE = _compiled(f"{_LEAD_BACK}{_any_of(_UNTIL)}{_IS_GONE}{_UNLESS}")
_UNTIL_A_TURN = rf"{_any_of(f'{_UNTIL}, through')}{_any_of('[the] [end] [of] turn/round')}\w+"
FOR_A_TIME = _compiled(f"{_LEAD_BACK}(?:{_any_of(_FOR_A_TIME)}|{_UNTIL_A_TURN})")
UNTIL = _compiled(_any_of(_UNTIL))
_THIS_TURN = _compiled(_any_of(_FOR_ONCE))

_FOR_UNITS = rf"(?:{_any_of('for/of/on [the] NAME')}{_any_of('and [the] NAME')}*)?"
CANCELLING = _compiled(
    f"{_any_of(_ENDING)}{_any_of(_WHOSE)}{_STANDING_ORDER}{_FOR_UNITS}"
    f"|{_any_of(_WHOSE)}{_STANDING_ORDER}{_FOR_UNITS}{_any_of(_ENDED)}"
)
KEEPING = _compiled(
    f"{_any_of(_KEEPING)}{_any_of(_WHOSE)}{_STANDING_ORDER}|{_any_of(_WHOSE)}{_STANDING_ORDER}{_any_of(_KEPT)}"
)


def is_for_this_turn(text: str) -> bool:
    return bool(_THIS_TURN.search(text.lower()))


def speaks_of_later_turns(text: str) -> bool:
    return any(pattern.search(text.lower()) for pattern in (STANDING_ORDER, FOR_GOOD, FOR_A_TIME))
