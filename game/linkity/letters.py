"""The deck of letter cards."""

import logging
import tomllib
from pathlib import Path

from msgspec import Struct

from game.config.language import _
from game.content.encodings import decode
from game.content.files import legible, read_limited
from game.content.shipped import shipped
from game.core.errors import Unusable, UserError

log = logging.getLogger(__name__)

LETTERS = "letters.toml"
CARDS = 81


class Letters(Struct, frozen=True, omit_defaults=True):
    deck: str
    # A language with no word table has its words on screen in English, and so these cards.
    written_deck: str = ""


def standard_letters() -> str:
    """English's."""
    return _deck_of((shipped("assets") / LETTERS).read_text(encoding="utf-8"))


def letters_or_standard(file: Path | None) -> str:
    try:
        return read_letters(file) if file else standard_letters()
    except UserError as error:
        log.warning("%s", error)
        return standard_letters()


def read_letters(file: Path) -> str:
    try:
        return _deck_of(decode(read_limited(file, 1)).text)
    except (Unusable, tomllib.TOMLDecodeError, RecursionError) as cause:
        raise UserError(legible(f"{file}: {cause}")) from cause


def _deck_of(text: str) -> str:
    counts = tomllib.loads(text)
    for letter, count in counts.items():
        is_a_card = len(letter.upper()) == 1 and letter.isalpha()
        if not (is_a_card and type(count) is int and 0 <= count <= CARDS):
            raise Unusable(_("“{letter}” must be one letter, with a count of cards", letter=letter))
    deck = "".join(letter.upper() * count for letter, count in counts.items())
    if len(deck) != CARDS:
        raise Unusable(_("the cards add up to {sum}, not {cards}", sum=len(deck), cards=CARDS))
    return deck
