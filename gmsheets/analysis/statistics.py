"""The figures of a battle or a campaign, as data frames."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pandas as pd

from gmsheets.analysis.strength import by_side, strength
from gmsheets.core.dice import Die
from gmsheets.core.names import fold
from gmsheets.core.report import Report

_MEASURES = {
    "Dealt": ("damage", "by"),
    "Taken": ("damage", "to"),
    "Craft downed": ("craft", "by"),
    "Craft lost": ("craft", "to"),
    "Kills": ("kill", "by"),
}


class Fought(NamedTuple):
    """A battle, from its opening status to its last turn."""

    title: str
    reports: list[Report]
    luck: Callable[[str], int]  # as the Ruleset has it


def statistics(battles: Sequence[Fought]) -> dict[str, pd.DataFrame]:
    """Owners, Units, Strength, Luck and, for a campaign, Honour. A name means the same in every battle."""
    rows = _Rows()
    for battle in battles:
        rows.add(battle)
    by_unit = _by_unit(rows)
    frames = {
        "Owners": by_unit.drop(columns=["Battle", "Unit"]).groupby("Owner", as_index=False).sum(),
        "Units": by_unit,
        "Strength": pd.DataFrame(rows.strengths, columns=["Battle", "Turn", "Side", "Strength %"]).round(1),
        "Luck": _luck(rows),
    }
    if len(battles) > 1:
        frames["Honour"] = _honour(by_unit, rows.last_owners)
    return frames


class _Rows:
    """The rows of the frames. Each deed is its unit's owner's of the time."""

    def __init__(self) -> None:
        self.units: list[tuple[str, str, str, int]] = []
        self.deeds: list[tuple[str, str, str, str, str, str, float]] = []
        self.strengths: list[tuple[str, int, str, float]] = []
        self.dice: list[tuple[str, str, float, float]] = []
        self.last_owners: dict[str, str] = {}  # by folded name
        self._spellings: dict[str, str] = {}
        self._titles: list[str] = []

    def add(self, battle: Fought) -> None:
        title = f"{battle.title} ({len(self._titles) + 1})" if battle.title in self._titles else battle.title
        self._titles.append(title)
        owners: dict[str, str] = {}
        losses: dict[tuple[str, str], int] = {}
        for report in battle.reports:
            for unit in report.standings:
                owners[unit.name] = self._spelling(unit.owner)
            _note_losses(report, owners, losses)
            self._add_turn(title, report, owners)
            for die in report.own_dice:
                self._add_die(die, owners.get(die.unit, die.unit), battle.luck(die.purpose))
        self.last_owners |= {fold(name): owner for name, owner in owners.items()}
        self.units += [(title, str(name), owner, lost) for (name, owner), lost in losses.items()]

    def _spelling(self, owner: str) -> str:
        return self._spellings.setdefault(fold(owner), str(owner))

    def _add_turn(self, title: str, report: Report, owners: dict[str, str]) -> None:
        for tally in report.tallies:
            by_owner = self._spelling(tally.by_owner) or owners.get(tally.by, "")
            to_owner = self._spelling(tally.to_owner) or owners.get(tally.to, "")
            self.deeds.append((title, tally.deed, tally.by, by_owner, tally.to, to_owner, tally.amount))
        for side, units in by_side(report.standings).items():
            self.strengths.append((title, report.turn, str(side), strength(units)))

    def _add_die(self, die: Die, owner: str, wanted: int) -> None:
        """Its luck runs from 0 for its worst face to 1 for its best."""
        if wanted and die.sides > 1:
            height = (die.value - 1) / (die.sides - 1)
            variance = (die.sides + 1) / (12 * (die.sides - 1))
            self.dice.append((owner, "Player" if die.entered else "gmsheets", 0.5 + wanted * (height - 0.5), variance))


def _note_losses(report: Report, owners: dict[str, str], losses: dict[tuple[str, str], int]) -> None:
    """By unit and owner. A wreck that changes hands stays the loss of the owner who lost it."""
    lost_before = {name for (name, _), lost in losses.items() if lost}
    for unit in report.standings:
        key = (unit.name, owners[unit.name])
        is_own_loss = bool(losses.get(key)) or unit.name not in lost_before
        losses[key] = int(unit.lost and is_own_loss)


def _by_unit(rows: _Rows) -> pd.DataFrame:
    """A unit that has changed hands has a row for each of its owners."""
    frame = pd.DataFrame(rows.units, columns=["Battle", "Unit", "Owner", "Losses"])
    frame = frame.set_index(["Battle", "Unit", "Owner"])
    deeds = pd.DataFrame(rows.deeds, columns=["Battle", "deed", "by", "by owner", "to", "to owner", "amount"])
    for header, (deed, party) in _MEASURES.items():
        such_deeds = deeds[deeds["deed"] == deed]
        if deed != "craft" or len(such_deeds):
            sums = such_deeds.groupby(["Battle", party, f"{party} owner"])["amount"].sum()
            frame[header] = [float(sums.get(key, 0)) for key in frame.index]
    frame["Losses"] = frame.pop("Losses")
    frame = frame.reset_index()
    return frame.sort_values(["Owner", "Dealt"], ascending=[True, False], kind="stable", ignore_index=True)


def _honour(by_unit: pd.DataFrame, last_owners: dict[str, str]) -> pd.DataFrame:
    """Each unit's whole career under one owner, the deadliest first."""
    deeds = [header for header in ("Kills", "Dealt", "Craft downed") if header in by_unit]
    careers = by_unit.groupby([by_unit["Unit"].map(fold), "Owner"], sort=False).agg(
        Name=("Unit", "last"),
        Battles=("Battle", "nunique"),
        Losses=("Losses", "sum"),
        **{header: (header, "sum") for header in deeds},
    )
    careers = careers.reset_index("Owner").rename(columns={"Name": "Unit"}).reset_index(drop=True)
    careers["Fate"] = "Fights on"
    careers.loc[careers["Unit"].map(fold).map(last_owners) != careers["Owner"], "Fate"] = "Changed hands"
    careers.loc[careers["Losses"] > 0, "Fate"] = "Lost"
    careers = careers.sort_values([*deeds, "Battles"], ascending=False, kind="stable", ignore_index=True)
    return careers[["Unit", "Owner", "Battles", *deeds, "Fate"]]


def _luck(rows: _Rows) -> pd.DataFrame:
    rolls = pd.DataFrame(rows.dice, columns=["Owner", "Rolled by", "share", "variance"])
    by_owner = rolls.astype({"share": float, "variance": float}).groupby(["Owner", "Rolled by"])
    luck = by_owner.agg(Dice=("share", "size"), share=("share", "sum"), spread=("variance", "sum"))
    luck["Luck %"] = (100 * luck["share"] / luck["Dice"]).round(1)
    luck["Sigma"] = ((luck["share"] - luck["Dice"] / 2) / luck["spread"] ** 0.5).round(1)
    return luck.drop(columns=["share", "spread"]).reset_index()
