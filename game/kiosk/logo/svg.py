"""Draws an SVG from what is in its own file, within limits on its parts and its time."""

import base64
import re
import subprocess
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.config.language import _
from game.content import bitmap
from game.content.encodings import decode
from game.core.children import command_for, decoded
from game.core.errors import Unusable
from game.ui.text.fonts import SHIPPED
from game.ui.text.lettering import unwritable

MOST_PARTS = 10_000
LONGEST_DRAWING_S = 5
NAMESPACE = "http://www.w3.org/2000/svg"
EMBEDDED = re.compile(r"\s*data:([^,]*),(.*)", re.DOTALL)


def is_svg(content: bytes) -> bool:
    """A PNG may hold one too, among its editor's notes. UTF-16 pads each letter with a zero."""
    plain = content.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    return plain.startswith(b"<") and re.search(rb"<(\w+:)?svg", plain) is not None


def as_png(
    content: bytes, box: tuple[int, int], most_pixels: int, warn: Callable[[str], None]
) -> bytes:
    try:
        root = ElementTree.fromstring(decode(content).text.lstrip())
        named = {part.attrib["id"]: part for part in root.iter() if "id" in part.attrib}
        _count_parts(root, named)
        _unlink_pictures(root, named, most_pixels, warn)
        _check_text(root, warn)
        if root.tag == "svg":
            root.set("xmlns", NAMESPACE)
        return _painted(ElementTree.tostring(root, "utf-8"), box)
    except ElementTree.ParseError as error:
        raise Unusable(_("it is not valid SVG ({reason})", reason=error)) from error
    except RecursionError as error:
        raise Unusable(_("its groups are nested too deep. Save it as a PNG")) from error


def _count_parts(root: Element, named: dict[str, Element]) -> None:
    """Each copy that a <use> makes counts, so a few lines can be past the limit."""
    waiting, count = [root], 1
    while waiting:
        part = waiting.pop()
        copies = [_target(link, named) for link in _links(part).values() if _name(part) == "use"]
        inside = [*part, *(copy for copy in copies if copy is not None)]
        waiting += inside
        if (count := count + len(inside)) > MOST_PARTS:
            raise Unusable(
                _("it has more than {limit:,} parts. Save it as a PNG", limit=MOST_PARTS)
            )


def _unlink_pictures(
    root: Element, named: dict[str, Element], most_pixels: int, warn: Callable[[str], None]
) -> None:
    """resvg would open any file that a picture names."""
    for part in root.iter():
        for attribute, link in _links(part).items():
            if embedded := EMBEDDED.fullmatch(link):
                _check_size(*embedded.groups(), most_pixels=most_pixels)
            elif _name(part) == "image" or (_name(part) != "a" and _target(link, named) is None):
                del part.attrib[attribute]
                warn(
                    _(
                        "it links to {file}, which is left out. Embed that in the SVG.",
                        file=link[-60:],
                    )
                )


def _check_size(kind: str, encoded: str, *, most_pixels: int) -> None:
    with suppress(OSError, ValueError):  # It may be another SVG.
        content = unquote_to_bytes(encoded)
        bitmap.opened(
            base64.b64decode(content + b"==") if "base64" in kind else content, most_pixels
        )


def _check_text(root: Element, warn: Callable[[str], None]) -> None:
    texts = ("".join(part.itertext()) for part in root.iter() if _name(part) == "text")
    if letters := unwritable("".join(texts)):
        warn(_("no font on this machine has {letters}. Save it as a PNG.", letters=letters[:20]))
    if any(_name(part) == "flowPara" and part.text for part in root.iter()):
        warn(_("its flowed text is left out. Save it as a PNG."))


def _painted(svg: bytes, box: tuple[int, int]) -> bytes:
    command = command_for("painter", *map(str, box), *SHIPPED)
    try:
        done = subprocess.run(command, input=svg, capture_output=True, timeout=LONGEST_DRAWING_S)
    except subprocess.TimeoutExpired as error:
        cause = _("it takes more than {limit} s to draw. Save it as a PNG", limit=LONGEST_DRAWING_S)
        raise Unusable(cause) from error
    if done.returncode:
        cause = decoded(done.stderr).strip().rpartition("\n")[2]
        raise Unusable(_("it cannot be drawn ({reason}). Save it as a PNG", reason=cause))
    return done.stdout


def _name(part: Element) -> str:
    return part.tag.rpartition("}")[2]


def _links(part: Element) -> dict[str, str]:
    return {key: link for key, link in part.items() if key.rpartition("}")[2] == "href"}


def _target(link: str, named: dict[str, Element]) -> Element | None:
    file, name = link.strip().partition("#")[::2]
    return None if file else named.get(name)
