"""Takes a word from whoever has the floor, and turns away any that may not be played."""

import random
from unicodedata import normalize

from game.config.language import N_
from game.controls.controller import Controller, Press
from game.controls.keys import BACKSPACE
from game.controls.presses import Action
from game.core.errors import require
from game.core.letters import initial_of
from game.linkity.entry.board import Blank, Board, Picks
from game.linkity.entry.speller import LONGEST_WORD, Speller, Typewriter
from game.linkity.rules.state import Game, Lead
from game.linkity.views import Use
from game.linkity.words.lexicon import Lexicon
from game.linkity.words.picks import picks

PICKS = 4


class WordEntry:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.board: Board | None = None
        self.complaint = ""

    @property
    def is_typing(self) -> bool:
        return isinstance(self.board, Typewriter)

    def open(self, game: Game, letter: str, controller: Controller) -> None:
        """Lays out the way of giving a word that suits the house and the device."""
        self.complaint = ""
        if game.house.words == "picked" or not controller.has_directions:
            after = None if isinstance(game.phase, Lead) else game.pile[-1].word
            # The same words each time, or going back and forth would fish for better ones.
            rng = random.Random(f"{game.chance}{game.said}{letter}")
            words = picks(self._lexicon, after, letter.lower(), game.said, PICKS, rng)
            may_change = controller.has_one_button and not game.is_card_final
            self.board = Picks(letter, words, offers_other_card=may_change)
        elif controller.has_screen:
            self.board = Blank(letter)
        else:
            speller = Typewriter if controller.can_type else Speller
            self.board = speller(letter, self._lexicon, lambda word: not self._fault(game, word))

    def close(self) -> None:
        self.board = None

    def press(self, game: Game, press: Press) -> str | None:
        """The word, once it is given. Raises `Refused` for one that may not be played."""
        board, action = self.board, press.action
        assert board is not None
        if action is Action.INSIST:
            return None  # The press that chose the card, or a letter, is only still down.
        self.complaint = ""
        if action is Action.TYPE and press.controller.has_screen:
            return self._accept_whole(game, board.letter.lower(), press.text.strip().lower())
        if action.step:
            board.move(action)
        elif action is Action.BACK or press.text == BACKSPACE:
            if not board.rub_out():
                self.complaint = N_("That card is down") if game.is_card_final else ""
                require(not self.complaint, self.complaint)
                self.close()
        elif action is Action.TYPE and not _is_a_buzz(board, press.text):
            board.write(press.text)
            self.complaint = _phrase(board.text)
        elif board.key.use is Use.WORD:
            return self.accept(game, board.key.text)
        elif board.key.use is Use.OTHER_CARD:
            self.close()
        else:
            board.write(board.key.text)
        return None

    def accept(self, game: Game, word: str) -> str:
        word = word.strip()
        self.complaint = self._fault(game, word)
        require(not self.complaint, self.complaint)
        return word

    def _accept_whole(self, game: Game, letter: str, word: str) -> str:
        """A phone sends any text at all. As on a keyboard, "éclair" will do for an E."""
        word = normalize("NFC", word)
        if initial_of(word[:1]) != letter.upper():
            self.complaint = N_("It must begin with the card’s letter")
        elif len(word) > LONGEST_WORD or not word.isprintable():
            self.complaint = _phrase(word) or N_("That is not a word")
        require(not self.complaint, self.complaint)
        return self.accept(game, word)

    def _fault(self, game: Game, word: str) -> str:
        if phrase := _phrase(word):
            return phrase
        if sum(map(str.isalpha, word)) < 2:
            return N_("That is only a letter")
        if self._lexicon.is_repeat(word, game.said):
            return N_("Already said this round")
        if game.house.family_filter and self._lexicon.is_rude(word):
            return N_("Keep it friendly")
        return ""


def _phrase(text: str) -> str:
    return N_("One word only") if len(text.split()) > 1 else ""


def _is_a_buzz(board: Board, typed: str) -> bool:
    """Space is a buzz key too. It plays the highlight wherever it cannot be part of a phrase."""
    is_moved = board.key.text != board.text
    return typed == " " and (is_moved or board.text.endswith(" "))
