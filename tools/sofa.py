"""People on a sofa, for tests and tools: they play the real game through virtual devices."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, Self

import pygame

from game.app import App
from game.config.address import Address
from game.config.launch import GAMES
from game.controls import wiring
from game.controls.joysticks import PAD_BUTTONS
from game.controls.lamps import Lamps
from game.controls.presses import Button
from game.controls.seats import Seat
from game.drops.scene import Dropped
from game.engine.speaker import Speaker
from game.engine.sprites import Sprite
from game.engine.window import start_video
from game.launch.arguments import parse
from game.session.match import Match
from game.table.room import Scene
from game.ui.brush import Brush
from tools.phones import VirtualPhone
from tools.virtual import VirtualDesktop, VirtualJoystick, VirtualLamps, drop_on_the_window

TAP_S = 0.035
# Longer than the debounce, so that the next press counts.
GAP_S = 0.055
LOOPBACK = Address("127.0.0.1", 0)
Switch = Callable[[bool], None]


class Ear(Speaker):
    """A speaker that remembers what it was asked to play."""

    def __init__(self) -> None:
        self.heard: list[str] = []
        self.tunes: list[str | None] = []
        self.speech: Path | None = None
        self.music_share = 1.0

    def play(self, effect: str) -> None:
        self.heard.append(effect)

    def play_music(self, tune: str | None, level: float = 1.0) -> None:
        if self.tunes[-1:] != [tune]:
            self.tunes.append(tune)

    def duck_music(self, share: float) -> None:
        self.music_share = share

    def speak(self, file: Path) -> None:
        self.speech = file

    def hush(self) -> None:
        self.speech = None


class Player:
    """One person and the buttons under their thumbs."""

    def __init__(
        self, sofa: "Sofa", switches: Mapping[Button, Switch], device: VirtualJoystick | None = None
    ) -> None:
        self.switches = switches
        self.device = device
        self.buzzer = next(b for b in (Button.A, Button.RED, Button.ONLY) if b in switches)
        self._sofa = sofa

    def down(self, button: str | None = None) -> None:
        self.switches[Button(button or self.buzzer)](True)

    def up(self, button: str | None = None) -> None:
        self.switches[Button(button or self.buzzer)](False)

    def hold(self, button: str | None = None, seconds: float = 1.1) -> None:
        self.down(button)
        self._sofa.wait(seconds)
        self.up(button)
        self._sofa.wait(GAP_S)

    def tap(self, *buttons: str) -> None:
        """With no button named, the buzzer."""
        for button in buttons or (self.buzzer,):
            self.hold(button, TAP_S)

    def join(self) -> Self:
        before = set(self._sofa.room.seats)
        self.tap()
        (self.seat,) = set(self._sofa.room.seats) - before
        self._sofa.players.append(self)
        return self

    seat: Seat


class Sofa:
    """The real app, loop and scenes, on a fake clock unless live. `words` are its command line."""

    def __init__(
        self,
        folder: Path,
        *words: str,
        poll_s: float | None = None,
        lamps: Lamps | None = None,
        offers_practice: bool = False,
        is_live: bool = False,
        **house: Any,
    ) -> None:
        start_video(needs_display=False)
        self.trace_file = folder / "trace.jsonl"
        self.ear = Ear()
        self.desktop = VirtualDesktop()
        self.players: list[Player] = []
        self._opened = ExitStack()
        folder.mkdir(parents=True, exist_ok=True)
        where = ("--data-dir", str(folder / "data"), "--trace", str(self.trace_file))
        seed = () if "--seed" in words else ("--seed", "1")
        launch = parse([*words, *seed, *where])
        lamps = lamps or VirtualLamps()
        app = App(
            launch,
            unseen=not is_live,
            poll_s=poll_s,
            speaker=self.ear,
            lamps=lamps,
            desktop=self.desktop,
        )
        self.app = self._opened.enter_context(app)
        self.room = app.room
        self.phones: list[VirtualPhone] = []
        app.director.listen = partial(self._listen, app.director.listen)  # type: ignore[method-assign]
        phones = self.room.phones
        phones.asked_address = phones.asked_address or LOOPBACK
        preferences = self.room.preferences
        preferences.change(house=preferences.settings.house.changed(house), keep=False)
        if not offers_practice:
            preferences.change(practised=GAMES, keep=False)
        pygame.event.clear()
        app.open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    # Devices

    def plug_in(self, device: VirtualJoystick) -> VirtualJoystick:
        self._opened.callback(device.unplug)
        self.wait(0.06)
        return device

    def pad(self, name: str = "Virtual pad", ids: tuple[int, int] = (0, 0)) -> Player:
        pad = self.plug_in(VirtualJoystick.pad(name, ids))
        return Player(self, {b: _button(pad, PAD_BUTTONS.index(b)) for b in wiring.FULL_SET}, pad)

    def handsets(self, *, wireless: bool = False) -> list[Player]:
        buzz = self.plug_in(VirtualJoystick.buzz_set(wireless=wireless))
        buttons = list(enumerate(wiring.HANDSET_BUTTONS))
        return [
            Player(self, {b: _button(buzz, 5 * handset + i) for i, b in buttons}, buzz)
            for handset in range(4)
        ]

    def big_buttons(self, count: int) -> list[Player]:
        board = self.plug_in(VirtualJoystick.encoder())
        return [Player(self, {Button.ONLY: _button(board, i)}, board) for i in range(count)]

    def keys(self, number: int) -> Player:
        usual = next(iter(self.app.hub.plugboard.keyboard.presets.values()))
        inputs = usual.parts[number].inputs | {wiring.ENTER: Button.START}
        return Player(self, {b: _key(int(source[4:])) for source, b in inputs.items()})

    def phone(self, phone_id: str = "", delay_s: Callable[[], float] = lambda: 0) -> VirtualPhone:
        """It has opened the page, and not yet joined. Phones are turned on, on loopback."""
        self.room.preferences.change(phones=True, keep=False)
        return VirtualPhone(self, phone_id, delay_s)

    def key(self, scancode: int, typed: str = "") -> None:
        for is_down, wait_s in (True, TAP_S), (False, GAP_S):
            _key(scancode, typed)(is_down)
            self.wait(wait_s)

    def type(self, letters: str) -> None:
        for letter in letters:
            name = {" ": "SPACE", "\b": "BACKSPACE"}.get(letter, letter.upper())
            self.key(getattr(pygame, f"KSCAN_{name}"), letter)

    def choose(self, player: Player, label: str) -> None:
        """Works the menu on screen with a pad or a set of keys."""
        menu = getattr(self.scene, "menu")  # noqa: B009
        labels = [item.label for item in menu.items()]
        while menu.index != labels.index(label):
            player.tap("down")
        player.tap()

    def drop(self, *files: Path) -> None:
        """Waits until they have been checked, if they are taken now. That takes real time."""
        for file in files:
            drop_on_the_window(file)
        self.wait(0.05)
        self.wait_for_checks()

    def wait_for_checks(self) -> None:
        while isinstance(self.scene, Dropped) and self.scene.is_checking:
            time.sleep(0.005)
            self.wait(0.02)

    def seat_pads(self, count: int) -> list[Player]:
        return [self.pad().join() for _ in range(count)]

    def start(self) -> None:
        """Presses Enter, which is everybody's Start."""
        self.key(pygame.KSCAN_RETURN)

    # Time

    def _listen(self, listen: Callable[[], None]) -> None:
        for phone in self.phones:
            phone.carry()
        listen()

    def wait(self, seconds: float) -> None:
        """Listens and ticks, and draws nothing."""
        self.app.loop.listen_until(self.app.clock.now() + seconds)

    def wait_for(self, is_so: Callable[[], object], most_s: float = 60) -> None:
        deadline = self.app.clock.now() + most_s
        while not is_so():
            if self.app.clock.now() > deadline:
                raise TimeoutError(f"still in {self.scene.name} after {most_s} s")
            self.wait(1 / 60)

    # What can be seen

    @property
    def scene(self) -> Scene:
        return self.room.stack.top

    @property
    def match(self) -> Match:
        assert self.app.evening.match is not None
        return self.app.evening.match

    @property
    def game(self) -> Any:
        return self.match.play.game

    def look(self) -> pygame.Surface:
        """Draws a frame."""
        self.app.director.draw(0)
        return self.app.window.surface

    def glance(self) -> list[Sprite]:
        """A frame's sprites, which is much quicker than its pixels."""
        brush = Brush()
        self.app.director.describe(brush, 0)
        self.app.window.sprites = brush.sprites
        return brush.sprites

    def words(self) -> list[str]:
        """Every line of text on the screen."""
        return [words for picture, *_ in self.glance() if (words := getattr(picture, "words", ""))]

    def reads(self, words: str) -> bool:
        return words in " ".join(self.words())

    def trace(self, event: str | None = None) -> list[dict[str, Any]]:
        self.room.trace.catch_up()
        lines = map(json.loads, self.trace_file.read_text(encoding="utf-8").splitlines())
        return [line for line in lines if event in (None, line["event"])]


def _button(joystick: VirtualJoystick, number: int) -> Switch:
    return lambda is_down: joystick.set_button(number, is_down)


def _key(scancode: int, typed: str = "") -> Switch:
    def switch(is_down: bool) -> None:
        kind = pygame.KEYDOWN if is_down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0, unicode=typed))

    return switch
