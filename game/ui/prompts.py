"""The strip at the bottom that shows the buttons that work now."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.config.language import N_, _
from game.controls.controller import Controller
from game.controls.gestures import Mode
from game.controls.presses import Action, Kind
from game.controls.seats import Seat
from game.ui import theme
from game.ui.art.badges import badge, token
from game.ui.art.marks import STANDARD_PAD, Family, family_of, marks_for
from game.ui.brush import Brush
from game.ui.mixed_strip import Holders, Row, draw_mixed_strip, draw_row, width_of
from game.ui.motion import Point
from game.ui.text.lettering import lettering

CONFIRM = (Action.CONFIRM,)
INSIST = (Action.INSIST,)
BACK = (Action.BACK,)
CHALLENGE = (Action.CHALLENGE,)
START = (Action.START,)
UP = (Action.UP,)
DOWN = (Action.DOWN,)
SIDEWAYS = (Action.LEFT, Action.RIGHT)
ACROSS = (*SIDEWAYS, Action.PREVIOUS, Action.NEXT)
THROUGH = (Action.UP, Action.DOWN, Action.PREVIOUS, Action.NEXT)
AROUND = (Action.UP, Action.DOWN, *ACROSS)

HELD = {"Hold": N_("Hold: {action}"), "Hold 3 s": N_("Hold 3 s: {action}")}


class Prompt(NamedTuple):
    actions: tuple[Action, ...]
    does: str


Prompts = tuple[Prompt, ...]


def draw_strip(
    brush: Brush,
    prompts: Prompts,
    seats: Iterable[Seat],
    mode: Callable[[Controller], Mode],
    in_hand: Controller | None = None,
    *,
    most_lines: int = 2,
) -> int:
    """Draws everyone's buttons at once, and gives the number of lines. A phone shows its own.

    `in_hand` is whoever is working a menu, if anyone. They need not have a seat.
    """
    people = [seat for seat in seats if not seat.is_bot]
    holders: Holders = {}
    for seat in people:
        if not seat.controller.has_screen:
            holders.setdefault((family_of(seat.controller), mode(seat.controller)), []).append(seat)
    if in_hand and in_hand.is_connected and in_hand.kind not in (Kind.BOT, Kind.PHONE):
        holders.setdefault((family_of(in_hand), mode(in_hand)), [])
    at = (theme.MIDDLE, theme.STRIP_Y)
    if len(holders) > 1:
        return draw_mixed_strip(brush, prompts, holders, most_lines)
    if holders:
        draw_prompts(brush, prompts, *next(iter(holders)), at)
    elif not people:
        draw_prompts(brush, prompts, STANDARD_PAD, Mode.WAIT, at)
    elif prompts:
        _draw_pointer_to_phones(brush, at)
    return 1


def draw_prompts(
    brush: Brush,
    prompts: Prompts,
    family: Family,
    mode: Mode,
    at: Point,
    bugs: tuple[int, ...] = (),
    width: int = theme.SAFE.w,
) -> None:
    """The prompts come in order of need. The last are left out if there is no room."""
    row: Row = [(badge(bug, 44), -10) for bug in bugs]
    for prompt in prompts:
        marks, how = marks_for(family, prompt.actions, mode)
        words = _(HELD[how], action=_(prompt.does)) if how else _(prompt.does)
        label = lettering(words, brush.type_size(30), brush.colour(theme.PAPER), width)
        entry = [(mark, 6 if number else 44) for number, mark in enumerate(marks)]
        if marks and width_of([*row, *entry, (label, 12)]) <= width:
            row += [*entry, (label, 12)]
    if len(row) > len(bugs):
        draw_row(brush, row, at)


def _draw_pointer_to_phones(brush: Brush, at: Point) -> None:
    words = brush.text(_("The buttons are on your phone"), (at[0] + 30, at[1]), 30)
    brush.put(token("📱", 48), (words.x - 36, at[1]))
