"""Smooth shapes and emoji, each drawn once."""

import io
import math

import pygame
from pygame import Surface

from game.emoji import picture_file
from game.ui import theme
from game.ui.cache import cached

Size = tuple[int, int]
PLAIN_PICTURE = "🏠"


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def mix(one: str, other: str, share: float) -> str:
    colour = pygame.Color(one).lerp(other, share)
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


def fresh_svg(body: str, size: Size, box: Size = (100, 100)) -> Surface:
    """`body` is SVG elements, in the coordinates of `box`."""
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="0 0 {box[0]} {box[1]}" stroke-linejoin="round" stroke-linecap="round">'
        f"{body}</svg>"
    )
    return pygame.image.load(io.BytesIO(source.encode()), "shape.svg").convert_alpha()


svg = cached(fresh_svg)


@cached
def emoji(icon: str | None, size: int) -> Surface:
    file = picture_file(icon or PLAIN_PICTURE) or picture_file(PLAIN_PICTURE)
    assert file is not None
    return pygame.image.load_sized_svg(file, (size, size)).convert_alpha()


@cached
def disc(size: int, colour: str) -> Surface:
    return fresh_svg(f'<circle cx="50" cy="50" r="50" fill="{colour}"/>', (size, size))


@cached
def arrow(size: int, colour: str, way: str) -> Surface:
    turn = {"up": 0, "right": 90, "down": 180, "left": 270}[way]
    triangle = f'<path d="M50 16 88 78H12Z" fill="{colour}" stroke="{colour}" stroke-width="14"/>'
    return fresh_svg(f'<g transform="rotate({turn} 50 50)">{triangle}</g>', (size, size))


def rounded(size: Size, colour: str, radius: int) -> Surface:
    """A fresh rounded rectangle, which the caller may draw on."""
    shape = blank(size)
    shape.fill(colour)
    round_off(shape, radius)
    return shape


def round_off(picture: Surface, radius: int) -> None:
    width, height = picture.get_size()
    radius = min(radius, width // 2, height // 2)
    if radius < 1:
        return
    mask = disc(2 * radius, "#ffffff")
    for right, low in (0, 0), (0, 1), (1, 0), (1, 1):
        corner = (right * (width - radius), low * (height - radius))
        quarter = (right * radius, low * radius, radius, radius)
        picture.blit(mask, corner, quarter, pygame.BLEND_RGBA_MULT)


def fresh_slab(
    size: Size, fill: str, radius: int, rim: str = "", rim_px: int = 5, edge: str = "", lip: int = 0
) -> Surface:
    """A rounded face with an optional rim. A lip of `edge` beneath it adds to its height."""
    width, height = size
    picture = blank((width, height + lip))
    if lip:
        picture.blit(rounded(size, edge or theme.SHADOW, radius), (0, lip))
    picture.blit(rounded(size, rim or fill, radius))
    if rim:
        inner = (width - 2 * rim_px, height - 2 * rim_px)
        picture.blit(rounded(inner, fill, radius - rim_px), (rim_px, rim_px))
    return picture


slab = cached(fresh_slab)


@cached
def outline(size: Size, colour: str, radius: int, width: int) -> Surface:
    w, h, half = size[0] - width, size[1] - width, width / 2
    frame = f'<rect x="{half}" y="{half}" width="{w}" height="{h}" rx="{radius - half}"'
    return fresh_svg(f'{frame} fill="none" stroke="{colour}" stroke-width="{width}"/>', size, size)


@cached
def ring(size: int, thickness: int, colour: str) -> Surface:
    circle = f'<circle cx="{size / 2}" cy="{size / 2}" r="{(size - thickness) / 2}" fill="none"'
    body = f'{circle} stroke="{colour}" stroke-width="{thickness}"/>'
    return fresh_svg(body, (size, size), (size, size))


def arc(size: int, thickness: int, colour: str, share: float) -> Surface:
    """That share of a ring, clockwise from the top. Its round ends hide the cut."""
    if share >= 1:
        return ring(size, thickness, colour)
    picture = ring(size, thickness, colour).copy()

    def at(turns: float, reach: float) -> tuple[float, float]:
        angle = turns * math.tau
        return size / 2 + reach * math.sin(angle), size / 2 - reach * math.cos(angle)

    wedge = [at(0, 0), *(at(share + (1 - share) * step / 6, size) for step in range(7))]
    pygame.draw.polygon(picture, (0, 0, 0, 0), wedge)
    end = disc(thickness, colour)
    for turns in 0, share:
        x, y = at(turns, (size - thickness) / 2)
        picture.blit(end, (round(x - thickness / 2), round(y - thickness / 2)))
    return picture


def turned(picture: Surface, degrees: float) -> Surface:
    """A margin is added first, or the picture's straight edges would come out jagged."""
    padded = blank((picture.width + 4, picture.height + 4))
    padded.blit(picture, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, 1)


tilted = cached(turned)


@cached
def scaled(picture: Surface, percent: int, height_percent: int = 0) -> Surface:
    height = picture.height * (height_percent or percent) // 100
    size = (max(1, picture.width * percent // 100), max(1, height))
    return pygame.transform.smoothscale(picture, size)


@cached
def sheet(size: Size, colour: str) -> Surface:
    picture = Surface(size)
    picture.fill(colour)
    return picture
