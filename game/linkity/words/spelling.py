"""What can be told about a word from its letters alone."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_lowercase

from msgspec import Struct

from game.core.letters import unaccented

SHORTEST_STEM = 3
LONGEST_WORD = 30

_POSSESSIVE = re.compile(r"['’]s\s*$")


class Spelling(Struct, frozen=True, kw_only=True):
    """One language's rules. A word table carries its own."""

    # The keys of the pad's speller.
    alphabet: str = ascii_lowercase
    # Letters that are more than a plain one with an accent, and how the table writes them.
    spelled_out: dict[str, str] = {}
    # A pattern whose first group is a stem, and what may follow that stem in the base word.
    endings: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # What someone who spells by ear writes, and what the dictionary has.
    by_ear: tuple[tuple[str, str], ...] = ()


ENGLISH = Spelling(
    endings=(
        (r"(.*[^s])s", ("",)),
        (r"(.*(?:[sxzo]|[cs]h))es", ("",)),
        (r"(.*[^aeiou])ie[sd]", ("y",)),
        (r"(.*[aeiouy].*)(?:ed|ing)", ("", "e")),
        (r"(.*([^aeiou]))\2(?:ed|ing)", ("",)),
    ),
    by_ear=(
        *(("f", "ph"), ("f", "gh"), ("k", "ch"), ("ks", "x"), ("kw", "qu"), ("shun", "tion")),
        *(("ite", "ight"), ("ul", "le"), ("el", "le"), ("oo", "ue"), ("oo", "ew"), ("ee", "y")),
        *(("cher", "ture"), ("or", "au"), ("a", "er"), ("us", "ous")),
    ),
)


def plain(word: str, spelling: Spelling = ENGLISH) -> str:
    """The word as the table spells it: no capitals, accents, punctuation or possessive."""
    if word.isascii() and word.isalpha():
        return word.lower()
    word = unicodedata.normalize("NFC", _POSSESSIVE.sub("", word.casefold()))
    word = "".join(spelling.spelled_out.get(letter, letter) for letter in word)
    return "".join(filter(str.isalnum, unaccented(word)))


def likely_stems(word: str, spelling: Spelling = ENGLISH) -> set[str]:
    """What an unknown word would be without a regular ending."""
    if len(word) > LONGEST_WORD:
        return set()
    stems = {
        found[1] + restored
        for ending, restorations in spelling.endings
        if (found := re.fullmatch(ending, word))
        for restored in restorations
    }
    return {stem for stem in stems if len(stem) >= SHORTEST_STEM}


def singulars(word: str) -> set[str]:
    return likely_stems(word) if word.endswith("s") else set()


def triples(word: str) -> set[str]:
    """Each run of three letters, counting the space before it and after it."""
    spaced = f" {word} "
    return {spaced[at : at + 3] for at in range(len(word))}


def unstretched(word: str) -> set[str]:
    """What "sooo" or "goooood" may stand for."""
    return {re.sub(r"(.)\1{2,}", kept, word) for kept in (r"\1", r"\1\1")}


def slips(word: str) -> Iterator[str]:
    """Every spelling that is one slip of the finger away."""
    for cut in range(1, len(word) + 1):
        start, rest = word[:cut], word[cut:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in ascii_lowercase:
            yield start + letter + rest
            yield start + letter + rest[1:]


def respellings(word: str, spelling: Spelling = ENGLISH) -> Iterator[str]:
    """What "elefant" or "skool" may stand for. The first letter is the card's, so it stays."""
    for heard, written in spelling.by_ear:
        for found in re.finditer(f"(?<=.){heard}", word):
            yield word[: found.start()] + written + word[found.end() :]


def halves(word: str) -> Iterator[tuple[str, str]]:
    """Every way to cut it in two words."""
    for cut in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1):
        yield word[:cut], word[cut:]
