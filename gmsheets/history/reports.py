"""A turn's report as JSON. Every value is stored under its field's name.

Each fact is kept with the wording that it had. So an old post reads as it did when it was posted, and a game's words
can be changed without a migration.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gmsheets.core.dice import Die
from gmsheets.core.events import Event, Happening
from gmsheets.core.facts import Detail, Fact, Wording, is_list, items_of
from gmsheets.core.names import PartyName, UnitName
from gmsheets.core.report import Block, Heading, Line, Report, Standing, StatusRow, StatusTable, Tally
from gmsheets.history.formats import Data, OldText

_TEXTS: dict[str, type[str]] = {"unit": UnitName, "party": PartyName, "sentence": OldText}
_TAGS = {kind: tag for tag, kind in _TEXTS.items()}


def report_to_json(report: Report) -> Data:
    return {
        "turn": report.turn,
        "label": report.label,
        "blocks": [_block_to_json(block) for block in report.blocks],
        "standings": [_without_defaults(unit) for unit in report.standings],
        "tallies": [tally._asdict() for tally in report.tallies],
        "dice": [die._asdict() for die in report.dice],
    }


def report_from_json(data: Data) -> Report:
    return Report(
        turn=data["turn"],
        label=data["label"],
        blocks=[_block_from_json(block) for block in data["blocks"]],
        standings=[_standing_from_json(**unit) for unit in data["standings"]],
        tallies=[_tally_from_json(**tally) for tally in data["tallies"]],
        dice=[_die_from_json(**die) for die in data["dice"]],
    )


def _without_defaults(unit: Standing) -> Data:
    defaults = Standing._field_defaults
    return {name: value for name, value in unit._asdict().items() if name not in defaults or value != defaults[name]}


def _standing_from_json(name: str, side: str, owner: str, **figures: Any) -> Standing:
    for key in figures.keys() & {"seen_by", "known_to", "loss_told_to"}:
        if figures[key] is not None:
            figures[key] = tuple(map(PartyName, figures[key]))
    return Standing(UnitName(name), PartyName(side), PartyName(owner), **figures)


def _tally_from_json(by: str, to: str, by_owner: str = "", to_owner: str = "", **figures: Any) -> Tally:
    return Tally(
        by=UnitName(by), to=UnitName(to), by_owner=PartyName(by_owner), to_owner=PartyName(to_owner), **figures
    )


def _die_from_json(unit: str, **figures: Any) -> Die:
    return Die(unit=UnitName(unit), **figures)


def _block_to_json(block: Block) -> Data:
    if isinstance(block, Event):
        return {"block": "Event", **_event_to_json(block)}
    if isinstance(block, StatusTable):
        rows = [_details_to_json(row._asdict()) for row in block.rows]
        return {"block": "StatusTable", "title": _to_json(block.title), "headers": block.headers, "rows": rows}
    return {"block": type(block).__name__, **_details_to_json(block._asdict())}


def _block_from_json(data: Data) -> Block:
    if data["block"] == "Event":
        return _event_from_json(data)
    if data["block"] == "StatusTable":
        rows = tuple(StatusRow(**_details_from_json(row)) for row in data["rows"])
        return StatusTable(_from_json(data["title"]), tuple(data["headers"]), rows)
    if data["block"] == "Heading":
        return Heading(_from_json(data["text"]))
    return Line(_from_json(data["text"]), _from_json(data["owner"]), data.get("was_posted", False))


def _event_to_json(event: Event) -> Data:
    """Fields that are blank are left out."""
    fields: dict[str, Detail] = {
        "unit": event.unit,
        "owner": event.owner,
        "target": event.target,
        "others": event.others,
        "outcome": event.outcome,
        "working": event.working,
        "path": event.path,
    }
    filled = {name: detail for name, detail in fields.items() if detail not in (None, "", ())}
    if event.known_to is not None:
        filled["known_to"] = event.known_to
    if event.was_posted:
        filled["was_posted"] = True
    data = {"what": event.what._asdict(), "fields": _details_to_json(filled)}
    if event.details:
        data["details"] = _details_to_json(event.details)
    if event.cover:
        data["cover"] = _event_to_json(event.cover)
    return data


def _event_from_json(data: Data) -> Event:
    return Event(
        what=Happening(**data["what"]),
        details=_details_from_json(data.get("details", {})),
        cover=_event_from_json(data["cover"]) if "cover" in data else None,
        **_details_from_json(data["fields"]),
    )


def _details_to_json(details: Mapping[str, Detail]) -> Data:
    return {key: _to_json(detail) for key, detail in details.items()}


def _details_from_json(data: Data) -> Data:
    return {key: _from_json(value) for key, value in data.items()}


def _to_json(detail: Detail) -> Any:
    if isinstance(detail, str):
        tag = _TAGS.get(type(detail))
        return {tag: detail} if tag else detail
    if detail is None or isinstance(detail, int | float):
        return detail
    if isinstance(detail, Fact):
        wording = detail.wording
        return {"full": wording.full, "brief": wording.brief, "details": _details_to_json(detail.details)}
    if isinstance(detail, Fraction):
        return detail.numerator if detail.denominator == 1 else {"fraction": str(detail)}
    if is_list(detail):
        return [_to_json(each) for each in items_of(detail)]
    return str(detail)


def _from_json(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(_from_json, data))
    if not isinstance(data, dict):
        return data
    if "full" in data:
        return Fact(Wording(data["full"], data["brief"]), _details_from_json(data["details"]))
    if "fraction" in data:
        return Fraction(data["fraction"])
    ((tag, text),) = data.items()
    return _TEXTS[tag](text)
