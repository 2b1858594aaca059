"""Reads a translator's .po file."""

from collections.abc import Iterator
from string import Formatter

import polib

from game.config.language import _
from game.core.errors import Unusable

COUNT = "n"


def parsed(text: str) -> polib.POFile:
    try:
        catalogue = polib.pofile(text.replace("\r\n", "\n") + "\n")
    except OSError as error:
        raise Unusable(str(error)) from error
    if not catalogue:
        raise Unusable(_("the file is empty"))
    return catalogue


def compiled(text: str) -> bytes:
    """As gettext reads it. A message that could not be filled in is left in English."""
    catalogue = parsed(text)
    catalogue[:] = (entry for entry in catalogue if not any(stray_placeholders(entry)))
    catalogue.metadata["Content-Type"] = "text/plain; charset=utf-8"
    catalogue.encoding = "utf-8"
    return catalogue.to_binary()


def stray_placeholders(entry: polib.POEntry) -> Iterator[str]:
    """Those in the translation that the game would have no value for."""
    given = _placeholders(entry.msgid) | _placeholders(entry.msgid_plural)
    if entry.msgid_plural:
        given |= {COUNT, f"{COUNT}:,"}
    allowed = given | set(map(_name, given))
    for text in _translations(entry):
        yield from sorted(_placeholders(text) - allowed)


def lost_placeholders(entry: polib.POEntry) -> Iterator[str]:
    """The form for one thing may leave its count out."""
    needed = set(map(_name, _placeholders(entry.msgid_plural or entry.msgid)))
    for form, text in enumerate(_translations(entry)):
        spared = {COUNT} if entry.msgid_plural and not form else set()
        yield from sorted(needed - spared - set(map(_name, _placeholders(text))))


def _translations(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def _placeholders(text: str) -> set[str]:
    """Each as it stands between its braces, less a first capital. A lone brace counts as one.

    One with a format keeps its capital, and so is stray: `{N:,}` could not be filled in.
    """
    try:
        fields = [field for field in Formatter().parse(text) if field[1] is not None]
    except ValueError:
        return {"{"}
    return {
        (name if form else name[:1].lower() + name[1:])
        + (f"!{how}" if how else "")
        + (f":{form}" if form else "")
        for _before, name, form, how in fields
        if name is not None
    }


def _name(placeholder: str) -> str:
    return placeholder.partition(":")[0]
