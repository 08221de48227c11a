"""Files that come from outside the workbook, and the turn sheets that go out to players."""
