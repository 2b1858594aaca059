"""The steps of `tools/package.py`, inside its environment."""

import logging
import os
import platform
import shutil
import sys
from pathlib import Path

from game.config.version import VERSION
from tools.download.archives import pack
from tools.download.glibc import oldest_glibc
from tools.download.project import CHECKOUT

MOST_MB = 80
HERE = Path(__file__).parent


def main(system: str, work: Path) -> None:
    import PyInstaller.__main__

    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    logging.getLogger("httpx").setLevel(logging.WARNING)
    places = "--workpath", str(work / "analysis"), "--distpath", str(work)
    print("== freezing", flush=True)
    PyInstaller.__main__.run([str(HERE / "link-night.spec"), *places, "-y", "--log-level=WARN"])
    folder = work / "link-night"
    shutil.copy(HERE / f"readme-{system}.txt", folder / "README.txt")
    print("== packing", flush=True)
    name = f"link-night-{VERSION}-{system}-{platform.machine().lower().replace('amd64', 'x86_64')}"
    archive = pack(folder, CHECKOUT / "dist" / name, as_zip=system == "windows")
    packed_mb = archive.stat().st_size / 10**6
    files = (file for file in folder.rglob("*") if file.is_file() and not file.is_symlink())
    unpacked_mb = sum(file.stat().st_size for file in files) / 10**6
    print(f"{archive}: {packed_mb:.1f} MB, and {unpacked_mb:.0f} MB unpacked")
    if system == "linux":
        print(f"It needs glibc {oldest_glibc(folder)} or later.")
    if packed_mb >= MOST_MB:
        sys.exit(f"That is not under the limit of {MOST_MB} MB.")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
