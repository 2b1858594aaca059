"""Bugs on the lawn, to either side of whatever has the middle of the screen."""

from collections.abc import Sequence

from game.controls.seats import Seat
from game.ui import theme
from game.ui.brush import Brush
from game.ui.cast import Mood
from game.ui.motion import Point
from game.ui.seats import draw_player

BUG_PX, SMALL_BUG_PX = 190, 124
GROUND_Y, STAGGER = 930, 36
# Bugs nearer than this share of their height would hide one another's faces.
NEAREST = 0.6
BACK_ROW_PX = 104


def _places(count: int, left: int, right: int, *, is_crowded: bool) -> list[Point]:
    """For feet, between those two ends. Every other one is further back."""
    pitch, middle = min(BUG_PX, _pitch(count, right - left)), (left + right) / 2
    back = BACK_ROW_PX if is_crowded else STAGGER
    return [
        (middle + (number - (count - 1) / 2) * pitch, GROUND_Y - back * (number % 2))
        for number in range(count)
    ]


def _pitch(count: int, width: int) -> float:
    return (width - BUG_PX // 2) / max(1, count)


def draw_onlookers(
    brush: Brush, seats: Sequence[Seat], clear_px: int, mood: Mood, drop: int = 0
) -> None:
    """They leave `clear_px` free in the middle, and look towards it.

    A crowd is smaller, and stands in two rows.
    """
    half, edge = (len(seats) + 1) // 2, theme.MIDDLE - clear_px // 2
    is_crowded = half > 1 and _pitch(half, edge) < NEAREST * BUG_PX
    height = SMALL_BUG_PX if is_crowded else BUG_PX
    row = _places(half, 0, edge, is_crowded=is_crowded)
    row += _places(len(seats) - half, theme.SCREEN.w - edge, theme.SCREEN.w, is_crowded=is_crowded)
    for seat, (x, y) in sorted(zip(seats, row, strict=True), key=lambda pair: pair[1][1]):
        draw_player(brush, seat, (x, y + drop), height, mood, towards=theme.SCREEN.center)
