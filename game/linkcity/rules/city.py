"""The grid: which tiles stand where, which cells are open to what, and the trees between."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from game.linkcity.level import Cell
from game.linkcity.places import Place

HALL: Cell = (0, 0)
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Side(StrEnum):
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()

    def of(self, cell: Cell) -> Cell:
        x, y = STEPS[self]
        return cell[0] + x, cell[1] + y


STEPS = {Side.NORTH: (0, -1), Side.EAST: (1, 0), Side.SOUTH: (0, 1), Side.WEST: (-1, 0)}


class Tile(NamedTuple):
    """Only a bonus tile has a `closed` side, which is coloured and has no half tree."""

    cell: Cell
    place: Place
    closed: Side | None = None

    def faces(self, cell: Cell) -> bool:
        """Whether it has half a tree for this neighbour."""
        return self.closed is None or self.closed.of(self.cell) != cell


class Tree(NamedTuple):
    """It stands between two cells, of which `near` is the western or the northern."""

    near: Cell
    far: Cell

    @property
    def is_in_a_row(self) -> bool:
        return self.near[1] == self.far[1]


@dataclass(frozen=True)
class City:
    land: frozenset[Cell]
    tiles: tuple[Tile, ...] = ()
    blocks_whole_lines: bool = True

    @cached_property
    def at(self) -> dict[Cell, Tile]:
        return {tile.cell: tile for tile in self.tiles}

    @cached_property
    def bonus_tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.closed)

    @cached_property
    def trees(self) -> tuple[Tree, ...]:
        """In the order of the count: along the rows, and then down the columns."""
        rows = sorted(self.at, key=lambda cell: cell[::-1])
        pairs = [Tree(cell, Side.EAST.of(cell)) for cell in rows]
        pairs += [Tree(cell, Side.SOUTH.of(cell)) for cell in sorted(self.at)]
        return tuple(
            Tree(near, far)
            for near, far in pairs
            if far in self.at and self.at[near].faces(far) and self.at[far].faces(near)
        )

    @cached_property
    def cone_cells(self) -> frozenset[Cell]:
        """Those that share a side with a tile."""
        return self._free_around(STEPS.values())

    @cached_property
    def miss_cells(self) -> frozenset[Cell]:
        """Those that touch a tile by a corner, and share a side with none."""
        return self._free_around(CORNERS) - self.cone_cells

    @cached_property
    def bonus_cells(self) -> frozenset[Cell]:
        return self.cone_cells | self.miss_cells

    def with_tile(self, tile: Tile) -> "City":
        return replace(self, tiles=(*self.tiles, tile))

    def neighbours(self, cell: Cell) -> list[Tile]:
        around = ((cell[0] + x, cell[1] + y) for x, y in STEPS.values())
        return [self.at[other] for other in around if other in self.at]

    def trees_for(self, cell: Cell, closed: Side | None = None) -> int:
        """How many trees a tile would make there."""
        bare = closed and closed.of(cell)
        return sum(tile.faces(cell) and tile.cell != bare for tile in self.neighbours(cell))

    def blocks(self, bonus: Tile, cell: Cell) -> bool:
        """Whether the cell is on the line that this bonus tile closes."""
        assert bonus.closed
        step_x, step_y = STEPS[bonus.closed]
        x, y = cell[0] - bonus.cell[0], cell[1] - bonus.cell[1]
        is_in_line = (y if step_x else x) == 0
        return is_in_line and (self.blocks_whole_lines or x * step_x + y * step_y > 0)

    def is_free(self, cell: Cell) -> bool:
        is_empty = cell in self.land and cell not in self.at
        return is_empty and not any(self.blocks(bonus, cell) for bonus in self.bonus_tiles)

    def _free_around(self, steps: Iterable[Cell]) -> frozenset[Cell]:
        around = {(x + step_x, y + step_y) for step_x, step_y in steps for x, y in self.at}
        return frozenset(filter(self.is_free, around))
