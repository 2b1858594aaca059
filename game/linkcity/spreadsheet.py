"""Finds the table of places in the text of a CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.errors import Unusable

SEPARATORS = ",;\t|"
HEADINGS = {"name": "name", "icon": "icon", "emoji": "icon", "tags": "tags", "tag": "tags"}
HEADER_WITHIN_ROWS = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    """`columns` has an entry for each cell of the header: name, icon, tags or None."""

    columns: list[str | None]
    rows: Iterator[Row]


def find_table(text: str) -> Table:
    """The header is the early row with the most known headings, under any of the separators."""
    headers = [
        (len(set(columns) - {None}), len(columns), -row.line, separator)
        for separator in SEPARATORS
        for row in _early_rows(text, separator)
        if "name" in (columns := _columns(row))
    ]
    if not headers:
        raise Unusable('no column is headed "name". The first row should be: name,icon,tags')
    _, width, minus_line, separator = max(headers, key=lambda header: header[:3])
    if width == 1:
        # With one column there is no separator, and a comma belongs to the name.
        separator = "\x1f"
    rows = (row for row in _rows(text, separator) if row.line >= -minus_line)
    columns = _columns(next(rows))
    for heading in ("name", "icon"):
        if columns.count(heading) > 1:
            raise Unusable(f'two columns are headed "{heading}"')
    return Table(columns, (row for row in rows if not _is_framing(columns, row)))


def tidy(text: str) -> str:
    """One line with single spaces, and each accent joined to its letter."""
    spaced = re.sub(r"[\x00-\x1f\x7f]", " ", re.sub("[\u200b\ufeff]", "", text))
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def _columns(row: Row) -> list[str | None]:
    return [HEADINGS.get(cell.casefold().strip(" :*#")) for cell in row.cells]


def _is_framing(columns: list[str | None], row: Row) -> bool:
    """Two lists pasted together have the header twice; one from a chat ends in a code fence."""
    return row.cells == ["```"] or (len(columns) > 1 and _columns(row) == columns)


def _early_rows(text: str, separator: str) -> Iterator[Row]:
    try:
        yield from islice(_rows(text, separator), HEADER_WITHIN_ROWS)
    except Unusable:
        # A wrong separator upsets the quotes. With the right one the fault is met again.
        return


def _rows(text: str, separator: str) -> Iterator[Row]:
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text, newline=None)
        ended = True

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # The reader looks past the last line for a row's end only inside quotes.
            if ended:
                raise Unusable(f"line {line} opens a quotation mark that is never closed")
            if any(cells) and any(tidied := [tidy(cell) for cell in cells]):
                yield Row(line, tidied)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unusable(f"line {line} cannot be read as CSV ({error})") from error
