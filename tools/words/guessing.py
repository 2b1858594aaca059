"""Learns from the labelled links which pairs look like links, and guesses for every headword."""

from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module

import numpy as np
from numpy.typing import NDArray

from tools.words.models import Matrix
from tools.words.relations import Related
from tools.words.vocabulary import Vocabulary

CANDIDATES = 100
NEAREST_CUES = 12
CHUNK = 500
# A shorter line leaves out good answers, which would be learnt as bad ones.
FULL_LINE = 5


class Guesser:
    """A cue's own line is never among its features, so that its guesses are a second opinion."""

    def __init__(self, vocabulary: Vocabulary, relations: Related, web: Matrix, meaning: Matrix):
        self._vocabulary = vocabulary
        self._web, self._meaning = web, meaning
        self._row = {word: row for row, word in enumerate(vocabulary.heads)}
        self._column = {word: column for column, word in enumerate(vocabulary.sayable)}
        self._sayable_rows = [self._row[word] for word in vocabulary.sayable]
        self._cue_rows = np.array([self._row[cue] for cue in vocabulary.answers])
        self._labels = np.zeros((len(self._cue_rows), len(self._column)), dtype=np.float32)
        for line, words in zip(self._labels, vocabulary.answers.values(), strict=True):
            line[self._columns(set(words))] = 1
        self._relatives = {word: relations.of(word) for word in vocabulary.heads}
        self._relative_of: dict[str, set[str]] = defaultdict(set)
        for word in vocabulary.sayable:
            for other in set().union(*self._relatives[word]):
                self._relative_of[other].add(word)

    def guesses(self) -> dict[str, dict[str, float]]:
        """For each headword, the chance that each candidate would be on its line."""
        sayable, answers = self._vocabulary.sayable, self._vocabulary.answers
        full = [cue for cue, words in answers.items() if len(words) >= FULL_LINE]
        features, truths = [], []
        for cues, columns, block in self._candidates(full):
            features.append(block)
            for cue, found in zip(cues, columns, strict=True):
                truths += [sayable[column] in answers[cue] for column in found]
        model = import_module("sklearn.ensemble").HistGradientBoostingClassifier(random_state=0)
        model.fit(np.concatenate(features), truths)
        guesses = {}
        for words, columns, block in self._candidates(self._vocabulary.heads):
            chances = model.predict_proba(block)[:, 1].reshape(columns.shape).tolist()
            for word, found, row in zip(words, columns, chances, strict=True):
                guesses[word] = {sayable[c]: chance for c, chance in zip(found, row, strict=True)}
        return guesses

    def _candidates(self, words: list[str]) -> Iterator[tuple[list[str], NDArray[np.intp], Matrix]]:
        for start in range(0, len(words), CHUNK):
            chunk = words[start : start + CHUNK]
            rows = np.array([self._row[word] for word in chunk])
            web = self._web[rows] @ self._web[self._sayable_rows].T
            meaning = self._meaning[rows] @ self._meaning[self._sayable_rows].T
            borrowed = self._borrowed(rows)
            related = self._related(chunk)
            promise = web + meaning + 2 * borrowed + 0.15 * related.any(axis=0)
            columns = np.argpartition(-promise, CANDIDATES, axis=1)[:, :CANDIDATES]
            layers = [
                np.take_along_axis(layer, columns, axis=1)
                for layer in (web, meaning, borrowed, *related)
            ]
            layers += [layer - layer.mean(axis=1, keepdims=True) for layer in layers[:3]]
            layers += [self._popularity(chunk, columns), self._shared_start(chunk, columns)]
            yield chunk, columns, np.stack(layers, axis=2).reshape(-1, len(layers))

    def _borrowed(self, rows: NDArray[np.intp]) -> Matrix:
        """What is said to the cues that are most like each word: wasp borrows from bee."""
        cues = self._cue_rows
        alike = self._web[rows] @ self._web[cues].T + self._meaning[rows] @ self._meaning[cues].T
        alike[rows[:, None] == cues] = 0
        nearest = np.argpartition(-alike, NEAREST_CUES, axis=1)[:, :NEAREST_CUES]
        weights = np.take_along_axis(alike, nearest, axis=1) ** 4
        weights /= weights.sum(axis=1, keepdims=True) + 1e-9
        return np.array([w @ self._labels[near] for w, near in zip(weights, nearest, strict=True)])

    def _related(self, words: list[str]) -> NDArray[np.bool_]:
        layers = len(self._relatives[words[0]]) + 1
        related = np.zeros((layers, len(words), len(self._column)), dtype=np.bool_)
        for at, word in enumerate(words):
            for layer, others in enumerate((*self._relatives[word], self._relative_of[word])):
                related[layer, at, self._columns(others)] = True
        return related

    def _popularity(self, words: list[str], columns: NDArray[np.intp]) -> Matrix:
        """How many other cues each candidate answers."""
        counts: Matrix = self._labels.sum(axis=0)[columns]
        for at, word in enumerate(words):
            own = self._columns(set(self._vocabulary.answers.get(word, ())))
            counts[at] -= np.isin(columns[at], own)
        return counts

    def _shared_start(self, words: list[str], columns: NDArray[np.intp]) -> Matrix:
        """MiniLM takes words that are spelled alike to be alike, which the model must learn."""
        starts = np.array([word[:3] for word in self._vocabulary.sayable])
        shared = starts[columns] == np.array([[word[:3]] for word in words])
        return np.asarray(shared, dtype=np.float32)

    def _columns(self, words: set[str]) -> list[int]:
        return [self._column[word] for word in words if word in self._column]
