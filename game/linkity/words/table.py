"""The stored word table. Numbers stay packed as they are on disk, so loading is one read."""

from enum import IntEnum, IntFlag
from pathlib import Path

import msgspec
from msgspec import Struct

from game.core.errors import UserError
from game.linkity.words.spelling import ENGLISH, Spelling
from game.linkity.words.worn import WORN

VERSION = 1
FULL_STRENGTH = 255
VECTOR_BYTES = 64
# Each half of a vector's byte is a coordinate, stored with this much added.
VECTOR_ZERO = 8


class Mark(IntFlag):
    """UNFIT words are never offered while the family filter is on, and never said by a bot."""

    UNFIT = 1
    NAME = 2
    # It has model-labelled links, so the next player has something to go on.
    CUE = 4


class Kind(IntEnum):
    """What a link's word is to the word before it."""

    GOES_WITH = 0
    OPPOSITE = 1
    SAME = 2
    CLASS = 3
    EXAMPLE = 4
    PART = 5
    WHOLE = 6
    ENDS_COMPOUND = 7
    STARTS_COMPOUND = 8
    ENDS_PHRASE = 9
    STARTS_PHRASE = 10


class Table(Struct, frozen=True, kw_only=True):
    """A word's number is its place in `words`. A row holds the links and vector of one headword.

    Numbers are little-endian. In a `_starts` array, entry n and the next bound the items of n.
    """

    version: int
    words: list[str]  # commonest first
    marks: bytes  # a Mark for each word
    alphabetical: bytes  # uint16: the words' numbers in alphabetical order
    running_use: bytes  # uint32: how much all earlier words in that order are used
    base_starts: bytes  # uint32, by word
    bases: bytes  # uint16: the words of which it is a form
    rows: bytes  # uint16, by word
    link_starts: bytes  # uint32, by row
    link_words: bytes  # uint16, strongest first
    link_strengths: bytes  # uint8
    link_kinds: bytes  # a Kind for each link
    vectors: bytes  # VECTOR_BYTES for each row
    scenes: dict[str, frozenset[str]]  # such as "the beach", with what belongs there
    rude: frozenset[str]
    rude_anywhere: tuple[str, ...]
    easy: dict[str, tuple[str, ...]]  # by initial
    awkwardness: dict[str, float]  # by initial: from 0, to nearly 1 where few links begin so
    kin_starts: bytes = b""  # uint32, by row
    kin: bytes = b""  # uint16: earlier rows that are fair with it in a vote
    # Real words with no number, as "\ncue: word word ", under a cue like them or under none.
    rarer: str = ""
    spelling: Spelling = ENGLISH
    # Each word as it is written, or "" if that is its plain spelling. English needs none.
    written: list[str] = []
    # In a table too small to tell nonsense from a rare word: the triples that real words have.
    triples: frozenset[str] = frozenset()
    # How much less close a person's word need be, since such a table also knows fewer links.
    leniency: float = 0.0
    # The scenes' names in this language, and the words that its chains keep coming back to.
    scene_names: dict[str, str] = {}
    worn: frozenset[str] = WORN


class _Versioned(Struct):
    version: int


def read_table(path: Path) -> Table:
    try:
        packed = path.read_bytes()
        version = msgspec.msgpack.decode(packed, type=_Versioned).version
        if version != VERSION:
            raise UserError(f"{path}: this word table is version {version}, not {VERSION}")
        return msgspec.msgpack.decode(packed, type=Table)
    except (OSError, msgspec.DecodeError) as error:
        raise UserError(f"{path}: the word table cannot be read ({error})") from error
