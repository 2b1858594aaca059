"""The operator's export. It replays matches and paints cities, so it is a process of its own."""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game.config.branding import Branding
from game.config.language import _
from game.core.children import GAME, command_for, decoded
from game.core.worker import Worker
from game.storage.database import FILE_NAME, Database
from game.storage.matches import heading_of

NICENESS = 15


def start_export(database: Database, event: int, branding: Branding) -> Future[str]:
    """Gives what to tell the operator."""
    worker = Worker("export")
    news = worker.submit(_export, database, event, branding)
    worker.shutdown(wait=False)
    return news


def _export(database: Database, event: int, branding: Branding) -> str:
    folder = database.path.parent / "exports" / time.strftime("%Y-%m-%d-%H%M%S")
    try:
        with tempfile.TemporaryDirectory(prefix="link-night-") as scratch:
            copy = Path(scratch)
            last_event = database.read(partial(_copy, copy, event)).result()
            words = _naming(branding, copy) if last_event == event else []
            cause = _run("export", str(folder), "--data-dir", scratch, *words)
    except OSError as error:
        cause = error.strerror or str(error)
    if cause:
        return _("The export failed: {cause}", cause=cause)
    return _("Saved in the data folder, under {folder}", folder=f"exports/{folder.name}")


def _copy(folder: Path, event: int, db: sqlite3.Connection) -> int:
    """It has what only memory holds, too. Gives the event of the last match, if there is one."""
    try:
        with closing(sqlite3.connect(folder / FILE_NAME)) as copy:
            copy.execute("PRAGMA synchronous = OFF")
            db.backup(copy)
    except sqlite3.OperationalError as error:  # Or the game's own file would get the blame.
        raise OSError(str(error)) from error
    return last.event if (last := heading_of(db)) else event


def _naming(branding: Branding, folder: Path) -> list[str]:
    """The config may have changed since the last match."""
    (logo := folder / "logo.png").write_bytes(branding.logo)
    return [f"--title={branding.title}", *[f"--logo={logo}"] * bool(branding.logo)]


def _run(*words: str) -> str:
    """Gives the cause, if it fails."""
    command, nowhere = command_for(GAME, *words), subprocess.DEVNULL
    with subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=subprocess.PIPE) as child:
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
        said = decoded(child.communicate()[1]).strip()
    cause = said.rpartition("\n")[2].removeprefix("link-night: ")
    return (cause or str(child.returncode)) if child.returncode else ""
