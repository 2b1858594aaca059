"""The dial beside the pile: whose turn it is, and how long it lasts."""

from game.controls.seats import Seats
from game.linkity.referee import Referee
from game.linkity.rules.state import Beat, Floor, LastWord, Lead, Race, RoundOver, Tie, Vote
from game.ui import shapes, theme
from game.ui.badges import badge, colour_of, name_of, token
from game.ui.brush import Brush
from game.ui.dial import FACE, draw_dial
from game.ui.motion import Point, overshoot


def draw_spotlight(brush: Brush, referee: Referee, seats: Seats, at: Point, since: float) -> None:
    game = referee.game
    pop = 80 + 4 * round(5 * overshoot(brush.progress(since, 0.2)))
    colour, words, ink = theme.CALL, "", theme.INK
    match game.phase:
        case Floor(seat) if referee.aims.on_challenge == seat:
            face, colour, words = shapes.disc(FACE, theme.BAD), theme.BAD, "Challenge"
        case Lead(seat) | Floor(seat) | RoundOver(seat):
            face, colour = badge(seats[seat].bug, FACE), colour_of(seats[seat])
        case Beat():
            face, colour = shapes.disc(FACE, brush.colour(theme.RAISED)), theme.RAISED
            words, ink, pop = "Wait", theme.PAPER, 100
        case Race():
            face, colour, words = shapes.disc(FACE, theme.GOOD), theme.GOOD, "Buzz!"
        case Vote() as vote:
            face, words = shapes.disc(FACE, theme.PAPER), f"{len(vote.cast)} of {len(game.seats)}"
        case LastWord():
            face = token("🤔", FACE)
        case _:
            face = token("😱", FACE)
    draw_dial(brush, at, referee.turn.timer.share_left, colour)
    brush.put(face if pop == 100 else shapes.scaled(face, pop), at)
    if words:
        brush.text(words, at, 54, ink, width=FACE - 24)
    if game.is_between_rounds:
        brush.put(shapes.tilted(shapes.emoji("👑", 120), -18), (at[0] + 62, at[1] - 96))


def draw_dead_heat(brush: Brush, referee: Referee, tie: Tie, seats: Seats, at: Point) -> None:
    pitch = min(260, 700 // len(tie.tied))
    percent = min(100, 100 * (pitch - 26) // FACE)
    size = FACE * percent // 100
    for number, seat in enumerate(tie.tied):
        x = at[0] + (number - (len(tie.tied) - 1) / 2) * pitch
        if number == referee.turn.tie_choice:
            draw_dial(brush, (x, at[1] - 20), referee.turn.timer.share_left, theme.CALL, size + 44)
            brush.text(name_of(seats[seat]), (x, at[1] + size / 2 + 32), colour=theme.CALL)
        brush.put(shapes.scaled(badge(seats[seat].bug, FACE), percent), (x, at[1] - 20))
