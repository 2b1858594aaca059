"""Draws, unseen, what a round will soon need, so that no race waits for a picture."""

from game.controls.seats import Seat
from game.engine.canvas import Box
from game.linkity.view.hand import Look, Slot, draw_cards
from game.linkity.view.seat_panel import REACTION, Status, draw_frame
from game.ui import theme
from game.ui.badges import badge, colour_of, token
from game.ui.brush import Brush
from game.ui.dial import FACE, draw_dial
from game.ui.motion import Point
from game.ui.photo_finish import RUNNER


def rehearse_table(brush: Brush, dial_at: Point) -> None:
    for colour in theme.GOOD, theme.RAISED, theme.CALL:
        draw_dial(brush, dial_at, 1, colour)
    for icon in "🔥💧💢✨🎉":
        token(icon, REACTION)
    token("🤔", FACE)


def rehearse_seat(
    brush: Brush, seat: Seat, box: Box, hand: tuple[Slot, ...], dial_at: Point
) -> None:
    colour = colour_of(seat)
    draw_frame(brush, box, seat.bug, 0, Status(is_lit=True))
    draw_dial(brush, dial_at, 1, colour)
    for size in FACE, RUNNER:
        badge(seat.bug, size)
    for aim in "", *(slot.letter for slot in hand[:2]):
        draw_cards(brush, hand, Look(aim, colour, is_dim=True, is_hidden=False))
