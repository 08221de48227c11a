"""The words that the reader knows before it has seen a battle.

`grammar.py` lists the English that all games share, and `game_words.py` the few words of particular games that the
reader relies on. `verb_forms.py` spells each form of a verb. Words and their keys come from `core/words.py`.
"""
