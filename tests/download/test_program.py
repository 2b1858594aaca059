"""A download's program, run here by Python. `tools/try_download.py` tries the real one."""

import io
import os
import signal
import sys

import pygame
import pytest
from openpyxl import Workbook

from game import download
from game.config.version import VERSION
from game.core.children import CHILD, GAME, command_for
from game.launch.no_console import MOST_LINES, has_no_reader, told_in_a_window


@pytest.fixture(autouse=True)
def boxes(monkeypatch):
    """The kind and the words of each window that is shown."""
    shown = []
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(sys, "argv", ["link-night"])
    monkeypatch.setattr(pygame.display, "message_box", lambda _, *box: shown.append(box[::-1]))
    return shown


def with_no_console(*words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return download.main(words)


def test_a_mistake_is_shown_in_a_window(boxes):
    assert with_no_console("--game", "chess") == 2
    ((kind, words),) = boxes
    assert kind == "error" and "chess" in words


def test_what_a_command_prints_is_shown_in_a_window(boxes):
    assert with_no_console("--version") == 0
    assert boxes == [("info", f"link-night {VERSION}")]


def test_a_crash_is_shown_with_its_cause(boxes, monkeypatch):
    monkeypatch.setattr("game.cli.main", lambda words: 1 / 0)
    assert with_no_console() == 1
    assert boxes[0][1].endswith("ZeroDivisionError: division by zero")


def test_a_kiosk_that_is_quit_does_not_show_its_pin(boxes, monkeypatch):
    monkeypatch.setattr("game.cli.main", lambda words: print("The operator's PIN is 1234") or 0)
    assert (with_no_console("kiosk"), boxes) == (0, [])


def test_a_child_never_waits_in_a_window(boxes):
    assert (with_no_console(CHILD, GAME, "--game", "chess"), boxes) == (2, [])


def test_a_script_gets_its_error_on_its_pipe(boxes, capsys):
    assert (download.main(["--game", "chess"]), boxes) == (2, [])
    assert "chess" in capsys.readouterr().err


def test_a_start_with_no_words_and_no_terminal_has_no_reader(capsys):
    assert has_no_reader([])


def test_a_long_complaint_keeps_its_end(boxes):
    told_in_a_window(lambda: print(*range(9999), sep="\n", file=sys.stderr) or 1, shows_output=True)
    lines = boxes[0][1].splitlines()
    assert (len(lines), lines[-1]) == (MOST_LINES + 1, "9998")


def test_a_download_starts_its_children_as_itself(monkeypatch, capfd):
    book = Workbook()
    book.active.append(["Zürich"])
    book.save(content := io.BytesIO())
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.getvalue())))
    if sys.platform != "win32":
        monkeypatch.setattr("resource.setrlimit", lambda *_: None)
    program, *words = command_for("unpacker")
    assert (program, download.main(words)) == (sys.executable, 0)
    assert "Zürich" in capfd.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="LD_LIBRARY_PATH is Linux's")
@pytest.mark.parametrize("users_own", [{}, {"LD_LIBRARY_PATH_ORIG": "/opt/lib"}])
def test_the_systems_programs_do_not_get_the_downloads_libraries(users_own):
    os.environ.update(LD_LIBRARY_PATH="_internal", **users_own)
    download.main(["--version"])
    assert os.environ.get("LD_LIBRARY_PATH") == users_own.get("LD_LIBRARY_PATH_ORIG")
