"""What stands on the board: tiles, as they are built, with their traffic and their trees."""

import math
from collections.abc import Mapping
from typing import Protocol

from game.engine.pictures import Picture
from game.linkcity.rules.city import City, Side, Tile, Tree
from game.linkcity.tv import art, tiles
from game.linkcity.tv.growth import DROP_S, RISE_S, Growth
from game.linkcity.tv.repainting import Repainting
from game.linkcity.tv.traffic import traffic
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Layer
from game.ui.brush import FOOT, Brush
from game.ui.motion import Point, ease_out, hop, overshoot
from game.ui.remembered import remembered

DUST_S = 0.7
PUFFS = 9
DUST = "#f6e7c8"


class Stage(Protocol):
    """The board, on which points are in cells."""

    @property
    def px(self) -> int: ...

    @property
    def stretch(self) -> float: ...

    def on_screen(self, point: Point) -> Point: ...

    def put(self, brush: Brush, picture: Picture, point: Point, *, scale: float = 1) -> None: ...

    def lay(self, brush: Brush, picture: Picture, cell: Point, cells: int = 1) -> None: ...

    def shows(self, point: Point) -> bool: ...


class Town:
    def __init__(self, growth: Growth) -> None:
        self._growth = growth
        self._blocks = Repainting()

    def draw_tiles(self, brush: Brush, board: Stage, city: City, cell_px: int, hour: int) -> None:
        """`cell_px` is the size that the camera is making for."""
        self._blocks.begin(brush.now)
        for cell, place, closed in city.tiles:
            since = self._growth.since(cell)
            if brush.now < since or not board.shows(cell):
                continue
            if brush.progress(since, DROP_S + RISE_S) == 1:
                block = tiles.block(place, cell_px, closed, hour)
                board.lay(brush, self._blocks.picture((cell, place, closed), block), cell)
            else:
                spread = 0.5 + 0.5 * ease_out(brush.progress(since, DROP_S))
                board.put(brush, tiles.building_site(board.px, hour), cell, scale=spread)
                brush.prepare([tiles.block(place, cell_px, closed, hour)])

    def draw_life(
        self, brush: Brush, board: Stage, city: City, grown_at: Mapping[Tree, float], hour: int
    ) -> None:
        """Last come the names that anything could have covered."""
        landed = tuple(tile for tile in city.tiles if self._growth.has_landed(tile.cell, brush))
        if not brush.access.high_contrast:
            now = 0 if brush.access.reduced_motion else brush.now
            for picture, at in traffic(landed, now, board.px, hour):
                board.put(brush, picture, at)
        new = [tile for tile in landed if self._dust(brush, tile) < 1]
        for tile in new:
            self._draw_rise(brush, board, tile, hour)
        self._draw_trees(brush, board, landed, grown_at)
        for picture, at in (
            *(_plate(tile, board.px) for tile in new),
            *tall_plates(landed, board.px),
        ):
            board.put(brush, picture, at)

    def _dust(self, brush: Brush, tile: Tile) -> float:
        return brush.progress(self._growth.since(tile.cell) + DROP_S, DUST_S)

    def _draw_rise(self, brush: Brush, board: Stage, tile: Tile, hour: int) -> None:
        """The building springs out of the ground in a cloud of dust."""
        risen = brush.progress(self._growth.since(tile.cell) + DROP_S, RISE_S)
        for layer in tiles.standing(tile.place, board.px, hour, tile.closed) if risen < 1 else ():
            picture, (x, y) = _on_board(layer, tile, board.px)
            foot = board.on_screen((x, y + picture.height / 2 / board.px))
            taller = overshoot(risen)
            wider = 1 + 0.25 * (1 - taller)
            brush.put(picture, foot, FOOT, scale=(wider * board.stretch, taller * board.stretch))
        (x, y), age = tile.cell, self._dust(brush, tile)
        for puff in range(PUFFS):
            side = 2 * puff / (PUFFS - 1) - 1
            reach, lift = 0.2 + 0.2 * ease_out(age), puff * 5 % 4 * 0.08 * age
            size = math.sqrt(hop(0.05 + 0.95 * age)) * (1 - puff % 3 * 0.2)
            board.put(brush, _puff(board.px), (x + side * reach, y + 0.12 - lift), scale=size)

    def _draw_trees(
        self, brush: Brush, board: Stage, landed: tuple[Tile, ...], grown_at: Mapping[Tree, float]
    ) -> None:
        """Two halves stand face to face until their tree shoots up. Night dims neither."""
        for side, at, tree in half_trees(landed):
            if brush.now < grown_at.get(tree, math.inf) + theme.QUICK_S / 2:
                board.put(brush, tiles.half_tree(side, board.px), at)
        for tree, since in grown_at.items():
            if grown := brush.progress(since, theme.SLOW_S):
                swell = overshoot(grown) + grown * (1 - grown)
                x, y = art.spot_of(tree)
                # It swells downwards, away from the name above it.
                at = x, y + max(0, swell - 1) * art.TREE_SHARE / 2
                board.put(brush, art.grown_tree(tree, board.px), at, scale=swell)


@remembered
def half_trees(built: tuple[Tile, ...]) -> list[tuple[Side, Point, Tree]]:
    """Each with its place, and the tree that it would be half of."""
    halves = []
    for cell, _, closed in built:
        for side in Side:
            if side is not closed:
                x, y = tiles.half_tree_spot(side)
                tree = Tree(*sorted((cell, side.of(cell))))
                halves.append((side, (cell[0] + x, cell[1] + y), tree))
    return halves


@remembered
def tall_plates(built: tuple[Tile, ...], cell_px: int) -> list[tuple[Picture, Point]]:
    """Long names reach the trees and the traffic, so they are drawn again above them."""
    return [_plate(tile, cell_px) for tile in built if tiles.has_long_name(tile.place, cell_px)]


def _plate(tile: Tile, cell_px: int) -> tuple[Picture, Point]:
    return _on_board(tiles.plate(tile.place, cell_px, tile.closed), tile, cell_px)


def _on_board(layer: Layer, tile: Tile, cell_px: int) -> tuple[Picture, Point]:
    picture, (x, y) = layer
    return picture, (tile.cell[0] + x / cell_px - 0.5, tile.cell[1] + y / cell_px - 0.5)


@remembered
def _puff(cell_px: int) -> Picture:
    lobes = ((32, 58, 26), (68, 58, 26), (50, 38, 28))
    body = "".join(
        f'<circle cx="{x}" cy="{y - lift}" r="{radius - lift}" fill="{colour}"/>'
        for colour, lift in ((theme.PAPER_EDGE, 0), (DUST, 3))
        for x, y, radius in lobes
    )
    return shapes.svg(body, (cell_px // 3, cell_px // 3))
