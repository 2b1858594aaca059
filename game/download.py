"""Where a download's program begins. It is the game, or one of the game's children."""

import os
import runpy
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import partial

from game.core.children import CHILD, GAME, script
from game.launch.no_console import has_no_reader, told_in_a_window

CRASHED = 1


def main(words: Sequence[str]) -> int:
    _keep_libraries_to_ourselves()
    match words:
        case [flag, name, *rest] if flag == CHILD:
            return _status(partial(_game, rest) if name == GAME else partial(_script, name, rest))
        case _ if has_no_reader(words):
            # What a kiosk prints is its PIN, which is not for whoever stands there when it ends.
            run = partial(_status, partial(_game, words))
            return told_in_a_window(run, shows_output="kiosk" not in words)
    return _status(partial(_game, words))


def _game(words: Sequence[str]) -> int:
    from game.cli import main

    return main(words)


def _script(name: str, words: Sequence[str]) -> int:
    sys.argv[1:] = words
    runpy.run_path(str(script(name)), run_name="__main__")
    return 0


def _status(run: Callable[[], int]) -> int:
    """Ends as Python would. On Windows, PyInstaller would hold a crash open in a box of its own."""
    try:
        return run()
    except SystemExit as end:
        if not isinstance(end.code, str):
            return end.code or 0
        print(end.code, file=sys.stderr)
    except Exception:
        traceback.print_exc()
    return CRASHED


def _keep_libraries_to_ourselves() -> None:
    """The system's programs, such as fc-list and a file manager, must not load the download's."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So a child finds them again by itself.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = users_own


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
