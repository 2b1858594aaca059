"""How the lobby looks: a ring of eight seats round the choices that the table shares."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.controls.device import Keyboard
from game.controls.presses import Action, Button, Kind, Mode
from game.controls.seats import MOST_SEATS, Seat, Seats
from game.engine.canvas import Box
from game.ui import shapes, theme
from game.ui.badges import badge, colour_of, counted, draw_seat, name_of
from game.ui.brush import LEFT, RIGHT, Brush
from game.ui.lettering import lettering
from game.ui.marks import STANDARD_PAD, Family, device_name, family_of, mark, marks_for
from game.ui.menu import Item, draw_item
from game.ui.motion import LONG_AGO, hop
from game.ui.ring import ring_boxes

HEADLINE_AT = (theme.MIDDLE, 326)
SHARED = Rect(640, 388, 640, 352)
BADGE = 132


@dataclass
class Place:
    """What a seat is doing in the lobby."""

    is_ready: bool = False
    cursor: int = 0
    pressed_at: float = LONG_AGO


def shared_boxes(count: int) -> list[Rect]:
    pitch = min(78, SHARED.h // count)
    return [
        Rect(SHARED.x, SHARED.y + 10 + row * pitch, SHARED.w, pitch - 10) for row in range(count)
    ]


def draw_shared(
    brush: Brush, items: list[Item], cursors: dict[int, list[Seat]], pointed_at: int | None
) -> None:
    for row, (item, box) in enumerate(zip(items, shared_boxes(len(items)), strict=True)):
        draw_item(brush, item, box, row in cursors or row == pointed_at)
        for number, seat in enumerate(cursors.get(row, ())):
            brush.put(badge(seat.bug, 50), (box.x - 22 - 3 * number, box.centery))


def draw_seat_card(
    brush: Brush, number: int, seat: Seat, place: Place, own: list[Item], shared: list[Item]
) -> None:
    box, colour = Rect(ring_boxes(MOST_SEATS)[number]), colour_of(seat)
    brush.panel(box, rim=colour if place.is_ready else "")
    lift = 18 * hop(0.15 + 0.85 * brush.progress(place.pressed_at, 0.25))
    draw_seat(brush, seat, (box.x + 22 + BADGE / 2, box.centery - lift), BADGE)
    column = Rect(box.x + BADGE + 42, box.y, box.w - BADGE - 62, box.h)
    brush.text(name_of(seat), (column.x, box.y + 42), 40, colour, LEFT, column.w - 44)
    brush.text(str(number + 1), (column.right, box.y + 42), 30, theme.QUIET, RIGHT)
    row = Rect(column.x, box.y + 76, column.w, 54)
    if seat.is_away or place.is_ready:
        words, ink = ("Unplugged", theme.BAD) if seat.is_away else ("Ready!", theme.GOOD)
        brush.text(words, (row.x, row.centery), 40, ink, LEFT)
    else:
        _draw_own_item(brush, [*own, *shared][place.cursor], row, colour)
    if seat.handicap:
        more = f"{counted(abs(seat.handicap), 'card')} {'more' if seat.handicap > 0 else 'fewer'}"
        brush.text(more, (column.x, box.y + 168), theme.SMALL, theme.QUIET, LEFT, column.w)
    else:
        _draw_device(brush, seat, (column.x, box.y + 168), column.w)


def _draw_own_item(brush: Brush, item: Item, row: Rect, colour: str) -> None:
    brush.panel(row, colour, radius=18, lip=4)
    words = f"{item.label}: {item.value}" if 0 < len(item.value) < 3 else item.label
    brush.text(words, row.center, 32, theme.INK, width=row.w - 70)
    if item.adjust:
        brush.put(shapes.arrow(18, theme.INK, "left"), (row.x + 20, row.centery))
        brush.put(shapes.arrow(18, theme.INK, "right"), (row.right - 20, row.centery))


def _draw_device(brush: Brush, seat: Seat, at: tuple[int, int], width: int) -> None:
    brush.text(device_name(seat.controller), at, theme.SMALL, theme.QUIET, LEFT, width)


def draw_empty_seats(brush: Brush, seats: Seats, keyboard: Keyboard | None) -> None:
    """The first invites a pad, and the others each show a free set of keys."""
    offers: list[Family | None] = [STANDARD_PAD]
    if keyboard:
        free = [c for c in keyboard.controllers if c.has_directions and not seats.of(c)]
        offers += [*map(family_of, free[:5]), None]
    boxes = ring_boxes(MOST_SEATS)[len(seats) :]
    for box, family in zip(boxes, [*offers, *[STANDARD_PAD] * MOST_SEATS], strict=False):
        brush.still(_draw_empty_seat, box, family)


def _draw_empty_seat(brush: Brush, box: Box, family: Family | None) -> None:
    area = Rect(box)
    brush.put(shapes.outline(area.size, brush.colour(theme.RAISED), theme.RADIUS, 4), area.center)
    if family is None:
        words = "Or press any spare key or button, and play with that alone"
        brush.paragraph(words, area.inflate(-60, -30), 30, theme.QUIET)
    elif family.kind is Kind.PAD:
        _draw_row(
            brush,
            [mark("xbox", Button.A, "pad:a"), "or", mark("", Button.RED, ""), "to join"],
            area.move(0, -26),
        )
        brush.text("on a pad or a buzzer", (area.centerx, area.centery + 34), 30, theme.QUIET)
    else:

        def keys(*actions: Action) -> list[Surface]:
            return marks_for(family, actions, Mode.WAIT)[0]

        _draw_row(brush, [*keys(Action.CONFIRM), "to join and buzz"], area.move(0, -60))
        moves = keys(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
        _draw_row(brush, [*moves, "move"], area)
        _draw_row(
            brush,
            [*keys(Action.CHALLENGE), "challenge", *keys(Action.BACK), "back"],
            area.move(0, 60),
        )


def _draw_row(brush: Brush, parts: list[Surface | str], area: Rect) -> None:
    pictures = [
        lettering(f" {p} ", 28, brush.colour(theme.QUIET)) if isinstance(p, str) else p
        for p in parts
    ]
    x = area.centerx - sum(picture.width + 4 for picture in pictures) / 2
    for picture in pictures:
        x += brush.put(picture, (x, area.centery), LEFT)[2] + 4
