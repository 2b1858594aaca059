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
SITE_PACKAGES = Path("Lib", "site-packages")
# It comes with that Python. Wine's own has no complex numbers, which the tests of sound need.
MICROSOFTS_RUNTIME = wine_prefix.SETTINGS["WINEDLLOVERRIDES"] + ";ucrtbase=n,b"
NOT_FOR_TESTS = ("numpy", "ruff", "mypy", "import-linter", "types-")


def run(command: Sequence[str | Path], **more: str) -> None:
    folders = WINDOWS_PYTHON, WINDOWS_PYTHON / "Library" / "bin"
    wine_prefix.run(command, {"WINEPATH": ";".join(map(windows_path, folders)), **more})


def windows_python() -> Path:
    if not (python := WINDOWS_PYTHON / "python.exe").exists():
        if not (micromamba := shutil.which("micromamba")):
            sys.exit("micromamba is not on the PATH. It is needed to fetch a Python for Windows.")
        where = "--prefix", str(WINDOWS_PYTHON), "--platform", "win-64"
        subprocess.check_call([micromamba, "create", "-qy", *where, "-c", "conda-forge", PYTHON])
    return python


def test(words: Sequence[str]) -> None:
    wanted = [NUMPY, *(it for it in requirements("dev") if not it.startswith(NOT_FOR_TESTS))]
    prepared(HOME / "tests", python := windows_python(), wanted, is_windows=True, run=run)
    # An environment's python.exe only starts the real one, which Wine leaves running when the
    # first is killed. So the real one is used, and pointed at the libraries and this checkout.
    found_in = HOME / "tests" / SITE_PACKAGES, CHECKOUT
    pointer = WINDOWS_PYTHON / SITE_PACKAGES / "link-night.pth"
    pointer.write_text("\n".join(map(windows_path, found_in)), encoding="utf-8")
    run([python, "-m", "pytest", "-q", "-n", "auto", *words], WINEDLLOVERRIDES=MICROSOFTS_RUNTIME)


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
