"""Step 4: from statements to all that may be an order.

In go one post's lines, which `Drafter` reads with the game's own verbs. Out comes a `Page` of findings: candidate
orders, throws of the dice, retractions and stated positions.
"""
