"""Runs the kiosk in a process of its own, and starts it again when it crashes or freezes.

The game's standard error is a pipe to the watchdog. It carries what should be logged, and a beat.
"""

import faulthandler
import logging
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Thread
from typing import IO

from game.core.children import GAME, command_for, decoded
from game.core.errors import USER_ERROR
from game.core.worker import Worker
from game.kiosk.console import OWN_CONSOLE, keyboard_restored
from game.kiosk.logs import log_file
from game.storage.folder import data_folder

WATCHED = "LINK_NIGHT_WATCHED"
BEAT = b"\x06"
BEAT_S = 0.5
# On Windows the killer chooses the exit status, and may choose 0. So a game says when it ends.
BEGUN, ENDED = b"\x02", b"\x03"


@dataclass(frozen=True)
class Patience:
    frozen_s: float = 10.0
    # For the first beat. It doubles with each failure, in case the machine is only slow.
    starting_s: float = 15.0
    stopping_s: float = 8.0
    first_rest_s: float = 0.125
    longest_rest_s: float = 60.0
    # A run that lasts this long is no longer part of a string of failures.
    healthy_s: float = 30.0


class Pulse:
    """The game's end of the pipe. With its watchdog gone it quits, lest a new one make two."""

    def __init__(self, quit: Callable[[], None]) -> None:
        self._quit = quit
        self._beat_at = 0.0

    def __call__(self) -> None:
        if (now := time.monotonic()) >= self._beat_at:
            self._beat_at = now + BEAT_S
            try:
                os.write(2, BEAT)
            except OSError:
                self._quit()


def is_watched() -> bool:
    return WATCHED in os.environ


@contextmanager
def logging_crashes(folder: Path) -> Iterator[None]:
    """For the game's process. With a watchdog, whatever it prints is logged there."""
    with suppress(OSError, ValueError, RuntimeError):  # Under pythonw it has nowhere to print.
        faulthandler.enable()
    if is_watched():
        _tell_watchdog(BEGUN)
        try:
            yield
        finally:
            _tell_watchdog(ENDED)
        return
    logging.getLogger().addHandler(file := log_file(folder))
    try:
        yield
    except Exception:
        file.handle(logging.makeLogRecord({"msg": "The game stopped.", "exc_info": sys.exc_info()}))
        raise
    finally:
        logging.getLogger().removeHandler(file)
        file.close()


def _tell_watchdog(mark: bytes) -> None:
    with suppress(OSError):
        os.write(2, mark)


def watch(words: Sequence[str], data_dir: Path | None) -> int:
    command = command_for(GAME, *words, "--no-watchdog")
    return Watchdog(command, log_file(data_folder(data_dir)), console=OWN_CONSOLE).run()


class Watchdog:
    def __init__(
        self,
        command: Sequence[str],
        log_file: logging.Handler,
        patience: Patience | None = None,
        console: Path | None = None,
    ) -> None:
        self._command = command
        self._log_file = log_file
        self._patience = patience or Patience()
        self._console = console
        # A console or a disk that is slow must not keep the beats from being heard.
        self._writer = Worker("log")
        self._beat_at: float | None = None
        self._is_under_way = False

    def run(self) -> int:
        """Until the game ends by itself. A mistake in its first start is for the user to mend."""
        patience, failures, is_first = self._patience, 0, True
        try:
            while True:
                began = time.monotonic()
                with keyboard_restored(self._console):
                    status = self._run_once(patience.starting_s * 2 ** min(failures, 3))
                if status == 0 and not self._is_under_way:
                    return status
                if status == USER_ERROR and is_first and self._beat_at is None:
                    return status
                if self._beat_at and self._beat_at - began >= patience.healthy_s:
                    failures = 0
                rest_s = min(
                    patience.first_rest_s * 2 ** min(failures, 16), patience.longest_rest_s
                )
                what = "froze" if status is None else f"stopped with status {status}"
                self._say(f"link-night: the game {what}. It restarts in {rest_s:g} s.")
                time.sleep(rest_s)
                failures, is_first = failures + 1, False
        finally:
            self._writer.close()

    def _run_once(self, starting_s: float) -> int | None:
        """The game's exit status, or None if it had to be killed."""
        paths = (os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2]))
        more = {WATCHED: "1", "PYTHONPATH": os.pathsep.join(filter(None, paths))}
        self._beat_at, first_beat_by = None, time.monotonic() + starting_s
        self._is_under_way = False
        # With no console, Windows would give it a broken pipe to print to, and fail its exit.
        output = None if sys.__stdout__ else subprocess.DEVNULL
        game = subprocess.Popen(
            self._command, stdout=output, stderr=subprocess.PIPE, env=os.environ | more
        )
        listener = Thread(target=self._listen, args=(game.stderr,), daemon=True)
        try:
            listener.start()
            while game.poll() is None:
                beat_by = (
                    self._beat_at + self._patience.frozen_s if self._beat_at else first_beat_by
                )
                if time.monotonic() > beat_by:
                    return None
                time.sleep(0.05)
            return game.returncode
        except KeyboardInterrupt:
            game.terminate()
            with suppress(subprocess.TimeoutExpired):
                game.wait(self._patience.stopping_s)
            raise
        finally:
            game.kill()
            game.wait()
            listener.join(1)

    def _listen(self, pipe: IO[bytes]) -> None:
        unfinished = b""
        with pipe:
            while heard := os.read(pipe.fileno(), 65536):
                if BEAT in heard:
                    self._beat_at = time.monotonic()
                self._is_under_way = (self._is_under_way or BEGUN in heard) and ENDED not in heard
                words = heard.translate(None, BEAT + BEGUN + ENDED)
                *lines, unfinished = (unfinished + words).split(b"\n")
                for line in lines:
                    self._say(decoded(line).rstrip())
        if unfinished:
            self._say(decoded(unfinished))

    def _say(self, line: str) -> None:
        self._writer.do(partial(self._write, line))

    def _write(self, line: str) -> None:
        self._log_file.handle(logging.makeLogRecord({"msg": line}))
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)
