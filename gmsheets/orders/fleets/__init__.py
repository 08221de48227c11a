"""Fleets as their owners write them, turned into the rows of any game's tables. Start at `muster.py`.

A stat sheet becomes `lines`, then `stats` with their values, then `blocks` of one ship each, and then `rows`. Those
rows and a CSV file's gain their `complement` and their `numbering`. `vocabulary.py` has the words.
"""
