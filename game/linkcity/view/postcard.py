"""The finished city as a postcard."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.linkcity.level import Cell
from game.linkcity.rules.ranks import tier_for
from game.linkcity.rules.state import Game
from game.linkcity.view import art, tiles
from game.linkcity.view.camera import ZOOMS_PX
from game.linkcity.view.ladder import ICONS
from game.linkcity.view.squares import TREE_SHARE, spot_of
from game.linkcity.view.terrain import Painter
from game.ui import shapes, theme
from game.ui.badges import badge
from game.ui.lettering import lettering
from game.ui.motion import Point
from game.ui.phrases import counted

SIZE = (2400, 1350)
PHOTO = Rect(44, 44, 1660, 1262)
NOTE_X = (PHOTO.right + SIZE[0]) // 2
NOTE_PX = SIZE[0] - PHOTO.right - 70
ART_PX = ZOOMS_PX[0]
LARGEST_CELL_PX = 220
MESSAGE = "#c22f45"

Placed = list[tuple[Surface, Point]]


def postcard(
    game: Game, heart: Collection[Cell], ground: Painter, title: str, bugs: Sequence[int]
) -> Callable[[], Surface]:
    """Gathers copies of its pictures now, since the shared ones belong to the loop's thread.

    What it gives back puts them together, on any thread.
    """
    city = game.city
    left, top, right, bottom = (
        end(axis) for end in (min, max) for axis in zip(*heart, strict=True)
    )
    across, down = right - left + 1.7, bottom - top + 1.7
    cell_px = max(1, int(min(PHOTO.w / across, PHOTO.h / down, LARGEST_CELL_PX)))
    middle = ((left + right) / 2, (top + bottom) / 2)
    things: Placed = [
        (tiles.face(place, ART_PX, closed).copy(), cell)
        for cell, place, closed in city.tiles
        if cell in heart
    ]
    kinds = [art.tree(kind, round(ART_PX * TREE_SHARE)).copy() for kind in range(len(art.CROWNS))]
    things += [(kinds[art.kind_of(t)], spot_of(t)) for t in city.trees if t.near in heart]
    note = [(picture.copy(), at) for picture, at in _note(game, title, bugs)]
    return partial(_compose, ground, middle, cell_px, things, note)


def _note(game: Game, title: str, bugs: Sequence[int]) -> Placed:
    holes = (
        f'<circle cx="{x}" cy="{y}" r="3.5" fill="{theme.PAPER}"/>'
        for along in range(5, 96, 10)
        for x, y in ((along, 5), (along, 95), (5, along), (95, along))
    )
    stamp = (
        f'<rect x="5" y="5" width="90" height="90" fill="{theme.CALL}"/>{"".join(holes)}'
        '<rect x="14" y="14" width="72" height="72" fill="#bfe6ff"/>'
    )
    lines = (
        ("Greetings from", 64, theme.INK, 470),
        (game.rank, 116, MESSAGE, 584),
        (counted(game.trees, "tree"), 88, "#23784a", 850),
        (title, 60, theme.INK, 960),
        ("Link Night", 56, "#6a6394", 1262),
    )
    pitch = min(124, (NOTE_PX - 100) // max(1, len(bugs) - 1))
    return [
        (shapes.svg(stamp, (330, 330)), (NOTE_X, 220)),
        (shapes.emoji(ICONS[tier_for(game.trees, game.ranks)], 240), (NOTE_X, 220)),
        *((art.tree(kind, 110), (NOTE_X + 120 * (kind - 1), 735)) for kind in range(3)),
        *((lettering(words, size, ink, NOTE_PX), (NOTE_X, y)) for words, size, ink, y in lines),
        *(
            (badge(bug, 110), (NOTE_X + (number - (len(bugs) - 1) / 2) * pitch, 1110))
            for number, bug in enumerate(bugs)
        ),
    ]


def _compose(ground: Painter, middle: Point, cell_px: int, things: Placed, note: Placed) -> Surface:
    card = Surface(SIZE, 0, 32)
    card.fill(theme.PAPER)
    photo = card.subsurface(PHOTO)
    photo.fill(theme.NIGHT)
    hall_x, hall_y = PHOTO.w / 2 - middle[0] * cell_px, PHOTO.h / 2 - middle[1] * cell_px
    ground.draw_once(photo, (round(hall_x - cell_px / 2), round(hall_y - cell_px / 2)), cell_px)
    for picture, (x, y) in things:
        fitted = pygame.transform.smoothscale_by(picture, cell_px / ART_PX)
        photo.blit(fitted, fitted.get_rect(center=(hall_x + x * cell_px, hall_y + y * cell_px)))
    for picture, at in note:
        card.blit(picture, picture.get_rect(center=at))
    return card
