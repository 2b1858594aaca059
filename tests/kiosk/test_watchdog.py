"""The watchdog, with small scripts in the place of the game."""

import logging
import re
import struct
import sys

import pytest

from game.kiosk import logs, watchdog
from game.kiosk.watchdog import Patience, Watchdog

QUICK = Patience(frozen_s=0.3, starting_s=5, first_rest_s=0.01, longest_rest_s=0.04)
BEAT = "os.write(2, b'\\x06')"


def watch(tmp_path, *runs, patience=QUICK, **more):
    """Each start does the next of `runs`. Returns the watchdog's status and its log."""
    script = (
        "import os, pathlib, sys, time\n"
        f"count = pathlib.Path({str(tmp_path / 'starts')!r})\n"
        "count.open('a').write('x')\n"
        f"exec({runs!r}[len(count.read_text()) - 1])"
    )
    log = logs.log_file(tmp_path)
    status = Watchdog([sys.executable, "-S", "-c", script], log, patience, **more).run()
    log.close()
    return status, (tmp_path / "kiosk.log").read_text(encoding="utf-8")


def test_it_restarts_a_crash_logs_why_and_stops_when_the_operator_quits(tmp_path):
    status, log = watch(tmp_path, f"{BEAT}; 1 / 0", "sys.exit(0)")
    assert status == 0
    assert "ZeroDivisionError" in log
    assert "\x06" not in log


def test_a_kill_that_leaves_status_0_is_not_taken_for_quitting(tmp_path):
    begun, ended = (f"os.write(2, {mark!r})" for mark in (watchdog.BEGUN, watchdog.ENDED))
    status, log = watch(tmp_path, f"{begun}; os._exit(0)", f"{begun}; {ended}")
    assert (status, log.count("It restarts")) == (0, 1)


def test_it_kills_a_frozen_game(tmp_path):
    status, log = watch(tmp_path, f"{BEAT}; time.sleep(60)", "sys.exit(0)")
    assert (status, log.count("froze")) == (0, 1)


def test_it_backs_off_up_to_a_limit(tmp_path):
    _, log = watch(tmp_path, *["sys.exit(1)"] * 4, "sys.exit(0)")
    assert re.findall(r"restarts in (\S+) s", log) == ["0.01", "0.02", "0.04", "0.04"]


def test_a_mistake_at_the_first_start_is_the_users_but_a_later_one_is_waited_out(tmp_path):
    assert watch(tmp_path, "print('bad key', file=sys.stderr); sys.exit(2)")[0] == 2
    (tmp_path / "starts").unlink()
    assert watch(tmp_path, "sys.exit(1)", "sys.exit(2)", "sys.exit(0)")[0] == 0


def test_an_accent_reaches_the_log_whatever_the_systems_encoding(tmp_path):
    assert "Soirée" in watch(tmp_path, r"print('Soir\xe9e', file=sys.stderr)")[1]


def test_logs_rotate(tmp_path):
    log = logs.log_file(tmp_path)
    for _ in range(60):
        log.handle(logging.makeLogRecord({"msg": "x" * 100_000}))
    log.close()
    sizes = [file.stat().st_size for file in tmp_path.glob("kiosk.log*")]
    assert len(sizes) == 4
    assert max(sizes) <= logs.MOST_BYTES


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this console")
@pytest.mark.parametrize("end", ["time.sleep(60)", "os.kill(os.getpid(), 9)"])
def test_a_killed_game_leaves_the_consoles_keyboard_on(tmp_path, monkeypatch, end):
    """A file stands in for the console, and holds its keyboard's mode: 3 is on and 4 is off."""
    console = tmp_path / "console"
    console.write_text("3")

    def ioctl(_, request, argument):
        if request == 0x4B45:
            console.write_text(str(argument))
        return struct.pack("i", int(console.read_text()))

    monkeypatch.setattr("fcntl.ioctl", ioctl)
    as_sdl = f"tty = pathlib.Path({str(console)!r}); found = tty.read_text(); tty.write_text('4')"
    runs = f"{as_sdl}; {BEAT}; {end}", f"{as_sdl}; tty.write_text(found)"
    assert watch(tmp_path, *runs, console=console)[0] == 0
    assert console.read_text() == "3"


def test_a_terminal_that_is_no_console_is_left_alone(tmp_path):
    (terminal := tmp_path / "terminal").touch()
    assert watch(tmp_path, "sys.exit(1)", "sys.exit(0)", console=terminal)[0] == 0
