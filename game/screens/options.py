"""The options: pages of items, each with a line that explains it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.screens import choices
from game.table.choice import Choice
from game.table.menu_scene import MenuScene
from game.table.room import Room
from game.ui import theme
from game.ui.brush import Brush
from game.ui.menu import Item

LIST = Rect(410, 200, 1100, 660)
ABOUT = Rect(theme.SAFE.x, 896, theme.SAFE.w, 60)

HOUSE_PAGES = {
    "Linkity": choices.LINKITY,
    "Linkity’s timers": choices.LINKITY_TIMERS,
    "Words on screen": choices.WORDS_ON_SCREEN,
    "Link City": choices.CITY,
    "Quiz buzzers": choices.QUIZ,
}
COMFORT_PAGES = {"Sound and rumble": choices.SOUND, "Access": choices.ACCESS}
ICONS = dict(zip(HOUSE_PAGES | COMFORT_PAGES, "🐝⏰💬🌳🛎🔊👓", strict=True))


class Page(MenuScene):
    name = "options"

    def __init__(self, room: Room, title: str, entries: Callable[["Page"], Sequence[Item]]) -> None:
        super().__init__(room, LIST)
        self._title = title
        self._entries = entries

    def items(self) -> list[Item]:
        return [*self._entries(self), Item("Back", self.back)]

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        brush.text(self._title, (theme.MIDDLE, 110), theme.HEADLINE, theme.CALL)
        brush.paragraph(self.menu.item.about, ABOUT, colour=theme.QUIET)
        self.draw_menu(brush)


def page_of(room: Room, title: str, options: Sequence[Choice]) -> Page:
    return Page(room, title, lambda _: [choice.item(room.preferences) for choice in options])


def options(room: Room, more: Callable[[Page], Sequence[Item]], *, in_match: bool = False) -> Page:
    """A match keeps the house rules that it began with, so they are not offered in one."""

    def entries(page: Page) -> list[Item]:
        def link(title: str, on_page: Sequence[Choice]) -> Item:
            about = ", ".join(choice.label.lower() for choice in on_page[:4]).capitalize()
            return Item(
                title, partial(open_page, title, on_page), about=f"{about}…", icon=ICONS[title]
            )

        def open_page(title: str, on_page: Sequence[Choice]) -> None:
            page.open(page_of(room, title, on_page))

        pages = COMFORT_PAGES if in_match else HOUSE_PAGES | COMFORT_PAGES
        return [*(link(title, on_page) for title, on_page in pages.items()), *more(page)]

    return Page(room, "Options", entries)
