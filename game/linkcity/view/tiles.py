"""A tile's face: its picture, its name and its four half trees."""

from pygame import Surface

from game.linkcity.places import CITY_HALL, Place
from game.linkcity.rules.city import Side
from game.linkcity.rules.state import Cone
from game.linkcity.view import art
from game.linkcity.view.names import name_plate
from game.ui import shapes, theme
from game.ui.cache import cached
from game.ui.lettering import lettering

ICON_PX = 128
SMALLEST_ICON_PX = 26
LIP_PX = 5
BONUS_PAPER = "#f3e2ff"
HALF_TREE = "M39 0A7 7 0 0 0 44.5 5.5A6.5 6.5 0 0 0 55.5 5.5A7 7 0 0 0 61 0Z"


def name_size(cell_px: int) -> int:
    return max(24, min(30, round(cell_px * 0.21)))


@cached
def face(place: Place, cell_px: int, closed: Side | None = None) -> Surface:
    """It is a little smaller than its cell, which leaves a lane between tiles."""
    paper = BONUS_PAPER if closed else theme.CALL if place == CITY_HALL else theme.PAPER
    side = cell_px - LIP_PX
    edge = shapes.mix(paper, theme.INK, 0.42)
    tile = shapes.fresh_slab((side, side - 2), paper, side // 9, edge=edge, lip=LIP_PX)
    tile.blit(_edges(side, closed))
    _write_on(tile, place, cell_px, side // 8 if closed in (Side.EAST, Side.WEST) else 5)
    return tile


@cached
def proposal(place: Place, cell_px: int, cone: Cone) -> Surface:
    """A location that is only tried on a cone: in the cone's colour, and with no trees yet."""
    colour, side = art.CONE_COLOURS[cone], cell_px - LIP_PX
    tile = shapes.fresh_slab((side, side - 2), theme.INK, side // 8, edge=theme.INK, lip=LIP_PX)
    paper = shapes.mix(colour, "#ffffff", 0.72)
    tile.blit(shapes.fresh_slab((side - 4, side - 6), paper, side // 9, colour, 5), (2, 2))
    _write_on(tile, place, cell_px, margin=7)
    return tile


@cached
def back(cell_px: int) -> Surface:
    """A location that is still hidden."""
    side = cell_px - LIP_PX
    tile = shapes.fresh_slab((side, side - 2), theme.RAISED, side // 9, lip=LIP_PX)
    query = lettering("?", side // 2, theme.QUIET)
    tile.blit(query, query.get_rect(center=(side / 2, side / 2)))
    return tile


def icon(place: Place, size: int) -> Surface:
    """Every size is scaled from one drawing, which is ten times quicker than another drawing."""
    return shapes.scaled(shapes.emoji(place.icon, ICON_PX), size * 100 // ICON_PX)


def _write_on(tile: Surface, place: Place, cell_px: int, margin: int) -> None:
    side = tile.width
    plate = name_plate(place.name, name_size(cell_px), side - 2 * margin)
    top = max(round(side * 0.89) - plate.height, (side - plate.height) // 2)
    room = top - round(side * 0.07)
    if room >= SMALLEST_ICON_PX:
        picture = icon(place, room + 10)
        tile.blit(picture, picture.get_rect(center=(side / 2, top - room / 2 + 2)))
    else:
        top = (side - plate.height) // 2
    tile.blit(plate, (margin, top))


def _edges(side: int, closed: Side | None) -> Surface:
    band = f'<path d="M0 11A11 11 0 0 1 11 0H89A11 11 0 0 1 100 11Z" fill="{art.BLOCKED}"/>'
    band += "".join(f'<path d="M{x} 11l7-11h8l-7 11Z" fill="#fff"/>' for x in range(10, 80, 16))
    body = ""
    for turn, each in enumerate(Side):
        shift = {Side.EAST: -15, Side.WEST: 15}.get(each, 0)
        half = f'<path d="{HALF_TREE}" fill="{art.LEAF}" transform="translate({shift} 0)"/>'
        body += f'<g transform="rotate({90 * turn} 50 50)">{band if each is closed else half}</g>'
    return shapes.svg(f'<g transform="scale(1 {(side - 2) / side})">{body}</g>', (side, side))
