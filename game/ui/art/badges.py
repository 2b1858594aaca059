"""A seat's face: its bug in a ring of its colour."""

from game.engine.pictures import Picture
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Rounded, stacked
from game.ui.cast import Mood, portrait
from game.ui.remembered import remembered
from game.ui.theme import BUGS

ROBOT = (
    f'<g stroke="{theme.INK}" stroke-width="6">'
    '<path d="M50 16V34"/>'
    '<rect x="4" y="48" width="92" height="28" rx="9" fill="#ff9f43"/>'
    '<rect x="15" y="30" width="70" height="65" rx="19" fill="#dff6ff"/>'
    '<circle cx="50" cy="13" r="10" fill="#ff6b6b"/></g>'
    f'<rect x="24" y="42" width="52" height="27" rx="13" fill="{theme.INK}"/>'
    '<g fill="#5ff2ff"><circle cx="38" cy="55.5" r="7"/><circle cx="62" cy="55.5" r="7"/></g>'
    f'<path d="M39 78q11 8 22 0" fill="none" stroke="{theme.INK}" stroke-width="5"/>'
)


@remembered
def badge(bug: int, size: int, mood: Mood = Mood.IDLE) -> Picture:
    """The bug sits on paper, since it would vanish on its own colour."""
    inner = size - 2 * max(3, size // 16)
    face = portrait(bug, inner, mood)
    paper = shapes.disc(inner, theme.PAPER)
    return stacked(shapes.disc(size, BUGS[bug].colour), paper, Rounded(face.size, face))


@remembered
def robot(size: int) -> Picture:
    """What a bot wears."""
    return shapes.svg(ROBOT, (size, size))


@remembered
def token(icon: str, size: int, colour: str = theme.PAPER) -> Picture:
    """An emoji on a disc, because its dark outline is lost on the night."""
    return stacked(shapes.disc(size, colour), shapes.emoji(icon, size * 5 // 6))
