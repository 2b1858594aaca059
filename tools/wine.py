"""Runs the tests and builds the Windows download on Linux, under Wine.

python3 tools/wine.py                 both
python3 tools/wine.py test [WORDS]    the tests alone; the words go to pytest
python3 tools/wine.py build           the download alone

It needs Wine, and micromamba to fetch a Python for Windows.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.download import wine_prefix
from tools.download.environment import prepared
from tools.download.project import CHECKOUT, requirements
from tools.download.wine_prefix import HOME, windows_path

# Wine 8 lacks functions that Python 3.12 and numpy 2 call.
PYTHON, NUMPY = "python=3.11", "numpy<2"
WINDOWS_PYTHON = HOME / "python"
NOT_FOR_TESTS = ("numpy", "ruff", "mypy", "import-linter", "types-")


def run(command: Sequence[str | Path]) -> None:
    folders = WINDOWS_PYTHON, WINDOWS_PYTHON / "Library" / "bin"
    wine_prefix.run(command, {"WINEPATH": ";".join(map(windows_path, folders))})


def windows_python() -> Path:
    if not (python := WINDOWS_PYTHON / "python.exe").exists():
        if not (micromamba := shutil.which("micromamba")):
            sys.exit("micromamba is not on the PATH. It is needed to fetch a Python for Windows.")
        where = "--prefix", str(WINDOWS_PYTHON), "--platform", "win-64"
        subprocess.check_call([micromamba, "create", "-qy", *where, "-c", "conda-forge", PYTHON])
    return python


def test(words: Sequence[str]) -> None:
    wanted = [NUMPY, *(it for it in requirements("dev") if not it.startswith(NOT_FOR_TESTS))]
    python = prepared(HOME / "tests", windows_python(), wanted, is_windows=True, run=run)
    # As an editable install would, so that a test's own processes find this checkout's game.
    pointer = HOME / "tests" / "Lib" / "site-packages" / "checkout.pth"
    pointer.write_text(windows_path(CHECKOUT), encoding="utf-8")
    run([python, "-m", "pytest", "-q", "-n", "auto", *words])


def build() -> None:
    run([windows_python(), CHECKOUT / "tools" / "package.py", "windows"])


def main(words: Sequence[str]) -> int:
    os.chdir(CHECKOUT)
    try:
        match words:
            case []:
                test([])
                build()
            case ["test", *more]:
                test(more)
            case ["build"]:
                build()
            case _:
                sys.exit(__doc__)
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
