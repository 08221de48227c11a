import csv

import pytest

from gmsheets.core.dice import Seeded
from gmsheets.core.wording import words
from tests.rulesets.fleet.skirmish import ones, section, tens
from tests.tabletop import TEMPLATES, play


def example(source, without=""):
    text = ""
    for title in ("Units", "Settings", "Orders"):
        with (TEMPLATES / "fleet" / f"{title}.csv").open(encoding="utf-8", newline="") as file:
            text += section(title, list(csv.DictReader(file)))
    return play("fleet", text.replace(without, ""), source)


@pytest.mark.parametrize("source", [ones, tens, *(Seeded(f"{seed:02x}") for seed in range(20))])
def test_on_any_dice_the_example_has_no_warning_and_voids_only_orders_that_involve_lost_units(source):
    table = example(source)
    reasons = [words(event.fact) for event in table.events if event.kind == "Void"]
    assert table.warnings == []
    assert [reason for reason in reasons if not reason.endswith(("is destroyed.", "is routed."))] == []


def test_the_example_shows_every_ability():
    events = {event.kind for event in example(ones).events}
    assert events >= {"Shoot and scoot", "Data-link", "Formation strike", "Alpha strike", "Reform"}
    assert events >= {"All power to deflectors", "Intensify forward firepower"}


def test_the_carriers_first_strike_needs_its_pby_squadron():
    """The Sensor range is 5. Hailstorm starts 6 hexes from Invictus and 10 from Aerie."""
    assert example(ones).void == []
    assert (1, "Aerie") in example(ones, without=", PBY Squadron").void
