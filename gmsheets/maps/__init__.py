"""Draws a battle's scenes as one picture. Nothing else in gmsheets imports Pillow."""

from gmsheets.maps.picture import draw

__all__ = ["draw"]
