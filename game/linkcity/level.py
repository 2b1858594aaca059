"""What the rules know of a map."""

from msgspec import Struct

Cell = tuple[int, int]
"""Counted from City Hall at (0, 0): x to the east, y to the south."""


Ranks = tuple[int, int, int, int]
"""The fewest trees for the second, third, fourth and fifth rank."""


class Landmark(Struct, frozen=True):
    """A tile that stands on the map from the start."""

    cell: Cell
    name: str
    icon: str | None


class Level(Struct, frozen=True):
    """`buildable` is all the ground that is not blocked, under City Hall and landmarks too."""

    title: str
    rounds: int
    ranks: Ranks
    buildable: frozenset[Cell]
    blocked: frozenset[Cell]
    landmarks: tuple[Landmark, ...]
