"""A clock as a ring that empties."""

from game.ui import shapes, theme
from game.ui.brush import Brush
from game.ui.motion import Point

DIAL = 248
FACE = 184
THICKNESS = 20
STEPS = 360


def draw_dial(brush: Brush, at: Point, share_left: float, colour: str, size: int = DIAL) -> None:
    thickness = max(8, THICKNESS * size // DIAL)
    brush.still(_draw_dial, at, round(share_left * STEPS), colour, size, thickness)


def _draw_dial(brush: Brush, at: Point, steps: int, colour: str, size: int, thickness: int) -> None:
    brush.put(shapes.ring(size, thickness, theme.NIGHT), at)
    if steps:
        brush.put(shapes.arc(size, thickness, colour, steps / STEPS), at)
