"""Builds the word table and the letters of a language other than English."""

import argparse
from collections import Counter, defaultdict
from importlib import import_module
from pathlib import Path
from string import ascii_lowercase

import msgspec
from msgspec.structs import replace

from game.content.shipped import shipped
from game.linkity.words.table import Table
from tools.words.blending import Strengths, blend
from tools.words.guessing import Guesser
from tools.words.kindred import Pairs
from tools.words.models import WebVectors, leaning
from tools.words.other_languages.borrowing import Borrowed
from tools.words.other_languages.letters import letters_file
from tools.words.other_languages.lists import Lists
from tools.words.other_languages.relations import ListedRelations
from tools.words.other_languages.spellings import SPELLINGS
from tools.words.other_languages.vocabulary import Dictionary
from tools.words.packing import pack, packed_vectors, with_kindred, without_idle_links
from tools.words.vocabulary import Vocabulary

WORN = 55
# With this, bots vote down about as many random pairs as in English.
LENIENCY = 0.035
LINKS_OF_A_RARER_WORD = 8
# Elsewhere two words that make a third do so by accident: "sol" and "dado" are no soldier.
JOINS_NOUNS = ("de",)


def build(lists: Lists, spacy_model: Path) -> Table:
    factory = import_module("simplemma.strategies.dictionaries").DefaultDictionaryFactory()
    web_vectors = WebVectors(spacy_model)
    dictionary = Dictionary(lists, factory.get_dictionary(lists.code), web_vectors)
    vocabulary, written = dictionary.vocabulary(), dictionary.written
    heads = vocabulary.heads
    relations = ListedRelations(lists, vocabulary.names if lists.code in JOINS_NOUNS else ())
    web = web_vectors.of([written[head] for head in heads])
    borrowed = Borrowed(lists)
    meaning = borrowed.vectors(heads, web)
    links = blend(vocabulary, Guesser(vocabulary, relations, web, meaning).guesses())
    for head in links.keys() - lists.answers.keys():
        links[head] = dict(list(links[head].items())[:LINKS_OF_A_RARER_WORD])
    thoughts = {(cue, w) for cue, words in lists.headed("second_thoughts").items() for w in words}
    near = _neighbours(vocabulary, thoughts)
    vectors = packed_vectors(vocabulary, leaning(web, heads, near), leaning(meaning, heads, near))
    easy = [word for word in lists.listed("easy") if word in lists.answers]
    table = replace(
        pack(vocabulary, relations, links, vectors),
        spelling=lists.spelling,
        written=["" if written[w].lower() == w else written[w].lower() for w in vocabulary.words],
        triples=dictionary.triples(),
        leniency=LENIENCY,
        scenes={key: frozenset(words) for (key, _own), words in lists.scenes.items()},
        scene_names=dict(lists.scenes.keys()),
        rude_anywhere=tuple(lists.listed("rude_anywhere")),
        easy={c: tuple(word for word in easy if word[0] == c) for c in ascii_lowercase},
        worn=_worn(lists, links),
    )
    return without_idle_links(with_kindred(table, thoughts | borrowed.pairs()), heads)


def _neighbours(vocabulary: Vocabulary, thoughts: Pairs) -> dict[str, list[str]]:
    """For each headword, those that any list pairs it with."""
    head_of, found = vocabulary.head_of, defaultdict(list)
    links = {(cue, word) for cue, words in vocabulary.answers.items() for word in words}
    for one, other in sorted(links | thoughts):
        if one in head_of and other in head_of:
            found[head_of[one]].append(head_of[other])
            found[head_of[other]].append(head_of[one])
    return found


def _worn(lists: Lists, links: Strengths) -> frozenset[str]:
    """The words that are most often among a cue's three best."""
    best = Counter(word for cue in lists.answers for word in list(links[cue])[:3])
    return frozenset(word for word, _times in best.most_common(WORN))


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("code", choices=SPELLINGS)
    parser.add_argument("spacy_model", type=Path, help="the folder of the spaCy model's vocab/")
    given = parser.parse_args()
    lists = Lists(given.code)
    table = build(lists, given.spacy_model)
    folder = shipped("assets") / "languages" / lists.code
    (folder / "words").mkdir(parents=True, exist_ok=True)
    packed = msgspec.msgpack.encode(table, order="deterministic")
    (folder / "words" / "table.msgpack").write_bytes(packed)
    (folder / "letters.toml").write_text(letters_file(lists.code, lists.answers), encoding="utf-8")
    print(f"{len(table.words):,} words, {len(lists.answers):,} cues, {len(packed):,} bytes")


if __name__ == "__main__":
    main()
