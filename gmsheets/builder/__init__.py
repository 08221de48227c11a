"""New workbooks, and the look of what an older one gains in an upgrade."""
