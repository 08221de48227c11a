"""The order of each roster's columns in a new workbook."""

from gmsheets.core.tables import NAME_AND_OWNER, Layout

SHIPS = Layout(
    first={**NAME_AND_OWNER, "Status": 11, "SP": 7, "SP %": 9, "Criticals": 20},
    set_up=(
        "Type",
        "Max SP",
        "ATK",
        "DEF",
        "PRP",
        "Shield percent",
        "Tech",
        "Weapons",
        "Targets",
        "Population",
        "Carrier",
        "Hidden",
        "Also called",
    ),
    remarks=("Stats now", "Last turn"),
)
