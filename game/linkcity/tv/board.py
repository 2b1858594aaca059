"""The window on the city: ground, tiles and trees, as the camera sees them."""

import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from game.engine.pictures import Picture
from game.linkcity.level import Cell, Level
from game.linkcity.rules.city import City, Side, Tile, Tree
from game.linkcity.tv import art
from game.linkcity.tv.camera import OVERVIEWS_PX, ZOOMS_PX, Camera, Shot
from game.linkcity.tv.daylight import DUSK, Daylight
from game.linkcity.tv.districts import CELLS_A_SIDE, Districts
from game.linkcity.tv.growth import Growth
from game.linkcity.tv.layout import WINDOW
from game.linkcity.tv.repainting import Repainting
from game.linkcity.tv.terrain import Painter
from game.linkcity.tv.town import Town
from game.linkcity.tv.traffic import fireflies
from game.ui.brush import CORNER, Brush
from game.ui.motion import Point

# A landmark further than this from City Hall is not worth framing.
NEAR_CELLS = 6
IN_SIGHT = WINDOW.inflate(ZOOMS_PX[0] + 20, ZOOMS_PX[0] + 20)


class Board:
    """It lasts as long as the game, so that the camera carries on from scene to scene."""

    def __init__(self, level: Level, ground: Painter) -> None:
        self.ground = ground
        self.growth = Growth()
        self.daylight = Daylight()
        self._town = Town(self.growth)
        self._districts = Districts(ground)
        self._repainting = Repainting()
        self.camera = Camera(WINDOW.size)
        self._far = {m.cell for m in level.landmarks if max(map(abs, m.cell)) > NEAR_CELLS}
        self._shot = self.camera.goal
        self._origin = WINDOW.center

    @property
    def px(self) -> int:
        """The size of cell for which pictures on the board must be drawn."""
        return self.camera.art_px

    @property
    def stretch(self) -> float:
        """How much larger than they were drawn those pictures are shown, during a zoom."""
        return self._shot.cell_px / self.px

    @property
    def is_at_rest(self) -> bool:
        """Whether this frame has time to spare for other painting."""
        return self._shot == self.camera.goal and not self._repainting.has_painted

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
        *,
        is_overview: bool = False,
    ) -> Iterator[None]:
        """Frames the city with its plots and cones, or at least the subject, and draws it.

        What is drawn meanwhile lies on top, and is cut to the window.
        """
        zooms = _zooms(brush, is_overview=is_overview)
        goal = self.camera.frame([*self.heart(city), *plots, *cones], subject, zooms)
        self._shot = x, y, cell_px = self.camera.move(brush, goal)
        self._origin = round(WINDOW.centerx - x * cell_px), round(WINDOW.centery - y * cell_px)
        with brush.cut_to(WINDOW):
            hour = self.daylight.hour(brush)
            self._draw_ground(brush, city, hour)
            if hour >= DUSK and not brush.access.reduced_motion:
                for glow, at in fireflies(_districts_in(self._shot), brush.now):
                    self.put(brush, glow, at)
            for cell in plots:
                self.put(brush, art.plot(self.px, "", city.trees_for(cell) or None), cell)
            self._town.draw_tiles(brush, self, city, round(goal.cell_px), hour)
            self._town.draw_life(brush, self, city, grown_at or self.growth.grown_at, hour)
            yield

    def on_screen(self, point: Point) -> Point:
        cell_px = self._shot.cell_px
        return self._origin[0] + point[0] * cell_px, self._origin[1] + point[1] * cell_px

    def put(
        self,
        brush: Brush,
        picture: Picture,
        point: Point,
        opacity: float = 1,
        *,
        scale: float = 1,
        angle: float = 0,
    ) -> None:
        if IN_SIGHT.collidepoint(at := self.on_screen(point)):
            brush.put(picture, at, opacity=opacity, scale=scale * self.stretch, angle=angle)

    def lay(self, brush: Brush, picture: Picture, cell: Point, cells: int = 1) -> None:
        """Covers a square of cells from this one, whatever zoom the picture was painted for."""
        corner = self.on_screen((cell[0] - 0.5, cell[1] - 0.5))
        brush.put(picture, corner, CORNER, scale=cells * self._shot.cell_px / picture.width)

    def shows(self, point: Point) -> bool:
        return IN_SIGHT.collidepoint(self.on_screen(point))

    def draw_line_closed_by(self, brush: Brush, city: City, bonus: Tile) -> None:
        (xs, ys), picture = _cells_in(self._shot), art.barrier(self.px, is_preview=True)
        is_a_row = bonus.closed in (Side.EAST, Side.WEST)
        for cell in (
            [(x, bonus.cell[1]) for x in xs] if is_a_row else [(bonus.cell[0], y) for y in ys]
        ):
            is_empty = cell in city.land and cell not in city.at and cell != bonus.cell
            if is_empty and city.blocks(bonus, cell):
                self.put(brush, picture, cell)

    def _draw_ground(self, brush: Brush, city: City, hour: int) -> None:
        goal, in_sight = self.camera.goal, _districts_in(self._shot)
        built = [cell for cell in city.at if self.growth.has_landed(cell, brush)]
        districts = partial(
            self._districts.at, city=city, built=built, cell_px=round(goal.cell_px), hour=hour
        )
        self._repainting.begin(brush.now)
        for corner, wanted in zip(in_sight, districts(in_sight), strict=True):
            self.lay(brush, self._repainting.picture(corner, wanted), corner, CELLS_A_SIDE)
        if not self._repainting.has_painted:
            # What the camera is making for, and then what its next step could bring into sight.
            ahead = dict.fromkeys((*_districts_in(goal), *_districts_in(goal, margin=1)))
            brush.prepare(districts(at for at in ahead if at not in in_sight))


def _districts_in(shot: Shot, margin: int = 0) -> list[Cell]:
    """By their top left cells. The margin is in cells."""
    xs, ys = (
        range((r.start - margin) // CELLS_A_SIDE * CELLS_A_SIDE, r.stop + margin, CELLS_A_SIDE)
        for r in _cells_in(shot)
    )
    return [(x, y) for y in ys for x in xs]


def _zooms(brush: Brush, *, is_overview: bool = False) -> int:
    """Larger text does without the furthest, and without overviews."""
    if brush.access.larger_text:
        return len(ZOOMS_PX) - 1
    return len(ZOOMS_PX) + len(OVERVIEWS_PX) * is_overview


def _cells_in(shot: Shot) -> tuple[range, range]:
    return _along(shot.x, WINDOW.w / shot.cell_px / 2), _along(shot.y, WINDOW.h / shot.cell_px / 2)


def _along(middle: float, reach: float) -> range:
    return range(math.floor(middle - reach + 0.49), math.ceil(middle + reach + 0.51))
