"""Odds and statistics: figures worked out from a battle, which change nothing in it."""
