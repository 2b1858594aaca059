"""The rows of a workbook: .xlsx, .ods or .xls."""

import json
import subprocess
from collections.abc import Iterator

from game.config.language import _
from game.content.sheets import unpacker
from game.content.sheets.formats import shown
from game.content.sheets.rows import Row, tidy
from game.core.children import command_for
from game.core.errors import Unusable

MARKS = (unpacker.ZIP_MARK, b"\xd0\xcf\x11\xe0")
MOST_S = 10


class Workbook:
    """The sheets that are visible and not empty. Numbers are plain unless `as_shown`."""

    def __init__(self, content: bytes, *, as_shown: bool = False) -> None:
        command = command_for("unpacker", *[unpacker.AS_SHOWN] * as_shown)
        try:
            done = subprocess.run(command, input=content, capture_output=True, timeout=MOST_S)
        except subprocess.TimeoutExpired as error:
            cause = _(
                "it takes longer to read than the limit of {limit} seconds. "
                "Copy the table alone into a new workbook",
                limit=MOST_S,
            )
            raise Unusable(cause) from error
        except OSError as error:
            raise Unusable(_("it cannot be read ({reason})", reason=error.strerror)) from error
        if done.returncode:
            raise Unusable(_cause(done.returncode))
        self._sheets: dict[str, dict[str, list[str | list[str]]]] = json.loads(done.stdout)

    @property
    def sheet_names(self) -> list[str]:
        return list(self._sheets)

    def rows(self, sheet_name: str) -> Iterator[Row]:
        """Those that are not blank."""
        for number, cells in self._sheets[sheet_name].items():
            seen = [(cell, "") if isinstance(cell, str) else shown(*cell) for cell in cells]
            if any(tidied := [text and tidy(text) for text, _doubt in seen]):
                doubts = tuple((place, doubt) for place, (_text, doubt) in enumerate(seen) if doubt)
                yield Row(int(number), tidied, cell_doubts=doubts)


def _cause(exit_status: int) -> str:
    match exit_status:
        case unpacker.DAMAGED:
            return _("it is damaged, or not a workbook: save it as .xlsx, .ods or CSV")
        case unpacker.LOCKED:
            return _("the workbook has a password: save it without one")
        case unpacker.UNPACKS_TOO_LARGE:
            return _("it unpacks to more than the limit of {limit} MB", limit=unpacker.UNPACKED_MB)
        case unpacker.TOO_MUCH_TEXT:
            return _("its cells hold more than the limit of {limit} MB", limit=unpacker.TEXT_MB)
    return _(
        "its sheets need more than the limit of {limit} MB of memory, "
        "perhaps for one far-away cell. Copy the table alone into a new workbook",
        limit=unpacker.MEMORY_MB,
    )
