"""Turns a report into text for a forum or Discord."""
