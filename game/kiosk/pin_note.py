"""Tells the operator the PIN that the kiosk has made, whether or not there is a console."""

from contextlib import suppress
from pathlib import Path

from game.config.language import N_
from game.config.message import Message
from game.core.children import is_download
from game.kiosk.settings import KioskSettings
from game.storage.saving import saving
from game.table.room import Room

FILE_NAME = "kiosk-pin.txt"


def tell_pin(settings: KioskSettings, room: Room, folder: Path) -> None:
    note, line = folder / FILE_NAME, f"The operator's PIN is {settings.pin}"
    with suppress(OSError):  # A full disk is no reason to stop.
        if settings.config.pin:
            note.unlink(missing_ok=True)
        else:
            with saving(note, f"{line}\n".encode()):
                pass
    if settings.config.pin:
        return
    with suppress(OSError):  # Nor is a console that has gone.
        print(line, flush=True)
    # Whoever starts it for the first time is the operator. After that, anyone may be watching.
    if settings.is_pin_new and is_download():
        words = N_("Operator’s PIN: {pin}. It is in {file}, in the data folder")
        room.notices.append(Message(words, pin=settings.pin, file=FILE_NAME))
