"""A menu of places to go, as painted signs on two posts."""

from pygame import Rect

from game.controls.controller import Press
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.art.planks import WOOD
from game.ui.brush import Brush
from game.ui.layout import columns
from game.ui.menu import Item, Menu, draw_plank
from game.ui.prompts import AROUND, SIDEWAYS, Prompts

PAINTS = ("#6a3fb0", "#a83250", "#1f5fa8", "#26703f", "#9a4a12", "#14686e", "#8f2f86")
TALLEST_PITCH_PX, GAP_PX, BETWEEN_POSTS_PX = 140, 30, 56
# Every other sign is nailed a little to one side.
ASIDE_PX = 10
POST_PX = 34


class Signposts(Menu):
    """The items run down the first post, and then down the second. None has a value."""

    @property
    def prompts(self) -> Prompts:
        move, *others = super().prompts
        return move._replace(actions=AROUND), *others

    def press(self, press: Press) -> None:
        super().press(press)
        if press.action in SIDEWAYS:
            count = len(self.items())
            rows = _rows(count)
            self._move_to(min((self.index + rows) % (2 * rows), count - 1))

    def draw(self, brush: Brush) -> None:
        for post in () if brush.access.high_contrast else self._posts():
            brush.put(shapes.slab((POST_PX, post.h + 20), WOOD, 12, theme.INK, 3), post.center)
        super().draw(brush)

    def _draw_item(self, brush: Brush, index: int, item: Item, box: Rect) -> None:
        is_lit, icon_px = index == self.index, (box.h - 22) * bool(item.icon)
        draw_plank(brush, box, is_lit, PAINTS[index % len(PAINTS)] if item.icon else WOOD)
        if item.icon:
            brush.put(token(item.icon, icon_px), (box.x + 22 + icon_px / 2, box.centery))
        at, ink = (box.centerx + icon_px / 2, box.centery), theme.INK if is_lit else theme.PAPER
        brush.text(item.label, at, colour=ink, width=box.w - icon_px - 56)

    def _posts(self) -> list[Rect]:
        return columns(self._area, 2, self._area.w, BETWEEN_POSTS_PX)

    def _boxes(self, count: int) -> dict[int, Rect]:
        rows, posts, boxes = _rows(count), self._posts(), {}
        pitch = min(TALLEST_PITCH_PX, self._area.h // rows)
        for index in range(count):
            post, row = divmod(index, rows)
            box = posts[post].move(ASIDE_PX * (-1) ** row, 14 + row * pitch)
            boxes[index] = box.move_to(h=pitch - GAP_PX)
        return boxes


def _rows(count: int) -> int:
    return (count + 1) // 2
