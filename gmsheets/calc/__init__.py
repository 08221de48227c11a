"""LibreOffice Calc's own part of the buttons: its live Book, its Desk, and the toolbar's installation."""
