"""The icon and the version that Windows shows for a program."""

import re
from pathlib import Path
from typing import Any

from PIL import Image
from PyInstaller.utils.win32 import versioninfo as resource

from game.config.version import VERSION
from game.launch.desktop_entry import save_icon

ENGLISH, UNICODE = 0x0409, 1200


def icon_file(folder: Path) -> Path:
    save_icon(folder / "icon.png")
    with Image.open(folder / "icon.png") as picture:
        picture.save(folder / "icon.ico")
    return folder / "icon.ico"


def version_resource() -> Any:
    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    about = {
        "ProductName": "Link Night",
        "FileDescription": "Link Night",  # The task bar and the firewall's question show this.
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": "MIT licence. See the folder licences.",
    }
    lines = [resource.StringStruct(*line) for line in about.items()]
    return resource.VSVersionInfo(
        resource.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            resource.StringFileInfo([resource.StringTable(f"{ENGLISH:04x}{UNICODE:04x}", lines)]),
            resource.VarFileInfo([resource.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )
