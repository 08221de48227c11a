"""upgrade: add to an older workbook all that it lacks. Nothing is moved."""

from gmsheets.app.battlebook import Battlebook
from gmsheets.app.result import Result
from gmsheets.builder import linking
from gmsheets.builder.later_buttons import add_later_buttons
from gmsheets.builder.later_columns import dress_later_columns
from gmsheets.builder.later_drop_downs import update_drop_downs
from gmsheets.builder.later_help import add_later_actions
from gmsheets.builder.later_lists import make_lists_plain
from gmsheets.builder.later_sheets import dress_later_sheets
from gmsheets.core.orders import ORDERS_LAYOUT
from gmsheets.core.problems import Place
from gmsheets.core.tables import columns_of
from gmsheets.core.values import listed, quoted
from gmsheets.files.safekeeping import BACKUP_FOLDER
from gmsheets.history.formats import FORMAT
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import CONFIG, OVERVIEW
from gmsheets.workbook.table_sheet import TableSheet
from gmsheets.workbook.xlsx.book import FileBook, MemoryBook


def upgrade(file: FileBook) -> Result:
    book = MemoryBook(file.path, file.data)
    battle = Battlebook(book)
    is_old = battle.memory.format < FORMAT
    for sheet in battle.later_sheets.absent.values():
        sheet.is_wanted = True
    for table in battle.sheets.values():
        _add_columns(battle, table)
    added = _add_settings(battle)
    battle.save_as_it_stands()
    added += _dress(book)
    if _has_stale_buttons(book):
        book = linking.linked(book)
        added.append("The buttons: today's macros, linked to this Python")
    if not added and not is_old:
        return battle.result(f"{file.path.name} is already up to date.")
    file.replace(book.data)
    kept = f"The workbook as it was is in the folder '{BACKUP_FOLDER}'."
    return battle.result(f"Upgraded {file.path.name}. It has gained:", *(f"- {each}" for each in added), kept)


def _dress(book: MemoryBook) -> list[str]:
    """Returns a line on each thing that the workbook has gained."""
    battle = Battlebook(book)
    added = []
    if sheets := dress_later_sheets(book.package, battle.ruleset, battle.sheets):
        added.append(f"Sheets: {listed(sheets)}")
    for table in battle.sheets.values():
        if headers := dress_later_columns(book.package, table):
            added.append(f"{table.sheet}: {listed(headers)}")
    if make_lists_plain(book.package):
        added.append("Drop-downs that work in Google Sheets too")
    overview = find_sheet(book, OVERVIEW)
    if overview and (captions := add_later_buttons(book.package, overview, battle.ruleset)):
        added.append(f"Buttons on the Overview: {listed(captions)}")
    book.take_in_changes()
    for sheet, names in update_drop_downs(book, battle.ruleset, battle.sheets).items():
        if sheet not in sheets:
            added.append(f"Drop-downs on {sheet}: {listed(names)}")
    if actions := add_later_actions(book, battle.ruleset):
        added.append(f"Actions on the Help sheet: {listed(actions)}")
    return added


def _has_stale_buttons(book: MemoryBook) -> bool:
    return book.path.suffix.lower() == ".xlsm" and CONFIG in book.sheets() and not linking.is_linked(book)


def _add_columns(battle: Battlebook, table: TableSheet) -> None:
    """A column apart from its table would be left behind when the rows are sorted."""
    lacking = ORDERS_LAYOUT.arrange(table.lacking) if table is battle.orders else table.lacking
    for column in lacking:
        if table.has_room or table is battle.orders:
            table.add_column(column.header)
        else:
            advice = f"To use {quoted(column.header)}, insert a column with that header, and upgrade again."
            battle.findings.warn(Place(table.sheet), f"there is no room beside this table. {advice}")


def _add_settings(battle: Battlebook) -> list[str]:
    lacking = [each for each in columns_of(battle.ruleset.settings) if not battle.setting_record(each)]
    for setting in lacking:
        battle.set_setting(setting.field, setting.default)
    return [f"Settings: {listed([each.header for each in lacking])}"] if lacking else []
