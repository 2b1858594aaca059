"""How a new scene comes in: a shade over it opens from the middle, like a shutter."""

from game.ui import shapes, theme
from game.ui.brush import CORNER, Brush

# One goes from each half in each frame, so that only a strip is painted again.
SLATS_A_HALF = 12
SLAT = (theme.SCREEN.w, theme.SCREEN.centery // SLATS_A_HALF)
OPENING_S = 0.2


def draw_opening(brush: Brush, fourth_last_cut: float, last_cut: float) -> None:
    """Scenes that change more than three times a second stay dim, or they would strobe."""
    if last_cut - fourth_last_cut < 1 and brush.is_before(last_cut + 1 / 3):
        brush.veil(0.8)
        return
    middle, height = theme.SCREEN.centery, SLAT[1]
    for number in range(int(SLATS_A_HALF * brush.progress(last_cut, OPENING_S)), SLATS_A_HALF):
        for top in middle + number * height, middle - (number + 1) * height:
            brush.put(shapes.sheet(SLAT, theme.SHADOW), (0, top), CORNER, 0.7)
