"""The order of each roster's columns in a new workbook."""

from gmsheets.core.tables import NAME_AND_OWNER, Layout

UNITS = Layout(
    first={
        **NAME_AND_OWNER,
        "Name": 22,
        "Status": 12,
        "Hex": 7,
        "HP": 8,
        "HP %": 8,
        "Integrity": 11,
        "Integrity %": 11,
        "Ammo": 9,
    },
    set_up=("Type", "Faction", "Admiral", "Weapons", "Capabilities", "Hidden", "Also called"),
    remarks=("Ready", "Last turn"),
)
