"""A seat on the screen: its name, its colour, and its bug or badge with its controller's news."""

from pygame import Rect

from game.config.language import at_the_table
from game.controls.seats import Seat
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import badge, robot, token
from game.ui.brush import CENTRE, Brush
from game.ui.cast import Hat, Mood, draw_bug
from game.ui.motion import LONG_AGO, Point
from game.ui.text.lettering import condensed, width_of
from game.ui.text.names import presentable
from game.ui.text.shortening import cut_to_width
from game.ui.theme import BUGS

PLATE_HEIGHT, PLATE_MARGINS = 46, 24
# A name on a plate is narrowed this far before it is cut short.
NARROWEST = 0.75
BOT_TAG = "🤖"


def name_of(seat: Seat) -> str:
    return presentable(seat.name, at_the_table(BUGS[seat.bug].name))


def colour_of(seat: Seat) -> str:
    return BUGS[seat.bug].colour


def tag_of(seat: Seat) -> str:
    controller = seat.controller
    if not controller.is_connected:
        return "💤" if controller.has_screen else "🔌"
    if controller.hardware.is_asleep or controller.hardware.has_poor_link:
        return "💤" if controller.hardware.is_asleep else "📶"
    return BOT_TAG if controller.is_bot else "🪫" if controller.hardware.has_low_battery else ""


def draw_name(
    brush: Brush,
    seat: Seat,
    at: Point,
    size: int,
    width: int,
    ink: str = "",
    anchor: Point = CENTRE,
) -> None:
    """A long name shrinks only as far as it can be read from the sofa, and is then cut short."""
    name = cut_to_width(name_of(seat), theme.SMALL, width)
    brush.text(name, at, size, ink or colour_of(seat), anchor, width)


def draw_seat(brush: Brush, seat: Seat, at: Point, size: int, *, insisting: bool = False) -> None:
    """The badge, with whatever its controller has to say: a hold, a flat battery, no plug."""
    brush.put(badge(seat.bug, size), at)
    _draw_news(brush, seat, at, size, insisting)


def draw_player(
    brush: Brush,
    seat: Seat,
    feet: Point,
    height: int,
    mood: Mood = Mood.IDLE,
    since: float = LONG_AGO,
    *,
    towards: Point | None = None,
    hat: Hat = "",
    scale: float = 1,
    insisting: bool = False,
) -> None:
    """The whole bug, with the same news. It sleeps while its controller is gone."""
    if not seat.controller.is_connected:
        mood, since = Mood.SLEEP, LONG_AGO
    draw_bug(brush, seat.bug, feet, height, mood, since, towards=towards, hat=hat, scale=scale)
    _draw_news(brush, seat, (feet[0], feet[1] - 0.58 * height * scale), height * 3 // 5, insisting)


def draw_name_plate(brush: Brush, seat: Seat, at: Point, width: int) -> Rect:
    """The name on a plate of the seat's colour, as wide as it needs up to `width`."""
    room = width - PLATE_MARGINS
    name = cut_to_width(name_of(seat), theme.SMALL, round(room / NARROWEST))
    label = brush.label(name, 30, theme.INK, max(room, width_of(name, theme.SMALL)))
    size = min(width, max(120, label.width + 2 * PLATE_MARGINS)), PLATE_HEIGHT
    plate = brush.put(shapes.slab(size, colour_of(seat), PLATE_HEIGHT // 2, theme.INK, 3), at)
    brush.put(condensed(label, room), at)
    return Rect(plate)


def _draw_news(brush: Brush, seat: Seat, at: Point, size: int, insisting: bool) -> None:
    controller = seat.controller
    if controller.is_down and (held := controller.hold_progress(insisting=insisting)):
        brush.put(shapes.arc(size + 22, 9, theme.PAPER, min(held, 1.0)), at)
        if held > 1:
            brush.put(shapes.arc(size + 22, 9, theme.BAD, held - 1), at)
    if icon := tag_of(seat):
        tag_px = max(32, size // 3)
        tag = robot(tag_px * 6 // 5) if icon == BOT_TAG else token(icon, tag_px)
        brush.put(tag, (at[0] + size * 0.36, at[1] + size * 0.32))
