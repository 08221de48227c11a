"""Limits, all well above real use. Input beyond one is refused before any work is spent on it."""

UNPACKED_BYTES = 500_000_000
TURN_SHEET_BYTES = 20_000_000
POST_BYTES = 1_000_000
POST_LINES = 5000
TABLE_ROWS = 50_000
TITLE_ROWS = 50
NAME_LENGTH = 100
TEXT_LENGTH = 10_000
NUMBER = 1_000_000_000_000
DICE_IN_POOL = 500
MAP_SIDE = 100
TURN = 10_000
UNITS_IN_ONE = 200  # the rows that one range, wing or item of a complement stands for
ALTERNATIVES = 20  # in one Otherwise cell
