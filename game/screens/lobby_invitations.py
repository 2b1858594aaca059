"""The lobby's empty seats, each of which shows a way to join."""

from pygame import Rect, Surface

from game.controls.device import Keyboard
from game.controls.presses import Action, Button, Kind, Mode
from game.controls.seats import MOST_SEATS, Seats
from game.engine.canvas import Box
from game.ui import shapes, theme
from game.ui.badges import badge
from game.ui.brush import LEFT, Brush
from game.ui.lettering import lettering
from game.ui.marks import STANDARD_PAD, Family, family_of, mark, marks_for
from game.ui.ring import ring_boxes

KEY_SETS_FIRST = 3


def draw_empty_seats(brush: Brush, seats: Seats, keyboard: Keyboard | None) -> None:
    """The first invites a pad, and the others each show a free set of keys or a single button."""
    offers: list[Family | None] = [STANDARD_PAD]
    if keyboard:
        free = [family_of(c) for c in keyboard.controllers if c.has_directions and not seats.of(c)]
        offers += [*free[:KEY_SETS_FIRST], None, *free[KEY_SETS_FIRST:]]
    offers += [STANDARD_PAD] * MOST_SEATS
    boxes = ring_boxes(MOST_SEATS)[len(seats) :]
    for box, family, bug in zip(boxes, offers, seats.free_bugs, strict=False):
        brush.still(_draw_empty_seat, box, family, bug)


def _draw_empty_seat(brush: Brush, box: Box, family: Family | None, bug: int) -> None:
    area = Rect(box)
    brush.panel(area, theme.NIGHT, lip=0)
    brush.put(shapes.outline(area.size, brush.colour(theme.RAISED), theme.RADIUS, 3), area.center)
    if family is None:
        words = "Or press any spare key or button, and play with that alone"
        brush.paragraph(words, area.inflate(-60, -30), 30, theme.QUIET)
    elif family.kind is Kind.PAD:
        brush.put(badge(bug, 112), (area.x + 84, area.centery), opacity=0.4)
        beside = Rect(area.x + 140, area.y, area.w - 150, area.h)
        buttons: list[Surface | str] = [
            mark("xbox", Button.A, "pad:a"),
            "or",
            mark("", Button.RED, ""),
            "to join",
        ]
        _draw_row(brush, buttons, beside.move(0, -26))
        at = (beside.centerx, beside.centery + 34)
        brush.text("on a pad or a buzzer", at, theme.SMALL, theme.QUIET, width=beside.w)
    else:
        _draw_keys(brush, family, area)


def _draw_keys(brush: Brush, family: Family, area: Rect) -> None:
    def keys(*actions: Action) -> list[Surface]:
        return marks_for(family, actions, Mode.WAIT)[0]

    _draw_row(brush, [*keys(Action.CONFIRM), "to join and buzz"], area.move(0, -60))
    _draw_row(brush, [*keys(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT), "move"], area)
    others: list[Surface | str] = [*keys(Action.CHALLENGE), "challenge", *keys(Action.BACK), "back"]
    _draw_row(brush, others, area.move(0, 60))


def _draw_row(brush: Brush, parts: list[Surface | str], area: Rect) -> None:
    """The last word is left out if there is no room for it."""
    ink = brush.colour(theme.QUIET)
    pictures = [lettering(f" {p} ", theme.SMALL, ink) if isinstance(p, str) else p for p in parts]
    if sum(picture.width + 4 for picture in pictures) > area.w - 16:
        pictures.pop()
    x = area.centerx - sum(picture.width + 4 for picture in pictures) / 2
    for picture in pictures:
        x += brush.put(picture, (x, area.centery), LEFT)[2] + 4
