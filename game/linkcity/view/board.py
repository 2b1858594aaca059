"""The window on the city: ground, tiles and trees, as the camera sees them."""

import math
import weakref
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.linkcity.level import Cell, Level
from game.linkcity.rules.city import City, Tile, Tree
from game.linkcity.view import art, terrain, tiles
from game.linkcity.view.camera import ZOOMS_PX, Camera, Shot
from game.linkcity.view.growth import DROP_S, Growth
from game.linkcity.view.layout import BOARD, RIM_PX, WINDOW
from game.linkcity.view.terrain import SQUARE_CELLS, Painter
from game.ui import shapes, theme
from game.ui.brush import CORNER, Brush
from game.ui.cache import cached
from game.ui.motion import LONG_AGO, Point, overshoot

TREE_SHARE = 0.33
DUST_S = 0.35
# A landmark further than this from City Hall is not worth framing.
NEAR_CELLS = 6
WARMED_A_FRAME = 3


class Board:
    """It lasts as long as the game, so that the camera carries on from scene to scene."""

    def __init__(self, level: Level, ground: Painter) -> None:
        self.ground = ground
        self.growth = Growth()
        self.camera = Camera(WINDOW.size)
        self._far = {m.cell for m in level.landmarks if max(map(abs, m.cell)) > NEAR_CELLS}
        self._shot = self.camera.goal
        self._origin: Point = WINDOW.center
        self._stretch = 1.0
        self._warming: tuple[Shot | None, Iterator[Surface]] = None, iter(())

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
        self, brush: Brush, city: City, also: Collection[Cell], subject: Collection[Cell]
    ) -> Iterator[None]:
        """Frames the city and `also`, or at least the subject, and paints the ground.

        What is drawn meanwhile is cut to the window.
        """
        goal = self.camera.frame([*self.heart(city), *also], subject, _zooms(brush))
        self._shot = x, y, cell_px = self.camera.move(brush, goal)
        self._origin = round(WINDOW.centerx - x * cell_px), round(WINDOW.centery - y * cell_px)
        self._stretch = cell_px / self.px
        with brush.cut_to(WINDOW):
            self._draw_ground(brush)
            yield
        brush.still(_draw_rim)
        if self._warming[0] != goal:
            self._warming = goal, self._pictures_for(city, goal)
        for _ in range(WARMED_A_FRAME):
            next(self._warming[1], None)

    def on_screen(self, point: Point) -> Point:
        cell_px = self._shot.cell_px
        return self._origin[0] + point[0] * cell_px, self._origin[1] + point[1] * cell_px

    def put(self, brush: Brush, picture: Surface, point: Point, opacity: float = 1) -> None:
        x, y = self.on_screen(point)
        if _NEAR_WINDOW.collidepoint(x, y):
            if self._stretch != 1:
                picture = pygame.transform.scale_by(picture, self._stretch)
            brush.put(picture, (math.floor(x) + 0.25, math.floor(y) + 0.25), opacity=opacity)

    def draw_blocked(self, brush: Brush, city: City, preview: Tile | None = None) -> None:
        xs, ys = _cells_in(self._shot)
        drawn: set[Cell] = set()
        for bonus in (preview, *city.bonus_tiles) if preview else city.bonus_tiles:
            picture = art.barrier(self.px, is_preview=bonus is preview)
            cross = [(x, bonus.cell[1]) for x in xs] + [(bonus.cell[0], y) for y in ys]
            for cell in cross:
                is_empty = cell in city.land and cell not in city.at and cell != bonus.cell
                if is_empty and cell not in drawn and city.blocks(bonus, cell):
                    drawn.add(cell)
                    self.put(brush, picture, cell)

    def draw_tiles(self, brush: Brush, city: City) -> None:
        xs, ys = _cells_in(self._shot)
        for (x, y), place, closed in city.tiles:
            since = self.growth.dropped_at.get((x, y), LONG_AGO)
            if x not in xs or y not in ys or brush.now < since:
                continue
            picture = tiles.face(place, self.px, closed)
            if brush.now - since > DROP_S + DUST_S:
                self.put(brush, picture, (x, y))
                continue
            fallen = brush.progress(since, DROP_S)
            self._draw_dust(brush, (x, y), brush.progress(since + DROP_S, DUST_S))
            self.put(brush, picture, (x, y - 0.6 * (1 - fallen**2)), min(1, 0.4 + fallen))

    def draw_trees(self, brush: Brush, grown_at: dict[Tree, float]) -> None:
        size = round(self.px * TREE_SHARE)
        kinds = [art.tree(kind, size) for kind in range(len(art.CROWNS))]
        for tree, since in grown_at.items():
            if brush.now < since:
                continue
            picture = kinds[art.kind_of(tree)]
            if brush.now - since < theme.SLOW_S:
                grown = brush.progress(since, theme.SLOW_S)
                swell = overshoot(grown) + 2.4 * grown * (1 - grown)
                large = art.tree(art.kind_of(tree), 2 * size)
                picture = shapes.scaled(large, 5 * max(1, round(10 * swell)))
            self.put(brush, picture, spot_of(tree))

    def draw_city(self, brush: Brush, city: City) -> None:
        self.draw_tiles(brush, city)
        self.draw_trees(brush, self.growth.grown_at)

    def _draw_dust(self, brush: Brush, cell: Cell, spread: float) -> None:
        for puff in range(10 if 0 < spread < 1 else 0):
            angle, reach = puff * math.tau / 10, 0.5 + 0.3 * spread
            at = cell[0] + reach * math.cos(angle), cell[1] + reach * math.sin(angle)
            self.put(brush, shapes.disc(self.px // 4, theme.PAPER), at, 1 - spread)

    def _draw_ground(self, brush: Brush) -> None:
        ground = weakref.ref(self.ground)
        for x, y in terrain.squares_over(*_cells_in(self._shot)):
            picture = terrain.square(ground, (x, y), self.px)
            left, top = map(math.floor, self.on_screen((x - 0.5, y - 0.5)))
            if self._stretch != 1:
                side = math.ceil(SQUARE_CELLS * self._shot.cell_px)
                picture = pygame.transform.scale(picture, (side, side))
            brush.put(picture, (left, top), CORNER)

    def _pictures_for(self, city: City, goal: Shot) -> Iterator[Surface]:
        """What the camera will need on arrival, and on its next step: drawn a few to a frame."""
        ground, cell_px = weakref.ref(self.ground), round(goal.cell_px)
        xs, ys = _cells_in(goal)
        seen = list(terrain.squares_over(xs, ys))
        yield from (terrain.square(ground, corner, cell_px) for corner in seen)
        for cell, place, closed in city.tiles:
            if cell[0] in xs and cell[1] in ys:
                yield tiles.face(place, cell_px, closed)
        around = terrain.squares_over(*(range(r.start - 1, r.stop + 1) for r in (xs, ys)))
        yield from (terrain.square(ground, c, cell_px) for c in around if c not in seen)


def spot_of(tree: Tree) -> Point:
    """In a row it stands a little high, to keep clear of the names on either side."""
    (x, y), is_in_a_row = tree.near, tree.is_in_a_row
    return (x + 0.5, y - 0.08) if is_in_a_row else (x, y + 0.49)


_NEAR_WINDOW = WINDOW.inflate(ZOOMS_PX[0] + 20, ZOOMS_PX[0] + 20)


def _zooms(brush: Brush) -> int:
    """Larger text does without the furthest."""
    return len(ZOOMS_PX) - brush.access.larger_text


def _cells_in(shot: Shot) -> tuple[range, range]:
    xs, ys = (
        range(math.floor(middle - reach + 0.49), math.ceil(middle + reach + 0.51))
        for middle, reach in (
            (shot.x, WINDOW.w / shot.cell_px / 2),
            (shot.y, WINDOW.h / shot.cell_px / 2),
        )
    )
    return xs, ys


def _draw_rim(brush: Brush) -> None:
    """In four strips, since the hole in one large picture would cost as much as paint."""
    (width, height), deep = BOARD.size, theme.RADIUS
    for strip in (
        (0, 0, width, deep),
        (0, height - deep, width, deep),
        (0, deep, RIM_PX, height - 2 * deep),
        (width - RIM_PX, deep, RIM_PX, height - 2 * deep),
    ):
        brush.put(_rim_strip(strip), (BOARD.x + strip[0], BOARD.y + strip[1]), CORNER)


@cached
def _rim_strip(strip: tuple[int, int, int, int]) -> Surface:
    area, half = Rect(strip), RIM_PX / 2
    frame = (
        f'<rect x="{half - area.x}" y="{half - area.y}" width="{BOARD.w - RIM_PX}" '
        f'height="{BOARD.h - RIM_PX}" rx="{theme.RADIUS - half}" fill="none" '
        f'stroke="{theme.PAPER}" stroke-width="{RIM_PX}"/>'
    )
    return shapes.svg(frame, area.size, area.size)
