"""A hand of cards, fanned out in front of its bug, and how the cards travel when it changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.pictures import Picture
from game.engine.sprites import Area
from game.linkity.views import PlayerView
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.cards import card_back, held_card
from game.ui.brush import Brush
from game.ui.motion import LONG_AGO, Point, between, ease_out
from game.ui.remembered import remembered

GAP = 2
# How much of a card's width its neighbour leaves in sight. Each is allowed a little more,
# which keeps a full hand apart from the next one.
SHOWN, ALLOWED = 0.8, 0.845
# The ends of a fan drop by so many pixels, and turn by so many degrees.
ARCH, FAN = 16, 6
WIDEST = 112
# Cards grow no larger as a hand empties.
USUAL_HAND = 7
NARROWEST_IN_ONE_ROW = 52
# Past this many cards, twins are stacked under a count.
MOST_SPREAD = 22
LIFT = 18
DEAL_S = 0.9
FACE_DOWN = "?"
HEARTBEAT_S = 0.9
RAYS = 14


class Slot(NamedTuple):
    letter: str
    at: Point
    size: tuple[int, int]
    twins: int
    angle: int = 0


class HandStyle(NamedTuple):
    aim: str | None
    colour: str
    is_dim: bool


def slots_of(player: PlayerView, box: Area) -> tuple[Slot, ...]:
    return lay_out(FACE_DOWN * player.cards if player.hand is None else player.hand, box)


@remembered
def lay_out(hand: str, box: Area) -> tuple[Slot, ...]:
    """A fan, in which each card covers the edge of the last. A large hand lies in two rows."""
    area = Rect(box)
    letters = hand if len(hand) <= MOST_SPREAD else "".join(sorted(set(hand)))
    rows = 1 if _widest(len(letters), area) >= NARROWEST_IN_ONE_ROW else 2
    per_row = max(1, -(-len(letters) // rows))
    height = (area.h - GAP * (rows - 1)) // rows
    width = min(_widest(max(per_row, USUAL_HAND), area), WIDEST, max(56, height * 3 // 4))
    height = min(height, width * 3 // 2)
    slots = []
    for number, letter in enumerate(letters):
        row, column = divmod(number, per_row)
        aside = column - (min(per_row, len(letters) - row * per_row) - 1) / 2
        bend = aside / max(per_row, USUAL_HAND) * 2 * (rows == 1)
        x = area.centerx + aside * width * SHOWN
        y = area.top + height / 2 + row * (height + GAP) + ARCH * bend**2
        twins = 1 if letters is hand else hand.count(letter)
        slots.append(Slot(letter, (x, y), (width, height), twins, round(-FAN * bend)))
    return tuple(slots)


def _widest(cards: int, area: Rect) -> int:
    return int(area.w / (1 + ALLOWED * (cards - 1)))


@dataclass(frozen=True)
class _Journey:
    start: Point
    since: float
    is_new: bool


class Hand:
    def __init__(self) -> None:
        self._slots: tuple[Slot, ...] = ()
        self._journeys: list[_Journey] = []
        self._moved_at, self._settles_in_s = LONG_AGO, 0.0

    def place_of(self, letter: str) -> Slot | None:
        return _first(self._slots, letter) or _first(self._slots, FACE_DOWN)

    def move_to(self, slots: tuple[Slot, ...], now: float, deck: Point, delay_s: float) -> None:
        """Cards that stay slide to their new places, and new ones fly in from the deck."""
        if slots == self._slots:
            return
        before, self._slots, self._journeys = list(self._slots), slots, []
        for slot in slots:
            if old := _first(before, slot.letter) or _first(before, FACE_DOWN):
                before.remove(old)
                self._journeys.append(_Journey(old.at, now, is_new=False))
            else:
                self._journeys.append(_Journey(deck, now + delay_s, is_new=True))
                delay_s += min(0.14, DEAL_S / len(slots))
        self._moved_at, self._settles_in_s = now, delay_s + theme.MOVE_S

    def draw(self, brush: Brush, slots: tuple[Slot, ...], style: HandStyle) -> None:
        aimed = _first(slots, style.aim)
        if slots != self._slots or brush.progress(self._moved_at, self._settles_in_s) == 1:
            for slot in sorted(slots, key=lambda slot: not _is_tall(slot) and slot is aimed):
                _draw_card(brush, slot, slot.at, style, slot is aimed)
            return
        for slot, journey in zip(slots, self._journeys, strict=True):
            progress = ease_out(brush.progress(journey.since))
            if progress or not journey.is_new:
                at = between(journey.start, slot.at, progress)
                _draw_card(brush, slot, at, style, slot is aimed)


def _first(slots: Sequence[Slot], letter: str | None) -> Slot | None:
    return next((slot for slot in slots if slot.letter == letter), None)


def _is_tall(slot: Slot) -> bool:
    return slot.size[1] > 70


def _draw_card(brush: Brush, slot: Slot, at: Point, style: HandStyle, is_aimed: bool) -> None:
    x, y = at
    width, height = slot.size
    is_tall = _is_tall(slot)
    y -= (LIFT if is_tall else LIFT / 2) * is_aimed
    if slot.letter == FACE_DOWN:
        brush.put(card_back(slot.size), (x, y), angle=slot.angle)
    else:
        face = held_card(
            slot.letter, slot.size, style.colour, is_aimed=is_aimed, is_dim=style.is_dim
        )
        brush.put(face, (x, y), angle=slot.angle)
    if is_aimed and not is_tall:  # In two rows it has little room to rise.
        brush.put(shapes.arrow(12, theme.INK, "up"), (x - 3, y + height / 2 - 7))
    if slot.twins > 1:
        corner = (x + width / 2 - 16, y - height / 2 + 6)
        brush.put(shapes.disc(22, theme.CHIP_ONE), corner)
        brush.put(brush.label(str(slot.twins), 15), corner)


def draw_heartbeat(brush: Brush, slot: Slot) -> None:
    """Rays behind a last card, which throb."""
    size = round(slot.size[1] * 1.7) + 8 * round(1.5 * brush.sway(HEARTBEAT_S))
    brush.put(_rays(size), (slot.at[0], slot.at[1] + slot.size[1] * 0.12))


@remembered
def _rays(size: int) -> Picture:
    tips = (Vector2(48 if n % 2 else 33, 0).rotate(n * 180 / RAYS) for n in range(2 * RAYS))
    points = " ".join(f"{50 + x:.1f},{31 + y * 0.62:.1f}" for x, y in tips)
    star = f'<polygon points="{points}" fill="{theme.CALL}" stroke="{theme.CHIP_ONE}"'
    return shapes.svg(f'{star} stroke-width="2.5"/>', (size * 5 // 4, size * 31 // 40), (100, 62))
