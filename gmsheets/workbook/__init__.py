"""Workbooks: the port and its two adapters, the tables found on sheets, and the builder."""
