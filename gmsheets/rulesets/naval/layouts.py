"""The order of each roster's columns in a new workbook."""

from gmsheets.core.tables import NAME_AND_OWNER, Layout

SHIPS = Layout(
    first={
        **NAME_AND_OWNER,
        "Status": 12,
        "Location": 11,
        "Shields": 9,
        "Shields %": 9,
        "Hull": 8,
        "Hull %": 8,
        "Systems": 10,
        "Systems %": 10,
    },
    set_up=("Class", "Length", "Armament", "Troops", "Hidden", "Also called"),
    remarks=("Effects", "Last turn"),
)
SQUADRONS = Layout(
    first={**NAME_AND_OWNER, "Status": 13, "Location": 11, "Craft": 8, "Craft %": 9, "Rating": 9},
    set_up=("Type", "Carrier", "Armament", "Hidden", "Also called"),
    remarks=("Last turn",),
)
