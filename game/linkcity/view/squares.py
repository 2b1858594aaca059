"""Whatever stands still on the board, painted into opaque squares.

A moving camera then copies a few large pictures, and does not blend two hundred small ones.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from weakref import ReferenceType

import pygame
from pygame import Rect, Surface

from game.linkcity.level import Cell
from game.linkcity.rules.city import City, Tree
from game.linkcity.view import art, tiles
from game.linkcity.view.terrain import Painter
from game.ui import theme
from game.ui.cache import PictureCache
from game.ui.motion import Point

SQUARE_CELLS = 3
TREE_SHARE = 0.32
# Squares come and go quickly, and would push every other picture out of the shared cache.
_kept = PictureCache(34 * 2**20)

Things = tuple[tuple[Surface, tuple[int, int]], ...]


@dataclass
class Stillness:
    """A city at rest. `plots` are the legal cells, and `falling` tiles are not there yet.

    The reference is weak, or a square in the cache would keep a whole map in memory.
    """

    ground: ReferenceType[Painter]
    city: City
    plots: Collection[Cell]
    falling: Collection[Cell]
    trees: Collection[Tree]
    _things: dict[tuple[Cell, int], Things] = field(default_factory=dict, compare=False)

    def square(self, corner: Cell, cell_px: int) -> Surface:
        things = self._things.get((corner, cell_px))
        if things is None:
            things = self._things[corner, cell_px] = tuple(
                (picture, _top_left(picture, (x - corner[0], y - corner[1]), cell_px))
                for picture, (x, y) in self._standing_on(corner, cell_px)
            )
        if not things:
            return _bare_square(self.ground, corner, cell_px)
        return _built_square(self.ground, corner, cell_px, things)

    def _standing_on(self, corner: Cell, cell_px: int) -> Iterator[tuple[Surface, Point]]:
        city = self.city
        xs, ys = (range(start, start + SQUARE_CELLS) for start in corner)
        cells = [(x, y) for y in ys for x in xs]
        for cell in cells:
            if (tile := city.at.get(cell)) and cell not in self.falling:
                yield tiles.face(tile.place, cell_px, tile.closed), cell
            elif cell in self.plots:
                yield art.plot(cell_px, "", city.trees_for(cell) or None), cell
            elif not tile and cell in city.land and not city.is_free(cell):
                yield art.barrier(cell_px, is_preview=False), cell
        for tree in self.trees:
            if tree.near in cells or tree.far in cells:
                yield art.tree(art.kind_of(tree), round(cell_px * TREE_SHARE)), spot_of(tree)


def spot_of(tree: Tree) -> Point:
    """In a row it stands a little high, to keep clear of the names on either side."""
    x, y = tree.near
    return (x + 0.5, y - 0.16) if tree.is_in_a_row else (x, y + 0.53)


def squares_over(xs: range, ys: range) -> list[Cell]:
    """The corners of the squares that cover these cells."""
    across, down = (range(r.start - r.start % SQUARE_CELLS, r.stop, SQUARE_CELLS) for r in (xs, ys))
    return [(x, y) for y in down for x in across]


def zoom_sheet(size: tuple[int, int]) -> Surface:
    """A new picture to the canvas, on pixels that are used again: fresh memory is slow."""
    return _blank(size).subsurface((0, 0), size)


def stretch_onto(sheet: Surface, square: Surface, box: Rect) -> None:
    """Only the part of the box that is on the sheet is worked out."""
    seen, ratio = box.clip(sheet.get_rect()), square.width / box.w
    part = Rect([round(n * ratio) for n in seen.move(-box.x, -box.y)]).clip(square.get_rect())
    if seen and part:
        pygame.transform.scale(square.subsurface(part), seen.size, sheet.subsurface(seen))


@_kept
def _blank(size: tuple[int, int]) -> Surface:
    return Surface(size)


def _top_left(picture: Surface, point: Point, cell_px: int) -> tuple[int, int]:
    x, y = (int((along + 0.5) * cell_px // 1) for along in point)
    return x - picture.width // 2, y - picture.height // 2


@_kept
def _bare_square(ground: ReferenceType[Painter], corner: Cell, cell_px: int) -> Surface:
    picture = Surface((SQUARE_CELLS * cell_px,) * 2)
    picture.fill(theme.NIGHT)
    if painter := ground():
        painter.draw(picture, (-corner[0] * cell_px, -corner[1] * cell_px), cell_px)
    return picture


@_kept
def _built_square(
    ground: ReferenceType[Painter], corner: Cell, cell_px: int, things: Things
) -> Surface:
    picture = _bare_square(ground, corner, cell_px).copy()
    picture.fblits(things)
    return picture
