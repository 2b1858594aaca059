"""From a raised card to a played one: aiming, choosing, and giving its word on screen."""

from collections.abc import Callable

from game.controls.controller import Press
from game.controls.presses import Action
from game.controls.seats import Seat
from game.core.letters import initial_of
from game.linkity import cues
from game.linkity.aims import Aims
from game.linkity.entry.word_entry import WordEntry
from game.linkity.rules import commands as do
from game.linkity.rules.events import Event
from game.linkity.rules.state import Game
from game.linkity.turn import Turn
from game.table.play import Play


class CardPlay:
    def __init__(
        self,
        play: Play[Game, Event],
        aims: Aims,
        word_entry: WordEntry | None,
        cue: Callable[[cues.Cue], None],
    ) -> None:
        self._play = play
        self._aims = aims
        self._word_entry = word_entry
        self._cue = cue

    def card_in_buzz(self, seat: Seat) -> str:
        """The card that a press of the buzzer names, if any. One button cannot aim beforehand."""
        game, controller = self._play.game, seat.controller
        can_slam = not (seat.is_bot or controller.has_one_button or controller.has_screen)
        is_slam = can_slam and game.pacing.buzz_plays_the_card
        return self._aims.letter(game, seat.id) if is_slam else ""

    def press(self, seat: Seat, press: Press, turn: Turn, *, is_double_tap: bool) -> None:
        """By whoever leads or has the floor."""
        game, word_entry = self._play.game, self._word_entry
        if is_double_tap and (press.action is Action.CONFIRM or press.text == " "):
            return
        if word_entry and (board := word_entry.board):
            if word := word_entry.press(game, press):
                self._play.do(do.Play(seat.id, board.letter.upper(), word))
            else:
                turn.wrote(board.text)
                self._cue(cues.Wrote(seat.id))
        elif press.action is Action.TYPE:  # A bot says its word whole, which names the card.
            self._play.do(do.Play(seat.id, initial_of(press.text), press.text))
        elif press.action.step:
            self.aim(seat, press.action.step)
            if not seat.controller.has_one_button:  # Its clock has the time for the steps already.
                turn.aimed()
        elif press.action is Action.CONFIRM:
            self.choose(seat, self._aims.letter(game, seat.id), turn)

    def aim(self, seat: Seat, step: int) -> None:
        game = self._play.game
        is_offered = seat.controller.has_one_button and game.floor_holder == seat.id
        self._aims.move(game, seat.id, step, or_challenge=is_offered and game.top_is_open)
        self._cue(cues.Aimed(seat.id))

    def choose(self, seat: Seat, letter: str, turn: Turn) -> None:
        if self._aims.on_challenge == seat.id:
            self._play.do(do.ChallengeCard(seat.id))
        elif self._word_entry is None:
            self._play.do(do.Play(seat.id, letter))
        else:
            self._word_entry.open(self._play.game, letter, seat.controller)
            assert self._word_entry.board is not None
            turn.begin_word(self._word_entry.board, seat.controller)
            self._cue(cues.Wrote(seat.id))
