"""One connection to one phone, whatever carries it. It belongs to the server's thread."""

from collections import deque
from collections.abc import Callable
from gettext import NullTranslations
from statistics import median
from typing import NamedTuple

import msgspec

from game.controls.presses import Interval
from game.phones.clocks import ClockBounds
from game.phones.messages import MOST_BYTES, Ping, Pong, Replaced, Tap, Woke, decode, encode

# Twenty pings a second keep a player's bounds narrow, and the phone's radio awake.
PING_S = 0.05
HEARTBEAT_S = 2.0
QUIET_S = 0.6
DEAD_S = 10.0
MOST_A_SECOND = 60
MOST_UNANSWERED = 64
POOR_ROUND_TRIP_S = 0.15
POOR_WIDTH_S = 0.04
# The warning moves the cards, so it must not come and go.
POOR_FOR_S = 20.0


class Dropped(Exception):
    """The phone has broken a limit. Its link is closed, and the game goes on."""


class TimedTap(NamedTuple):
    control: str
    text: str
    when: Interval


class Link:
    """The loop's thread takes `taps`, reads the rest, and calls only `show` and `close`."""

    def __init__(self, phone_id: str, now: Callable[[], float], wake: Callable[[], None]) -> None:
        """`wake` is called, from either thread, when there is something to send."""
        self.phone_id = phone_id
        # The phone's own language, if it is one of the game's.
        self.catalogue: NullTranslations | None = None
        self.taps: deque[TimedTap] = deque(maxlen=MOST_A_SECOND)
        self.bounds = ClockBounds()
        self.heard_at = now()
        self.is_racer = self.is_closed = False
        self._poor_until = 0.0
        self._now = now
        self._wake = wake
        self._screen = self._sent_screen = b""
        self._farewell = b""
        self._pings = 0
        self._ping_at = 0.0
        self._unanswered: dict[int, float] = {}
        self._round_trips_s: deque[float] = deque(maxlen=20)
        self._arrivals: deque[float] = deque(maxlen=MOST_A_SECOND)

    @property
    def is_quiet(self) -> bool:
        return self.is_closed or self._now() - self.heard_at > QUIET_S

    @property
    def is_poor(self) -> bool:
        return self._now() < self._poor_until

    @property
    def rest_s(self) -> float:
        """How long until the next ping."""
        return max(0.0, self._ping_at - self._now())

    def show(self, screen: bytes) -> None:
        """Only the newest screen waits, so a phone that reads slowly builds up nothing."""
        if screen != self._screen:
            self._screen = screen
            self._wake()

    def hurry(self) -> None:
        """Pings at once, since a race is waiting to hear from this phone."""
        self._ping_at = 0.0
        self._wake()

    def close(self, *, is_replaced: bool = False) -> None:
        self._farewell = encode(Replaced()) if is_replaced else b""
        self.is_closed = True
        self._wake()

    def outgoing(self) -> list[bytes]:
        now, due = self._now(), []
        if now - self.heard_at > DEAD_S:
            self.is_closed = True
        if self.is_closed:
            return [self._farewell] if self._farewell else []
        if now >= self._ping_at:
            self._ping_at = now + (PING_S if self.is_racer else HEARTBEAT_S)
            if len(self._unanswered) < MOST_UNANSWERED:
                self._pings += 1
                self._unanswered[self._pings] = now
                due.append(encode(Ping(self._pings)))
        if (screen := self._screen) != self._sent_screen:
            self._sent_screen = screen
            due.append(screen)
        return due

    def receive(self, text: bytes) -> None:
        """Raises `Dropped`."""
        now = self._now()
        if len(text) > MOST_BYTES:
            raise Dropped("a message is too long")
        try:
            message = decode(text)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Dropped("a message makes no sense") from error
        if isinstance(message, Pong) and message.number in self._unanswered:
            self._answered(message, now)
            return
        if len(self._arrivals) == MOST_A_SECOND and now - self._arrivals[0] < 1:
            raise Dropped("it sends too much")
        self._arrivals.append(now)
        if isinstance(message, Tap):
            when = self.bounds.when(message.at / 1000, now)
            self.taps.append(TimedTap(message.control, message.text, when))
        elif isinstance(message, Woke):
            self.bounds.start_afresh()
            self.hurry()

    def _answered(self, pong: Pong, now: float) -> None:
        sent = self._unanswered.pop(pong.number)
        self.bounds.answer(sent, pong.at / 1000, now, pong.grain / 1000)
        self.heard_at = now
        trips_s = self._round_trips_s
        trips_s.append(now - sent)
        if len(trips_s) == trips_s.maxlen:
            if median(trips_s) > POOR_ROUND_TRIP_S or self.bounds.width_s > POOR_WIDTH_S:
                self._poor_until = now + POOR_FOR_S
            trips_s.clear()
