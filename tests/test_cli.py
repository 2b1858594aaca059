"""The real program, started as a user starts it."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.cli import main
from game.storage.database import FILE_NAME

PROGRAM = [sys.executable, "-m", "game"]
needs_signals = pytest.mark.skipif(
    sys.platform != "linux", reason="it sends signals and reads /proc"
)


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs a command in this process, and returns its status and what it printed."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*words):
        where = [] if "--data-dir" in words else ["--data-dir", tmp_path / "data"]
        status = main([str(word) for word in (*words, *where)])
        return status, *capsys.readouterr()

    return run


@contextmanager
def running(tmp_path, *words):
    where = ("--data-dir", tmp_path / "data", "--trace", tmp_path / "trace")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PROGRAM, *words, *where], **pipes) as game:
        try:
            wait_for_scenes(tmp_path, 1)
            yield game
        finally:
            game.kill()


def wait_for_scenes(tmp_path, count):
    trace, deadline = tmp_path / "trace", time.monotonic() + 60
    while not trace.exists() or trace.read_text().count('"scene"') < count:
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--sped 2", "--sped"),
        ("--game chess", "chess"),
        ("--bots 9", "--bots"),
        ("--speed nan", "--speed"),
        ("--level nowhere", "nowhere"),
        ("--places gone.csv", "gone.csv"),
        ("--trace no/such/folder/trace", str(Path("no/such"))),
        ("dance", "dance"),
        ("kiosk --no-watchdog --config gone.toml", "gone.toml"),
        ("check gone.toml", "gone.toml"),
        ("check picture.png", "picture.png"),
        ("replay", "no stored match"),
        ("replay 7", "no match 7"),
        ("replay last", "last"),
        ("export", "DIR"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it_and_status_2(run, words, named):
    status, _, said = run(*words.split())
    assert (status, said.count("\n")) == (2, 1)
    assert named in said


def test_a_data_folder_that_cannot_be_made_is_named(run, tmp_path):
    (tmp_path / "file").touch()
    status, _, said = run("--data-dir", tmp_path / "file" / "data")
    assert status == 2
    assert "cannot be the data folder" in said


def test_a_config_is_checked_even_with_notepads_ending(run, tmp_path):
    (file := tmp_path / "event.toml.txt").write_text('title = "Fair"\npin = "9876"', "utf-16")
    status, printed, _ = run("check", file, "--json")
    assert (status, json.loads(printed)["title"]) == (0, "Fair")
    assert "9876" not in printed + run("check", file)[1]


def test_a_demo_leaves_nothing_to_export(run, tmp_path):
    assert run("demo", "--speed", "4", "--game", "city")[0] == 0
    status, printed, _ = run("export", tmp_path / "out")
    assert status == 0
    assert [len(Path(file).read_bytes().splitlines()) for file in printed.splitlines()] == [1] * 6


def test_a_newer_database_stops_the_start(run, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 2000")
    status, _, said = run("--data-dir", tmp_path)
    assert status == 2
    assert "newer" in said


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("words", [(), ("kiosk",)])
def test_with_no_display_it_points_to_the_demo(tmp_path, words):
    gone = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in gone}
    if Path("/dev/dri").exists():
        pytest.skip("this machine could show the game on its console")
    command = [*PROGRAM, *words, "--data-dir", tmp_path]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "link-night demo" in done.stderr


@needs_signals
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_sigterm_and_ctrl_c_end_it_cleanly(tmp_path, stop):
    with running(tmp_path) as game:
        game.send_signal(stop)
        assert (game.communicate(timeout=30)[1], game.returncode) == ("", 0)


@needs_signals
def test_the_watchdog_brings_a_killed_kiosk_back_and_takes_it_along_when_stopped(tmp_path):
    def child():
        return int(Path(f"/proc/{watchdog.pid}/task/{watchdog.pid}/children").read_text())

    with running(tmp_path, "kiosk") as watchdog:
        os.kill(child(), signal.SIGKILL)
        wait_for_scenes(tmp_path, 2)
        second = child()
        watchdog.terminate()
        printed, said = watchdog.communicate(timeout=30)
    first_pin, second_pin = printed.splitlines()
    assert (watchdog.returncode, first_pin) == (0, second_pin)
    assert "Traceback" not in said
    assert not Path(f"/proc/{second}").exists()


def test_the_title_is_shown_before_any_game_is_loaded(tmp_path):
    script = (
        "import os, sys, pygame\n"
        "from game.engine.window import Window\n"
        "Window.present = lambda _: (print(*sys.modules, flush=True), os._exit(0))\n"
        "from game.cli import main\n"
        "main(['--data-dir', sys.argv[1]])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert "game.screens.title" in loaded
    assert not {"game.linkity", "game.linkcity", "game.quiz", "game.kiosk"} & set(loaded)
