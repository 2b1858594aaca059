"""A copy of the game as somebody would have it: unpacked or installed, away from the checkout."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.download import wine_prefix

Word = str | Path
FOLDER = "Soirée jeux"
LONGEST_RUN_S = 600
KIOSK_CHILD = "--no-watchdog"


class Copy:
    """On Linux, and run from an empty folder with nothing on the PATH."""

    def __init__(self, program: Path, home: Path, display: str, *, is_download: bool) -> None:
        self.program, self.home, self.is_download = program, home, is_download
        (home / "elsewhere").mkdir()
        self.environment = {
            "PATH": str(home / "elsewhere"),
            "HOME": str(home),
            "LC_ALL": "C.UTF-8",
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
        }

    def command(self, words: Sequence[Word]) -> list[Word]:
        return [self.program, *words]

    def run(self, *words: Word, status: int = 0) -> str:
        """With no screen. Gives what it printed, or what it complained of if it should fail."""
        with self.started(*words, SDL_VIDEODRIVER="dummy") as game:
            printed, said = game.communicate(timeout=LONGEST_RUN_S)
        assert game.returncode == status, f"status {game.returncode}: {said!r}"
        assert status or not said, said
        return (said if status else printed).decode(errors="replace")

    @contextmanager
    def started(self, *words: Word, **more: str) -> Iterator[subprocess.Popen[bytes]]:
        with self._running(self.command(words), more) as game:
            yield game

    @contextmanager
    def by_shortcut(self, data: Path, *words: Word) -> Iterator[subprocess.Popen[bytes]]:
        """With no console. `data` ends in link-night, as the usual data folder does."""
        with self._running(self.command(words), {"XDG_DATA_HOME": str(data.parent)}) as game:
            yield game

    def kill_kiosk(self) -> None:
        """The game, and not its watchdog."""
        (child,) = (pid for pid, line in self._processes() if KIOSK_CHILD in line)
        os.kill(child, signal.SIGKILL)

    @contextmanager
    def _running(
        self, command: Sequence[Word], more: dict[str, str]
    ) -> Iterator[subprocess.Popen[bytes]]:
        pipe, where = subprocess.PIPE, self.home / "elsewhere"
        with subprocess.Popen(
            command, cwd=where, env=self.environment | more, stdin=pipe, stdout=pipe, stderr=pipe
        ) as game:
            try:
                yield game
            finally:
                game.kill()
                for pid, _ in self._processes():
                    with suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)

    def _processes(self) -> Iterator[tuple[int, str]]:
        """This copy's, known by its temporary folder: under Wine, a child is not its parent's."""
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                line = file.read_text(errors="replace")
                if self.home.parent.name in line.partition("\0")[0]:
                    yield int(file.parent.name), line


class WineCopy(Copy):
    """Wine's own PATH is that of a bare Windows, which has no Python."""

    def __init__(self, program: Path, home: Path, display: str) -> None:
        super().__init__(program, home, display, is_download=True)
        self._wine = wine_prefix.wine(wine_prefix.FOR_PLAYING)
        self.environment |= wine_prefix.settings_for(wine_prefix.FOR_PLAYING) | {"PATH": os.defpath}
        # Wine 8's XInput now and then crashes: a thread of its own runs on after it is unloaded.
        self.environment["WINEDLLOVERRIDES"] += ";xinput1_4,xinput1_3,xinput9_1_0=d"

    def command(self, words: Sequence[Word]) -> list[Word]:
        return [self._wine, *map(wine_prefix.as_word, (self.program, *words))]

    @contextmanager
    def by_shortcut(self, data: Path, *words: Word) -> Iterator[subprocess.Popen[bytes]]:
        wine, *command = self.command([*words, "--data-dir", data])
        with self._running([wine, "start", "/wait", *command], {}) as game:
            yield game

    def windows(self, *words: str) -> str:
        """Runs one of Windows' own commands, in the game's folder."""
        printed = subprocess.check_output(
            [self._wine, *words],
            cwd=self.program.parent,
            env=self.environment,
            input=b"",
            stderr=subprocess.STDOUT,
        )
        return printed.decode(errors="replace")


def copy_of(source: str, scratch: Path, display: str) -> Copy:
    """`source` is a download's archive, or anything that pip installs."""
    (home := scratch / FOLDER).mkdir()
    if source.endswith(".zip"):
        shutil.unpack_archive(source, home)
        return WineCopy(home / "link-night" / "link-night.exe", home, display)
    if source.endswith(".tar.gz"):
        subprocess.check_call(["tar", "-xf", source, "-C", home])
        return Copy(home / "link-night" / "link-night", home, display, is_download=True)
    clean = {name: it for name, it in os.environ.items() if name != "PYTHONPATH"}
    subprocess.check_call([sys.executable, "-m", "venv", home / "venv"], env=clean)
    install: list[Word] = [home / "venv/bin/python", "-m", "pip", "install", "--quiet", source]
    subprocess.check_call(install, env=clean)
    return Copy(home / "venv/bin/link-night", home, display, is_download=False)
