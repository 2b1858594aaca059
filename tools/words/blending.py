"""Blends labelled and guessed links into one strength, and draws the vectors after them."""

from collections import defaultdict

import numpy as np

from game.linkity.words.table import VECTOR_BYTES, VECTOR_ZERO
from tools.words import labels
from tools.words.models import Matrix, unit
from tools.words.vocabulary import Vocabulary

Strengths = dict[str, dict[str, float]]

# Each answer on a line counts for this much of the one before it.
FADE = 0.86
LINKS_OF_A_CUE = 56
LINKS_OF_ANOTHER = 13
WEAKEST = 0.02
PULL = 1.5
STEPS_PER_DEVIATION = 2.9


def blend(vocabulary: Vocabulary, guesses: Strengths) -> Strengths:
    """Each headword's links, strongest first."""
    forward: Strengths = defaultdict(dict)
    backward: Strengths = defaultdict(dict)
    for cue, words in vocabulary.answers.items():
        for place, word in enumerate(words):
            forward[cue][word] = backward[word][cue] = FADE**place
    sayable = set(vocabulary.sayable)
    # A guess could make a slur of two harmless words, so these are linked only by a label.
    delicate = set(labels.listed("delicate"))
    links: Strengths = {}
    for head in vocabulary.heads:
        roots = vocabulary.bases[head] | {head}
        is_delicate = head in vocabulary.unfit or not roots.isdisjoint(delicate)
        guessed = {} if is_delicate else guesses[head]
        is_cue = head in vocabulary.answers
        strengths = {
            word: _strength(
                forward[head].get(word, 0),
                backward[head].get(word, 0),
                guessed.get(word, 0),
                is_cue,
            )
            for word in {*forward[head], *backward[head], *(guessed.keys() - delicate)} & sayable
            if roots.isdisjoint(vocabulary.bases[word] | {word})
        }
        best = sorted(strengths, key=lambda word: (-strengths[word], word))
        best = best[: LINKS_OF_A_CUE if is_cue else LINKS_OF_ANOTHER]
        links[head] = {word: strengths[word] for word in best if strengths[word] >= WEAKEST}
    return links


def _strength(forward: float, backward: float, guess: float, is_cue: bool) -> float:
    if forward:
        return 0.2 + 0.55 * forward + 0.12 * backward + 0.13 * guess
    # What was left off a cue's own line is seldom anyone's first thought.
    if is_cue:
        return 0.08 * bool(backward) + 0.17 * backward + 0.25 * guess
    return min(0.8, 0.25 * bool(backward) + 0.25 * backward + 0.65 * guess**0.7)


def packed_vectors(heads: list[str], links: Strengths, web: Matrix, meaning: Matrix) -> bytes:
    """Each word is pulled towards its links, so that bee lies near honey as well as near wasp."""
    row = {word: at for at, word in enumerate(heads)}
    own = unit(np.hstack([web, 0.7 * meaning]))
    pulls = np.zeros_like(own)
    for at, head in enumerate(heads):
        weights = np.array(list(links[head].values()), dtype=np.float32)
        pulls[at] = weights @ own[[row[word] for word in links[head]]]
    vectors = unit(own + PULL * unit(pulls))
    # The axes are those of the everyday words, which are the ones that get played.
    everyday = sorted({row[word] for words in links.values() for word in words})
    vectors -= vectors[everyday].mean(axis=0)
    _, spreads, axes = np.linalg.svd(vectors[everyday], full_matrices=False)
    size = 2 * VECTOR_BYTES
    reduced = unit(vectors @ axes[:size].T / spreads[:size] ** 0.25)
    steps = np.rint(reduced * size**0.5 * STEPS_PER_DEVIATION) + VECTOR_ZERO
    halves = np.clip(steps, 1, 15).astype(np.uint8)
    return bytes(np.ravel(halves[:, :VECTOR_BYTES] << 4 | halves[:, VECTOR_BYTES:]))
