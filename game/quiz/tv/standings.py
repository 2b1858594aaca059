"""The end of a quiz: the places, the points and how they were won."""

from game.config.language import _, ngettext
from game.controls.seats import Seat, Seats
from game.quiz.views import Standing, StandingsView
from game.ui import theme
from game.ui.brush import Brush
from game.ui.confetti import draw_confetti
from game.ui.phrases import names_or_number
from game.ui.podium import Step, draw_ceremony, draw_steps
from game.ui.seats import name_of


def verdict_on(view: StandingsView, seats: Seats) -> str:
    names = [name_of(seats[row.seat]) for row in view.rows if row.place == 1]
    if len(names) == 1:
        return _("{name} wins the quiz!", name=names[0])
    if len(names) == len(view.rows):
        return _("All square!")
    return _("{names} tie!", names=names_or_number(names))


def draw_standings(brush: Brush, view: StandingsView, seats: Seats, since: float) -> None:
    draw_ceremony(brush, since)
    draw_confetti(brush, since + 0.3)
    draw_steps(brush, [_step(row, seats[row.seat]) for row in view.rows], since)
    brush.text(verdict_on(view, seats), (theme.MIDDLE, 112), 88, theme.CALL, width=1020)


def _step(row: Standing, seat: Seat) -> Step:
    notes = [ngettext("{n} race won", "{n} races won", row.races_won)]
    if row.right is not None:
        notes = [ngettext("{n} right", "{n} right", row.right)]
    if row.false_starts:
        notes.append(ngettext("{n} false start", "{n} false starts", row.false_starts))
    return Step(seat, row.place, ngettext("{n} point", "{n} points", row.score), notes)
