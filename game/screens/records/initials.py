"""The screen on which initials are entered: everyone's at once, against the clock."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.config.language import _
from game.config.message import translated
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.hub import Pointer
from game.controls.keys import BACKSPACE
from game.controls.presses import Action, Kind
from game.controls.seats import Seat
from game.engine.timer import Timer
from game.screens.records.initials_entry import KEYS, LENGTH, RUB_OUT, InitialsEntry
from game.table.page import Buttons, Control, Field, Page, Words
from game.table.room import Room, Scene
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.art.cards import card_face
from game.ui.art.scenery import drawing
from game.ui.banners import draw_title
from game.ui.brush import FOOT, Brush
from game.ui.cast import Mood
from game.ui.chalkboard import CHALK, draw_chalkboard
from game.ui.dial import draw_countdown
from game.ui.layout import columns
from game.ui.motion import shake
from game.ui.onlookers import draw_onlookers
from game.ui.podium import GROUND_Y, MEDALS, draw_ceremony, draw_plinth
from game.ui.prompts import AROUND, BACK, CONFIRM, Prompt, draw_strip
from game.ui.seats import colour_of, draw_player, draw_seat

ENTRIES = Rect(theme.SAFE.x, 230, theme.SAFE.w, 716)
CLOCK_AT = (theme.SAFE.right - 60, 116)
PLINTH = (340, 150)
LIMIT_S = 30.0
ONE_BUTTON_LIMIT_S = 60.0
LAST_LOOK_S = 0.8
REFUSED_S = 2.5
MOST_WIDE_ENTRIES = 4
SMALLEST_BADGE = 56


class Initials(Scene):
    name = "initials"

    def __init__(
        self, room: Room, headline: str, entries: Sequence[InitialsEntry], then: Callable[[], None]
    ) -> None:
        super().__init__(room)
        self.entries = entries
        self._headline = headline
        self._then = then
        self._boxes = columns(ENTRIES, len(entries), 760, 14)
        is_slow = any(entry.driver.has_one_button for entry in entries)
        self._timer = Timer((ONE_BUTTON_LIMIT_S if is_slow else LIMIT_S) * room.slowness)
        self._last_look = Timer(LAST_LOOK_S)
        for entry in entries:
            entry.width = 7 if len(entries) <= MOST_WIDE_ENTRIES else 5

    def mode(self, controller: Controller) -> Mode:
        if controller.kind is Kind.HOST and self._typed_on():
            return Mode.TYPE
        return Mode.CHOOSE if self._entry_of(controller) else Mode.WAIT

    def press(self, press: Press) -> None:
        now, sound = self.room.time.now, ""
        if press.action is Action.ESCAPE and len(self.entries) == 1:
            self._then()
        elif press.action is Action.TYPE and (entry := self._typed_on()):
            key = RUB_OUT if press.text == BACKSPACE else press.text.upper()
            sound = entry.write(key, now) if len(key) == 1 and key in KEYS else "denied"
        elif entry := self._entry_of(press.controller):
            sound = entry.press(press, now)
        if sound:
            self.room.speaker.play(sound)

    def point(self, pointer: Pointer) -> None:
        for entry, box in zip(self.entries, self._boxes, strict=True):
            for number, key in enumerate(_key_boxes(box, entry.width)):
                if key.collidepoint(pointer.position) and not entry.is_done:
                    entry.cursor = number
                    if pointer.clicked:
                        self.room.speaker.play(entry.write(KEYS[number], self.room.time.now))

    def tick(self, dt: float) -> None:
        self._timer.tick(dt)
        if all(entry.is_done for entry in self.entries):
            self._last_look.tick(dt)
        if self._timer.is_up:
            for entry in self.entries:
                entry.hand_in()
        if self._timer.is_up or self._last_look.is_up:
            self._then()

    def phone_page(self, seat: Seat) -> Page:
        left_s = math.ceil(self._timer.left_s)
        if not (entry := self._entry_of(seat.controller)):
            waiting = Words(_("The board comes once everyone has signed."), "quiet")
            return Page(translated(self._headline), (waiting,), seconds_left=left_s)
        is_refused = self.room.time.now - entry.refused_at < REFUSED_S
        caption = Words(entry.caption_words, "large")
        words = Words(_("Not those!"), "alert") if is_refused else caption
        field = Field("initials", _("Your initials"), most_letters=LENGTH, takes_focus=True)
        does = partial(self._sign_from_phone, entry)
        sign = Control("sign", _("Sign"), does, look="call", is_primary=True, sends="initials")
        return Page(
            translated(self._headline),
            (words, field),
            (Buttons((sign,)),),
            left_s,
            is_your_turn=True,
        )

    def _sign_from_phone(self, entry: InitialsEntry, tap: Press) -> None:
        self.room.speaker.play(entry.write_whole(tap.text, self.room.time.now))

    def draw(self, brush: Brush) -> None:
        draw_ceremony(brush, self.shown_at)
        if len(self.entries) == 1:
            _draw_winners(brush, self.entries[0], self._boxes[0])
        draw_title(brush, translated(self._headline))
        brush.text(_("Enter your initials"), (theme.MIDDLE, 190))
        draw_countdown(brush, CLOCK_AT, self._timer, size=116)
        for entry, box in zip(self.entries, self._boxes, strict=True):
            with brush.in_colours(CHALK):
                _draw_entry(brush, entry, box)
        prompts = (
            Prompt(AROUND, _("Move")),
            Prompt(CONFIRM, _("Choose")),
            Prompt(BACK, _("Rub out")),
        )
        draw_strip(brush, prompts, [s for entry in self.entries for s in entry.seats], self.mode)

    def _entry_of(self, controller: Controller) -> InitialsEntry | None:
        """Someone with a score in both games of a party signs one and then the other."""
        seat = self.room.seats.of(controller)
        return next((s for s in self.entries if seat in s.seats and not s.is_done), None)

    def _typed_on(self) -> InitialsEntry | None:
        open_entries = (entry for entry in self.entries if not entry.is_done)
        return next((s for s in open_entries if any(t.controller.can_type for t in s.seats)), None)


def _draw_winners(brush: Brush, entry: InitialsEntry, board: Rect) -> None:
    """One entry would leave the screen half empty. A lone winner has the cup for company."""
    if len(entry.seats) > 2:
        draw_onlookers(brush, entry.seats, board.w, Mood.CHEER)
        return
    for number, x in enumerate((board.left - 270, board.right + 270)):
        plinth = Rect((0, 0), PLINTH).move_to(midbottom=(x, GROUND_Y))
        draw_plinth(brush, plinth, MEDALS[0])
        brush.put(shapes.emoji("⭐", 96), (x, plinth.centery + 12))
        if number < len(entry.seats):
            draw_player(brush, entry.seats[number], plinth.midtop, 380, Mood.DANCE, hat="crown")
        else:
            brush.put(drawing("cup", (280, 320)), plinth.midtop, FOOT)


def _key_boxes(box: Rect, width: int) -> list[Rect]:
    grid = Rect(box.x + 11, box.y + 372, box.w - 22, box.h - 392)
    grid = grid.inflate(min(0, 96 * width - grid.w), 0)
    w, h = grid.w // width, grid.h // math.ceil(len(KEYS) / width)
    return [
        Rect(grid.x + key % width * w, grid.y + key // width * h, w, h) for key in range(len(KEYS))
    ]


def _draw_entry(brush: Brush, entry: InitialsEntry, box: Rect) -> None:
    colour = colour_of(entry.seats[0]) if len(entry.seats) == 1 else theme.CALL
    draw_chalkboard(brush, box, colour)
    pitch = min(104, (box.w - 24) // len(entry.seats))
    if pitch < SMALLEST_BADGE:
        brush.text(_("Everyone"), (box.centerx, box.y + 70), 38, colour, width=box.w - 24)
    for number, seat in enumerate(entry.seats if pitch >= SMALLEST_BADGE else ()):
        x = box.centerx + (number - (len(entry.seats) - 1) / 2) * pitch
        draw_seat(brush, seat, (x, box.y + 70), pitch - 8)
    is_refused = brush.now - entry.refused_at < REFUSED_S
    words, ink = (_("Not those!"), theme.BAD) if is_refused else (entry.caption_words, theme.PAPER)
    brush.text(words, (box.centerx, box.y + 152), 40 if box.w > 300 else 28, ink, width=box.w - 16)
    card = min(118, (box.w - 24) // LENGTH - 6)
    jolt = 14 * shake(brush.progress(entry.refused_at, theme.SLOW_S))
    for number in range(LENGTH):
        letter = entry.letters[number : number + 1]
        is_next = number == len(entry.letters)
        face = card_face(
            letter or " ", (card, card * 4 // 3), colour * is_next, is_dim=not (letter or is_next)
        )
        at = (box.centerx + (number - 1) * (card + 8) + jolt, box.y + 274)
        brush.put(face, (at[0], at[1] + 5 * brush.sway(1.2) * is_next))
    if entry.is_done:
        brush.put(token("✔", 140, theme.GOOD), (box.centerx, box.y + 530))
        return
    for number, key in enumerate(_key_boxes(box, entry.width)):
        is_lit = number in entry.lit
        gap = -2 if key.w < 50 else -8
        brush.panel(key.inflate(gap, gap), colour if is_lit else theme.RAISED, radius=12, lip=0)
        ink = theme.INK if is_lit else theme.PAPER
        if KEYS[number] == RUB_OUT:
            brush.put(shapes.arrow(min(28, key.w - 14), ink, "left"), key.center)
        else:
            brush.text(KEYS[number], key.center, 42 if key.w > 50 else 28, ink, width=key.w)
