"""What a scene hands the canvas."""

from typing import NamedTuple

from pygame import Surface

Box = tuple[int, int, int, int]
# A picture, its place, its opacity from 0 to 255, and the box that it is cut to.
Sprite = tuple[Surface, Box, int, Box | None]


class Pan(NamedTuple):
    """A window on something larger, and where on the screen that thing's origin lies."""

    window: Box
    origin: tuple[int, int]
