"""After a double-click nobody sees what is printed, so it is shown in a window at the end."""

import io
import sys
import textwrap
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import TextIO

MOST_LINES, MOST_COLUMNS = 24, 90


def has_no_reader(words: Sequence[str]) -> bool:
    """Windows then gives no streams. Linux gives a log, but a script would give arguments too."""
    if not (sys.stdout or sys.stderr):
        return True
    return not words and not (sys.stderr and sys.stderr.isatty())


def told_in_a_window(run: Callable[[], int], *, shows_output: bool) -> int:
    """Shows the errors if `run` fails, and otherwise its output. Gives its status."""
    printed, errors = _Tail(sys.stdout), _Tail(sys.stderr)
    with redirect_stdout(printed), redirect_stderr(errors):
        status = run()
    if status:
        _show(errors.text, is_error=True)
    elif shows_output and printed.text:
        _show(printed.text, is_error=False)
    return status


class _Tail(io.StringIO):
    """Passes text on, if there is anywhere to. It keeps the end alone, as a kiosk runs for days."""

    MOST_KEPT = 20_000

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream
        self.text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-self.MOST_KEPT :]
        if self._stream:
            with suppress(OSError, ValueError):
                print(text, end="", file=self._stream, flush=True)
        return len(text)


def _show(text: str, *, is_error: bool) -> None:
    import pygame

    legible = text.encode(errors="replace").decode()
    lines = [line.removeprefix("link-night: ") for line in legible.splitlines()]
    if sys.platform != "win32":  # There the box breaks its own lines.
        lines = [part for line in lines for part in textwrap.wrap(line, MOST_COLUMNS)]
    if len(lines) > MOST_LINES:  # An error's cause comes last, and a report's verdict first.
        lines = ["...", *lines[-MOST_LINES:]] if is_error else [*lines[:MOST_LINES], "..."]
    with suppress(pygame.error):  # With no display, there is nobody to tell.
        pygame.display.message_box("Link Night", "\n".join(lines), "error" if is_error else "info")
