"""A game master's assistant for play-by-post space battles. Scripts start from `gmsheets.api`."""

__version__ = "0.2.0"
