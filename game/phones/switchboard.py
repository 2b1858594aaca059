"""Where the links meet the game, on the loop's thread: taps come in, and screens go out."""

import math
from collections import deque
from collections.abc import Callable

from game.config.language import read_in
from game.controls.controller import Press
from game.controls.phone import Phone
from game.controls.presses import Action
from game.phones.link import HEARTBEAT_S, Link
from game.phones.messages import Screen, encode
from game.phones.reception import Reception
from game.phones.roster import Roster
from game.table.director import Director
from game.table.remote import Remote
from game.table.room import Room

# The longest that a race waits to hear from a phone.
LONGEST_WAIT_S = 0.25
HURRY_EVERY_S = 0.012
ROLL_CALL_S = 0.1
SCREENS_A_TICK = 3
WATCHERS_A_TICK = 5
WATCHERS_TAPS_A_TICK = 8
# Long enough for a reload.
ASLEEP_AFTER_S = HEARTBEAT_S + 1.5


class Switchboard(Remote):
    def __init__(self, room: Room, director: Director, now: Callable[[], float]) -> None:
        self._room = room
        self._director = director
        self._now = now
        self._roster = Roster(room)
        self._reception = Reception(room, self._roster)
        self._new_links: deque[Link] = deque()
        self._links: dict[Phone, Link] = {}
        # Players are served apart from the rest, so that no crowd can hold them up.
        self._players: list[Phone] = []
        self._watchers: deque[Phone] = deque()
        self._turn = 0
        self._code = room.phones.code
        self._vouched: list[tuple[Phone, float]] = []
        self._hurry_at = self._roll_call_at = 0.0

    def connect(self, link: Link) -> None:
        """From any thread."""
        self._new_links.append(link)

    def disconnect_all(self) -> None:
        for link in self._links.values():
            link.close()

    def listen(self) -> None:
        """What the links vouch for is read first, so every tap from before that is taken next."""
        players = self._players
        self._vouched = [(phone, self._links[phone].bounds.vouched_until) for phone in players]
        for phone in players:
            while self._links[phone].taps:
                self._take_a_tap(phone)

    def heard_until(self) -> float:
        """A phone that may not race, or has gone quiet, is not waited for."""
        now, room = self._now(), self._room
        awaited, racers = room.stack.top.awaited, {}
        for phone, until in self._vouched:
            seat, link = room.seats.of(phone.controller), self._links.get(phone)
            if seat and link and not link.is_quiet and (seat.id in awaited or not awaited):
                racers[link] = until
        if now >= self._hurry_at:
            self._hurry_at = now + HURRY_EVERY_S
            for link in racers:
                link.hurry()
        return max(now - LONGEST_WAIT_S, min(racers.values(), default=math.inf))

    def tick(self) -> None:
        arrivals = [self._add(self._new_links.popleft()) for _ in range(len(self._new_links))]
        if arrivals or self._now() >= self._roll_call_at:
            self._call_the_roll()
        for phone in arrivals:
            self._show(phone)
        players = self._players
        for _ in range(min(SCREENS_A_TICK, len(players))):
            self._turn += 1
            self._show(players[self._turn % len(players)])
        tapping = [phone for phone in self._watchers if self._links[phone].taps]
        for phone in tapping[:WATCHERS_TAPS_A_TICK]:
            self._take_a_tap(phone)
        for _ in range(min(WATCHERS_A_TICK, len(self._watchers))):
            self._watchers.rotate(-1)
            self._show(self._watchers[-1])

    def _add(self, link: Link) -> Phone:
        phones = self._room.phones
        phones.has_been_reached = True
        phone = phones.by_id.setdefault(link.phone_id, Phone(link.phone_id))
        if before := self._links.get(phone):
            before.close(is_replaced=True)
        self._links[phone] = link
        return phone

    def _take_a_tap(self, phone: Phone) -> None:
        """Only what is on this phone's screen now can be done."""
        tap, screen = self._links[phone].taps.popleft(), self._screen(phone)
        does = screen.page.controls().get(tap.control)
        if screen.menu and tap.control == screen.menu.id:
            does = screen.menu.does
        press = Press(phone.controller, Action.TAP, tap.when, text=tap.text)
        if does and not self._director.supervisor.press(press):
            does(press)
            self._roster.note_seats()
            self._roster.seat_if_wanted(phone)
            if not self._room.phones.is_member(phone.id):
                self._roster.update(self._links)
        self._show(phone)

    def _show(self, phone: Phone) -> None:
        if (link := self._links.get(phone)) and not link.is_closed:
            link.show(encode(self._screen(phone)))
            self._director.poll()

    def _screen(self, phone: Phone) -> Screen:
        """What a tap then does is outside this, since it may put words on the TV."""
        with read_in(self._links[phone].catalogue):
            return self._reception.screen(phone)

    def _call_the_roll(self) -> None:
        now, phones = self._now(), self._room.phones
        self._roll_call_at = now + ROLL_CALL_S
        is_new_code, self._code = phones.code != self._code, phones.code
        for phone, link in list(self._links.items()):
            is_here = phones.by_id.get(phone.id) is phone
            if not is_here or (is_new_code and not phones.is_member(phone.id)):
                link.close()
            phone.is_asleep = now - link.heard_at > ASLEEP_AFTER_S
            phone.has_poor_link = link.is_poor
            if link.is_closed and (phone.is_asleep or not phones.is_member(phone.id)):
                phone.is_asleep = True
                del self._links[phone]
        self._roster.update(self._links)
        seated = {seat.controller.hardware for seat in self._room.seats}
        for phone, link in self._links.items():
            if link.is_racer != (phone in seated):
                link.is_racer = phone in seated
                link.hurry()
        if held := self._room.seats.quizmaster.controller:
            seated.add(held.hardware)
        self._players = [phone for phone in self._links if phone in seated]
        waiting = dict.fromkeys(self._watchers) | dict.fromkeys(self._links)
        self._watchers = deque(p for p in waiting if p in self._links and p not in seated)
