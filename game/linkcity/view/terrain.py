"""The ground under the city, painted in squares that are kept."""

import math
from collections.abc import Iterator
from typing import Protocol
from weakref import ReferenceType

from pygame import Surface

from game.linkcity.level import Cell, Level
from game.ui import theme
from game.ui.cache import cached

SQUARE_CELLS = 2
LAWNS = ("#7cc46b", "#86cc74")
ROUGH = "#46688c"


class Painter(Protocol):
    def draw(self, surface: Surface, origin: tuple[int, int], cell_px: int) -> None:
        """`origin` is the top left of City Hall's cell."""

    def draw_once(self, surface: Surface, origin: tuple[int, int], cell_px: int) -> None:
        """The same, but keeping nothing, so that it is safe on any thread."""


class PlainGround:
    """Stands in for a map whose file has changed or gone since the match was played."""

    def __init__(self, level: Level) -> None:
        self._level = level

    def draw(self, surface: Surface, origin: tuple[int, int], cell_px: int) -> None:
        xs, ys = (
            range(-start // cell_px, (length - start) // cell_px + 1)
            for start, length in zip(origin, surface.size, strict=True)
        )
        for y in ys:
            for x in xs:
                box = surface.get_rect().clip(
                    origin[0] + x * cell_px, origin[1] + y * cell_px, cell_px, cell_px
                )
                if (x, y) in self._level.buildable:
                    surface.fill(LAWNS[(x + y) % 2], box)
                elif (x, y) in self._level.blocked:
                    surface.fill(ROUGH, box)

    draw_once = draw


@cached
def square(ground: ReferenceType[Painter], corner: Cell, cell_px: int) -> Surface:
    """The reference is weak, or a picture in the cache would keep a whole map in memory."""
    picture = Surface((SQUARE_CELLS * cell_px,) * 2)
    picture.fill(theme.NIGHT)
    if painter := ground():
        painter.draw(picture, (-corner[0] * cell_px, -corner[1] * cell_px), cell_px)
    return picture


def squares_over(xs: range, ys: range) -> Iterator[Cell]:
    """The corners of the squares that cover these cells."""
    left, top = (math.floor(axis.start / SQUARE_CELLS) * SQUARE_CELLS for axis in (xs, ys))
    for y in range(top, ys.stop, SQUARE_CELLS):
        for x in range(left, xs.stop, SQUARE_CELLS):
            yield x, y
