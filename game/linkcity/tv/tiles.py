"""A tile: its lot, its building, its name and its four half trees."""

from game.engine.pictures import Picture
from game.linkcity.places import Place
from game.linkcity.rules.city import STEPS, Side
from game.linkcity.rules.sheet import Cone
from game.linkcity.tv import art, buildings, streets
from game.linkcity.tv.camera import ZOOMS_PX
from game.linkcity.tv.daylight import NOON
from game.linkcity.tv.drawings import Paint, drawn
from game.linkcity.tv.names import name_plate
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Layer, stacked
from game.ui.motion import Point
from game.ui.remembered import remembered

LEGIBLE_PX = 24
SMALLEST_ICON_PX = 16
# An emoji's picture has a margin, which may go behind the name.
SIGN_OVERLAP_PX = 6
LIP_PX = 5
BONUS_PAPER = "#f3e2ff"
BARE_EARTH = "#c99a62"
HALF_TREE = "M-10.5 0Q-12 5.5-7 7Q-5 11.5 0 10Q5 11.5 7 7Q12 5.5 10.5 0Z"
SUNNY_HALF = "M-8 1Q-9 4.5-5.2 5.2Q-4 8.5 0 7.5Q4 8.5 5.2 5.2Q9 4.5 8 1Z"
MISSING_HALF = "M-10-3l1.2-2.5M-6-8.3l2.4-1.2M3.6-9.5L6-8.3M8.8-5.5L10-3"
HALF_TREE_SHARE = 0.26
# In shares of a cell.
NAME_WIDTH = 0.84
PLATE_FOOT = 0.91
# A long name reaches over the pavement, which leaves more of its building in sight.
LONG_NAME_WIDTH, LONG_PLATE_FOOT = 0.9, 0.97
ICON_WIDTH = 0.33
# A plate that begins above this has several lines, and takes room from the building.
USUAL_PLATE_TOP = 0.64


def name_size(cell_px: int) -> int:
    return max(_least_name_size(cell_px), min(30, round(cell_px * 0.19)))


def _least_name_size(cell_px: int) -> int:
    """Only in an overview is it too small to read from a sofa."""
    return min(LEGIBLE_PX, LEGIBLE_PX * cell_px // ZOOMS_PX[-1])


@remembered
def face(place: Place, cell_px: int, closed: Side | None = None) -> Picture:
    """A tile by itself, as it is on a card or in the hand."""
    street = '<rect x="1" y="1" width="98" height="98" rx="12" fill="#62628a" '
    street += f'stroke="{theme.INK}" stroke-width="2"/>'
    ground = shapes.svg(street + _lot(place, closed, NOON), (cell_px, cell_px))
    halves = (
        Layer(half_tree(side, cell_px), _in_pixels(half_tree_spot(side), cell_px))
        for side in Side
        if side is not closed
    )
    building = standing(place, cell_px, NOON, closed)
    return stacked(ground, *building, *halves, plate(place, cell_px, closed))


@remembered
def block(place: Place, cell_px: int, closed: Side | None, hour: int) -> Picture:
    """A tile in the town. Its half trees are drawn apart, above the traffic."""
    ground = _in_streets(_lot(place, closed, hour), cell_px, hour)
    layers = stacked(ground, *standing(place, cell_px, hour, closed), plate(place, cell_px, closed))
    return streets.Block(layers.size, layers)


@remembered
def building_site(cell_px: int, hour: int) -> Picture:
    lot = drawn("lot", hour, Paint(BARE_EARTH)) + drawn("site", hour)
    layers = stacked(_in_streets(lot, cell_px, hour))
    return streets.Block(layers.size, layers)


@remembered
def proposal(place: Place, cell_px: int, cone: Cone) -> Picture:
    """A location that is only tried on a cone: in the cone's colour, and with no trees yet."""
    colour, side = art.CONE_COLOURS[cone], cell_px - LIP_PX
    tile = shapes.slab((side, side - 2), theme.INK, side // 8, edge=theme.INK, lip=LIP_PX)
    inlay = shapes.slab(
        (side - 4, side - 6), shapes.mix(colour, "#ffffff", 0.55), side // 9, colour, 5
    )
    parts = *standing(place, cell_px, NOON), plate(place, cell_px)
    inset = (Layer(part, (x - LIP_PX / 2, y - 1)) for part, (x, y) in parts)
    return stacked(tile, Layer(inlay, (side / 2, side / 2 - 1)), *inset)


@remembered
def plate(place: Place, cell_px: int, closed: Side | None = None) -> Layer:
    """The name, which is as bright by night as by day. It never covers a barrier."""
    name, foot = _usual_name(place, cell_px), PLATE_FOOT
    if has_long_name(place, cell_px):
        name = name_plate(place.name, _least_name_size(cell_px), round(cell_px * LONG_NAME_WIDTH))
        foot = PLATE_FOOT if closed is Side.SOUTH else LONG_PLATE_FOOT
    size = width, height = name.width + min(10, cell_px // 10), name.height - 1
    board = shapes.slab(size, theme.PAPER, cell_px // 16, theme.INK, 2)
    y = max(round(cell_px * foot) - height / 2, cell_px / 2)
    return Layer(stacked(board, Layer(name, (width / 2, height / 2 - 1.5))), (cell_px / 2, y))


def has_long_name(place: Place, cell_px: int) -> bool:
    """Whether it would take several lines on the usual plate."""
    return _usual_name(place, cell_px).height > 1.5 * name_size(cell_px)


def _usual_name(place: Place, cell_px: int) -> Picture:
    return name_plate(place.name, name_size(cell_px), round(cell_px * NAME_WIDTH))


def standing(place: Place, cell_px: int, hour: int, closed: Side | None = None) -> list[Layer]:
    """The building, as large as the name leaves room for, or else just its sign."""
    name, (_, y) = plate(place, cell_px, closed)
    top = y - name.height / 2
    width = round(top / 0.72) if top < cell_px * USUAL_PLATE_TOP else cell_px
    if width * ICON_WIDTH < SMALLEST_ICON_PX:
        size = round(top) + SIGN_OVERLAP_PX
        sign = Layer(shapes.emoji(place.icon, size), (cell_px / 2, size / 2))
        return [sign] if size >= SMALLEST_ICON_PX else []
    picture = buildings.building(place, width, hour)
    foot = min(top + width * 0.05, picture.height + cell_px - width)
    return [Layer(picture, (cell_px / 2, foot - picture.height / 2))]


@remembered
def half_tree(side: Side, cell_px: int) -> Picture:
    """Its cut face runs through the middle of the picture, and dashes show what it lacks."""
    body = (
        f'<g transform="translate(13 13) rotate({90 * list(Side).index(side)})" stroke-width="1.4">'
        f'<path d="{MISSING_HALF}" fill="none" stroke="{art.CROWNS[0][2]}"/>'
        f'<path d="{HALF_TREE}" fill="{art.LEAF}" stroke="{theme.INK}"/>'
        f'<path d="{SUNNY_HALF}" fill="{art.CROWNS[1][1]}"/></g>'
    )
    size = 2 * round(cell_px * HALF_TREE_SHARE / 2)
    return shapes.svg(body, (size, size), (26, 26))


def half_tree_spot(side: Side) -> Point:
    """From the middle of its tile."""
    x, y = STEPS[side]
    return (x / 2, art.ROW_TREE_Y) if x else (art.COLUMN_TREE_X, y / 2)


def _in_pixels(spot: Point, cell_px: int) -> Point:
    return (spot[0] + 0.5) * cell_px, (spot[1] + 0.5) * cell_px


def _lot(place: Place, closed: Side | None, hour: int) -> str:
    lot = drawn("lot", hour, Paint(BONUS_PAPER if closed else buildings.building_for(place).ground))
    if closed:
        turn = 90 * list(Side).index(closed)
        lot += f'<g transform="rotate({turn} 50 50)">{drawn("closed", NOON)}</g>'
    return lot


def _in_streets(lot: str, cell_px: int, hour: int) -> Picture:
    body = streets.roadway(hour) + lot + streets.lit_corners(hour) + drawn("lamp", hour)
    return shapes.svg(body, (cell_px, cell_px))
