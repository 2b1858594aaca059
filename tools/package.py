"""Makes the download for the system that it runs on, in dist/.

python3 tools/package.py linux|windows

It needs only Python, and keeps an environment of its own in build/. On Linux,
`python3 tools/wine.py build` makes the one for Windows.
"""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.download.environment import prepared
from tools.download.project import CHECKOUT, requirements

PLATFORMS = {"linux": "linux", "windows": "win32"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("system", choices=PLATFORMS)
    system = parser.parse_args().system
    if sys.platform != PLATFORMS[system]:
        parser.error(f"the download for {system} is made on {system}. See docs/download.md.")
    work, wanted = CHECKOUT / "build" / system, requirements("download")
    try:
        base, is_windows = Path(sys.executable), system == "windows"
        python = prepared(work / "environment", base, wanted, is_windows=is_windows)
    except subprocess.CalledProcessError:
        sys.exit("The libraries could not be installed. Debian and Ubuntu need python3-venv.")
    return subprocess.call([python, "-m", "tools.download.making", system, work], cwd=CHECKOUT)


if __name__ == "__main__":
    sys.exit(main())
