"""Tags for a place whose author gave it none, guessed from its name and its picture."""

import re
import tomllib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from game.config import language
from game.content.encodings import decode
from game.content.files import legible, read_limited
from game.content.languages import in_table_language
from game.content.shipped import shipped
from game.core.errors import Unusable, UserError
from game.linkcity.decks import built_in_places
from game.linkcity.places import Place

CLUES = "decks/clues.toml"
PLAIN_WORDS = frozenset(
    (
        *("the", "and", "for", "our"),
        *("der", "die", "das", "des", "und", "für", "von", "zum", "zur"),
        *("los", "las", "del", "les", "aux"),
    )
)


def words_of(place: Place) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]{3,}", place.name.casefold())) - PLAIN_WORDS


def tags_of(place: Place) -> frozenset[str]:
    if place.tags:
        return frozenset(place.tags)
    words = words_of(place)
    clues = {*words, *(word.removesuffix("s") for word in words), (place.icon or "")[:1]}
    return frozenset(tag for clue in clues for tag in known_clues().get(clue, ()))


def known_clues() -> dict[str, set[str]]:
    """The tags for each word and emoji: from the built-in decks, and from lists of clues."""
    return _clues_in(language.code())


def read_clues(file: Path) -> dict[str, str]:
    try:
        return msgspec.convert(tomllib.loads(decode(read_limited(file, 1)).text), dict[str, str])
    except (Unusable, ValueError, RecursionError) as cause:
        raise UserError(legible(f"{file}: {cause}")) from cause


@lru_cache(maxsize=1)
def _clues_in(code: str) -> dict[str, set[str]]:
    """The English list has the emoji, and words that every language borrows."""
    clues: dict[str, set[str]] = {}
    for place in built_in_places():
        for clue in place.name.casefold(), (place.icon or "?")[0]:
            clues.setdefault(clue, set(place.tags))
    english = shipped("assets") / CLUES
    for file in {english, in_table_language(english)}:
        with suppress(UserError):
            for tag, words in read_clues(file).items():
                for word in tag, *words.casefold().split():
                    clues.setdefault(word if word[0].isalpha() else word[0], set()).add(tag)
    return clues
