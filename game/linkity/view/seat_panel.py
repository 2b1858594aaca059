"""One seat at the table: its bug, its chips, its hand, and why it may or may not buzz."""

from typing import NamedTuple

from pygame import Surface

from game.controls.seats import Seat
from game.engine.canvas import Box
from game.linkity.view.hand import HandView
from game.ui import shapes, theme
from game.ui.badges import draw_seat, seat_state, token
from game.ui.brush import LEFT, RIGHT, Brush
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


class _Mood(NamedTuple):
    """What has lately happened to a seat, and when."""

    pressed_at: float = LONG_AGO
    refused_at: float = LONG_AGO
    reaction: str = ""
    reacted_at: float = LONG_AGO
    remark: tuple[str, str] = ("", "")
    remarked_at: float = LONG_AGO
    is_in_favour: bool = True
    ballot_turned_at: float = LONG_AGO


class SeatPanel:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.hand = HandView()
        self._mood = _Mood()

    def press(self, now: float) -> None:
        self._mood = self._mood._replace(pressed_at=now)

    def remark(self, words: str, colour: str, now: float) -> None:
        self._mood = self._mood._replace(remark=(words, colour), remarked_at=now)

    def refuse(self, why: str, now: float) -> None:
        self._mood = self._mood._replace(refused_at=now)
        self.remark(why, theme.BAD, now)

    def react(self, icon: str, now: float) -> None:
        self._mood = self._mood._replace(reaction=icon, reacted_at=now)

    def turn_ballot_over(self, in_favour: bool, at: float) -> None:
        self._mood = self._mood._replace(is_in_favour=in_favour, ballot_turned_at=at)

    def draw(self, brush: Brush, box: Box, chips: int, status: Status) -> None:
        seat = self.seat
        brush.still(_draw, seat, seat_state(seat), self._mood, box, chips, status)


def _draw(
    brush: Brush, seat: Seat, _state: object, mood: _Mood, box: Box, chips: int, status: Status
) -> None:
    if brush.is_before(mood.remarked_at + REMARK_S):
        status = Status(*mood.remark, *status[2:])
    has_ballot = brush.is_before(mood.ballot_turned_at + BALLOT_S)
    if has_ballot:
        status = status._replace(words="", has_voted=False)
    brush.still(draw_frame, box, seat.bug, chips, status)
    _draw_bug(brush, seat, mood, (box[0] + BUG_AT[0], box[1] + BUG_AT[1]))
    if has_ballot:
        _draw_ballot(brush, mood, box)


def _draw_bug(brush: Brush, seat: Seat, mood: _Mood, at: Point) -> None:
    x, y = at
    if brush.is_before(max(mood.pressed_at, mood.refused_at) + theme.MOVE_S):
        # It starts off the ground, so that the very first frame after a press differs.
        y -= 14 * hop(0.15 + 0.85 * brush.progress(mood.pressed_at, 0.22))
        x += 10 * shake(brush.progress(mood.refused_at))
        brush.put(shapes.disc(BUG + 12, theme.PAPER), (x, y))
    draw_seat(brush, seat, (x, y), BUG)
    if brush.is_before(mood.reacted_at + REACTION_S):
        pop = 10 * round(4 + 6 * overshoot(brush.progress(mood.reacted_at)))
        brush.put(shapes.scaled(token(mood.reaction, REACTION), pop), (x - 30, y - 28))


def _draw_ballot(brush: Brush, mood: _Mood, box: Box) -> None:
    turn = brush.progress(mood.ballot_turned_at)
    icon, colour = ("👍", theme.GOOD) if mood.is_in_favour else ("👎", theme.BAD)
    side = token(icon, BALLOT, colour) if turn > 0.5 else _ballot_back()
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
