"""The played cards in the middle of the table."""

from pygame import Surface

from game.controls.seats import Seats
from game.linkity.rules.state import Card
from game.linkity.view.hand import Slot
from game.ui import shapes, theme
from game.ui.badges import badge
from game.ui.brush import Brush
from game.ui.cache import cached
from game.ui.cards import card_face, word_card
from game.ui.motion import LONG_AGO, between, ease_out

CARD = (168, 232)
WORD_CARD = (410, 176)
TILTS = (-3, 4, -5, 2, 5, -2)


@cached
def played_card(card: Card, bug: int) -> Surface:
    colour = theme.BUGS[bug].colour
    face = (
        word_card(card.word, WORD_CARD, colour)
        if card.word
        else card_face(card.letter, CARD, colour)
    )
    picture = shapes.blank((face.width + 44, face.height + 44))
    picture.blit(face, (22, 22))
    picture.blit(badge(bug, 66))
    return picture


class PileView:
    """Letters fan out to the left. Words are too wide for that, and lie on top of each other."""

    def __init__(self, seats: Seats, y: int, *, has_words: bool) -> None:
        self._seats = seats
        self._size = WORD_CARD if has_words else CARD
        self._top_at = (822 if has_words else 926, y)
        self._fan = (0, 0) if has_words else (-104, 8)
        self._shown, self._lean, self._shrunk = (2, 0.6, 1.0) if has_words else (3, 1.0, 0.74)
        self._thrown_from: Slot | None = None
        self._thrown_at = LONG_AGO

    def throw(self, slot: Slot | None, now: float) -> None:
        self._thrown_from, self._thrown_at = slot, now

    def draw(self, brush: Brush, pile: tuple[Card, ...]) -> None:
        progress = ease_out(brush.progress(self._thrown_at))
        x, y = self._top_at
        if not pile:
            brush.put(shapes.outline(self._size, theme.RAISED, 24, 6), (x, y))
        first = max(0, len(pile) - self._shown - (progress < 1))
        for number, card in enumerate(pile[first:], first):
            depth = len(pile) - 1 - number
            picture = played_card(card, self._seats[card.seat].bug)
            tilt = TILTS[number % len(TILTS)] * self._lean
            if depth == 0 and progress < 1 and self._thrown_from:
                small = self._thrown_from.size[0] / self._size[0]
                # At the end it glides in at full size, which needs no fresh picture.
                grown = small + (1 - small) * progress
                flying = (
                    shapes.turned(picture, tilt + 25 * (1 - progress), grown)
                    if progress < 0.85
                    else shapes.tilted(picture, tilt, 1.0)
                )
                brush.put(flying, between(self._thrown_from.at, (x, y), progress))
                continue
            back = max(0.0, depth - 1 + progress)
            resting = shapes.tilted(picture, tilt, self._shrunk if depth else 1.0)
            at = (x + self._fan[0] * back, y + self._fan[1] * back)
            brush.put(resting, at, opacity=1 - progress if depth == self._shown else 1)
