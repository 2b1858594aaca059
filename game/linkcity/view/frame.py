"""What surrounds the board's window: the night, and a rim."""

from pygame import Rect, Surface

from game.linkcity.view.layout import BOARD, RIM_PX, WINDOW
from game.ui import shapes, theme
from game.ui.brush import CORNER, Brush
from game.ui.cache import cached


def draw_night(brush: Brush) -> None:
    """Not behind the window, where it would be painted only to be covered."""
    width, height = theme.SCREEN.size
    for area in (
        Rect(0, 0, width, WINDOW.top),
        Rect(0, WINDOW.bottom, width, height - WINDOW.bottom),
        Rect(0, WINDOW.top, WINDOW.left, WINDOW.h),
        Rect(WINDOW.right, WINDOW.top, width - WINDOW.right, WINDOW.h),
    ):
        with brush.cut_to(area):
            brush.backdrop()


def draw_rim(brush: Brush) -> None:
    """In four strips, since the hole in one large picture would cost as much as paint."""
    (width, height), deep = BOARD.size, theme.RADIUS
    for strip in (
        (0, 0, width, deep),
        (0, height - deep, width, deep),
        (0, deep, RIM_PX, height - 2 * deep),
        (width - RIM_PX, deep, RIM_PX, height - 2 * deep),
    ):
        brush.put(_rim_strip(strip), (BOARD.x + strip[0], BOARD.y + strip[1]), CORNER)


@cached
def _rim_strip(strip: tuple[int, int, int, int]) -> Surface:
    area, half = Rect(strip), RIM_PX / 2
    frame = (
        f'<rect x="{half - area.x}" y="{half - area.y}" width="{BOARD.w - RIM_PX}" '
        f'height="{BOARD.h - RIM_PX}" rx="{theme.RADIUS - half}" fill="none" '
        f'stroke="{theme.PAPER}" stroke-width="{RIM_PX}"/>'
    )
    return shapes.svg(frame, area.size, area.size)
