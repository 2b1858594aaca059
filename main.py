"""Starts Link Night. A first run makes .venv and installs the game's libraries into it."""

import sys

from tools.bootstrap import run_in_venv

if __name__ == "__main__":
    sys.exit(run_in_venv(["-m", "game", *sys.argv[1:]]))
