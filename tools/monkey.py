"""A seeded monkey presses, holds, unplugs and taps phones in every scene, to find a crash or a
screen that cannot be left.

    python -m tools.monkey --events 1000000
    python -m tools.monkey --seed 417 --spells 1    # one spell again
"""

import argparse
import itertools
import logging
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.content.languages import Languages

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.content.shipped import shipped
from game.controls.presses import Button
from game.controls.wiring import MOVES
from game.screens.lobby import Lobby
from game.table.round_scene import RoundScene
from game.ui import theme
from tools.crowd import Crowd
from tools.fidget import Fidgets
from tools.phones import VirtualPhone
from tools.quizmaster import holder, open_quizmasters
from tools.sofa import Player, Sofa

SPELL_EVENTS = 3000
STARTS = (
    *(("--game", game) for game in ("linkity", "city", "party", "buzzers")),
    ("--game", "party", "--bots", "2"),
    ("--game", "buzzers", "--bots", "1"),
    ("kiosk",),
    ("kiosk", "--config", "{config}"),
    ("controllers",),
    (),
    ("--game", "buzzers", "--questions", "{sheet}"),
)
SHEET = shipped("assets") / "questions" / "example.csv"
# The monkey knows this PIN, so the operator's menu is visited too.
KIOSK_CONFIG = 'pin = "0000"\nidle_seconds = 22\ngames = ["city", "buzzers"]'
HOUSE: dict[str, tuple[Any, ...]] = {
    "pace": ("relaxed", "classic", "slam", "strict"),
    "rounds": (1, 2),
    "city_rounds": (1, 2),
    "hand_size": (1, 3, 20),
    "advanced": ("off", "guided", "by_the_book"),
    "words": ("spoken", "spelled", "picked"),
    "secret": ("auto", "blind", "curtain"),
    "tie_window_ms": (0, 8, 50),
    "floor_s": (2.5, None),
    "last_word_s": (0, 3.0, None),
    "guess_s": (None, 5.0),
    "secret_s": (None, 5.0),
    "rearm_s": (5.0, None),
}
# Three counts against eleven starts, so that every start comes round with each.
PHONES = (0, 2, 4)
KEYS = (*range(4, 57), *range(79, 83), pygame.KSCAN_LSHIFT, pygame.KSCAN_KP_0)
PAUSES_S = (0, 0, 0, 0.004, 0.004, 0.02, 0.04, 0.1)
HOLDS_S = (0.04,) * 9 + (1.1, 1.7, 3.1)
MOST_TRIES = 2000
MOST_FAILURES = 20
HOME = ("title", "lobby", "attract")


class Stuck(Exception):
    pass


class Monkey:
    """`sights` counts its events by the screen, and the phase, that they were made on."""

    def __init__(
        self, sofa: Sofa, rng: random.Random, sights: Counter[str], phones: int = 0
    ) -> None:
        self._sofa = sofa
        self._rng = rng
        self._sights = sights
        self._seen: set[str] = set()
        self._crowd = Crowd(sofa, rng.getrandbits(32))
        pads = [sofa.pad(), sofa.pad(), sofa.pad("PS4 Controller", (0x054C, 0x09CC))]
        keys = [_with_escape(sofa, sofa.keys(number)) for number in range(2)]
        others = [*sofa.handsets()[:2], *sofa.big_buttons(2), *keys]
        self._players = rng.sample([*pads, *others], 9)
        self._devices = list(dict.fromkeys(p.device for p in self._players if p.device))
        self._deeds: dict[Callable[[], object], float] = {
            self._play_along: rng.choice((10, 40, 200)),
            self._tap: 30,
            self._flip: 40,
            self._all_at_once: 3,
            self._steer: 4,
            self._type: 4,
            self._point: 4,
            self._pull_plugs: 0.6,
            self._plug_in: 2,
            self._announce_again: 0.3,
            self._walk_away: 0.05,
            self._strike_the_chord: 0.3,
        }
        fidgets = self._fidgets = Fidgets(sofa, rng, phones)
        if phones:
            self._deeds |= {
                fidgets.tap: 60,
                fidgets.reload: 4,
                fidgets.doze: 0.6,
                fidgets.swap: 0.2,
            }

    @property
    def sight(self) -> str:
        scene = self._sofa.scene
        phase = f" {scene.game.phase.name}" if isinstance(scene, RoundScene) else ""
        return f"{scene.name} ({type(scene).__name__}){phase}"

    @property
    def has_quit(self) -> bool:
        return self._sofa.app.director.is_finished

    def sit_down(self) -> None:
        for player in self._players[: self._rng.randint(2, 8) - len(self._fidgets.phones) // 2]:
            self._buzz(player)
        self._fidgets.sit_down()
        sofa, rng = self._sofa, self._rng
        if isinstance(sofa.scene, Lobby) and sofa.scene.format.takes_a_quizmaster:
            open_quizmasters(sofa)
            sofa.keys(0).tap(*["down"] * rng.randrange(7), "a")

    def act(self) -> None:
        rng, sight = self._rng, self.sight
        self._sights[sight] += 1
        is_new = sight not in self._seen
        self._seen.add(sight)
        if is_new or rng.random() < 0.03:
            self._sofa.look()
        if rng.random() < (0.05 if is_new else 0.001):
            here = self._sofa.scene
            self._find_the_way(lambda: self._sofa.scene is not here)
        else:
            rng.choices(list(self._deeds), list(self._deeds.values()))[0]()
            self._sofa.wait(rng.choice(PAUSES_S))

    def go_home(self) -> None:
        self._find_the_way(lambda: self._sofa.scene.name in HOME)

    def _find_the_way(self, is_out: Callable[[], bool]) -> None:
        """One player alone must manage it, unless the buttons are remapped or another presides."""
        sofa, rng, began_on = self._sofa, self._rng, self.sight
        self._calm_down()
        player = rng.choice(self._seated() or self._players)
        for _ in range(MOST_TRIES):
            if is_out() or self.has_quit:
                return
            quizmaster = holder(sofa)
            if isinstance(quizmaster, VirtualPhone) and quizmaster.controls:
                quizmaster.tap(rng.choice(list(quizmaster.controls)))
            if isinstance(quizmaster, Player) and rng.random() < 0.8:
                is_on_keyboard = sofa.room.seats.quizmaster.is_on_keyboard
                player = _with_escape(sofa, quizmaster) if is_on_keyboard else quizmaster
            elif sofa.room.preferences.settings.wirings or sofa.room.seats.quizmaster.controller:
                player = rng.choice(self._players)
            elif (seated := self._seated()) and player not in seated and rng.random() < 0.05:
                player = rng.choice(seated)  # The table has gone on without the first.
            if onward := [b for b in (Button.DOWN, Button.ORANGE) if b in player.switches]:
                for _ in range(rng.choice((0, 0, 0, 1, 2, 5))):
                    player.tap(*onward)
            buttons = [player.buzzer] * 3 + [*player.switches]
            player.hold(rng.choice(buttons), rng.choice(HOLDS_S))
            if len(player.switches) == 1 or rng.random() < 0.02:
                slowness = sofa.room.preferences.settings.access.slower_timers
                sofa.wait(rng.choice((0, 4, 4, 12)) * rng.random() * slowness)
        raise Stuck(f"from {began_on}, {list(map(str, player.switches))} end at {self.sight}")

    def _calm_down(self) -> None:
        for device in self._devices:
            if not device.is_plugged_in:
                device.plug_in()
            device.set_axis(0, 0)
            device.set_axis(1, 0)
            device.set_hat(0, 0)
        for player in self._players:
            for button in player.switches:
                player.up(button)
        self._sofa.wait(0.1)

    def _seated(self) -> list[Player]:
        seats = list(self._sofa.room.seats)
        return [p for p in self._sofa.players if p.seat in seats and not p.seat.is_away]

    def _buzz(self, player: Player) -> None:
        """Notes the seat that this gives the player, if it gives one."""
        seats = self._sofa.room.seats
        before = {seat.controller for seat in seats}
        player.up()
        self._sofa.wait(0.04)
        player.tap()
        for seat in seats.people:
            if seat.controller not in before and not seat.controller.has_screen:
                others = (p for p in self._sofa.players if p is not player and p.seat is not seat)
                self._sofa.players[:], player.seat = [*others, player], seat

    def _play_along(self) -> None:
        """Pure mischief would seldom get past a game's first round."""
        if self._crowd.state and self._seated():
            self._crowd.act()
        elif self._sofa.scene.name == "lobby" and self._rng.random() < 0.1:
            self._sofa.start()
        else:
            self._buzz(self._rng.choice(self._players))

    def _tap(self) -> None:
        player = self._rng.choice(self._players)
        buttons = [*player.switches, *(move for move in MOVES if move in player.switches)]
        seconds = self._rng.choice(HOLDS_S) if self._rng.random() < 0.2 else 0.004
        player.hold(self._rng.choice(buttons), seconds)

    def _strike_the_chord(self) -> None:
        player = next(player for player in self._players if Button.B in player.switches)
        player.down("b")
        player.hold("x", 3.2)
        player.up("b")
        self._sofa.type("0000")

    def _flip(self) -> None:
        switch = self._rng.choice(list(self._rng.choice(self._players).switches.values()))
        switch(self._rng.random() < 0.3)

    def _all_at_once(self) -> None:
        players = self._rng.sample(self._players, self._rng.randint(2, 9))
        for move in Player.up, Player.down, Player.up:
            for player in players:
                move(player)
            self._sofa.wait(0.04)

    def _steer(self) -> None:
        device, rng = self._rng.choice(self._devices), self._rng
        device.set_axis(rng.randrange(2), rng.choice((-1, -0.5, 0, 0, 0, 0.3, 1)))
        device.set_hat(0, rng.choice((0, 0, 1, 3, 8)))

    def _type(self) -> None:
        key = self._rng.choice(KEYS)
        letter = chr(ord("a") + key - pygame.KSCAN_A) if key <= pygame.KSCAN_Z else ""
        self._sofa.key(key, letter or self._rng.choice(("", " ", "é", "ß", "'", "字")))

    def _point(self) -> None:
        rng = self._rng
        at = (rng.randrange(-20, theme.SCREEN.w + 20), rng.randrange(-20, theme.SCREEN.h + 20))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))
        if button := rng.choice((0, 1, 1, 1, 3)):
            for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
                pygame.event.post(pygame.Event(kind, pos=at, button=button))
        else:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=rng.choice((-3, -1, 1))))

    def _pull_plugs(self) -> None:
        for device in self._rng.sample(self._devices, self._rng.choice((1, 1, len(self._devices)))):
            device.unplug()

    def _plug_in(self) -> None:
        for device in self._devices:
            if not device.is_plugged_in and self._rng.random() < 0.7:
                device.plug_in()

    def _announce_again(self) -> None:
        pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=self._rng.randrange(9)))

    def _walk_away(self) -> None:
        for _ in range(self._rng.choice((2, 5, 20))):
            self._sofa.wait(4)
            self._sofa.look()


def _with_escape(sofa: Sofa, keys: Player) -> Player:
    def escape(is_down: bool) -> None:
        kind = pygame.KEYDOWN if is_down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=pygame.KSCAN_ESCAPE))

    return Player(sofa, {**keys.switches, Button.ESCAPE: escape})


def spell(seed: int, folder: Path, sights: Counter[str], events: int = SPELL_EVENTS) -> None:
    """The seed picks how the game starts. It is started again on the same data after a quit."""
    (config := folder / "kiosk.toml").write_text(KIOSK_CONFIG, encoding="utf-8")
    rng = random.Random(seed)
    words = [word.format(config=config, sheet=SHEET) for word in STARTS[seed % len(STARTS)]]
    house = {rule: rng.choice(values) for rule, values in HOUSE.items()}
    words += ["--language", rng.choice(list(Languages().folders))]
    while events > 0:
        with Sofa(
            folder, *words, "--seed", str(seed), offers_practice=rng.random() < 0.3, **house
        ) as sofa:
            monkey = Monkey(sofa, rng, sights, PHONES[seed % len(PHONES)])
            monkey.sit_down()
            until = rng.choice((0, 0, events // 2))
            events -= 1
            while events > until and not monkey.has_quit:
                monkey.act()
                events -= 1
            if not events:
                monkey.go_home()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--events", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first spell")
    parser.add_argument("--spells", type=int, help="stop after this many")
    asked = parser.parse_args()
    logging.basicConfig()
    sights: Counter[str] = Counter()
    failures = 0
    for seed in itertools.islice(itertools.count(asked.seed), asked.spells):
        with tempfile.TemporaryDirectory() as folder:
            try:
                spell(seed, Path(folder), sights)
            except Exception:
                failures += 1
                print(f"Spell {seed} failed:\n{traceback.format_exc()}", flush=True)
        if sights.total() >= asked.events or failures >= MOST_FAILURES:
            break
    for sight, count in sorted(sights.items()):
        print(f"{count:9,}  {sight}")
    spent = f"{time.process_time():.0f} s of processor"
    print(f"{sights.total():,} events on {len(sights)} screens, {failures} failures, {spent}")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
