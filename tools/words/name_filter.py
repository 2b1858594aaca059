"""Builds the lists of the family filter for names: `python -m tools.words.name_filter`."""

import msgspec

from game.content.name_filter import FILE, Lists
from game.linkity.words.spelling import plain
from tools.words import labels
from tools.words.other_languages.spellings import SPELLINGS


def packed() -> bytes:
    own = {head: frozenset(words) for head, words in labels.headed("name_filter").items()}
    lists = Lists(
        words=own["words"].union(labels.listed("rude"), *map(_rude_names, SPELLINGS)),
        anywhere=own["anywhere"].union(labels.listed("rude_anywhere")) - own["only_whole"],
        before=own["before"],
        after=own["after"],
        innocent=own["innocent"],
    )
    return msgspec.json.encode(lists, order="deterministic")


def _rude_names(code: str) -> set[str]:
    """Every language's apply at every table, so they are only those that nobody is called."""
    return {plain(word) for word in labels.headed("names", code)["rude"]}


if __name__ == "__main__":
    print(f"{FILE.write_bytes(packed()):,} bytes")
