"""The played cards in the middle of the table."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from game.controls.seats import Seats
from game.linkity.rules.state import Card
from game.linkity.view.hand import Slot
from game.ui import shapes, theme
from game.ui.badges import badge
from game.ui.brush import Brush
from game.ui.cache import cached
from game.ui.cards import card_face, word_card
from game.ui.lettering import lettering
from game.ui.motion import LONG_AGO, between, ease_out

CARD = (168, 232)
WORD_CARD = (410, 176)
FAN = (-104, 8)
BENEATH_PERCENT = 74
# Each bug throws at its own angle. Turning a picture is slow, so it is done once for each.
TILTS = (-3, 4, -5, 2, 5, -2, 3, -4)


@cached
def _blank(bug: int, has_word: bool) -> Surface:
    colour = theme.BUGS[bug].colour
    face = word_card("", WORD_CARD, colour) if has_word else card_face("", CARD, colour)
    picture = shapes.blank((face.width + 44, face.height + 44))
    picture.blit(face, (22, 22))
    picture.blit(badge(bug, 66))
    return shapes.turned(picture, TILTS[bug] * (0.6 if has_word else 1))


@cached
def _played(letter: str, word: str | None, bug: int) -> Surface:
    picture = _blank(bug, bool(word)).copy()
    if word:
        face = shapes.turned(
            lettering(word.capitalize(), 88, theme.INK, WORD_CARD[0] - 52), TILTS[bug] * 0.6
        )
    else:
        face = shapes.turned(lettering(letter, 134, theme.INK), TILTS[bug])
    picture.blit(face, face.get_rect(center=(picture.width / 2, picture.height / 2 - 6)))
    return picture


class PileView:
    """Letters fan out to the left. Words are too wide for that, and lie on top of each other."""

    def __init__(self, seats: Seats, y: int, *, has_words: bool) -> None:
        self._seats = seats
        self._has_words = has_words
        self._size = WORD_CARD if has_words else CARD
        self._top_at = (822 if has_words else 926, y)
        self._thrown_from: Slot | None = None
        self._thrown_at = LONG_AGO
        for seat in seats:
            _blank(seat.bug, has_words)  # Before the round, and not in it.

    def throw(self, slot: Slot | None, now: float) -> None:
        self._thrown_from, self._thrown_at = slot, now

    def rehearse(self, pile: tuple[Card, ...], letter: str, bug: int) -> Iterator[Surface]:
        """The pictures that the next throw will need."""
        yield _played(letter, None, bug)
        for top in pile[-1:]:
            picture = _played(top.letter, None, self._seats[top.seat].bug)
            yield shapes.scaled(picture, BENEATH_PERCENT)

    def draw(self, brush: Brush, pile: tuple[Card, ...]) -> None:
        progress = ease_out(brush.progress(self._thrown_at))
        shown = pile[-2:] if self._has_words else pile[-3:]
        if not pile:
            brush.put(shapes.outline(self._size, theme.RAISED, 24, 6), self._top_at)
        for depth, card in reversed(list(enumerate(reversed(shown)))):
            picture = _played(card.letter, card.word, self._seats[card.seat].bug)
            if depth:
                self._draw_beneath(brush, picture, depth - 1 + progress)
            elif progress < 1 and self._thrown_from:
                self._draw_in_flight(brush, picture, self._thrown_from, progress)
            else:
                brush.put(picture, self._top_at)

    def _draw_beneath(self, brush: Brush, picture: Surface, back: float) -> None:
        x, y = self._top_at
        if self._has_words:
            brush.put(picture, (x, y))
        else:
            brush.put(
                shapes.scaled(picture, BENEATH_PERCENT), (x + FAN[0] * back, y + FAN[1] * back)
            )

    def _draw_in_flight(self, brush: Brush, picture: Surface, slot: Slot, progress: float) -> None:
        """It grows by the rough, quick scaling, which at that speed nobody can see."""
        small = slot.size[0] / self._size[0]
        if progress < 0.9:
            picture = pygame.transform.scale_by(picture, small + (1 - small) * progress / 0.9)
        brush.put(picture, between(slot.at, self._top_at, progress))
