"""Dates as a workbook stores them: in days since its epoch. openpyxl is imported only when one is met."""

from datetime import datetime, time

from gmsheets.workbook.xlsx.package import Package, is_on

LAST_DAY = 2_900_000  # a little before the year 9999
_SECONDS_A_DAY = 86_400


def epoch_of(package: Package) -> datetime:
    properties = package.workbook.find(f"{package.ns}workbookPr")
    if properties is not None and is_on(properties, "date1904"):
        return datetime(1904, 1, 1)
    return datetime(1899, 12, 30)


def from_days(days: float, epoch: datetime) -> datetime:
    """To the nearest second. A time with no date falls on the day of the epoch."""
    from openpyxl.utils.datetime import from_excel

    moment: datetime | time = from_excel(round(days * _SECONDS_A_DAY) / _SECONDS_A_DAY, epoch)
    return datetime.combine(epoch, moment) if isinstance(moment, time) else moment


def to_days(moment: datetime, epoch: datetime) -> float:
    from openpyxl.utils.datetime import to_excel

    return float(to_excel(moment, epoch))  # type: ignore[no-untyped-call]
