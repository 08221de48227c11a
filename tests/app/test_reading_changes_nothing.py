from copy import deepcopy

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.queue import Intake
from gmsheets.app.queue_reading import read_queue
from gmsheets.core.problems import Findings
from gmsheets.orders.turn_sheet import TurnSheet
from gmsheets.workbook.port import Edits
from gmsheets.workbook.xlsx.book import FileBook


def test_opening_a_battle_and_reading_its_queue_leave_file_cells_and_memory_as_they_were(gm):
    """It has all that tempts a reader to tidy up: a replay's hand edit, a corrected Length and an emptied order."""
    gm.play()
    gm.type("Ships", "Reaver", Troops=5)
    gm.play()
    gm("undo", "--to", 0)
    gm.type("Ships", "Avenger", Length=2000)
    gm.type("Orders", 9, From="Sith")
    sheet = gm.sheet("Sith.csv", "Turn | Unit | Action\n3 | Reaver | Hold")
    data = gm.path.read_bytes()
    battle = Battlebook(FileBook(gm.path))
    memory = deepcopy(battle.memory)
    cells = battle.snapshot()

    queue = read_queue(battle, Intake([TurnSheet(sheet)]))

    assert queue.rosters.state.tables["Ships"][0].hull == 2000
    assert (len(queue.rows), len(queue.digests)) == (5, 1)
    edits = Edits()
    for table in battle.sheets.values():
        table.collect(edits, Findings())
    assert not any(edits.cells.values())
    assert (battle.memory, battle.snapshot(), battle.findings) == (memory, cells, Findings())
    assert gm.path.read_bytes() == data
