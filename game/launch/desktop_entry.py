"""`link-night add-to-menu`: puts this copy of the game in a Linux desktop's menu."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from game.content.shipped import shipped
from game.core.children import GAME, command_for, is_download
from game.core.errors import UserError
from game.storage.saving import save_picture, saving
from game.ui.art.badges import badge

ENTRY = "link-night.desktop"
ICON_PX = 256


def add_to_menu() -> list[Path]:
    """Gives the files that it wrote."""
    if sys.platform != "linux":
        raise UserError("add-to-menu is for Linux. Here, make a shortcut to the program.")
    share = platformdirs.user_data_path()
    entry = share / "applications" / ENTRY
    icon = share / "icons" / "hicolor" / f"{ICON_PX}x{ICON_PX}" / "apps" / "link-night.png"
    command = [sys.executable] if is_download() else command_for(GAME)
    template = (shipped("assets") / ENTRY).read_text(encoding="utf-8")
    text = template.replace("Exec=link-night", f"Exec={exec_line(command)}")
    try:
        for file in entry, icon:
            file.parent.mkdir(parents=True, exist_ok=True)
        with saving(entry, text.encode(errors="surrogateescape")):
            save_icon(icon)
    except OSError as error:
        raise UserError(f"{share}: the menu cannot be written ({error.strerror}).") from error
    return [entry, icon]


def save_icon(file: Path) -> None:
    save_picture(file, badge(0, ICON_PX).paint(1))


def exec_line(command: Sequence[str]) -> str:
    """The Desktop Entry Specification escapes twice: within the quotes, then the whole value."""
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    return " ".join(quoted).replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
