"""Counts a language's letter cards by how its everyday words begin."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.linkity.letters import CARDS

# A letter with fewer words than this would get the same one every time.
LEAST_WORDS = 12
RULINGS = {
    "de": "Ä, Ö and Ü play on A, O and U. No word begins with ß.",
    "es": "Accents do not count, and the few words that begin with Ñ play on N.",
    "fr": "Accents do not count: É plays on E, Ç on C and Œ on O.",
}


def letters_file(code: str, answers: Mapping[str, Sequence[str]]) -> str:
    counts = _shared_out(Counter(word[0].upper() for word in answers))
    lines = [f"# Linkity's {CARDS} cards, by how everyday words begin.", f"# {RULINGS[code]}"]
    return "\n".join([*lines, *(f"{letter} = {counts[letter]}" for letter in sorted(counts)), ""])


def _shared_out(words: Counter[str]) -> Counter[str]:
    """Each usable letter gets a card, and each further card goes where it is most due."""
    cards = Counter(letter for letter in sorted(words) if words[letter] >= LEAST_WORDS)
    while cards.total() < CARDS:
        cards[max(cards, key=lambda letter: words[letter] / (cards[letter] + 0.5))] += 1
    return cards
