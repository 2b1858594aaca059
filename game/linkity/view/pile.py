"""The played cards in the middle of the table."""

from pygame import Surface

from game.controls.seats import Seats
from game.linkity.rules.state import Card
from game.linkity.view.hand import Slot
from game.ui import shapes, theme
from game.ui.badges import badge
from game.ui.brush import Brush
from game.ui.cache import cached
from game.ui.cards import card_face
from game.ui.motion import LONG_AGO, Point, between, ease_out

CARD = (168, 232)
SPREAD = 104
SHOWN = 3
TILTS = (-3, 4, -5, 2, 5, -2)


@cached
def played_card(letter: str, bug: int) -> Surface:
    picture = shapes.blank((CARD[0] + 44, CARD[1] + 44))
    picture.blit(card_face(letter, CARD, theme.BUGS[bug].colour), (22, 22))
    picture.blit(badge(bug, 66))
    return picture


class PileView:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._thrown_from: Slot | None = None
        self._thrown_at = LONG_AGO

    def throw(self, slot: Slot | None, now: float) -> None:
        self._thrown_from, self._thrown_at = slot, now

    def draw(self, brush: Brush, pile: tuple[Card, ...], top_at: Point) -> None:
        progress = ease_out(brush.progress(self._thrown_at))
        if not pile:
            brush.put(shapes.outline(CARD, theme.RAISED, 24, 6), top_at)
        first = max(0, len(pile) - SHOWN - (progress < 1))
        for number, card in enumerate(pile[first:], first):
            depth = len(pile) - 1 - number
            picture = played_card(card.letter, self._seats[card.seat].bug)
            tilt = TILTS[number % len(TILTS)]
            if depth == 0 and progress < 1 and self._thrown_from:
                small = self._thrown_from.size[0] / CARD[0]
                flying = shapes.turned(
                    picture, tilt + 25 * (1 - progress), small + (1 - small) * progress
                )
                brush.put(flying, between(self._thrown_from.at, top_at, progress))
                continue
            back = max(0.0, depth - 1 + progress)
            at = (top_at[0] - SPREAD * back, top_at[1] + 8 * back)
            resting = shapes.tilted(picture, tilt, 0.74 if depth else 1.0)
            brush.put(resting, at, opacity=1 - progress if depth == SHOWN else 1)
