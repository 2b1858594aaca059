"""How long the program takes to start, and how much memory a party needs."""

import compileall
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import game
from tools.benchmarks import Row

MOST_MB = 350
# Of the translations, German has the most to load.
LANGUAGES = {"en": "", "de": ", in German"}
LEAVE_AT_FIRST_FRAME = (
    "import os; from game.engine.window import Window; Window.present = lambda _: os._exit(0)\n"
)
LEAVE = "\nimport os; os._exit(0)"
BARE_WINDOW = (
    "import pygame; pygame.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip()"
)
THE_GAME = "from game.cli import main; main()"


def launch(times: int = 9) -> Iterator[Row]:
    return (_launch(times, code) for code in LANGUAGES)


def memory(speed: float) -> Iterator[Row]:
    """Eight bots play a party with the sound on, and every frame is drawn."""
    return (_memory(speed, code) for code in LANGUAGES if sys.platform == "linux")


def _launch(times: int, code: str) -> Row:
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # As after any first run.
    with tempfile.TemporaryDirectory() as folder:
        pairs = [
            (
                _seconds(LEAVE_AT_FIRST_FRAME + THE_GAME, "--data-dir", folder, "--language", code),
                _seconds(BARE_WINDOW + LEAVE),
            )
            for _ in range(times)
        ]
    ours_s, bare_s = (median(times_s) for times_s in zip(*pairs, strict=True))
    return Row(
        f"launch to the title{LANGUAGES[code]}",
        f"{ours_s:.2f} s, {ours_s / bare_s:.1f} times",
        f"a bare window {bare_s:.2f} s",
        "3 times",
        ours_s <= 3 * bare_s,
    )


def _memory(speed: float, code: str) -> Row:
    party = (
        "import game.launch.runners; start = game.launch.runners.start_video\n"
        "game.launch.runners.start_video = lambda **how: start(**how) or True\n"
    )
    with tempfile.TemporaryDirectory() as folder:
        words = f"demo --game party --bots 8 --seed 1 --speed {speed} --data-dir".split()
        ours_mb = _peak_mb(party + THE_GAME, *words, folder, "--language", code)
    bare_mb = _peak_mb(BARE_WINDOW)
    return Row(
        f"peak memory in a party of eight{LANGUAGES[code]}",
        f"{ours_mb:.0f} MB",
        f"a bare window {bare_mb:.0f} MB",
        f"{MOST_MB} MB",
        ours_mb < MOST_MB,
    )


def _seconds(program: str, *words: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-c", program, *words]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def _peak_mb(program: str, *words: str) -> float:
    """Linux only. `getrusage` would not do: a child's peak starts at its parent's."""
    then_tell = "\nprint(open('/proc/self/status').read())"
    told = subprocess.check_output([sys.executable, "-c", program + then_tell, *words], text=True)
    return int(told.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
