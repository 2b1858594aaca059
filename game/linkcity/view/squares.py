"""Whatever stands still on the board, painted into opaque squares.

A moving camera then copies a few large pictures, and does not blend two hundred small ones.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple
from weakref import ReferenceType

import pygame
from pygame import Rect, Surface

from game.linkcity.level import Cell
from game.linkcity.rules.city import City, Tile, Tree
from game.linkcity.view import art, tiles
from game.linkcity.view.terrain import Painter
from game.ui import theme
from game.ui.cache import PictureCache
from game.ui.motion import Point

SQUARE_CELLS = 3
TREE_SHARE = 0.32
# Squares come and go quickly, and would push every other picture out of the shared cache.
_kept = PictureCache(34 * 2**20)


class Square(NamedTuple):
    """The reference is weak, or a square in the cache would keep a whole map in memory."""

    ground: ReferenceType[Painter]
    corner: Cell
    tiles: tuple[Tile, ...]
    barriers: frozenset[Cell]
    trees: frozenset[Tree]

    def picture(self, cell_px: int) -> Surface:
        if self.tiles or self.barriers or self.trees:
            return _built_square(self, cell_px)
        return _bare_square(self.ground, self.corner, cell_px)


@dataclass
class Stillness:
    """A city at rest. `falling` tiles are not there yet."""

    ground: ReferenceType[Painter]
    city: City
    falling: Collection[Cell]
    trees: Collection[Tree]
    _squares: dict[Cell, Square] = field(default_factory=dict, compare=False)

    def square(self, corner: Cell) -> Square:
        if corner not in self._squares:
            city = self.city
            xs, ys = (range(start, start + SQUARE_CELLS) for start in corner)
            cells = set(product(xs, ys))
            empty = (cells & city.land).difference(city.at) if city.bonus_tiles else ()
            self._squares[corner] = Square(
                self.ground,
                corner,
                tuple(t for t in city.tiles if t.cell in cells and t.cell not in self.falling),
                frozenset(cell for cell in empty if not city.is_free(cell)),
                frozenset(tree for tree in self.trees if not cells.isdisjoint(tree)),
            )
        return self._squares[corner]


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


@_kept
def _bare_square(ground: ReferenceType[Painter], corner: Cell, cell_px: int) -> Surface:
    picture = Surface((SQUARE_CELLS * cell_px,) * 2)
    picture.fill(theme.NIGHT)
    if painter := ground():
        painter.draw(picture, (-corner[0] * cell_px, -corner[1] * cell_px), cell_px)
    return picture


@_kept
def _built_square(square: Square, cell_px: int) -> Surface:
    picture = _bare_square(square.ground, square.corner, cell_px).copy()
    for thing, point in _standing_on(square, cell_px):
        x, y = ((a - b + 0.5) * cell_px // 1 for a, b in zip(point, square.corner, strict=True))
        picture.blit(thing, (x - thing.width // 2, y - thing.height // 2))
    return picture


def _standing_on(square: Square, cell_px: int) -> Iterator[tuple[Surface, Point]]:
    for tile in square.tiles:
        yield tiles.face(tile.place, cell_px, tile.closed), tile.cell
    for cell in square.barriers:
        yield art.barrier(cell_px, is_preview=False), cell
    for tree in square.trees:
        yield art.tree(art.kind_of(tree), round(cell_px * TREE_SHARE)), spot_of(tree)
