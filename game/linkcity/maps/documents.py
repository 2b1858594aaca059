"""Finds and reads Tiled's files. Whether XML or JSON, a file comes out as TMX elements."""

import json
import unicodedata
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.config.language import N_, _, ngettext
from game.content.encodings import decode
from game.content.files import read_limited
from game.content.shipped import shipped
from game.core.errors import Unusable
from game.linkcity.maps import limits
from game.linkcity.maps.json_form import as_element

# No other thread runs during a call of the parser, so the loop would stall for a whole map.
LETTERS_AT_ONCE = 2**16
PADDING = " \t\r\n\0\x1a"
NOT_TILED = {
    "map": N_("it is not a Tiled map: it holds neither XML nor JSON"),
    "tileset": N_("it is not a Tiled tileset: it holds neither XML nor JSON"),
    "template": N_("it is not a Tiled template: it holds neither XML nor JSON"),
}
UNKNOWN_KIND = {
    "map": N_("it is not a Tiled map"),
    "tileset": N_("it is not a Tiled tileset"),
    "template": N_("it is not a Tiled template"),
}
WRONG_KIND = {
    ("map", "tileset"): N_("it is a map, not a Tiled tileset"),
    ("map", "template"): N_("it is a map, not a Tiled template"),
    ("tileset", "map"): N_("it is a tileset, not a Tiled map"),
    ("tileset", "template"): N_("it is a tileset, not a Tiled template"),
    ("template", "map"): N_("it is a template, not a Tiled map"),
    ("template", "tileset"): N_("it is a template, not a Tiled tileset"),
}
MISSING = {
    "image": N_('the image "{file}" is missing'),
    "tileset": N_('the tileset "{file}" is missing'),
    "template": N_('the template "{file}" is missing'),
}


def read_document(file: Path, *kinds: str, warnings: list[str] | None = None) -> Element:
    """`kinds` are those that will do, of `map`, `tileset` and `template`."""
    decoded = decode(read_limited(file, limits.FILE_MB))
    if decoded.warning and warnings is not None:
        warnings.append(decoded.warning)
    text = decoded.text.strip(PADDING)
    if text.count("<") + text.count("{") > limits.PARTS:
        raise Unusable(
            ngettext(
                "it has more than the limit of {n:,} part",
                "it has more than the limit of {n:,} parts",
                limits.PARTS,
            )
        )
    if text.startswith("<"):
        root = _parse_xml(text)
    elif text.startswith("{"):
        root = _parse_json(text)
    else:
        raise Unusable(_(NOT_TILED[kinds[0]]))
    if root.tag not in kinds:
        raise Unusable(_(WRONG_KIND.get((root.tag, kinds[0]), UNKNOWN_KIND[kinds[0]])))
    return root


def locate(reference: str, folder: Path, what: str) -> Path:
    """The file that a map names: where it says, else beside it, else among the shipped tilesets."""
    written = reference.replace("\\", "/")
    name = PureWindowsPath(written).name
    # Windows would call the machine that a path such as //host/share names.
    as_written = [] if written.startswith("//") else [folder / written]
    for candidate in (*as_written, folder / name, shipped("levels") / "kit" / name):
        try:
            found = _in_any_case(candidate)
            if found and found.is_file():
                return found.resolve()
        except (OSError, ValueError):
            continue
    raise Unusable(_(MISSING[what], file=reference))


def _in_any_case(path: Path) -> Path | None:
    if path.exists():
        return path
    reached = Path(path.anchor)
    for part in path.parts[1 if path.anchor else 0 :]:
        if (reached / part).exists():
            reached /= part
            continue
        alike = [entry for entry in reached.iterdir() if _folded(entry.name) == _folded(part)]
        if not alike:
            return None
        reached = min(alike)
    return reached


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _parse_xml(text: str) -> Element:
    def refuse_entity(*_declaration: object) -> None:
        raise Unusable(_("it declares XML entities, which Tiled never writes"))

    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    ended = False
    try:
        for start in range(0, len(text), LETTERS_AT_ONCE):
            parser.Parse(text[start : start + LETTERS_AT_ONCE], False)
        ended = True
        parser.Parse("", True)
    except expat.ExpatError as error:
        if ended:
            raise Unusable(
                _("the file is cut short: it stops at line {line}", line=error.lineno)
            ) from error
        raise Unusable(_("its XML is damaged ({cause})", cause=error)) from error
    return builder.close()


def _parse_json(text: str) -> Element:
    try:
        return as_element(json.loads(text))
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or not text.endswith("}"):
            raise Unusable(
                _("the file is cut short: it stops at line {line}", line=error.lineno)
            ) from error
        raise Unusable(_("its JSON is damaged ({cause})", cause=error)) from error
    except RecursionError as error:
        raise Unusable(_("its JSON is nested too deeply")) from error
    except ValueError as error:
        raise Unusable(_("its JSON holds a number that is too long")) from error
