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
    """In pieces, of which only the corners lie over the window, to be mended when it pans."""
    (width, height), deep = BOARD.size, theme.RADIUS
    for strip in (
        *((x, y, deep, deep) for x in (0, width - deep) for y in (0, height - deep)),
        (deep, 0, width - 2 * deep, RIM_PX),
        (deep, height - RIM_PX, width - 2 * deep, RIM_PX),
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
