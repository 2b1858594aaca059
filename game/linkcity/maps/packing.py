"""Gathers a map's tilesets, templates and images in one folder, and points the map at them."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import imagesize

from game.config.language import _
from game.content.encodings import decode
from game.content.files import MEGABYTE, legible, read_limited
from game.content.parcels import FORBIDDEN, Content, Parcel, stems_for
from game.core.errors import Unusable
from game.linkcity.maps import limits
from game.linkcity.maps.documents import PADDING, locate, read_document

# What each kind of document can name.
NAMES = {
    "map": ("tileset", "template", "image"),
    "template": ("tileset",),
    "tileset": ("image",),
}
# By an element's tag: the attribute that names a file, and what that file is.
IN_XML = {
    "tileset": ("source", "tileset"),
    "object": ("template", "template"),
    "image": ("source", "image"),
}
IN_JSON = {"source": "tileset", "template": "template", "image": "image"}

# The attributes or the record, the key in it, and what the file is.
Reference = tuple[dict[str, Any], str, str]


def pack_map(file: Path, parts_folder_name: str) -> Parcel:
    """Raises Unusable. To pack the copy gives the same parcel again."""
    packer = _Packer()
    try:
        content = packer.document(file, "map", f"{parts_folder_name}/")
    except RecursionError as error:
        raise Unusable(_("it is damaged")) from error
    if packer.size > limits.PARCEL_MB * MEGABYTE:
        raise Unusable(
            _("with its pictures it is larger than the limit of {limit} MB", limit=limits.PARCEL_MB)
        )
    return Parcel(content, packer.parts, frozenset(packer.names))


class _Packer:
    """A part's name is made here, so no path in a map decides where anything is written."""

    def __init__(self) -> None:
        self.parts: dict[str, Content] = {}
        self.names: dict[Path, str] = {}
        self.size = 0
        self._taken: set[str] = set()

    def document(self, file: Path, kind: str, way_to_parts: str = "") -> bytes:
        references, written = _opened(file, kind)
        found: dict[tuple[str, str], str] = {}
        for holder, key, what in references:
            if what in NAMES[kind] and isinstance(named := holder.get(key), str) and named:
                if (named, what) not in found:
                    found[named, what] = named
                    # The map can be played, so whatever cannot be read is not in use.
                    with suppress(Unusable):
                        part = self._add(locate(named, file.parent, what), what)
                        found[named, what] = way_to_parts + part
                holder[key] = found[named, what]
        return written()

    def _add(self, file: Path, what: str) -> str:
        if file not in self.names:
            content = _image(file) if what == "image" else self.document(file, what)
            ending = FORBIDDEN.sub("_", legible(file.suffix)[:10])
            names = (stem + ending for stem in stems_for(file))
            name = next(name for name in names if name.casefold() not in self._taken)
            self._taken.add(name.casefold())
            self.names[file], self.parts[name] = name, content
            self.size += file.stat().st_size
        return self.names[file]


def _image(file: Path) -> Path:
    """A map may name any file on the computer, and only a picture is taken along."""
    if min(imagesize.get(io.BytesIO(read_limited(file, limits.FILE_MB)))) <= 0:
        raise Unusable(_("it is damaged"))
    return file


def _opened(file: Path, kind: str) -> tuple[Iterator[Reference], Callable[[], bytes]]:
    """Its references, and a way to write it once they are changed. JSON stays JSON, for Tiled."""
    root = read_document(file, kind)
    text = decode(read_limited(file, limits.FILE_MB)).text.strip(PADDING)
    if text.startswith("{"):
        record = json.loads(text)
        return _in_json(record), lambda: json.dumps(record, separators=(",", ":")).encode()
    in_xml = ((node.attrib, *IN_XML[node.tag]) for node in root.iter() if node.tag in IN_XML)
    return in_xml, lambda: ElementTree.tostring(root, "UTF-8", xml_declaration=True)


def _in_json(record: dict[str, Any]) -> Iterator[Reference]:
    yield from ((record, key, what) for key, what in IN_JSON.items())
    for key in "tilesets", "tileset", "tiles", "layers", "objects":
        inner = record.get(key)
        for each in inner if isinstance(inner, list) else [inner]:
            if isinstance(each, dict):
                yield from _in_json(each)
