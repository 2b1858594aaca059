"""Where the board looks, and how closely. Points are in cells, from the middle of City Hall."""

from collections.abc import Collection
from typing import NamedTuple

from game.linkcity.level import Cell
from game.linkcity.tv.layout import CLEAR
from game.ui import theme
from game.ui.brush import Brush
from game.ui.motion import LONG_AGO, between, ease_out

# Five, six and seven rows. Any further out, names could not be read, so the camera pans.
ZOOMS_PX = (160, 134, 116)
# Further out, for when nobody is choosing by the names and the whole city should be seen.
OVERVIEWS_PX = (100, 86, 74, 64, 56)
# Beside what must be seen: its neighbours if they fit, or else room for the cursor.
MARGINS = (1.0, 0.5, 0.14, 0.0)


class Shot(NamedTuple):
    x: float
    y: float
    cell_px: float


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        # The part of the picture that no sign, card or bug covers.
        self.clear = CLEAR
        self.goal = self._start = Shot(0, 0, ZOOMS_PX[0])
        # A zoom has its own start, or a busy cursor would keep it from ever ending.
        self._since = self._zoom_since = LONG_AGO
        self._is_set = False
        # The size at which things are drawn. On the way to another zoom they are stretched.
        self.art_px = ZOOMS_PX[0]

    def holds(self, cells: Collection[Cell], cell_px: float) -> bool:
        spans = (max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
        return all(n * cell_px <= side for n, side in zip(spans, self.clear.size, strict=True))

    def frame(self, scene: Collection[Cell], subject: Collection[Cell], zooms: int) -> Shot:
        """As much of the scene as fits, and all of the subject, at one of the nearest `zooms`."""
        zooms_px = (*ZOOMS_PX, *OVERVIEWS_PX)[:zooms]
        cell_px = next((px for px in zooms_px if self.holds(scene, px)), zooms_px[-1])
        middle = []
        for axis, side in enumerate(self.clear.size):
            whole, part = ([cell[axis] for cell in cells] for cells in (scene, subject))
            reach = side / cell_px / 2 - 0.5
            margins = MARGINS if max(whole) - min(whole) > 2 * reach else MARGINS[-2:]
            aside = (self._size[axis] / 2 - self.clear.center[axis]) / cell_px
            middle.append(_keeping((min(whole) + max(whole)) / 2, part, reach, margins) + aside)
        return Shot(middle[0], middle[1], cell_px)

    def move(self, brush: Brush, goal: Shot) -> Shot:
        """Sets out for the goal, if it is a new one, and gives the shot for this frame."""
        if not self._is_set:
            self._is_set, self.goal = True, goal
        elif goal != self.goal:
            start = self._now(brush)
            if goal.cell_px == self.goal.cell_px:
                start = start._replace(cell_px=self._start.cell_px)
            else:
                self._zoom_since = brush.now
            self._start, self.goal, self._since = start, goal, brush.now
        shot = self._now(brush)
        if shot.cell_px == goal.cell_px:
            self.art_px = round(goal.cell_px)
        return shot

    def _now(self, brush: Brush) -> Shot:
        start, goal = self._start, self.goal
        moved, zoomed = _share(brush, self._since), _share(brush, self._zoom_since)
        if moved == 1:
            return goal
        cell_px = goal.cell_px + (start.cell_px - goal.cell_px) * (1 - zoomed)
        return Shot(*between(start[:2], goal[:2], moved), cell_px)


def _share(brush: Brush, since: float) -> float:
    share = ease_out(brush.progress(since, theme.SLOW_S))
    return 1.0 if share > 0.998 else share


def _keeping(middle: float, part: list[int], reach: float, margins: tuple[float, ...]) -> float:
    """The nearest point to the middle from which all of this part is within reach."""
    low, high = min(part), max(part)
    for margin in margins:
        if high - low + 2 * margin <= 2 * reach:
            return max(high + margin - reach, min(middle, low - margin + reach))
    return (low + high) / 2
