"""Brings an older workbook's look up to date."""
