"""The title."""

from collections.abc import Callable

from pygame import Rect

from game.table.menu_scene import MenuScene
from game.table.room import Room
from game.ui import shapes, theme
from game.ui.badges import badge
from game.ui.brush import Brush
from game.ui.cards import card_face
from game.ui.menu import Item
from game.ui.motion import overshoot

MENU = Rect(700, 548, 520, 370)
CARD = (156, 214)
CREDIT = "Pictures by OpenMoji (CC BY-SA 4.0)  ·  Type: Fredoka One (SIL OFL)"
TILTS = (6, -4, 3, -6, 0, 5, -3, 4, -5, 3)
PERCHES = (
    *((200, 650), (1720, 650), (400, 600), (1520, 600)),
    *((330, 820), (1590, 820), (540, 770), (1380, 770)),
)


def draw_logo(brush: Brush, since: float, y: int = 280) -> None:
    """The name in letter cards, which are dealt and then ride a slow wave."""
    for number, letter in enumerate("LINK NIGHT"):
        if letter == " ":
            continue
        dealt = overshoot(brush.progress(since + number * 0.04, theme.SLOW_S))
        card = card_face(letter, CARD, theme.BUGS[(number - (number > 4)) % 8].colour)
        x = theme.MIDDLE + (number - 4.5) * 168 + (40 if number < 4 else -40)
        wave = 12 * brush.sway(3.2, -number / 10)
        brush.put(shapes.tilted(card, TILTS[number]), (x, y + wave - 460 * (1 - dealt)))


def draw_bugs(brush: Brush) -> None:
    for bug, (x, y) in enumerate(PERCHES):
        lean = 3 * round(3 * brush.sway(4 + bug % 3, bug / 5))
        at = (x + 16 * brush.sway(7 + bug, bug / 3), y + 18 * brush.sway(3 + bug / 4, bug / 8))
        brush.put(shapes.tilted(badge(bug, 148 - bug // 2 % 2 * 28), lean), at)


class Title(MenuScene):
    name = "title"
    can_go_back = False
    music = ("title", 1.0)

    def __init__(self, room: Room, entries: Callable[[MenuScene], list[Item]]) -> None:
        super().__init__(room, MENU)
        self._entries = entries

    def items(self) -> list[Item]:
        return self._entries(self)

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        draw_logo(brush, self.shown_at)
        brush.text("Quick words, shared cities and a very fair buzzer", (theme.MIDDLE, 466), 44)
        draw_bugs(brush)
        brush.text(CREDIT, (theme.MIDDLE, 936), theme.SMALL, theme.QUIET)
        self.draw_menu(brush)
