"""The offer of a practice before a first game."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.config.language import _
from game.controls.controller import Controller, Press
from game.controls.hub import Pointer
from game.controls.phone import Phone
from game.controls.presses import Action
from game.controls.seats import Seat
from game.engine.timer import Timer
from game.screens.lessons import draw_lessons, lessons_page
from game.session.formats import Format
from game.table.box import Box
from game.table.menu_page import item_blocks
from game.table.menu_scene import MenuScene
from game.table.page import Page
from game.table.practice import Practice
from game.table.room import Room
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import badge, token
from game.ui.brush import RIGHT, Brush
from game.ui.menu import Item

MENU = Rect(theme.SAFE.x, 876, theme.SAFE.w, 68)
# Long enough to read the page. Whoever moves the highlight is given longer.
OFFER_S = 10.0
CHOOSING_S = 30.0
# A highlight that steps by itself stays on "Skip" this long.
REST_S = 5.0
# At home: time to read the page slowly. The others have this long once someone has got it.
READING_S = 30.0


def offer_practice(
    room: Room, format: Format, then: Callable[[], None], *, waits: bool = False
) -> None:
    """Each game is offered once. The page `waits` for the table, or else runs on a clock."""
    offered = room.preferences.settings.practised
    new = [box for box in format.boxes if box.name not in offered and box.practice(room)]
    if new and room.seats.people:
        room.preferences.change(practised=(*offered, *(box.name for box in new)))
        room.stack.show((PatientOffer if waits else PracticeOffer)(room, new, then))
    else:
        then()


class PracticeOffer(MenuScene):
    name = "practice_offer"
    can_go_back = False

    def __init__(self, room: Room, boxes: list[Box], then: Callable[[], None]) -> None:
        super().__init__(room, MENU, across=True)
        self._boxes = boxes
        self._then = then
        self._timer = Timer(OFFER_S * room.slowness)

    def items(self) -> list[Item]:
        return [Item(_("Skip"), self._then, id="skip"), *map(self._offer, self._boxes)]

    def press(self, press: Press) -> None:
        if not press.is_repeat:
            self._give_time()
        elif press.controller.has_one_button and self._is_resting(press.controller):
            return
        super().press(press)

    def point(self, pointer: Pointer) -> None:
        self._give_time()
        super().point(pointer)

    def tick(self, dt: float) -> None:
        self._timer.tick(dt)
        if self._timer.is_up:
            self._then()

    def phone_page(self, seat: Seat) -> Page:
        skip, *offers = item_blocks(self.items(), self.room.speaker)
        return replace(self._lessons_page(), footer=(*offers, skip))

    def audience_page(self, phone: Phone) -> Page:
        return self._lessons_page()

    def draw(self, brush: Brush) -> None:
        box = self._box_on_show
        draw_lessons(brush, box.play.title, box.play.lessons, self.shown_at, bottom=MENU.y - 56)
        self._draw_wait(brush)
        self.draw_menu(brush)

    def _give_time(self) -> None:
        self._timer = Timer(CHOOSING_S)

    def _is_resting(self, one_button: Controller) -> bool:
        return self.age_s < REST_S

    def _draw_wait(self, brush: Brush) -> None:
        width = 20 + 4 * round(150 * self._timer.share_left)
        brush.put(shapes.slab((width, 10), theme.QUIET, 5), (theme.MIDDLE, MENU.y - 24))

    @property
    def _box_on_show(self) -> Box:
        return self._boxes[min(max(0, self.menu.index - 1), len(self._boxes) - 1)]

    def _lessons_page(self) -> Page:
        play = self._box_on_show.play
        page = lessons_page(play.title, play.lessons)
        return (
            replace(page, seconds_left=math.ceil(self._timer.left_s))
            if self._timer.limit_s
            else page
        )

    def _offer(self, box: Box) -> Item:
        label = _("Practise {game}", game=_(box.play.title))
        return Item(label, partial(self._practise, box), id=box.name)

    def _practise(self, box: Box) -> None:
        others = [other for other in self._boxes if other is not box]

        def afterwards() -> None:
            if others:
                self.room.stack.show(type(self)(self.room, others, self._then))
            else:
                self._then()

        self.room.stack.show(Practice(self.room, box.practice(self.room), afterwards))


class PatientOffer(PracticeOffer):
    """At home it stays until everyone has read it. No clock runs until the first of them has."""

    def __init__(self, room: Room, boxes: list[Box], then: Callable[[], None]) -> None:
        super().__init__(room, boxes, then)
        self._timer = Timer()
        self._have_read: set[Seat] = set()
        self._presser: Seat | None = None

    def items(self) -> list[Item]:
        return self._items_for(self._presser)

    def press(self, press: Press) -> None:
        """Start, a click or a button with no seat speaks for the whole table."""
        is_own = press.action is not Action.START
        self._presser = self.room.seats.of(press.controller) if is_own else None
        super().press(press)
        self._presser = None

    def tick(self, dt: float) -> None:
        if self._have_read and not self._readers:
            self._then()
        else:
            super().tick(dt)

    def phone_page(self, seat: Seat) -> Page:
        got_it, *offers, skip = item_blocks(self._items_for(seat), self.room.speaker)
        page = self._lessons_page()
        page = replace(page, blocks=(*page.blocks, skip), footer=(*offers, got_it))
        return (
            replace(page, headline=_("Waiting for the others")) if seat in self._have_read else page
        )

    @property
    def _readers(self) -> list[Seat]:
        here = (seat for seat in self.room.seats.people if not seat.is_away)
        return [seat for seat in here if seat not in self._have_read]

    def _items_for(self, seat: Seat | None) -> list[Item]:
        skip, *offers = super().items()
        return [Item(_("Got it"), partial(self._got_it, seat), id="got-it"), *offers, skip]

    def _got_it(self, seat: Seat | None) -> None:
        if seat and not self._have_read:
            self._timer = Timer(READING_S * self.room.slowness)
        if seat:
            self._have_read.add(seat)
        if not seat or not self._readers:
            self._then()

    def _give_time(self) -> None:
        """There is no clock yet, or else one that a fidget must not hold up."""

    def _is_resting(self, one_button: Controller) -> bool:
        """The highlight must not walk away from under those who are still reading."""
        is_being_answered = bool(self._have_read) and not self.menu.index
        return is_being_answered or super()._is_resting(one_button)

    def _draw_wait(self, brush: Brush) -> None:
        people, y = self.room.seats.people, MENU.y - 28
        words = _("Take your time, then buzz")
        if self._have_read:
            words = _("Starting in {seconds}…", seconds=math.ceil(self._timer.left_s))
        label = brush.label(words, 30, theme.CALL)
        pill = Rect(0, 0, label.width + 84 * len(people) + 44, 50).move_to(center=(theme.MIDDLE, y))
        brush.panel(pill, theme.NIGHT, radius=pill.h // 2, lip=0)
        x = pill.x + 24 + label.width
        brush.put(label, (x, y), RIGHT)
        for number, seat in enumerate(people):
            at = x + 44 + 84 * number
            brush.put(badge(seat.bug, 44), (at, y))
            if seat in self._have_read:
                brush.put(token("✔", 32, theme.GOOD), (at + 32, y + 4))
