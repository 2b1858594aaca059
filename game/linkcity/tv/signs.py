"""What words are written on: enamel signs on chains, and sheets of paper."""

from pygame import Rect

from game.engine.pictures import Picture, Size
from game.linkcity.tv.hall import drawing
from game.linkcity.tv.layout import CLEAR, HEADLINE
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Layer, stacked
from game.ui.brush import CORNER, FOOT, LEFT, Brush
from game.ui.motion import LONG_AGO, jump
from game.ui.remembered import remembered

LIP_PX = 6
HEADLINE_PX = 64
# So far down, the accent of an É is still inside the safe area.
ACCENT_PX = 8
MARGIN_PX = 32
# A sign's width grows in steps, so that most sentences find their sign already painted.
STEP_PX = 34


def draw_sign(brush: Brush, box: Rect, fill: str = theme.PANEL) -> None:
    sign = _sign(box.size, brush.colour(fill), brush.colour(theme.PANEL_RIM))
    brush.put(sign, box.topleft, CORNER)


def draw_hanging_sign(brush: Brush, box: Rect) -> None:
    draw_sign(brush, box)
    for x in box.left + 44, box.right - 44:
        brush.put(drawing("chain"), (x, box.y + 14), FOOT)


def draw_paper(brush: Brush, box: Rect, rim: str = "", stub: tuple[int, str] | None = None) -> None:
    """A `stub` is a width and a colour: the part at the left that would tear off."""
    brush.put(paper(box.size, brush.colour(theme.PAPER), rim, stub), box.topleft, CORNER)


def draw_pin(brush: Brush, box: Rect) -> None:
    brush.put(drawing("pin"), (box.right - 18, box.y + 6))


def draw_headline(
    brush: Brush,
    words: str,
    icon: Picture | None = None,
    since: float = LONG_AGO,
    *,
    is_alone: bool = False,
) -> None:
    """Over the middle of the city, as far as its length allows. Alone, it hangs mid-screen."""
    lead = icon.width + 10 if icon else 0
    label = brush.label(words, HEADLINE_PX, theme.CALL, HEADLINE.w - 2 * MARGIN_PX - lead)
    width = label.width + lead
    box = HEADLINE.move_to(w=min(HEADLINE.w, -(-(width + 2 * MARGIN_PX) // STEP_PX) * STEP_PX))
    box.centerx = theme.MIDDLE if is_alone else min(CLEAR.centerx, HEADLINE.right - box.w // 2)
    box.y += round(8 * jump(brush.progress(since, theme.MOVE_S)))
    draw_hanging_sign(brush, box)
    x = box.centerx - width / 2
    if icon:
        brush.put(icon, (x, box.centery), LEFT)
    has_accented_capital = any(letter.isupper() and not letter.isascii() for letter in words)
    brush.put(label, (x + lead, box.centery + (ACCENT_PX if has_accented_capital else -1)), LEFT)


class HeadlineSign:
    """It dips on its chains whenever its words change."""

    def __init__(self) -> None:
        self._words, self._since = "", LONG_AGO

    def draw(self, brush: Brush, words: str, icon: Picture | None = None) -> None:
        if words != self._words:
            self._words, self._since = words, brush.now
        draw_headline(brush, words, icon, self._since)


@remembered
def _sign(size: Size, fill: str, rim: str) -> Picture:
    width, height = size
    plate = shapes.slab(size, theme.INK, 22, edge=theme.INK, lip=LIP_PX)
    face = shapes.slab((width - 6, height - 6), fill, 19, rim, 4)
    return stacked(plate, Layer(face, (width / 2, height / 2)))


@remembered
def paper(size: Size, fill: str, rim: str, stub: tuple[int, str] | None) -> Picture:
    width, height = size
    edge, middle = 9 if rim else 3, height / 2
    layers = [Layer(shapes.slab((width - 6, height - 6), fill, 13, rim, 6), (width / 2, middle))]
    if stub:
        reach, colour = stub
        tint = shapes.slab((reach - edge, height - 2 * edge), colour, 16 - edge)
        layers.append(Layer(tint, ((reach + edge) / 2, middle)))
        layers += (Layer(shapes.disc(8, fill), (reach, y)) for y in range(22, height - 14, 15))
    return stacked(shapes.slab(size, theme.INK, 16, edge=theme.INK, lip=LIP_PX), *layers)
