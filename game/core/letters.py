"""Text as a person counts and compares it."""

import re
import unicodedata

JOINER, NON_JOINER = "\u200d", "\u200c"
SKIN_TONE_OR_TAG = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
UNSPLIT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})
STEERING = re.compile(f"[{JOINER}{NON_JOINER}\ufe00-\ufe0f]")


def letters(text: str) -> list[str]:
    """A letter with its accents is one, and so is a flag or an emoji of a family."""
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def as_sentence(words: str) -> str:
    return words[0].upper() + words[1:] + "." * (words[-1] not in ".!?")


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def unaccented(text: str) -> str:
    """In small letters, too."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(part for part in parts if not is_mark(part)).translate(UNSPLIT)


def begins_with(word: str, letter: str) -> bool:
    """An accented letter plays on its plain card: Ä on A, Ñ on N and É on E."""
    return word.upper().startswith(letter) or unaccented(word).upper().startswith(letter)


def initial_of(word: str) -> str:
    """The plain card on which it plays."""
    return unaccented(word)[:1].upper()


def folded(name: str) -> str:
    """Equal for names that differ only in their capitals, or in how a keyboard wrote them."""
    return unicodedata.normalize("NFKC", STEERING.sub("", name)).casefold().replace("’", "'")


def _continues(letter: str, character: str) -> bool:
    if is_mark(character) or STEERING.match(character) or SKIN_TONE_OR_TAG.match(character):
        return True
    is_joined_emoji = letter.endswith(JOINER) and not (letter[0].isalnum() or character.isalnum())
    return is_joined_emoji or bool(FLAG.fullmatch(letter + character))
