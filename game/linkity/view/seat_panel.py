"""One seat at the table: its bug, its chips, its hand, and why it may or may not buzz."""

from typing import NamedTuple

from pygame import Surface

from game.controls.seats import Seat
from game.engine.canvas import Box
from game.linkity.view.hand import HandView
from game.ui import shapes, theme
from game.ui.badges import draw_seat, tag_of, token
from game.ui.brush import LEFT, RIGHT, Brush, Keepsake
from game.ui.cards import chip
from game.ui.motion import LONG_AGO, Point, hop, overshoot, shake

HEAD_PX = 76
BUG, BUG_AT = 66, (46, 41)
REACTION = 46
BALLOT = 78
REMARK_S = 1.2
REACTION_S = 2.0
BALLOT_S = 3.0


class Status(NamedTuple):
    words: str = ""
    colour: str = theme.QUIET
    is_lit: bool = False
    is_out: bool = False
    has_voted: bool = False


def hand_box(box: Box) -> Box:
    x, y, width, height = box
    return x + 16, y + HEAD_PX + 2, width - 32, height - HEAD_PX - 14


class SeatPanel:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.hand = HandView()
        self._pressed_at = LONG_AGO
        self._calm_at = LONG_AGO
        self._frame, self._bug = Keepsake(), Keepsake()
        self._refused_at = LONG_AGO
        self._reaction = ("", LONG_AGO)
        self._remark = ("", "", LONG_AGO)
        self._ballot = (True, LONG_AGO)

    def press(self, now: float) -> None:
        self._pressed_at = now
        self._stir(now + theme.MOVE_S)

    def remark(self, words: str, colour: str, now: float) -> None:
        self._remark = (words, colour, now + REMARK_S)

    def refuse(self, why: str, now: float) -> None:
        self._refused_at = now
        self._stir(now + theme.MOVE_S)
        self.remark(why, theme.BAD, now)

    def react(self, icon: str, now: float) -> None:
        self._reaction = (icon, now)
        self._stir(now + REACTION_S)

    def turn_ballot_over(self, in_favour: bool, at: float) -> None:
        self._ballot = (in_favour, at)

    def draw(self, brush: Brush, box: Box, chips: int, status: Status) -> None:
        now, seat = brush.now, self.seat
        if now < self._remark[2]:
            status = status._replace(words=self._remark[0], colour=self._remark[1])
        has_ballot = now - self._ballot[1] < BALLOT_S
        if has_ballot:
            status = status._replace(words="", has_voted=False)
        frame = (box, seat.bug, chips, status)
        brush.again(self._frame, frame, lambda: draw_frame(brush, *frame))
        at = (box[0] + BUG_AT[0], box[1] + BUG_AT[1])
        if now < self._calm_at or seat.controller.is_down:
            self._draw_bug(brush, at)
        else:
            brush.again(self._bug, (at, tag_of(seat)), lambda: draw_seat(brush, seat, at, BUG))
        if has_ballot:
            self._draw_ballot(brush, box)

    def _draw_bug(self, brush: Brush, at: Point) -> None:
        x, y = at
        if brush.now - max(self._pressed_at, self._refused_at) < theme.MOVE_S:
            # It starts off the ground, so that the very first frame after a press differs.
            y -= 14 * hop(0.15 + 0.85 * brush.progress(self._pressed_at, 0.22))
            x += 10 * shake(brush.progress(self._refused_at))
            brush.put(shapes.disc(BUG + 12, theme.PAPER), (x, y))
        draw_seat(brush, self.seat, (x, y), BUG)
        icon, since = self._reaction
        if brush.now - since < REACTION_S:
            pop = 10 * round(4 + 6 * overshoot(brush.progress(since)))
            brush.put(shapes.scaled(token(icon, REACTION), pop), (x - 30, y - 28))

    def _stir(self, until: float) -> None:
        self._calm_at = max(self._calm_at, until)

    def _draw_ballot(self, brush: Brush, box: Box) -> None:
        in_favour, turned_at = self._ballot
        turn = brush.progress(turned_at)
        face = token("👍", BALLOT, theme.GOOD) if in_favour else token("👎", BALLOT, theme.BAD)
        side = face if turn > 0.5 else _ballot_back()
        width = max(10, round(abs(1 - 2 * turn) * 10) * 10)
        brush.put(shapes.scaled(side, width, 100), _ballot_at(box))


def _ballot_back() -> Surface:
    return token("❔", BALLOT, theme.QUIET)


def _ballot_at(box: Box) -> Point:
    return box[0] + box[2] - 118, box[1] + 36


def draw_frame(brush: Brush, box: Box, bug: int, chips: int, status: Status) -> None:
    name, _, colour = theme.BUGS[bug]
    x, y, width, _ = box
    fill = shapes.mix(brush.colour(theme.PANEL), colour, 0.16) if status.is_lit else theme.PANEL
    brush.panel(box, fill, colour if status.is_lit else "")
    brush.put(chip(str(chips), 56), (x + width - 44, y + 41))
    left, right = x + 90, x + width - 82
    named = brush.words(name, theme.BODY, theme.QUIET if status.is_out else colour)
    said = brush.words(status.words, theme.SMALL, status.colour, right - left)
    brush.put(said, (right, y + 42), RIGHT)
    if status.has_voted:
        brush.put(_ballot_back(), _ballot_at(box))
    # Where both will not fit, the bug and its colour still say whose seat it is.
    if named.width + said.width + 12 <= right - left:
        brush.put(named, (left, y + 40), LEFT)
