"""Step 7: one owner's orders, settled among themselves.

In go the findings of all of that owner's posts, and their orders that are waiting already. Out come the orders that
stand once edits and later posts have had their effect, each with its dice.
"""
