"""A list of things to do, which any device can work: pad, keys, handset, one button or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.config.language import N_
from game.controls.controller import Controller, Press
from game.controls.hub import Pointer
from game.controls.presses import Action
from game.engine.speaker import Speaker
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import badge, token
from game.ui.art.planks import WOOD, plank
from game.ui.brush import CORNER, LEFT, Brush
from game.ui.layout import columns
from game.ui.motion import LONG_AGO, ease_out
from game.ui.prompts import ACROSS, CONFIRM, SIDEWAYS, THROUGH, Prompt, Prompts

ROW_PX = 74
GAP_PX = 10
VALUE_PX = 430
ARROW_INSET = 28


@dataclass(frozen=True)
class Item:
    """Either a thing to do, or a value with a way to `adjust` it a step up or down."""

    label: str
    do: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    about: str = ""
    icon: str = ""
    # What code knows it by, since its label is in the players' language.
    id: str = ""
    # A phone never reaches the options, and never writes a file.
    is_for_phones: bool = True
    # Whose face stands in place of an icon.
    bug: int | None = None

    def confirm(self) -> None:
        if self.do:
            self.do()
        elif self.adjust:
            self.adjust(1)


class Menu:
    def __init__(
        self,
        items: Callable[[], Sequence[Item]],
        area: Rect,
        speaker: Speaker,
        *,
        across: bool = False,
    ) -> None:
        self.items = items
        self.index = 0
        self._area = area
        self._speaker = speaker
        self._across = across
        self._first_shown = 0
        # Of the one-button players, the highlight steps only for whoever pressed last.
        self.driver: Controller | None = None
        self._moved = (0, LONG_AGO)

    @property
    def item(self) -> Item:
        items = self.items()
        return items[min(self.index, len(items) - 1)]

    @property
    def prompts(self) -> Prompts:
        change = (Prompt(SIDEWAYS, N_("Change")),) if self.item.adjust else ()
        move = (Prompt(ACROSS if self._across else THROUGH, N_("Move")),) * (len(self.items()) > 1)
        return *move, *change, Prompt(CONFIRM, N_("Choose") if self.item.do else N_("Next"))

    def press(self, press: Press) -> None:
        action, item = press.action, self.item
        if press.controller.has_one_button and press.is_repeat:
            if press.controller is not self.driver:
                return
        else:
            self.driver = press.controller
        if action in (Action.CONFIRM, Action.START):
            self._speaker.play("confirm")
            item.confirm()
        elif action in SIDEWAYS and item.adjust and not self._across:
            self._speaker.play("move")
            item.adjust(action.step)
        elif action.step and (self._across or action not in SIDEWAYS):
            self._move_to((self.index + action.step) % len(self.items()))

    def point(self, pointer: Pointer) -> None:
        if pointer.wheel:
            self._move_to(max(0, min(self.index - pointer.wheel, len(self.items()) - 1)))
            return
        for index, box in self._boxes(len(self.items())).items():
            if box.collidepoint(pointer.position):
                self._move_to(index)
                if pointer.clicked:
                    self._speaker.play("confirm")
                    click(self.item, box, pointer)
                return

    def draw(self, brush: Brush) -> None:
        items = self.items()
        self.index = min(self.index, len(items) - 1)
        if self._moved[0] != self.index:
            self._moved = (self.index, brush.now)
        grow = 2 * round(6 * ease_out(brush.progress(self._moved[1], theme.QUICK_S)))
        boxes = self._boxes(len(items))
        for index, box in boxes.items():
            self._draw_item(
                brush, index, items[index], box.inflate(grow * (index == self.index), 0)
            )
        if self._first_shown:
            brush.put(shapes.arrow(22, theme.QUIET, "up"), (self._area.centerx, self._area.y - 20))
        if len(items) - 1 not in boxes:
            below = (self._area.centerx, max(box.bottom for box in boxes.values()) + 24)
            brush.put(shapes.arrow(22, theme.QUIET, "down"), below)

    def _move_to(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._speaker.play("move")

    def _draw_item(self, brush: Brush, index: int, item: Item, box: Rect) -> None:
        draw_item(brush, item, box, index == self.index)

    def _boxes(self, count: int) -> dict[int, Rect]:
        area = self._area
        if self._across:
            return dict(enumerate(columns(area, count, 400, 24)))
        rows = min(count, (area.h + GAP_PX) // ROW_PX)
        first = max(self.index - rows + 1, min(self._first_shown, self.index, count - rows))
        self._first_shown = first
        return {
            first + row: Rect(area.x, area.y + row * ROW_PX, area.w, ROW_PX - GAP_PX)
            for row in range(rows)
        }


def click(item: Item, box: Rect, pointer: Pointer) -> None:
    """A click on the left arrow steps back. Anywhere else is a confirm."""
    left_arrows = (box.x + ARROW_INSET, box.right - _value_px(box))
    has_label_beside = item.value and not item.icon
    if item.adjust and abs(pointer.position[0] - left_arrows[bool(has_label_beside)]) < 50:
        item.adjust(-1)
    else:
        item.confirm()


def draw_item(brush: Brush, item: Item, box: Rect, is_lit: bool) -> None:
    draw_plank(brush, box, is_lit)
    colour = theme.INK if is_lit else theme.PAPER
    if item.icon or item.bug is not None:
        picture = token(item.icon, box.h - 12) if item.bug is None else badge(item.bug, box.h - 12)
        brush.put(picture, (box.x + box.h / 2 + 14, box.centery))
    if not item.value:
        brush.text(item.label, box.center, colour=colour, width=box.w - 30)
        if item.adjust:
            draw_arrows(brush, box, theme.INK if is_lit else theme.QUIET)
        return
    value_px = _value_px(box)
    brush.text(item.label, (box.x + 26, box.centery), 32, colour, LEFT, box.w - value_px - 48)
    middle = (box.right - value_px / 2 - 14, box.centery)
    brush.text(item.value, middle, 32, theme.INK if is_lit else theme.CALL, width=value_px - 62)
    if item.adjust:
        span = Rect(box.right - value_px - ARROW_INSET, box.y, value_px + ARROW_INSET, box.h)
        draw_arrows(brush, span, theme.INK if is_lit else theme.QUIET)


def draw_plank(brush: Brush, box: Rect, is_lit: bool, paint: str = WOOD) -> None:
    if brush.access.high_contrast:
        brush.panel(box, theme.CALL if is_lit else theme.PANEL, radius=20, lip=5)
    else:
        brush.put(plank(box.size, theme.CALL if is_lit else paint), box.topleft, CORNER)


def draw_arrows(brush: Brush, box: Rect, colour: str) -> None:
    for way, x in ("left", box.x + ARROW_INSET), ("right", box.right - ARROW_INSET):
        brush.put(shapes.arrow(20, colour, way), (x, box.centery))


def _value_px(box: Rect) -> int:
    return min(VALUE_PX, box.w * 3 // 5)
