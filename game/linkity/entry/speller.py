"""Spelling a word. It is completed by commonness alone, so that the thinking stays the player's."""

import math
from collections.abc import Callable
from typing import ClassVar

from game.core.letters import initial_of
from game.linkity.entry.board import HOME, Board, Key
from game.linkity.views import Spot, Use, Way
from game.linkity.words.lexicon import Lexicon

LONGEST_WORD = 24
# A row of words, each two letters wide, with the commonest nearest the highlight.
WORD_SPOTS = (HOME, (2, 0), (-2, 0), (4, 0), (-4, 0), (6, 0), (-6, 0))
AS_SPELLED = WORD_SPOTS.index((-2, 0))
LETTER_ROWS = 3


def letter_spots(alphabet: str) -> dict[str, Spot]:
    """In reading order, beneath the words. A longer alphabet has longer rows."""
    across = math.ceil(len(alphabet) / LETTER_ROWS)
    return {
        letter: (number % across - across // 2, 1 + number // across)
        for number, letter in enumerate(alphabet)
    }


class Speller(Board):
    """Each letter has its place, and the highlight goes home, so the way to it never changes."""

    way: ClassVar[Way] = "spelling"

    def __init__(
        self,
        letter: str,
        lexicon: Lexicon,
        is_allowed: Callable[[str], bool],
        alphabet: str = "",
    ) -> None:
        super().__init__(letter)
        self._lexicon = lexicon
        self._is_allowed = is_allowed
        self._letter_spots = letter_spots(alphabet or lexicon.table.spelling.alphabet)
        self._lay_out()

    def write(self, typed: str) -> None:
        """Straight after the card's A, an Ä takes its place."""
        is_accented = not typed.isascii() and initial_of(typed) == self.text.upper()
        self.text = ("" if is_accented else self.text) + typed.lower()
        self.text = self.text[:LONGEST_WORD]
        self._lay_out()

    def rub_out(self) -> bool:
        if len(self.text) == 1:
            return False
        self.text = self.text[:-1]
        self._lay_out()
        return True

    def _lay_out(self) -> None:
        words = self._words()
        self.spot = HOME
        self.keys = {
            spot: Key(Use.WORD, word) for spot, word in zip(WORD_SPOTS, words, strict=False)
        }
        self.keys |= self._letters()

    def _completions(self) -> list[str]:
        found = self._lexicon.complete(self.text, 2 * len(WORD_SPOTS), family=True)
        return [word for word in found if self._is_allowed(word)]

    def _words(self) -> list[str]:
        """The word as it is spelled is always on offer, since the table cannot know them all."""
        words = self._completions()[: len(WORD_SPOTS)]
        is_offered = self._lexicon.plain(self.text) in map(self._lexicon.plain, words)
        if not is_offered and (len(self.text) > 1 or not words):
            words.insert(AS_SPELLED, self.text)
        return words

    def _letters(self) -> dict[Spot, Key]:
        keys = {}
        for letter, spot in self._letter_spots.items():
            leads_on = self._lexicon.complete(self.text + letter, 1, family=True)
            keys[spot] = Key(Use.LETTER if leads_on else Use.RARE_LETTER, letter)
        return keys


class Typewriter(Speller):
    """With a keyboard. What is typed comes first, with or without the card's own letter."""

    way = "typing"

    def __init__(self, letter: str, lexicon: Lexicon, is_allowed: Callable[[str], bool]) -> None:
        self.is_blank = True
        super().__init__(letter, lexicon, is_allowed)

    def write(self, typed: str) -> None:
        was_blank, self.is_blank = self.is_blank, False
        super().write("" if was_blank and typed.lower() == self.text else typed)

    def rub_out(self) -> bool:
        had_typed, self.is_blank = not self.is_blank, len(self.text) <= 2
        return super().rub_out() or had_typed

    def _words(self) -> list[str]:
        others = [word for word in self._completions() if word != self.text]
        return others if len(self.text) == 1 and others else [self.text, *others]

    def _letters(self) -> dict[Spot, Key]:
        return {}
