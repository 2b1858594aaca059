"""What the English table knows of a word's meaning, by way of each cue's nearest English word."""

from collections import defaultdict
from itertools import product

import numpy as np

from game.linkity.words.lexicon import load_lexicon
from game.linkity.words.links import Links
from tools.words import labels
from tools.words.kindred import Pairs
from tools.words.models import Matrix, unit
from tools.words.other_languages.lists import Lists

RIDGE = 1.0


class Borrowed:
    def __init__(self, lists: Lists) -> None:
        lexicon = load_lexicon()
        self._links = Links(lexicon)
        self._english = {
            lists.plain(cue): lexicon.plain(word)
            for cue, word in labels.pairs("english", lists.code)
            if lexicon.knows(word) and lists.plain(cue) in lists.answers
        }

    def vectors(self, heads: list[str], web: Matrix) -> Matrix:
        """A word with no English one gets the vector that its own predicts."""
        rows = [row for row, head in enumerate(heads) if head in self._english]
        english = [self._links.vector(self._english[heads[row]]) for row in rows]
        known, given = unit(np.array(english, dtype=np.float32)), web[rows]
        mapping = np.linalg.solve(given.T @ given + RIDGE * np.eye(web.shape[1]), given.T @ known)
        vectors = unit(web @ mapping)
        vectors[rows] = known
        return vectors

    def pairs(self) -> Pairs:
        """Those whose English words are linked. Some hold only in English, so none is ever said."""
        cues = defaultdict(list)
        for cue, word in self._english.items():
            cues[word].append(cue)
        lines = (*labels.answers().items(), *labels.headed("second_thoughts").items())
        linked = ((one, other) for one, words in lines for other in words)
        return {pair for one, other in linked for pair in product(cues[one], cues[other])}
