"""The words that the reader knows before it has seen a battle.

`grammar.py` lists the English that all games share, and `game_words.py` the few words of particular games that the
reader relies on. `words.py` takes text, and gives words with keys that are blind to case and accents.
"""
