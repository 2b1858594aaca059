"""Art at the size at which it is shown, kept in a cache of bounded size."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from game.linkcity.maps.plan import WHITE, Art

CACHE_BYTES = 8 * 2**20
ENTRY_BYTES = 1024
WHOLE_UP_TO_PX = 1024
PIECE_PX = 256

Size = tuple[int, int]


class Sprites:
    def __init__(self, most_bytes: int = CACHE_BYTES) -> None:
        self._most_bytes = most_bytes
        self._cache: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.bytes_held = 0

    def whole(self, art: Art, size: Size) -> pygame.Surface:
        return self._cached((art, size), lambda: _scaled(_oriented(art), size, art))

    def turned(self, art: Art, size: Size, degrees: float) -> Art:
        """The art stretched to `size` and turned clockwise, filling the box around it."""

        def turn() -> pygame.Surface:
            shrink = min(1, WHOLE_UP_TO_PX / max(size))
            fitted = (max(1, round(size[0] * shrink)), max(1, round(size[1] * shrink)))
            upright = pygame.Surface(fitted, pygame.SRCALPHA)
            upright.blit(_scaled(_oriented(art), fitted, art), (0, 0))
            return pygame.transform.rotate(upright, -degrees)

        return Art(self._cached((art, size, degrees), turn))

    def paint(self, surface: pygame.Surface, art: Art, corner: Size, size: Size) -> None:
        if max(size) <= WHOLE_UP_TO_PX:
            surface.blit(self.whole(art, size), corner)
            return
        # A backdrop at full size could fill the memory, so only the pieces in view are scaled.
        image = art.image
        if art.flip_x or art.flip_y or art.flip_diagonal:
            image = self._cached(art, lambda: _oriented(art))
        view = surface.get_clip()
        columns = _pieces(image.width, corner[0], size[0], view.left, view.right)
        for top, rows, y, height in _pieces(
            image.height, corner[1], size[1], view.top, view.bottom
        ):
            for left, across, x, width in columns:
                piece = self._piece(art, image, (left, top, across, rows), (width, height))
                surface.blit(piece, (x, y))

    def _piece(
        self, art: Art, image: pygame.Surface, part: tuple[int, int, int, int], size: Size
    ) -> pygame.Surface:
        return self._cached((art, part, size), lambda: _scaled(image.subsurface(part), size, art))

    def _cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        sprite = self._cache[key] = make()
        self.bytes_held += _cost(sprite)
        while self.bytes_held > self._most_bytes and len(self._cache) > 1:
            self.bytes_held -= _cost(self._cache.popitem(last=False)[1])
        return sprite


def _cost(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + ENTRY_BYTES


def _pieces(
    source_px: int, start: int, length: int, view_start: int, view_end: int
) -> list[tuple[int, int, int, int]]:
    """Along one axis: where each piece in view is in the image and on the surface, and how long.

    The cuts do not depend on the view, so two views that touch have no seam.
    """
    scale = length / source_px
    step = max(1, int(PIECE_PX / scale))
    first = max(0, math.floor((view_start - start) / scale / step) - 1) * step
    last = min(source_px, math.ceil((view_end - start) / scale) + 1)
    pieces = []
    for near in range(first, last, step):
        far = min(source_px, near + step)
        low, high = start + round(near * scale), start + round(far * scale)
        if far - near == 1:
            # One pixel is one colour, and may be far larger than the view.
            low, high = max(low, view_start), min(high, view_end)
        if max(low, view_start) < min(high, view_end):
            pieces.append((near, far - near, low, high - low))
    return pieces


def _oriented(art: Art) -> pygame.Surface:
    image = art.image
    if art.flip_diagonal:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if art.flip_x or art.flip_y:
        image = pygame.transform.flip(image, art.flip_x, art.flip_y)
    return image


def _scaled(image: pygame.Surface, size: Size, art: Art) -> pygame.Surface:
    # Like Tiled, keep pixel art crisp from twice its size.
    crisp = size[0] >= 2 * image.width or size[1] >= 2 * image.height
    sprite = (pygame.transform.scale if crisp else pygame.transform.smoothscale)(image, size)
    if art.tint != WHITE:
        wash = pygame.Surface(size, pygame.SRCALPHA)
        if art.tint[:3] != WHITE[:3]:
            # Tiled tints a translucent pixel as if it lay on white, and then restores its alpha.
            wash.fill(WHITE)
            wash.blit(sprite, (0, 0))
            sprite.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
            sprite.blit(wash, (0, 0), special_flags=pygame.BLEND_RGB_MIN)
        wash.fill(art.tint)
        sprite.blit(wash, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    if art.tint[3] == 255 and _is_opaque(image):
        # smoothscale leaves alpha a little under 255, and a copy is faster than a blend.
        opaque = pygame.Surface(size, 0, 32)
        opaque.blit(sprite, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        return opaque
    return sprite


def _is_opaque(image: pygame.Surface) -> bool:
    if image.get_at((0, 0)).a < 255:
        return False
    return pygame.image.tobytes(image, "RGBA")[3::4].count(255) == image.width * image.height
