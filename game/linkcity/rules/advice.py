"""Sensible places for things: where a highlight starts, and what stands when time runs out."""

from collections.abc import Iterable

from game.linkcity.level import Cell
from game.linkcity.rules.city import City, Side


def richest(city: City, cells: Iterable[Cell]) -> Cell:
    """The cell that gives the most trees. Among equals, the nearest to City Hall."""
    return min(cells, key=lambda c: (-city.trees_for(c), c[0] ** 2 + c[1] ** 2, c[1], c[0]))


def barest_side(city: City, cell: Cell) -> Side:
    """The side of a bonus tile that costs least to close. Among equals, the outermost."""
    return max(
        Side,
        key=lambda side: (city.trees_for(cell, side), sum(far**2 for far in side.of(cell))),
    )
