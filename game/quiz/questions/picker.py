"""The list from which the table picks its questions, with a card about the one that is lit."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial

from pygame import Rect

from game.config.language import N_, _
from game.controls.controller import Press
from game.controls.presses import Action
from game.controls.seats import Seat
from game.quiz.questions.cards import (
    Card,
    card_px,
    card_words,
    draw_card,
    icon_for,
    read_card,
    title_for,
    unread_card,
)
from game.table.menu_scene import MenuScene
from game.table.page import Block, Buttons, Control, Page, as_press, emoji
from game.table.room import Room
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import Brush
from game.ui.cast import Mood
from game.ui.chalkboard import CHALK, draw_chalkboard
from game.ui.layout import columns
from game.ui.menu import Item
from game.ui.seats import draw_player
from game.ui.text.shortening import cut_to_width, short

ASKING = N_("Which questions?")
LIST = Rect(theme.SAFE.x + 8, 200, 660, 592)
ADVICE = Rect(theme.SAFE.x + 8, 826, 660, 120)
CARD = Rect(812, 196, theme.SAFE.right - 812, 750)
LABEL_PX, LARGEST_LABEL = LIST.w - 170, round(theme.BODY * theme.LARGER_TEXT)
BUG_PX, FEET_Y = 190, 930
# To either side of the lit one.
NEAREST_ON_A_PHONE = 20


class SheetPicker(MenuScene):
    name = "sheets"

    def __init__(
        self,
        room: Room,
        names: list[str],
        chosen: str,
        worker: Executor,
        pick: Callable[[str], None],
    ) -> None:
        super().__init__(room, LIST)
        self._names = names
        self._worker = worker
        self._pick = pick
        self._items = [self._item(name, is_chosen=name == chosen) for name in names]
        self._cards: dict[str, Future[Card]] = {}
        self._lit, self._lit_at = chosen, room.time.now
        # The lit sheet has been chosen, and is still being read.
        self._is_waiting = False
        self.menu.index = names.index(chosen)

    def items(self) -> list[Item]:
        return self._items

    def press(self, press: Press) -> None:
        if not (self._is_waiting and press.controller.has_one_button and press.is_repeat):
            super().press(press)

    def tick(self, dt: float) -> None:
        self._follow_the_menu()
        self._pick_if_read()

    def phone_page(self, seat: Seat) -> Page:
        blocks: list[Block] = []
        lit, card = self.menu.index, self._card()
        for number, name in enumerate(self._names):
            if abs(number - lit) <= NEAREST_ON_A_PHONE:
                label, does = short(title_for(name), 40), partial(self._light, number)
                picture, is_lit = emoji(icon_for(name)), number == lit
                button = Control(f"sheet:{number}", label, does, picture, is_chosen=is_lit)
                blocks += Buttons((button,)), *(card_words(card) if is_lit else ())
        back = Control("sheets-back", _("Back"), as_press(self.press, Action.BACK))
        confirm = as_press(self.press, Action.CONFIRM) if card.is_playable else None
        choose = Control(
            "sheets-choose", _("Choose"), confirm, "", "call", is_primary=bool(confirm)
        )
        return Page(_(ASKING), tuple(blocks), (Buttons((back, choose), "row"),))

    def draw(self, brush: Brush) -> None:
        card, seats = self._card(), list(self.room.seats)
        box = Rect(CARD.topleft, (CARD.w, card_px(card)))
        brush.backdrop()
        draw_title(brush, _(ASKING))
        with brush.in_colours(CHALK):
            draw_card(brush, card, box, brush.now - self._lit_at)
        if box.bottom < FEET_Y - BUG_PX:
            for seat, spot in zip(seats, columns(CARD, len(seats), BUG_PX, 0), strict=True):
                feet = spot.centerx, FEET_Y
                draw_player(brush, seat, feet, BUG_PX, Mood.THINK, towards=box.center)
        draw_chalkboard(brush, ADVICE)
        advice = _("Drop your own sheet on this window to add it.")
        brush.paragraph(advice, ADVICE.inflate(-60, -30), theme.SMALL)
        self.draw_menu(brush)

    def _item(self, name: str, *, is_chosen: bool) -> Item:
        label = cut_to_width(short(title_for(name), 40), LARGEST_LABEL, LABEL_PX)
        return Item(label, self._choose, icon="✅" if is_chosen else icon_for(name))

    def _light(self, number: int, tap: Press) -> None:
        self.room.speaker.play("move")
        self.menu.index, self.menu.driver = number, tap.controller

    def _follow_the_menu(self) -> None:
        """Only a sheet that is lit is read, however many there are."""
        if (name := self._names[self.menu.index]) != self._lit:
            self._lit, self._lit_at, self._is_waiting = name, self.room.time.now, False
            self._cards = {name: card for name, card in self._cards.items() if not card.cancel()}
        if self._lit not in self._cards:
            self._cards[self._lit] = self._worker.submit(read_card, self._lit)

    def _card(self) -> Card:
        name = self._names[self.menu.index]
        card = self._cards.get(name)
        return card.result() if card and card.done() else unread_card(name)

    def _choose(self) -> None:
        self._follow_the_menu()
        self._is_waiting = True
        self._pick_if_read()

    def _pick_if_read(self) -> None:
        if not (self._is_waiting and self._cards[self._lit].done()):
            return
        self._is_waiting = False
        if self._card().is_playable:
            self.back()
            self._pick(self._lit)
        else:
            self.room.speaker.play("denied")
