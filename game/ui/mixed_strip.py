"""The strip at a table of different devices: each action once, after everyone's buttons for it."""

from collections.abc import Sequence
from itertools import chain

from game.config.language import N_, _
from game.controls.gestures import Mode
from game.controls.presses import Action, Kind
from game.controls.seats import Seat
from game.engine.pictures import Picture
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import badge
from game.ui.art.marks import SIZE, STANDARD_PAD, Family, lowered, marks_for
from game.ui.brush import LEFT, Brush
from game.ui.motion import Point
from game.ui.text.lettering import lettering

Holders = dict[tuple[Family, Mode], list[Seat]]
# Buttons and whether they are held, with the seats that do something that way.
Ways = dict[tuple[tuple[Picture, ...], str], list[Seat]]
# Pictures, each with the gap before it.
Row = list[tuple[Picture, int]]

LOW_PX = 31
ENTRY_GAP_PX, TRAY_MARGIN_PX = 44, 12
# The lower line has a pixel to spare in the safe area, since Windows draws a “y” that much longer.
LINES_Y = (theme.STRIP_Y - 28, theme.STRIP_Y + 7)
HOLDS = {"Hold": N_("hold"), "Hold 3 s": N_("hold 3 s")}
# For each kind, the kinds whose players could take its buttons for their own.
MISTAKEN_BY = {
    Kind.PAD: (Kind.PAD,),
    Kind.KEYS: (Kind.KEYS, Kind.CABINET),
    Kind.CABINET: (Kind.KEYS, Kind.CABINET),
    Kind.ONE_BUTTON: (Kind.HANDSET,),
}


def draw_mixed_strip(
    brush: Brush,
    prompts: Sequence[tuple[tuple[Action, ...], str]],
    holders: Holders,
    most_lines: int,
) -> int:
    """On one line if it fits, or else on low ones. The last prompts go if they must.

    Gives the number of lines.
    """

    def entries(height: int, *, is_terse: bool = False) -> list[Row]:
        size = brush.type_size(30) if height == SIZE else theme.SMALL
        ink = brush.colour(theme.CALL)
        return [
            [*_buttons(brush, ways, holders, height), (lettering(_(does), size, ink), 12)]
            for actions, does in prompts
            if (ways := _ways(actions, holders, is_terse=is_terse))
        ]

    if _fits(line := entries(SIZE)):
        _draw_line(brush, line, theme.STRIP_Y, SIZE + 8)
        return 1
    lines = _broken(low := entries(LOW_PX), most_lines)
    if not all(entry in chain(*lines) for entry in low[:-1]):
        lines = _broken(entries(LOW_PX, is_terse=True), most_lines)
    for line, y in zip(lines, LINES_Y if len(lines) > 1 else (theme.STRIP_Y,), strict=True):
        _draw_line(brush, line, y, LOW_PX + 3)
    return len(lines)


def _draw_line(brush: Brush, entries: list[Row], y: int, height: int) -> None:
    """Each action has a tray, which shows where its buttons end and the next one's begin."""
    x = theme.MIDDLE - width_of(list(chain(*entries))) / 2
    for entry in entries:
        width = width_of(entry)
        if not brush.access.high_contrast:
            tray = shapes.slab(
                (width + 2 * TRAY_MARGIN_PX, height), brush.colour(theme.PANEL), height // 2
            )
            brush.put(tray, (x - TRAY_MARGIN_PX, y), LEFT)
        draw_row(brush, entry, (x + width / 2, y))
        x += width + ENTRY_GAP_PX


def draw_row(brush: Brush, row: Row, at: Point) -> None:
    x = at[0] - width_of(row) / 2
    for number, (picture, gap) in enumerate(row):
        x += gap if number else 0
        x += brush.put(picture, (x, at[1]), LEFT)[2]


def width_of(row: Row) -> int:
    return sum(picture.width + gap for picture, gap in row) - (row[0][1] if row else 0)


def _fits(entries: list[Row]) -> bool:
    return width_of(list(chain(*entries))) <= theme.SAFE.w


def _broken(entries: list[Row], most_lines: int) -> list[list[Row]]:
    """Each goes on the first line with room for it."""
    lines: list[list[Row]] = [[] for _y in LINES_Y[:most_lines]]
    for entry in entries:
        next((line for line in lines if _fits([*line, entry])), []).append(entry)
    return lines if lines[-1] else lines[:1]


def _ways(actions: tuple[Action, ...], holders: Holders, *, is_terse: bool) -> Ways:
    """Buttons that look the same count once. Tersely, a d-pad stands for each set's aim keys."""
    ways: Ways = {}
    for (family, mode), seats in holders.items():
        marks, how = marks_for(family, actions, mode)
        if is_terse and family.kind is Kind.KEYS and len(marks) > 1:
            marks, how = marks_for(STANDARD_PAD, actions, mode)
        if marks:
            ways.setdefault((tuple(marks), how), []).extend(seats)
    return ways


def _buttons(brush: Brush, ways: Ways, holders: Holders, height: int) -> Row:
    """Those that need no bug beside them come first, and among them one “hold” does for all."""
    row: Row = []
    said = ""
    for buttons, how in sorted(ways, key=lambda way: (_owners(ways[way], holders), way[1])):
        pictures = [badge(bug, LOW_PX) for bug in _owners(ways[buttons, how], holders)]
        if how and (pictures or how != said):
            said = how
            pictures.append(lettering(_(HOLDS[how]), theme.SMALL, brush.colour(theme.QUIET)))
        pictures += [each if height == SIZE else lowered(each, height) for each in buttons]
        gap, within = 12 if row else ENTRY_GAP_PX, 8 if how else 4
        row += [(picture, within if number else gap) for number, picture in enumerate(pictures)]
    return row


def _owners(seats: list[Seat], holders: Holders) -> list[int]:
    """Their bugs, if anyone else might think that these buttons were theirs."""
    alike = {kind for seat in seats for kind in MISTAKEN_BY.get(seat.controller.kind, ())}
    others = (seat for seat in chain(*holders.values()) if seat not in seats)
    is_unclear = any(seat.controller.kind in alike for seat in others)
    return [seat.bug for seat in seats] if is_unclear else []
