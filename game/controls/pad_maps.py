"""The player's own additions to SDL's list of pads."""

from pathlib import Path

from game.engine import sdl

FILE_NAME = "gamecontrollerdb.txt"


def read_pad_maps(data_folder: Path) -> list[str]:
    """Hands SDL each map in the data folder's file, and returns any warnings."""
    file = data_folder / FILE_NAME
    if file.is_file():
        for line in file.read_text(encoding="utf-8-sig", errors="replace").splitlines():
            sdl.add_controller_map(line)
    return []
