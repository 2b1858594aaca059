"""The title."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.config.language import N_, _
from game.controls.phone import Phone
from game.screens.phone_advice import short_advice
from game.screens.title_show import (
    POSTER,
    draw_bugs,
    draw_garden,
    draw_logo,
    draw_posters,
)
from game.table.menu_page import item_blocks
from game.table.menu_scene import MenuScene
from game.table.page import Page
from game.table.room import Room
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.logos import logo_in
from game.ui.art.posters import posters
from game.ui.brush import Brush
from game.ui.chalkboard import draw_legs
from game.ui.join_code import draw_join_code
from game.ui.menu import Item

MENU = Rect(740, 404, 440, 444)
JOIN_CODE = Rect(1332, 380, 492, 464)
EVENT_LOGO = (1100, 230)
POSTERS_Y, LAWN_Y = 524, 920
# The garden is slow to paint, so at launch the menu comes first and the lights go up after it.
DARK_S = 0.15
TAGLINE = N_("Quick words, shared cities and a very fair buzzer")
CREDIT = N_("Icons by OpenMoji (CC BY-SA 4.0)  ·  Type: Fredoka One (SIL OFL)")


class Title(MenuScene):
    name = "title"
    can_go_back = False
    music = ("title", 1.0)

    def __init__(self, room: Room, entries: Callable[[MenuScene], list[Item]]) -> None:
        super().__init__(room, MENU)
        self._entries = entries
        self._at_the_door: set[Phone] = set()

    def items(self) -> list[Item]:
        return self._entries(self)

    def audience_page(self, phone: Phone) -> Page:
        items = [
            replace(item, do=partial(self._let_in, phone, item)) if item.do else item
            for item in self.items()
        ]
        return Page(_("Welcome back!"), item_blocks(items, self.room.speaker))

    def tick(self, dt: float) -> None:
        """Only a phone that joins here leads on. One that is known may want to continue a match."""
        phones = self.room.phones.by_id.values()
        newcomer = next((phone for phone in self._at_the_door if phone.wants_seat), None)
        self._at_the_door = {phone for phone in phones if not phone.is_watching}
        if newcomer and (play := next((it for it in self.items() if it.id == "play"), None)):
            self._let_in(newcomer, play)

    def draw(self, brush: Brush) -> None:
        phones = self.room.phones
        if brush.now < DARK_S:
            brush.put(shapes.sheet((16, 9), theme.SHADOW), theme.SCREEN.center, scale=120)
        else:
            self._draw_show(brush, has_code=bool(phones.link or phones.trouble))
        draw_join_code(brush, phones, JOIN_CODE, short_advice(phones, self.age_s))
        self.draw_menu(brush)

    def _draw_show(self, brush: Brush, *, has_code: bool) -> None:
        draw_garden(brush)
        draw_posters(brush, posters(POSTER), POSTERS_Y, has_code=has_code)
        draw_bugs(brush, [JOIN_CODE] * has_code)
        if has_code:
            draw_legs(brush, JOIN_CODE, LAWN_Y)
        brush.veil(1 - brush.progress(DARK_S))
        self._draw_name(brush)
        brush.text(_(CREDIT), (theme.MIDDLE, 954), theme.SMALL, theme.QUIET)

    def _draw_name(self, brush: Brush) -> None:
        """The game's own, or the event's."""
        branding = self.room.branding
        if logo := logo_in(branding.logo, EVENT_LOGO):
            brush.put(logo, (theme.MIDDLE, 184 + 6 * brush.sway(4)))
        else:
            draw_logo(brush, max(self.shown_at, DARK_S))
        if branding.title:
            brush.text(branding.title, (theme.MIDDLE, 344), 56, theme.CALL, width=1600)
        else:
            brush.text(_(TAGLINE), (theme.MIDDLE, 346), theme.LARGE)

    def _let_in(self, phone: Phone, item: Item) -> None:
        """It gets its own seat in a continued match, or else the first that is to be had."""
        self.menu.driver = None
        item.confirm()
        phone.wants_seat = not self.room.seats.claim(phone.controller, any_seat=False)
