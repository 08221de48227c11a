"""Reads players' posts as orders. Start at `thread.py`, which runs the steps.

Each step is a package, and imports only from those before it: vocabulary, pasted, mentions, clauses, drafts, judging,
messages, settling.
"""
