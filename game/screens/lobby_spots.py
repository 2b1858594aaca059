"""The lower half of the lobby: a row of toadstools, and the bugs that stand on them."""

from pygame import Rect

from game.config.language import _
from game.controls.seats import MOST_SEATS, Seat
from game.screens.lobby_view import LobbySeat
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.scenery import drawing
from game.ui.brush import FOOT, Brush
from game.ui.cast import Mood
from game.ui.menu import Item, draw_arrows
from game.ui.motion import Point, hop, jump, overshoot
from game.ui.seats import colour_of, draw_player, name_of
from game.ui.text.lettering import condensed, width_of

PITCH = theme.SAFE.w // MOST_SEATS
BUG_PX = 196
GROUND_Y = 898
# Tall and short toadstools take turns, so that a long name has the width of two.
FEET_Y = (752, 802)
PLATE_DROP, PLATE_PX = 64, 46
NOTE = Rect(0, 885, PITCH - 28, 72)
# A subtitle fits between a note of one line and a strip of one line.
UNDER_NOTES_AT, OVER_NOTES_AT = (theme.MIDDLE, 952), (theme.MIDDLE, 924)
BUBBLE = (PITCH - 12, 52)
HELLO_S, HOORAY_S, HOP_S = 2.5, 1.5, 0.25
TICK = f'<path d="M14 54 40 80 88 22" fill="none" stroke="{theme.INK}" stroke-width="20"/>'


def feet_at(number: int) -> Point:
    return theme.SAFE.x + PITCH * (number + 0.5), FEET_Y[number % 2]


def draw_toadstool(brush: Brush, number: int, colour: str) -> None:
    art = drawing("spot-short" if number % 2 else "spot-tall", colour=colour)
    brush.put(art, (feet_at(number)[0], GROUND_Y), FOOT)


def draw_spot(brush: Brush, number: int, seat: Seat, place: LobbySeat) -> None:
    """The bug springs up, waves, hops at each press, and cheers when it is ready."""
    x, y = feet_at(number)
    draw_toadstool(brush, number, shapes.mix(colour_of(seat), theme.INK, 0.3))
    arrived = brush.progress(place.arrived_at, theme.SLOW_S)
    y -= 90 * hop(arrived) + 24 * jump(brush.progress(place.pressed_at, HOP_S))
    grown = 0.4 + 0.6 * overshoot(arrived)
    draw_player(brush, seat, (x, y), BUG_PX, _mood(place, brush.now), scale=grown)


def note_at(number: int) -> Rect:
    return NOTE.move_to(centerx=feet_at(number)[0])


def taken_by_note(brush: Brush, number: int, note: str) -> Rect:
    size = brush.type_size(theme.SMALL)
    return note_at(number).move_to(h=size * 6 // 5 if width_of(note, size) <= NOTE.w else NOTE.h)


def draw_seat_card(
    brush: Brush, number: int, seat: Seat, place: LobbySeat, items: list[Item], note: str
) -> None:
    """Its words. They come after every bug, since a long name reaches past its neighbours."""
    x, y = feet_at(number)
    bubble = Rect((0, 0), BUBBLE).move_to(midbottom=(x, y - BUG_PX - 6))
    if seat.is_away:
        _draw_bubble(brush, bubble, theme.BAD)
        gone = _("Asleep") if seat.controller.has_screen else _("Unplugged")
        brush.text(gone, bubble.center, 32, theme.INK, width=bubble.w - 20)
    elif place.is_ready:
        _draw_bubble(brush, bubble, theme.GOOD)
        words = brush.text(
            _("Ready!"), (x + 18, bubble.centery), 36, theme.INK, width=bubble.w - 56
        )
        brush.put(shapes.svg(TICK, (32, 32)), (words.x - 22, bubble.centery))
    else:
        _draw_own_item(brush, items[place.cursor], bubble)
        if seat.controller.has_directions and not seat.controller.has_screen and not place.cursor:
            draw_arrows(brush, Rect(x - PITCH / 2 - 8, y - 8, PITCH + 16, 0), theme.PAPER)
    _draw_plate(brush, number, seat)
    brush.paragraph(note, note_at(number), theme.SMALL, anchor=(0.5, 0))


def _mood(place: LobbySeat, now: float) -> Mood:
    if place.is_ready:
        return Mood.CHEER if now - place.pressed_at < HOORAY_S else Mood.WAVE
    if place.cursor:
        return Mood.THINK
    return Mood.WAVE if now - place.arrived_at < HELLO_S else Mood.IDLE


def _draw_plate(brush: Brush, number: int, seat: Seat) -> None:
    """The name is never cut short here, where its owner checks it."""
    x, y = feet_at(number)
    room = Rect(theme.SAFE.x + number // 2 * 2 * PITCH, y, 2 * PITCH, 2 * PLATE_DROP).inflate(-4, 0)
    name = brush.label(name_of(seat), 32, theme.INK, room.w - 20)
    if name.type_size < theme.SMALL:
        name = condensed(brush.label(name_of(seat), theme.SMALL, theme.INK), room.w - 20)
    plate = Rect(0, 0, min(room.w, max(130, name.width + 40)), PLATE_PX)
    plate = plate.move_to(center=(x, room.centery)).clamp(room)
    brush.put(shapes.slab(plate.size, colour_of(seat), PLATE_PX // 2, theme.INK, 3), plate.center)
    brush.put(name, plate.center)


def _draw_bubble(brush: Brush, box: Rect, fill: str) -> None:
    brush.put(shapes.arrow(22, brush.colour(fill), "down"), (box.centerx, box.bottom + 4))
    brush.put(shapes.slab(box.size, brush.colour(fill), 22), box.center)


def _draw_own_item(brush: Brush, item: Item, box: Rect) -> None:
    _draw_bubble(brush, box, theme.PAPER)
    words = item.label
    if 0 < len(item.value) < 3:
        words = _("{setting}: {value}", setting=item.label, value=item.value)
    brush.text(words, box.center, 32, theme.INK, width=box.w - (60 if item.value else 16))
    if item.adjust and item.value:
        draw_arrows(brush, box.inflate(22, 0), theme.INK)
