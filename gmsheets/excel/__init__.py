"""The buttons: a thin front end over the use cases, for a workbook that is open in Excel."""


def click(action: str) -> None:
    """What every button's macro runs."""
    import xlwings

    import gmsheets.excel.book  # noqa: F401  (first, since it takes xlwings' exit hook away)
    from gmsheets.buttons.actions import perform

    perform(xlwings.Book.caller(), action)
