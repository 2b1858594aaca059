"""The cards beside the board: a location, its cone, and that cone's neighbours by name."""

from pygame import Rect

from game.engine.canvas import Box
from game.linkcity.places import Place
from game.linkcity.rules.state import Cone
from game.linkcity.view import art, tiles
from game.ui import theme
from game.ui.brush import LEFT, Brush
from game.ui.lettering import width_of
from game.ui.motion import Point

LINE_PX = 37
LONGEST_NAME = 24


def short(name: str, most: int = LONGEST_NAME) -> str:
    """For a sentence or a list. The tile has all of it."""
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"


def draw_card(
    brush: Brush,
    box: Box,
    place: Place | None,
    cone: Cone,
    neighbours: tuple[Place, ...] | None,
    rim: str = "",
) -> None:
    """With no place, the tile lies face down. With no neighbours, the cone is still in hand."""
    card = Rect(box)
    brush.panel(card, rim=rim)
    size = 160 if card.h > 190 else 134
    face = tiles.face(place, size) if place else tiles.back(size)
    brush.put(face, (card.x + 14 + size / 2, card.centery))
    rest = Rect(card.x + size + 16, card.y, card.w - size - 16, card.h)
    draw_cone(brush, rest, cone, neighbours)


def draw_cone(brush: Brush, area: Rect, cone: Cone, neighbours: tuple[Place, ...] | None) -> None:
    opacity = 0.4 if neighbours is None else 1
    brush.put(art.cone(cone, 96), (area.x + 48, area.centery), opacity=opacity)
    x, names = area.x + 100, [short(place.name) for place in neighbours or ()]
    width = area.right - 14 - x
    if names and (len(names) + 1) * LINE_PX <= area.h - 8:
        brush.text(
            "next to", (x, area.centery - len(names) * LINE_PX / 2), theme.SMALL, theme.QUIET, LEFT
        )
        area = area.move(0, LINE_PX // 2)
    columns = 1 if len(names) * LINE_PX <= area.h - 8 else 2
    lines = -(-len(names) // columns)
    for number, name in enumerate(names):
        column, line = divmod(number, lines)
        at = (x + column * width // 2, area.centery + (line - (lines - 1) / 2) * LINE_PX)
        draw_name(brush, name, at, width // columns - 8 * (columns - 1))


def draw_name(
    brush: Brush, name: str, at: Point, width: int, size: int = 30, colour: str = theme.PAPER
) -> None:
    """It is cut short sooner than it is made too small to read."""
    name = short(name, 60)
    while len(name) > 2 and width_of(name, theme.SMALL + 1) > width:
        name = f"{name[:-2].rstrip()}…"
    brush.text(name, at, size, colour, LEFT, width)
