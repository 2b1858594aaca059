"""A picture is a value that says how to paint it, so that it is sharp on a screen of any size."""

import math

import pygame
from msgspec import Struct
from pygame import Surface

Size = tuple[int, int]
# Pixels that must be made ahead of time are made for a 4K screen.
DENSITY = 2


class Picture(Struct, frozen=True, cache_hash=True):
    """`size` is in the 1920×1080 layout. Equal pictures share one texture."""

    size: Size

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    def paint(self, zoom: float) -> Surface:
        """At `zoom` pixels to each of the layout's. The caller must not change the surface."""
        raise NotImplementedError

    def pixels(self, zoom: float) -> Size:
        """Rounded up, so that pictures laid side by side leave no gap."""
        width, height = (max(1, math.ceil(side * zoom - 1e-6)) for side in self.size)
        return width, height


class Photo(Picture, frozen=True):
    """Pixels that exist already, shown at any size. They must not change once they are shown."""

    surface: Surface

    @classmethod
    def dense(cls, surface: Surface) -> "Photo":
        return cls((-(-surface.width // DENSITY), -(-surface.height // DENSITY)), surface)

    @property
    def words(self) -> str:
        return getattr(self.surface, "words", "")

    def paint(self, zoom: float) -> Surface:
        return resampled(self.surface, self.pixels(zoom))


def resampled(surface: Surface, size: Size) -> Surface:
    if surface.size == size:
        return surface
    return pygame.transform.smoothscale(in_full_colour(surface), size)


def fitted(surface: Surface, within: Size) -> Surface:
    return resampled(surface, surface.get_rect().fit((0, 0), within).size)


def in_full_colour(surface: Surface) -> Surface:
    """In the screen's order of bytes, which blends quickest. An opaque surface stays opaque."""
    is_clear = surface.get_masks()[3] or surface.get_colorkey()
    model = Surface((1, 1), pygame.SRCALPHA if is_clear else 0, 32)
    if (surface.get_bitsize(), surface.get_masks()) == (32, model.get_masks()):
        return surface
    return surface.convert(model)


def turned(surface: Surface, degrees: float) -> Surface:
    """Anticlockwise."""
    return pygame.transform.rotozoom(padded(surface), degrees, 1)


def padded(surface: Surface) -> Surface:
    """With a clear margin, or its straight edges would come out jagged when it is turned.

    Its sides are even, as `rotozoom` makes them, so that a graphics chip puts it in the same place.
    """
    larger = Surface([side + 4 + side % 2 for side in surface.size], pygame.SRCALPHA)
    larger.blit(surface, (2, 2))
    return larger
