"""Draws, unseen, what a round will soon need, so that no race waits for a picture."""

from collections.abc import Iterator

from game.controls.seats import Seats
from game.linkity.referee import Referee
from game.linkity.rules.state import Floor, Lead
from game.linkity.view.hand import Look, draw_cards
from game.linkity.view.pile import PileView
from game.linkity.view.seat_panel import REACTION, Status, draw_frame
from game.linkity.view.sight import Place, Sight
from game.linkity.view.spotlight import POPS, TIE_DIAL
from game.ui import shapes, theme
from game.ui.badges import badge, token
from game.ui.brush import Brush
from game.ui.dial import FACE, draw_dial
from game.ui.motion import Point
from game.ui.photo_finish import RUNNER

# The first frames of a turn have enough to draw.
BUSY_FRAMES = 13


def rehearse_round(brush: Brush, sight: Sight, dial_at: Point) -> None:
    drawn = len(brush.sprites)
    for colour in theme.GOOD, theme.RAISED, theme.CALL:
        draw_dial(brush, dial_at, 1, colour)
    draw_dial(brush, dial_at, 1, theme.CALL, TIE_DIAL)
    for icon in "🔥💧💢✨🎉":
        token(icon, REACTION)
    token("🤔", FACE)
    for place in sight.places:
        _rehearse_place(brush, place, dial_at)
    del brush.sprites[drawn:]


def rehearse_throw(referee: Referee, seats: Seats, pile: PileView) -> Iterator[object]:
    """A step for each frame. Whoever has the turn will most likely play the card that is raised."""
    game = referee.game
    if isinstance(game.phase, Lead | Floor) and not game.has_written_words:
        yield from range(BUSY_FRAMES)
        if letter := referee.aims.letter(game, game.phase.seat):
            yield from pile.rehearse(game.pile, letter, seats[game.phase.seat].bug)


def _rehearse_place(brush: Brush, place: Place, dial_at: Point) -> None:
    bug, colour, hand = place.panel.seat.bug, place.look.colour, place.panel.hand.slots
    draw_frame(brush, place.box, bug, 0, Status(is_lit=True))
    draw_dial(brush, dial_at, 1, colour)
    badge(bug, RUNNER)
    for percent in POPS:
        brush.put(shapes.scaled(badge(bug, FACE), percent), dial_at)
    for aim in "", *(slot.letter for slot in hand[:2]):
        draw_cards(brush, hand, Look(aim, colour, is_dim=True, is_hidden=False))
