"""The finished city as a postcard."""

import weakref
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import product
from threading import Lock

from pygame import Rect, Surface

from game.config.branding import Branding
from game.config.language import _, ngettext
from game.engine.memory import give_back
from game.engine.pictures import Picture, Size
from game.linkcity.level import Cell
from game.linkcity.rules.ranks import NAMES
from game.linkcity.tv import art, tiles
from game.linkcity.tv.camera import ZOOMS_PX
from game.linkcity.tv.daylight import NIGHT
from game.linkcity.tv.districts import District
from game.linkcity.tv.ladder import ICONS
from game.linkcity.tv.terrain import Painter, Patch
from game.linkcity.tv.town import half_trees, tall_plates
from game.linkcity.tv.traffic import fireflies, traffic
from game.linkcity.views import CityView
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import badge
from game.ui.art.layers import Layer, Layers, Resized, stacked
from game.ui.art.marquee import marquee
from game.ui.motion import Point
from game.ui.text.lettering import lettering

SIZE = (2400, 1350)
PHOTO = Rect(44, 44, 1660, 1262)
NOTE_X = (PHOTO.right + SIZE[0]) // 2
NOTE_PX = SIZE[0] - PHOTO.right - 70
BUILDERS = Rect(NOTE_X - NOTE_PX // 2, 802, NOTE_PX, 448)
ART_PX = ZOOMS_PX[0]
LARGEST_CELL_PX = 220
# An event's sign, as on the screen but larger, and how much of the photo is kept clear for it.
SIGN, SIGN_ZOOM, SIGN_Y, SIGN_PX = (770, 116), 2, 134, 170
MESSAGE = "#c22f45"

# A kiosk wants one for the screen and one for its boards, and each takes 20 MB to paint.
_one_at_a_time = Lock()


def postcard(
    view: CityView,
    heart: Collection[Cell],
    ground: Painter,
    title: str,
    bugs: Sequence[int],
    names: Sequence[str] = (),
    branding: Branding | None = None,
    within: Size = SIZE,
) -> Callable[[], Surface]:
    """What it gives back paints the card, on any thread, as large as fits `within`."""
    city = view.city
    left, top, right, bottom = (
        end(axis) for end in (min, max) for axis in zip(*heart, strict=True)
    )
    across, down = right - left + 1.7, bottom - top + 1.7
    sky_px = SIGN_PX if branding else 0
    cell_px = max(1, int(min(PHOTO.w / across, (PHOTO.h - sky_px) / down, LARGEST_CELL_PX)))
    hall_x = PHOTO.w / 2 - (left + right) / 2 * cell_px
    hall_y = (PHOTO.h + sky_px) / 2 - (top + bottom) / 2 * cell_px

    def standing(picture: Picture, at: Point) -> Layer:
        width, height = (max(1, side * cell_px // ART_PX) for side in picture.size)
        middle = hall_x + at[0] * cell_px, hall_y + at[1] * cell_px
        return Layer(Resized((width, height), picture), middle)

    origin = round(hall_x - cell_px / 2), round(hall_y - cell_px / 2)
    built = tuple(tile for tile in city.tiles if tile.cell in heart)
    grown = [tree for tree in city.trees if tree.near in heart]
    meadow = product(range(left - 3, right + 4, 2), range(top - 1, bottom + 2, 2))
    patch = Patch(PHOTO.size, weakref.ref(ground), origin, cell_px, is_for_any_thread=True)
    photo = stacked(
        District(PHOTO.size, patch, NIGHT, tuple(heart)),
        *(standing(*glowing) for glowing in fireflies(meadow, 0)),
        *(standing(tiles.block(place, ART_PX, closed, NIGHT), at) for at, place, closed in built),
        *(standing(*moving) for moving in traffic(built, 0, ART_PX, NIGHT)),
        *(
            standing(tiles.half_tree(side, ART_PX), at)
            for side, at, tree in half_trees(built)
            if tree not in grown
        ),
        *(standing(art.grown_tree(tree, ART_PX), art.spot_of(tree)) for tree in grown),
        *(standing(*plate) for plate in tall_plates(built, ART_PX)),
    )
    parts = *_note(view, title), *_builders(bugs, names or [_(theme.BUGS[b].name) for b in bugs])
    note = Layers(SIZE, tuple(Layer(*part) for part in (*parts, *_event_sign(branding))))
    return partial(_paint, photo, note, ground, min(within[0] / SIZE[0], within[1] / SIZE[1]))


def _paint(photo: Layers, note: Layers, ground: Painter, zoom: float) -> Surface:
    """Holding the ground keeps it alive, for the photo refers to it only weakly."""
    with _one_at_a_time:
        give_back()
        surface = Surface(note.pixels(zoom), 0, 32)
        surface.fill(theme.PAPER)
        photo.paint_on(surface.subsurface([round(px * zoom) for px in PHOTO]), zoom)
        note.paint_on(surface, zoom)
    return surface


def _event_sign(branding: Branding | None) -> Iterator[tuple[Picture, Point]]:
    """Over the top edge of the photo."""
    for picture, (x, y) in marquee(branding, SIGN) if branding else ():
        larger = Resized((picture.width * SIGN_ZOOM, picture.height * SIGN_ZOOM), picture)
        yield larger, (PHOTO.centerx + x * SIGN_ZOOM, SIGN_Y + y * SIGN_ZOOM)


def _note(view: CityView, title: str) -> list[tuple[Picture, Point]]:
    holes = (
        f'<circle cx="{x}" cy="{y}" r="3.5" fill="{theme.PAPER}"/>'
        for along in range(5, 96, 10)
        for x, y in ((along, 5), (along, 95), (5, along), (95, along))
    )
    stamp = (
        f'<rect x="5" y="5" width="90" height="90" fill="{theme.CALL}"/>{"".join(holes)}'
        '<rect x="14" y="14" width="72" height="72" fill="#bfe6ff"/>'
    )
    lines = (
        (_("Greetings from"), 64, theme.INK, 340),
        (_(NAMES[view.tier]), 116, MESSAGE, 440),
        (ngettext("{n} tree", "{n} trees", view.trees), 88, "#23784a", 660),
        (title, 60, theme.INK, 752),
        (_("Link Night"), 56, "#6a6394", 1290),
    )
    return [
        (shapes.svg(stamp, (260, 260)), (NOTE_X, 164)),
        (shapes.emoji(ICONS[view.tier], 190), (NOTE_X, 164)),
        *((art.tree(kind, 96), (NOTE_X + 108 * (kind - 1), 562)) for kind in range(3)),
        *((lettering(words, size, ink, NOTE_PX), (NOTE_X, y)) for words, size, ink, y in lines),
    ]


def _builders(bugs: Sequence[int], names: Sequence[str]) -> Iterator[tuple[Picture, Point]]:
    """A line each, under one another."""
    pitch = min(100, BUILDERS.h // max(1, len(bugs)))
    labels = [lettering(name, min(60, pitch - 10), theme.INK, BUILDERS.w - pitch) for name in names]
    left = BUILDERS.centerx - (pitch + max((label.width for label in labels), default=0)) / 2
    for number, (bug, label) in enumerate(zip(bugs, labels, strict=True)):
        y = BUILDERS.centery + (number - (len(bugs) - 1) / 2) * pitch
        yield badge(bug, pitch - 6), (left + pitch / 2 - 6, y)
        yield label, (left + pitch + label.width / 2, y)
