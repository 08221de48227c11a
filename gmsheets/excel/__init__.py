"""Excel's own part of the buttons: its live Book, its Desk, and the checks of its installation."""


def click(action: str) -> None:
    """What every button's macro runs. Nothing may reach standard error, which xlwings would show as a traceback."""
    import xlwings

    from gmsheets.excel.desk import ExcelDesk  # at once, since it takes xlwings' exit hook away

    desk = ExcelDesk(xlwings.Book.caller())

    from gmsheets.buttons.click import perform

    perform(desk, action)
