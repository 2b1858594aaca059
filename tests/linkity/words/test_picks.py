import random
from string import ascii_uppercase

import pytest

from game.linkity.words.picks import picks


def test_a_good_link_is_among_the_picks_but_in_no_fixed_place(lexicon):
    offers = [picks(lexicon, "bee", "H", [], 4, random.Random(seed)) for seed in range(40)]
    assert {offer.index("honey") for offer in offers} == {0, 1, 2, 3}


@pytest.mark.parametrize("after", [None, "bee", "blorf", "zebras"])
def test_every_letter_gets_its_picks(lexicon, after):
    for letter in ascii_uppercase:
        offer = picks(lexicon, after, letter, [], 4, random.Random(0))
        assert len(set(offer)) == 4
        assert {word[0] for word in offer} == {letter.lower()}
        assert not after or not lexicon.is_repeat(after, offer)


def test_picks_outlast_the_easy_words_and_never_repeat(lexicon):
    said, rng = ["zebras"], random.Random(0)
    for _ in range(20):
        offer = picks(lexicon, said[-1], "Z", said, 3, rng)
        assert len(offer) == 3
        assert not any(lexicon.is_repeat(word, said) or lexicon.is_rude(word) for word in offer)
        said.append(offer[0])
