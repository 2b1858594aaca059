"""The tilesets of the kit, and the name of each tile in them."""

from collections.abc import Collection
from dataclasses import dataclass

from tools.kit.lawns import lawn_tiles
from tools.kit.patches import PATCHES, bridge_tiles, patch_tiles
from tools.kit.scenery import blocking_tiles, marker_tiles, passing_tiles

CELL_PX = 160


@dataclass(frozen=True)
class Sheet:
    """`frame` is a tile's left, top and side, in hundredths of a cell from the cell's corner."""

    name: str
    drawings: dict[str, str]
    columns: int
    blocked: Collection[str] = ()
    frame: tuple[int, int, int] = (0, 0, 100)

    @property
    def tile_px(self) -> int:
        return self.frame[2] * CELL_PX // 100


def sheets() -> list[Sheet]:
    patches = []
    for kind in PATCHES:
        tiles = patch_tiles(kind)
        bridges = bridge_tiles() if kind == "river" else {}
        patches.append(Sheet(kind, tiles | bridges, 7, tiles))
    blocking = blocking_tiles()
    return [
        Sheet("ground", lawn_tiles(), 12),
        Sheet("scenery", blocking | passing_tiles(), 6, blocking, (-20, -30, 140)),
        *patches,
        Sheet("markers", marker_tiles(), 2),
    ]
