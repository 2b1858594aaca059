"""`link-night check`: tells the author of a file whether the game can use it."""

import json
import sys
from pathlib import Path

from game.content.files import here_or_in
from game.content.languages import Languages
from game.core.errors import UserError
from game.kiosk.checkup import check_config
from game.launch.language_check import check_language, is_a_language
from game.session.formats import file_kinds
from game.table.files import Report, kind_of

# Notepad adds its own ending unless it is told not to.
CONFIG_ENDINGS = (".toml", ".toml.txt")


def check(file: Path, data_folder: Path, *, as_json: bool) -> None:
    report = _report(file, data_folder)
    if not as_json:
        print(report.summary())
        return
    print(json.dumps(report.as_json()))
    for warning in report.warnings:
        print(f"link-night: warning: {warning}", file=sys.stderr)


def _report(file: Path, data_folder: Path) -> Report:
    if file.name.lower().endswith(CONFIG_ENDINGS):
        return check_config(file, data_folder)
    if is_a_language(folder := _language_named(file, data_folder)):
        return check_language(folder)
    kinds = file_kinds().values()
    for kind in kinds:
        if file.suffix.lower() in kind.endings:
            file = here_or_in(data_folder / kind.folder, file)
    if found := kind_of(file, kinds):
        return found.check(file)
    known = ", ".join(kind.called for kind in kinds)
    raise UserError(f"{file}: not {known} or a kiosk’s config (.toml).")


def _language_named(file: Path, data_folder: Path) -> Path:
    """One that the game has found can be named by its code."""
    return Languages(data_folder).folders.get(str(file), file)
