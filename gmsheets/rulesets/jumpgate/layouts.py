"""The order of each roster's columns in a new workbook."""

from gmsheets.core.tables import Layout

SHIPS = Layout(
    first={
        "Name": 19,
        "Player": 12,
        "Status": 12,
        "System": 12,
        "Square": 9,
        "Facing": 8,
        "Shields": 9,
        "Shields %": 9,
        "Hull": 8,
        "Craft": 7,
        "Strength %": 11,
        "Jammed": 10,
    },
    set_up=("Type", "Length", "Jump engine", "Carrier", "Hidden", "Also called"),
    remarks=("Destination", "Last turn"),
)
GROUND_FORCES = Layout(first={"Name": 19, "Player": 12, "Status": 12, "System": 12, "Square": 9})
