"""Turns a file's bytes into text, whichever program saved them."""

import codecs
import re

from charset_normalizer import from_bytes

from game.errors import Unusable

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
WESTERN = ("cp1252", "mac_roman", "cp850")
OTHERS = ("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gbk", "cp949")
SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœß"
CAPITAL = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜŒ"
SIGNS = "‘“”„–—…«»¡¿€£°©®™ºª·\xa0"
NOT_WESTERN = (
    rf"[^\x00-\x7f{SMALL}{CAPITAL}{SIGNS}’]"
    rf"|[a-z][{CAPITAL}]|[{SMALL}{CAPITAL}]{{3}}|[a-z][‘“”„«¡¿€£°©®™ºª…][a-z]"
)


def unicode_text(content: bytes) -> str | None:
    """The text, if it is in any form of Unicode."""
    try:
        return content.decode(_unicode_form(content)).lstrip("\ufeff")
    except UnicodeDecodeError:
        return None


def guessed_text(content: bytes) -> tuple[str, str]:
    """The text of a file in an old code page, and the name of that page."""
    if _unicode_form(content) != "utf-8":
        raise Unusable("its text is damaged or cut short")
    # A detector has too little to go on in a list of names with three accents among them.
    for encoding in WESTERN:
        text = content.decode(encoding, errors="replace")
        if not re.search(NOT_WESTERN, text):
            return text, encoding
    best = from_bytes(content, cp_isolation=[WESTERN[0], *OTHERS]).best()
    encoding = best.encoding if best else WESTERN[0]
    return content.decode(encoding, errors="replace"), encoding


def _unicode_form(content: bytes) -> str:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
