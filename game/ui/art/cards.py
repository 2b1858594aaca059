"""Letter cards and chips."""

from game.engine.pictures import Picture, Size
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Layer, stacked
from game.ui.remembered import remembered
from game.ui.text.lettering import lettering

DIM_PAPER = "#aaa3d0"
DIM_EDGE = "#655e94"
BACK = "#6c4fe0"
OUTLINE = 3


def _blank(size: Size, fill: str, rim: str, edge: str) -> Picture:
    width, height = size
    lip, rim_px, radius = max(3, height // 16), max(4, width // 15), max(8, width // 7)
    face = width - 2 * OUTLINE, height - lip - 2 * OUTLINE
    card = shapes.slab(face, fill, radius - OUTLINE, rim, rim_px, edge, lip)
    return stacked(shapes.slab(size, theme.INK, radius), card)


@remembered
def card_face(letter: str, size: Size, rim: str = "", *, is_dim: bool = False) -> Picture:
    paper, edge = (DIM_PAPER, DIM_EDGE) if is_dim else (theme.PAPER, theme.PAPER_EDGE)
    card = _blank(size, paper, rim, shapes.mix(rim, theme.INK, 0.4) if rim else edge)
    return _lettered(card, letter, 0.5, size[0] - 4)


@remembered
def held_card(letter: str, size: Size, colour: str, *, is_aimed: bool, is_dim: bool) -> Picture:
    """Tinged with its holder's colour. Its letter keeps clear of the card that overlaps it."""
    paper = DIM_PAPER if is_dim else shapes.mix("#ffffff", colour, 0.75 if is_aimed else 0.16)
    card = _blank(size, paper, colour * is_aimed, colour)
    return _lettered(card, letter, 0.42, size[0] * 3 // 4)


def _lettered(card: Picture, letter: str, across: float, room: int) -> Picture:
    width, height = card.size
    type_size = max(30, min(width * 4 // 5, height * 3 // 4))
    face = lettering(letter, type_size, theme.INK, room)
    return stacked(card, Layer(face, (width * across, height * 0.47)))


@remembered
def word_card(word: str, size: Size, rim: str) -> Picture:
    width, height = size
    edge = shapes.mix(rim, theme.INK, 0.4)
    rim_px, radius = max(5, height // 18), min(26, height // 5)
    inner = width - 2 * OUTLINE, height - rim_px - 2 * OUTLINE
    card = shapes.slab(inner, theme.PAPER, radius, rim, rim_px, edge, rim_px)
    face = lettering(word.capitalize(), height // 2, theme.INK, width - 5 * rim_px)
    return stacked(
        shapes.slab(size, theme.INK, radius + OUTLINE),
        card,
        Layer(face, (width / 2, height * 0.47)),
    )


@remembered
def card_back(size: Size) -> Picture:
    link = 'y="36" width="46" height="28" rx="14" fill="none" stroke-width="9"'
    chain = f'<rect x="11" stroke="{theme.CALL}" {link}/><rect x="43" stroke="#fff" {link}/>'
    side = min(size) * 3 // 4
    face = shapes.svg(f'<g transform="rotate(-45 50 50)">{chain}</g>', (side, side))
    card = _blank(size, BACK, theme.PAPER, theme.PAPER_EDGE)
    return stacked(card, Layer(face, (size[0] / 2, size[1] * 0.48)))


@remembered
def chip(label: str, size: int, colour: str = theme.CHIP_ONE) -> Picture:
    notch = f'x="40" y="1" width="20" height="14" fill="{colour}"'
    body = (
        f'<circle cx="50" cy="50" r="50" fill="{theme.PAPER}"/>'
        + "".join(f'<rect {notch} transform="rotate({45 * n} 50 50)"/>' for n in range(8))
        + f'<circle cx="50" cy="50" r="39" fill="{colour}"/>'
    )
    face = lettering(label, max(28, size // 2), "#ffffff", size * 3 // 4)
    return stacked(shapes.svg(body, (size, size)), face)
