"""One seat's way to a name: pick a regular or spell it, and perhaps bring a record along."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.config.language import _
from game.config.message import translated
from game.content.name_filter import is_rude
from game.controls.controller import Press
from game.controls.keys import BACKSPACE
from game.controls.presses import Action
from game.controls.seats import Seat
from game.core.errors import Refused
from game.screens.records.register import Register
from game.screens.records.spelling import Spelling
from game.table.names import checked_name
from game.table.room import Room
from game.ui.menu import Item, Menu
from game.ui.motion import LONG_AGO
from game.ui.text.names import presentable


class NameTag:
    """While it has a `menu`, that is worked in place of the letters."""

    def __init__(self, room: Room, register: Register, seat: Seat) -> None:
        self.seat = seat
        self.spelling = Spelling(seat.controller, seat.name, self.hand_in, self.close)
        self.menu: Menu | None = None
        self.menu_area = Rect()
        self.question = self.complaint = ""
        self.refused_at = LONG_AGO
        self.touched_at = room.time.now
        self.is_open = True
        self._room = room
        self._register = register
        if register.names_free_for(seat) and not seat.controller.can_type:
            self._ask(_("Who’s playing?"), self._regulars)

    def press(self, press: Press) -> None:
        now = self._room.time.now
        if not (press.is_repeat and press.controller.has_one_button):
            self.touched_at, self.complaint = now, ""
        if press.action is Action.ESCAPE or (self.menu and press.is_back):
            self._play(self.close())
        elif self.menu:
            self.menu.press(press)
        elif press.action is Action.TYPE:
            is_rubbing = press.text == BACKSPACE
            self._play(self.spelling.erase() if is_rubbing else self.spelling.write(press.text))
        else:
            self._play(self.spelling.press(press, now))
            self.spelling.driver = self.seat.controller

    def click(self, key: int) -> None:
        self.touched_at, self.complaint = self._room.time.now, ""
        self._play(self.spelling.strike(key, self._room.time.now))

    def hand_in(self) -> str:
        """With nothing spelled, the seat goes by its bug."""
        seat, register = self.seat, self._register
        if not self.spelling.text.strip():
            self._take("")
        elif (name := self._checked()) is None:
            return "denied"
        elif register.called(seat.regular) and not register.called(name):
            question = _("Keep {name}’s record?", name=presentable(seat.regular, "…"))
            self._ask(question, partial(self._ways_with_a_record, name))
        elif register.called(name) is register.called(seat.regular):
            register.carry_on(seat, name)  # At most its capitals have changed.
            self.close()
        else:
            self._take(name)
        return "confirm"

    def close(self) -> str:
        self.is_open = False
        return "back"

    def _checked(self) -> str | None:
        try:
            return checked_name(self.spelling.text, set(self._room.seats) - {self.seat})
        except Refused as refusal:
            self.complaint, self.refused_at = translated(refusal.reason), self._room.time.now
            if is_rude(self.spelling.text):  # It is not left up for the room to read.
                self.spelling.text = ""
            return None

    def _regulars(self) -> list[Item]:
        names = self._register.names_free_for(self.seat)
        picks = (Item(presentable(name, "…"), partial(self._take, name)) for name in names)
        return [Item(_("Spell a name"), self._spell), *picks]

    def _ways_with_a_record(self, name: str) -> list[Item]:
        def take(how: Callable[[Seat, str], None]) -> None:
            if self._checked() is None:  # Someone else has taken it meanwhile.
                self._spell()
            else:
                how(self.seat, name)
                self.close()

        return [
            Item(_("Yes, that’s me"), partial(take, self._register.carry_on)),
            Item(_("No, I’m new"), partial(take, self._room.seats.rename)),
        ]

    def _ask(self, question: str, items: Callable[[], list[Item]]) -> None:
        self.question, self.menu = question, Menu(items, self.menu_area, self._room.speaker)
        self.menu.driver = self.seat.controller

    def _spell(self) -> None:
        self.question, self.menu = "", None

    def _take(self, name: str) -> None:
        self._room.seats.rename(self.seat, name)
        self.close()

    def _play(self, sound: str) -> None:
        if sound:
            self._room.speaker.play(sound)
