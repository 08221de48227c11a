"""Draws each of a battle's scenes as a picture."""

from gmsheets.maps.picture import draw, scene_title_in

__all__ = ["draw", "scene_title_in"]
