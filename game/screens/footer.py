"""A band over the strip of buttons, for a match that the people watching are not playing."""

from pygame import Rect

from game.controls.presses import Mode
from game.ui import shapes, theme
from game.ui.badges import token
from game.ui.brush import CORNER, LEFT, Brush
from game.ui.marks import STANDARD_PAD
from game.ui.prompts import Prompts, draw_prompts

BAND = Rect(0, 970, theme.SCREEN.w, 110)


def cover_strip(brush: Brush) -> None:
    """Takes away what the scene has drawn in the band."""
    brush.sprites[:] = [sprite for sprite in brush.sprites if sprite[1][1] < BAND.y]
    brush.put(shapes.sheet(BAND.size, brush.colour(theme.NIGHT)), BAND.topleft, CORNER)


def draw_footer(brush: Brush, icon: str, words: str, prompts: Prompts) -> None:
    cover_strip(brush)
    brush.put(token(icon, 50), (theme.SAFE.x + 25, theme.STRIP_Y))
    brush.text(words, (theme.SAFE.x + 66, theme.STRIP_Y), colour=theme.CALL, anchor=LEFT)
    draw_prompts(brush, prompts, STANDARD_PAD, Mode.WAIT, (theme.SAFE.right - 200, theme.STRIP_Y))
