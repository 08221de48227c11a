"""Reads players' posts. `thread.py` runs the steps, and docs/reader.md explains them."""
