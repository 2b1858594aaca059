"""Plays a kiosk through many matches, and watches its memory and its open files. Linux only.

python -m tools.endurance.soak [MATCHES]
"""

import os
import random
import sys
import tempfile
import threading
from collections import Counter, deque
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.crowd import Crowd
from tools.sofa import Player, Sofa

CONFIG = """
rounds = 1
hand_size = 3
city_rounds = 2
idle_seconds = 30
pin = "0000"
phones_at = "127.0.0.1:0"
"""
# Of the groups, so many bring a phone, and so many choose a language.
WITH_A_PHONE = IN_ANY_LANGUAGE = 0.25
MOST_MB = 350
MOST_GROWTH = 1.05
FATES = ("finished",) * 5 + ("walked away", "plug pulled", "plug pulled for good")
GAMES = ("linkity", "city", "party")


class Usage(NamedTuple):
    memory_mb: float
    peak_mb: float
    open_files: int
    threads: int


def usage() -> Usage:
    lines = Path("/proc/self/status").read_text().splitlines()
    status = {name: value.split() for name, _, value in (line.partition(":") for line in lines)}
    memory, peak = (int(status[name][0]) * 1024 / 1e6 for name in ("VmRSS", "VmHWM"))
    return Usage(memory, peak, len([*Path("/proc/self/fd").iterdir()]), int(status["Threads"][0]))


def wait_for_pictures() -> None:
    """A fake clock would run on through the next match while a city was being photographed."""
    for thread in threading.enumerate():
        if thread.name == "picture":
            thread.join()


class Soak:
    def __init__(self, folder: Path) -> None:
        (folder / "event.toml").write_text(CONFIG)
        self.sofa = Sofa(folder, "kiosk", "--config", str(folder / "event.toml"), "--speed", "4")
        self.fates: Counter[str] = Counter()
        self._rng = random.Random(1)
        self._pads = [self.sofa.pad() for _ in range(4)]
        self._everyone = [*self._pads, *self.sofa.handsets()]

    def play(self, fate: str | None = None) -> None:
        """One group: it walks up, plays, and leaves the kiosk in its attract cycle."""
        sofa, rng = self.sofa, self._rng
        fate = fate or rng.choice(FATES)
        unlucky = self._sit_down()
        crowd, match = Crowd(sofa, rng.getrandbits(32)), sofa.match
        for _ in range(rng.randrange(12)):
            self._step(crowd)
        assert unlucky.device is not None
        if fate.startswith("plug pulled"):
            unlucky.device.unplug()
            self._watch(25 if fate.endswith("for good") else 1)
            unlucky.device.plug_in()
            sofa.wait(0.2)
            unlucky.tap()
        while fate != "walked away" and sofa.app.evening.match is match:
            if sofa.scene.name == "board" or (match.is_on_last_screen and rng.random() < 0.01):
                break
            self._step(crowd)
        while sofa.scene.name != "attract":
            self._watch(2)
        self._watch(25 if rng.random() < 0.1 else 1)
        self.fates[fate] += 1
        # What the sofa itself remembers is not the game's memory.
        sofa.ear.heard.clear()
        sofa.phones.clear()
        for pad in self._pads:
            assert pad.device is not None
            pad.device.rumbles.clear()

    def _sit_down(self) -> Player:
        sofa, rng = self.sofa, self._rng
        sofa.players.clear()
        first = rng.choice(self._pads).join()
        others = [player for player in self._everyone if player is not first]
        for player in rng.sample(others, rng.choice((0, 1, 2, 3, 7))):
            player.join()
        if rng.random() < WITH_A_PHONE:
            phone = sofa.phone()
            phone.tap(phone.primary or "", "Nan")
        if rng.random() < IN_ANY_LANGUAGE:
            sofa.room.preferences.change(language=rng.choice(list(sofa.room.languages.folders)))
        sofa.room.preferences.change(game=rng.choice(GAMES))
        sofa.start()
        return first

    def _step(self, crowd: Crowd) -> None:
        crowd.act()
        wait_for_pictures()
        if self._rng.random() < 0.25:
            self.sofa.app.loop.frame()

    def _watch(self, seconds: int) -> None:
        for _ in range(seconds):
            self.sofa.wait(1)
            self.sofa.app.loop.frame()


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    matches = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as folder, (soak := Soak(Path(folder))).sofa:
        marks: list[Usage] = []
        # One reading depends on which page of the attract cycle is up.
        readings: deque[float] = deque(maxlen=20)
        for number in range(1, matches + 1):
            soak.play()
            readings.append(usage().memory_mb)
            if number % max(1, matches // 10) == 0:
                marks.append(now := usage()._replace(memory_mb=median(readings)))
                print(
                    f"match {number:5}: {now.memory_mb:6.1f} MB (peak {now.peak_mb:.1f}), "
                    f"{now.open_files} open files, {now.threads} threads",
                    flush=True,
                )
    print(", ".join(f"{count} {fate}" for fate, count in soak.fates.most_common()))
    early, last = marks[0], marks[-1]
    growth = max(last.memory_mb / early.memory_mb, last.open_files / early.open_files)
    print(f"From the first mark to the last, the larger growth is {growth - 1:+.1%}.")
    return int(last.peak_mb > MOST_MB or growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
