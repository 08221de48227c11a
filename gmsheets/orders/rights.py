"""Whose a turn sheet is, and what it may therefore order."""

import re
from collections.abc import Iterator, Mapping

from gmsheets.core.names import Index, fold, look_up
from gmsheets.core.orders import Action, Order
from gmsheets.core.problems import Findings, Place, Unreadable
from gmsheets.core.ruleset import Ruleset
from gmsheets.core.values import Value, as_text, listed, quoted
from gmsheets.orders.sources import ISSUED_TO
from gmsheets.orders.turn_sheet import Received, TurnSheet

_NUMBERING = re.compile(r"^(?:turn[ _-]*)?[0-9]+[ _.)-]*|[ _-]*(?:turn[ _-]*[0-9]+|\([0-9]+\))$", re.IGNORECASE)


def issued_to(labels: Mapping[str, Value]) -> str:
    """A turn sheet says so in its Owner cell, and again where a player will not come across it."""
    typed = as_text(labels.get("Owner"))
    hidden = as_text(labels.get(ISSUED_TO))
    if typed and hidden and fold(typed) != fold(hidden):
        raise Unreadable(f"it was issued to {hidden}, but its Owner cell says {typed}. Find out whose it is.")
    return hidden or typed


def whose(sheet: TurnSheet, issued_to: str, owners: Index) -> tuple[bool, str]:
    """Whether it is a player's, and whose. A table that the GM gives by name, and that names no owner, is the GM's."""
    if fold(sheet.owner) == "gm" and not owners.find("gm"):
        return False, ""
    named = _named_as(sheet, owners)
    if issued_to:
        owner = look_up(issued_to, "owner", owners)
        if named and owner not in named:
            text = f"it says that it was issued to {owner}, but it is named as {named[0]}'s."
            raise Unreadable(f"{text} Find out which is so.")
        return True, owner
    if len(named) == 1:
        return True, named[0]
    is_named_gm = fold(_NUMBERING.sub("", sheet.path.stem)) == "gm"
    return sheet.is_post or (sheet.collected and not is_named_gm), ""


def _named_as(sheet: TurnSheet, owners: Index) -> list[str]:
    """The owner that the GM has given for it, or those in its file's name."""
    if sheet.owner:
        return [look_up(sheet.owner, "owner", owners)]
    stem = sheet.path.stem
    if exact := owners.find(stem) or owners.find(_NUMBERING.sub("", stem)):
        return [exact]
    return [] if sheet.is_post else _owners_in(stem, owners)


def _owners_in(name: str, owners: Index) -> list[str]:
    """As in 'Turn 1 - Sith filled'. 'Red' is not meant by 'Red Fleet', if that is an owner too."""

    def words(text: str) -> str:
        return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])

    found = [owner for owner in owners.names.values() if words(owner) in words(name) and not owner.isdecimal()]
    return [one for one in found if not any(one != other and words(one) in words(other) for other in found)]


def check_rights(
    sheet: Received, orders: list[Order], ruleset: Ruleset, owners: Mapping[str, str], findings: Findings
) -> None:
    """A player's sheet orders one owner's units, and uses none of the GM's powers."""
    sheet.owner = sheet.owner or _owner_of_its_units(sheet, orders, owners, findings)
    for order in orders:
        owner = owners.get(order.unit, sheet.owner)
        if sheet.owner and owner != sheet.owner:
            text = f"{quoted(order.unit)} is {owner}'s, and this sheet is {sheet.owner}'s. Delete the order."
            findings.problem(order.cell("Unit"), text)
        for header, power in _powers_used(order, ruleset.all_actions[order.action]):
            advice = "Delete it or, if this file is your own, name it GM."
            findings.problem(order.cell(header), f"only the GM may {power}. {advice}")


def _owner_of_its_units(sheet: Received, orders: list[Order], owners: Mapping[str, str], findings: Findings) -> str:
    found = sorted({owners[order.unit] for order in orders if order.unit in owners})
    if len(found) > 1:
        advice = "Name the file after its owner, or GM if it is your own."
        findings.problem(
            Place(sheet.name), f"it orders units of {listed(found)}, but may be only one owner's. {advice}"
        )
    return found[0] if len(found) == 1 else ""


def _powers_used(order: Order, action: Action) -> Iterator[tuple[str, str]]:
    """The GM's powers that it uses, each with the header of its cell."""
    if action.gm:
        yield "Action", f"order {action.name}"
    if order.override:
        yield "Override", f"fill in Override for {action.name}"
    if order.count is not None and action.count and action.count.gm:
        yield "Count", f"fill in Count for {action.name}"
