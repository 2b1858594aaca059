import random

import pytest

from game.linkity.words.lexicon import load_lexicon
from game.linkity.words.mind import Mind


@pytest.fixture(scope="session")
def lexicon():
    return load_lexicon()


@pytest.fixture
def mind(lexicon):
    return Mind(lexicon, 1, random.Random(0))
