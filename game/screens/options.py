"""The options: pages of items, each with a line that explains it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import Rect

from game.config.language import N_, _
from game.screens import choices
from game.session.formats import box_types
from game.table.choice import Choice
from game.table.menu_scene import MenuScene
from game.table.room import Room
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import Brush
from game.ui.explanation import draw_explanation
from game.ui.menu import Item
from game.ui.signposts import Signposts

LIST = Rect(theme.SAFE.x + 20, 190, 1040, 740)
CARD = Rect(LIST.right + 48, LIST.y, theme.SAFE.right - LIST.right - 68, 730)

_GAMES_PAGES = [page for box in box_types().values() for page in box.options]
HOUSE_PAGES = {page.title: page.choices for page in _GAMES_PAGES}
COMFORT_PAGES = {page.title: page.choices for page in choices.PAGES}
ICONS = {page.title: page.icon for page in (*_GAMES_PAGES, *choices.PAGES)}
SUMMARIES = {page.title: page.about for page in (*_GAMES_PAGES, *choices.PAGES)}


class Page(MenuScene):
    name = "options"
    stage = "pages"

    def __init__(
        self, room: Room, icon: str, title: str, entries: Callable[["Page"], Sequence[Item]]
    ) -> None:
        super().__init__(room, LIST)
        self._icon = icon
        self._title = title
        self._entries = entries

    def items(self) -> list[Item]:
        return [*self._entries(self), Item(_("Back"), self.back)]

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        draw_title(brush, _(self._title))
        item = self.menu.item
        bug = len(self._title) % len(theme.BUGS)  # Each page has a guide of its own.
        draw_explanation(brush, CARD, item.icon or self._icon, item.label, item.about, bug)
        self.draw_menu(brush)


def links(page: Page, pages: Mapping[str, Sequence[Choice]]) -> list[Item]:
    """An item for each of those pages, which opens it over this one."""
    room = page.room

    def open_page(title: str) -> None:
        def entries(opened: Page) -> list[Item]:
            return [choice.item(room.preferences) for choice in pages[title]]

        page.open(Page(room, ICONS[title], title, entries))

    return [
        Item(
            _(title),
            partial(open_page, title),
            about=_(SUMMARIES.get(title, "")),
            icon=ICONS[title],
        )
        for title in pages
    ]


def options(room: Room, more: Callable[[Page], Sequence[Item]], *, in_match: bool = False) -> Page:
    """A match keeps the house rules that it began with, so they are not offered in one."""
    pages = COMFORT_PAGES if in_match else HOUSE_PAGES | COMFORT_PAGES
    front = Page(room, "⚙", N_("Options"), lambda page: [*links(page, pages), *more(page)])
    if not any(item.value for item in front.items()):
        front.menu = Signposts(front.items, LIST, room.speaker)
    return front
