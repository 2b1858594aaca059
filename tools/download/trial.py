"""What a trial of a copy has to hand: a folder, the game's trace, a keyboard and a camera."""

import json
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

from tools.download.copies import Copy, Word
from tools.live_game import wait_until


@dataclass
class Trial:
    copy: Copy
    folder: Path
    shots: Path

    @property
    def data(self) -> Path:
        return self.folder / "link-night"

    @property
    def traced(self) -> tuple[Word, ...]:
        return "--trace", self.folder / "trace.jsonl"

    @property
    def where(self) -> tuple[Word, ...]:
        return "--data-dir", self.data, *self.traced

    def lines(self, **fields: object) -> list[dict[str, Any]]:
        """Those of the trace that have these fields."""
        file = self.folder / "trace.jsonl"
        whole = file.read_bytes().split(b"\n")[:-1] if file.exists() else []
        return [line for line in map(json.loads, whole) if fields.items() <= line.items()]

    def wait_for(self, times: int = 1, **fields: object) -> dict[str, Any]:
        try:
            wait_until(lambda: len(self.lines(**fields)) >= times)
        except TimeoutError:
            self.photograph(f"{self.folder.name}-failed")
            raise AssertionError(f"no {fields} after {self.lines()[-3:]}") from None
        return self.lines(**fields)[-1]

    def xdotool(self, *words: str) -> str:
        display = {"DISPLAY": self.copy.environment["DISPLAY"], "LC_ALL": "C.UTF-8"}
        return subprocess.check_output(["xdotool", *words], env=display, text=True, timeout=60)

    def focus(self) -> None:
        """Waits for something to show. There is no window manager to give it the keyboard."""
        wait_until(lambda: self._screen().getbbox())
        time.sleep(1)
        left, top, right, _ = self._screen().getbbox() or (0, 0, 0, 0)
        self.xdotool("mousemove", str((left + right) // 2), str(top + 8))
        # xdotool does not know Wine's windows, which get the keys by being under the mouse.
        if window := int(self.xdotool("getmouselocation").rpartition("window:")[2]):
            self.xdotool("windowfocus", "--sync", str(window))
        time.sleep(1)

    def press(self, *keys: str, rest_s: float = 0.4) -> None:
        for key in keys:
            self.xdotool("key", key, "sleep", str(rest_s))

    def photograph(self, name: str) -> None:
        self._screen().save(self.shots / f"{name}.png")

    def _screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.copy.environment["DISPLAY"])
