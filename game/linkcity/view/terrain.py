"""What paints the ground under the city."""

from typing import Protocol

from pygame import Surface

from game.linkcity.level import Level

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
