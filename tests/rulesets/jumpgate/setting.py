"""The players and systems that the tests share. An order's Posted is given in hours after START."""

from datetime import UTC, datetime, timedelta

from gmsheets.core.dice import Seeded
from gmsheets.core.referee import status_report
from gmsheets.core.report import viewer_for
from gmsheets.core.viewers import GM, PUBLIC
from gmsheets.core.views import View
from gmsheets.core.wording import plain_words, unmarked
from gmsheets.posts.render import render
from tests import tabletop

START = datetime(2030, 5, 1, tzinfo=UTC)
WORLD = """
[Players]
Name | Email | Side
Ada | ada@example.org | Blue
Ben | ben@example.org | Blue
Zed | zed@example.org | Red
[Systems]
Name | Sector | Gates | Gravity well
Home | B2 | D4 | G7:I9
Twin | B2 | D4
Near | C2 | D4, K11 | G7:I9
Corner | C3 | D4
Remote | F1 | D4
"""
SHIPS = "Name | Player | Length | Square | Facing | Jump engine | System | Status | Destination | Departed"
GROUPS = "Name | Player | Craft | Square | Carrier | System"
ORDERS = "Turn | Posted | Unit | Action | Target | With | Count | Override | Otherwise | From"


def at(hours):
    return START + timedelta(hours=hours)


def _rows(headers, lines):
    cells = ([cell.strip() for cell in line.split("|")] for line in lines.strip().splitlines())
    return [dict(zip(headers.split(" | "), row, strict=False)) for row in cells]


def battle(ships="", orders="", *, groups="", more="", hidden=()):
    """Ships and groups are at Home unless they say otherwise."""
    headers = list(dict.fromkeys(f"{SHIPS} | {GROUPS} | Hidden".split(" | ")))
    vessels = [{"System": "Home"} | row for row in _rows(SHIPS, ships) + _rows(GROUPS, groups)]
    for vessel in vessels:
        vessel["Hidden"] = "Yes" if vessel["Name"] in hidden else ""
    rows = _rows(ORDERS, orders)
    for row in rows:
        if row["Posted"].replace(".", "").isdigit():
            row["Posted"] = f"{at(float(row['Posted'])):%Y-%m-%d %H:%M:%S}"
    lines = [WORLD, more, "[Ships]", " | ".join(headers)]
    lines += (" | ".join(row.get(header, "") for header in headers) for row in vessels)
    return "\n".join([*lines, "[Orders]", ORDERS, *(" | ".join(row.values()) for row in rows)])


def play(*args, **keywords):
    return tabletop.play("jumpgate", battle(*args, **keywords))


def set_up(*args, **keywords):
    return tabletop.set_up("jumpgate", battle(*args, **keywords))


def setting(name, value):
    return f"[Settings]\nSetting | Value\n{name} | {value}"


def where(unit):
    return f"{unit.square} {unit.facing}".strip()


def logged(table, event):
    return [each.unit for each in table.events if each.kind == event]


def warnings(table):
    return "\n".join(map(str, table.warnings))


def post(table, owner="", markup="plain"):
    report = table.reports[-1]
    return str(render(report.concerning(owner) if owner else report, "Test", markup))


def due(table):
    return list(map(unmarked, table.ruleset.due(table.state, len(table.reports))))


def viewer(table, who):
    return {"GM": GM, "public": PUBLIC}.get(who) or viewer_for(who, table.reports[-1].standings)


def view(table, who):
    return View(table.ruleset, table.state, viewer(table, who), table.reports[-1].events)


def status(table, who):
    seer = viewer(table, who)
    return str(render(status_report(table.ruleset, table.state, 1, Seeded(tabletop.SEED), seer), "Test", viewer=seer))


def told(table, who):
    return "\n".join(plain_words(event.fact) for event in view(table, who).events)
