"""How much a map may ask for."""

from game.config.language import ngettext
from game.content.files import MEGABYTE
from game.core.errors import Unusable

FILE_MB = 16
# All that a dropped map brings with it, in use or not.
PARCEL_MB = 256
SIDE_CELLS = 256
# Tiled packs a cell into four bytes.
LAYER_CELLS = FILE_MB * MEGABYTE // 4
# Layers with offsets can spread the ground beyond the map.
GROUND_CELLS = 4 * SIDE_CELLS**2
PARTS = 1_000_000
LAYERS = 1000
OBJECTS = 70_000
LANDMARKS = 5000
GROUP_DEPTH = 50
TILESETS = 256
TILES = 250_000
MEGAPIXELS = 64
ROUNDS = 12


class Allowance:
    """A limit on the sum of many small things."""

    def __init__(self, most: int, excess: str) -> None:
        self._left = most
        self._excess = excess

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise Unusable(self._excess)


def landmark_allowance() -> Allowance:
    return Allowance(
        LANDMARKS,
        ngettext(
            "it has more than the limit of {n:,} landmark",
            "it has more than the limit of {n:,} landmarks",
            LANDMARKS,
        ),
    )
