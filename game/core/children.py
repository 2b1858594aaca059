"""How the game starts its own programs: with Python, or in a download, as that program again."""

import locale
import sys
from pathlib import Path

CHILD = "--as-child"
# These run by their files, so that they do not wait for their packages and for pygame.
SCRIPTS = {"unpacker": "content/sheets/unpacker.py", "painter": "kiosk/logo/painter.py"}
GAME = "game"


def is_download() -> bool:
    """PyInstaller sets this."""
    return hasattr(sys, "frozen")


def decoded(said: bytes) -> str:
    """What a child wrote to a pipe. On Windows that is not UTF-8."""
    return said.decode(locale.getpreferredencoding(False), errors="replace")


def script(name: str) -> Path:
    return Path(__file__).parents[1] / SCRIPTS[name]


def command_for(name: str, *words: str) -> list[str]:
    """`name` is GAME or one of SCRIPTS.

    On Windows no console flashes, since a child is the same kind of program as its parent: it
    shares the console that there is, or has none.
    """
    if is_download():
        return [sys.executable, CHILD, name, *words]
    # `-P` keeps a module in the working folder, or beside the script, from being taken for ours.
    program = ["-m", GAME] if name == GAME else [str(script(name))]
    return [sys.executable, "-P", *program, *words]
