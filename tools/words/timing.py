"""How long the word table takes to load, and a bot to decide."""

import random
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median

from game.linkity.letters import standard_letters
from game.linkity.words.lexicon import load_lexicon
from game.linkity.words.mind import Mind
from game.linkity.words.picks import picks
from tools.words import labels

LOADS = 7
TRIALS = 500
# Late in a long round, when there is most to check for repeats.
WORDS_SAID = 40
HAND = 7
MIDDLE_SKILL = 1


def load_ms() -> float:
    return median(_took_ms(load_lexicon) for _ in range(LOADS))


def memory_mb() -> float:
    tracemalloc.start()
    lexicon = load_lexicon()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del lexicon
    return held / 1e6


def decision_ms() -> dict[str, float]:
    """For each kind of decision, the time within which 95 in 100 are made."""
    lexicon, rng = load_lexicon(), random.Random(0)
    mind = Mind(lexicon, MIDDLE_SKILL, rng)
    everyday, deck = list(labels.answers()), standard_letters()
    times: dict[str, list[float]] = {}
    for _ in range(TRIALS):
        word, *said = rng.sample(everyday, WORDS_SAID + 1)
        after, hand = said[-1], "".join(rng.sample(deck, HAND))
        decisions: dict[str, Callable[[], object]] = {
            "lead": partial(mind.lead, hand, said),
            "follow": partial(mind.follow, after, hand, said),
            "follow an unknown word": partial(mind.follow, after + "zq", hand, said),
            "doubt": partial(mind.doubts, after, word, is_person=True),
            "vote": partial(mind.accepts, after, word, is_person=True),
            "explain": partial(mind.explain, after, word),
            "picks": partial(picks, lexicon, after, hand[0], said, 4, rng),
            "complete": partial(lexicon.complete, hand[0], 6, family=True),
            "next letters": partial(lexicon.next_letters, word[:2]),
        }
        for name, decide in decisions.items():
            times.setdefault(name, []).append(_took_ms(decide))
    return {name: sorted(taken)[int(0.95 * TRIALS)] for name, taken in times.items()}


def _took_ms(work: Callable[[], object]) -> float:
    """The quicker of two tries, since another program may take the processor during one."""
    return 1000 * min(timeit.repeat(work, repeat=2, number=1))
