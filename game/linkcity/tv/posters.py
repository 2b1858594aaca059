"""The picker's posters on the town hall's wall: one for each level or deck."""

from collections.abc import Sequence

from pygame import Rect

from game.config.language import _
from game.config.message import translated
from game.controls.seats import Seat
from game.linkcity.catalogue import Entry
from game.linkcity.tv import art, cards, tiles
from game.linkcity.tv.hall import PENCIL, WALL_BENCH_Y, drawing
from game.linkcity.tv.signs import draw_paper
from game.ui import theme
from game.ui.art import shapes
from game.ui.brush import CORNER, RIGHT, Brush
from game.ui.layout import columns
from game.ui.seats import draw_player
from game.ui.text.shortening import short

ACROSS, DOWN = 3, 2
GRID = Rect(theme.SAFE.x, 160, theme.SAFE.w, 784)
CARD_PX = GRID.h // DOWN - 24
PICTURE = (columns(GRID, ACROSS)[0].w - 28, CARD_PX - 90)
GREYED = "#45425c"
WARNING_PX = 112
WARNING_S = 6
ONLOOKER_PX = 210


def draw_poster(brush: Brush, box: Rect, entry: Entry, is_lit: bool) -> None:
    if is_lit:
        glow = theme.PAPER_EDGE if entry.trouble else theme.CALL
        brush.put(shapes.slab(box.inflate(22, 28).size, glow, 26), (box.centerx, box.centery + 3))
    draw_paper(brush, box, theme.CALL * (is_lit and not entry.trouble))
    picture = Rect((box.x + 14, box.y + 14), PICTURE)
    ground = GREYED if entry.trouble else art.LAWN if entry.samples else brush.colour(theme.NIGHT)
    brush.put(shapes.slab(PICTURE, ground, 16), picture.topleft, CORNER)
    if entry.thumbnail:
        brush.put(entry.thumbnail, picture.topleft, CORNER)
    elif entry.trouble:
        brush.paragraph(short(entry.trouble, 190), picture.inflate(-28, -16), theme.SMALL)
    if entry.warnings:
        picture.h -= WARNING_PX
    for place, column in zip(
        entry.samples, columns(picture, len(entry.samples), 160, 4), strict=True
    ):
        brush.put(tiles.face(place, 160), column.center)
    brush.put(drawing("pin", 1.2), (box.centerx, box.y + 6))
    y = box.bottom - 38
    facts = brush.text(translated(entry.facts), (box.right - 20, y), theme.SMALL, PENCIL, RIGHT)
    ink = PENCIL if entry.trouble else theme.INK
    cards.draw_name(brush, entry.title, (box.x + 20, y), facts.left - box.x - 36, 38, ink)


def draw_onlookers(brush: Brush, seats: Sequence[Seat], poster: Rect) -> None:
    """Where the posters leave room, the players stand below and look up at the lit one."""
    for seat, box in zip(seats, columns(GRID, len(seats), 260, 0), strict=True):
        feet = box.centerx, WALL_BENCH_Y + 10
        draw_player(brush, seat, feet, ONLOOKER_PX, towards=poster.center)


def draw_warning(brush: Brush, box: Rect, warnings: Sequence[str], lit_s: float) -> None:
    """Along the foot of the picture. The lit card shows each of its warnings in turn."""
    number = int(lit_s / WARNING_S) % len(warnings)
    band = Rect(box.x + 14, box.y + 14 + PICTURE[1] - WARNING_PX, PICTURE[0], WARNING_PX)
    brush.put(shapes.slab(band.size, theme.SHADOW, 16), band.topleft, CORNER)
    words = _("Warning: {warning}", warning=warnings[number])
    if len(warnings) > 1:
        words = _(
            "Warning {number} of {all:,}: {warning}",
            number=number + 1,
            all=len(warnings),
            warning=warnings[number],
        )
    brush.paragraph(short(words, 150), band.inflate(-20, -6), theme.SMALL)
