"""What a scene hands the renderer. Places and sizes are in the 1920×1080 layout."""

from typing import NamedTuple

from game.engine.pictures import Picture

LAYOUT = (1920, 1080)
Point = tuple[float, float]
# Left, top, width and height.
Area = tuple[int, int, int, int]


class Sprite(NamedTuple):
    """`anchor` says which point of the picture lies `at`, in shares of its width and height."""

    picture: Picture
    at: Point
    anchor: Point = (0.5, 0.5)
    opacity: float = 1.0
    scale: Point = (1.0, 1.0)
    # Degrees anticlockwise, about the picture's middle.
    angle: float = 0.0
    # A colour that the picture's own are multiplied by.
    tint: str = ""
    cut_to: Area | None = None

    @property
    def area(self) -> Area:
        """Before it is turned."""
        picture, (x, y), (across, down), _, (wider, taller), _, _, _ = self
        width, height = picture.size[0] * wider, picture.size[1] * taller
        return round(x - width * across), round(y - height * down), round(width), round(height)
