"""Phones with no browser and no socket, for tests and tools. They talk to the game's own links."""

import json
import secrets
from collections import deque
from collections.abc import Callable, Iterator
from gettext import NullTranslations
from typing import TYPE_CHECKING, Any, Self

from game.controls.seats import Seat
from game.phones.link import Dropped, Link
from game.phones.switchboard import Switchboard

if TYPE_CHECKING:
    from tools.sofa import Sofa

# Long enough for a tap to arrive, and for every phone's screen to follow.
SETTLE_S = 0.12


class VirtualPhone:
    """`delay_s` gives each message's delay, either way. Messages stay in order, as on a socket."""

    def __init__(
        self, sofa: "Sofa", phone_id: str = "", delay_s: Callable[[], float] = lambda: 0.0
    ) -> None:
        self.id = phone_id or secrets.token_hex(12)
        self.delay_s = delay_s
        self.clock_offset_s = 5000.0
        self.is_asleep = False
        # Its own language, from its next `connect`.
        self.catalogue: NullTranslations | None = None
        self.screen: dict[str, Any] = {}
        self.screens: list[dict[str, Any]] = []
        self._sofa = sofa
        self._now = sofa.app.clock.now
        self._down: deque[tuple[float, bytes]] = deque()
        self._up: deque[tuple[float, bytes]] = deque()
        sofa.phones.append(self)
        self.connect()

    @property
    def seat(self) -> Seat | None:
        phone = self._sofa.room.phones.by_id.get(self.id)
        return self._sofa.room.seats.of(phone.controller) if phone else None

    @property
    def controls(self) -> dict[str, dict[str, Any]]:
        """The buttons that do something, by the name that a screen reader would give."""
        found = (part for part in parts_of(self.screen) if "does" in part and "kind" not in part)
        return {control.get("name") or control["label"]: control for control in found}

    @property
    def primary(self) -> str | None:
        return next((name for name, it in self.controls.items() if it.get("is_primary")), None)

    def reads(self, words: str) -> bool:
        texts = (
            it for part in parts_of(self.screen) for it in part.values() if isinstance(it, str)
        )
        return any(words in text for text in texts)

    def connect(self) -> None:
        """As a reload does."""
        switchboard = self._sofa.app.director.remote
        assert isinstance(switchboard, Switchboard)
        self._down.clear()
        self._up.clear()
        self.screen, self.link = {}, Link(self.id, self._now, lambda: None)
        self.link.catalogue = self.catalogue
        switchboard.connect(self.link)
        self._sofa.wait_for(lambda: self.screen)

    def join(self, name: str, button: str = "Join") -> Self:
        self.tap(button, name)
        return self

    def touch(self, name: str, text: str = "") -> None:
        """The finger lands now, and no time passes."""
        self.send(kind="tap", control=self.controls[name]["id"], text=text, at=self._clock_ms())

    def tap(self, name: str, text: str = "") -> None:
        self.touch(name, text)
        self._sofa.wait(SETTLE_S)

    def pick(self, group: str, option: str) -> None:
        """A radio button, by its group's label and its own."""
        (radios,) = (p for p in parts_of(self.screen) if "options" in p and p["label"] == group)
        (value,) = (each["value"] for each in radios["options"] if each["label"] == option)
        self.send(kind="tap", control=radios["id"], text=value, at=self._clock_ms())
        self._sofa.wait(SETTLE_S)

    def send(self, **message: object) -> None:
        self._up.append((self._now() + self.delay_s(), json.dumps(message).encode()))

    def _clock_ms(self) -> float:
        return 1000 * (self._now() + self.clock_offset_s)

    def carry(self) -> None:
        """Delivers whatever is due, both ways."""
        now = self._now()
        self._down += [(now + self.delay_s(), message) for message in self.link.outgoing()]
        while self._down and self._down[0][0] <= now and not self.is_asleep:
            message = json.loads(self._down.popleft()[1])
            if message["kind"] == "ping":
                self.send(kind="pong", number=message["number"], at=self._clock_ms(), grain=0.1)
            elif message["kind"] == "screen":
                self.screen = message
                self.screens.append(message)
        while self._up and self._up[0][0] <= now and not self.link.is_closed:
            try:
                self.link.receive(self._up.popleft()[1])
            except Dropped:
                self.link.close()


def parts_of(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            yield from parts_of(inner)
