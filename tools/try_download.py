"""Tries a copy of the game as a player would get it, on Linux, with Xvfb and xdotool.

.venv/bin/python -m tools.try_download SOURCE [--only TRIAL ...]

SOURCE is a download's archive (the one for Windows runs under Wine), a wheel or a git URL. It is
put in a folder with a space and an accent in its name, and run with no Python on the PATH.
"""

import argparse
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tools import xvfb
from tools.download.copies import copy_of
from tools.download.project import CHECKOUT
from tools.download.trial import Trial
from tools.download.trials import FOR_A_DOWNLOAD, FOR_EVERY_COPY

STEAM_DECK = (1280, 800)


def main() -> int:
    names = [trial.__name__ for trial in FOR_A_DOWNLOAD]
    parser = argparse.ArgumentParser(prog="python -m tools.try_download")
    parser.add_argument("source")
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--shots", type=Path, help="by default, in build/shots")
    asked = parser.parse_args()
    shots = asked.shots or CHECKOUT / "build" / "shots" / Path(asked.source).name
    shots.mkdir(parents=True, exist_ok=True)
    failed = []
    with tempfile.TemporaryDirectory(prefix="try-") as scratch, xvfb.display(STEAM_DECK) as desktop:
        copy = copy_of(asked.source, Path(scratch), desktop["DISPLAY"])
        for attempt in FOR_A_DOWNLOAD if copy.is_download else FOR_EVERY_COPY:
            if (name := attempt.__name__) not in asked.only:
                continue
            (folder := copy.home / name).mkdir()
            began, trial = time.monotonic(), Trial(copy, folder, shots)
            try:
                attempt(trial)
            except Exception:  # The other trials still have something to say.
                traceback.print_exc()
                for log in folder.rglob("kiosk.log"):
                    print(log.read_text(encoding="utf-8"))
                failed.append(name)
            verdict = "FAILED" if name in failed else "ok"
            print(f"{verdict:6} {name} ({time.monotonic() - began:.0f} s)", flush=True)
    print(f"Screenshots are in {shots}.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
