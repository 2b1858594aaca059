"""Levels made in Tiled.

A map goes one way: `documents` reads its files, `plain` brings it into the form that PyTMX
reads, `reading` turns PyTMX's result into a `Plan`, and from the plan `survey` makes the level
and `ground` the picture.
"""

from game.linkcity.maps.finding import find_levels, resolve_level
from game.linkcity.maps.ground import Ground
from game.linkcity.maps.loading import CityMap, load_map

__all__ = ["CityMap", "Ground", "find_levels", "load_map", "resolve_level"]
