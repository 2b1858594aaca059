"""Letter cards and chips."""

from pygame import Surface

from game.ui import shapes, theme
from game.ui.cache import cached
from game.ui.lettering import lettering

DIM_PAPER = "#9a93c4"
DIM_EDGE = "#655e94"
BACK = "#6c4fe0"


@cached
def _blank(size: tuple[int, int], fill: str, rim: str, edge: str) -> Surface:
    width, height = size
    lip = max(3, height // 24)
    rim_px = max(4, width // 17)
    return shapes.fresh_slab(
        (width, height - lip), fill, max(8, width // 7), rim, rim_px, edge, lip
    )


@cached
def card_face(
    letter: str, size: tuple[int, int], rim: str = "", *, is_dim: bool = False
) -> Surface:
    width, height = size
    paper, edge = (DIM_PAPER, DIM_EDGE) if is_dim else (theme.PAPER, theme.PAPER_EDGE)
    card = _blank(size, paper, rim, shapes.mix(rim, theme.INK, 0.4) if rim else edge).copy()
    type_size = max(30, min(width * 4 // 5, height * 3 // 4))
    face = lettering(letter, type_size, theme.INK, width - 4)
    card.blit(face, face.get_rect(center=(width / 2, height * 0.47)))
    return card


@cached
def word_card(word: str, size: tuple[int, int], rim: str) -> Surface:
    width, height = size
    edge = shapes.mix(rim, theme.INK, 0.4)
    card = shapes.fresh_slab((width, height - 9), theme.PAPER, 26, rim, 10, edge, 9)
    face = lettering(word.capitalize(), height // 2, theme.INK, width - 52)
    card.blit(face, face.get_rect(center=(width / 2, height * 0.47)))
    return card


@cached
def card_back(size: tuple[int, int]) -> Surface:
    card = _blank(size, BACK, theme.PAPER, theme.PAPER_EDGE).copy()
    link = 'y="36" width="46" height="28" rx="14" fill="none" stroke-width="9"'
    chain = f'<rect x="11" stroke="{theme.CALL}" {link}/><rect x="43" stroke="#fff" {link}/>'
    side = min(size) * 3 // 4
    face = shapes.svg(f'<g transform="rotate(-45 50 50)">{chain}</g>', (side, side))
    card.blit(face, face.get_rect(center=(size[0] / 2, size[1] * 0.48)))
    return card


@cached
def chip(label: str, size: int, colour: str = theme.CHIP_ONE) -> Surface:
    notch = f'x="40" y="1" width="20" height="14" fill="{colour}"'
    body = (
        f'<circle cx="50" cy="50" r="50" fill="{theme.PAPER}"/>'
        + "".join(f'<rect {notch} transform="rotate({45 * n} 50 50)"/>' for n in range(8))
        + f'<circle cx="50" cy="50" r="39" fill="{colour}"/>'
    )
    picture = shapes.fresh_svg(body, (size, size))
    face = lettering(label, max(28, size // 2), "#ffffff", size * 3 // 4)
    picture.blit(face, face.get_rect(center=(size / 2, size / 2)))
    return picture
