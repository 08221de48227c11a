"""One click of the toolbar. It may come from any document, or from none."""

from pathlib import Path

from gmsheets.buttons.click import apologising, perform
from gmsheets.calc import link as links
from gmsheets.calc.desk import CalcDesk
from gmsheets.calc.link import Link
from gmsheets.core.problems import Refusal
from gmsheets.workbook.headers import find_sheet
from gmsheets.workbook.layout import MEMORY

_OUT_OF_DATE = (
    "gmsheets has been upgraded, and this toolbar has not. Close LibreOffice, and run this in a terminal: "
    "gmsheets toolbar"
)
_NOT_A_BATTLE = "This document is not a gmsheets battle. Open one, or choose gmsheets > New battle."


def click(link: Link, action: str, edition: str) -> None:
    desk = CalcDesk(link)
    with apologising(desk):
        if edition != links.edition():
            raise Refusal(_OUT_OF_DATE)
        if action == "new_battle":
            _new_battle(desk)
        elif not find_sheet(desk.book, MEMORY):
            raise Refusal(_NOT_A_BATTLE)
        elif desk.book.path.suffix.lower() == ".xlsm":
            _offer_copy_without_macros(desk)
        elif desk.book.path.suffix.lower() != ".xlsx":
            raise Refusal("A battle must be an .xlsx file on this computer. Choose File > Save As, and Excel 2007-365.")
        else:
            perform(desk, action)


def _new_battle(desk: CalcDesk) -> None:
    from gmsheets import rulesets
    from gmsheets.app.commands.new import new

    games = {rulesets.load(game).title: game for game in rulesets.all_games()}
    title = desk.choose("Which game is it?", list(games))
    if not title:
        return
    meaning = "Yes gives a battle that is ready to resolve, to learn from. No gives empty rosters."
    has_example = desk.confirm(meaning, "Start with the example battle?")
    if path := desk.pick_new_workbook(f"{title}.xlsx"):
        new(games[title], path, empty=not has_example)
        desk.open(path)


def _offer_copy_without_macros(desk: CalcDesk) -> None:
    from gmsheets.app.commands.rebuild import rebuild

    name = Path(desk.book.path.name)
    text = f"{name} has buttons for Excel, which LibreOffice would damage by saving it."
    if not desk.confirm(text, "Copy the battle, with its history, into an .xlsx workbook, and open that?"):
        return
    if path := desk.pick_new_workbook(name.with_suffix(".xlsx").name):
        desk.tell("\n\n".join(rebuild(desk.book, path).summary))
        desk.open(path)
