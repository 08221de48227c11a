"""The buttons: a thin front end over the use cases, for a workbook that is open in Excel."""


def click(action: str) -> None:
    """What every button's macro runs."""
    import xlwings

    from gmsheets.excel.actions import perform

    perform(xlwings.Book.caller(), action)
