"""A Windows for this project under Wine, kept in the user's cache folder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "link-night" / "wine"
# A prefix keeps the display that it was started on, so a download is tried in one of its own.
FOR_BUILDING, FOR_PLAYING = HOME / "prefix", HOME / "playing"
SETTINGS = {
    "WINEDEBUG": "-all",
    # A crash must end and not wait for a debugger, and nothing here needs .NET or a browser.
    "WINEDLLOVERRIDES": "winedbg.exe,mscoree,mshtml=d",
    "LC_ALL": "C.UTF-8",  # Wine reads the names of files by it.
}


def settings_for(prefix: Path) -> dict[str, str]:
    return SETTINGS | {"WINEPREFIX": str(prefix)}


def wine(prefix: Path) -> str:
    """The program, once its prefix is ready."""
    if not (program := shutil.which("wine")):
        sys.exit("Wine is not on the PATH. On Debian: sudo apt install wine wine64 binutils")
    if not (ready := prefix / "ready").exists():
        prefix.mkdir(parents=True, exist_ok=True)
        environment = os.environ | settings_for(prefix)
        subprocess.check_call([program, "winecfg", "-v", "win10"], env=environment)
        subprocess.check_call(["wineserver", "--wait"], env=environment)
        ready.touch()
    if not (library := prefix / "drive_c/windows/system32/bcryptprimitives.dll").exists():
        _supply(library)
    return program


def _supply(library: Path) -> None:
    """Windows 10 has it and Wine 8 has not. Wheels written in Rust take random bytes from it."""
    exports = library.with_suffix(".def")
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="ascii")
    subprocess.check_call(["ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", library])


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def as_word(word: str | Path) -> str:
    return windows_path(word) if isinstance(word, Path) else word


def run(command: Sequence[str | Path], more: Mapping[str, str]) -> None:
    """Through pipes, since Windows Python cannot start on every file or terminal of Linux's."""
    words = list(map(as_word, command))
    with subprocess.Popen(
        [wine(FOR_BUILDING), *words],
        env={**os.environ, **settings_for(FOR_BUILDING), **more},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as program:
        assert program.stdin and program.stdout
        program.stdin.close()
        while said := os.read(program.stdout.fileno(), 65536):
            sys.stdout.buffer.write(said)
            sys.stdout.flush()
    if program.returncode:
        raise subprocess.CalledProcessError(program.returncode, words)
