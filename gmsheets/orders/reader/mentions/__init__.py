"""Step 2: from a line to the things that it mentions.

In go a line and the battle (`Battlefield`). Out comes a `Mention` for each unit, weapon, place, number, throw of the
dice, verb and small word, with every thing that it could mean.
"""
