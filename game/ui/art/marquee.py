"""An event's logo and title on a sign with lights round it, laid out for any shape and length."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import Rect

from game.config.branding import Branding
from game.engine.pictures import Picture, Size
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Layer, stacked
from game.ui.art.logos import logo_in
from game.ui.text.lettering import SMALLEST, Text, lettering, width_of, wrap
from game.ui.text.long_words import lines_of

GOLD, BULB = "#d99a2b", "#fff8d6"
RIM_PX, BULB_PITCH = 9, 26
PADDING = (22, 14)
GAP_PX = 16
# A sign shrinks to what is on it, but with a title to no less than this width.
TITLED_PX = 510
LARGEST_TYPE = 52
LEADING, FEW_LINES = 1.12, 4
# How much of the sign's width or height the logo may take.
LOGO_SHARES = (0.2, 0.26, 0.33, 0.4, 0.5, 0.6)


@lru_cache(maxsize=16)
def marquee(branding: Branding, most: Size, *, is_plain: bool = False) -> tuple[Layer, ...]:
    """The board, and then what is on it, each placed from the sign's middle."""
    inner = Rect((0, 0), most).inflate(-2 * PADDING[0], -2 * PADDING[1])
    parts = max(_layouts(branding, inner.size), key=_merit)
    width = 2 * max(abs(at[0]) + picture.width / 2 for picture, at in parts) if parts else 0
    least = TITLED_PX if branding.title else 0
    size = min(most[0], max(least, round(width) + 3 * PADDING[0])), most[1]
    board = shapes.slab(size, theme.DUSK, 20, "#ffffff", 3) if is_plain else _lit_board(size)
    return Layer(board, (0, 0)), *parts


def _lit_board(size: Size) -> Picture:
    width, height = size
    edge = RIM_PX / 2 + 2
    spots = [
        *((x, y) for x in _spaced(width) for y in (edge, height - edge)),
        *((x, y) for y in _spaced(height) for x in (edge, width - edge)),
    ]
    bulbs = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.2"/>' for x, y in spots)
    return stacked(
        shapes.slab(size, GOLD, 22, theme.INK, 2),
        shapes.slab((width - 2 * RIM_PX - 4, height - 2 * RIM_PX - 4), theme.DUSK, 12),
        shapes.svg(f'<g fill="{BULB}">{bulbs}</g>', size, size),
    )


def _spaced(length: int) -> list[float]:
    """Along one side, clear of its round corners."""
    gaps = max(1, round((length - 48) / BULB_PITCH))
    return [24 + (length - 48) * number / gaps for number in range(gaps + 1)]


def _layouts(branding: Branding, room: Size) -> Iterator[list[Layer]]:
    (width, height), title = room, branding.title
    if not (whole := logo_in(branding.logo, room)):
        yield _lines(title, room, 0, 0)
    elif not title:
        yield [Layer(whole, (0, 0))]
    else:
        for share in LOGO_SHARES:
            logo = logo_in(branding.logo, (round(width * share), height)) or whole
            left = logo.width + GAP_PX
            lines = _lines(title, (width - left, height), left / 2, 0)
            across = max(line.picture.width for line in lines)
            yield [Layer(logo, (-(across + GAP_PX) / 2, 0)), *lines]
            logo = logo_in(branding.logo, (width, round(height * share))) or whole
            lines = _lines(title, (width, height - logo.height - 2), 0, logo.height / 2 + 1)
            down = lines[-1].middle[1] - lines[0].middle[1] + _type_size(lines) * LEADING
            yield [Layer(logo, (0, -down / 2 - 1)), *lines]


def _merit(parts: list[Layer]) -> tuple[int, bool, float]:
    """Type that can be read from the sofa comes first, then few lines, then a fair share."""
    size, (width, height) = _type_size(parts), parts[0].picture.size if parts else (0, 0)
    return min(size, theme.SMALL), len(parts) - 1 <= FEW_LINES, width * height * size**2


def _type_size(parts: list[Layer]) -> int:
    return min((it.type_size for it, _at in parts if isinstance(it, Text)), default=0)


def _lines(title: str, room: Size, x: float, y: float) -> list[Layer]:
    for size in range(LARGEST_TYPE, SMALLEST - 1, -2):
        # A word is broken only where the type can shrink no further.
        lines = (lines_of if size <= theme.SMALL else wrap)(title, size, room[0])
        widest = max((width_of(line, size) for line in lines), default=0)
        if widest <= room[0] and len(lines) * size * LEADING <= room[1]:
            break
    top = y - (len(lines) - 1) * size * LEADING / 2
    return [
        Layer(lettering(line, size, theme.PAPER, room[0]), (x, top + number * size * LEADING))
        for number, line in enumerate(lines)
    ]
