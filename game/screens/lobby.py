"""The lobby: people join, pick a bug, sit as they do on the sofa, and choose a game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from game.config.language import N_, _
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.hub import Pointer
from game.controls.phone import Phone
from game.controls.plugboard import Plugboard
from game.controls.presses import Action, Kind, Lamp
from game.controls.seats import Seat
from game.engine.timer import Timer
from game.screens import lobby_view
from game.screens.lobby_announcing import LobbyAnnouncing
from game.screens.lobby_bots import seat_bots
from game.screens.lobby_heading import draw_heading, headline_for
from game.screens.lobby_invitations import draw_empty_seats
from game.screens.lobby_items import joining_items, note_on, placing_items
from game.screens.lobby_keys import draw_keys, has_keys
from game.screens.lobby_page import lobby_page
from game.screens.lobby_spots import (
    OVER_NOTES_AT,
    UNDER_NOTES_AT,
    draw_seat_card,
    draw_spot,
    taken_by_note,
)
from game.screens.lobby_view import MEADOW, Board, Carousel, LobbySeat
from game.screens.phone_advice import advice, needs_advice
from game.screens.removal import Removal
from game.session.formats import Format, Formats
from game.table.announcer.line import Lines
from game.table.menu_page import item_blocks, with_menu
from game.table.page import Page
from game.table.room import Room, Scene
from game.ui.art.scenery import backdrop
from game.ui.banners import Headline
from game.ui.brush import Brush
from game.ui.fireflies import draw_fireflies
from game.ui.menu import Item, click
from game.ui.motion import Point
from game.ui.prompts import BACK, CONFIRM, SIDEWAYS, START, THROUGH, Prompt, draw_strip
from game.ui.subtitle import pill_for

ALL_READY_S = 2.0
REST_S = 7.0


@dataclass(frozen=True)
class LobbyWays:
    start: Callable[[], None]
    leave: Callable[[], None]
    # What the whole table shares, beneath the choice of game.
    shared: Callable[["Lobby"], list[Item]]
    # More items on a seat's own card.
    own: Callable[[Seat], list[Item]] = lambda seat: []


class Lobby(Scene):
    """Each seat has a cursor of its own. It runs through its own items, then the shared ones."""

    name = "lobby"
    music = ("title", 0.7)
    # Over the names of the devices.
    subtitle_at: Point = UNDER_NOTES_AT

    def __init__(
        self,
        room: Room,
        plugboard: Plugboard,
        formats: Formats,
        ways: LobbyWays,
        starts_in_s: float | None = None,
    ) -> None:
        super().__init__(room)
        self._plugboard = plugboard
        self._formats = formats
        self._ways = ways
        self._starts_in_s = starts_in_s
        self._places: dict[Seat, LobbySeat] = {}
        self._countdown = Timer()
        self._joined_at = room.time.now
        self._pointed_at: int | None = None
        self._last_to_press: Controller | None = None
        self._headline = Headline()
        self._carousel = Carousel(formats)
        self._code_shown_s = 0.0
        self._announcing = LobbyAnnouncing(room)

    @property
    def format(self) -> Format:
        return self._formats[self.room.preferences.settings.game]

    @property
    def board(self) -> Board:
        has_code, has_wifi = self.room.preferences.settings.phones, bool(self.room.phones.wifi)
        board = lobby_view.board_for(len(self._formats), has_code=has_code, has_wifi=has_wifi)
        sign = lobby_view.sign_for(has_code=has_code)
        return lobby_view.under_a_sign(board, sign) if self.room.branding else board

    @property
    def needed(self) -> int:
        present = sum(not seat.is_away for seat in self.room.seats)
        return max(0, self.format.least_players - present)

    @property
    def shows_keys(self) -> bool:
        return True

    @property
    def gap_s(self) -> float:
        return self._countdown.left_s

    @property
    def explanations(self) -> Lines:
        return self._announcing.briefing

    def join(self, controller: Controller) -> None:
        seats = self.room.seats
        if (controller.is_bot and not self.format.has_bots) or seats.quizmaster.holds(controller):
            return
        if controller.kind is not Kind.HOST:
            self._send_bots_away()
        if not (seat := seats.claim(controller, any_seat=seats.is_full) or seats.join(controller)):
            return
        self.room.speaker.play(f"buzz{seat.bug}")
        self._announcing.greet(seat)
        self._place(seat).pressed_at = self.room.time.now
        self._countdown = Timer()
        self._joined_at = self.room.time.now

    @property
    def takes_newcomers(self) -> bool:
        return True

    def seat_newcomer(self, controller: Controller) -> None:
        self.join(controller)

    def on_top(self) -> None:
        self._countdown = Timer()

    def start(self) -> None:
        if self.needed:
            self.room.speaker.play("denied")
            return
        self.room.seats.drop_absent()
        self._ways.start()

    def mode(self, controller: Controller) -> Mode:
        seat = self.room.seats.of(controller)
        return Mode.CHOOSE if seat and not self._place(seat).is_ready else Mode.WAIT

    def lamp(self, seat: Seat) -> Lamp:
        return Lamp.YOURS if self._place(seat).is_ready else Lamp.READY

    def press(self, press: Press) -> None:
        seats, action = self.room.seats, press.action
        if action is Action.START:
            self.start()
        elif seat := seats.of(press.controller):
            self._seat_press(seat, press)
        elif press.controller is seats.quizmaster.controller:
            self._quizmaster_press(action)
        elif action is Action.CONFIRM:
            self.join(press.controller)
        elif action is Action.ESCAPE or (action is Action.BACK and not seats.people):
            self.room.speaker.play("back")
            self._ways.leave()

    def point(self, pointer: Pointer) -> None:
        items = self._shared_items()
        boxes = lobby_view.shared_boxes(items, self.board)
        under = (number for number, box in enumerate(boxes) if box.collidepoint(pointer.position))
        self._pointed_at = next(under, None)
        if pointer.clicked and self._pointed_at is not None:
            self.room.speaker.play("confirm")
            click(items[self._pointed_at], boxes[self._pointed_at], pointer)
        elif pointer.clicked:
            self.join(pointer.clicked)

    def tick(self, dt: float) -> None:
        self._mind_the_phones(dt)
        if not self.format.takes_a_quizmaster:
            self.room.seats.quizmaster.controller = None
        for box in self.format.boxes:
            box.get_ready(self.room.preferences.settings)
        people = [seat for seat in self.room.seats.people if not seat.is_away]
        all_ready = all(self._place(seat).is_ready for seat in people)
        limit_s = ALL_READY_S if all_ready else self._starts_in_s
        if self.needed or not people or limit_s is None:
            self._countdown = Timer()
        elif self._countdown.left_s > limit_s or (self._countdown.limit_s or 0) < limit_s:
            self._countdown = Timer(limit_s)
        self._countdown.tick(dt)
        self._announcing.tick(dt, self.format, is_starting=self._countdown.left_s <= ALL_READY_S)
        if self._countdown.is_up:
            self.start()

    def phone_page(self, seat: Seat) -> Page:
        place = self._place(seat)
        own = [*placing_items(self.room, seat, self.format), self._leave_item(seat)]
        if self._countdown.limit_s or self.needed:
            headline = self._words()
        else:
            headline = _("Waiting for the others") if place.is_ready else _("Are you ready?")
        shared = [item for item in self._shared_items() if not self._is_quizmasters(item)]
        return lobby_page(self.room, seat, place, headline, own, shared)

    def quizmaster_page(self) -> Page:
        *shared, start = self._shared_items()
        return with_menu(Page(_("You are the quizmaster")), [start, *shared], self.room.speaker)

    def audience_page(self, phone: Phone) -> Page:
        """With nobody seated, a watcher can go back, as a pad with no seat can."""
        back = Item(_("Back to the title"), self._ways.leave, id="back")
        ways = [] if self.room.seats.people else [back]
        blocks = item_blocks(ways, self.room.speaker, first_is_primary=False)
        return Page(_("You are in the audience"), blocks)

    def draw(self, brush: Brush) -> None:
        seats, shared = self.room.seats, self._shared_items()
        brush.backdrop(backdrop("lobby"))
        draw_fireflies(brush, MEADOW)
        draw_heading(brush, self.room, self._headline, self._words(), self._code_shown_s)
        prompts = (
            Prompt(CONFIRM, N_("Join, then ready")),
            Prompt(SIDEWAYS, N_("Change")),
            Prompt(THROUGH, N_("More")),
            Prompt(START, N_("Play now")),
            Prompt(BACK, N_("Leave")),
        )
        lines = draw_strip(brush, prompts, seats, self.mode)
        self.subtitle_at = UNDER_NOTES_AT if lines == 1 else OVER_NOTES_AT
        cursors = self._draw_seats(brush, shared)
        game, is_lit = self.room.preferences.settings.game, 0 in cursors or self._pointed_at == 0
        self._carousel.draw(brush, game, shared[0], self.board, is_lit=is_lit)
        lobby_view.draw_shared(brush, shared, cursors, self._pointed_at, self.board)
        self._draw_keys(brush)
        if not self.needed:
            for box in self.format.boxes:
                box.prepare(brush, self.room)

    def _draw_seats(self, brush: Brush, shared: list[Item]) -> dict[int, list[Seat]]:
        """Gives the seats whose cursor is on each shared item."""
        seats, phones = self.room.seats, self.room.phones
        can_turn_on = any(item.id == "phones" for item in shared)
        tips = advice(phones) if can_turn_on and needs_advice(phones, self._code_shown_s) else []
        keyboard = self._plugboard.keyboard if self.shows_keys else None
        for number, seat in enumerate(seats):
            draw_spot(brush, number, seat, self._place(seat))
        are_off = can_turn_on and not phones.link
        draw_empty_seats(brush, seats, keyboard, tips, mentions_phones=are_off)
        cursors: dict[int, list[Seat]] = {}
        said = self.subtitle_shown
        subtitle = pill_for(brush, said, self.subtitle_at) if said else None
        for number, seat in enumerate(seats):
            place, own = self._place(seat), self._own_items(seat)
            place.cursor %= len(own) + len(shared)
            if place.cursor >= len(own):
                cursors.setdefault(place.cursor - len(own), []).append(seat)
            note = note_on(seat, self.format)
            if subtitle and subtitle.colliderect(taken_by_note(brush, number, note)):
                note = ""
            draw_seat_card(brush, number, seat, place, [*own, *shared], note)
        return cursors

    def _draw_keys(self, brush: Brush) -> None:
        """Of whoever at the keyboard pressed last."""
        if typists := [seat for seat in self.room.seats if has_keys(seat.controller)]:
            seat = max(reversed(typists), key=lambda seat: self._place(seat).pressed_at)
            draw_keys(brush, seat, self.board.shared.centerx)

    def _mind_the_phones(self, dt: float) -> None:
        if self.room.preferences.settings.phones:
            self._code_shown_s += dt
            return
        self._code_shown_s = 0.0
        quizmaster = self.room.seats.quizmaster
        if quizmaster.controller and quizmaster.controller.has_screen:
            quizmaster.controller = None
        for seat in self.room.seats:
            if seat.controller.has_screen:
                self._leave(seat)

    def _words(self) -> str:
        return headline_for(self.room, self._formats, self.needed, self._countdown)

    def _seat_press(self, seat: Seat, press: Press) -> None:
        place, action, play = self._place(seat), press.action, self.room.speaker.play
        items = [*self._own_items(seat), *self._shared_items()]
        item = items[place.cursor % len(items)]
        if not press.is_repeat:
            place.pressed_at, self._last_to_press = self.room.time.now, seat.controller
        if press.is_back:
            if place.is_ready or (place.cursor and not seat.controller.has_one_button):
                play("back")
                place.is_ready, place.cursor = False, 0
            else:
                self._leave(seat)
        elif action is Action.CONFIRM and self._is_quizmasters(item):
            play("denied")
        elif action is Action.CONFIRM:
            play("confirm" if place.cursor else f"buzz{seat.bug}")
            item.confirm()
        elif action in SIDEWAYS and item.adjust:
            play("move")
            item.adjust(action.step)
        elif action in THROUGH and not self._is_resting(seat):
            place.is_ready, place.cursor = False, (place.cursor + action.step) % len(items)
            if not seat.controller.has_one_button:
                play("move")

    def _is_quizmasters(self, item: Item) -> bool:
        return self.room.seats.quizmaster.is_present and item.id in ("remove", "quizmaster")

    def _quizmaster_press(self, action: Action) -> None:
        """With no seat, they have the mouse's highlight for a cursor."""
        items, at = self._shared_items(), self._pointed_at
        item = items[at % len(items)] if at is not None else None
        if item and action is Action.CONFIRM:
            self.room.speaker.play("confirm")
            item.confirm()
        elif item and item.adjust and action in SIDEWAYS:
            self.room.speaker.play("move")
            item.adjust(action.step)
        elif action in THROUGH or action is Action.CONFIRM:
            self.room.speaker.play("move")
            self._pointed_at = (-1 if at is None else at + action.step) % len(items)

    def _is_resting(self, seat: Seat) -> bool:
        """A highlight that steps by itself stays on "Ready?" while a newcomer reads it."""
        is_soon = self.room.time.now - self._joined_at < REST_S * self.room.slowness
        return is_soon and seat.controller.has_one_button and not self._place(seat).cursor

    def _shared_items(self) -> list[Item]:
        format, change = self.format, self._change_game if len(self._formats) > 1 else None
        game = Item(
            _("Game"), None, _(format.title), change, _(format.about), format.icon, id="game"
        )
        shared = self._ways.shared(self)
        settings = list(takewhile(lambda item: item.adjust or item.value, shared))
        remove = [Item(_("Remove"), self._open_removal, id="remove")] if self.room.seats else []
        return [game, *settings, *remove, *shared[len(settings) :]]

    def _open_removal(self) -> None:
        removal = Removal(self.room, self._leave)
        removal.menu.driver = self._last_to_press
        self.room.stack.push(removal)

    def _send_bots_away(self) -> None:
        if not self.format.has_bots:
            seat_bots(self.room.seats, 0)

    def _change_game(self, step: int) -> None:
        """Each game has other items. A cursor stays on its item, if that is still there."""
        was_on = {seat: self._ids(seat)[self._cursor(seat)] for seat in self.room.seats}
        names = list(self._formats)
        here = names.index(self.room.preferences.settings.game)
        self.room.preferences.change(game=names[(here + step) % len(names)])
        self._carousel.turned(step)
        for seat, item_id in was_on.items():
            ids = self._ids(seat)
            self._place(seat).cursor = ids.index(item_id) if item_id in ids else 0
        self._send_bots_away()

    def _ids(self, seat: Seat) -> list[str]:
        return [item.id or item.label for item in (*self._own_items(seat), *self._shared_items())]

    def _cursor(self, seat: Seat) -> int:
        return self._place(seat).cursor % len(self._ids(seat))

    def _own_items(self, seat: Seat) -> list[Item]:
        return [
            *joining_items(self.room.seats, seat, self._place(seat)),
            *placing_items(self.room, seat, self.format),
            *self._ways.own(seat),
            self._leave_item(seat),
        ]

    def _leave_item(self, seat: Seat) -> Item:
        return Item(_("Leave"), partial(self._leave, seat), id="leave")

    def _leave(self, seat: Seat) -> None:
        self.room.speaker.play("leave")
        self.room.seats.leave(seat)
        self._places.pop(seat, None)

    def _place(self, seat: Seat) -> LobbySeat:
        if seat not in self._places:
            self._places[seat] = LobbySeat(is_ready=seat.is_bot, arrived_at=self.room.time.now)
        return self._places[seat]
