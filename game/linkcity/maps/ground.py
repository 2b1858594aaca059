"""Paints a map as Tiled would, at any size of cell."""

import math
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.linkcity.level import Cell
from game.linkcity.maps.plan import Art, Decal, DecalLayer, Plan, TileLayer
from game.linkcity.maps.sprites import Sprites

# With less, a shipped map's art is scaled again and again as the camera zooms and the light turns.
KEPT_BYTES = 16 * 2**20
THUMBNAIL_SHOWS_ALL_UP_TO_CELLS = 24
THUMBNAIL_MIDDLE = (-4, -3, 9, 7)


class _View(NamedTuple):
    """`left` and `top` are where the map's corner falls on the surface."""

    surface: pygame.Surface
    sprites: Sprites
    left: int
    top: int
    cell_px: int
    scale_x: float
    scale_y: float

    def box(self, decal: Decal) -> tuple[int, int, int, int]:
        """Rounded before the view's position is added, so that every view rounds alike."""
        x, y = _nearest(decal.x * self.scale_x), _nearest(decal.y * self.scale_y)
        width = max(1, _nearest(decal.width * self.scale_x))
        height = max(1, _nearest(decal.height * self.scale_y))
        return self.left + x, self.top + y, width, height


class Ground:
    """`bounds` is the map's (left, top, width, height), in cells from City Hall."""

    def __init__(self, plan: Plan, hall: tuple[int, int], buildable: Collection[Cell]) -> None:
        self.bounds = (-hall[0], -hall[1], plan.columns, plan.rows)
        self._plan = plan
        self._heart = _heart(buildable)
        self._sprites = Sprites(KEPT_BYTES)
        self._reaches = {
            index: [_reach(decal) for decal in layer.decals]
            for index, layer in enumerate(plan.layers)
            if isinstance(layer, DecalLayer)
        }

    def draw(self, surface: pygame.Surface, origin: tuple[int, int], cell_px: int) -> None:
        """Paints what falls in `surface`, with the top left of City Hall's cell at `origin`.

        It keeps a cache, so call it from one thread at a time.
        """
        self._draw(surface, origin, cell_px, self._sprites)

    def draw_once(self, surface: pygame.Surface, origin: tuple[int, int], cell_px: int) -> None:
        """The same as `draw`, but it keeps nothing, and is safe on any thread."""
        self._draw(surface, origin, cell_px, Sprites())

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """All the ground to build on, or the middle of a large field. Safe on any thread."""
        picture = pygame.Surface(size, pygame.SRCALPHA)
        left, top, columns, rows = self._heart
        cell_px = max(1, min(size[0] // columns, size[1] // rows))
        x = (size[0] - columns * cell_px) // 2 - left * cell_px
        y = (size[1] - rows * cell_px) // 2 - top * cell_px
        self.draw_once(picture, (x, y), cell_px)
        return picture

    def _draw(
        self, surface: pygame.Surface, origin: tuple[int, int], cell_px: int, sprites: Sprites
    ) -> None:
        plan = self._plan
        left, top = origin[0] + self.bounds[0] * cell_px, origin[1] + self.bounds[1] * cell_px
        scale = (cell_px / plan.cell_width, cell_px / plan.cell_height)
        view = _View(surface, sprites, left, top, cell_px, *scale)
        if plan.background:
            surface.fill(plan.background[:3])
        for index, layer in enumerate(plan.layers):
            if isinstance(layer, TileLayer):
                self._draw_tiles(view, layer)
            elif layer.repeats:
                self._draw_repeated(view, layer.decals[0], layer.repeats)
            else:
                _draw_decals(view, layer, self._reaches[index])

    def _draw_tiles(self, view: _View, layer: TileLayer) -> None:
        if not layer.tiles:
            return
        boxes = {gid: view.box(tile.decal) for gid, tile in layer.tiles.items()}
        clip, step = view.surface.get_clip(), view.cell_px
        across = [(x, width) for x, _, width, _ in boxes.values()]
        down = [(y, height) for _, y, _, height in boxes.values()]
        columns = _in_view(across, clip.left, clip.right, step, self._plan.columns)
        rows = _in_view(down, clip.top, clip.bottom, step, self._plan.rows)
        if self._plan.render_order.startswith("left"):
            columns = columns[::-1]
        if self._plan.render_order.endswith("up"):
            rows = rows[::-1]
        for row in rows:
            gids = layer.rows[row]
            for column in columns:
                if gid := gids[column]:
                    x, y, width, height = boxes[gid]
                    corner = (x + column * step, y + row * step)
                    _paint(view, layer.tiles[gid].decal.art, corner, (width, height))

    def _draw_repeated(self, view: _View, decal: Decal, repeats: str) -> None:
        """Tiled repeats an image without end. Here it stops at the edge of the map."""
        before = view.surface.get_clip()
        size = (self._plan.columns * view.cell_px, self._plan.rows * view.cell_px)
        clip = before.clip((view.left, view.top), size)
        view.surface.set_clip(clip)
        x, y = view.box(decal)[:2]
        width, height = decal.width * view.scale_x, decal.height * view.scale_y
        columns = _copies(x, width, clip.left, clip.right, "x" in repeats)
        for top, tall in _copies(y, height, clip.top, clip.bottom, "y" in repeats):
            for left, wide in columns:
                _paint(view, decal.art, (left, top), (wide, tall))
        view.surface.set_clip(before)


def _draw_decals(view: _View, layer: DecalLayer, reaches: list[pygame.FRect]) -> None:
    clip = view.surface.get_clip().inflate(4, 4)
    seen = pygame.FRect(
        (clip.left - view.left) / view.scale_x,
        (clip.top - view.top) / view.scale_y,
        clip.width / view.scale_x,
        clip.height / view.scale_y,
    )
    for index in seen.collidelistall(reaches):
        decal = layer.decals[index]
        if decal.degrees:
            # It is turned in the map's proportions, and then stretched as the cells are.
            width, height = (side * view.scale_x for side in (decal.width, decal.height))
            size = (max(1, round(width)), max(1, round(height)))
            decal = Decal(view.sprites.turned(decal.art, size, decal.degrees), *reaches[index])
        x, y, width, height = view.box(decal)
        _paint(view, decal.art, (x, y), (width, height))


def _paint(view: _View, art: Art, corner: tuple[int, int], size: tuple[int, int]) -> None:
    (x, y), (width, height) = corner, view.surface.size
    if -size[0] < x < width and -size[1] < y < height:
        view.sprites.paint(view.surface, art, corner, size)


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)


def _in_view(spans: list[tuple[int, int]], low: int, high: int, step: int, count: int) -> range:
    """The columns or rows from which a tile, with any of these spans, can reach into the view."""
    nearest = min(start for start, _ in spans)
    furthest = max(start + length for start, length in spans)
    return range(max(0, (low - furthest) // step + 1), min(count, (high - nearest - 1) // step + 1))


def _copies(start: int, length: float, low: int, high: int, repeat: bool) -> list[tuple[int, int]]:
    length = max(1, length)
    first, last = (math.floor((edge - start) / length) for edge in (low - 1, high + 1))
    counts = range(first, last + 2) if repeat else range(2)
    edges = [start + _nearest(count * length) for count in counts]
    return [(near, far - near) for near, far in pairwise(edges)]


def _reach(decal: Decal) -> pygame.FRect:
    """The upright box around a turned decal."""
    cos, sin = (abs(of(math.radians(decal.degrees))) for of in (math.cos, math.sin))
    width, height = decal.width * cos + decal.height * sin, decal.width * sin + decal.height * cos
    left, top = decal.x + (decal.width - width) / 2, decal.y + (decal.height - height) / 2
    return pygame.FRect(left, top, width, height)


def _heart(buildable: Iterable[Cell]) -> tuple[int, int, int, int]:
    """The cells that a thumbnail must show."""
    xs, ys = zip(*buildable, strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(width, height) > THUMBNAIL_SHOWS_ALL_UP_TO_CELLS:
        return THUMBNAIL_MIDDLE
    return min(xs) - 1, min(ys) - 1, width + 2, height + 2
