"""The window on the city: ground, tiles and trees, as the camera sees them."""

import math
import weakref
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.engine.sprites import Pan
from game.linkcity.level import Cell, Level
from game.linkcity.rules.city import City, Side, Tile, Tree
from game.linkcity.view import art, tiles
from game.linkcity.view.camera import ZOOMS_PX, Camera, Shot
from game.linkcity.view.frame import draw_night, draw_rim
from game.linkcity.view.growth import DROP_S, Growth
from game.linkcity.view.layout import WINDOW
from game.linkcity.view.rehearsal import rehearse
from game.linkcity.view.squares import (
    SQUARE_CELLS,
    TREE_SHARE,
    Square,
    Stillness,
    spot_of,
    squares_over,
    stretch_onto,
    zoom_sheet,
)
from game.linkcity.view.terrain import Painter
from game.ui import shapes, theme
from game.ui.brush import CORNER, Brush
from game.ui.layout import box_of
from game.ui.motion import Point, overshoot

DUST_S = 0.35
# A landmark further than this from City Hall is not worth framing.
NEAR_CELLS = 6
IN_SIGHT = WINDOW.inflate(ZOOMS_PX[0] + 20, ZOOMS_PX[0] + 20)


class Board:
    """It lasts as long as the game, so that the camera carries on from scene to scene."""

    def __init__(self, level: Level, ground: Painter) -> None:
        self.ground = ground
        self.growth = Growth()
        self.camera = Camera(WINDOW.size)
        self._far = {m.cell for m in level.landmarks if max(map(abs, m.cell)) > NEAR_CELLS}
        self._shot = self.camera.goal
        self._origin = WINDOW.center
        self._stretch = 1.0
        self._aim: tuple[object, Shot] = None, self._shot
        self._still: Stillness | None = None
        self._laid: tuple[object, dict[Square, Surface]] = None, {}
        self._plots: list[tuple[Surface, Cell]] = []
        self._warming: tuple[object, Iterator[Surface]] = None, iter(())

    @property
    def px(self) -> int:
        """The size of cell for which pictures on the board must be drawn."""
        return self.camera.art_px

    def heart(self, city: City) -> list[Cell]:
        return [cell for cell in city.at if cell not in self._far]

    def holds(self, brush: Brush, cells: Collection[Cell]) -> bool:
        return self.camera.holds(cells, ZOOMS_PX[_zooms(brush) - 1])

    @contextmanager
    def showing(
        self,
        brush: Brush,
        city: City,
        subject: Collection[Cell],
        plots: Collection[Cell] = (),
        cones: Collection[Cell] = (),
        grown_at: Mapping[Tree, float] | None = None,
    ) -> Iterator[None]:
        """Frames the city with its plots and cones, or at least the subject, and draws it.

        What is drawn meanwhile lies on top, and is cut to the window.
        """
        wish = city, subject, plots, cones, _zooms(brush)
        if wish != self._aim[0]:
            scene = [*self.heart(city), *plots, *cones]
            self._aim = wish, self.camera.frame(scene, subject, _zooms(brush))
            px = round(self._aim[1].cell_px)
            self._plots = [(art.plot(px, "", city.trees_for(cell) or None), cell) for cell in plots]
        self._shot = x, y, cell_px = self.camera.move(brush, self._aim[1])
        self._origin = round(WINDOW.centerx - x * cell_px), round(WINDOW.centery - y * cell_px)
        self._stretch = cell_px / self.px
        if self._stretch == 1:
            brush.pan = Pan(box_of(WINDOW), self._origin)
        brush.still(draw_night)
        with brush.cut_to(WINDOW):
            self._draw_city(brush, city, grown_at or self.growth.grown_at)
            yield
        brush.still(draw_rim)

    def on_screen(self, point: Point) -> Point:
        cell_px = self._shot.cell_px
        return self._origin[0] + point[0] * cell_px, self._origin[1] + point[1] * cell_px

    def put(self, brush: Brush, picture: Surface, point: Point, opacity: float = 1) -> None:
        x, y = self.on_screen(point)
        if IN_SIGHT.collidepoint(x, y):
            if self._stretch != 1:
                picture = pygame.transform.scale_by(picture, self._stretch)
            corner = x // 1 - picture.width // 2, y // 1 - picture.height // 2
            brush.put(picture, corner, CORNER, opacity)

    def draw_line_closed_by(self, brush: Brush, city: City, bonus: Tile) -> None:
        (xs, ys), picture = _cells_in(self._shot), art.barrier(self.px, is_preview=True)
        is_a_row = bonus.closed in (Side.EAST, Side.WEST)
        for cell in (
            [(x, bonus.cell[1]) for x in xs] if is_a_row else [(bonus.cell[0], y) for y in ys]
        ):
            is_empty = cell in city.land and cell not in city.at and cell != bonus.cell
            if is_empty and city.blocks(bonus, cell):
                self.put(brush, picture, cell)

    def _draw_city(self, brush: Brush, city: City, grown_at: Mapping[Tree, float]) -> None:
        landed, grown = brush.now - DROP_S - DUST_S, brush.now - theme.SLOW_S
        dropped_at = self.growth.dropped_at
        is_built = max(dropped_at.values(), default=landed) <= landed
        falling = {} if is_built else {cell: at for cell, at in dropped_at.items() if at > landed}
        is_grown = max(grown_at.values(), default=grown) <= grown
        trees = list(grown_at) if is_grown else [t for t, at in grown_at.items() if at <= grown]
        still = Stillness(weakref.ref(self.ground), city, falling, trees)
        if still != self._still:
            self._still = still
        assert self._still
        self._draw_squares(brush, self._still)
        self._draw_plots(brush)
        for cell, since in falling.items():
            if since <= brush.now:
                self._draw_falling(brush, city.at[cell], since)
        for tree, since in grown_at.items() if len(trees) < len(grown_at) else ():
            if grown < since <= brush.now:
                self._draw_growing(brush, tree, brush.progress(since, theme.SLOW_S))

    def _draw_squares(self, brush: Brush, still: Stillness) -> None:
        cell_px, (x, y) = self._shot.cell_px, self.on_screen((-0.5, -0.5))
        corners = squares_over(*_cells_in(self._shot))
        layout = still, corners, self.px, self._stretch == 1
        if self._laid[0] != layout:
            # On the way to another zoom, whatever is new is painted for where the camera arrives.
            kept = self._laid[1] if self._stretch != 1 else {}
            px = round(self.camera.goal.cell_px) if kept else self.px
            self._laid = layout, {}
            for square in map(still.square, corners):
                self._laid[1][square] = kept.get(square) or square.picture(px)
                brush.poll()
        placed = [
            (picture, int((x + across * cell_px) // 1), int((y + down * cell_px) // 1))
            for (across, down), picture in zip(corners, self._laid[1].values(), strict=True)
        ]
        if self._stretch == 1:
            brush.lay(placed)
        else:
            brush.put(_stretched(brush, placed, cell_px), WINDOW.topleft, CORNER)
        if self._warming[0] != (still, self.camera.goal):
            self._warming = (still, self.camera.goal), _ahead(still, self.camera.goal)
        else:
            next(self._warming[1], None)

    def _draw_plots(self, brush: Brush) -> None:
        """Not during a zoom, which has enough to stretch."""
        if self.px == self._shot.cell_px == self.camera.goal.cell_px:
            (x, y), px, (xs, ys) = self._origin, self.px, _cells_in(self._shot)
            brush.lay(
                (picture, x + across * px - px // 2, y + down * px - px // 2)
                for picture, (across, down) in self._plots
                if across in xs and down in ys
            )

    def _draw_falling(self, brush: Brush, tile: Tile, since: float) -> None:
        (x, y), spread = tile.cell, brush.progress(since + DROP_S, DUST_S)
        for puff in range(10 if 0 < spread < 1 else 0):
            angle, reach = puff * math.tau / 10, 0.5 + 0.3 * spread
            at = x + reach * math.cos(angle), y + reach * math.sin(angle)
            self.put(brush, shapes.disc(self.px // 4, theme.PAPER), at, 1 - spread)
        fallen = brush.progress(since, DROP_S)
        face = tiles.face(tile.place, self.px, tile.closed)
        self.put(brush, face, (x, y - 0.6 * (1 - fallen**2)), min(1, 0.4 + fallen))

    def _draw_growing(self, brush: Brush, tree: Tree, grown: float) -> None:
        swell = overshoot(grown) + grown * (1 - grown)
        large = art.tree(art.kind_of(tree), 2 * round(self.px * TREE_SHARE))
        self.put(brush, shapes.scaled(large, 5 * max(1, round(10 * swell))), spot_of(tree))


def _stretched(brush: Brush, placed: list[tuple[Surface, int, int]], cell_px: float) -> Surface:
    sheet, side = zoom_sheet(WINDOW.size), math.ceil(SQUARE_CELLS * cell_px)
    for square, x, y in placed:
        stretch_onto(sheet, square, Rect(x - WINDOW.x, y - WINDOW.y, side, side))
        brush.poll()
    return sheet


def _ahead(still: Stillness, goal: Shot) -> Iterator[Surface]:
    """A picture for each frame: first the squares that the camera will need when it arrives."""
    for corner in squares_over(*_cells_in(goal)):
        yield still.square(corner).picture(round(goal.cell_px))
    yield from rehearse(still.city, round(goal.cell_px))


def _zooms(brush: Brush) -> int:
    """Larger text does without the furthest."""
    return len(ZOOMS_PX) - brush.access.larger_text


def _cells_in(shot: Shot) -> tuple[range, range]:
    return _along(shot.x, WINDOW.w / shot.cell_px / 2), _along(shot.y, WINDOW.h / shot.cell_px / 2)


def _along(middle: float, reach: float) -> range:
    return range(math.floor(middle - reach + 0.49), math.ceil(middle + reach + 0.51))
