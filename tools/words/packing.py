"""Lays the words and links out as the game reads them."""

from collections import Counter
from collections.abc import Iterable, Sized
from itertools import accumulate, chain, pairwise
from string import ascii_lowercase

import numpy as np
from msgspec.structs import replace

from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import FAINT, Links
from game.linkity.words.table import FULL_STRENGTH, VECTOR_BYTES, VECTOR_ZERO, VERSION, Mark, Table
from tools.words import labels
from tools.words.blending import Strengths
from tools.words.kindred import Pairs
from tools.words.models import Matrix, unit
from tools.words.relations import Related
from tools.words.vocabulary import Vocabulary

MEANING_WEIGHT = 0.7
# The widest axes tell only concrete from abstract and the like, so they are played down.
WHITENING = 0.7
STEPS_PER_DEVIATION = 2.9
# Words with this cosine pass a vote with no other evidence.
ALIKE = 0.145


def pack(vocabulary: Vocabulary, relations: Related, links: Strengths, vectors: bytes) -> Table:
    words = vocabulary.words
    number = {word: at for at, word in enumerate(words)}
    row = {head: at for at, head in enumerate(vocabulary.heads)}
    alphabetical = [number[word] for word in sorted(words)]
    bases = [sorted(number[base] for base in vocabulary.bases[word]) for word in words]
    pairs = [(head, word) for head in vocabulary.heads for word in links[head]]
    easy = labels.listed("easy")
    return Table(
        version=VERSION,
        words=words,
        marks=bytes(_marks(vocabulary, word) for word in words),
        alphabetical=_packed("<u2", alphabetical),
        running_use=_packed("<u4", accumulate(map(_use, alphabetical), initial=0)),
        base_starts=_starts(bases),
        bases=_packed("<u2", (base for found in bases for base in found)),
        rows=_packed("<u2", (row[vocabulary.head_of[word]] for word in words)),
        link_starts=_starts(links[head] for head in vocabulary.heads),
        link_words=_packed("<u2", (number[word] for _, word in pairs)),
        link_strengths=bytes(round(links[head][word] * FULL_STRENGTH) for head, word in pairs),
        link_kinds=bytes(relations.kind(head, word) for head, word in pairs),
        vectors=vectors,
        scenes={name: frozenset(words) for name, words in labels.headed("scenes").items()},
        rude=frozenset(vocabulary.rude),
        rude_anywhere=tuple(labels.listed("rude_anywhere")),
        easy={c: tuple(word for word in easy if word[0] == c) for c in ascii_lowercase},
        awkwardness=_awkwardness(vocabulary),
    )


def with_kindred(table: Table, pairs: Pairs) -> Table:
    """Only the pairs that a vote would otherwise be in doubt about are worth their room."""
    lexicon = Lexicon(table)
    links, rows = Links(lexicon), memoryview(table.rows).cast("H")
    by_rows = {}
    for one, other in sorted(pairs):
        numbers = [lexicon.number(word) for word in (one, other) if word.isalpha()]
        found = sorted({rows[number] for number in numbers if number is not None})
        if len(found) == 2:
            by_rows[found[1], found[0]] = one, other
    kin: list[list[int]] = [[] for _ in range(max(rows) + 1)]
    for (rarer, commoner), pair in sorted(by_rows.items()):
        if links.likeness(*pair) < ALIKE:
            kin[rarer].append(commoner)
    return replace(table, kin_starts=_starts(kin), kin=_packed("<u2", chain(*kin)))


def without_idle_links(table: Table, heads: list[str]) -> Table:
    """A faint link is never said, and adds nothing to a vote if its words are alike anyway."""
    links = Links(Lexicon(table))
    ends = memoryview(table.link_words).cast("H")
    kept = [
        [
            at
            for at in range(*bounds)
            if table.link_strengths[at] >= FAINT * FULL_STRENGTH
            or links.likeness(head, table.words[ends[at]]) < ALIKE
        ]
        for head, bounds in zip(
            heads, pairwise(memoryview(table.link_starts).cast("I")), strict=True
        )
    ]
    return replace(
        table,
        link_starts=_starts(kept),
        link_words=_packed("<u2", (ends[at] for at in chain(*kept))),
        link_strengths=bytes(table.link_strengths[at] for at in chain(*kept)),
        link_kinds=bytes(table.link_kinds[at] for at in chain(*kept)),
    )


def packed_vectors(vocabulary: Vocabulary, web: Matrix, meaning: Matrix) -> bytes:
    """Both sets as one, on the axes along which everyday words differ, at four bits each."""
    everyday = [row for row, head in enumerate(vocabulary.heads) if head in vocabulary.answers]
    vectors = unit(np.hstack([web, MEANING_WEIGHT * meaning]))
    vectors -= vectors[everyday].mean(axis=0)
    _, spreads, axes = np.linalg.svd(vectors[everyday], full_matrices=False)
    size = 2 * VECTOR_BYTES
    reduced = unit(vectors @ axes[:size].T / spreads[:size] ** WHITENING)
    steps = np.rint(reduced * size**0.5 * STEPS_PER_DEVIATION) + VECTOR_ZERO
    halves = np.clip(steps, 1, 15).astype(np.uint8)
    return bytes(np.ravel(halves[:, :VECTOR_BYTES] << 4 | halves[:, VECTOR_BYTES:]))


def _marks(vocabulary: Vocabulary, word: str) -> int:
    return (
        Mark.UNFIT * (word in vocabulary.unfit)
        + Mark.NAME * (word in vocabulary.names)
        + Mark.CUE * vocabulary.is_cue(word)
    )


def _use(number: int) -> int:
    """Zipf's law, flat among the commonest and steep among the rare."""
    return 1 + int(1e10 / (number + 500) ** 1.8)


def _awkwardness(vocabulary: Vocabulary) -> dict[str, float]:
    """The share of cues that have no answer with that initial, cubed to spare middling letters."""
    lines = vocabulary.answers.values()
    served = Counter(initial for words in lines for initial in {word[0] for word in words})
    return {c: round((1 - served[c] / len(lines)) ** 3, 3) for c in ascii_lowercase}


def _starts(groups: Iterable[Sized]) -> bytes:
    return _packed("<u4", accumulate(map(len, groups), initial=0))


def _packed(kind: str, numbers: Iterable[int]) -> bytes:
    return np.array(list(numbers), dtype=kind).tobytes()
