"""The operator's menu."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import Rect

from game.config.language import _, ngettext, pgettext
from game.config.message import translated
from game.evenings.evening import Venue
from game.kiosk.exporting import start_export
from game.kiosk.operator_pages import OperatorPages
from game.kiosk.settings import KioskSettings
from game.screens.options import Page
from game.screens.phones_menu import PhonesMenu
from game.storage.counters import count_games
from game.storage.database import so_far
from game.table.menu_scene import MenuScene
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import Brush
from game.ui.explanation import draw_explanation
from game.ui.layout import columns
from game.ui.menu import Item

LIST = Rect(theme.SAFE.x + 20, 190, 640, 740)
CARD = Rect(LIST.right + 60, LIST.y, theme.SAFE.right - LIST.right - 80, 470)
FIGURES = Rect(CARD.x, CARD.bottom + 36, CARD.w, 222)


class Operator(MenuScene):
    name = "operator"
    stage = Page.stage

    def __init__(
        self,
        venue: Venue,
        settings: KioskSettings,
        new_event: Callable[[], None],
        quit: Callable[[], None],
    ) -> None:
        super().__init__(venue.room, LIST)
        self._pages = OperatorPages(venue, settings)
        self._event = settings.memory.event
        self._warnings = settings.config.warnings
        self._new_event = new_event
        self._quit = quit
        self._database = venue.database
        self._games = venue.database.read(partial(count_games, event=self._event))
        self._exported: Future[str] | None = None

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        draw_title(brush, _("Operator’s menu"))
        item = self.menu.item
        draw_explanation(brush, CARD, item.icon, item.label, item.about)
        games = so_far(self._games) or []
        finished = sum(game.finished for game in games)
        abandoned = sum(game.abandoned for game in games)
        figures = {
            _("event"): self._event,
            ngettext("finished", "finished", finished): finished,
            ngettext("abandoned", "abandoned", abandoned): abandoned,
        }
        for (what, figure), box in zip(figures.items(), columns(FIGURES, 3), strict=True):
            brush.panel(box, theme.RAISED)
            brush.text(f"{figure:,}", (box.centerx, box.y + 90), 84, theme.CALL, width=box.w - 30)
            brush.text(what, (box.centerx, box.y + 172))
        self.draw_menu(brush)

    def items(self) -> list[Item]:
        pages = self._pages
        exported = ""
        if self._exported:
            exported = self._exported.result() if self._exported.done() else _("Writing…")
        new_event = partial(pages.confirm, _("Start a new event?"), _("Start it"), self._new_event)
        quit = partial(pages.confirm, _("Quit Link Night?"), _("Quit"), self._quit)
        kept = _(
            "Empty boards and counters. Those of event {number} can still be exported.",
            number=self._event,
        )
        return [
            *self._warning_items(),
            Item(
                pgettext("on offer", "Games"),
                pages.games,
                about=_("Which games the lobby offers."),
                icon="🎲",
            ),
            Item(
                _("Volume and access"),
                pages.comfort,
                about=_("Effects, music, text size and more."),
                icon="🔊",
            ),
            Item(
                _("House rules"),
                pages.house,
                about=_("Rounds and clocks, from the next match on."),
                icon="📜",
            ),
            Item(
                _("Controller test"),
                pages.controllers,
                about=_("Test buttons, and set devices up."),
                icon="🎮",
            ),
            Item(
                _("Phones"),
                lambda: self.open(PhonesMenu(self.room)),
                about=_("Turn them on or off, and choose the address."),
                icon="📱",
            ),
            Item(
                _("Counters"),
                pages.counters,
                about=_("Games played, and presses of each button."),
                icon="📊",
            ),
            Item(
                _("Remove a score"),
                pages.scores,
                about=_("Takes it off today’s board for good."),
                icon="🧽",
            ),
            Item(_("Start a new event"), new_event, about=kept, icon="🎪"),
            Item(
                _("Export"),
                self._export,
                about=exported or _("The results: CSV files, the cities and a page to print."),
                icon="💾",
            ),
            Item(_("Quit"), quit, about=_("Closes the game. The watchdog stops too."), icon="🔌"),
            Item(
                _("Lock and go back"),
                self.back,
                about=_("It locks by itself if it is left alone."),
                icon="🔒",
            ),
        ]

    def _warning_items(self) -> list[Item]:
        """At the top, so that the first is read as the menu opens."""
        if not self._warnings:
            return []
        label = ngettext("{n:,} warning", "{n:,} warnings", len(self._warnings))
        return [Item(label, self._pages.warnings, about=translated(self._warnings[0]), icon="⚠")]

    def _export(self) -> None:
        if not self._exported or self._exported.done():
            self._exported = start_export(self._database, self._event, self.room.branding)
