"""Draws whole frames of sprites with SDL's renderer.

`pygame._sdl2.video` is experimental, so no other module uses it.
"""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import pygame
from cachetools import LRUCache, cached
from pygame import Rect, Surface
from pygame._sdl2 import video

from game.engine.memory import give_back
from game.engine.pictures import Picture, Size, in_full_colour, padded, turned
from game.engine.sprites import LAYOUT, Area, Sprite

# For a picture of 1920×1080. It grows and shrinks with the pixels that are drawn.
# Below 48 MB, a table of eight paints the same pictures again and again.
TEXTURE_BYTES = 52 * 2**20
LARGE_SHARE = 1 / 16
TURNING_BYTES = 6 * 2**20
STRETCH_BANDS = 8


class _Texture(NamedTuple):
    texture: video.Texture
    # Of the picture, and of the texture, which may hold it with a margin or already turned.
    upright: Size
    size: Size
    is_opaque: bool


class Renderer:
    """Raises `pygame.error` if the window can have no renderer of that kind."""

    def __init__(self, window: pygame.Window, *, on_gpu: bool) -> None:
        self.is_on_gpu = on_gpu
        try:
            self._sdl = video.Renderer(window, accelerated=int(on_gpu), vsync=on_gpu)
        except RuntimeError as error:
            raise pygame.error(str(error)) from error
        self._zoom = 0.0
        self._textures: LRUCache[tuple[Picture, int], _Texture] = LRUCache(0)
        self._sheet: video.Texture | None = None

    @property
    def size(self) -> Size:
        """Of the window, in real pixels."""
        self._sdl.set_viewport(None)
        return self._sdl.get_viewport().size

    def draw(
        self, sprites: Iterable[Sprite], frame: Rect, coarseness: int, poll: Callable[[], None]
    ) -> None:
        """Fills `frame` of the window. Each pixel drawn is `coarseness` real ones wide."""
        if frame.size != self.size:
            self._sdl.draw_color = "black"
            self._sdl.clear()
        if coarseness == 1:
            self._sheet = None
            self._draw_sprites(sprites, frame, poll)
            return
        sheet = self._sheet_of((-(-frame.w // coarseness), -(-frame.h // coarseness)))
        self._sdl.target = sheet
        self._draw_sprites(sprites, sheet.get_rect(), poll)
        self._sdl.target = None
        self._sdl.set_viewport(frame)
        edges = (sheet.height * band // STRETCH_BANDS for band in range(STRETCH_BANDS + 1))
        for top, bottom in pairwise(edges):
            low, high = (frame.h * edge // sheet.height for edge in (top, bottom))
            sheet.draw((0, top, sheet.width, bottom - top), (0, low, frame.w, high - low))
            poll()

    def prepare(self, picture: Picture) -> bool:
        """Paints a picture before it is needed. Says whether there was anything to do."""
        is_new = (picture, 0) not in self._textures
        self._texture(picture, 0)
        return is_new

    def present(self) -> None:
        self._sdl.present()

    def read(self, frame: Rect) -> Surface:
        """What has been drawn and not yet presented."""
        self._sdl.set_viewport(None)
        whole = self._sdl.to_surface(Surface(self.size, 0, 32))
        return whole if frame.size == whole.size else whole.subsurface(frame).copy()

    def _draw_sprites(
        self, sprites: Iterable[Sprite], frame: Rect, poll: Callable[[], None]
    ) -> None:
        zoom = frame.w / LAYOUT[0]
        if zoom != self._zoom:
            self._zoom = zoom
            self._textures = LRUCache(TEXTURE_BYTES * max(zoom**2, 0.5), _bytes)
        cut, (left, top) = None, self._cut(frame, None)
        for picture, (x, y), (across, down), opacity, (wider, taller), angle, tint, to in sprites:
            if to != cut:
                cut, (left, top) = to, self._cut(frame, to)
            # Software turns a picture slowly and roughly, so there each angle is a texture.
            degrees = bool(angle) if self.is_on_gpu else round(angle) % 360
            texture, upright, size, is_opaque = self._texture(picture, degrees)
            width, height = math.ceil(size[0] * wider), math.ceil(size[1] * taller)
            x = x * zoom - (upright[0] * (across - 0.5) + size[0] / 2) * wider
            y = y * zoom - (upright[1] * (down - 0.5) + size[1] / 2) * taller
            texture.alpha = round(255 * min(opacity, 1))
            texture.color = tint or (255, 255, 255)
            texture.blend_mode = not is_opaque or opacity < 1
            place = (round(x) - left, round(y) - top, width, height)
            if is_opaque and (width, height) != size and not self.is_on_gpu:
                _stretch_within(texture, Rect(place), self._sdl.get_viewport().size)
            else:
                texture.draw(None, place, -angle if self.is_on_gpu else 0)
            poll()

    def _cut(self, frame: Rect, area: Area | None) -> tuple[int, int]:
        """Draws only within the area from now on, and gives its corner in the frame's pixels."""
        x, y, width, height = area or (0, 0, *LAYOUT)
        left, top, right, bottom = (round(n * self._zoom) for n in (x, y, x + width, y + height))
        seen = Rect(left, top, right - left, bottom - top).clip((0, 0), frame.size)
        # An empty viewport would mean no limit at all.
        self._sdl.set_viewport(seen.move(frame.topleft) if seen else (-1, -1, 1, 1))
        return seen.topleft

    def _texture(self, picture: Picture, degrees: int) -> _Texture:
        try:
            return self._textures[picture, degrees]
        except KeyError:
            self._make_room(4 * math.prod(picture.pixels(self._zoom)))
            surface = (_painted_for_turning if degrees else _painted)(picture, self._zoom)
        upright = surface.size
        if degrees:
            surface = padded(surface) if self.is_on_gpu else turned(surface, degrees)
        texture = video.Texture.from_surface(self._sdl, surface)
        made = _Texture(texture, upright, surface.size, not surface.get_masks()[3])
        with suppress(ValueError):  # It is larger than the whole cache.
            self._textures[picture, degrees] = made
        return made

    def _make_room(self, needed: int) -> None:
        """A backdrop cannot use the gaps that small textures leave, so they are given back."""
        textures = self._textures
        if textures.maxsize * LARGE_SHARE < needed <= textures.maxsize:
            while textures.currsize + needed > textures.maxsize:
                textures.popitem()
            give_back()

    def _sheet_of(self, size: Size) -> video.Texture:
        """Smooth stretching in software would cost more than the smaller sheet saves."""
        if not self._sheet or self._sheet.get_rect().size != size:
            quality = video.SCALEQUALITY_LINEAR if self.is_on_gpu else video.SCALEQUALITY_NEAREST
            self._sheet = video.Texture(self._sdl, size, target=True, scale_quality=quality)
            self._sheet.blend_mode = pygame.BLENDMODE_NONE
        return self._sheet


def _stretch_within(texture: video.Texture, place: Rect, limit: Size) -> None:
    """In software, SDL stretches a picture that runs off the edge whole, and then copies it."""
    if seen := place.clip((0, 0), limit):
        across, down = texture.width / place.w, texture.height / place.h
        left, top = int((seen.x - place.x) * across), int((seen.y - place.y) * down)
        size = max(1, round(seen.w * across)), max(1, round(seen.h * down))
        texture.draw(Rect((left, top), size).clip(texture.get_rect()), seen)


def _painted(picture: Picture, zoom: float) -> Surface:
    return in_full_colour(picture.paint(zoom))


# A card that swings is wanted at one angle after another.
_painted_for_turning = cached(LRUCache(TURNING_BYTES, lambda it: 4 * it.width * it.height))(
    _painted
)


def _bytes(texture: _Texture) -> int:
    return 4 * texture.size[0] * texture.size[1]
